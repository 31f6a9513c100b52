/* What never changes while a crowd walks: the ground, and its spawns and goals. Everything here is
 * in the cells of the walk grid. */
#ifndef SEEDBED_VIEWS_CROWD_SCENE_H
#define SEEDBED_VIEWS_CROWD_SCENE_H

#include "base/random.h"
#include "kit/walk_grid.h"

#include <seedbed/tile_crowd.h>

/* All of a crowd's flow fields together take no more. */
#define MAX_FIELD_BYTES (32 << 20)

enum {
    NONE = -1,
    MAX_SPREAD = 24 /* Targets lie no farther from their goal's hub, on either axis. */
};

typedef struct cell_area {
    int32_t x, z, width, depth;
} cell_area;

/* Something on the floor that a spawn or a goal can name. */
typedef struct site_mark {
    sb_text kind, name;
    sb_text type; /* The class that its designer gave it, if any. */
    cell_area area;
} site_mark;

/* A floor, with the doors that are shut made solid. */
typedef struct crowd_site {
    const struct sb_floor *floor;
    sb_walk_grid grid;
    int32_t origin_x, origin_z; /* Where the corner of cell (0, 0) lies, in metres. */
    int32_t start;              /* The cell from which the floor counts as reachable, or 0. */
    SB_LIST_OF(site_mark) marks;
    bool seeded; /* Whether another seed would give other walls. */
} crowd_site;

typedef struct scene_place {
    cell_area area;
    int32_t hub; /* The open cell that is nearest to its middle. A goal's field leads here. */
    int32_t region;
    int64_t weight;
    int32_t kind;   /* Or NONE for all. */
    int32_t source; /* Its index in the request's list, or NONE. */
    sb_text name;

    /* For goals only. */
    sb_decimal dwell, leave;
    uint8_t opaque; /* The kinds of cell that no straight walk to a target here may cross. */
    float sight;    /* From how far an agent looks for its target. */
} scene_place;

typedef struct place_list {
    scene_place *items;
    int32_t count;
} place_list;

typedef struct crowd_scene {
    crowd_site site;
    sb_seed seed;
    place_list spawns, goals;
    bool wanders;           /* Whether the goals were spread over the floor, for want of any. */
    scene_place everywhere; /* The reachable floor, for agents that have no spawn. */
} crowd_scene;

/* Finds the places of checked parameters on a surveyed site. */
SB_MUST_USE sb_status sb_tile_crowd_set_scene(const crowd_site *site, sb_text seed,
                                              const sb_tile_crowd_params *params,
                                              sb_context *context, crowd_scene *out);

/* Spreads goals over all the floor that the scene's agents can reach. */
SB_MUST_USE sb_status sb_tile_crowd_add_wandering(crowd_scene *scene, sb_decimal dwell,
                                                  sb_arena *arena);

/* How many goals fit a grid of this many cells. */
static inline int32_t most_goals_on(double cells) {
    return (int32_t)sb_min_double(MAX_FIELD_BYTES / cells, SB_TILE_CROWD_MAX_PLACES);
}

/* How many goals are spread over this many reachable cells. */
static inline int32_t wandering_goals_on(double cells) {
    enum { CELLS_EACH = 24, FEWEST = 4, MOST = 128 };
    return (int32_t)sb_clamp_double(cells / CELLS_EACH, FEWEST, MOST);
}

static inline int32_t kind_count_of(const sb_tile_crowd_params *params) {
    return sb_max((int32_t)params->kinds.count, 1);
}

/* With its speed and its radius filled in. */
static inline sb_tile_crowd_kind kind_at(const sb_tile_crowd_params *params, int32_t index) {
    sb_tile_crowd_kind kind = {.name = sb_text_of("dude"), .share = SB_DECIMAL_ONE};
    kind = params->kinds.count > 0 ? params->kinds.items[index] : kind;
    kind.speed = kind.speed != 0 ? kind.speed : params->move_speed;
    kind.radius = kind.radius != 0 ? kind.radius : params->radius;
    return kind;
}

/* The index of the kind called `name`, or NONE. */
static inline int32_t kind_called(const sb_tile_crowd_params *params, sb_text name) {
    for (size_t i = 0; i < params->kinds.count; i++) {
        if (sb_text_equal(params->kinds.items[i].name, name)) {
            return (int32_t)i;
        }
    }
    return NONE;
}

static inline sb_tile_crowd_goal goal_of(const crowd_scene *scene, int32_t index) {
    const scene_place *goal = &scene->goals.items[index];
    return (sb_tile_crowd_goal){.source = goal->source,
                                .name = goal->name,
                                .x = goal->area.x + scene->site.origin_x,
                                .z = goal->area.z + scene->site.origin_z,
                                .width = goal->area.width,
                                .depth = goal->area.depth};
}

static inline bool place_admits(const scene_place *place, int32_t kind) {
    return place->kind == NONE || place->kind == kind;
}

static inline cell_area area_grown(cell_area area, int32_t cells) {
    return (cell_area){area.x - cells, area.z - cells, area.width + 2 * cells,
                       area.depth + 2 * cells};
}

static inline cell_area area_within(cell_area area, cell_area bounds) {
    int32_t x = sb_max(area.x, bounds.x);
    int32_t z = sb_max(area.z, bounds.z);
    return (cell_area){x, z, sb_max(sb_min(area.x + area.width, bounds.x + bounds.width) - x, 0),
                       sb_max(sb_min(area.z + area.depth, bounds.z + bounds.depth) - z, 0)};
}

static inline cell_area area_of_floor(const sb_walk_grid *grid) {
    return (cell_area){1, 1, grid->width - 2, grid->height - 2};
}

/* The cells within `reach` of one, on both axes. */
static inline cell_area area_round(const sb_walk_grid *grid, int32_t cell, int32_t reach) {
    return area_grown((cell_area){cell % grid->width, cell / grid->width, 1, 1}, reach);
}

static inline int32_t random_cell_in(const sb_walk_grid *grid, cell_area area, sb_random *random) {
    int32_t x = area.x + (int32_t)sb_random_below(random, (uint64_t)area.width);
    int32_t z = area.z + (int32_t)sb_random_below(random, (uint64_t)area.depth);
    return z * grid->width + x;
}

#endif
