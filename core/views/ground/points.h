/* The view /points. */
#ifndef SEEDBED_VIEWS_GROUND_POINTS_H
#define SEEDBED_VIEWS_GROUND_POINTS_H

#include "views/ground/base.h"

#include <seedbed/points.h>

enum { SB_POINTS_REVISION = 0 };

typedef struct sb_points_params {
    sb_spot_list points;
    int32_t decimals;
    size_t biome_bytes; /* Set by the check: the most that a biome's name takes in a document. */
} sb_points_params;

extern const sb_table sb_spot_table;

/* Defines the descriptor `symbol` of `route`/points. The rows that follow shape the land. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SB_POINTS_VIEW(symbol, route, generator, type, latest_version, base_revision, ...)         \
    SB_VIEW_PARAMS(points_request, type, sb_points_params);                                        \
    SB_VIEW_CHECK(points_check, points_request, generator, sb_points_check)                        \
    SB_VIEW_ESTIMATE(points_estimate, points_request, generator, sb_points_estimate)               \
    SB_VIEW_OUTPUT(points_document, points_request, generator, sb_points_document, sb_document)    \
    static const sb_param points_rows[] = {                                                        \
        SB_COMMON_ROWS(type, latest_version), __VA_ARGS__,                                         \
        {.name = "points", .kind = SB_LIST, SB_FIELD(points_request, own.points),                  \
         .max = SB_MAX_POINTS, .element = &sb_spot_table, .help = "The places to look at"},        \
        {.name = "decimals", .kind = SB_INTEGER, SB_FIELD(points_request, own.decimals),           \
         .min = 0, .max = 9, .fallback = SB_CHUNK_DECIMALS,                                        \
         .help = "Decimal places of each height"}};                                                \
    const sb_generator symbol = {                                                                  \
        .name = route "/points",                                                                   \
        .summary = "The height, normal, biome and water of the " route " at any places",           \
        .revision = (base_revision) + SB_POINTS_REVISION, .uncached = true,                        \
        .params = SB_TABLE(points_request, points_rows), .check = points_check,                    \
        .estimate = points_estimate, .document = points_document, .base = &(generator),            \
        .main_params = SB_NAMES("points"),                                                         \
        .advice = "Send fewer points in each request, and those that lie close together."}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

SB_MUST_USE sb_status sb_points_check(const sb_generator *generator, void *land,
                                      sb_points_params *params, sb_format format,
                                      sb_context *context);
sb_cost sb_points_estimate(const sb_generator *generator, const void *land,
                           const sb_points_params *params, sb_format format);
SB_MUST_USE sb_status sb_points_document(const sb_generator *generator, const void *land,
                                         const sb_points_params *params, sb_context *context,
                                         sb_document *out);

#endif
