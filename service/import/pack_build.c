#include "pack_build.h"

#include "json_guard.h"
#include "manifest.h"
#include "pack_writer.h"
#include "pictures.h"
#include "sources.h"
#include "tree.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>

typedef SB_LIST_OF(import_place) place_list;

/* The rooms or the maps so far, with where each came from. */
typedef struct shelf {
    SB_LIST_OF(sb_pack_room) items;
    place_list places;
    json_t *known; /* Indices, by file and name. */
} shelf;

void pack_report_free(pack_report *report) {
    json_decref(report->faults);
    json_decref(report->warnings);
    *report = (pack_report){0};
}

static void report_problems(importer *self, sb_status status, const sb_problems *problems) {
    if (status == SB_NO_MEMORY) {
        import_out_of_memory(self);
    }
    for (size_t i = 0; i < problems->count; i++) {
        import_fault(self, "%s", problems->items[i].message);
    }
}

static void text_import(importer *self, const drawing_options *options, sb_problems *problems,
                        drawing_list *out) {
    buffer text = {0};
    drawing result = {.place = self->at};
    if (source_read_text(self, self->at.file, &text)) {
        problems->count = 0;
        sb_status status =
            sb_pack_map_from_text(buffer_text(&text), &self->arena, problems, &result.map);
        report_problems(self, status, problems);
        result.map.name = import_copy(self, path_stem(self->at.file)).data;
        if (status == SB_OK &&
            drawing_check_size(self, options, result.map.width, result.map.height) &&
            import_count_grid(self, result.map.width, result.map.height)) {
            IMPORT_PUSH(self, *out, result);
        }
    }
    buffer_free(&text);
}

static drawing_list read_drawings(importer *self, const drawing_options *options,
                                  sb_problems *problems) {
    static const char *const tiled_extensions[] = {"tmx", "tmj", "xml", "json", NULL};
    sb_text extension = path_extension(self->at.file);
    drawing_list drawings = {0};
    if (word_index(tiled_extensions, extension) >= 0) {
        tiled_map_import(self, options, &drawings);
    } else if (sb_text_is_word(extension, "ldtk")) {
        ldtk_import(self, options, &drawings);
    } else if (sb_text_is_word(extension, "txt")) {
        text_import(self, options, problems, &drawings);
    } else {
        import_fault(self,
                     "Rooms and maps come from .tmx, .tmj, .xml, .json, .ldtk and .txt files. "
                     "Rename it, or narrow the path in " PACK_MANIFEST " to leave it out.");
    }
    return drawings;
}

/* What a later item of pack.json names again takes that item's settings. */
static void shelve(importer *self, const drawing *source, manifest_source settings, shelf *out) {
    size_t faults = self->fault_count;
    self->at = source->place;
    drawing_interpret(self, source, &settings.options, &settings.room);
    if (settings.options.is_room) {
        manifest_apply_properties(self, source->map.properties, &settings);
    }
    const char *key =
        import_print(self, "%s\n%s\n%s", self->at.file, self->at.inside, source->map.name).data;
    int32_t index;
    if (self->fault_count != faults) {
        return;
    }
    if (known_index(out->known, key, &index)) {
        assert(out->items.items != NULL);
        ((sb_pack_room *)out->items.items)[index] = settings.room;
    } else if (IMPORT_PUSH(self, out->places, self->at) &&
               IMPORT_PUSH(self, out->items, settings.room)) {
        remember_index(self, out->known, key, (int32_t)out->items.count - 1);
    }
}

static void read_sources(importer *self, const manifest *top, const manifest_sources *sources,
                         sb_problems *problems, shelf *out) {
    for (size_t i = 0; i < sources->count && !self->stopped; i++) {
        manifest_source source = sources->items[i];
        source.options.solid_layers = top->solid_layers;
        source.options.solid_values = top->solid_values;
        import_place before =
            import_enter(self, "%s[%zu]", source.options.is_room ? "rooms" : "maps", i);
        path_list paths =
            source.file == NULL ? (path_list){0} : source_find_all(self, sb_text_of(source.file));
        for (size_t k = 0; k < paths.count && !self->stopped; k++) {
            import_enter_file(self, paths.items[k]);
            drawing_list drawings = read_drawings(self, &source.options, problems);
            for (size_t n = 0; n < drawings.count; n++) {
                shelve(self, &drawings.items[n], source, out);
            }
        }
        self->at = before;
    }
}

/* The index in a place such as "rooms[3]", or SIZE_MAX if it is not in `list`. */
static size_t index_in(const char *place, const char *list) {
    size_t size = strlen(list);
    return strncmp(place, list, size) == 0 && place[size] == '['
               ? strtoul(place + size + 1, NULL, 10)
               : SIZE_MAX;
}

