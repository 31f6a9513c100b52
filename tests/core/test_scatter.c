/* Scatter's props, on terrain and on the world. */
#include "ground_cases.h"

#include "base/order.h"

#include <seedbed/scatter.h>

#include <math.h>
#include <stdlib.h>

typedef struct scene {
    test_land land;
    sb_scatter_layer layers[4];
    size_t count;
    const char *variant;
} scene;

static sb_scatter_layer layer_of(const char *name, double spacing, double radius) {
    sb_scatter_layer layer = sb_scatter_layer_defaults();
    layer.name = sb_text_of(name);
    layer.spacing = llround(spacing * SB_DECIMAL_ONE);
    layer.radius = llround(radius * SB_DECIMAL_ONE);
    return layer;
}

/* A layer that stands anywhere. */
static sb_scatter_layer free_layer(const char *name, double spacing, double radius) {
    sb_scatter_layer layer = layer_of(name, spacing, radius);
    layer.water = layer.rivers = layer.roads = layer.towns = SB_PRESENCE_ALLOW;
    return layer;
}

static scene scene_with(test_land land, sb_scatter_layer layer) {
    return (scene){.land = land, .layers = {layer}, .count = 1};
}

static sb_status try_props(const scene *of, int32_t cx, int32_t cz, int32_t size,
                           sb_context *context, sb_props *out) {
    sb_scatter_params params = sb_scatter_defaults();
    params.variant = sb_text_of(of->variant == NULL ? "" : of->variant);
    params.cx = cx;
    params.cz = cz;
    params.size = size;
    params.layers = (sb_scatter_layers){of->layers, of->count};
    return sb_scatter_find(of->land.generator, &of->land.params, &params, context, out);
}

static sb_props props_of(const scene *of, int32_t cx, int32_t cz, int32_t size,
                         sb_context *context) {
    sb_props props = {0};
    assert_ok(try_props(of, cx, cz, size, context, &props));
    return props;
}

static int prop_order(const void *first, const void *second) {
    const sb_prop *a = first;
    const sb_prop *b = second;
    if (a->layer != b->layer) {
        return a->layer - b->layer;
    }
    return a->z != b->z ? (a->z > b->z) - (a->z < b->z) : (a->x > b->x) - (a->x < b->x);
}

static bool same_prop(const sb_prop *a, const sb_prop *b) {
    return a->id == b->id && a->x == b->x && a->y == b->y && a->z == b->z && a->yaw == b->yaw &&
           a->scale == b->scale && sb_text_equal(a->name, b->name);
}

static bool has_prop(sb_props sorted, const sb_prop *prop) {
    const sb_prop *found = bsearch(prop, sorted.items, sorted.count, sizeof *prop, prop_order);
    return found != NULL && same_prop(found, prop);
}

static void assert_same_props(sb_props a, sb_props b) {
    assert_int_equal(a.count, b.count);
    for (size_t i = 0; i < a.count; i++) {
        assert_true(same_prop(&a.items[i], &b.items[i]));
    }
}

/* One chunk, asked for as `parts` by `parts` smaller ones. */
static sb_props props_in_parts(const scene *of, int32_t cx, int32_t cz, int32_t size, int32_t parts,
                               sb_context *context) {
    enum { MOST = 60000 };
    sb_prop *all = SB_TAKE(context->arena, sb_prop, MOST);
    size_t count = 0;
    for (int32_t i = 0; i < parts * parts; i++) {
        sb_arena_mark mark = sb_arena_here(context->arena);
        sb_props part =
            props_of(of, cx * parts + i % parts, cz * parts + i / parts, size / parts, context);
        assert_true(count + part.count <= MOST);
        memcpy(all + count, part.items, part.count * sizeof *all);
        count += part.count;
        sb_arena_rewind(context->arena, mark);
    }
    qsort(all, count, sizeof *all, prop_order);
    return (sb_props){all, count};
}

static bool one_in(sb_random *random, uint32_t odds) { return sb_random_below(random, odds) == 0; }

static sb_decimal any_decimal(sb_random *random, double low, double high) {
    return sb_random_between(random, (int32_t)(low * SB_DECIMAL_ONE),
                             (int32_t)(high * SB_DECIMAL_ONE));
}

