/* The rooms that Seedbed makes itself. Each is drawn as a sketch, and then made a footprint. */
#ifndef SEEDBED_LEVEL_ROOMS_SKETCH_H
#define SEEDBED_LEVEL_ROOMS_SKETCH_H

#include "level/rooms/footprint.h"
#include "level/rooms/offer.h"

/* A word a row. What is drawn keeps off the outermost rows and columns. */
typedef struct sb_sketch {
    int32_t width, height; /* What is drawn lies from 1 to these. */
    uint64_t floor[SB_WORD_BITS];
    uint64_t obstacles[SB_WORD_BITS];
} sb_sketch;

/* Tiles by which a room grows each way, for wide doors and for many. */
static inline int32_t sb_brief_growth(sb_brief brief) {
    return brief.brush - 1 + sb_max(0, brief.doors - SB_SIDE_COUNT) * (brief.brush + 3) / 3;
}

/* Empties it, for a room of this size. */
void sb_sketch_begin(sb_sketch *sketch, int32_t width, int32_t height);

/* These count from (0, 0) at the room's bottom left. */
void sb_sketch_fill(sb_sketch *sketch, sb_patch patch);
void sb_sketch_cut(sb_sketch *sketch, sb_patch patch);
void sb_sketch_block(sb_sketch *sketch, sb_patch patch); /* With obstacles. */
void sb_sketch_ellipse(sb_sketch *sketch);

/* With `avoid_corners`, a side has doors only in straight wall, if it has any such. NULL without
 * memory. */
const sb_footprint *sb_sketch_footprint(const sb_sketch *sketch, int32_t brush, bool avoid_corners,
                                        sb_arena *arena);

/* The styles. Each second function gives the most tiles a side that the first draws. */
void sb_sketch_hall(sb_sketch *sketch, sb_brief brief, sb_random *random);
int32_t sb_hall_most_side(sb_brief brief);
void sb_sketch_cave(sb_sketch *sketch, sb_brief brief, sb_random *random);
int32_t sb_cave_most_side(sb_brief brief);

/* A square that is sure to have the exits, and one on every side. */
void sb_sketch_plain(sb_sketch *sketch, sb_brief brief);
int32_t sb_plain_side(sb_brief brief);

#endif
