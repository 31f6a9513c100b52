#include "ground_cases.h"

#include "memo_store.h"

#include <math.h>
#include <stdlib.h>

test_land hilly_terrain(const char *seed) {
    sb_terrain_params params = sb_terrain_defaults();
    params.seed = sb_text_of(seed);
    params.noise.kind = SB_NOISE_FBM;
    params.noise.height = SB_EXACT(30);
    return (test_land){&sb_terrain_generator, {.terrain = params}};
}

test_land small_world(const char *seed) {
    sb_world_params params = sb_world_defaults();
    params.seed = sb_text_of(seed);
    params.land.scale = 4000;
    return (test_land){&sb_world_generator, {.world = params}};
}

typedef struct ground_context {
    sb_context context;
    sb_arena arena;
    sb_problems problems;
    memo_session session;
} ground_context;

/* It outlives each test, so that a landmass is made once. */
static memo_store landmasses = {.budget = (size_t)DEFAULT_MEMO_MB << 20};

int ground_context_create(void **state) {
    ground_context *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return -1;
    }
    self->arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    self->session = memo_session_begin(&landmasses);
    self->context = (sb_context){
        .arena = &self->arena, .problems = &self->problems, .memo = &self->session.memo};
    *state = self;
    return 0;
}

int ground_context_destroy(void **state) {
    ground_context *self = *state;
    memo_session_end(&self->session);
    sb_arena_free(&self->arena);
    free(self);
    return 0;
}

static sb_world terrain_chunk(sb_terrain_params params, sb_arena *arena) {
    params.mesh = params.normals = params.biomes = true;
    sb_terrain chunk = {0};
    assert_ok(sb_terrain_generate(&params, arena, &chunk));
    size_t count = (size_t)chunk.samples * (size_t)chunk.samples;
    float *water = SB_TAKE(arena, float, count);
    for (size_t i = 0; i < count; i++) {
        water[i] = fmaxf(chunk.heights[i], chunk.sea_level);
    }
    return (sb_world){.origin_x = chunk.origin_x,
                      .origin_z = chunk.origin_z,
                      .samples = chunk.samples,
                      .heights = chunk.heights,
                      .water = water,
                      .normals = chunk.normals,
                      .biomes = chunk.biomes,
                      .mesh = chunk.mesh};
}

sb_world meshed_chunk(const test_land *land, int32_t cx, int32_t cz, int32_t size,
                      sb_context *context) {
    if (land->generator == &sb_terrain_generator) {
        sb_terrain_params params = land->params.terrain;
        params.cx = cx;
        params.cz = cz;
        params.size = size;
        return terrain_chunk(params, context->arena);
    }
    sb_world_params params = land->params.world;
    params.cx = cx;
    params.cz = cz;
    params.size = size;
    params.mesh = params.normals = params.biomes = true;
    sb_world chunk = {0};
    assert_ok(sb_world_generate(&params, context, &chunk));
    return chunk;
}

/* Twice the signed area of the triangle from (x, z) to the vertices `a` and `b`. */
static double area_with(const float *a, const float *b, double x, double z) {
    return (a[0] - x) * (b[2] - z) - (b[0] - x) * (a[2] - z);
}

double height_on_mesh(const sb_world *chunk, sb_spot spot) {
    double x = sb_decimal_value(spot.x - chunk->mesh.origin_x);
    double z = sb_decimal_value(spot.z - chunk->mesh.origin_z);
    size_t cell = (size_t)z * (size_t)(chunk->samples - 1) + (size_t)x;
    for (size_t triangle = 2 * cell; triangle < 2 * cell + 2; triangle++) {
        const float *corners[3];
        for (size_t i = 0; i < 3; i++) {
            corners[i] = &chunk->mesh.vertices[3 * (size_t)chunk->mesh.triangles[3 * triangle + i]];
        }
        double whole = area_with(corners[1], corners[2], corners[0][0], corners[0][2]);
        double height = 0;
        bool inside = true;
        for (size_t i = 0; i < 3; i++) {
            double share = area_with(corners[(i + 1) % 3], corners[(i + 2) % 3], x, z) / whole;
            height += share * corners[i][1];
            inside = inside && share > -1e-9;
        }
        if (inside) {
            return height;
        }
    }
    fail_msg("No triangle covers (%f, %f).", x, z);
    return 0;
}

sb_world_features features_of(const test_land *world, sb_context *context) {
    sb_world_features_params params = sb_world_features_defaults();
    params.seed = world->params.world.seed;
    params.land = world->params.world.land;
    sb_world_features features = {0};
    assert_ok(sb_world_find_features(&params, context, &features));
    return features;
}