static sb_scatter_layer any_layer(sb_random *random, const char *name, double spacing) {
    sb_scatter_layer layer = one_in(random, 2) ? free_layer(name, 1, 0) : layer_of(name, 1, 0);
    layer.spacing = any_decimal(random, spacing, 2 * spacing);
    layer.radius = any_decimal(random, 0, spacing / 2);
    layer.density = one_in(random, 2) ? SB_DECIMAL_ONE : any_decimal(random, 0.1, 1);
    layer.clumping = one_in(random, 3) ? any_decimal(random, 0, 1) : 0;
    layer.clump_size = any_decimal(random, 2, 40);
    layer.max_slope = one_in(random, 3) ? any_decimal(random, 20, 50) : layer.max_slope;
    layer.min_water_distance = one_in(random, 4) ? any_decimal(random, 0, 5) : 0;
    layer.max_water_distance = one_in(random, 6) ? any_decimal(random, 5, 64) : SB_EXACT(64);
    layer.biomes = sb_text_of(one_in(random, 4) ? "grassland,forest,desert" : "");
    layer.names = sb_text_of("a:2,b");
    layer.max_scale = SB_EXACT(2);
    return layer;
}

static scene any_scene(sb_random *random, test_land land) {
    static const char *const names[] = {"camps", "rocks", "trees", "grass"};
    static const double spacings[] = {12, 5, 2.5, 1};
    scene out = {.land = land, .count = SB_COUNT(names)};
    for (size_t i = 0; i < out.count; i++) {
        out.layers[i] = any_layer(random, names[i], spacings[i]);
    }
    return out;
}

static test_land land_for(int number) {
    return number % 3 == 2 ? small_world("alpha") : hilly_terrain("alpha");
}

static void assert_spaced(const scene *of, sb_props props) {
    for (const sb_prop *a = props.items; a < props.items + props.count; a++) {
        const sb_scatter_layer *layer = &of->layers[a->layer];
        for (const sb_prop *b = props.items; b < a; b++) {
            sb_decimal gap =
                a->layer == b->layer ? layer->spacing : layer->radius + of->layers[b->layer].radius;
            sb_decimal x = llabs(a->x - b->x);
            sb_decimal z = llabs(a->z - b->z);
            if (a->id == b->id || (x < gap && z < gap && x * x + z * z < gap * gap)) {
                fail_msg("Props of layers %d and %d are too near, or share an id.", a->layer,
                         b->layer);
            }
        }
    }
}

static void any_cutting_gives_the_same_props_and_keeps_every_spacing(void **state) {
    static const int32_t cuts[] = {2, 3, 4, 5, 6, 12};
    sb_context *context = *state;
    sb_random random = {1};
    size_t seen = 0;
    for (int number = 0; number < cases(90); number++) {
        sb_arena_mark mark = sb_arena_here(context->arena);
        scene any = any_scene(&random, land_for(number));
        int32_t cx = sb_random_between(&random, -9, 9);
        int32_t cz = sb_random_between(&random, -9, 9);
        int32_t parts = cuts[sb_random_below(&random, SB_COUNT(cuts))];
        sb_props pieces = props_in_parts(&any, cx, cz, 60, parts, context);
        assert_same_props(props_of(&any, cx, cz, 60, context), pieces);
        assert_spaced(&any, pieces);
        seen += pieces.count;
        sb_arena_rewind(context->arena, mark);
    }
    assert_true(seen > 300 * (size_t)cases(90));
}

/* A chunk of more than 128 spacings is made in tiles. */
static void a_wide_chunk_has_the_props_of_its_parts(void **state) {
    scene wide = scene_with(hilly_terrain("alpha"), free_layer("grass", 0.25, 0));
    sb_props whole = props_of(&wide, -1, 3, 66, *state);
    assert_true(whole.count > 40000);
    assert_same_props(whole, props_in_parts(&wide, -1, 3, 66, 3, *state));
}

