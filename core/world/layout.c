/* Sites are darts on three lattices, each finer than the last, with one dart anywhere in each
 * square. A dart wishes for a radius, and shrinks to keep clear of those that outrank it. */
#include "world/layout.h"

#include "base/order.h"
#include "base/random.h"

#include <math.h>

enum { HOME_TIER, FIRST_TIER, LAST_TIER = 3 };
enum { DEFAULT_CELL = 256, SMALLEST_CELL = 24, FEWEST_CELLS = 9 };

int32_t sb_largest_cell(int32_t scale) {
    double root = sqrt((double)scale / SB_DEFAULT_SCALE);
    return (int32_t)(DEFAULT_CELL * root * sqrt(sqrt(root)) + 0.5);
}

int32_t sb_site_land_radius(const sb_world_rules *rules, const sb_site *site) {
    return site->is_home ? sb_largest_radius(rules->scale) : site->radius;
}

int32_t sb_site_cell(const sb_world_rules *rules, const sb_site *site) {
    double share = (double)sb_site_land_radius(rules, site) / sb_largest_radius(rules->scale);
    return sb_max((int32_t)(sb_largest_cell(rules->scale) * sqrt(sqrt(share))), SMALLEST_CELL);
}

sb_site sb_home_site(const sb_world_rules *rules) {
    return (sb_site){.key = sb_subseed((sb_seed){rules->seed}, "world/home", 0).key,
                     .radius =
                         (int32_t)((float)sb_largest_radius(rules->scale) * (1 + SB_HOME_SHIFT)),
                     .is_home = true};
}

static int64_t pitch_of(const sb_world_rules *rules, int32_t tier) {
    static const int64_t thousandths[] = {[FIRST_TIER] = 2000, 1500, 600};
    return sb_largest_radius(rules->scale) * thousandths[tier] / 1000;
}

/* The squares of a tier whose darts may reach an area. */
static sb_ground_area squares_near(int64_t pitch, sb_ground_area area) {
    return (sb_ground_area){.min_x = sb_divide_down(area.min_x - pitch / 2, pitch),
                            .min_z = sb_divide_down(area.min_z - pitch / 2, pitch),
                            .max_x = sb_divide_down(area.max_x + pitch / 2, pitch),
                            .max_z = sb_divide_down(area.max_z + pitch / 2, pitch)};
}

/* From 0 in the open ocean to 256 among archipelagos. It changes over many landmasses. */
static int64_t crowding_at(const sb_world_rules *rules, int64_t x, int64_t z) {
    int64_t pitch = 5 * (int64_t)sb_largest_radius(rules->scale);
    int64_t column = sb_divide_down(x, pitch);
    int64_t row = sb_divide_down(z, pitch);
    uint64_t key = sb_subseed((sb_seed){rules->seed}, "world/oceans", 0).key;
    int64_t sum = 0;
    for (int64_t corner = 0; corner < 4; corner++) {
        int64_t east = corner % 2;
        int64_t north = corner / 2;
        uint64_t bits =
            sb_hash_word(sb_hash_word(key, (uint64_t)(column + east)), (uint64_t)(row + north));
        bool is_crowded = sb_mix(bits) % 8 < 5 || (column + east == 0 && row + north == 0);
        int64_t across = east ? x - column * pitch : (column + 1) * pitch - x;
        int64_t along = north ? z - row * pitch : (row + 1) * pitch - z;
        sum += is_crowded ? across * along : 0;
    }
    return 256 * sum / (pitch * pitch);
}

/* Its key is its rank. In the open ocean it wishes for nothing. */
static sb_site throw_dart(const sb_world_rules *rules, int32_t tier, int64_t column, int64_t row) {
    int64_t pitch = pitch_of(rules, tier);
    uint64_t key = sb_subseed((sb_seed){rules->seed}, "world/sites", (uint64_t)tier).key;
    key = sb_hash_word(sb_hash_word(key, (uint64_t)column), (uint64_t)row);
    uint64_t bits = sb_mix(key);
    int64_t wish = pitch * (int64_t)(768 + (bits >> 32 & 0xFF)) / 2048;
    sb_site dart = {
        .key = key,
        .x = column * pitch + (pitch * (int64_t)(bits & 0xFFFF) >> 16),
        .z = row * pitch + (pitch * (int64_t)(bits >> 16 & 0xFFFF) >> 16),
    };
    int64_t luck = (int64_t)(bits >> 56);
    int64_t needed = tier == LAST_TIER ? 90 + luck * 7 / 8 : 70 + luck / 4;
    dart.radius = crowding_at(rules, dart.x, dart.z) > needed ? (int32_t)wish : 0;
    return dart;
}

static bool touches(const sb_site *site, sb_ground_area area) {
    return sb_site_holds(site, sb_min64(sb_max64(site->x, area.min_x), area.max_x),
                         sb_min64(sb_max64(site->z, area.min_z), area.max_z));
}

static void keep_clear(sb_site *site, const sb_site *other) {
    double dx = (double)(site->x - other->x);
    double dz = (double)(site->z - other->z);
    double room = sqrt(dx * dx + dz * dz) - other->radius - 1;
    if (other->radius > 0 && room < site->radius) {
        site->radius = (int32_t)sb_max_double(room, 0);
    }
}

/* A dart of its own tier outranks it by its wish, and one of a coarser tier by its final radius.
 * NOLINTNEXTLINE(misc-no-recursion): each call is to a coarser tier, and there are three. */
static bool place_site(const sb_world_rules *rules, int32_t tier, sb_site *site) {
    int64_t least = pitch_of(rules, tier) / 6;
    sb_site home = sb_home_site(rules);
    keep_clear(site, &home);
    for (int32_t above = FIRST_TIER; above <= tier && site->radius >= least; above++) {
        sb_ground_area disc = {site->x - site->radius, site->z - site->radius,
                               site->x + site->radius, site->z + site->radius};
        sb_ground_area squares = squares_near(pitch_of(rules, above), disc);
        for (int64_t row = squares.min_z; row <= squares.max_z; row++) {
            for (int64_t column = squares.min_x; column <= squares.max_x; column++) {
                sb_site other = throw_dart(rules, above, column, row);
                if (above == tier ? other.key > site->key
                                  : touches(&other, disc) && place_site(rules, above, &other)) {
                    keep_clear(site, &other);
                }
            }
        }
    }
    return site->radius >= least && site->radius >= FEWEST_CELLS * sb_site_cell(rules, site);
}

bool sb_next_site(sb_site_search *search, sb_site *out) {
    if (search->tier == HOME_TIER) {
        search->tier++;
        *out = sb_home_site(search->rules);
        if (touches(out, search->area)) {
            return true;
        }
    }
    for (; search->tier <= LAST_TIER; search->tier++, search->tried = 0) {
        sb_ground_area squares = squares_near(pitch_of(search->rules, search->tier), search->area);
        int64_t columns = squares.max_x - squares.min_x + 1;
        while (squares.min_z + search->tried / columns <= squares.max_z) {
            *out = throw_dart(search->rules, search->tier, squares.min_x + search->tried % columns,
                              squares.min_z + search->tried / columns);
            search->tried++;
            if (touches(out, search->area) && place_site(search->rules, search->tier, out) &&
                touches(out, search->area)) {
                return true;
            }
        }
    }
    return false;
}
