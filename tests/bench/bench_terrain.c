/* Terrain against stb_perlin, and its JSON against jansson. */
#include "encode.h"
#include "measure.h"

#include <seedbed/terrain.h>

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

enum { SAMPLES = 101, COUNT = SAMPLES * SAMPLES, ARENA_BYTES = 1 << 18 };

static const char *const noise_names[] = {"turbulence", "unity", "fbm", "ridged"};

/* Each call takes the next chunk along x, as a travelling player would. */
typedef struct journey {
    sb_terrain_params params;
    float heights[COUNT];
    char memory[ARENA_BYTES];
} journey;

static sb_terrain_params default_chunk(void) {
    sb_terrain_params params = sb_terrain_defaults();
    params.seed = sb_text_of("world");
    return params;
}

static sb_arena next_chunk(journey *trip) {
    trip->params.cx = (trip->params.cx + 1) % 64;
    return sb_arena_make(trip->memory, sizeof trip->memory, SB_NO_LIMIT);
}

static void fill_with_stb(void *argument) {
    journey *trip = argument;
    (void)next_chunk(trip);
    const sb_terrain_params *params = &trip->params;
    float frequency = (float)sb_decimal_value(params->noise.frequency);
    for (int32_t z = 0; z < SAMPLES; z++) {
        for (int32_t x = 0; x < SAMPLES; x++) {
            float u = (float)(params->cx * params->size + x * params->step) * frequency;
            float v = (float)(z * params->step) * frequency;
            trip->heights[z * SAMPLES + x] =
                10 * (stb_perlin_turbulence_noise3(u, v, 0, 2, 0.5F, params->noise.octaves) - 0.5F);
        }
    }
}

static void generate(void *argument) {
    journey *trip = argument;
    sb_arena arena = next_chunk(trip);
    sb_terrain chunk;
    measure_require(sb_terrain_generate(&trip->params, &arena, &chunk));
    sb_arena_free(&arena);
}

static size_t encode(sb_terrain_params *params, sb_format format, sb_arena *arena) {
    encoded out = {0};
    measure_require(encode_request(&(sb_request){&sb_terrain_generator, params, format},
                                   &(sb_context){.arena = arena}, &out));
    size_t size = out.body.size;
    encoded_free(&out);
    sb_arena_free(arena);
    return size;
}

static void write_json(void *argument) {
    journey *trip = argument;
    sb_arena arena = next_chunk(trip);
    (void)encode(&trip->params, SB_FORMAT_JSON, &arena);
}

/* The same heights from the same generator, and as few digits of each. */
static void write_json_with_jansson(void *argument) {
    journey *trip = argument;
    sb_arena arena = next_chunk(trip);
    sb_terrain chunk;
    measure_require(sb_terrain_generate(&trip->params, &arena, &chunk));
    json_t *heights = json_array();
    for (size_t i = 0; i < COUNT; i++) {
        json_array_append_new(heights, json_real(chunk.heights[i]));
    }
    json_t *reply = json_pack("{s:i, s:o}", "samples", chunk.samples, "heights", heights);
    free(json_dumps(reply, JSON_COMPACT | JSON_REAL_PRECISION(4)));
    json_decref(reply);
    sb_arena_free(&arena);
}

static void compare_noises(journey *trip) {
    trip->params = default_chunk();
    double peer = measure_seconds(fill_with_stb, trip);
    for (size_t kind = 0; kind < SB_COUNT(noise_names); kind++) {
        trip->params.noise.kind = (sb_terrain_noise_kind)kind;
        double ours = measure_seconds(generate, trip);
        char what[64];
        (void)snprintf(what, sizeof what, "terrain, 101x101 of %s", noise_names[kind]);
        measure_report((measure_row){what, peer / ours, "x stb_perlin", AT_LEAST,
                                     kind == SB_NOISE_UNITY ? 15 : 30},
                       "%.0f M samples/s; stb_perlin %.1f M", COUNT / ours / 1e6,
                       COUNT / peer / 1e6);
    }
}

/* Only the product of frequency and step matters, and from 2 cells a sample nothing is shared. */
static void find_slowest_spacing(journey *trip) {
    static const struct {
        sb_decimal frequency;
        int32_t step;
    } spacings[] = {{SB_EXACT(0.001), 1}, {SB_EXACT(0.17), 1}, {SB_EXACT(0.9), 1},
                    {SB_EXACT(99.37), 1}, {SB_EXACT(0.03), 8}, {SB_EXACT(0.03), 40}};
    double least = 1e9;
    char where[128] = "";
    for (size_t i = 0; i < SB_COUNT(spacings); i++) {
        trip->params = default_chunk();
        trip->params.noise.frequency = spacings[i].frequency;
        trip->params.step = spacings[i].step;
        trip->params.size = (SAMPLES - 1) * spacings[i].step;
        double peer = measure_seconds(fill_with_stb, trip);
        for (size_t kind = 0; kind < SB_COUNT(noise_names); kind++) {
            trip->params.noise.kind = (sb_terrain_noise_kind)kind;
            double ratio = peer / measure_seconds(generate, trip);
            if (ratio < least) {
                least = ratio;
                (void)snprintf(where, sizeof where, "%s at frequency %s, step %d",
                               noise_names[kind], sb_decimal_text(spacings[i].frequency).text,
                               spacings[i].step);
            }
        }
    }
    measure_report(
        (measure_row){"terrain, slowest frequency or step", least, "x stb_perlin", AT_LEAST, 3},
        "%s", where);
}

static void compare_json(journey *trip) {
    trip->params = default_chunk();
    double peer = measure_seconds(write_json_with_jansson, trip);
    double ours = measure_seconds(write_json, trip);
    measure_report(
        (measure_row){"terrain, a chunk as JSON", peer / ours, "x jansson", AT_LEAST, 25},
        "%.0f us; jansson %.0f us", ours * 1e6, peer * 1e6);
}

/* The peak is that of a whole child process, with its libraries, as the kernel counts it. */
static void weigh_largest_raw16(void) {
    const double size = 2.0 * (SB_TERRAIN_MAX_SIZE + 1) * (SB_TERRAIN_MAX_SIZE + 1);
    pid_t child = fork();
    if (child == 0) {
        sb_terrain_params params = default_chunk();
        params.size = SB_TERRAIN_MAX_SIZE;
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        _exit((double)encode(&params, SB_FORMAT_RAW16, &arena) == size ? 0 : 1);
    }
    int status = 1;
    struct rusage usage = {0};
    bool ended = child > 0 && wait4(child, &status, 0, &usage) == child;
    measure_require(ended && status == 0 ? SB_OK : SB_NO_MEMORY);
    double peak = (double)usage.ru_maxrss * 1024;
    measure_report(
        (measure_row){"terrain, memory for a 4,096 raw16", peak / size, "x its size", AT_MOST, 3},
        "%.1f MB at the peak for %.1f MB", peak / 1e6, size / 1e6);
}

int main(void) {
    static journey trip;
    weigh_largest_raw16();
    compare_noises(&trip);
    find_slowest_spacing(&trip);
    compare_json(&trip);
    return 0;
}
