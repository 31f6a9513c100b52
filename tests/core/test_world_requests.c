/* The world's layout and prices, the memo, cancelling, splat maps and a pack's biomes. */
#include "world_cases.h"

#include <math.h>

static sb_world_rules rules_of(int seed, int32_t scale) {
    sb_world_params params = world_of(seed, scale);
    return sb_world_rules_of(params.seed, params.version, &params.land);
}

static void discs_never_overlap_and_vary_in_size(void **state) {
    (void)state;
    static sb_site sites[2000];
    for (int seed = 0; seed < cases(50); seed++) {
        sb_world_rules rules = rules_of(seed, 2000 + 4000 * seed);
        int64_t reach = 6 * (int64_t)rules.scale;
        int64_t x = seed % 2 ? SB_WORLD_EDGE - reach : 0;
        sb_site_search search = {.rules = &rules,
                                 .area = {x - reach, -x - reach, x + reach, reach - x}};
        int32_t least = INT32_MAX;
        int32_t most = 0;
        for (size_t count = 0; sb_next_site(&search, &sites[count]); count++) {
            assert_true(count + 1 < SB_COUNT(sites));
            const sb_site *site = &sites[count];
            for (const sb_site *other = sites; other < site; other++) {
                assert_true(hypot((double)(site->x - other->x), (double)(site->z - other->z)) >
                            site->radius + other->radius);
            }
            least = sb_min(least, site->radius);
            most = sb_max(most, site->radius);
        }
        assert_true(most > 3 * least);
    }
}

static double cells_in(const sb_world_rules *rules, sb_ground_area area) {
    sb_site_search search = {.rules = rules, .area = area};
    double cells = 0;
    for (sb_site site; sb_next_site(&search, &site);) {
        double radius = (double)sb_site_land_radius(rules, &site) / sb_site_cell(rules, &site);
        cells += 3.14 * radius * radius;
    }
    return cells;
}

static void no_area_spans_more_than_it_is_priced_for(void **state) {
    (void)state;
    sb_random random = sb_stream((sb_seed){1}, "areas", 0);
    double worst = 0;
    for (int seed = 0; seed < (world_is_sweeping() ? 400000 : cases(8000)); seed++) {
        sb_world_rules rules =
            rules_of(seed, SB_WORLD_MIN_SCALE * (1 + seed % 10) * (1 + seed % 10));
        int32_t reach = (seed % 50 == 0 ? 64 * rules.scale : rules.scale * 2) >> seed % 3;
        int64_t x = sb_random_between(&random, -3 * rules.scale, 3 * rules.scale);
        int64_t z = sb_random_between(&random, -3 * rules.scale, 3 * rules.scale);
        sb_ground_area area = {x, z, x + sb_random_between(&random, 0, reach),
                               z + sb_random_between(&random, 0, reach)};
        worst = fmax(worst, cells_in(&rules, area) / sb_world_cells_spanned(rules.scale, area));
    }
    if (world_is_sweeping()) {
        print_message("The dearest area spans %.2f of its price\n", worst);
    }
    assert_true(worst <= 1 && worst > 0.5);
}

/* Counts a request's steps, and cancels it at one of them. */
typedef struct meter {
    sb_progress progress;
    int steps, cancel_at;
} meter;

static bool count_step(sb_progress *progress, double work) {
    (void)work;
    meter *self = (meter *)progress;
    return ++self->steps != self->cancel_at;
}

static sb_status serve(sb_request request, memo_store *memo, meter *steps, buffer *out) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    memo_session session = memo_session_begin(memo);
    steps->progress.step = count_step;
    sb_context context = {.arena = &arena, .memo = &session.memo, .progress = &steps->progress};
    assert_ok(sb_request_check(&request, &context));
    encoded reply = {0};
    sb_status status = encode_request(&request, &context, &reply);
    memo_session_end(&session);
    sb_arena_free(&arena);
    buffer_free(&reply.facts);
    *out = reply.body;
    return status;
}

static void assert_serves(sb_request request, memo_store *memo, const buffer *expected) {
    buffer body;
    assert_ok(serve(request, memo, &(meter){0}, &body));
    assert_true(sb_text_equal(buffer_text(&body), buffer_text(expected)));
    assert_true(memo->bytes <= memo->budget);
    buffer_free(&body);
}

