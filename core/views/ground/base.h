/* What the views of ground need of the generator that they stand under. */
#ifndef SEEDBED_VIEWS_GROUND_BASE_H
#define SEEDBED_VIEWS_GROUND_BASE_H

#include "base/order.h"
#include "kit/ground/chunk.h"
#include "views/view.h"

/* One of the rows `cx`, `cz`, `size` and `step`. */
const sb_param *sb_ground_row(const sb_generator *generator, const char *name);

/* The values of `cx` and `cz` that the generator has for chunks of `size`. */
sb_chunk_range sb_ground_range(const sb_generator *generator, int32_t size);

/* Checks the parameters that shape the land, and gives its legend. */
SB_MUST_USE sb_status sb_ground_check(const sb_generator *generator, void *params,
                                      sb_context *context, sb_legend *legend);

/* The most bytes that `text` takes between its quotes in a document. */
size_t sb_escaped_size(sb_text text);

/* For typed calls: a copy of a whole parameter struct, with each value within its range. */
SB_MUST_USE sb_status sb_ground_copy(const sb_generator *generator, const void *params,
                                     sb_context *context, void **out);

static inline double sb_ground_area_work(const sb_generator *generator, const void *params,
                                         sb_ground_area area) {
    const sb_ground *ground = generator->ground;
    return ground->area_work == NULL ? 0 : ground->area_work(params, area);
}

#endif
