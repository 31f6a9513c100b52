#include "routing.h"

#include "query.h"

#include <stdio.h>

const char *cache_control_of(const sb_request *request, const pack_hold *hold) {
    if (sb_request_is_transient(request)) {
        return "no-store";
    }
    return hold->is_latest ? CACHE_CONTROL_REVALIDATE : CACHE_CONTROL_CONTENT;
}

bool url_is_too_long(size_t size, sb_text query) {
    size_t arguments = 0;
    for (; query.size > 0; arguments++) {
        text_split(&query, '&');
    }
    return size > MAX_URL_BYTES || arguments > MAX_URL_ARGUMENTS;
}

const sb_generator *route_generator(sb_text path) {
    return text_skip(&path, sb_text_of(URL_PREFIX)) ? sb_generator_find(path) : NULL;
}

route_detail route_not_found(const suggestion *others) {
    suggestion generator = {.typed = others->typed};
    (void)text_skip(&generator.typed, sb_text_of(URL_PREFIX));
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        suggestion_offer(&generator, (*each)->name);
    }
    sb_phrase advice = suggestion_phrase(others, "", " " URL_CATALOGUE " lists what there is.");
    route_detail detail;
    (void)snprintf(detail.text, sizeof detail.text, "There is no route %s.%s",
                   sb_quote(others->typed).text,
                   suggestion_phrase(&generator, URL_PREFIX, advice.text).text);
    return detail;
}

etag_text etag_text_of(uint64_t etag) {
    etag_text result = {"\"0123456789abcdef\""};
    for (int i = 16; i > 0; i--, etag >>= 4) {
        result.text[i] = "0123456789abcdef"[etag & 15];
    }
    return result;
}
