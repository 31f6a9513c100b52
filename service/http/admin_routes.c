/* The routes for jobs and the cache. The token has been checked. */
#include "cache_report.h"
#include "query.h"
#include "reply.h"
#include "request_builder.h"
#include "url.h"

static void reply_job(exchange *self, job_answer answer, unsigned status, json_t *document,
                      const failure *why) {
    if (answer == JOB_ANSWERED) {
        reply_document(self, status, document);
    } else if (answer == JOB_NOT_FOUND) {
        reply_problem(self, PROBLEM_NOT_FOUND,
                      "There is no job %s here. Old jobs are pruned, and each daemon has its own.",
                      sb_quote(self->operand).text);
    } else {
        reply_problem(self, PROBLEM_BUSY, "That cannot be done now: %s.", why->text);
    }
}

static void submit(exchange *self, job_queue *jobs) {
    sb_problems problems;
    problems.count = 0;
    json_t *document = NULL;
    failure why;
    job_answer answer =
        job_queue_submit(jobs, buffer_text(&self->body), &problems, &document, &why);
    if (answer == JOB_SPEC_INVALID || answer == JOB_SPEC_IMPOSSIBLE) {
        reply_problems(self, answer == JOB_SPEC_INVALID ? PROBLEM_INVALID : PROBLEM_IMPOSSIBLE,
                       &problems);
        return;
    }
    if (answer == JOB_PACK_NOT_FOUND) {
        reply_problems(self, PROBLEM_NOT_FOUND, &problems);
        return;
    }
    const char *id = json_string_value(json_object_get(document, "id"));
    if (id != NULL) {
        buffer_print(&self->reply.headers, "Location: " URL_PREFIX "jobs/%s\n", id);
    }
    reply_job(self, answer, MHD_HTTP_ACCEPTED, document, &why);
}

/* Ignoring "?mode=verify" would start a job that the caller did not mean. */
static bool refuse_query(exchange *self) {
    if (self->query.size > 0) {
        reply_problem(self, PROBLEM_INVALID,
                      "This route takes no query. A job's settings go in its spec.");
    }
    return self->query.size > 0;
}

void admin_jobs(exchange *self) {
    job_queue *jobs = self->connection->server->parts.jobs;
    if (refuse_query(self)) {
        return;
    }
    if (self->method == METHOD_POST) {
        submit(self, jobs);
        return;
    }
    json_t *document = NULL;
    failure why;
    job_answer answer = job_queue_describe(jobs, (sb_text){0}, &document, &why);
    reply_job(self, answer, MHD_HTTP_OK, document, &why);
}

void admin_job(exchange *self) {
    if (refuse_query(self)) {
        return;
    }
    json_t *document = NULL;
    failure why;
    job_answer answer = (self->method == METHOD_DELETE ? job_queue_cancel : job_queue_describe)(
        self->connection->server->parts.jobs, self->operand, &document, &why);
    reply_job(self, answer, MHD_HTTP_OK, document, &why);
}

/* Anything but one good `generator` is refused, so that a slip cannot widen a purge to everything.
 */
static bool read_filter(exchange *self, const sb_generator **only) {
    sb_problems problems;
    problems.count = 0;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    query_pair pair;
    for (sb_text query = self->query; query_next(&query, &pair);) {
        if (!sb_text_equal(pair.name, sb_text_of("generator")) || *only != NULL ||
            query_unescape(&pair.value, &arena) != SB_OK) {
            sb_report(&problems, SB_INVALID, "generator",
                      "This route takes one generator=NAME, and nothing else; got %s.",
                      sb_quote(pair.name).text);
        } else {
            *only = generator_named(pair.value, "generator", &problems);
        }
    }
    sb_arena_free(&arena);
    if (self->body.size > 0) {
        sb_report(&problems, SB_INVALID, "",
                  "This route takes no body. Put generator=NAME in the query.");
    }
    if (problems.count > 0) {
        reply_problems(self, PROBLEM_INVALID, &problems);
    }
    return problems.count == 0;
}

void admin_cache(exchange *self) {
    cache *tiers = self->connection->server->parts.cache;
    const sb_generator *only = NULL;
    if (!read_filter(self, &only)) {
        return;
    }
    json_t *document = NULL;
    store_tally purged;
    if (self->method != METHOD_DELETE) {
        if (tiers->writer != NULL) {
            write_behind_flush(tiers->writer);
        }
        document = cache_document(tiers->disk, only);
        json_object_set_new(document, "memory_bytes",
                            json_integer((json_int_t)memory_tier_usage(tiers->memory).bytes));
    } else if (cache_purge(tiers, only == NULL ? NULL : only->name, &purged)) {
        document = purge_document(&purged);
    }
    if (document == NULL) {
        reply_problem(self, PROBLEM_BUSY,
                      "The database cannot be used just now. The log says why.");
    } else {
        reply_document(self, MHD_HTTP_OK, document);
    }
}
