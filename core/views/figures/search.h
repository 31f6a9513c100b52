/* The view /search: which candidates have figures within the given bounds. */
#ifndef SEEDBED_VIEWS_FIGURES_SEARCH_H
#define SEEDBED_VIEWS_FIGURES_SEARCH_H

#include "views/figures/candidates.h"
#include "views/view.h"

enum { SB_SEARCH_REVISION = 0 };

/* An upper bound that bounds nothing. */
#define SB_NO_BOUND INT32_MAX

typedef struct sb_search {
    int64_t from;
    int32_t tries, limit;
    sb_figure_bounds bounds;
} sb_search;

typedef struct sb_match {
    sb_text seed;
    sb_measures measures;
} sb_match;

typedef struct sb_matches {
    int32_t count;
    sb_match *items;
    int64_t next;
    sb_depth depth; /* To which the matches were measured. */
} sb_matches;

SB_MUST_USE sb_status sb_search_check(const sb_generator *generator, void *params,
                                      const sb_search *search, sb_format format,
                                      sb_context *context);
sb_cost sb_search_estimate(const sb_generator *generator, const void *params,
                           const sb_search *search, sb_format format);
SB_MUST_USE sb_status sb_search_run(const sb_generator *generator, const void *params,
                                    const sb_search *search, sb_context *context, sb_matches *out);
SB_MUST_USE sb_status sb_search_document(const sb_generator *generator, const void *params,
                                         const sb_search *search, sb_context *context,
                                         sb_document *out);

/* NOLINTBEGIN(bugprone-macro-parentheses): types and members cannot stand in parentheses. */
/* clang-format off */

/* `prefix` leads to the members `from`, `tries` and `limit`, as "own." does. */
#define SB_SEARCH_ROWS(type, prefix, default_tries)                                                \
    SB_FROM_ROW(type, prefix from),                                                                \
    {.name = "tries", .kind = SB_INTEGER, SB_FIELD(type, prefix tries), .drives_cost = true,       \
     .min = 1, .max = 10000000, .fallback = (default_tries), .help = "The most candidates to try"},\
    {.name = "limit", .kind = SB_INTEGER, SB_FIELD(type, prefix limit),                            \
     .min = 1, .max = 10000, .fallback = 10, .help = "The search stops at this many matches"}

/* The two rows of one figure. */
#define SB_BOUND_ROWS(type, low, high, figure, ceiling, is_late, what, unit_name)                  \
    {.name = "min_" #figure, .kind = SB_INTEGER, SB_FIELD(type, low), .late = (is_late),           \
     .max = (ceiling), .unit = (unit_name), .help = "Lower bound on " what},                       \
    {.name = "max_" #figure, .kind = SB_INTEGER, SB_FIELD(type, high), .late = (is_late),          \
     .max = (ceiling), .fallback = (ceiling), .unit = (unit_name), .help = "Upper bound on " what}

/* For a generator's list of figures, in which each is X(index, name, depth, what, unit). */
#define SB_SEARCH_BOUND(index, figure, depth, what, unit_name)                                     \
    SB_BOUND_ROWS(search_params, own.bounds.min[index], own.bounds.max[index], figure,             \
                  SB_NO_BOUND, false, what, unit_name),

/* Binds the view to a generator, as the descriptor `symbol`. `FIGURES` is its list of figures, and
 * the generator's rows come last. */
#define SB_SEARCH_VIEW(symbol, family, generator, base_type, base_revision, default_tries,         \
                       FIGURES, ...)                                                               \
    SB_VIEW_PARAMS(search_params, base_type, sb_search);                                           \
    SB_VIEW_CHECK(search_check, search_params, generator, sb_search_check)                         \
    SB_VIEW_ESTIMATE(search_estimate, search_params, generator, sb_search_estimate)                \
    SB_VIEW_OUTPUT(search_document, search_params, generator, sb_search_document, sb_document)     \
    static const sb_param search_rows[] = {                                                        \
        __VA_ARGS__, SB_SEARCH_ROWS(search_params, own., default_tries), FIGURES(SB_SEARCH_BOUND)};\
    const sb_generator symbol = {                                                                  \
        .name = family "/search", .summary = "Seeds whose " family "s have wanted figures",        \
        .revision = (base_revision) + SB_SEARCH_REVISION, .base = &(generator),                    \
        .params = SB_TABLE(search_params, search_rows),                                            \
        .check = search_check, .estimate = search_estimate, .document = search_document}

/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
