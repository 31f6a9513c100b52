/* The format that a file's name asks for. */
#ifndef SERVICE_OUT_FORMAT_H
#define SERVICE_OUT_FORMAT_H

#include "request_builder.h"

/* Unless the request names a format, gives it the one that the extension of `path` stands for. The
 * extension of a well-known format that the generator does not offer is refused. */
SB_MUST_USE sb_status out_format_infer(request_builder *builder, sb_text path);

#endif
