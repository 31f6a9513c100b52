/* The values that one figure takes over many seeds. It keeps a count for each different value, so
 * its memory follows their variety and not the number of seeds. */
#ifndef SEEDBED_VIEWS_FIGURES_DISTRIBUTION_H
#define SEEDBED_VIEWS_FIGURES_DISTRIBUTION_H

#include <seedbed/arena.h>

typedef struct sb_value_count {
    int32_t value, count;
} sb_value_count;

/* Start from {0}. */
typedef struct sb_distribution {
    sb_value_count *slots; /* A hash table until it is sorted. */
    size_t slot_count, used;
    int32_t count;
    int64_t sum;
    int32_t min, max;
    int64_t min_at, max_at; /* The first candidates that had them. */
} sb_distribution;

SB_MUST_USE sb_status sb_distribution_add(sb_distribution *self, int32_t value, int64_t candidate,
                                          sb_arena *arena);

/* Ends the adding, after at least one value. The functions below need this. */
void sb_distribution_sort(sb_distribution *self);

/* The lowest value that at least `percent` of all do not exceed. */
int32_t sb_distribution_percentile(const sb_distribution *self, int percent);

enum { SB_MAX_BINS = 40 };

/* Bin i counts the values from `first + i * width`, for `width` whole numbers. */
typedef struct sb_histogram {
    int64_t first, width;
    int32_t bin_count;
    int32_t counts[SB_MAX_BINS];
} sb_histogram;

sb_histogram sb_distribution_histogram(const sb_distribution *self);

#endif
