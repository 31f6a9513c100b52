/* jansson when memory runs out. Left alone, its parser calls good text invalid, reads past a string
 * that it could not store, or fails an assertion; and a list that is being built silently loses
 * items. So its allocations are watched, thread by thread. */
#ifndef SERVICE_JSON_GUARD_H
#define SERVICE_JSON_GUARD_H

#include <seedbed/types.h>

#include <jansson.h>

/* Starts the watch. Parsing does this by itself. */
void json_guard_install(void);

/* Whether one of jansson's allocations has failed on this thread since the last call or parse. */
bool json_guard_take_failure(void);

/* json_loadb. It gives SB_NO_MEMORY, or SB_INVALID with `error` set. */
SB_MUST_USE sb_status json_guard_parse(sb_text text, size_t flags, json_t **out,
                                       json_error_t *error);

#endif
