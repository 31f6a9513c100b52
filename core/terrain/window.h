/* What the window's descriptor needs of its rules. */
#ifndef SEEDBED_TERRAIN_WINDOW_RULES_H
#define SEEDBED_TERRAIN_WINDOW_RULES_H

#include <seedbed/terrain_window.h>

/* The chunk that a coordinate lies in. It rounds down, where C's division rounds toward zero. */
static inline int64_t sb_chunk_of(sb_decimal coordinate, int32_t size) {
    sb_decimal side = size * SB_DECIMAL_ONE;
    return coordinate / side - (coordinate % side < 0);
}

/* Replaces `list` with a copy in order of cz and then cx, with no repeats. */
SB_MUST_USE sb_status sb_chunk_list_canonicalise(sb_chunk_list *list, sb_arena *arena);

/* sb_terrain_window_find, for checked parameters. */
SB_MUST_USE sb_status sb_window_of(const sb_terrain_window_params *params, sb_arena *arena,
                                   sb_terrain_window *out);

#endif
