/* Where the landmasses lie. Each has a disc of the ocean to itself, so none consults another. */
#ifndef SEEDBED_WORLD_LAYOUT_H
#define SEEDBED_WORLD_LAYOUT_H

#include <seedbed/ground.h>

/* All that shapes the land. It is part of a memo's key, so it has no padding. */
typedef struct sb_world_rules {
    uint64_t seed;
    int32_t version, scale;
    float mountains, sea, rain, warmth;
} sb_world_rules;

typedef struct sb_site {
    uint64_t key; /* Seeds all of the landmass's draws. */
    int64_t x, z;
    int32_t radius;
    int32_t is_home; /* The landmass at the origin. It may lie off the centre of its disc. */
} sb_site;

enum { SB_DEFAULT_SCALE = 48000 };

/* The home landmass moves by up to this share of its radius, to put the spawn at the origin. */
#define SB_HOME_SHIFT 0.35F

/* The radius of the largest landmasses' discs. */
static inline int32_t sb_largest_radius(int32_t scale) { return scale * 27 / 40; }

/* The units between the nodes of the largest landmasses. */
int32_t sb_largest_cell(int32_t scale);

/* The radius that the land has, and the units between its nodes. */
int32_t sb_site_land_radius(const sb_world_rules *rules, const sb_site *site);
int32_t sb_site_cell(const sb_world_rules *rules, const sb_site *site);

sb_site sb_home_site(const sb_world_rules *rules);

static inline bool sb_site_holds(const sb_site *site, int64_t x, int64_t z) {
    int64_t dx = x - site->x;
    int64_t dz = z - site->z;
    int64_t radius = site->radius;
    return dx > -radius && dx < radius && dz > -radius && dz < radius &&
           dx * dx + dz * dz < radius * radius;
}

/* Goes through the sites whose discs touch an area, in one order. Set `rules` and `area`, and zero
 * the rest. */
typedef struct sb_site_search {
    const sb_world_rules *rules;
    sb_ground_area area;
    int32_t tier;
    int64_t tried;
} sb_site_search;

bool sb_next_site(sb_site_search *search, sb_site *out);

#endif