static void the_memo_changes_nothing_and_keeps_to_its_budget(void **state) {
    (void)state;
    memo_store roomy = {.budget = (size_t)8 << 20};
    memo_store tight = {.budget = (size_t)200 << 10};
    for (int seed = 0; seed < cases(50); seed++) {
        /* Pairs share a seed and differ in one rule, which the memo's key must tell apart. */
        sb_world_params params = world_of(seed / 2, 2000);
        sb_decimal *shares[] = {&params.land.mountains, &params.land.sea, &params.land.rain,
                                &params.land.warmth};
        *shares[seed / 2 % 4] += seed % 2 * SB_EXACT(0.1);
        params.size = seed % 10 < 2 ? 4096 : 512;
        params.step = params.size / 16;
        params.cx = params.cz = seed % 20 < 2 ? -SB_WORLD_MAX_CHUNK : 0;
        params.biomes = params.temperature = true;
        sb_request request = {&sb_world_generator, &params, SB_FORMAT_JSON};
        buffer alone = render(&sb_world_generator, &params, SB_FORMAT_JSON, NULL);
        assert_serves(request, &roomy, &alone);
        int64_t made = roomy.misses;
        assert_serves(request, &roomy, &alone);
        assert_int_equal(roomy.misses, made);
        assert_serves(request, &tight, &alone);
        buffer_free(&alone);
    }
    assert_true(tight.evictions > 0 && roomy.hits > 0);
    memo_store_clear(&roomy);
    memo_store_clear(&tight);
}

static void the_fullest_landmass_of_the_default_scale_keeps_under_16_mb(void **state) {
    (void)state;
    sb_world_params params = world_of(1, SB_DEFAULT_SCALE);
    params.land.sea = 0;
    params.land.rain = SB_DECIMAL_ONE;
    world_visit *visit = world_open_home(&params);
    assert_in_range(visit->memo.bytes, 1000000, 16000000);
    world_close(visit);
}

static void assert_cancels(sb_request request) {
    memo_store memo = {0};
    meter whole = {0};
    buffer expected;
    assert_ok(serve(request, &memo, &whole, &expected));
    assert_true(whole.steps > 10);
    for (int at = 1; at <= whole.steps; at += 1 + at / 2) {
        meter cut = {.cancel_at = at};
        buffer body;
        memo.budget = at % 2 ? 0 : SIZE_MAX;
        assert_int_equal(serve(request, &memo, &cut, &body), SB_CANCELLED);
        assert_int_equal(cut.steps, at);
        buffer_free(&body);
        if (memo.budget > 0) {
            assert_serves(request, &memo, &expected);
            memo_store_clear(&memo);
        }
    }
    buffer_free(&expected);
}

static void a_cancelled_request_stops_at_once_and_spoils_nothing(void **state) {
    (void)state;
    sb_world_params chunk = world_of(1, 2000);
    chunk.size = 64;
    const sb_format formats[] = {SB_FORMAT_JSON, SB_FORMAT_PNG, SB_FORMAT_SPLAT, SB_FORMAT_RAW16,
                                 SB_FORMAT_GLB};
    for (size_t i = 0; i < SB_COUNT(formats); i++) {
        assert_cancels((sb_request){&sb_world_generator, &chunk, formats[i]});
    }
    sb_world_features_params features = sb_world_features_defaults();
    features.seed = chunk.seed;
    features.land = chunk.land;
    assert_cancels((sb_request){&sb_world_features_generator, &features, SB_FORMAT_JSON});
}

static void running_out_of_memory_fails_cleanly(void **state) {
    (void)state;
    sb_world_params chunk = world_of(2, 2000);
    chunk.size = 16;
    chunk.biomes = chunk.normals = chunk.moisture = true;
    assert_survives_exhaustion(&sb_world_generator, &chunk, SB_FORMAT_JSON);
    assert_survives_exhaustion(&sb_world_generator, &chunk, SB_FORMAT_SPLAT);
    sb_world_features_params features = sb_world_features_defaults();
    features.seed = chunk.seed;
    features.land = chunk.land;
    features.pixels = 16;
    assert_survives_exhaustion(&sb_world_features_generator, &features, SB_FORMAT_JSON);
    assert_survives_exhaustion(&sb_world_features_generator, &features, SB_FORMAT_PNG);
}

/* The chunk north-east of the spawn of a small island, as biomes and as a splat map. */
typedef struct painted {
    world_visit *visit;
    sb_world chunk;
    sb_image splat;
} painted;

