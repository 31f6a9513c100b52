/* What the 16-bit height formats share. */
#ifndef SERVICE_RAW_H
#define SERVICE_RAW_H

#include "encode.h"

#include <seedbed/height_field.h>

/* Opens the request's height field, and states its size and scale among the facts. */
SB_MUST_USE sb_status raw_open(const sb_request *request, sb_context *context,
                               sb_height_field *field, encoded *out);

/* Writes row `z` as little-endian levels: 0 at the field's `low` and 65535 at its `high`. */
void raw_quantise_row(const sb_height_field *field, int32_t z, char *restrict out);

#endif
