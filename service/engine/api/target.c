#include "target.h"

#include "pack_list.h"
#include "query.h"
#include "routing.h"

sb_reply *target_read(sb_text url, sb_text body, request_target *out) {
    *out = (request_target){.query = url, .body = body};
    out->path = text_split(&out->query, '?');
    if (url_is_too_long(url.size, out->query)) {
        return answer_problem(PROBLEM_URL_TOO_LONG, URL_TOO_LONG_DETAIL);
    }
    return body.size > MAX_BODY_BYTES
               ? answer_problem(PROBLEM_BODY_TOO_LARGE, BODY_TOO_LARGE_DETAIL)
               : NULL;
}

sb_reply *target_not_found(const request_target *target) {
    suggestion others = {.typed = target->path};
    suggestion_offer(&others, URL_CATALOGUE);
    suggestion_offer(&others, URL_PACKS);
    return answer_problem(PROBLEM_NOT_FOUND, route_not_found(&others).text);
}
