#include "problem.h"

#include <assert.h>

static const struct problem_type {
    unsigned status;
    const char *name, *title;
} problem_types[] = {
    [PROBLEM_INVALID] = {400, "invalid-request", "The request is not valid"},
    [PROBLEM_UNAUTHORIZED] = {401, "unauthorized", "The admin token is missing or wrong"},
    [PROBLEM_ADMIN_OFF] = {403, "admin-disabled", "The admin routes are off"},
    [PROBLEM_NOT_FOUND] = {404, "not-found", "There is nothing here"},
    [PROBLEM_METHOD] = {405, "method-not-allowed", "The route does not take this method"},
    [PROBLEM_TIMEOUT] = {408, "request-timeout", "The request came too slowly"},
    [PROBLEM_BODY_TOO_LARGE] = {413, "body-too-large", "The body is too large"},
    [PROBLEM_URL_TOO_LONG] = {414, "url-too-long", "The URL is too long"},
    [PROBLEM_IMPOSSIBLE] = {422, "cannot-be-met", "The request cannot be met"},
    [PROBLEM_HEAD_TOO_LARGE] = {431, "headers-too-large", "The headers are too large"},
    [PROBLEM_BUSY] = {503, "busy", "The daemon is busy"},
    [PROBLEM_DRAINING] = {503, "draining", "The daemon is shutting down"},
};

unsigned problem_status(problem_kind kind) { return problem_types[kind].status; }

problem_kind problem_kind_of(sb_status status) {
    assert(status != SB_OK);
    switch (status) {
    case SB_INVALID:
        return PROBLEM_INVALID;
    case SB_IMPOSSIBLE:
        return PROBLEM_IMPOSSIBLE;
    case SB_NOT_FOUND:
        return PROBLEM_NOT_FOUND;
    default:
        return PROBLEM_BUSY;
    }
}

static json_t *assemble(problem_kind kind, sb_text detail, json_t *errors) {
    const struct problem_type *type = &problem_types[kind];
    return json_pack("{ss+ ss si so so}", "type", "urn:seedbed:problem:", type->name, "title",
                     type->title, "status", (int)type->status, "detail", json_lossy(detail),
                     "errors", errors);
}

json_t *problem_document(problem_kind kind, sb_text detail) {
    return assemble(kind, detail, json_array());
}

json_t *problem_list_document(problem_kind kind, const sb_problems *problems) {
    enum { IN_DETAIL = 12 };
    buffer detail = {0};
    json_t *errors = json_array();
    for (size_t i = 0; i < problems->count; i++) {
        const sb_problem *problem = &problems->items[i];
        if (i < IN_DETAIL) {
            buffer_print(&detail, "%s%s", i > 0 ? " " : "", problem->message);
        }
        if (problem->param[0] != '\0') {
            json_array_append_new(
                errors, json_pack("{ss ss}", "param", problem->param, "message", problem->message));
        }
    }
    if (problems->count > IN_DETAIL) {
        buffer_add_string(&detail, " More are listed in errors.");
    }
    json_t *document = assemble(kind, buffer_text(&detail), errors);
    buffer_free(&detail);
    return document;
}
