/* The world's samples: that they agree however they are read, and that they make land. */
#include "world_cases.h"

#include <math.h>
#include <stdlib.h>

/* Dry samples, and those of them in closed hollows. */
typedef struct drainage {
    double dry, sunk;
} drainage;

/* At a step of 64, for each thousand of scale. */
static drainage by_scale[SB_WORLD_MAX_SCALE / 1000 + 1];

static sb_world chunk_of(world_visit *visit, sb_ground_place place, int32_t size, int32_t step) {
    sb_world_params params = visit->params;
    params.cx = (int32_t)sb_divide_down(place.x, size);
    params.cz = (int32_t)sb_divide_down(place.z, size);
    params.size = size;
    params.step = step;
    params.normals = params.biomes = params.moisture = params.temperature = true;
    sb_world chunk;
    assert_ok(sb_world_generate(&params, &visit->context, &chunk));
    return chunk;
}

static void assert_same_sample(const sb_world *a, int32_t at, const sb_world *b, int32_t other) {
    assert_memory_equal(&a->heights[at], &b->heights[other], sizeof(float));
    assert_memory_equal(&a->water[at], &b->water[other], sizeof(float));
    assert_memory_equal(&a->moisture[at], &b->moisture[other], sizeof(float));
    assert_memory_equal(&a->temperature[at], &b->temperature[other], sizeof(float));
    assert_memory_equal(&a->normals[3 * (size_t)at], &b->normals[3 * (size_t)other],
                        3 * sizeof(float));
    assert_int_equal(a->biomes[at], b->biomes[other]);
}

/* On a river or a road if there is one, as most meets there. */
static sb_ground_place busy_place(world_visit *visit, bool on_road) {
    const sb_world_features *found = &visit->found;
    int32_t count = (int32_t)(on_road ? found->roads.count : found->rivers.count);
    if (count == 0) {
        return (sb_ground_place){(found->area.min_x + found->area.max_x) / 2,
                                 (found->area.min_z + found->area.max_z) / 2};
    }
    const sb_world_line *line = (on_road ? found->roads.items : found->rivers.items) +
                                sb_random_between(&visit->random, 0, count - 1);
    const sb_world_point *point = &line->points.items[line->points.count - 1];
    return world_nearest(point->x, point->z);
}

/* Only chunks of 4,096 units and more reach the world's edge. */
static void check_chunks(world_visit *visit) {
    int32_t size = visit->is_home ? 32 << sb_random_between(&visit->random, 0, 5) : 4096;
    sb_ground_place place = busy_place(visit, false);
    sb_world chunk = chunk_of(visit, place, size, size / 16);
    sb_world east = chunk_of(visit, (sb_ground_place){place.x + size, place.z}, size, size / 16);
    sb_world north = chunk_of(visit, (sb_ground_place){place.x, place.z + size}, size, size / 16);
    sb_world fine = chunk_of(visit, place, size, size / 32);
    for (int32_t i = 0; i <= 16; i++) {
        assert_same_sample(&chunk, i * 17 + 16, &east, i * 17);
        assert_same_sample(&chunk, 16 * 17 + i, &north, i);
        for (int32_t column = 0; column <= 16; column++) {
            assert_same_sample(&chunk, i * 17 + column, &fine, 2 * i * 33 + 2 * column);
        }
    }
}

/* A sample that is read alone has no company that could change it. */
static void check_against_lone_samples(world_visit *visit, sb_ground_place place, int32_t step) {
    sb_ground_grid grid = {place.x - 16 * (int64_t)step, place.z - 16 * (int64_t)step, step, 32,
                           32};
    world_patch patch = world_read(visit, grid, true);
    for (size_t i = 0; i < sb_grid_count(grid); i += 7) {
        sb_ground_place at = world_place_of(&patch, i);
        float values[3];
        uint8_t biome;
        sb_ground_samples lone = {
            .heights = values, .water = values + 1, .biomes = &biome, .to_road = values + 2};
        assert_ok(visit->ground->places(visit->ground, &at, 1, &lone));
        world_require(visit,
                      sb_float_bits(values[0]) == sb_float_bits(patch.of.heights[i]) &&
                          sb_float_bits(values[1]) == sb_float_bits(patch.of.water[i]) &&
                          biome == patch.of.biomes[i],
                      at, "a sample that depends on its company", values[0] - patch.of.heights[i]);
    }
}

/* Lowers `spill` to the level at which water would run off each sample. False if none changed. */
static bool drain(const world_patch *land, float *spill, bool backwards) {
    ptrdiff_t columns = land->grid.columns;
    ptrdiff_t count = columns * land->grid.rows;
    bool changed = false;
    for (ptrdiff_t i = columns + 1; i < count - columns - 1; i++) {
        ptrdiff_t at = backwards ? count - 1 - i : i;
        float lowest = spill[at];
        for (ptrdiff_t way = 0; way < 9 && lowest > land->of.water[at]; way++) {
            lowest = sb_min_float(lowest, spill[at + (way / 3 - 1) * columns + way % 3 - 1]);
        }
        lowest = sb_max_float(lowest, land->of.water[at]);
        changed |= lowest < spill[at];
        spill[at] = lowest;
    }
    return changed;
}

