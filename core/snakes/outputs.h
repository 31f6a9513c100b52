/* The parts of the descriptor that have files of their own. */
#ifndef SEEDBED_SNAKES_OUTPUTS_H
#define SEEDBED_SNAKES_OUTPUTS_H

#include "snakes/geometry.h"

#include <seedbed/snakes.h>

/* Decimal places in a document. A heading is exact. */
enum { POSITION_PLACES = 4, ANGLE_PLACES = 2 };

static inline point arena_half(const sb_snakes_params *params) {
    return (point){(int32_t)params->half_width, (int32_t)params->half_height};
}

/* check.c */
sb_status sb_snakes_check(void *untyped, sb_format format, sb_context *context);

/* cost.c */
sb_cost sb_snakes_estimate(const void *untyped, sb_format format);
sb_cost sb_snakes_score_estimate(const void *untyped, sb_format format);

/* score.c */
int32_t sb_snakes_most_deaths(const sb_snakes_params *params); /* Of one snake. */
sb_status sb_snakes_score_document(const void *untyped, sb_context *context, sb_document *out);

/* state.c */
size_t sb_snakes_largest_save(const void *untyped);

/* frame.c */
void sb_snakes_describe(const void *state, sb_document *out);

/* picture.c. The size is in pixels, and the scale in pixels to a unit. */
point sb_snakes_picture_size(point half);
double sb_snakes_picture_scale(point half);
sb_status sb_snakes_draw(const sb_snakes *game, sb_arena *arena, sb_image *out);

#endif
