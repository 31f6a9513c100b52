/* Chunks: how they meet, and their normals, biomes, meshes and ground. */
#include "terrain_cases.h"

#include <math.h>

static sb_terrain_params with_everything(sb_terrain_params params) {
    params.normals = params.biomes = params.mesh = true;
    return params;
}

/* Compares every sample of `a` that `b` also has, and returns how many there were. */
static int assert_agree(sb_terrain_params a, sb_terrain_params b) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    a.normals = a.biomes = b.normals = b.biomes = true;
    sb_terrain first = terrain_of(&a, &arena);
    sb_terrain second = terrain_of(&b, &arena);
    int shared = 0;
    for (int32_t i = 0; i < first.samples * first.samples; i++) {
        int64_t x = first.origin_x + i % first.samples * a.step - second.origin_x;
        int64_t z = first.origin_z + i / first.samples * a.step - second.origin_z;
        if (x >= 0 && x <= b.size && z >= 0 && z <= b.size && x % b.step == 0 && z % b.step == 0) {
            int64_t j = z / b.step * second.samples + x / b.step;
            assert_memory_equal(&first.heights[i], &second.heights[j], sizeof(float));
            assert_memory_equal(&first.normals[3 * i], &second.normals[3 * j], 3 * sizeof(float));
            assert_int_equal(first.biomes[i], second.biomes[j]);
            shared++;
        }
    }
    sb_arena_free(&arena);
    return shared;
}

static void neighbours_agree_bit_for_bit_along_their_borders(void **state) {
    (void)state;
    for (int number = 0; number < cases(4000); number++) {
        sb_terrain_params here = varied_terrain(number);
        sb_terrain_params east_or_west = here;
        sb_terrain_params north_or_south = here;
        east_or_west.cx += here.cx < 0 ? -1 : 1;
        north_or_south.cz += here.cz < 0 ? -1 : 1;
        assert_int_equal(assert_agree(here, east_or_west), here.size / here.step + 1);
        assert_int_equal(assert_agree(here, north_or_south), here.size / here.step + 1);
    }
}

static void size_and_step_only_choose_among_the_worlds_samples(void **state) {
    (void)state;
    for (int number = 0; number < cases(2000); number++) {
        sb_terrain_params fine = varied_terrain(number);
        int32_t factor = 2 + number / NOISE_KINDS % 5;
        fine.size = factor * (1 + number % 7);
        fine.step = 1;
        sb_terrain_params coarse = fine;
        coarse.step = factor;
        int32_t samples = fine.size / factor + 1;
        assert_int_equal(assert_agree(fine, coarse), samples * samples);

        sb_terrain_params larger = fine;
        larger.size *= 2;
        larger.cx = (int32_t)floor(fine.cx / 2.0);
        larger.cz = (int32_t)floor(fine.cz / 2.0);
        assert_int_equal(assert_agree(fine, larger), (fine.size + 1) * (fine.size + 1));
    }
}

static void options_move_no_height(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_terrain_params plain = plain_terrain();
    sb_terrain_params full = with_everything(plain);
    sb_terrain bare = terrain_of(&plain, &arena);
    assert_int_equal(bare.samples, 101);
    assert_true(bare.normals == NULL && bare.biomes == NULL && bare.mesh.vertices == NULL);
    assert_memory_equal(bare.heights, terrain_of(&full, &arena).heights, sizeof(float) * 101 * 101);
    sb_arena_free(&arena);
}

static void heights_keep_within_the_chunks_and_the_worlds_bounds(void **state) {
    (void)state;
    for (int number = 0; number < cases(4000); number++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = varied_terrain(number);
        sb_terrain chunk = terrain_of(&params, &arena);
        float min = INFINITY;
        float max = -INFINITY;
        for (int32_t i = 0; i < chunk.samples * chunk.samples; i++) {
            min = fminf(min, chunk.heights[i]);
            max = fmaxf(max, chunk.heights[i]);
        }
        assert_true(chunk.min == min && chunk.max == max);
        sb_height_field field;
        assert_ok(sb_terrain_height_field(&params, &arena, &field));
        double rounding = 1e-6 + 1e-7 * sb_decimal_value(field.high);
        assert_true(min >= sb_decimal_value(field.low) - rounding);
        assert_true(max <= sb_decimal_value(field.high) + rounding);
        sb_arena_free(&arena);
    }
}

