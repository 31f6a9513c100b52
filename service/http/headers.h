/* The request headers that matter here, gathered in one pass, and what they mean. */
#ifndef SERVICE_HEADERS_H
#define SERVICE_HEADERS_H

#include <seedbed/types.h>

enum { MAX_LISTED_HEADERS = 4 };

/* Start from {0}. The text is borrowed. */
typedef struct request_headers {
    sb_text origin, authorization, preflight_headers;
    sb_text if_none_match[MAX_LISTED_HEADERS];
    size_t if_none_match_count;
    bool has_length, chunked;
    /* Whether another reader of this request might find its end elsewhere. */
    bool ambiguous_length;
    uint64_t length;
    sb_text content_encoding;
    bool from_godot;
    enum { UNSAID, ALLOWED, FORBIDDEN } gzip, any_coding;
} request_headers;

void headers_add(request_headers *headers, sb_text name, sb_text value);

bool headers_accept_gzip(const request_headers *headers);

/* Whether If-None-Match names `etag`, which has its quotes, weakly or not, or is "*". */
bool headers_match_etag(const request_headers *headers, const char *etag);

/* Whether the bearer token is `token`. The time taken tells nothing about `token`. */
bool headers_authorize(const request_headers *headers, sb_text token);

/* Whether `list` is "*", "none", or origins as browsers send them. If not, `wrong` is one that no
 * browser would match. */
bool origins_are_valid(sb_text list, sb_text *wrong);

/* Whether `origin` is in a list with commas between. */
bool origin_is_listed(sb_text origin, sb_text list);

#endif
