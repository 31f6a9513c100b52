/* The seeds that /search and /stats go through: "SEED-0", "SEED-1" and so on. */
#ifndef SEEDBED_VIEWS_FIGURES_CANDIDATES_H
#define SEEDBED_VIEWS_FIGURES_CANDIDATES_H

#include <seedbed/figures.h>

/* The most that a candidate's seed takes in a reply, with every byte escaped. */
enum { SB_CANDIDATE_BYTES = 6 * SB_MAX_SEED_SIZE };

/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in parentheses. */
/* clang-format off */
#define SB_FROM_ROW(type, member)                                                                  \
    {.name = "from", .kind = SB_INTEGER, SB_FIELD(type, member),                                   \
     .min = 0, .max = INT64_C(1000000000000000),                                                   \
     .help = "The number of the first candidate; candidate i has the seed SEED-i"}
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

typedef struct sb_candidates {
    const sb_figures *figures;
    const void *params;
    sb_context *context;
    void *reused;
    int64_t number; /* Of the current one. */
    char name[SB_MAX_SEED_SIZE + 1 + SB_NUMBER_SIZE];
    size_t stem_size, size;
    double work, unreported_work;
} sb_candidates;

/* Checks the generator's parameters, for making its content to `depth`. */
SB_MUST_USE sb_status sb_figures_check(const sb_generator *generator, void *params, sb_depth depth,
                                       sb_context *context);

/* Refuses a seed that leaves no room for the number `last`. */
SB_MUST_USE sb_status sb_candidates_check(const sb_generator *generator, const void *params,
                                          int64_t last, sb_problems *problems);

/* Stands on candidate `from`. `work` is what each counts for in the context's progress. */
SB_MUST_USE sb_status sb_candidates_open(const sb_generator *generator, const void *params,
                                         int64_t from, double work, sb_context *context,
                                         sb_candidates *out);

void sb_candidates_go_to(sb_candidates *self, int64_t number);
/* Gives SB_CANCELLED when the context's progress says so. */
SB_MUST_USE sb_status sb_candidates_next(sb_candidates *self);

/* It lasts until the candidate changes. */
static inline sb_text sb_candidate_seed(const sb_candidates *self) {
    return (sb_text){self->name, self->size};
}

SB_MUST_USE sb_status sb_candidate_measure(sb_candidates *self, sb_depth depth, sb_measures *out);

#endif
