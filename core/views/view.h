/* A view is a route under a generator, such as "world/scatter". It is written once, against the
 * shape of output that it needs, and is then bound to each generator that has that shape.
 *
 * A view's functions take the generator, the generator's parameters and their own. A binding is an
 * ordinary constant descriptor, so nothing outside the core knows of views:
 *
 *   - its struct has the generator's parameters first, as `base`, and then the view's, as `own`.
 *     So the generator's rows fit it as they are;
 *   - its table has those rows, then the view's;
 *   - its revision is the sum of the two, and its check and its cost include the generator's;
 *   - its functions are made by the macros below, and pass the two halves on to the view's.
 *
 * Each view's header has one macro that writes a whole binding. */
#ifndef SEEDBED_VIEWS_VIEW_H
#define SEEDBED_VIEWS_VIEW_H

#include <seedbed/generator.h>

/* NOLINTBEGIN(bugprone-macro-parentheses): types cannot stand in parentheses. */

#define SB_VIEW_PARAMS(joined, base_type, own_type)                                                \
    typedef struct joined {                                                                        \
        base_type base;                                                                            \
        own_type own;                                                                              \
    } joined

#define SB_VIEW_CHECK(name, joined, generator, function)                                           \
    static sb_status name(void *given, sb_format format, sb_context *context) {                    \
        joined *params = given;                                                                    \
        return function(&(generator), &params->base, &params->own, format, context);               \
    }

#define SB_VIEW_ESTIMATE(name, joined, generator, function)                                        \
    static sb_cost name(const void *given, sb_format format) {                                     \
        const joined *params = given;                                                              \
        return function(&(generator), &params->base, &params->own, format);                        \
    }

#define SB_VIEW_OUTPUT(name, joined, generator, function, output_type)                             \
    static sb_status name(const void *given, sb_context *context, output_type *out) {              \
        const joined *params = given;                                                              \
        return function(&(generator), &params->base, &params->own, context, out);                  \
    }

/* NOLINTEND(bugprone-macro-parentheses) */

#endif
