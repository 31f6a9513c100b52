#include "terrain_cases.h"

sb_terrain_params plain_terrain(void) {
    sb_terrain_params params = sb_terrain_defaults();
    params.seed = sb_text_of("world");
    return params;
}

/* From 1 to `most`, with every order of magnitude as likely as the next. */
static int64_t any_magnitude(sb_random *random, int64_t most) {
    int halvings = 0;
    while (most >> halvings > 1) {
        halvings++;
    }
    int64_t bound = most >> sb_random_between(random, 0, halvings);
    return bound - (int64_t)sb_random_below(random, (uint64_t)bound / 2 + 1);
}

static int32_t any_place(sb_random *random) {
    const int32_t edge = SB_TERRAIN_MAX_CHUNK - 1;
    int32_t choice = sb_random_between(random, 0, 3);
    if (choice == 0) {
        return sb_random_between(random, -2, 1);
    }
    int32_t distance = choice == 1 ? edge : (int32_t)any_magnitude(random, edge);
    return sb_random_below(random, 2) == 0 ? distance : -distance;
}

sb_terrain_params varied_terrain(int number) {
    sb_terrain_params params = sb_terrain_defaults();
    params.seed = numbered_seed(number);
    sb_random random = sb_stream(sb_seed_of(params.seed), "test/terrain", 0);
    int32_t cells = sb_random_between(&random, 1, 36);
    params.step =
        number % 3 == 0 ? (int32_t)any_magnitude(&random, SB_TERRAIN_MAX_SIZE / cells) : 1;
    params.size = cells * params.step;
    params.cx = any_place(&random);
    params.cz = any_place(&random);
    params.noise.kind = (sb_terrain_noise_kind)(number % NOISE_KINDS);
    params.noise.octaves = (int32_t)any_magnitude(&random, SB_TERRAIN_MAX_OCTAVES);
    params.decimals = sb_random_between(&random, 0, 9);
    if (number % 5 != 0) {
        params.noise.frequency = any_magnitude(&random, SB_EXACT(100));
        params.noise.height = any_magnitude(&random, SB_EXACT(100000));
        params.noise.gain = sb_random_between(&random, 0, SB_EXACT(1));
        params.noise.lacunarity = sb_random_between(&random, SB_EXACT(1), SB_EXACT(8));
    }
    return params;
}

sb_terrain terrain_of(const sb_terrain_params *params, sb_arena *arena) {
    sb_terrain chunk = {0};
    assert_ok(sb_terrain_generate(params, arena, &chunk));
    return chunk;
}
