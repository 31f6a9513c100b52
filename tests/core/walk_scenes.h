/* Floors and crowds on which walking is judged, for the tests and the benchmarks. */
#ifndef TESTS_WALK_SCENES_H
#define TESTS_WALK_SCENES_H

#include <seedbed/tile_crowd.h>

SB_BEGIN_DECLS

/* A floor as plain tiles. All outside it is solid. */
typedef struct walk_plan {
    int32_t width, height;
    uint8_t *tiles; /* sb_room_tile values; index y * width + x. */
} walk_plan;

bool walk_plan_is_open(const walk_plan *plan, int32_t x, int32_t y);

typedef struct walk_scene {
    sb_arena arena;
    walk_plan plan;
    sb_tile_crowd_params params;
    sb_tile_crowd_kind kinds[SB_TILE_CROWD_MAX_KINDS];
    sb_tile_crowd_place spawns[SB_TILE_CROWD_MAX_PLACES], goals[SB_TILE_CROWD_MAX_PLACES];
} walk_scene;

/* Thirty rooms of 15 by 11 tiles with doors of one tile, and a goal in each. */
walk_scene *walk_dungeon(const char *seed, int32_t agents);

/* Blocks of houses between streets of 3 to 6 tiles, with some squares and 64 goals. */
walk_scene *walk_town(int32_t side, uint64_t seed, int32_t agents);

/* A wall at x = GATE_X with a gate in it. Agents pass it eastwards, leave, and come again. */
enum { GATE_X = 20 };
walk_scene *walk_gate(int32_t gate_width, int32_t agents);

/* Two halls with a goal in each, joined by a corridor that starts at x = HALL_SIDE. */
enum { HALL_SIDE = 15 };
walk_scene *walk_corridor(int32_t length, int32_t corridor_width, int32_t agents);

/* Walls drawn at random on `percent` of the tiles. Agents wander. */
walk_scene *walk_rubble(int32_t side, int32_t percent, uint64_t seed, int32_t agents);

/* Makes the agents of three kinds: small and quick, usual, and wide and slow. */
void walk_scene_mix(walk_scene *scene);

/* A new crowd at tick 0, in `arena`. */
sb_tile_crowd *walk_scene_start(const walk_scene *scene, sb_arena *arena);

void walk_scene_free(walk_scene *scene);

SB_END_DECLS

#endif
