#include "pack_list.h"

static json_t *presets_of(const sb_pack *pack) {
    json_t *list = json_array();
    for (size_t i = 0; i < pack->presets.count; i++) {
        const sb_pack_preset *preset = &pack->presets.items[i];
        json_array_append_new(list,
                              json_pack("{ss ss ss}", "name", preset->name, "generator",
                                        preset->generator, "parameters_json", preset->parameters));
    }
    return list;
}

static json_t *maps_of(const sb_pack *pack) {
    json_t *list = json_array();
    for (size_t i = 0; i < pack->maps.count; i++) {
        json_array_append_new(list, json_string(pack->maps.items[i].name));
    }
    return list;
}

static json_t *pictures_of(const loaded_pack *pack) {
    json_t *list = json_array();
    for (size_t i = 0; i < loaded_pack_picture_count(pack); i++) {
        const char *file = loaded_pack_picture(pack, i)->file;
        json_array_append_new(list,
                              json_pack("{ss ss+}", "file", file, "url", URL_ASSET_PREFIX, file));
    }
    return list;
}

json_t *pack_document(const loaded_pack *pack) {
    const sb_pack *content = &pack->content;
    return json_pack("{ss ss sI sI so so so}", "name", content->name, "id", content->id, "bytes",
                     (json_int_t)pack->file.size, "rooms", (json_int_t)content->rooms.count, "maps",
                     maps_of(content), "presets", presets_of(content), "pictures",
                     pictures_of(pack));
}

/* The latest pack with the first name after `last`, or NULL. */
static const loaded_pack *next_after(const pack_set *packs, const char *last) {
    const loaded_pack *next = NULL;
    for (size_t i = 0; i < packs->count; i++) {
        const char *name = packs->packs[i]->content.name;
        if (strcmp(name, last) > 0 && (next == NULL || strcmp(name, next->content.name) <= 0)) {
            next = packs->packs[i];
        }
    }
    return next;
}

static json_t *entry_of(const pack_set *packs, const loaded_pack *latest) {
    json_t *ids = json_array();
    for (size_t i = packs->count; i-- > 0;) {
        if (strcmp(packs->packs[i]->content.name, latest->content.name) == 0) {
            json_array_append_new(ids, json_string(packs->packs[i]->content.id));
        }
    }
    json_t *entry = pack_document(latest);
    json_object_set_new(entry, "ids", ids);
    return entry;
}

json_t *pack_list_document(const pack_set *packs) {
    pack_set now = {0};
    json_t *list = pack_set_copy(packs, &now) ? json_array() : NULL;
    for (const loaded_pack *pack = next_after(&now, ""); pack != NULL;
         pack = next_after(&now, pack->content.name)) {
        json_array_append_new(list, entry_of(&now, pack));
    }
    pack_set_clear(&now);
    return json_pack("{so}", "packs", list);
}