/* Water leaves by the sea, by a lake or a river, or over the grid's edge. */
static drainage find_hollows(world_visit *visit, const world_patch *land) {
    size_t count = sb_grid_count(land->grid);
    size_t columns = (size_t)land->grid.columns;
    float *spill = SB_TAKE(&visit->arena, float, count);
    for (size_t i = 0; i < count; i++) {
        bool is_edge = i < columns || i >= count - columns || (i + 1) % columns < 2;
        spill[i] = is_edge || world_is_wet(&land->of, i) ? land->of.water[i] : INFINITY;
    }
    for (bool backwards = false; drain(land, spill, backwards);) {
        backwards = !backwards;
    }
    drainage found = {0};
    for (size_t i = 0; i < count; i++) {
        found.dry += !world_is_wet(&land->of, i);
        found.sunk += spill[i] > land->of.water[i];
    }
    return found;
}

/* The middle of the landmass, or in a sweep nearly all of it. */
static drainage check_land(world_visit *visit, int32_t step) {
    sb_ground_area area = visit->found.area;
    int64_t most = (int64_t)step * (world_is_sweeping() ? 500 : 80);
    int64_t x = (area.min_x + area.max_x) / 2;
    int64_t z = (area.min_z + area.max_z) / 2;
    visit->found.area =
        (sb_ground_area){sb_max64(area.min_x, x - most), sb_max64(area.min_z, z - most),
                         sb_min64(area.max_x, x + most), sb_min64(area.max_z, z + most)};
    world_patch land = world_read_landmass(visit, step, false);
    sb_height_bounds bounds = sb_world_bounds(visit->params.land.scale);
    for (size_t i = 0; i < sb_grid_count(land.grid); i++) {
        float height = land.of.heights[i];
        world_require(visit,
                      height >= sb_decimal_value(bounds.low) &&
                          height < sb_decimal_value(bounds.high) &&
                          land.of.water[i] >= sb_max_float(height, 0),
                      world_place_of(&land, i), "a height out of bounds", height);
    }
    return find_hollows(visit, &land);
}

/* A step of 64 jumps over whole valleys of a small island, which then look closed. So each scale is
 * judged as a whole at that step, and each landmass at one that shows its valleys. */
static void check_drainage(world_visit *visit) {
    int32_t scale = visit->params.land.scale;
    drainage found = check_land(visit, 64);
    by_scale[scale / 1000].dry += found.dry;
    by_scale[scale / 1000].sunk += found.sunk;
    if (sb_largest_cell(scale) < 128) {
        found = check_land(visit, sb_largest_cell(scale) / 2);
    }
    world_require(visit, found.sunk <= 0.03 * found.dry,
                  (sb_ground_place){visit->found.area.min_x, visit->found.area.min_z},
                  "too many hollows", found.sunk / found.dry);
}

static void check_samples(world_visit *visit) {
    check_chunks(visit);
    for (int32_t step = 1; step < 100; step *= 4) {
        check_against_lone_samples(visit, busy_place(visit, step == 4), step);
    }
    check_drainage(visit);
}

static void samples_agree_however_they_are_read_and_the_land_drains(void **state) {
    (void)state;
    world_visit_all(check_samples);
    assert_true(by_scale[2].dry > 500 && by_scale[SB_DEFAULT_SCALE / 1000].dry > 10000);
    for (size_t i = 0; i < SB_COUNT(by_scale); i++) {
        if (world_is_sweeping() && by_scale[i].dry > 0) {
            print_message("Scale %zu,000: %.2f%% in hollows\n", i,
                          100 * by_scale[i].sunk / by_scale[i].dry);
        }
        assert_true(by_scale[i].sunk <= 0.03 * by_scale[i].dry);
    }
}

/* A line from the spawn to the next landmasses crosses the edges of discs. */
static void the_sea_bed_has_no_step_between_landmasses(void **state) {
    (void)state;
    for (int seed = 0; seed < cases(20); seed++) {
        sb_world_params params = world_of(seed, 2000 + 100 * seed);
        world_visit *visit = world_open(&params);
        world_patch line = world_read(visit, (sb_ground_grid){-6000, 0, 1, 12001, 1}, false);
        float bed = (float)sb_decimal_value(sb_world_bounds(params.land.scale).low);
        int on_bed = 0;
        for (size_t i = 1; i < sb_grid_count(line.grid); i++) {
            float step = fabsf(line.of.heights[i] - line.of.heights[i - 1]);
            bool is_deep = sb_min_float(line.of.heights[i], line.of.heights[i - 1]) < 0.9F * bed;
            world_require(visit, !is_deep || step < 1, world_place_of(&line, i), "a step", step);
            on_bed += line.of.heights[i] == bed;
        }
        assert_true(on_bed > 0);
        world_close(visit);
    }
}

/* Of a landmass: its land in samples, and what share of that each biome and all cliffs are. */
typedef struct census {
    double land, height, biomes[SB_WORLD_BIOME_COUNT];
    size_t rivers;
} census;