static painted paint(sb_world_params params) {
    params.size = 1536;
    params.step = 16;
    params.biomes = params.moisture = true;
    painted out = {.visit = world_open(&params)};
    assert_ok(sb_world_generate(&params, &out.visit->context, &out.chunk));
    assert_ok(sb_world_generator.splat(&params, &out.visit->context, &out.splat));
    return out;
}

static sb_color weights_at(const painted *map, int32_t at) {
    int32_t side = map->chunk.samples;
    return map->splat.pixels[(side - 1 - at / side) * side + at % side];
}

static void splat_weights_add_up_and_follow_the_biomes(void **state) {
    (void)state;
    sb_world_params params = world_of(3, 2000);
    const sb_splat_biome moved = {sb_text_of("grassland"), 3};
    params.splat_biomes.items = &moved;
    params.splat_biomes.count = 1;
    painted map = paint(params);
    int pure = 0;
    int blended = 0;
    for (int32_t at = 0; at < map.chunk.samples * map.chunk.samples; at++) {
        sb_color weights = weights_at(&map, at);
        uint8_t biome = map.chunk.biomes[at];
        assert_int_equal(weights.red + weights.green + weights.blue + weights.alpha, 255);
        assert_true(biome > SB_WORLD_RIVER || weights.red == 255);
        assert_true(weights.alpha < 255 || biome == SB_WORLD_GRASSLAND);
        assert_true(weights.green < 255 || biome != SB_WORLD_GRASSLAND);
        pure += weights.alpha == 255;
        blended += weights.alpha > 60 && weights.green > 60;
    }
    assert_true(pure > 20 && blended > 20);
    world_close(map.visit);
}

static void a_pack_brings_biomes_and_moves_no_ground(void **state) {
    (void)state;
    const sb_decimal_range any = {-SB_UNBOUNDED, SB_UNBOUNDED};
    const sb_decimal_range flat_to_sheer = {0, SB_EXACT(90)};
    const sb_pack_biome biomes[] = {{.name = "moor",
                                     .color = {1, 2, 3, 255},
                                     .moisture = {SB_EXACT(0.55), SB_DECIMAL_ONE},
                                     .temperature = any,
                                     .height = {SB_EXACT(5), SB_UNBOUNDED},
                                     .slope = flat_to_sheer}};
    sb_pack pack = sb_pack_defaults();
    pack.name = "heath";
    pack.biomes.items = biomes;
    pack.biomes.count = SB_COUNT(biomes);
    sb_world_params params = world_of(3, 2000);
    painted plain = paint(params);
    assert_ok(sb_pack_prepare(&pack, &plain.visit->arena, NULL));
    params.pack.content = &pack;
    painted own = paint(params);
    assert_true(
        sb_text_equal(own.chunk.legend.items[SB_WORLD_BIOME_COUNT].name, sb_text_of("moor")));
    int moors = 0;
    for (int32_t at = 0; at < own.chunk.samples * own.chunk.samples; at++) {
        uint8_t usual = plain.chunk.biomes[at];
        bool is_open = usual > SB_WORLD_RIVER && usual < SB_WORLD_ROAD && usual != SB_WORLD_ROCK;
        bool is_moor = is_open && own.chunk.moisture[at] >= 0.55F && own.chunk.heights[at] >= 5;
        assert_true(own.chunk.heights[at] == plain.chunk.heights[at]);
        assert_int_equal(own.chunk.biomes[at], is_moor ? SB_WORLD_BIOME_COUNT : usual);
        moors += is_moor;
    }
    assert_true(moors > 20);
    world_close(own.visit);
    world_close(plain.visit);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(discs_never_overlap_and_vary_in_size),
        cmocka_unit_test(no_area_spans_more_than_it_is_priced_for),
        cmocka_unit_test(the_memo_changes_nothing_and_keeps_to_its_budget),
        cmocka_unit_test(the_fullest_landmass_of_the_default_scale_keeps_under_16_mb),
        cmocka_unit_test(a_cancelled_request_stops_at_once_and_spoils_nothing),
        cmocka_unit_test(running_out_of_memory_fails_cleanly),
        cmocka_unit_test(splat_weights_add_up_and_follow_the_biomes),
        cmocka_unit_test(a_pack_brings_biomes_and_moves_no_ground),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
