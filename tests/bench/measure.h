/* Timing, and the rows that tests/bench/run gathers into its table. */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include <seedbed/types.h>

SB_BEGIN_DECLS

/* Seconds of this thread's processor time for one call of `work`: the median of five rounds, after
 * one to warm up. Quick calls are repeated so that a round lasts 40 ms. */
double measure_seconds(void (*work)(void *argument), void *argument);

/* Seconds of this thread's processor time so far. */
double measure_clock(void);

/* Ends the program unless `status` is SB_OK. */
void measure_require(sb_status status);

typedef enum goal_kind { AT_LEAST, AT_MOST, NO_GOAL } goal_kind;

/* One row: `figure` in `unit`, held to `goal`, then the measurements behind it. */
typedef struct measure_row {
    const char *what;
    double figure;
    const char *unit; /* Such as "x stb_perlin" or "M steps/s". */
    goal_kind kind;
    double goal;
} measure_row;

SB_PRINTF(2, 3) void measure_report(measure_row row, const char *detail_format, ...);

SB_END_DECLS

#endif
