/* Levels: a designer's graphs against stb_perlin as a clock, and how time and memory grow.
 * With STYLE and ROOMS, it prints the mean seconds, width and height of such a level instead. */
#include "level_cases.h"
#include "measure.h"

#include <seedbed/number.h>

#include <stdio.h>
#include <stdlib.h>

#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

enum { CLOCK_COLUMNS = 300, CLOCK_ROWS = 200, ARENA_BYTES = 32 << 20 };

typedef struct job {
    sb_level_params params;
    int seeds_a_call;
    int64_t next_seed; /* No seed comes twice, or the processor would learn its branches. */
    double widths, heights;
} job;

/* Each level is checked, laid out, painted and furnished, in memory that is kept as a game's is. */
static void generate(void *argument) {
    static char memory[ARENA_BYTES];
    job *work = argument;
    for (int i = 0; i < work->seeds_a_call; i++) {
        char digits[SB_NUMBER_SIZE];
        char *end = sb_number_write(digits, work->next_seed++, 0);
        sb_level_params params = work->params;
        params.seed = (sb_text){digits, (size_t)(end - digits)};
        sb_arena arena = sb_arena_make(memory, sizeof memory, SB_NO_LIMIT);
        sb_level level;
        measure_require(sb_level_generate(&params, &arena, NULL, &level));
        work->widths += level.width;
        work->heights += level.height;
        sb_arena_free(&arena);
    }
}

static double mean_seconds(job *work) {
    return measure_seconds(generate, work) / work->seeds_a_call;
}

static job drawn_job(sb_level_style style, int32_t rooms) {
    job work = {.params = sb_level_defaults(), .seeds_a_call = 4};
    work.params.style = style;
    work.params.rooms = rooms;
    work.params.locks = 2;
    work.params.secret_rooms = 1;
    return work;
}

static void sample_noise(void *argument) {
    float *samples = argument;
    for (int z = 0; z < CLOCK_ROWS; z++) {
        for (int x = 0; x < CLOCK_COLUMNS; x++) {
            *samples++ =
                stb_perlin_turbulence_noise3(0.03F * (float)x, 0.03F * (float)z, 0, 2, 0.5F, 4);
        }
    }
}

static void report_examples(void) {
    static float samples[CLOCK_ROWS * CLOCK_COLUMNS];
    static level_graph graph;
    double sample_seconds = measure_seconds(sample_noise, samples) / (CLOCK_ROWS * CLOCK_COLUMNS);
    for (size_t i = 0; i < LEVEL_EXAMPLE_COUNT; i++) {
        /* Seeds differ severalfold, so a round takes many. */
        job work = {.params = sb_level_defaults(), .seeds_a_call = 100};
        level_graph_parse(&graph, level_examples[i].rooms, level_examples[i].edges);
        level_graph_use(&graph, &work.params);
        double seconds = mean_seconds(&work);
        bool has_goal = i == LEVEL_EXAMPLE_COUNT - 1;
        char what[100];
        (void)snprintf(what, sizeof what, "level, a graph of %d rooms, furnished",
                       graph.node_count);
        measure_report((measure_row){what, seconds / sample_seconds, "stb_perlin samples",
                                     has_goal ? AT_MOST : NO_GOAL, has_goal ? 60000 : 0},
                       "%.2f ms; a four-octave sample takes %.0f ns", seconds * 1e3,
                       sample_seconds * 1e9);
    }
}

/* An arena counts only what it takes from the heap. */
static size_t peak_bytes(sb_level_params params) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_level level;
    params.seed = sb_text_of("bench");
    measure_require(sb_level_generate(&params, &arena, NULL, &level));
    size_t peak = arena.peak;
    sb_arena_free(&arena);
    return peak;
}

static void report_growth(const char *name, sb_level_style style, int32_t rooms) {
    job small = drawn_job(style, rooms);
    job large = drawn_job(style, 10 * rooms);
    double small_seconds = mean_seconds(&small);
    double large_seconds = mean_seconds(&large);
    size_t small_peak = peak_bytes(small.params);
    size_t large_peak = peak_bytes(large.params);
    char what[100];
    (void)snprintf(what, sizeof what, "level, %s: time for 10x %d rooms", name, rooms);
    measure_report((measure_row){what, large_seconds / small_seconds, "x", AT_MOST, 15},
                   "%.2f ms and %.2f ms", small_seconds * 1e3, large_seconds * 1e3);
    (void)snprintf(what, sizeof what, "level, %s: memory for 10x %d rooms", name, rooms);
    measure_report((measure_row){what, (double)large_peak / (double)small_peak, "x", AT_MOST, 15},
                   "%zu KiB and %zu KiB", small_peak >> 10, large_peak >> 10);
}

int main(int count, char **arguments) {
    if (count == 3) {
        job work = drawn_job(strcmp(arguments[1], "caves") == 0 ? SB_LEVEL_CAVES : SB_LEVEL_ROOMS,
                             (int32_t)strtol(arguments[2], NULL, 10));
        double seconds = mean_seconds(&work);
        printf("%g %g %g\n", seconds, work.widths / (double)work.next_seed,
               work.heights / (double)work.next_seed);
        return 0;
    }
    report_examples();
    for (int32_t rooms = 20; rooms <= SB_LEVEL_MAX_ROOMS / 10; rooms *= 10) {
        report_growth("rooms", SB_LEVEL_ROOMS, rooms);
        report_growth("caves", SB_LEVEL_CAVES, rooms);
    }
    return 0;
}
