/* The canonical URL of a request: its name in the cache, in manifests and in links. */
#ifndef SERVICE_URL_H
#define SERVICE_URL_H

#include "buffer.h"

#include <seedbed/generator.h>

#define URL_PREFIX "/v1/"
#define URL_ASSET_PREFIX URL_PREFIX "assets/"

/* Appends "/v1/NAME?seed=..." with the checked request's other values in table order, then its
 * format. Defaults are left out, so a parameter added later renames nothing. It is plain ASCII. */
void url_write(buffer *out, const sb_request *request);

/* Appends `text` with all but letters, digits and "-._~" as %XX. */
void url_escape(buffer *out, sb_text text);

#endif
