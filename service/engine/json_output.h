/* Writing the service's own JSON documents, which jansson holds. A generator's output goes through
 * json_writer.h instead. */
#ifndef SERVICE_JSON_OUTPUT_H
#define SERVICE_JSON_OUTPUT_H

#include "buffer.h"

#include <jansson.h>

/* A string of any bytes, with U+FFFD for those that are not UTF-8, which jansson would refuse. */
json_t *json_lossy(sb_text text);

/* Appends a document and a line end, and drops the reference to it. It marks `out` as failed if
 * the document is NULL, or if memory ran out while this thread was building it. */
void document_write(json_t *document, buffer *out);

#endif
