/* The steps of sb_pack_prepare. Those that derive something take a pack that passed the checks. */
#ifndef SEEDBED_KIT_PACK_PREPARE_H
#define SEEDBED_KIT_PACK_PREPARE_H

#include "kit/art/properties.h"
#include "kit/pack/index.h"

#include <string.h>

/* Goes through a pack thing by thing, and reports the first fault of each. */
typedef struct sb_inspector {
    const sb_pack *pack;
    sb_arena *arena;
    sb_problems *problems;
    sb_status status;
    bool has_failed; /* The thing at hand. */
    const char *list, *noun, *name;
    size_t index;
} sb_inspector;

/* Turns to item `index` of `list`, which is a `noun` called `name`. */
void sb_inspect(sb_inspector *inspector, const char *list, size_t index, const char *noun,
                const char *name);

/* Unless `holds`, reports a fault of the thing at hand. The text follows its name. Returns whether
 * that thing is still sound. */
SB_PRINTF(3, 4) bool sb_require(sb_inspector *inspector, bool holds, const char *format, ...);

/* These return the same. */
bool sb_require_range(sb_inspector *inspector, const char *field, int64_t value, int64_t min,
                      int64_t max);
bool sb_require_decimal(sb_inspector *inspector, const char *field, sb_decimal value, int64_t min,
                        int64_t max);
bool sb_require_list(sb_inspector *inspector, const char *field, const void *items, size_t count,
                     size_t most);
bool sb_require_string(sb_inspector *inspector, const char *field, const char *string, size_t most);
bool sb_require_properties(sb_inspector *inspector, sb_properties properties);

#define SB_REQUIRE_LIST(inspector, field, list, most)                                              \
    sb_require_list(inspector, field, (list).items, (list).count, most)

/* The pictures and the tile sets. What follows takes these to be sound. */
void sb_check_sets(sb_inspector *inspector);
bool sb_require_cell(sb_inspector *inspector, sb_cell cell);
bool sb_require_art(sb_inspector *inspector, const sb_pack_map *map, size_t most_objects);

void sb_check_pack(sb_inspector *inspector);

/* A name, and the index of what has it. */
typedef struct sb_named {
    const char *name;
    uint32_t index;
} sb_named;

typedef SB_LIST_OF(sb_named) sb_names;

/* Sorts by name, keeping the order of equals. */
SB_MUST_USE sb_status sb_names_sort(sb_named *items, size_t count, sb_arena *arena, sb_names *out);

/* Of `count` structs, each `size` bytes long, that begin with their name. */
SB_MUST_USE sb_status sb_names_of(const void *items, size_t count, size_t size, sb_arena *arena,
                                  sb_names *out);

/* The first with this name, or NULL. */
const sb_named *sb_names_find(sb_names names, const char *name);

/* `typed` has every tile's type, with its cell as the index. */
SB_MUST_USE sb_status sb_index_tables(const sb_pack *pack, sb_names typed, sb_arena *arena,
                                      sb_pack_index *index);

/* Working space, for a room and a border of one tile. */
typedef struct sb_room_scratch {
    uint8_t *marks;
    int32_t *queue;
} sb_room_scratch;

/* Reports a room that cannot be played. Of `index` it sets the site, and reads `marked`. */
SB_MUST_USE sb_status sb_shape_room(sb_inspector *inspector, const sb_pack_room *room,
                                    sb_room_scratch scratch, sb_room_shape *shape,
                                    sb_room_index *index);

/* The shape's `tiles`, which it writes to `tiles`, and its `slots`. */
SB_MUST_USE sb_status sb_trace_outline(sb_inspector *inspector, const sb_pack_room *room,
                                       sb_room_scratch scratch, uint8_t *tiles,
                                       sb_room_shape *shape);

/* The index's sets, its theme if the pack has art for floors, and each room's layers. */
SB_MUST_USE sb_status sb_index_art(sb_inspector *inspector, sb_names typed, sb_room_index *rooms,
                                   sb_pack_index *index);

/* The pack's sets, in which a tile is also solid if it is drawn on walls or obstacles and never on
 * floor. */
SB_MUST_USE sb_status sb_find_solid_tiles(const sb_pack *pack, const sb_theme *theme,
                                          sb_arena *arena, sb_art_sets *out);

/* Marks the sets that a map's art uses. */
void sb_mark_sets(const sb_pack *pack, const sb_pack_map *map, bool *used);

/* The marked sets, with room for one more. */
SB_MUST_USE sb_status sb_copy_sets(sb_art_sets sets, const bool *used, sb_arena *arena,
                                   sb_art_set **out, size_t *count);

/* The index's maps, and its figures of size. */
SB_MUST_USE sb_status sb_measure_pack(const sb_pack *pack, sb_arena *arena, sb_pack_index *index);

#endif
