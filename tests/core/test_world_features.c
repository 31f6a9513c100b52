/* Rivers, lakes, roads, towns and the spawn, each held to the samples that a game would get. */
#include "world_cases.h"

#include <inttypes.h>
#include <math.h>

/* From one sample to the next, where a mountain stream drops into a pool. */
#define HIGHEST_FALL 8.0F

static struct { int64_t river_points, shore_pairs, road_points, bridges, towns, lakes; } seen;

/* The samples nearest to a line, a unit or less apart. */
typedef struct trail {
    size_t count;
    sb_ground_place *places;
    const sb_world_point **from; /* The point that each follows. */
    float *levels;               /* The line's own. */
    sb_ground_samples of;
} trail;

static double distance_between(const sb_world_point *a, const sb_world_point *b) {
    return hypot(a->x - b->x, a->z - b->z);
}

static double slope_after(const sb_world_point *from) {
    return fabsf(from[1].y - from->y) / distance_between(from, from + 1);
}

static trail follow(world_visit *visit, const sb_world_line *line) {
    const sb_world_point *last = &line->points.items[line->points.count - 1];
    size_t room = 1;
    for (const sb_world_point *from = line->points.items; from < last; from++) {
        room += (size_t)distance_between(from, from + 1) + 1;
    }
    sb_arena *arena = &visit->arena;
    trail way = {
        .places = SB_TAKE(arena, sb_ground_place, room),
        .from = SB_TAKE(arena, const sb_world_point *, room),
        .levels = SB_TAKE(arena, float, room),
        .of = {.heights = SB_TAKE(arena, float, room), .water = SB_TAKE(arena, float, room)}};
    for (const sb_world_point *from = line->points.items; from < last; from++) {
        int steps = (int)distance_between(from, from + 1) + 1;
        for (int i = 0; i < steps + (from + 1 == last); i++) {
            double along = (double)i / steps;
            way.places[way.count] = world_nearest(from->x + (from[1].x - from->x) * along,
                                                  from->z + (from[1].z - from->z) * along);
            way.levels[way.count] = sb_lerp(from->y, from[1].y, (float)along);
            way.from[way.count++] = from;
        }
    }
    assert_ok(visit->ground->places(visit->ground, way.places, way.count, &way.of));
    return way;
}

static bool has_point_at(const sb_world_line *line, const sb_world_point *point) {
    for (size_t i = 0; i < line->points.count; i++) {
        const sb_world_point *own = &line->points.items[i];
        if (distance_between(own, point) < 0.05 && own->y == point->y) {
            return true;
        }
    }
    return false;
}

/* A river is listed after the one that it joins, so every chain of them ends in the sea. */
static void check_mouth(world_visit *visit, const sb_world_line *river, const trail *way) {
    size_t last = way->count - 1;
    if (river->joins == 0) {
        world_require(visit, way->of.water[last] == 0, way->places[last], "a mouth above the sea",
                      way->of.water[last]);
        return;
    }
    for (const sb_world_line *other = visit->found.rivers.items; other < river; other++) {
        if (other->id == river->joins) {
            world_require(visit, has_point_at(other, way->from[last] + 1), way->places[last],
                          "a river that misses the one it joins", 0);
            return;
        }
    }
    assert_false(visit->is_home); /* Elsewhere, the other river may lie outside the area. */
}

static void walk_river(world_visit *visit, const sb_world_line *river) {
    trail way = follow(visit, river);
    double steepest = 0.3; /* That of a river which it meets may count. */
    for (size_t i = 0; i < way.count; i++) {
        steepest = fmax(steepest, slope_after(way.from[i]));
    }
    for (size_t i = 0; i < way.count; i++) {
        float water = way.of.water[i];
        float rise = i == 0 ? 0 : water - way.of.water[i - 1];
        world_require(visit, world_is_wet(&way.of, i), way.places[i], "a dry river", water);
        world_require(visit, rise <= 0.001F, way.places[i], "water that rises", rise);
        /* A sample lies up to 0.71 units along the river from the place that it stands for. */
        world_require(visit, fabsf(water - way.levels[i]) <= 0.01 + 0.75 * steepest, way.places[i],
                      "water off its listed level", water - way.levels[i]);
    }
    check_mouth(visit, river, &way);
    seen.river_points += (int64_t)way.count;
}

