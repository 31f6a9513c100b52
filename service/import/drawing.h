/* A map or room as its editor drew it. Each kind of file is read into this, and one set of rules
 * then finds its walls, doors and entities. */
#ifndef SERVICE_DRAWING_H
#define SERVICE_DRAWING_H

#include "importer.h"

/* Objects of this type are only art. */
#define SCENERY_TYPE "scenery"

typedef enum empty_rule { EMPTY_BY_EDITOR, EMPTY_IS_FLOOR, EMPTY_IS_NOTHING } empty_rule;

/* What pack.json says about reading a file. The lists may be NULL. */
typedef struct drawing_options {
    bool is_room;
    const json_t *solid_layers, *solid_values, *levels;
    empty_rule empty;
} drawing_options;

typedef struct drawing {
    import_place place;
    sb_pack_map map; /* Only a text has `tiles` yet, and none has marks. */
    /* Optional: which tiles are solid whatever their art is. From the top left, as cells are. */
    const bool *solid;
    bool empty_is_floor; /* As this kind of file has it. */
} drawing;

typedef SB_LIST_OF(drawing) drawing_list;

/* These read the current file, and add to `out` each drawing that has no fault. */
void tiled_map_import(importer *self, const drawing_options *options, drawing_list *out);
void ldtk_import(importer *self, const drawing_options *options, drawing_list *out);

/* Whether a size in tiles is within the limit. False after a fault. */
SB_MUST_USE bool drawing_check_size(importer *self, const drawing_options *options, int64_t width,
                                    int64_t height);

/* Sets the room's `map` and `door_areas`. A map is read as a room is, and uses only the first. */
void drawing_interpret(importer *self, const drawing *source, const drawing_options *options,
                       sb_pack_room *out);

/* Whether one of a list's texts matches `name`. A * in them is any text. */
bool any_matches(const json_t *patterns, const char *name);

/* The tiles that an object covers, from the top left, or false if it lies outside the map. */
SB_MUST_USE bool object_area(const sb_art_object *object, sb_art_sets sets, const sb_pack_map *map,
                             sb_patch *out);

#endif
