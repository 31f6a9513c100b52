/* The view /window. */
#ifndef SEEDBED_VIEWS_GROUND_WINDOW_H
#define SEEDBED_VIEWS_GROUND_WINDOW_H

#include "views/ground/base.h"

#include <seedbed/window.h>

#define SB_WINDOW_FARTHEST (SB_DECIMAL_ONE * 4096 * 1000000000)
enum { SB_WINDOW_RADIUS = 1, SB_WINDOW_REVISION = 0 };

extern const char *const sb_chunk_format_names[];
extern const char *const sb_window_ignored[];
extern const sb_table sb_window_have_table, sb_window_lod_table;

/* `at` is the way from `type` to the members of an sb_window_params: `own.`, or nothing. `formats`
 * is sb_chunk_format_names, or the first few of those. */
/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
#define SB_WINDOW_ROWS(type, at, formats)                                                          \
    {.name = "x", .kind = SB_DECIMAL, SB_FIELD(type, at x), .unit = "units",                       \
     .min = -SB_WINDOW_FARTHEST, .max = SB_WINDOW_FARTHEST, .help = "The player's world x"},       \
    {.name = "z", .kind = SB_DECIMAL, SB_FIELD(type, at z), .unit = "units",                       \
     .min = -SB_WINDOW_FARTHEST, .max = SB_WINDOW_FARTHEST, .help = "The player's world z"},       \
    {.name = "radius", .kind = SB_INTEGER, SB_FIELD(type, at radius), .drives_cost = true,         \
     .min = 0, .max = SB_WINDOW_MAX_RADIUS, .fallback = SB_WINDOW_RADIUS, .unit = "chunks",        \
     .help = "How far the window reaches on each side of the player's chunk"},                     \
    {.name = "lods", .kind = SB_LIST, SB_FIELD(type, at lods), .late = true,                       \
     .max = SB_WINDOW_MAX_LODS, .element = &sb_window_lod_table,                                   \
     .help = "Rings of detail round the player's chunk, in place of radius and step"},             \
    {.name = "view", .kind = SB_DECIMAL, SB_FIELD(type, at view),                                  \
     .min = 0, .max = SB_EXACT(1000000), .unit = "units",                                          \
     .help = "Keep only chunks whose nearest edge is this close on both axes; 0 keeps all"},       \
    {.name = "have", .kind = SB_LIST, SB_FIELD(type, at have), .ignored = sb_window_ignored,       \
     .max = SB_WINDOW_MAX_HAVE, .element = &sb_window_have_table,                                  \
     .help = "The chunks that the client has loaded"},                                             \
    {.name = "chunk_format", .kind = SB_CHOICE, SB_FIELD(type, at chunk_format),                   \
     .choices = (formats), .help = "The format that each chunk's url asks for"}

/* Defines the descriptor `symbol` of `route`/window. The rows that follow are all the generator's
 * but for `seed`, `version`, `cx` and `cz`. */
#define SB_WINDOW_VIEW(symbol, route, generator, type, latest_version, base_revision, ...)         \
    SB_VIEW_PARAMS(window_request, type, sb_window_params);                                        \
    SB_VIEW_CHECK(window_check, window_request, generator, sb_window_check)                        \
    SB_VIEW_ESTIMATE(window_estimate, window_request, generator, sb_window_estimate)               \
    SB_VIEW_OUTPUT(window_document, window_request, generator, sb_window_document, sb_document)    \
    static const sb_param window_rows[] = {                                                        \
        SB_COMMON_ROWS(type, latest_version),                                                      \
        SB_WINDOW_ROWS(window_request, own., sb_chunk_format_names), __VA_ARGS__};                 \
    const sb_generator symbol = {                                                                  \
        .name = route "/window", .summary = SB_WINDOW_SUMMARY(route),                              \
        .revision = (base_revision) + SB_WINDOW_REVISION, .uncached = true,                        \
        .params = SB_TABLE(window_request, window_rows), .check = window_check,                    \
        .estimate = window_estimate, .document = window_document, .base = &(generator)}

#define SB_WINDOW_SUMMARY(route) "The " route " chunks round a player, and which to load and unload"
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

/* The window takes its chunks' canonical form, so that each link is a checked request. */
SB_MUST_USE sb_status sb_window_check(const sb_generator *generator, void *chunk,
                                      sb_window_params *params, sb_format format,
                                      sb_context *context);
sb_cost sb_window_estimate(const sb_generator *generator, const void *chunk,
                           const sb_window_params *params, sb_format format);
SB_MUST_USE sb_status sb_window_document(const sb_generator *generator, const void *chunk,
                                         const sb_window_params *params, sb_context *context,
                                         sb_document *out);

/* The same, but chunks state their step only if there are `lods`, as release 1.0 stated none. */
SB_MUST_USE sb_status sb_window_brief_document(const sb_generator *generator, const void *chunk,
                                               const sb_window_params *params, sb_context *context,
                                               sb_document *out);

/* How a world is cut into chunks. */
typedef struct sb_chunk_cut {
    int32_t size, step;
    sb_chunk_range range;
} sb_chunk_cut;

/* Of checked parameters, whose rings are sorted. */
static inline int32_t sb_window_radius(const sb_window_params *params) {
    sb_lod_list lods = params->lods;
    return lods.count > 0 ? lods.items[lods.count - 1].radius : params->radius;
}

/* Replaces `list` with a copy in order of cz, cx and step, with no repeats. */
SB_MUST_USE sb_status sb_chunk_list_canonicalise(sb_chunk_list *list, sb_arena *arena);

/* The window of checked parameters. */
SB_MUST_USE sb_status sb_window_of(const sb_window_params *params, sb_chunk_cut cut,
                                   sb_arena *arena, sb_window *out);

#endif
