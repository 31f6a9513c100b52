/* The height field output: a square grid that is read a row at a time, so that it need never be
 * whole in memory. */
#ifndef SEEDBED_HEIGHT_FIELD_H
#define SEEDBED_HEIGHT_FIELD_H

#include <seedbed/types.h>

SB_BEGIN_DECLS

typedef struct sb_height_field {
    int32_t samples; /* On each side. */
    /* No height lies outside these, in this field or in any other of the same world. So fields that
     * are quantised between them still meet. `low` is less than `high`. */
    sb_decimal low, high;
    /* The heights of row `z`, by rising x. They last until the next call. Rows may be read in any
     * order, and rising order is the quickest. */
    const float *(*row)(void *source, int32_t z);
    void *source;
    /* Optional. Once this is not SB_OK, as when the work is cancelled, rows mean nothing. */
    const sb_status *status;
} sb_height_field;

/* Whether the rows that were read so far are right. */
static inline sb_status sb_height_field_status(const sb_height_field *field) {
    return field->status == NULL ? SB_OK : *field->status;
}

SB_END_DECLS

#endif
