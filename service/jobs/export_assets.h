/* The pictures that an exported tile map refers to. A map names them with no folder, so they are
 * written beside it, and the map keeps the bytes that the daemon serves. */
#ifndef SERVICE_EXPORT_ASSETS_H
#define SERVICE_EXPORT_ASSETS_H

#include "loaded_pack.h"
#include "log.h"

#include <seedbed/generator.h>

typedef struct export_asset {
    const char *name;
    sb_text file;          /* In the export's folder. A zero byte follows it. */
    const sb_asset *drawn; /* A generator's own picture, or else NULL for */
    loaded_pack *pack;     /* this pack's */
    size_t index;          /* picture of this number. */
} export_asset;

typedef struct exported_map {
    sb_text file;
    sb_text body; /* Empty if it is not made yet, so that it may refer to any of its pictures. */
} exported_map;

typedef bool export_asset_visitor(void *user, const export_asset *asset, failure *why);

/* Visits the pictures that the request's reply refers to. */
SB_MUST_USE bool export_assets_visit(const sb_request *request, exported_map map,
                                     export_asset_visitor *visit, void *user, failure *why);

/* Appends its PNG file. False if memory ran out. */
SB_MUST_USE bool export_asset_bytes(const export_asset *asset, buffer *out);

#endif
