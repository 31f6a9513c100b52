/* A request as a foreign caller hands it over. */
#ifndef SERVICE_TARGET_H
#define SERVICE_TARGET_H

#include "answer.h"

typedef struct request_target {
    sb_text path, query, body;
} request_target;

/* No bytes may come as NULL. */
static inline sb_text target_text(const void *bytes, size_t size) {
    return size == 0 ? sb_text_of("") : (sb_text){bytes, size};
}

/* Gives NULL, or the refusal of a URL or a body that the daemon would not read either. */
sb_reply *target_read(sb_text url, sb_text body, request_target *out);

sb_reply *target_not_found(const request_target *target);

#endif
