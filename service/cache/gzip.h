/* gzip, through libdeflate. */
#ifndef SERVICE_GZIP_H
#define SERVICE_GZIP_H

#include "buffer.h"

/* These fill an empty buffer. False means that memory ran out, or that the input is not gzip. */
SB_MUST_USE bool gzip_compress(sb_text plain, buffer *out);
SB_MUST_USE bool gzip_expand(sb_text gzip, buffer *out);

/* The size that the data says it expands to. */
size_t gzip_expanded_size(sb_text gzip);

#endif
