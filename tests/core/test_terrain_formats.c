/* Terrain's replies: their bounds, their memory and the raw formats' bytes. */
#include "terrain_cases.h"

#include <math.h>

static const sb_format formats[] = {SB_FORMAT_JSON,  SB_FORMAT_PNG,   SB_FORMAT_F32,
                                    SB_FORMAT_RAW16, SB_FORMAT_PNG16, SB_FORMAT_GLB};

static void every_reply_keeps_to_its_estimate(void **state) {
    (void)state;
    for (int number = 0; number < cases(400); number++) {
        sb_terrain_params params = varied_terrain(number);
        params.mesh = (number & 4) != 0;
        params.normals = (number & 8) != 0;
        params.biomes = (number & 16) != 0;
        for (size_t i = 0; i < SB_COUNT(formats); i++) {
            buffer reply = render(&sb_terrain_generator, &params, formats[i], NULL);
            /* Only JSON has an echo, which render allows for. */
            sb_cost cost = sb_terrain_generator.estimate(&params, formats[i]);
            assert_true(formats[i] == SB_FORMAT_JSON || (double)reply.size <= cost.reply_bytes);
            buffer_free(&reply);
        }
    }
}

static void every_format_survives_running_out_of_memory(void **state) {
    (void)state;
    for (size_t i = 0; i < 4 * SB_COUNT(formats); i++) {
        sb_terrain_params params = plain_terrain();
        params.size = 12;
        params.step = 1 + (int32_t)(i % 2);
        params.noise.kind = i % 4 < 2 ? SB_NOISE_UNITY : SB_NOISE_RIDGED;
        params.mesh = params.normals = params.biomes = true;
        assert_survives_exhaustion(&sb_terrain_generator, &params, formats[i / 4]);
    }
}

static void raw_formats_hold_the_grid_and_one_scale_for_the_world(void **state) {
    (void)state;
    for (int number = 0; number < cases(1000); number++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = varied_terrain(number);
        sb_terrain chunk = terrain_of(&params, &arena);
        size_t count = (size_t)chunk.samples * (size_t)chunk.samples;
        buffer floats = render(&sb_terrain_generator, &params, SB_FORMAT_F32, NULL);
        buffer levels = render(&sb_terrain_generator, &params, SB_FORMAT_RAW16, NULL);
        assert_int_equal(floats.size, 4 * count);
        assert_int_equal(levels.size, 2 * count);
        assert_memory_equal(floats.data, chunk.heights, floats.size);

        sb_terrain_params elsewhere = plain_terrain();
        elsewhere.noise = params.noise;
        sb_height_field field;
        assert_ok(sb_terrain_height_field(&elsewhere, &arena, &field));
        double low = sb_decimal_value(field.low);
        double high = sb_decimal_value(field.high);
        for (size_t i = 0; i < count; i++) {
            int level = (uint8_t)levels.data[2 * i] | (uint8_t)levels.data[2 * i + 1] << 8;
            double height = fmin(fmax(chunk.heights[i], low), high);
            assert_true(fabs((height - low) / (high - low) * 65535 - level) < 0.500001);
        }
        buffer_free(&floats);
        buffer_free(&levels);
        sb_arena_free(&arena);
    }
}

static void the_largest_raw16_needs_a_megabyte_beside_its_reply(void **state) {
    (void)state;
    sb_terrain_params params = plain_terrain();
    params.size = SB_TERRAIN_MAX_SIZE;
    sb_arena arena = sb_arena_make(NULL, 0, 1 << 20);
    encoded out = {0};
    assert_ok(encode_request(&(sb_request){&sb_terrain_generator, &params, SB_FORMAT_RAW16},
                             &(sb_context){.arena = &arena}, &out));
    assert_int_equal(out.body.size, 2 * 4097 * 4097);
    assert_in_range(out.body.capacity, out.body.size, out.body.size + 1024);
    encoded_free(&out);
    sb_arena_free(&arena);
}

static void pictures_have_north_at_the_top_and_match_their_neighbours(void **state) {
    (void)state;
    for (int number = 0; number < cases(500); number++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_terrain_params params = varied_terrain(number);
        params.biomes = (number & 4) != 0;
        sb_image here;
        sb_image north;
        sb_image north_east;
        assert_ok(sb_terrain_draw(&params, &arena, &here));
        params.cz++;
        assert_ok(sb_terrain_draw(&params, &arena, &north));
        params.cx++;
        assert_ok(sb_terrain_draw(&params, &arena, &north_east));
        int32_t side = here.width;
        assert_true(side == params.size / params.step + 1 && here.height == side);
        for (int32_t i = 0; i < side; i++) {
            assert_memory_equal(&here.pixels[i], &north.pixels[(side - 1) * side + i], 4);
            assert_memory_equal(&north.pixels[i * side + side - 1], &north_east.pixels[i * side],
                                4);
        }
        sb_arena_free(&arena);
    }
}

static void pictures_show_water_in_blue_and_light_from_the_top_left(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_terrain_params params = plain_terrain();
    params.normals = params.biomes = true;
    sb_terrain chunk = terrain_of(&params, &arena);
    sb_image by_biome;
    sb_image by_height;
    assert_ok(sb_terrain_draw(&params, &arena, &by_biome));
    params.biomes = false;
    assert_ok(sb_terrain_draw(&params, &arena, &by_height));
    for (int32_t i = 0; i < 101 * 101; i++) {
        int32_t pixel = (100 - i / 101) * 101 + i % 101;
        sb_color tint = by_height.pixels[pixel];
        assert_true((tint.blue > tint.red + 40) == (chunk.heights[i] < chunk.sea_level));
        int change = by_biome.pixels[pixel].green -
                     sb_terrain_biome_color((sb_terrain_biome)chunk.biomes[i]).green;
        float toward_light = chunk.normals[3 * i + 2] - chunk.normals[3 * i];
        assert_true(fabsf(toward_light) < 0.1F || (float)change * toward_light > 0);
    }
    sb_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reply_keeps_to_its_estimate),
        cmocka_unit_test(every_format_survives_running_out_of_memory),
        cmocka_unit_test(raw_formats_hold_the_grid_and_one_scale_for_the_world),
        cmocka_unit_test(the_largest_raw16_needs_a_megabyte_beside_its_reply),
        cmocka_unit_test(pictures_have_north_at_the_top_and_match_their_neighbours),
        cmocka_unit_test(pictures_show_water_in_blue_and_light_from_the_top_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
