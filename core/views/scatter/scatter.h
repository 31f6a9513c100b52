/* The view /scatter. */
#ifndef SEEDBED_VIEWS_SCATTER_SCATTER_H
#define SEEDBED_VIEWS_SCATTER_SCATTER_H

#include "views/scatter/layers.h"

enum { SB_SCATTER_REVISION = 0, SB_SCATTER_FARTHEST_CHUNK = 1000000000 };

extern const sb_table sb_scatter_layer_table;

/* `at` is the way from `type` to the members of an sb_scatter_params: `own.`, or nothing. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SB_SCATTER_ROWS(type, at, default_size)                                                    \
    {.name = "view_version", .kind = SB_INTEGER, SB_FIELD(type, at view_version),                  \
     .min = 1, .max = 1, .fallback = 1, .help = "Which edition of scatter's own rules to use"},    \
    {.name = "variant", .kind = SB_TEXT, SB_FIELD(type, at variant),                               \
     .min = 0, .max = SB_MAX_SEED_SIZE, .help = "Any text. It gives other props on the same land"},\
    {.name = "cx", .kind = SB_INTEGER, SB_FIELD(type, at cx), .unit = "chunks",                    \
     .min = -SB_SCATTER_FARTHEST_CHUNK, .max = SB_SCATTER_FARTHEST_CHUNK,                          \
     .help = "Props stand from world x = cx * size, up to the next chunk"},                        \
    {.name = "cz", .kind = SB_INTEGER, SB_FIELD(type, at cz), .unit = "chunks",                    \
     .min = -SB_SCATTER_FARTHEST_CHUNK, .max = SB_SCATTER_FARTHEST_CHUNK,                          \
     .help = "Props stand from world z = cz * size, up to the next chunk"},                        \
    {.name = "size", .kind = SB_INTEGER, SB_FIELD(type, at size), .drives_cost = true,             \
     .min = 1, .max = SB_SCATTER_MAX_SIZE, .fallback = (default_size), .unit = "units",            \
     .help = "The side of a chunk, which moves no prop"},                                          \
    {.name = "layers", .kind = SB_LIST, SB_FIELD(type, at layers),                                 \
     .max = SB_SCATTER_MAX_LAYERS, .element = &sb_scatter_layer_table,                             \
     .help = "The kinds of prop. An earlier layer has the right of way, so put large things first"},\
    {.name = "decimals", .kind = SB_INTEGER, SB_FIELD(type, at decimals),                          \
     .min = 0, .max = 9, .fallback = SB_CHUNK_DECIMALS,                                            \
     .help = "Decimal places of each prop's height in JSON"},                                      \
    {.name = "engine", .kind = SB_CHOICE, SB_FIELD(type, at engine),                               \
     .choices = sb_game_engine_names, .help = "Suit the glb to this engine's importer"}

/* Add this to the rows of a generator that has no `pack` of its own. */
#define SB_SCATTER_PACK_ROW                                                                        \
    {.name = "pack", .kind = SB_TEXT, SB_FIELD(scatter_request, own.pack.name), .late = true,      \
     .min = 0, .max = 2 * SB_PACK_MAX_NAME + 1,                                                    \
     .help = "The pack whose items fill a layer's pool, as NAME or NAME@ID"}

/* Defines the descriptor `symbol` of `route`/scatter. The rows that follow shape the land. */
#define SB_SCATTER_VIEW(symbol, route, generator, type, latest_version, base_revision,             \
                        default_size, ...)                                                         \
    SB_VIEW_PARAMS(scatter_request, type, sb_scatter_params);                                      \
    SB_VIEW_CHECK(scatter_check, scatter_request, generator, sb_scatter_check)                     \
    SB_VIEW_ESTIMATE(scatter_estimate, scatter_request, generator, sb_scatter_estimate)            \
    SB_VIEW_OUTPUT(scatter_document, scatter_request, generator, sb_scatter_document, sb_document) \
    SB_VIEW_OUTPUT(scatter_image, scatter_request, generator, sb_scatter_image, sb_image)          \
    SB_VIEW_OUTPUT(scatter_mesh, scatter_request, generator, sb_scatter_mesh, sb_mesh)             \
    static const sb_param scatter_rows[] = {SB_COMMON_ROWS(type, latest_version), __VA_ARGS__,     \
                                            SB_SCATTER_ROWS(scatter_request, own., default_size)}; \
    const sb_generator symbol = {                                                                  \
        .name = route "/scatter",                                                                  \
        .summary = "Trees, rocks and other props on one chunk of the " route ", with no seams",    \
        .revision = (base_revision) + SB_SCATTER_REVISION,                                         \
        .params = SB_TABLE(scatter_request, scatter_rows), .check = scatter_check,                 \
        .estimate = scatter_estimate, .document = scatter_document, .image = scatter_image,        \
        .mesh = scatter_mesh, .base = &(generator), .main_params = SB_NAMES("layers", "variant")}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

SB_MUST_USE sb_status sb_scatter_check(const sb_generator *generator, void *land,
                                       sb_scatter_params *params, sb_format format,
                                       sb_context *context);
sb_cost sb_scatter_estimate(const sb_generator *generator, const void *land,
                            const sb_scatter_params *params, sb_format format);
SB_MUST_USE sb_status sb_scatter_document(const sb_generator *generator, const void *land,
                                          const sb_scatter_params *params, sb_context *context,
                                          sb_document *out);
SB_MUST_USE sb_status sb_scatter_image(const sb_generator *generator, const void *land,
                                       const sb_scatter_params *params, sb_context *context,
                                       sb_image *out);
SB_MUST_USE sb_status sb_scatter_mesh(const sb_generator *generator, const void *land,
                                      const sb_scatter_params *params, sb_context *context,
                                      sb_mesh *out);

/* What a picture costs besides its props. */
sb_cost sb_scatter_image_cost(const sb_generator *generator, const void *land,
                              const sb_scatter_params *params);

/* The colour of layer `index`, in pictures and in glb. */
sb_color sb_layer_color(size_t index);

#endif