static void a_height_fields_rows_can_be_read_in_any_order(void **state) {
    (void)state;
    for (int number = 0; number < cases(500); number++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = varied_terrain(number);
        sb_terrain chunk = terrain_of(&params, &arena);
        sb_height_field field;
        assert_ok(sb_terrain_height_field(&params, &arena, &field));
        sb_random random = {(uint64_t)number};
        for (int i = 0; i < 20; i++) {
            int32_t z = sb_random_between(&random, 0, field.samples - 1);
            assert_memory_equal(field.row(field.source, z), chunk.heights + z * chunk.samples,
                                (size_t)chunk.samples * sizeof(float));
        }
        sb_arena_free(&arena);
    }
}

static void a_flat_world_has_no_negative_zero_and_no_water(void **state) {
    (void)state;
    for (int kind = 0; kind < NOISE_KINDS; kind++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = with_everything(plain_terrain());
        params.noise.kind = (sb_terrain_noise_kind)kind;
        params.noise.height = 0;
        sb_terrain chunk = terrain_of(&params, &arena);
        for (int32_t i = 0; i < chunk.samples * chunk.samples; i++) {
            assert_memory_equal(&chunk.heights[i], &(float){0}, sizeof(float));
            assert_memory_equal(&chunk.normals[3 * i], ((float[]){0, 1, 0}), 3 * sizeof(float));
            assert_in_range(chunk.biomes[i], SB_BIOME_DESERT, SB_BIOME_FOREST);
        }
        sb_arena_free(&arena);
    }
}

static void normals_are_unit_vectors_square_to_the_slope(void **state) {
    (void)state;
    for (int number = 0; number < cases(1000); number++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = with_everything(varied_terrain(number));
        params.size = 8;
        params.step = 1;
        sb_terrain chunk = terrain_of(&params, &arena);
        for (int32_t i = 0; i < 7 * 7; i++) {
            int32_t at = (1 + i / 7) * 9 + 1 + i % 7;
            const float *height = &chunk.heights[at];
            double up[3] = {(double)height[-1] - height[1], 2, (double)height[-9] - height[9]};
            double length = sqrt(up[0] * up[0] + up[1] * up[1] + up[2] * up[2]);
            for (int axis = 0; axis < 3; axis++) {
                assert_true(fabs(chunk.normals[3 * at + axis] - up[axis] / length) < 1e-6);
            }
        }
        sb_arena_free(&arena);
    }
}

static void every_noise_has_every_biome_with_water_exactly_below_sea_level(void **state) {
    (void)state;
    for (int kind = 0; kind < NOISE_KINDS; kind++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = plain_terrain();
        params.noise.kind = (sb_terrain_noise_kind)kind;
        params.size = 4096;
        params.step = 16;
        params.biomes = true;
        sb_terrain chunk = terrain_of(&params, &arena);
        int count = chunk.samples * chunk.samples;
        int tally[SB_BIOME_COUNT] = {0};
        for (int i = 0; i < count; i++) {
            assert_in_range(chunk.biomes[i], 0, SB_BIOME_COUNT - 1);
            tally[chunk.biomes[i]]++;
            assert_true((chunk.biomes[i] <= SB_BIOME_WATER) ==
                        (chunk.heights[i] < chunk.sea_level));
        }
        for (int biome = 0; biome < SB_BIOME_COUNT; biome++) {
            assert_in_range(tally[biome], count / 200, count / 3);
        }
        assert_in_range(tally[SB_BIOME_DEEP_WATER] + tally[SB_BIOME_WATER], count / 5, count / 3);
        sb_arena_free(&arena);
    }
}

