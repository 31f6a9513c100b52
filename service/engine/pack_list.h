/* What GET /v1/packs says. */
#ifndef SERVICE_PACK_LIST_H
#define SERVICE_PACK_LIST_H

#include "pack_set.h"
#include "url.h"

#include <jansson.h>

#define URL_PACKS URL_PREFIX "packs"

/* One pack: its name, id, presets, maps and pictures. NULL means that memory ran out. */
json_t *pack_document(const loaded_pack *pack);

/* {"packs": [...]}: the latest of each name, in order of name, with the `ids` of all of that name
 * from the newest back. */
json_t *pack_list_document(const pack_set *packs);

#endif
