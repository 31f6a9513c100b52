/* gzip, through libdeflate. */
#ifndef SERVICE_GZIP_H
#define SERVICE_GZIP_H

#include "buffer.h"

/* These fill an empty buffer. False means that memory ran out, or that the input is not gzip. */
SB_MUST_USE bool gzip_compress(sb_text plain, buffer *out);
SB_MUST_USE bool gzip_expand(sb_text gzip, buffer *out);

/* The size that the data says it expands to. */
size_t gzip_expanded_size(sb_text gzip);

typedef enum wrapping { WRAPPED_AS_GZIP, WRAPPED_AS_ZLIB } wrapping;

/* Whether data starts as that wrapping does. */
bool gzip_starts_as(sb_text data, wrapping kind);

/* Unpacks data from outside, whose stated size cannot be trusted, into an empty buffer. gzip may
 * have many members. SB_INVALID means that it is damaged, and SB_IMPOSSIBLE that it unpacks to over
 * `limit` bytes. */
SB_MUST_USE sb_status gzip_unpack(sb_text data, wrapping kind, size_t limit, buffer *out);

#endif