static void the_same_holds_in_the_corners_of_the_world(void **state) {
    enum { SIZE = 4096, LAST = 1000000000 };
    test_land lands[] = {hilly_terrain("alpha"), small_world("alpha")};
    for (size_t i = 0; i < SB_COUNT(lands); i++) {
        scene far = {.land = lands[i],
                     .layers = {free_layer("camps", 333.333333, 64), free_layer("trees", 90, 30)},
                     .count = 2};
        /* Only chunks this large reach the edge itself. */
        sb_props corner = props_of(&far, LAST - 1, -LAST, SIZE, *state);
        sb_props west = props_of(&far, LAST - 2, -LAST, SIZE, *state);
        sb_prop *both = SB_TAKE(((sb_context *)*state)->arena, sb_prop, corner.count + west.count);
        memcpy(both, corner.items, corner.count * sizeof *both);
        memcpy(both + corner.count, west.items, west.count * sizeof *both);
        assert_spaced(&far, (sb_props){both, corner.count + west.count});

        /* A chunk that is one unit narrower ends a thousand million units short of it. */
        int32_t cell = (int32_t)((int64_t)(LAST - 1) * (SIZE - 1) / SIZE);
        sb_props narrow = props_of(&far, LAST - 1, LAST - 1, SIZE - 1, *state);
        size_t found = 0;
        for (int32_t part = 0; part < 4; part++) {
            sb_props wide = props_of(&far, cell + part % 2, cell + part / 2, SIZE, *state);
            for (size_t j = 0; j < narrow.count; j++) {
                found += has_prop(wide, &narrow.items[j]);
            }
        }
        assert_true(corner.count > 1000 && narrow.count > 1000);
        assert_int_equal(found, narrow.count);

        far.layers[0] = free_layer("rocks", 3, 1);
        far.layers[1] = free_layer("grass", 1.000001, 0.2);
        assert_same_props(props_of(&far, -LAST / 4, LAST / 4 - 1, 48, *state),
                          props_in_parts(&far, -LAST / 4, LAST / 4 - 1, 48, 4, *state));
        assert_int_equal(try_props(&far, LAST + 1, 0, 1, *state, &corner), SB_INVALID);
    }
}

static sb_props layers_before(sb_props props, size_t layer) {
    size_t count = 0;
    while (count < props.count && props.items[count].layer < layer) {
        count++;
    }
    return (sb_props){props.items, count};
}

static void changing_a_layer_moves_nothing_in_the_earlier_ones(void **state) {
    sb_random random = {2};
    for (int number = 0; number < cases(60); number++) {
        scene any = any_scene(&random, land_for(number));
        sb_props before = props_of(&any, number, -1, 40, *state);
        size_t changed = 1 + (size_t)number % 3;
        any.layers[changed] = any_layer(&random, "other", 4);
        any.count = one_in(&random, 2) ? changed : any.count;
        assert_same_props(layers_before(before, changed),
                          layers_before(props_of(&any, number, -1, 40, *state), changed));
    }
}

static void lowering_a_density_only_removes_props_of_that_layer(void **state) {
    sb_random random = {3};
    size_t removed = 0;
    for (int number = 0; number < cases(60); number++) {
        scene any = any_scene(&random, land_for(number));
        any.count = 1 + (size_t)number % 4;
        sb_props before = props_of(&any, 2, number, 50, *state);
        any.layers[any.count - 1].density /= sb_random_between(&random, 2, 5);
        sb_props after = props_of(&any, 2, number, 50, *state);
        for (size_t i = 0; i < after.count; i++) {
            assert_true(has_prop(before, &after.items[i]));
        }
        removed += before.count - after.count;
    }
    assert_true(removed > 20 * (size_t)cases(60));
}

static void a_pattern_follows_the_layers_name_and_the_variant(void **state) {
    scene alone = scene_with(hilly_terrain("alpha"), free_layer("trees", 3, 0));
    sb_props trees = props_of(&alone, 0, 0, 60, *state);
    scene second = {
        .land = alone.land, .layers = {free_layer("air", 5, 0), alone.layers[0]}, .count = 2};
    sb_props both = props_of(&second, 0, 0, 60, *state);
    size_t first = layers_before(both, 1).count;
    assert_same_props(trees, (sb_props){both.items + first, both.count - first});

    scene others[] = {alone, alone, alone};
    others[0].variant = "winter";
    others[1].layers[0].name = sb_text_of("tree");
    others[2].land = hilly_terrain("beta");
    for (size_t i = 0; i < SB_COUNT(others); i++) {
        sb_props other = props_of(&others[i], 0, 0, 60, *state);
        for (size_t j = 0; j < other.count; j++) {
            assert_null(
                bsearch(&other.items[j], trees.items, trees.count, sizeof(sb_prop), prop_order));
        }
    }
}

static void each_prop_stands_on_the_finest_mesh(void **state) {
    for (int number = 0; number < 6; number++) {
        scene any = scene_with(land_for(number), free_layer("grass", number < 3 ? 0.7 : 9, 0));
        sb_world chunk = meshed_chunk(&any.land, number - 3, 4, 96, *state);
        sb_props props = props_of(&any, number - 3, 4, 96, *state);
        assert_true(props.count > 50);
        for (const sb_prop *prop = props.items; prop < props.items + props.count; prop++) {
            assert_true(fabs(prop->y - height_on_mesh(&chunk, (sb_spot){prop->x, prop->z})) < 1e-9);
        }
    }
}