static void check_pair(world_visit *visit, const world_patch *patch, size_t wet, size_t other) {
    float above = patch->of.water[wet] - patch->of.water[other];
    if (world_is_wet(&patch->of, other)) {
        world_require(visit, above < HIGHEST_FALL, world_place_of(patch, wet), "a wall of water",
                      above);
    } else {
        world_require(visit, above <= 0.001F, world_place_of(patch, wet), "water above dry ground",
                      above);
        seen.shore_pairs++;
    }
}

/* Holds each wet sample to its eight neighbours. */
static void check_shores(world_visit *visit, double x, double z, int32_t reach) {
    world_patch patch = world_read_round(visit, x, z, reach);
    size_t side = (size_t)patch.grid.columns;
    for (size_t at = side; at < side * (side - 1); at++) {
        bool is_inner = at % side > 0 && at % side < side - 1;
        for (size_t i = 0; is_inner && world_is_wet(&patch.of, at) && i < 9; i++) {
            check_pair(visit, &patch, at, at + i / 3 * side + i % 3 - side - 1);
        }
    }
}

static void check_banks(world_visit *visit, const sb_world_line *river) {
    const sb_world_point *points = river->points.items;
    int32_t last = (int32_t)river->points.count - 1;
    const int32_t chosen[] = {last, 0, sb_random_between(&visit->random, 0, last)};
    for (size_t i = 0; i < SB_COUNT(chosen); i++) {
        const sb_world_point *point = &points[chosen[i]];
        check_shores(visit, point->x, point->z, (int32_t)point->width + 6);
    }
    /* Where it enters and leaves still water. */
    for (int32_t i = 1; i < last; i++) {
        if ((points[i - 1].y == points[i].y) != (points[i].y == points[i + 1].y)) {
            check_shores(visit, points[i].x, points[i].z, (int32_t)points[i].width + 6);
        }
    }
}

/* Goes out from the lake's deep place in some directions, and looks at where it ends. */
static void check_lake(world_visit *visit, const sb_world_place *lake) {
    for (int32_t way = 0; way < 4; way++) {
        int32_t length = (int32_t)lake->radius + 3;
        sb_ground_place deep = world_nearest(lake->x, lake->z);
        sb_ground_grid grid = {deep.x - (way == 2 ? length : 0), deep.z - (way == 3 ? length : 0),
                               1, way % 2 ? 1 : length + 1, way % 2 ? length + 1 : 1};
        world_patch line = world_read(visit, grid, false);
        int32_t stride = way < 2 ? 1 : -1;
        int32_t at = way < 2 ? 0 : length;
        world_require(visit, line.of.water[at] == lake->y && world_is_wet(&line.of, (size_t)at),
                      deep, "a lake off its level", line.of.water[at] - lake->y);
        while (at + stride >= 0 && at + stride <= length && line.of.water[at] == lake->y) {
            at += stride;
        }
        sb_ground_place shore = world_place_of(&line, (size_t)at);
        check_shores(visit, (double)shore.x, (double)shore.z, 16);
    }
    seen.lakes++;
}

static bool is_road_end(const sb_world_features *found, const sb_world_line *road,
                        const sb_world_point *end) {
    bool is_joined = false;
    for (size_t i = 0; i < found->towns.count; i++) {
        is_joined |= found->towns.items[i].x == end->x && found->towns.items[i].z == end->z;
    }
    for (size_t i = 0; i < found->roads.count && !is_joined; i++) {
        is_joined = &found->roads.items[i] != road && has_point_at(&found->roads.items[i], end);
    }
    return is_joined;
}

static void walk_road(world_visit *visit, const sb_world_line *road) {
    trail way = follow(visit, road);
    for (size_t i = 0; i < way.count; i++) {
        const sb_world_point *from = way.from[i];
        double slope = slope_after(from);
        float above = way.levels[i] - way.of.water[i];
        world_require(visit, slope <= 0.15, way.places[i], "a steep road", slope);
        if (from->bridge) {
            world_require(visit, !world_is_wet(&way.of, i) || above > 0.25F, way.places[i],
                          "a low bridge", above);
        } else {
            world_require(visit, !world_is_wet(&way.of, i), way.places[i], "a ford", above);
            world_require(visit, fabsf(above) < 0.3F, way.places[i], "a road off the ground",
                          above);
        }
        seen.bridges += from->bridge && (i == 0 || !way.from[i - 1]->bridge);
    }
    seen.road_points += (int64_t)way.count;
    if (visit->is_home) {
        assert_true(is_road_end(&visit->found, road, road->points.items));
        assert_true(is_road_end(&visit->found, road, &road->points.items[road->points.count - 1]));
    }
}

