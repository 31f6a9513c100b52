/* With a count and a number of cells as arguments, prints the seconds for the bare draw and for the
 * whole typed call, which bench_chests.py sets against numpy. With none, prints the other rows. */
#include "measure.h"

#include "kit/sampling.h"

#include <seedbed/chests.h>

#include <stdio.h>
#include <stdlib.h>

typedef sb_chests_params job;

enum { ROW_LENGTH = 1000 };

/* Timed calls share this memory. With malloc, only the largest would pay for fresh pages, as it
 * keeps small blocks for the next call and gives large ones back to the kernel. */
static char memory[64 << 20];

static job box_job(int64_t count, int64_t cells) {
    job made = sb_chests_defaults();
    made.seed = sb_text_of("bench");
    made.count = (int32_t)count;
    made.max_x = ROW_LENGTH * SB_DECIMAL_ONE;
    made.max_z = cells / ROW_LENGTH * SB_DECIMAL_ONE;
    return made;
}

/* Like numpy, it allocates what it returns. */
static void draw(void *argument) {
    const job *self = argument;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_random random = sb_stream(sb_seed_of(self->seed), "chests/cells", 0);
    uint64_t capacity = (uint64_t)(self->max_z / SB_DECIMAL_ONE * ROW_LENGTH);
    uint64_t *cells = SB_TAKE(&arena, uint64_t, self->count);
    measure_require(cells == NULL
                        ? SB_NO_MEMORY
                        : sb_draw_distinct(&random, capacity, (size_t)self->count, &arena, cells));
    sb_arena_free(&arena);
}

static void generate(void *argument) {
    sb_arena arena = sb_arena_make(memory, sizeof memory, 0);
    sb_chests placed;
    measure_require(sb_chests_generate(argument, &arena, NULL, &placed));
}

static double peak_bytes(const job *self) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_chests placed;
    measure_require(sb_chests_generate(self, &arena, NULL, &placed));
    sb_arena_free(&arena);
    return (double)arena.peak;
}

static void report_scaling(const char *name, job small, job large) {
    double small_seconds = measure_seconds(generate, &small);
    double large_seconds = measure_seconds(generate, &large);
    char what[96];
    (void)snprintf(what, sizeof what, "chests: time for 10x, %s", name);
    measure_report((measure_row){what, large_seconds / small_seconds, "x", AT_MOST, 15},
                   "%d in %.3f ms, %d in %.3f ms", small.count, small_seconds * 1e3, large.count,
                   large_seconds * 1e3);
    (void)snprintf(what, sizeof what, "chests: memory for 10x, %s", name);
    measure_report((measure_row){what, peak_bytes(&large) / peak_bytes(&small), "x", AT_MOST, 15},
                   "%.0f and %.0f bytes", peak_bytes(&small), peak_bytes(&large));
}

/* Chests 10 apart, each with `area` to itself. A honeycomb needs 87, and throws jam near 143. */
static job spaced_job(int64_t count, int64_t area) {
    job made = box_job(count, count * area);
    made.min_distance = SB_EXACT(10);
    return made;
}

static void report_exclusion(void) {
    static const sb_chests_circle lake = {SB_EXACT(500), SB_EXACT(500), SB_EXACT(659)};
    job open = box_job(1000, 1000000);
    job flooded = open;
    flooded.exclude_circles.items = &lake;
    flooded.exclude_circles.count = 1;
    double open_seconds = measure_seconds(generate, &open);
    double seconds = measure_seconds(generate, &flooded);
    measure_report(
        (measure_row){"chests: 1,000 in 10^6 cells, 99% excluded", seconds * 1e6, "us", NO_GOAL, 0},
        "%.1f us with no exclusion", open_seconds * 1e6);
}

int main(int argc, char **argv) {
    if (argc == 3) {
        job given = box_job(strtoll(argv[1], NULL, 10), strtoll(argv[2], NULL, 10));
        double bare = measure_seconds(draw, &given);
        printf("%g %g\n", bare, measure_seconds(generate, &given));
        return 0;
    }
    const int64_t vast = INT64_C(1000000000000);
    report_scaling("to 100,000", box_job(10000, vast), box_job(100000, vast));
    report_scaling("to 1,000,000", box_job(100000, vast), box_job(1000000, vast));
    report_scaling("spaced", spaced_job(10000, 400), spaced_job(100000, 400));
    report_scaling("packed", spaced_job(2000, 110), spaced_job(20000, 110));
    report_exclusion();
    return 0;
}