/* From the spot to the nearest wet sample of the chunk. */
static double water_distance(const sb_world *chunk, const sb_prop *prop) {
    double x = sb_decimal_value(prop->x - chunk->mesh.origin_x);
    double z = sb_decimal_value(prop->z - chunk->mesh.origin_z);
    double nearest = INFINITY;
    for (int32_t i = 0; i < chunk->samples * chunk->samples; i++) {
        div_t at = div(i, chunk->samples);
        if (chunk->water[i] > chunk->heights[i]) {
            nearest = fmin(nearest, (at.rem - x) * (at.rem - x) + (at.quot - z) * (at.quot - z));
        }
    }
    return sqrt(nearest);
}

static bool between(double value, sb_decimal low, sb_decimal high) {
    return value >= sb_decimal_value(low) && value <= sb_decimal_value(high);
}

static bool suits(const scene *of, const sb_world *round, const sb_prop *prop,
                  sb_context *context) {
    const sb_scatter_layer *layer = &of->layers[0];
    sb_ground_point point = {0};
    assert_ok(sb_points_find(of->land.generator, &of->land.params,
                             (sb_spot_list){&(sb_spot){prop->x, prop->z}, 1}, context, &point));
    double water = water_distance(round, prop);
    return between(point.y, layer->min_height, layer->max_height) &&
           between(acos(point.normal[1]) * 180 / M_PI, layer->min_slope, layer->max_slope) &&
           (layer->water == SB_PRESENCE_ALLOW ||
            (point.water > point.y) == (layer->water == SB_PRESENCE_ONLY)) &&
           (layer->biomes.size == 0 || point.biome == SB_BIOME_FOREST ||
            point.biome == SB_BIOME_BEACH) &&
           water > sb_decimal_value(layer->min_water_distance) &&
           (layer->max_water_distance == SB_EXACT(64) ||
            water <= sb_decimal_value(layer->max_water_distance));
}

/* The chunk of 40 units lies in the middle of one of 120. */
static void each_bound_keeps_exactly_the_props_that_meet_it(void **state) {
    sb_context *context = *state;
    scene all = scene_with(hilly_terrain("lake"), free_layer("trees", 2, 0));
    sb_world round = meshed_chunk(&all.land, 0, 0, 120, context);
    sb_props every = props_of(&all, 1, 1, 40, context);
    scene bound[] = {all, all, all, all, all, all, all, all, all};
    bound[0].layers[0].min_height = SB_EXACT(-2);
    bound[1].layers[0].max_height = SB_EXACT(-2);
    bound[2].layers[0].min_slope = SB_EXACT(30);
    bound[3].layers[0].max_slope = SB_EXACT(30);
    bound[4].layers[0].water = SB_PRESENCE_AVOID;
    bound[5].layers[0].water = SB_PRESENCE_ONLY;
    bound[6].layers[0].biomes = sb_text_of("forest, beach");
    bound[7].layers[0].min_water_distance = SB_EXACT(3.5);
    bound[8].layers[0].max_water_distance = SB_EXACT(4.25);
    for (size_t i = 0; i < SB_COUNT(bound); i++) {
        sb_props kept = props_of(&bound[i], 1, 1, 40, context);
        size_t suited = 0;
        for (const sb_prop *prop = every.items; prop < every.items + every.count; prop++) {
            sb_arena_mark mark = sb_arena_here(context->arena);
            bool wanted = suits(&bound[i], &round, prop, context);
            assert_int_equal(has_prop(kept, prop), wanted);
            suited += wanted;
            sb_arena_rewind(context->arena, mark);
        }
        assert_int_equal(kept.count, suited);
        assert_in_range(suited, 5, every.count - 5);
    }
}

/* From the prop to the edge of the nearest line, which is negative on it. A bridge is not
 * part of the ground. */
static double line_distance(const sb_world_line *lines, size_t count, const sb_prop *prop) {
    double nearest = INFINITY;
    for (const sb_world_line *line = lines; line < lines + count; line++) {
        for (size_t i = 1; i < line->points.count; i++) {
            const sb_world_point *a = &line->points.items[i - 1];
            const sb_world_point *b = a + 1;
            double x = sb_decimal_value(prop->x) - a->x;
            double z = sb_decimal_value(prop->z) - a->z;
            double east = b->x - a->x;
            double north = b->z - a->z;
            double along =
                sb_clamp_double((x * east + z * north) / (east * east + north * north), 0, 1);
            x -= along * east;
            z -= along * north;
            double width = a->width + along * (b->width - a->width);
            nearest = a->bridge ? nearest : fmin(nearest, sqrt(x * x + z * z) - width / 2);
        }
    }
    return nearest;
}

