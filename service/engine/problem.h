/* Errors, as RFC 9457 problems. The daemon and the offline engine give the same ones. */
#ifndef SERVICE_PROBLEM_H
#define SERVICE_PROBLEM_H

#include "json_output.h"

#include <seedbed/params.h>

#define PROBLEM_MEDIA_TYPE "application/problem+json"

typedef enum problem_kind {
    PROBLEM_INVALID,
    PROBLEM_UNAUTHORIZED,
    PROBLEM_ADMIN_OFF,
    PROBLEM_NOT_FOUND,
    PROBLEM_METHOD,
    PROBLEM_TIMEOUT,
    PROBLEM_BODY_TOO_LARGE,
    PROBLEM_URL_TOO_LONG,
    PROBLEM_IMPOSSIBLE,
    PROBLEM_HEAD_TOO_LARGE,
    PROBLEM_BUSY,
    PROBLEM_DRAINING
} problem_kind;

/* The HTTP status. */
unsigned problem_status(problem_kind kind);

/* The kind that stands for a status other than SB_OK. */
problem_kind problem_kind_of(sb_status status);

/* A problem of one sentence, and one that lists all that was wrong with the parameters. NULL means
 * that memory ran out. */
json_t *problem_document(problem_kind kind, sb_text detail);
json_t *problem_list_document(problem_kind kind, const sb_problems *problems);

#endif