/* Floods the region of one biome from `start`, erasing it, and returns its width along x. */
static int flood(uint8_t *biomes, int samples, int start, int *stack) {
    uint8_t biome = biomes[start];
    int west = samples;
    int east = 0;
    size_t depth = 0;
    stack[depth++] = start;
    biomes[start] = SB_BIOME_COUNT;
    while (depth > 0) {
        int at = stack[--depth];
        int x = at % samples;
        west = x < west ? x : west;
        east = x > east ? x : east;
        int around[] = {at - (x > 0), at + (x < samples - 1), at - samples, at + samples};
        for (size_t i = 0; i < SB_COUNT(around); i++) {
            if (around[i] >= 0 && around[i] < samples * samples && biomes[around[i]] == biome) {
                biomes[around[i]] = SB_BIOME_COUNT;
                stack[depth++] = around[i];
            }
        }
    }
    return east - west;
}

static void biomes_form_regions_wider_than_a_chunk(void **state) {
    (void)state;
    for (int number = 0; number < cases(10); number++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = plain_terrain();
        params.seed = numbered_seed(number);
        params.size = 1000;
        params.biomes = true;
        sb_terrain chunk = terrain_of(&params, &arena);
        int *stack = SB_TAKE(&arena, int, chunk.samples *chunk.samples);
        bool wide[SB_BIOME_COUNT] = {false};
        for (int i = 0; i < chunk.samples * chunk.samples; i++) {
            uint8_t biome = chunk.biomes[i];
            if (biome < SB_BIOME_COUNT) {
                wide[biome] |= flood(chunk.biomes, chunk.samples, i, stack) > 100;
            }
        }
        assert_true(wide[SB_BIOME_DESERT] && wide[SB_BIOME_GRASSLAND] && wide[SB_BIOME_FOREST]);
        sb_arena_free(&arena);
    }
}

/* The y of (b - a) x (c - a), which is twice the area seen from above. */
static double upward_area(const float *a, const float *b, const float *c) {
    return ((double)b[2] - a[2]) * (c[0] - a[0]) - ((double)b[0] - a[0]) * (c[2] - a[2]);
}

static void assert_cell_is_split_by_its_antidiagonal(const sb_terrain *chunk, int32_t cell,
                                                     int32_t step) {
    int32_t corner = cell / (chunk->samples - 1) * chunk->samples + cell % (chunk->samples - 1);
    const int32_t *indices = chunk->mesh.triangles + 6 * cell;
    const float *vertices = chunk->mesh.vertices;
    int32_t corners[] = {corner, corner + 1, corner + chunk->samples, corner + chunk->samples + 1};
    int uses[4] = {0};
    for (int i = 0; i < 6 * 4; i++) {
        uses[i % 4] += indices[i / 4] == corners[i % 4];
    }
    assert_memory_equal(uses, ((int[]){1, 2, 2, 1}), sizeof uses);
    for (int i = 0; i < 6; i += 3) {
        assert_true(upward_area(vertices + 3 * indices[i], vertices + 3 * indices[i + 1],
                                vertices + 3 * indices[i + 2]) == step * step);
    }
}

static void the_mesh_is_the_grid_with_its_faces_up(void **state) {
    (void)state;
    for (int number = 0; number < cases(300); number++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = with_everything(varied_terrain(number));
        sb_terrain chunk = terrain_of(&params, &arena);
        int32_t cells = params.size / params.step;
        assert_int_equal(chunk.mesh.vertex_count, (cells + 1) * (cells + 1));
        assert_int_equal(chunk.mesh.triangle_count, 2 * cells * cells);
        assert_true(chunk.mesh.origin_z == (int64_t)params.cz * params.size * SB_DECIMAL_ONE);
        for (int32_t i = 0; i < chunk.samples * chunk.samples; i++) {
            int32_t x = i % chunk.samples * params.step;
            int32_t z = i / chunk.samples * params.step;
            float vertex[] = {(float)x, chunk.heights[i], (float)z};
            float uv[] = {(float)x / (float)params.size, (float)z / (float)params.size};
            sb_color color = sb_terrain_biome_color((sb_terrain_biome)chunk.biomes[i]);
            assert_memory_equal(&chunk.mesh.vertices[3 * i], vertex, sizeof vertex);
            assert_memory_equal(&chunk.mesh.uvs[2 * i], uv, sizeof uv);
            assert_memory_equal(&chunk.mesh.colors[i], &color, sizeof color);
        }
        for (int32_t cell = 0; cell < cells * cells; cell++) {
            assert_cell_is_split_by_its_antidiagonal(&chunk, cell, params.step);
        }
        sb_arena_free(&arena);
    }
}