static double feature_distance(const sb_world_features *features, int kind, const sb_prop *prop) {
    if (kind < 2) {
        return kind == 0 ? line_distance(features->rivers.items, features->rivers.count, prop)
                         : line_distance(features->roads.items, features->roads.count, prop);
    }
    double nearest = INFINITY;
    for (size_t i = 0; i < features->towns.count; i++) {
        const sb_world_place *town = &features->towns.items[i];
        nearest = fmin(nearest, hypot(sb_decimal_value(prop->x) - town->x,
                                      sb_decimal_value(prop->z) - town->z) -
                                    town->radius);
    }
    return nearest;
}

static sb_world_point middle_of(const sb_world_line *line) {
    return line->points.items[line->points.count / 2];
}

/* The distances come from the lines and places of world/features, and not from the ground. */
static void props_keep_off_rivers_roads_and_towns_unless_asked(void **state) {
    enum { SIZE = 200 };
    const double radius = 1.5;
    test_land world = small_world("alpha");
    sb_world_features features = features_of(&world, *state);
    assert_true(features.rivers.count > 0 && features.roads.count > 0 && features.towns.count > 0);
    sb_world_point places[] = {middle_of(&features.rivers.items[0]),
                               middle_of(&features.roads.items[0]),
                               {.x = features.towns.items[0].x, .z = features.towns.items[0].z}};
    for (int kind = 0; kind < 3; kind++) {
        int32_t cx = (int32_t)floor(places[kind].x / SIZE);
        int32_t cz = (int32_t)floor(places[kind].z / SIZE);
        scene asked = scene_with(world, layer_of("trees", 3, radius));
        sb_props usual = props_of(&asked, cx, cz, SIZE, *state);
        assert_true(usual.count > 100);
        for (size_t i = 0; i < 3 * usual.count; i++) {
            assert_true(feature_distance(&features, (int)(i % 3), &usual.items[i / 3]) >= radius);
        }
        sb_scatter_layer *layer = &asked.layers[0];
        *layer = free_layer("trees", 3, radius);
        sb_props all = props_of(&asked, cx, cz, SIZE, *state);
        sb_presence *presences[] = {&layer->rivers, &layer->roads, &layer->towns};
        *presences[kind] = SB_PRESENCE_ONLY;
        sb_props on = props_of(&asked, cx, cz, SIZE, *state);
        assert_true(on.count > 0);
        for (const sb_prop *prop = all.items; prop < all.items + all.count; prop++) {
            double distance = feature_distance(&features, kind, prop);
            assert_true(has_prop(on, prop) ? distance < 1 : distance > -1);
        }
    }
}

static double share_named(sb_props props, const char *name) {
    double count = 0;
    for (size_t i = 0; i < props.count; i++) {
        count += sb_text_equal(props.items[i].name, sb_text_of(name));
    }
    return count / (double)props.count;
}

static void names_yaws_and_scales_are_drawn_evenly(void **state) {
    enum { BINS = 10 };
    scene wood = scene_with(hilly_terrain("alpha"), free_layer("trees", 1, 0));
    wood.layers[0].names = sb_text_of("oak:3, pine ,elm:0,a:b:0.5");
    wood.layers[0].min_scale = SB_EXACT(0.5);
    wood.layers[0].max_scale = SB_EXACT(1.499999);
    sb_props props = props_of(&wood, 0, 0, 200, *state);
    assert_true(fabs(share_named(props, "oak") - 3 / 4.5) < 0.01);
    assert_true(fabs(share_named(props, "pine") - 1 / 4.5) < 0.01);
    assert_true(fabs(share_named(props, "a:b") - 0.5 / 4.5) < 0.01);
    assert_true(share_named(props, "elm") == 0);
    double bins[BINS][BINS] = {0};
    for (const sb_prop *prop = props.items; prop < props.items + props.count; prop++) {
        assert_in_range(prop->yaw, 0, 35999);
        assert_in_range(prop->scale, 500000, 1499999);
        bins[prop->yaw / 3600][(prop->scale - 500000) / 100000]++;
    }
    for (int i = 0; i < BINS * BINS; i++) {
        assert_true(fabs(bins[i / BINS][i % BINS] * BINS * BINS / (double)props.count - 1) < 0.3);
    }
}

