/* What the admin is told about the cache. NULL means that memory ran out. */
#ifndef SERVICE_CACHE_REPORT_H
#define SERVICE_CACHE_REPORT_H

#include "json_output.h"
#include "store.h"

#include <seedbed/generator.h>

/* What the database holds, of one generator or of all if that is NULL. `disk` may be NULL. It gives
 * NULL too if the file cannot be read. */
json_t *cache_document(store *disk, const sb_generator *only);
json_t *purge_document(const store_tally *purged);

#endif
