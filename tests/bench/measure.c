#include "measure.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

double measure_clock(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double time_calls(void (*work)(void *), void *argument, long calls) {
    double start = measure_clock();
    for (long i = 0; i < calls; i++) {
        work(argument);
    }
    return measure_clock() - start;
}

double measure_seconds(void (*work)(void *argument), void *argument) {
    enum { ROUNDS = 5 };
    const double round_seconds = 0.04;
    long calls = 1;
    while (time_calls(work, argument, calls) < round_seconds) {
        calls *= 2;
    }
    double seconds[ROUNDS];
    for (int i = 0; i < ROUNDS; i++) {
        seconds[i] = time_calls(work, argument, calls) / (double)calls;
    }
    qsort(seconds, ROUNDS, sizeof seconds[0], ascending);
    return seconds[ROUNDS / 2];
}

void measure_require(sb_status status) {
    if (status != SB_OK) {
        (void)fprintf(stderr, "A benchmark's request failed with status %d.\n", status);
        exit(EXIT_FAILURE);
    }
}

void measure_report(measure_row row, const char *detail_format, ...) {
    static const char *const signs[] = {[AT_LEAST] = ">=", [AT_MOST] = "<=", [NO_GOAL] = ""};
    printf("%s\t%g\t%s\t%s\t%g\t", row.what, row.figure, row.unit, signs[row.kind], row.goal);
    va_list arguments;
    va_start(arguments, detail_format);
    vprintf(detail_format, arguments);
    va_end(arguments);
    printf("\n");
    (void)fflush(stdout);
}
