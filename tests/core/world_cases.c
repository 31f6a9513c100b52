#include "world_cases.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

sb_world_params world_of(int64_t seed, int32_t scale) {
    sb_world_params params = sb_world_defaults();
    params.seed = numbered_seed(seed);
    params.land.scale = scale;
    return params;
}

world_visit *world_open(const sb_world_params *params) {
    world_visit *visit = calloc(1, sizeof *visit);
    assert_non_null(visit);
    visit->params = *params;
    visit->random = sb_stream(sb_seed_of(params->seed), "test", 0);
    visit->arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    visit->memo.budget = (size_t)DEFAULT_MEMO_MB << 20;
    visit->session = memo_session_begin(&visit->memo);
    visit->context = (sb_context){.arena = &visit->arena, .memo = &visit->session.memo};
    assert_ok(sb_world_generator.ground->open(&visit->params, &visit->context, &visit->ground));
    return visit;
}

void world_close(world_visit *visit) {
    memo_session_end(&visit->session);
    memo_store_clear(&visit->memo);
    sb_arena_free(&visit->arena);
    free(visit);
}

static void find_features(world_visit *visit, sb_ground_area area) {
    sb_world_features_params params = sb_world_features_defaults();
    params.seed = visit->params.seed;
    params.land = visit->params.land;
    params.min_x = area.min_x * SB_DECIMAL_ONE;
    params.min_z = area.min_z * SB_DECIMAL_ONE;
    params.max_x = area.max_x * SB_DECIMAL_ONE;
    params.max_z = area.max_z * SB_DECIMAL_ONE;
    assert_ok(sb_world_find_features(&params, &visit->context, &visit->found));
}

world_visit *world_open_home(const sb_world_params *params) {
    world_visit *visit = world_open(params);
    visit->is_home = true;
    find_features(visit, (sb_ground_area){0});
    return visit;
}

/* A landmass near one of the world's corners, with whatever else lies in its square. */
static world_visit *open_at_edge(const sb_world_params *params, int corner) {
    world_visit *visit = world_open(params);
    sb_world_rules rules = sb_world_rules_of(params->seed, params->version, &params->land);
    int64_t reach = 20 * (int64_t)params->land.scale;
    /* To the west and the south, the last chunk of 4,096 ends that much short of the edge. */
    int64_t middle = SB_WORLD_EDGE - 4096 - reach - 2 * (int64_t)params->land.scale;
    int64_t x = corner & 1 ? middle : -middle;
    int64_t z = corner & 2 ? middle : -middle;
    sb_site_search search = {.rules = &rules, .area = {x - reach, z - reach, x + reach, z + reach}};
    sb_site site;
    for (int i = 0; i <= corner % 7 * 40; i++) {
        assert_true(sb_next_site(&search, &site));
    }
    find_features(visit, (sb_ground_area){site.x - site.radius, site.z - site.radius,
                                          site.x + site.radius, site.z + site.radius});
    return visit;
}

/* A third of the shares lie at one end of their range. */
static sb_decimal draw_share(sb_random *random) {
    return sb_clamp(sb_random_between(random, -25, 125), 0, 100) * (SB_DECIMAL_ONE / 100);
}

static world_visit *open_case(int number) {
    static const int32_t scales[] = {2000, 3000, 2000, 6000, 2500, 12000, 4000};
    int32_t scale = scales[number % (int)SB_COUNT(scales)];
    scale = number % 16 == 4 || number % 32 == 11 ? SB_DEFAULT_SCALE : scale;
    scale = number % 50 == 49 ? (number / 50 % 2 ? 110000 : SB_WORLD_MAX_SCALE) : scale;
    sb_world_params params = world_of(number, scale);
    if (number % 5 > 1) {
        sb_random random = sb_stream(sb_seed_of(params.seed), "shares", 0);
        params.land.mountains = draw_share(&random);
        params.land.sea = draw_share(&random);
        params.land.rain = draw_share(&random);
        params.land.warmth = draw_share(&random);
    }
    return number % 3 == 2 ? open_at_edge(&params, number / 3) : world_open_home(&params);
}

static int sweep_count(void) {
    const char *count = getenv("WORLD_SWEEP"); /* NOLINT(concurrency-mt-unsafe): one thread. */
    return count == NULL ? 0 : (int)strtol(count, NULL, 10);
}

bool world_is_sweeping(void) { return sweep_count() > 0; }

void world_visit_all(void (*check)(world_visit *visit)) {
    int count = world_is_sweeping() ? sweep_count() : cases(50);
    for (int number = 0; number < count; number++) {
        world_visit *visit = open_case(number);
        check(visit);
        world_close(visit);
    }
}

world_patch world_read(world_visit *visit, sb_ground_grid grid, bool with_biomes) {
    size_t count = sb_grid_count(grid);
    world_patch patch = {grid,
                         {.heights = SB_TAKE(&visit->arena, float, count),
                          .water = SB_TAKE(&visit->arena, float, count),
                          .biomes = with_biomes ? SB_TAKE(&visit->arena, uint8_t, count) : NULL}};
    assert_ok(visit->ground->grid(visit->ground, grid, &patch.of));
    return patch;
}

sb_ground_place world_nearest(double x, double z) {
    return (sb_ground_place){(int64_t)floor(x + 0.5), (int64_t)floor(z + 0.5)};
}

world_patch world_read_round(world_visit *visit, double x, double z, int32_t reach) {
    sb_ground_place centre = world_nearest(x, z);
    int32_t side = 2 * reach + 1;
    return world_read(visit, (sb_ground_grid){centre.x - reach, centre.z - reach, 1, side, side},
                      false);
}

world_patch world_read_landmass(world_visit *visit, int32_t step, bool with_biomes) {
    sb_ground_area area = visit->found.area;
    sb_ground_grid grid = {area.min_x, area.min_z, step,
                           (int32_t)((area.max_x - area.min_x) / step + 2),
                           (int32_t)((area.max_z - area.min_z) / step + 2)};
    return world_read(visit, grid, with_biomes);
}

sb_ground_place world_place_of(const world_patch *patch, size_t index) {
    sb_ground_grid grid = patch->grid;
    return (sb_ground_place){grid.x + (int64_t)index % grid.columns * grid.step,
                             grid.z + (int64_t)index / grid.columns * grid.step};
}

void world_require(const world_visit *visit, bool holds, sb_ground_place place, const char *what,
                   double figure) {
    if (holds) {
        return;
    }
    const sb_world_land *land = &visit->params.land;
    fail_msg("%s (%g) at x=%" PRId64 ",z=%" PRId64
             ",seed=%.*s,scale=%d,mountains=%g,sea=%g,rain=%g,warmth=%g",
             what, figure, place.x, place.z, (int)visit->params.seed.size, visit->params.seed.data,
             land->scale, sb_decimal_value(land->mountains), sb_decimal_value(land->sea),
             sb_decimal_value(land->rain), sb_decimal_value(land->warmth));
}