static census count_land(sb_world_params params) {
    world_visit *visit = world_open_home(&params);
    world_patch land = world_read_landmass(visit, params.land.scale / 50, true);
    census counted = {.rivers = visit->found.rivers.count};
    for (size_t i = 0; i < sb_grid_count(land.grid); i++) {
        counted.land += land.of.heights[i] > 0;
        counted.height += sb_max_float(land.of.heights[i], 0);
        counted.biomes[land.of.biomes[i]]++;
    }
    counted.height /= counted.land;
    for (int i = 0; i < SB_WORLD_BIOME_COUNT; i++) {
        counted.biomes[i] /= counted.land;
    }
    world_close(visit);
    return counted;
}

/* Counts the land with one share at 0, and at 1. */
static void count_both_ends(sb_world_params *params, sb_decimal *share, census *out) {
    sb_decimal usual = *share;
    *share = 0;
    out[0] = count_land(*params);
    *share = SB_DECIMAL_ONE;
    out[1] = count_land(*params);
    *share = usual;
}

static void each_share_does_what_its_name_says(void **state) {
    (void)state;
    for (int seed = 0; seed < cases(3); seed++) {
        sb_world_params params = world_of(seed, 5000);
        census ends[2];
        count_both_ends(&params, &params.land.mountains, ends);
        assert_true(ends[1].height > 4 * ends[0].height);
        count_both_ends(&params, &params.land.sea, ends);
        assert_true(ends[0].land > 2 * ends[1].land);
        count_both_ends(&params, &params.land.rain, ends);
        assert_true(ends[0].biomes[SB_WORLD_DESERT] > 0.5 && ends[1].biomes[SB_WORLD_FOREST] > 0.5);
        assert_true(ends[1].rivers > 2 * ends[0].rivers);
        count_both_ends(&params, &params.land.warmth, ends);
        assert_true(ends[0].biomes[SB_WORLD_SNOW] > 0.5);
        assert_true(ends[1].biomes[SB_WORLD_SAVANNA] + ends[1].biomes[SB_WORLD_RAINFOREST] > 0.2);
    }
}

static bool is_wooded(uint8_t biome) {
    return biome == SB_WORLD_FOREST || biome == SB_WORLD_RAINFOREST || biome == SB_WORLD_TAIGA;
}

static void cliffs_are_bare_and_desert_never_touches_forest(void **state) {
    (void)state;
    int cliffs = 0;
    int deserts = 0;
    for (int seed = 0; seed < 10; seed++) {
        sb_world_params params = world_of(seed, 2000);
        params.land.mountains = SB_EXACT(0.8);
        params.land.rain = SB_EXACT(0.35);
        world_visit *visit = world_open(&params);
        world_patch land = world_read(visit, (sb_ground_grid){-1000, 0, 1, 2000, 32}, true);
        const float *heights = land.of.heights;
        for (size_t at = 2000; at < sb_grid_count(land.grid) - 2000; at++) {
            uint8_t biome = land.of.biomes[at];
            bool is_cliff =
                (at + 1) % 2000 > 1 && hypotf(heights[at + 1] - heights[at - 1],
                                              heights[at + 2000] - heights[at - 2000]) > 2.001F;
            bool is_bare =
                biome == SB_WORLD_ROCK || biome >= SB_WORLD_ROAD || biome <= SB_WORLD_RIVER;
            assert_true(!is_cliff || is_bare);
            assert_false(biome == SB_WORLD_DESERT && (is_wooded(land.of.biomes[at - 2000]) ||
                                                      is_wooded(land.of.biomes[at + 2000])));
            cliffs += is_cliff;
            deserts += biome == SB_WORLD_DESERT;
        }
        world_close(visit);
    }
    assert_true(cliffs > 100 && deserts > 100);
}

static void the_snow_line_wanders(void **state) {
    (void)state;
    sb_world_params params = world_of(1, 8000);
    params.land.warmth = SB_EXACT(0.18);
    world_visit *visit = world_open_home(&params);
    world_patch land = world_read_landmass(visit, 64, true);
    float lowest_snow = INFINITY;
    float highest_tundra = 0;
    for (size_t i = 0; i < sb_grid_count(land.grid); i++) {
        if (land.of.biomes[i] == SB_WORLD_SNOW) {
            lowest_snow = sb_min_float(lowest_snow, land.of.heights[i]);
        } else if (land.of.biomes[i] == SB_WORLD_TUNDRA) {
            highest_tundra = sb_max_float(highest_tundra, land.of.heights[i]);
        }
    }
    assert_true(highest_tundra > lowest_snow + 100);
    world_close(visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(samples_agree_however_they_are_read_and_the_land_drains),
        cmocka_unit_test(the_sea_bed_has_no_step_between_landmasses),
        cmocka_unit_test(each_share_does_what_its_name_says),
        cmocka_unit_test(cliffs_are_bare_and_desert_never_touches_forest),
        cmocka_unit_test(the_snow_line_wanders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
