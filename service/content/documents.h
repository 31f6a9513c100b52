/* The service's own JSON documents about generators and the cache. NULL means that memory ran out.
 */
#ifndef SERVICE_DOCUMENTS_H
#define SERVICE_DOCUMENTS_H

#include "admission.h"
#include "store.h"

#include <jansson.h>

/* Every generator with its parameters and formats. */
json_t *catalogue_document(work_limits limits);

/* What the database holds, of one generator or of all if that is NULL. `disk` may be NULL. It gives
 * NULL too if the file cannot be read. */
json_t *cache_document(store *disk, const sb_generator *only);
json_t *purge_document(const store_tally *purged);

/* A string of any bytes, with U+FFFD for those that are not UTF-8, which jansson would refuse. */
json_t *json_lossy(sb_text text);

/* Appends a document and a line end, and drops the reference to it. */
void document_write(json_t *document, buffer *out);

#endif
