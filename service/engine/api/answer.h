/* Making the replies of <seedbed/engine.h>. If memory runs out, each gives the 503 that says so. */
#ifndef SERVICE_ANSWER_H
#define SERVICE_ANSWER_H

#include "encode.h"
#include "problem.h"

#include <seedbed/engine.h>

/* A 200. It takes over `content`, whose facts become headers. With `cache_control` it also gets an
 * ETag; with NULL it is not to be stored. */
sb_reply *answer_content(const char *media_type, const char *cache_control, encoded *content);

/* A 200 that takes over `document`. */
sb_reply *answer_document(const char *cache_control, json_t *document);

sb_reply *answer_problem(problem_kind kind, const char *detail);

/* The problem that stands for a status other than SB_OK. */
sb_reply *answer_failure(sb_status status, const sb_problems *problems);

sb_reply *answer_no_memory(void);

#endif
