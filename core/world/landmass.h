/* A landmass, solved: all that is kept of it, from which any sample can be made alone. Places are
 * in units from its corner, so floats are as exact at the world's edge as at its origin. */
#ifndef SEEDBED_WORLD_LANDMASS_H
#define SEEDBED_WORLD_LANDMASS_H

#include "world/layout.h"
#include "world/strokes.h"

#include <seedbed/memo.h>

/* What changes slowly enough to be held at the corners of cells. */
typedef enum sb_field {
    SB_FIELD_SEA_BED,
    SB_FIELD_OFFSHORE, /* From 1 up the ground is the sea bed, and no valley shapes it. */
    SB_FIELD_MOISTURE,
    SB_FIELD_TEMPERATURE, /* At sea level. */
    SB_FIELD_COAST,       /* 1 at the coast, and 0 inland. */
    SB_FIELD_LEDGES,      /* How much the rock breaks into cliffs and ledges, from 0 to 1. */
    SB_FIELD_COUNT
} sb_field;

/* A river or a road: `count` knots from `first`. */
typedef struct sb_line {
    int32_t first, count;
    int32_t into; /* The river that a river joins, or -1. */
} sb_line;

typedef struct sb_lines {
    sb_line *lines;
    sb_knot *knots;
    int32_t count, knot_count;
} sb_lines;

typedef struct sb_discs {
    sb_knot *items;
    int32_t count;
} sb_discs;

/* The open ocean, which is the same everywhere. */
typedef struct sb_ocean {
    float bed, moisture, temperature;
    float ceiling; /* No ground in the world is higher, and none is lower than `bed`. */
} sb_ocean;

sb_ocean sb_ocean_of(const sb_world_rules *rules);

typedef struct sb_landmass {
    int64_t x, z; /* Its corner, in the world. */
    uint32_t key;
    int32_t side; /* Corners of cells on each side. */
    float cell;   /* Units between them. */
    float zoom;   /* The cell over 256 units. Landforms grow with it. */
    float girth; /* Its square root. What people meet, such as rivers and towns, grows with this. */
    sb_ocean ocean;
    float (*fields)[SB_FIELD_COUNT];
    sb_layer valleys, channels, basins, pads, roadbeds, clearing;

    sb_lines rivers, roads;
    bool *bridges; /* For each knot of the roads: whether a bridge leads on from it. */
    sb_discs lakes, towns;
    sb_knot spawn;        /* Of the home landmass. */
    sb_ground_area coast; /* Holds all of its land. */
} sb_landmass;

static inline float sb_landmass_width(const sb_landmass *land) {
    return (float)(land->side - 1) * land->cell;
}

/* Whether a place is the landmass's to sample, with room for a neighbour on each side. Its ground
 * is the ocean's bed well before this ends. */
static inline bool sb_landmass_holds(const sb_landmass *land, const sb_site *site, int64_t x,
                                     int64_t z) {
    int64_t width = (int64_t)sb_landmass_width(land);
    return x > land->x && z > land->z && x < land->x + width && z < land->z + width &&
           sb_site_holds(site, x, z);
}

/* No landmass has more knots of rivers and roads, lakes and towns than this for each cell of its
 * disc, which bounds its memory and its document. */
#define SB_RIVER_KNOTS_PER_CELL 1.25F
#define SB_ROAD_KNOTS_PER_CELL 0.5F
enum { SB_MOST_LAKES = 96, SB_MOST_TOWNS = 128 };

/* Nanoseconds to make a landmass, for each cell of its disc. */
#define SB_LANDMASS_CELL_WORK 1900.0

/* The key of sb_landmass_recipe, whose value is an sb_landmass. */
typedef struct sb_landmass_key {
    sb_world_rules rules;
    sb_site site;
} sb_landmass_key;

extern const sb_memo_recipe sb_landmass_recipe;

#endif