/* Tells what the engine holds against the file, at the designer's own files. */
static void report_refusal(importer *self, const sb_problems *problems, const shelf *rooms,
                           const shelf *maps) {
    for (size_t i = 0; i < problems->count; i++) {
        const char *place = problems->items[i].param;
        import_place before = import_enter(self, "%s", place);
        if (index_in(place, "rooms") < rooms->places.count) {
            self->at = rooms->places.items[index_in(place, "rooms")];
        } else if (index_in(place, "maps") < maps->places.count) {
            self->at = maps->places.items[index_in(place, "maps")];
        } else if (index_in(place, "sets") < self->set_files.count) {
            import_enter_file(self, self->set_files.items[index_in(place, "sets")]);
        }
        import_fault(self, "%s", problems->items[i].message);
        self->at = before;
    }
}

/* The pack is checked as it stands first, since only a sound one can be written. */
static void finish(importer *self, const shelf *rooms, const shelf *maps, sb_problems *problems,
                   buffer *file) {
    sb_pack *pack = &self->pack;
    pack->rooms.items = rooms->items.items;
    pack->rooms.count = rooms->items.count;
    for (size_t i = 0; i < maps->items.count; i++) {
        IMPORT_PUSH(self, pack->maps, maps->items.items[i].map);
    }
    if (self->stopped) {
        return;
    }
    problems->count = 0;
    sb_pack prepared = *pack;
    sb_status status = sb_pack_prepare(&prepared, &self->arena, problems);
    if (status == SB_OK && self->fault_count == 0) {
        pack_write(pack, file);
    }
    if (status == SB_NO_MEMORY || file->failed) {
        import_out_of_memory(self);
    }
    report_refusal(self, problems, rooms, maps);
}

static void build(importer *self, sb_problems *problems, buffer *file) {
    json_t *root = tree_load_json(self);
    if (root == NULL) {
        return;
    }
    manifest top;
    manifest_read(self, root, &top);
    bool is_sound = self->fault_count == 0;
    self->pack = top.pack;
    if (!is_sound) {
        self->pack = sb_pack_defaults(); /* Its entries may lack names. */
    }
    presets_import(self, &top);
    shelf rooms = {.known = json_object()};
    shelf maps = {.known = json_object()};
    read_sources(self, &top, &top.rooms, problems, &rooms);
    read_sources(self, &top, &top.maps, problems, &maps);
    if (is_sound) {
        finish(self, &rooms, &maps, problems, file);
    }
    json_decref(rooms.known);
    json_decref(maps.known);
    json_decref(root);
}

static void build_from(importer *self, sb_problems *problems, buffer *file) {
    self->at.file = import_print(self, "%s/" PACK_MANIFEST, self->folder).data;
    const char *path = source_find(self, sb_text_of(PACK_MANIFEST));
    if (path != NULL) {
        import_enter_file(self, path);
        build(self, problems, file);
    }
}

loaded_pack *pack_build(const pack_source *source, pack_report *report) {
    json_guard_install();
    (void)json_guard_take_failure();
    *report = (pack_report){.faults = json_array(), .warnings = json_array()};
    char *folder = realpath(source->folder, NULL);
    int error = errno;
    importer self = {.source = source,
                     .report = report,
                     .folder = folder == NULL ? "" : folder,
                     .arena = sb_arena_make(NULL, 0, (size_t)IMPORT_MAX_MEMORY_MB << 20),
                     .at = {.file = PACK_MANIFEST},
                     .known_pictures = json_object(),
                     .known_sets = json_object(),
                     .known_templates = json_object()};
    sb_problems *problems = malloc(sizeof *problems);
    buffer file = {0};
    if (folder == NULL || problems == NULL) {
        import_stop(&self, "The pack's folder cannot be read: %s.",
                    strerror(folder == NULL ? error : ENOMEM));
    } else {
        build_from(&self, problems, &file);
    }
    if (json_guard_take_failure()) {
        import_out_of_memory(&self);
    }
    json_decref(self.known_pictures);
    json_decref(self.known_sets);
    json_decref(self.known_templates);
    sb_arena_free(&self.arena);
    self.at = (import_place){.file = PACK_MANIFEST};
    if (self.fault_count > 0 && json_array_size(report->faults) == 0) {
        self.stopped = false; /* There was no memory even to note the fault. Now there is. */
        import_out_of_memory(&self);
    }
    loaded_pack *pack = NULL;
    if (self.fault_count == 0 && problems != NULL) {
        problems->count = 0;
        report_problems(&self, loaded_pack_open(buffer_text(&file), problems, &pack), problems);
    }
    buffer_free(&file);
    free(problems);
    free(folder);
    return pack;
}