static void the_ground_lies_on_the_meshs_triangles(void **state) {
    (void)state;
    for (int number = 0; number < cases(2000); number++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = with_everything(varied_terrain(number));
        params.size = 3;
        params.step = 1;
        sb_mesh mesh = terrain_of(&params, &arena).mesh;
        const sb_terrain_world *world = NULL;
        assert_ok(sb_terrain_world_create(&params, &arena, &world));
        sb_random random = {(uint64_t)number};
        for (size_t triangle = 0; triangle < mesh.triangle_count; triangle++) {
            /* Each corner's share of a point, in millionths. */
            int32_t shares[3];
            shares[0] = sb_random_between(&random, 0, SB_DECIMAL_ONE);
            shares[1] = sb_random_between(&random, 0, (int32_t)SB_DECIMAL_ONE - shares[0]);
            shares[2] = (int32_t)SB_DECIMAL_ONE - shares[0] - shares[1];
            sb_decimal x = mesh.origin_x;
            sb_decimal z = mesh.origin_z;
            double y = 0;
            for (size_t i = 0; i < 3; i++) {
                const float *vertex = &mesh.vertices[3 * mesh.triangles[3 * triangle + i]];
                assert_true(sb_terrain_ground(world, mesh.origin_x + SB_EXACT(vertex[0]),
                                              mesh.origin_z + SB_EXACT(vertex[2])) == vertex[1]);
                x += shares[i] * (int64_t)vertex[0];
                z += shares[i] * (int64_t)vertex[2];
                y += sb_decimal_value(shares[i]) * vertex[1];
            }
            assert_true(fabs(sb_terrain_ground(world, x, z) - y) < 1e-8);
        }
        assert_true(isfinite(sb_terrain_ground(world, INT64_MIN, INT64_MAX)));
        sb_arena_free(&arena);
    }
}

static void assert_refused(sb_terrain_params params, sb_status status) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    assert_int_equal(sb_terrain_generate(&params, &arena, &(sb_terrain){0}), status);
    assert_int_equal(sb_terrain_height_field(&params, &arena, &(sb_height_field){0}), status);
    assert_int_equal(sb_terrain_draw(&params, &arena, &(sb_image){0}), status);
    assert_int_equal(sb_terrain_world_create(&params, &arena, &(const sb_terrain_world *){0}),
                     status);
    sb_arena_free(&arena);
}

static void bad_values_give_a_status(void **state) {
    (void)state;
    assert_refused(sb_terrain_defaults(), SB_INVALID);
    sb_terrain_params params = plain_terrain();
    params.step = 0;
    assert_refused(params, SB_INVALID);
    params.step = 7;
    assert_refused(params, SB_IMPOSSIBLE);
    params = plain_terrain();
    params.noise.octaves = SB_TERRAIN_MAX_OCTAVES + 1;
    assert_refused(params, SB_INVALID);
    assert_string_equal(sb_terrain_biome_name(SB_BIOME_COUNT), "unknown");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neighbours_agree_bit_for_bit_along_their_borders),
        cmocka_unit_test(size_and_step_only_choose_among_the_worlds_samples),
        cmocka_unit_test(options_move_no_height),
        cmocka_unit_test(heights_keep_within_the_chunks_and_the_worlds_bounds),
        cmocka_unit_test(a_height_fields_rows_can_be_read_in_any_order),
        cmocka_unit_test(a_flat_world_has_no_negative_zero_and_no_water),
        cmocka_unit_test(normals_are_unit_vectors_square_to_the_slope),
        cmocka_unit_test(every_noise_has_every_biome_with_water_exactly_below_sea_level),
        cmocka_unit_test(biomes_form_regions_wider_than_a_chunk),
        cmocka_unit_test(the_mesh_is_the_grid_with_its_faces_up),
        cmocka_unit_test(the_ground_lies_on_the_meshs_triangles),
        cmocka_unit_test(bad_values_give_a_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