static void clumping_leaves_clearings_and_full_groves(void **state) {
    enum { SIZE = 400, CELL = 10, CELLS = SIZE / CELL };
    scene wood = scene_with(hilly_terrain("alpha"), free_layer("trees", 2, 0));
    sb_props even = props_of(&wood, 0, 0, SIZE, *state);
    wood.layers[0].clumping = SB_DECIMAL_ONE;
    sb_props clumped = props_of(&wood, 0, 0, SIZE, *state);
    int kept[CELLS * CELLS] = {0};
    int lost[CELLS * CELLS] = {0};
    size_t found = 0;
    for (const sb_prop *prop = even.items; prop < even.items + even.count; prop++) {
        int *counts = has_prop(clumped, prop) ? kept : lost;
        counts[prop->z / SB_EXACT(CELL) * CELLS + prop->x / SB_EXACT(CELL)]++;
        found += counts == kept;
    }
    assert_int_equal(found, clumped.count);
    int clearings = 0;
    int groves = 0;
    for (int i = 0; i < CELLS * CELLS; i++) {
        clearings += kept[i] == 0;
        groves += lost[i] == 0;
    }
    assert_in_range(clearings, CELLS * CELLS / 10, CELLS * CELLS * 3 / 10);
    assert_in_range(groves, CELLS * CELLS / 10, CELLS * CELLS * 3 / 10);
}

typedef struct terrain_request {
    sb_terrain_params base;
    sb_scatter_params own;
} terrain_request;

static terrain_request request_for(const scene *of, int32_t size) {
    terrain_request request = {of->land.params.terrain, sb_scatter_defaults()};
    request.own.size = size;
    request.own.layers = (sb_scatter_layers){of->layers, of->count};
    return request;
}

static const sb_format formats[] = {SB_FORMAT_JSON, SB_FORMAT_PNG, SB_FORMAT_GLB};

static void the_longest_replies_keep_to_the_estimate(void **state) {
    (void)state;
    char name[SB_SCATTER_MAX_NAME + 1] = "";
    memset(name, '\1', SB_SCATTER_MAX_NAME);
    scene dense = scene_with(hilly_terrain("alpha"), free_layer(name, 40.000001, 0));
    dense.land.params.terrain.noise.height = SB_EXACT(100000);
    dense.layers[0].min_scale = SB_EXACT(999);
    dense.layers[0].max_scale = SB_EXACT(1000);
    terrain_request request = request_for(&dense, 4096);
    request.own.cx = request.own.cz = -1000000000;
    request.own.decimals = 9;
    for (size_t i = 0; i < SB_COUNT(formats); i++) {
        buffer reply = render(&sb_terrain_scatter_generator, &request, formats[i], NULL);
        buffer_free(&reply);
    }
}

static void it_survives_running_out_of_memory(void **state) {
    (void)state;
    scene any = any_scene(&(sb_random){4}, hilly_terrain("alpha"));
    any.layers[2].min_water_distance = SB_EXACT(2);
    terrain_request request = request_for(&any, 20);
    for (size_t i = 0; i < SB_COUNT(formats); i++) {
        assert_survives_exhaustion(&sb_terrain_scatter_generator, &request, formats[i]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        GROUND_TEST(any_cutting_gives_the_same_props_and_keeps_every_spacing),
        GROUND_TEST(a_wide_chunk_has_the_props_of_its_parts),
        GROUND_TEST(the_same_holds_in_the_corners_of_the_world),
        GROUND_TEST(changing_a_layer_moves_nothing_in_the_earlier_ones),
        GROUND_TEST(lowering_a_density_only_removes_props_of_that_layer),
        GROUND_TEST(a_pattern_follows_the_layers_name_and_the_variant),
        GROUND_TEST(each_prop_stands_on_the_finest_mesh),
        GROUND_TEST(each_bound_keeps_exactly_the_props_that_meet_it),
        GROUND_TEST(props_keep_off_rivers_roads_and_towns_unless_asked),
        GROUND_TEST(names_yaws_and_scales_are_drawn_evenly),
        GROUND_TEST(clumping_leaves_clearings_and_full_groves),
        cmocka_unit_test(the_longest_replies_keep_to_the_estimate),
        cmocka_unit_test(it_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
