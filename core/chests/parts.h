/* What the descriptor is made of. All but the check take checked parameters. */
#ifndef SEEDBED_CHESTS_PARTS_H
#define SEEDBED_CHESTS_PARTS_H

#include "chests/usable.h"

SB_MUST_USE sb_status sb_chests_check(void *params, sb_format format, sb_context *context);

/* Refuses a `count` that is over the `capacity`. */
sb_status sb_chests_refuse_count(const sb_chests_params *params, int64_t capacity,
                                 sb_problems *problems);

sb_cost sb_chests_estimate(const void *given, sb_format format);

/* Also gives the usable cells, in `usable`. */
SB_MUST_USE sb_status sb_chests_place(const sb_chests_params *params, sb_context *context,
                                      sb_usable *usable, sb_chests *out);

SB_MUST_USE sb_status sb_chests_picture(const void *given, sb_context *context, sb_image *out);

/* The picture's size, and that of the map inside it. */
typedef struct sb_chests_frame {
    int32_t width, height, map_width, map_height;
} sb_chests_frame;

sb_chests_frame sb_chests_frame_of(const sb_chests_params *params);

#endif
