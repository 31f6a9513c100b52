/* The pictures that an exported tile map refers to. A map names them with no folder, so they are
 * written beside it, and the map keeps the bytes that the daemon serves. */
#ifndef SERVICE_EXPORT_ASSETS_H
#define SERVICE_EXPORT_ASSETS_H

#include "buffer.h"
#include "log.h"

#include <seedbed/generator.h>

typedef struct export_asset {
    const char *name;
    sb_text file; /* In the export's folder. A zero byte follows it. */
    const sb_asset *drawn;
} export_asset;

typedef bool export_asset_visitor(void *user, const export_asset *asset, failure *why);

/* Visits the pictures that the request's reply needs, given the reply's own file. */
SB_MUST_USE bool export_assets_visit(const sb_request *request, sb_text map_file,
                                     export_asset_visitor *visit, void *user, failure *why);

/* Appends its PNG file. False if memory ran out. */
SB_MUST_USE bool export_asset_bytes(const export_asset *asset, buffer *out);

#endif
