/* The window of chunks round a player. */
#include "terrain_cases.h"

#include <seedbed/terrain_window.h>

#include <math.h>

static sb_terrain_window_params window_at(sb_decimal x, sb_decimal z) {
    sb_terrain_window_params params = sb_terrain_window_defaults();
    params.seed = sb_text_of("world");
    params.x = x;
    params.z = z;
    return params;
}

static sb_terrain_window window_of(const sb_terrain_window_params *params, sb_arena *arena) {
    sb_terrain_window window = {0};
    assert_ok(sb_terrain_window_find(params, arena, &window));
    return window;
}

static int times_listed(sb_chunk_list list, int32_t cx, int32_t cz) {
    int times = 0;
    for (size_t i = 0; i < list.count; i++) {
        times += list.items[i].cx == cx && list.items[i].cz == cz;
    }
    return times;
}

static void the_centre_rounds_down(void **state) {
    (void)state;
    static const struct {
        sb_decimal position;
        int32_t chunk;
    } known[] = {{0, 0},   {SB_EXACT(99.999999), 0}, {SB_EXACT(100), 1},
                 {-1, -1}, {SB_EXACT(-100), -1},     {SB_EXACT(-100.000001), -2}};
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    for (size_t i = 0; i < SB_COUNT(known); i++) {
        sb_terrain_window_params params = window_at(known[i].position, known[i].position);
        sb_terrain_window window = window_of(&params, &arena);
        assert_true(window.center.cx == known[i].chunk && window.center.cz == known[i].chunk);
        assert_int_equal(window.chunks.count, 9);
        assert_memory_equal(window.chunks.items, &window.center, sizeof window.center);
    }
    sb_arena_free(&arena);
}

static double gap(sb_decimal player, int32_t chunk, int32_t size) {
    double low = (double)chunk * size;
    return fmax(0, fmax(low - sb_decimal_value(player), sb_decimal_value(player) - low - size));
}

enum { REACH = 12, HAVE = 40 };

/* Positions and views are in quarters, so that doubles hold them and ties are common. */
static sb_terrain_window_params any_window(sb_random *random, sb_chunk_place *have) {
    sb_terrain_window_params params = window_at(0, 0);
    params.size = sb_random_between(random, 1, 10);
    params.x = SB_EXACT(0.25) * sb_random_between(random, -20 * params.size, 20 * params.size);
    params.z = SB_EXACT(0.25) * sb_random_between(random, -20 * params.size, 20 * params.size);
    params.radius = sb_random_between(random, 0, 4);
    params.view = SB_EXACT(0.25) * sb_random_between(random, 0, 12 * params.size);
    params.have = (sb_chunk_list){have, sb_random_below(random, HAVE)};
    for (size_t i = 0; i < params.have.count; i++) {
        have[i].cx = sb_random_between(random, -6, 6);
        have[i].cz = sb_random_between(random, -6, 6);
    }
    return params;
}

static bool in_view(const sb_terrain_window_params *params, sb_decimal player, int32_t chunk) {
    return fabs(chunk - floor(sb_decimal_value(player) / params->size)) <= params->radius &&
           (params->view == 0 ||
            gap(player, chunk, params->size) <= sb_decimal_value(params->view));
}

static void assert_nearest_first(const sb_terrain_window_params *params, sb_chunk_list list) {
    double before = 0;
    for (size_t i = 0; i < list.count; i++) {
        double distance = pow(gap(params->x, list.items[i].cx, params->size), 2) +
                          pow(gap(params->z, list.items[i].cz, params->size), 2);
        assert_true(distance >= before);
        before = distance;
    }
}

