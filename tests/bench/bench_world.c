/* The world against stb_perlin's four octaves on as many samples. */
#include "encode.h"
#include "measure.h"
#include "memo_store.h"

#include <seedbed/world.h>

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

enum { SAMPLES = 129, COUNT = SAMPLES * SAMPLES, ARENA_BYTES = 1 << 20, STOPS = 16, SEEDS = 5 };

static const char *const seeds[SEEDS] = {"1", "2", "3", "4", "5"};

typedef struct journey {
    sb_world_params params;
    memo_store memo;
    sb_ground_place stops[STOPS]; /* Spread over the land at the origin. */
    float heights[COUNT];
    char memory[ARENA_BYTES];
} journey;

static void fill_with_stb(void *argument) {
    journey *trip = argument;
    for (int32_t i = 0; i < COUNT; i++) {
        int32_t row = i / SAMPLES;
        trip->heights[i] = stb_perlin_turbulence_noise3((float)(i % SAMPLES) * 0.03F,
                                                        (float)row * 0.03F, 0, 2, 0.5F, 4);
    }
}

/* Gives the lowest height of the chunk. */
static float generate(journey *trip) {
    sb_arena arena = sb_arena_make(trip->memory, sizeof trip->memory, SB_NO_LIMIT);
    memo_session session = memo_session_begin(&trip->memo);
    sb_world chunk;
    measure_require(sb_world_generate(
        &trip->params, &(sb_context){.arena = &arena, .memo = &session.memo}, &chunk));
    memo_session_end(&session);
    sb_arena_free(&arena);
    return chunk.min;
}

static void begin(journey *trip, const char *seed, int32_t step) {
    trip->params = sb_world_defaults();
    trip->params.seed = sb_text_of(seed);
    trip->params.step = step;
    trip->params.size = (SAMPLES - 1) * step;
}

/* The sea is quicker than land, so only chunks that are wholly above it count. */
static void choose_stops(journey *trip) {
    enum { REACH = 16384, TRIES = 64 };
    int32_t across = 2 * REACH / trip->params.size;
    int32_t count = 0;
    for (int32_t i = 0; i < TRIES && count < STOPS; i++) {
        trip->params.cx = i * 37 % across - across / 2;
        trip->params.cz = (i * 101 + i / across) % across - across / 2;
        if (generate(trip) > 0) {
            trip->stops[count++] = (sb_ground_place){trip->params.cx, trip->params.cz};
        }
    }
    measure_require(count > 0 ? SB_OK : SB_IMPOSSIBLE);
    for (int32_t i = count; i < STOPS; i++) {
        trip->stops[i] = trip->stops[i - count];
    }
}

static void visit_stops(void *argument) {
    journey *trip = argument;
    for (int32_t i = 0; i < STOPS; i++) {
        trip->params.cx = (int32_t)trip->stops[i].x;
        trip->params.cz = (int32_t)trip->stops[i].z;
        (void)generate(trip);
    }
}

static void compare_warm(journey *trip, int32_t step, double goal, double peer) {
    begin(trip, seeds[0], step);
    choose_stops(trip);
    double ours = measure_seconds(visit_stops, trip) / STOPS;
    char what[64];
    (void)snprintf(what, sizeof what, "world, a warm 129x129 chunk at step %d", step);
    measure_report((measure_row){what, ours / peer, "x stb_perlin's time", AT_MOST, goal},
                   "%.0f us; stb_perlin %.0f us", ours * 1e6, peer * 1e6);
}

/* The landmass at the origin is of the largest kind. */
static void make_landmasses(void *argument) {
    journey *trip = argument;
    memo_store_clear(&trip->memo);
    for (int32_t i = 0; i < SEEDS; i++) {
        begin(trip, seeds[i], 1);
        trip->params.size = 1;
        (void)generate(trip);
    }
}

static void compare_cold(journey *trip, double peer) {
    double million = peer * 1e6 / COUNT;
    double ours = measure_seconds(make_landmasses, trip) / SEEDS;
    measure_report((measure_row){"world, a cold landmass", ours / million,
                                 "x a million of stb_perlin", AT_MOST, 1},
                   "%.0f ms; stb_perlin %.0f ms", ours * 1e3, million * 1e3);
    measure_report((measure_row){"world, a landmass in the memo",
                                 (double)trip->memo.bytes / SEEDS / 1e6, "MB", AT_MOST, 16},
                   "the mean of %d seeds", SEEDS);
}

/* The peak is that of a whole child process, with its libraries and its memo. */
static void weigh_largest_raw16(journey *trip) {
    enum { SIZE = 4096 };
    const double size = 2.0 * (SIZE + 1) * (SIZE + 1);
    pid_t child = fork();
    if (child == 0) {
        begin(trip, seeds[0], 1);
        trip->params.size = SIZE;
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        memo_session session = memo_session_begin(&trip->memo);
        encoded out = {0};
        measure_require(
            encode_request(&(sb_request){&sb_world_generator, &trip->params, SB_FORMAT_RAW16},
                           &(sb_context){.arena = &arena, .memo = &session.memo}, &out));
        _exit((double)out.body.size == size ? 0 : 1);
    }
    int status = 1;
    struct rusage usage = {0};
    bool ended = child > 0 && wait4(child, &status, 0, &usage) == child;
    measure_require(ended && status == 0 ? SB_OK : SB_NO_MEMORY);
    double peak = (double)usage.ru_maxrss * 1024;
    measure_report(
        (measure_row){"world, memory for a 4,096 raw16", peak / size, "x its size", AT_MOST, 3},
        "%.1f MB at the peak, memo included, for %.1f MB", peak / 1e6, size / 1e6);
}

int main(void) {
    static journey trip = {.memo.budget = (size_t)DEFAULT_MEMO_MB << 20};
    weigh_largest_raw16(&trip);
    double peer = measure_seconds(fill_with_stb, &trip);
    compare_warm(&trip, 1, 1, peer);
    compare_warm(&trip, 64, 8, peer);
    compare_cold(&trip, peer);
    memo_store_clear(&trip.memo);
    return 0;
}
