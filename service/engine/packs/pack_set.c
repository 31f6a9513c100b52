/* Packs are few, so a list is all the index that they need. */
#include "pack_set.h"

#include "suggest.h"

#include <assert.h>
#include <stdlib.h>

static void lock(const pack_set *self) {
    if (self->locks != NULL) {
        self->locks->lock(self->locks);
    }
}

static void unlock(const pack_set *self) {
    if (self->locks != NULL) {
        self->locks->unlock(self->locks);
    }
}

void pack_set_clear(pack_set *self) {
    while (self->count > 0) {
        loaded_pack_release(self->packs[--self->count]);
    }
    free(self->packs);
    self->packs = NULL;
}

loaded_pack *pack_set_get(const pack_set *self, sb_text reference) {
    assert(self->locks == NULL);
    for (size_t i = 0; i < self->count; i++) {
        if (sb_text_equal(self->packs[i]->reference, reference)) {
            return self->packs[i];
        }
    }
    return NULL;
}

bool pack_set_remove(pack_set *self, sb_text reference) {
    assert(self->locks == NULL);
    for (size_t i = 0; i < self->count; i++) {
        if (sb_text_equal(self->packs[i]->reference, reference)) {
            loaded_pack_release(self->packs[i]);
            memmove(&self->packs[i], &self->packs[i + 1],
                    (--self->count - i) * sizeof(loaded_pack *));
            return true;
        }
    }
    return false;
}

bool pack_set_add(pack_set *self, loaded_pack *pack) {
    loaded_pack **larger = realloc(self->packs, (self->count + 1) * sizeof(loaded_pack *));
    if (larger == NULL) {
        return false;
    }
    self->packs = larger;
    loaded_pack_hold(pack);
    pack_set_remove(self, pack->reference);
    self->packs[self->count++] = pack;
    return true;
}

bool pack_set_copy(const pack_set *self, pack_set *out) {
    assert(out->packs == NULL);
    if (self == NULL) {
        return true;
    }
    lock(self);
    out->packs = malloc((self->count + 1) * sizeof(loaded_pack *));
    for (; out->packs != NULL && out->count < self->count; out->count++) {
        out->packs[out->count] = loaded_pack_hold(self->packs[out->count]);
    }
    unlock(self);
    return out->packs != NULL;
}

void pack_set_exchange(pack_set *shared, pack_set *other) {
    lock(shared);
    pack_set before = {.packs = shared->packs, .count = shared->count};
    shared->packs = other->packs;
    shared->count = other->count;
    unlock(shared);
    *other = before;
}

void pack_hold_release(pack_hold *self) {
    loaded_pack_release(self->pack);
    *self = (pack_hold){0};
}

/* The latest pack whose "NAME@ID" is `reference`, or whose name is. */
static loaded_pack *latest(const pack_set *self, sb_text reference) {
    for (size_t i = self->count; i-- > 0;) {
        sb_text whole = self->packs[i]->reference;
        sb_text name = {whole.data, whole.size - 1 - PACK_ID_DIGITS};
        if (sb_text_equal(whole, reference) || sb_text_equal(name, reference)) {
            return self->packs[i];
        }
    }
    return NULL;
}

bool pack_set_keep(pack_set *self, const pack_hold *found) {
    if (found->is_latest) {
        return pack_set_add(self, found->pack);
    }
    loaded_pack *namesake = latest(self, sb_text_of(found->pack->content.name));
    return pack_set_add(self, found->pack) && (namesake == NULL || pack_set_add(self, namesake));
}

static sb_status report_unknown(const pack_set *self, sb_text reference, sb_text name,
                                sb_problems *problems) {
    const loaded_pack *namesake = latest(self, name);
    if (namesake != NULL) {
        return sb_report(problems, SB_NOT_FOUND, "pack",
                         "There is no pack %.*s here. The latest of that name is %s.",
                         (int)reference.size, reference.data, namesake->reference.data);
    }
    suggestion closest = {.typed = name};
    for (size_t i = 0; i < self->count; i++) {
        suggestion_offer(&closest, self->packs[i]->content.name);
    }
    return sb_report(
        problems, SB_NOT_FOUND, "pack", "There is no pack %s here.%s", sb_quote(name).text,
        suggestion_phrase(&closest, "", self->count == 0 ? " No pack is loaded." : "").text);
}

sb_status pack_set_find(const pack_set *self, sb_text reference, sb_problems *problems,
                        pack_hold *out) {
    static const pack_set none;
    self = self == NULL ? &none : self;
    const char *at = reference.size == 0 ? NULL : memchr(reference.data, '@', reference.size);
    sb_text name = {reference.data, at == NULL ? reference.size : (size_t)(at - reference.data)};
    if (!pack_name_is_valid(name) ||
        (at != NULL && !pack_name_is_valid((sb_text){at + 1, reference.size - name.size - 1}))) {
        return sb_report(problems, SB_INVALID, "pack",
                         "pack must be NAME or NAME@ID, with a name of up to %d of a-z, 0-9, _ and "
                         "-, and never a path; got %s.",
                         SB_PACK_MAX_NAME, sb_quote(reference).text);
    }
    lock(self);
    *out = (pack_hold){.pack = loaded_pack_hold(latest(self, reference)), .is_latest = at == NULL};
    sb_status status = out->pack == NULL ? report_unknown(self, reference, name, problems) : SB_OK;
    unlock(self);
    return status;
}

bool pack_set_find_picture(const pack_set *self, sb_text file, pack_hold *out, size_t *index) {
    *out = (pack_hold){0};
    if (self == NULL) {
        return false;
    }
    lock(self);
    for (size_t i = self->count; i-- > 0 && out->pack == NULL;) {
        loaded_pack *pack = self->packs[i];
        for (size_t k = 0; k < loaded_pack_picture_count(pack) && out->pack == NULL; k++) {
            if (sb_text_equal(file, sb_text_of(loaded_pack_picture(pack, k)->file))) {
                out->pack = loaded_pack_hold(pack);
                *index = k;
            }
        }
    }
    unlock(self);
    return out->pack != NULL;
}
