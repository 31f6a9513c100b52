/* The view /stats: how a generator's figures and contents are spread over many seeds. */
#ifndef SEEDBED_VIEWS_FIGURES_STATS_H
#define SEEDBED_VIEWS_FIGURES_STATS_H

#include "views/figures/candidates.h"
#include "views/view.h"

enum { SB_STATS_REVISION = 0 };

typedef struct sb_stats {
    int64_t from;
    int32_t count;
} sb_stats;

SB_MUST_USE sb_status sb_stats_check(const sb_generator *generator, void *params,
                                     const sb_stats *stats, sb_format format, sb_context *context);
sb_cost sb_stats_estimate(const sb_generator *generator, const void *params, const sb_stats *stats,
                          sb_format format);
SB_MUST_USE sb_status sb_stats_document(const sb_generator *generator, const void *params,
                                        const sb_stats *stats, sb_context *context,
                                        sb_document *out);
SB_MUST_USE sb_status sb_stats_sheet(const sb_generator *generator, const void *params,
                                     const sb_stats *stats, sb_context *context, sb_document *out);
SB_MUST_USE sb_status sb_stats_image(const sb_generator *generator, const void *params,
                                     const sb_stats *stats, sb_context *context, sb_image *out);

/* Binds the view to a generator, as the descriptor `symbol`. The generator's rows come last. */
/* clang-format off */
#define SB_STATS_VIEW(symbol, family, generator, base_type, base_revision, default_count, ...)     \
    SB_VIEW_PARAMS(stats_params, base_type, sb_stats);                                             \
    SB_VIEW_CHECK(stats_check, stats_params, generator, sb_stats_check)                            \
    SB_VIEW_ESTIMATE(stats_estimate, stats_params, generator, sb_stats_estimate)                   \
    SB_VIEW_OUTPUT(stats_document, stats_params, generator, sb_stats_document, sb_document)        \
    SB_VIEW_OUTPUT(stats_sheet, stats_params, generator, sb_stats_sheet, sb_document)              \
    SB_VIEW_OUTPUT(stats_image, stats_params, generator, sb_stats_image, sb_image)                 \
    static const sb_param stats_rows[] = {                                                         \
        __VA_ARGS__, SB_FROM_ROW(stats_params, own.from),                                          \
        {.name = "count", .kind = SB_INTEGER, SB_FIELD(stats_params, own.count),                   \
         .min = 1, .max = 1000000, .fallback = (default_count), .drives_cost = true,               \
         .help = "How many candidates to count"}};                                                 \
    const sb_generator symbol = {                                                                  \
        .name = family "/stats", .summary = "Statistics over many " family "s, for balancing",     \
        .revision = (base_revision) + SB_STATS_REVISION, .base = &(generator),                     \
        .params = SB_TABLE(stats_params, stats_rows), .check = stats_check,                        \
        .estimate = stats_estimate, .document = stats_document, .image = stats_image,              \
        .sheet = stats_sheet}
/* clang-format on */

#endif
