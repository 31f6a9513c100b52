/* Scatter and points against the world's own heights. Given a spacing, it prints only the seconds
 * and the props of one layer, which bench_ground.py sets against its peer. */
#include "measure.h"
#include "memo_store.h"

#include <seedbed/points.h>
#include <seedbed/scatter.h>
#include <seedbed/terrain.h>
#include <seedbed/world.h>

#include <stdio.h>
#include <stdlib.h>

enum { SIZE = 128, SIDE = 4, CHUNKS = SIDE * SIDE, ARENA_BYTES = 32 << 20 };

/* Each call goes through the chunks round the origin, which all have land. */
typedef struct tour {
    const sb_generator *generator;
    const void *land;
    sb_world_params world;
    sb_scatter_params scatter;
    sb_memo *memo;
    size_t props;
    sb_spot spots[SB_MAX_POINTS];
    sb_ground_point points[SB_MAX_POINTS];
    char memory[ARENA_BYTES];
} tour;

static void find_props(void *argument) {
    tour *trip = argument;
    trip->props = 0;
    for (int32_t i = 0; i < CHUNKS; i++) {
        sb_arena arena = sb_arena_make(trip->memory, sizeof trip->memory, 0);
        trip->scatter.cx = i % SIDE - SIDE / 2;
        trip->scatter.cz = i / SIDE - SIDE / 2;
        sb_props props;
        measure_require(sb_scatter_find(trip->generator, trip->land, &trip->scatter,
                                        &(sb_context){.arena = &arena, .memo = trip->memo},
                                        &props));
        trip->props += props.count;
    }
}

static void find_heights(void *argument) {
    tour *trip = argument;
    for (int32_t i = 0; i < CHUNKS; i++) {
        sb_arena arena = sb_arena_make(trip->memory, sizeof trip->memory, 0);
        trip->world.cx = i % SIDE - SIDE / 2;
        trip->world.cz = i / SIDE - SIDE / 2;
        sb_world chunk;
        measure_require(sb_world_generate(
            &trip->world, &(sb_context){.arena = &arena, .memo = trip->memo}, &chunk));
    }
}

static void find_points(void *argument) {
    tour *trip = argument;
    sb_arena arena = sb_arena_make(trip->memory, sizeof trip->memory, 0);
    measure_require(
        sb_points_find(trip->generator, trip->land, (sb_spot_list){trip->spots, SB_MAX_POINTS},
                       &(sb_context){.arena = &arena, .memo = trip->memo}, trip->points));
}

static sb_scatter_layer layer_of(const char *name, sb_decimal spacing, sb_decimal radius) {
    sb_scatter_layer layer = sb_scatter_layer_defaults();
    layer.name = sb_text_of(name);
    layer.spacing = spacing;
    layer.radius = radius;
    return layer;
}

/* The whole call: the pattern and its margins, heights, ids, yaws and the final sort. */
static void time_one_layer(tour *trip, sb_decimal spacing) {
    static sb_terrain_params terrain;
    static sb_scatter_layer trees;
    terrain = sb_terrain_defaults();
    terrain.seed = sb_text_of("alpha");
    trees = layer_of("trees", spacing, 0);
    trees.water = SB_PRESENCE_ALLOW;
    trip->generator = &sb_terrain_generator;
    trip->land = &terrain;
    trip->scatter.layers = (sb_scatter_layers){&trees, 1};
    double seconds = measure_seconds(find_props, trip);
    printf("%g %g\n", seconds / CHUNKS, (double)trip->props / CHUNKS);
}

static void compare_four_layers(tour *trip) {
    static sb_scatter_layer layers[4];
    layers[0] = layer_of("camps", SB_EXACT(60), SB_EXACT(8));
    layers[0].max_slope = SB_EXACT(10);
    layers[1] = layer_of("chests", SB_EXACT(24), SB_EXACT(1));
    layers[1].density = SB_EXACT(0.5);
    layers[2] = layer_of("rocks", SB_EXACT(8), SB_EXACT(1));
    layers[2].density = SB_EXACT(0.5);
    layers[3] = layer_of("trees", SB_EXACT(4), SB_EXACT(1));
    layers[3].clumping = SB_EXACT(0.5);
    layers[3].max_slope = SB_EXACT(35);
    layers[3].biomes =
        sb_text_of("forest,rainforest,taiga,swamp,grassland,savanna,scrub,tundra,desert");
    trip->scatter.layers = (sb_scatter_layers){layers, SB_COUNT(layers)};
    double heights = measure_seconds(find_heights, trip) / CHUNKS;
    double props = measure_seconds(find_props, trip) / CHUNKS;
    measure_report((measure_row){"ground, four layers on a 128 m chunk of world", props / heights,
                                 "x its heights", AT_MOST, 4},
                   "%.2f ms for %zu props; the heights %.2f ms", props * 1e3, trip->props / CHUNKS,
                   heights * 1e3);
}

static void time_points(tour *trip) {
    enum { COLUMNS = 400 };
    for (int32_t i = 0; i < SB_MAX_POINTS; i++) {
        trip->spots[i] = (sb_spot){i % COLUMNS * SB_EXACT(5.1), i / COLUMNS * SB_EXACT(8.1)};
    }
    measure_report((measure_row){"ground, 100,000 points on 2 by 2 km of world",
                                 measure_seconds(find_points, trip) * 1e3, "ms", NO_GOAL, 0},
                   "with normals, biomes and water");
}

int main(int count, char **arguments) {
    static tour trip;
    trip.scatter = sb_scatter_defaults();
    trip.scatter.size = SIZE;
    if (count > 1) {
        time_one_layer(&trip, SB_DECIMAL_ONE * strtol(arguments[1], NULL, 10));
        return 0;
    }
    static memo_store store = {.budget = (size_t)DEFAULT_MEMO_MB << 20};
    static memo_session session;
    session = memo_session_begin(&store);
    trip.memo = &session.memo;
    trip.world = sb_world_defaults();
    trip.world.seed = sb_text_of("alpha");
    trip.world.size = SIZE;
    trip.generator = &sb_world_generator;
    trip.land = &trip.world;
    compare_four_layers(&trip);
    time_points(&trip);
    memo_session_end(&session);
    return 0;
}
