#include "answer.h"

#include "hash.h"
#include "routing.h"

#include <stdlib.h>

struct sb_reply {
    int32_t status;
    const char *headers;
    sb_text body;
    encoded owned; /* What those two point into. */
};

/* Written out, as there may be no memory left to build it with. */
static const char no_memory_body[] =
    "{\"type\":\"urn:seedbed:problem:busy\",\"title\":\"The daemon is busy\",\"status\":503,"
    "\"detail\":\"Memory ran out. Free some, or ask for less.\",\"errors\":[]}\n";

static const sb_reply no_memory = {.status = 503,
                                   .headers = "Content-Type: " PROBLEM_MEDIA_TYPE
                                              "\nCache-Control: no-store\n",
                                   .body = {no_memory_body, sizeof no_memory_body - 1}};

sb_reply *answer_no_memory(void) { return (sb_reply *)&no_memory; }

static sb_reply *answer(unsigned status, const char *media_type, const char *cache_control,
                        encoded *content) {
    buffer *headers = &content->facts;
    buffer_print(headers, "Content-Type: %s\nCache-Control: %s\n", media_type,
                 cache_control == NULL ? "no-store" : cache_control);
    if (cache_control != NULL) {
        buffer_print(headers, "ETag: %s\n",
                     etag_text_of(hash_bytes(buffer_text(&content->body))).text);
    }
    sb_reply *reply = content->body.failed || headers->failed ? NULL : malloc(sizeof *reply);
    if (reply == NULL) {
        encoded_free(content);
        return answer_no_memory();
    }
    *reply = (sb_reply){.status = (int32_t)status,
                        .headers = buffer_string(headers),
                        .body = {buffer_string(&content->body), content->body.size},
                        .owned = *content};
    *content = (encoded){0};
    return reply;
}

sb_reply *answer_content(const char *media_type, const char *cache_control, encoded *content) {
    return answer(200, media_type, cache_control, content);
}

sb_reply *answer_document(const char *cache_control, json_t *document) {
    encoded content = {0};
    document_write(document, &content.body);
    return answer_content("application/json", cache_control, &content);
}

static sb_reply *refuse(problem_kind kind, json_t *document) {
    encoded content = {0};
    document_write(document, &content.body);
    return answer(problem_status(kind), PROBLEM_MEDIA_TYPE, NULL, &content);
}

sb_reply *answer_problem(problem_kind kind, const char *detail) {
    return refuse(kind, problem_document(kind, sb_text_of(detail)));
}

sb_reply *answer_failure(sb_status status, const sb_problems *problems) {
    if (status == SB_NO_MEMORY) {
        return answer_no_memory();
    }
    problem_kind kind = problem_kind_of(status);
    return status == SB_CANCELLED ? answer_problem(kind, "The work was cancelled.")
                                  : refuse(kind, problem_list_document(kind, problems));
}

int32_t sb_reply_status(const sb_reply *reply) { return reply->status; }

const char *sb_reply_headers(const sb_reply *reply) { return reply->headers; }

const void *sb_reply_body(const sb_reply *reply) { return reply->body.data; }

size_t sb_reply_size(const sb_reply *reply) { return reply->body.size; }

void sb_reply_free(sb_reply *reply) {
    if (reply != NULL && reply != &no_memory) {
        encoded_free(&reply->owned);
        free(reply);
    }
}