static void check_level(world_visit *visit, const sb_world_place *place, const char *what) {
    int32_t step = 1 + (int32_t)place->radius / 24;
    int32_t reach = (int32_t)place->radius / step;
    sb_ground_place centre = world_nearest(place->x, place->z);
    sb_ground_grid grid = {centre.x - (int64_t)reach * step, centre.z - (int64_t)reach * step, step,
                           2 * reach + 1, 2 * reach + 1};
    world_patch patch = world_read(visit, grid, false);
    for (size_t i = 0; i < sb_grid_count(grid); i++) {
        sb_ground_place at = world_place_of(&patch, i);
        bool is_within = hypot((double)at.x - place->x, (double)at.z - place->z) < place->radius;
        bool is_level = patch.of.heights[i] == place->y && !world_is_wet(&patch.of, i);
        world_require(visit, !is_within || is_level, at, what, patch.of.heights[i] - place->y);
    }
}

static void check_spawn(world_visit *visit) {
    const sb_world_features *found = &visit->found;
    assert_true(found->spawn.x == 0 && found->spawn.z == 0 && found->spawn.radius == 6);
    check_level(visit, &found->spawn, "an uneven spawn");
    int32_t step = visit->params.land.scale / 800;
    sb_ground_grid grid = {-8 * (int64_t)step, -8 * (int64_t)step, step, 17, 17};
    world_patch round = world_read(visit, grid, false);
    for (size_t i = 0; i < sb_grid_count(grid); i++) {
        world_require(visit, round.of.water[i] > 0, world_place_of(&round, i), "sea by the spawn",
                      0);
    }
    for (size_t i = 0; i < found->towns.count; i++) {
        const sb_world_place *town = &found->towns.items[i];
        assert_true(hypot(town->x, town->z) > town->radius + found->spawn.radius);
    }
}

static void check_features(world_visit *visit) {
    const sb_world_features *found = &visit->found;
    /* Only a sweep has time for all of a large landmass's rivers. */
    size_t stride = world_is_sweeping() ? 1 : 1 + found->rivers.count / 80;
    for (size_t i = 0; i < found->rivers.count; i += stride) {
        walk_river(visit, &found->rivers.items[i]);
        check_banks(visit, &found->rivers.items[i]);
    }
    for (size_t i = 0; i < found->lakes.count; i++) {
        check_lake(visit, &found->lakes.items[i]);
    }
    for (size_t i = 0; i < found->roads.count; i++) {
        walk_road(visit, &found->roads.items[i]);
    }
    for (size_t i = 0; i < found->towns.count; i++) {
        check_level(visit, &found->towns.items[i], "an uneven town");
        seen.towns++;
    }
    if (visit->is_home) {
        check_spawn(visit);
    }
}

static void every_feature_is_as_the_samples_have_it(void **state) {
    (void)state;
    world_visit_all(check_features);
    assert_true(seen.river_points > 100000 && seen.shore_pairs > 10000 && seen.lakes > 3);
    assert_true(seen.road_points > 10000 && seen.bridges > 10 && seen.towns > 10);
    if (world_is_sweeping()) {
        print_message("%" PRId64 " points of rivers, %" PRId64 " pairs on shores, %" PRId64
                      " lakes, %" PRId64 " points of roads, %" PRId64 " bridges, %" PRId64
                      " towns\n",
                      seen.river_points, seen.shore_pairs, seen.lakes, seen.road_points,
                      seen.bridges, seen.towns);
    }
}

static void the_smallest_island_has_hills_streams_and_towns(void **state) {
    (void)state;
    int with_roads = 0;
    for (int seed = 0; seed < cases(50); seed++) {
        sb_world_params params = world_of(seed, SB_WORLD_MIN_SCALE);
        world_visit *visit = world_open_home(&params);
        world_patch land = world_read_landmass(visit, 32, false);
        float peak = 0;
        for (size_t i = 0; i < sb_grid_count(land.grid); i++) {
            peak = sb_max_float(peak, land.of.heights[i]);
        }
        sb_ground_area coast = visit->found.area;
        assert_in_range(sb_max64(coast.max_x - coast.min_x, coast.max_z - coast.min_z), 1500, 2900);
        assert_true(peak > 50 && visit->found.rivers.count >= 4 && visit->found.towns.count > 0);
        with_roads += visit->found.roads.count > 0;
        world_close(visit);
    }
    assert_true(with_roads * 10 >= cases(50) * 9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_feature_is_as_the_samples_have_it),
        cmocka_unit_test(the_smallest_island_has_hills_streams_and_towns),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