static void the_lists_are_what_looking_at_every_chunk_gives(void **state) {
    (void)state;
    sb_random random = {3};
    for (int number = 0; number < cases(3000); number++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_chunk_place have[HAVE];
        sb_terrain_window_params params = any_window(&random, have);
        sb_terrain_window window = window_of(&params, &arena);
        size_t total = 0;
        for (int32_t cz = -REACH; cz <= REACH; cz++) {
            for (int32_t cx = -REACH; cx <= REACH; cx++) {
                bool wanted = in_view(&params, params.x, cx) && in_view(&params, params.z, cz);
                bool held = times_listed(params.have, cx, cz) > 0;
                assert_int_equal(times_listed(window.chunks, cx, cz), wanted);
                assert_int_equal(times_listed(window.load, cx, cz), wanted && !held);
                assert_int_equal(times_listed(window.unload, cx, cz), held && !wanted);
                total += (size_t)wanted + (size_t)(wanted != held);
            }
        }
        assert_int_equal(window.chunks.count + window.load.count + window.unload.count, total);
        assert_nearest_first(&params, window.chunks);
        assert_nearest_first(&params, window.load);
        sb_arena_free(&arena);
    }
}

static void the_window_stops_at_the_worlds_edge(void **state) {
    (void)state;
    const sb_decimal edge = SB_EXACT(SB_TERRAIN_MAX_SIZE) * SB_TERRAIN_MAX_CHUNK;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_terrain_window_params params = window_at(-edge, edge);
    params.size = SB_TERRAIN_MAX_SIZE;
    sb_terrain_window window = window_of(&params, &arena);
    assert_int_equal(window.chunks.count, 4);
    assert_int_equal(times_listed(window.chunks, -SB_TERRAIN_MAX_CHUNK, SB_TERRAIN_MAX_CHUNK), 1);
    params.size = 1;
    params.x = -SB_EXACT(SB_TERRAIN_MAX_CHUNK);
    params.z = SB_EXACT(SB_TERRAIN_MAX_CHUNK + 1) - 1;
    assert_int_equal(window_of(&params, &arena).chunks.count, 4);
    params.z++;
    assert_int_equal(sb_terrain_window_find(&params, &arena, &window), SB_IMPOSSIBLE);
    params.z = 0;
    params.x--;
    assert_int_equal(sb_terrain_window_find(&params, &arena, &window), SB_IMPOSSIBLE);
    sb_arena_free(&arena);
}

static void the_longest_links_keep_to_the_estimate(void **state) {
    (void)state;
    char seed[SB_MAX_SEED_SIZE];
    memset(seed, ' ', sizeof seed);
    sb_decimal far = -SB_EXACT(4096) * (SB_TERRAIN_MAX_CHUNK - 99);
    sb_terrain_window_params params = window_at(far, far);
    params.seed = (sb_text){seed, sizeof seed};
    params.size = 4096;
    params.step = 1024;
    params.noise = (sb_terrain_noise){SB_NOISE_RIDGED,        16, SB_EXACT(99.999999),
                                      SB_EXACT(99999.999999), 1,  SB_EXACT(7.999999)};
    params.decimals = 9;
    params.mesh = params.normals = params.biomes = true;
    params.radius = 16;
    for (int format = SB_CHUNK_JSON; format <= SB_CHUNK_GLB; format++) {
        params.chunk_format = (sb_chunk_format)format;
        buffer reply = render(&sb_terrain_window_generator, &params, SB_FORMAT_JSON, NULL);
        buffer_free(&reply);
    }
}

static void it_survives_running_out_of_memory(void **state) {
    (void)state;
    sb_terrain_window_params params = window_at(0, 0);
    params.have = (sb_chunk_list){(sb_chunk_place[]){{.cx = 5, .cz = 5}, {0}}, 2};
    assert_survives_exhaustion(&sb_terrain_window_generator, &params, SB_FORMAT_JSON);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_centre_rounds_down),
        cmocka_unit_test(the_lists_are_what_looking_at_every_chunk_gives),
        cmocka_unit_test(the_window_stops_at_the_worlds_edge),
        cmocka_unit_test(the_longest_links_keep_to_the_estimate),
        cmocka_unit_test(it_survives_running_out_of_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
