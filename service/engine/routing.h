/* What the daemon and the offline engine agree on about routes: their limits, their headers, and
 * the answer for a path that is none. */
#ifndef SERVICE_ROUTING_H
#define SERVICE_ROUTING_H

#include "pack_set.h"
#include "suggest.h"
#include "url.h"

#define URL_CATALOGUE URL_PREFIX "generators"

enum { MAX_URL_BYTES = 8 << 10, MAX_URL_ARGUMENTS = 128, MAX_BODY_BYTES = 4 << 20 };

#define URL_TOO_LONG_DETAIL                                                                        \
    "A URL may have 8 KiB and 128 arguments. Send the parameters in a POST body."
#define BODY_TOO_LARGE_DETAIL "A body may have 4 MiB. Send shorter lists, or split the request."

/* Thirty days, and not for ever, so that a corrected result does reach clients. */
#define CACHE_CONTROL_CONTENT "public, max-age=2592000"
#define CACHE_CONTROL_PICTURE "public, max-age=86400"
#define CACHE_CONTROL_REVALIDATE "public, no-cache"

/* For the content of an admitted request. */
const char *cache_control_of(const sb_request *request, const pack_hold *hold);

/* `size` is that of the whole URL. */
bool url_is_too_long(size_t size, sb_text query);

/* The generator whose route is `path`, or NULL. */
const sb_generator *route_generator(sb_text path);

typedef struct route_detail {
    char text[3 * sizeof(sb_phrase)];
} route_detail;

/* Says that there is no such route, and names the closest. `others` starts from {.typed = path},
 * and has been offered the caller's routes that are not generators. */
route_detail route_not_found(const suggestion *others);

/* With its quotes. */
typedef struct etag_text {
    char text[sizeof "\"0123456789abcdef\""];
} etag_text;

etag_text etag_text_of(uint64_t etag);

#endif
