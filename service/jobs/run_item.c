#include "run_item.h"

#include "same_picture.h"

void run_item_clear(run_item *self) {
    buffer_free(&self->url);
    buffer_free(&self->reason);
    buffer_free(&self->manifest_entry);
    item_free(self->to_store);
    *self = (run_item){0};
}

static void conclude(run_item *self, item_outcome outcome, const char *reason) {
    self->outcome = outcome;
    self->reason.size = 0;
    buffer_add_string(&self->reason, reason);
}

static void fail(run_item *self, sb_status status, const sb_problems *problems) {
    conclude(self, ITEM_FAILED, status == SB_NO_MEMORY ? "Memory ran out." : "");
    for (size_t i = 0; i < problems->count; i++) {
        buffer_print(&self->reason, "%s%s", self->reason.size > 0 ? " " : "",
                     problems->items[i].message);
    }
}

/* A row is kept under the hash of its URL, which is therefore that column's checksum. */
static bool is_url_sound(const run_item *self) {
    store_key key = item_name_of(NULL, buffer_text(&self->url)).key;
    return key.id == self->key.id && key.rest == self->key.rest;
}

/* Makes and checks the request, and names it even if it is refused. */
static sb_status identify(const run_plan *plan, run_item *self, sb_context *context,
                          sb_request *out) {
    /* The spec holds its packs for as long as the run lasts. */
    const sb_engine reader = {.packs = (pack_set *)&plan->spec->packs};
    pack_hold hold = {0};
    sb_status status = plan->spec->task_count > 0
                           ? spec_item(plan->spec, self->number, context->arena, out)
                           : engine_read_url(&reader, buffer_text(&self->url), sb_text_of(""),
                                             context, out, &hold);
    pack_hold_release(&hold);
    if (status != SB_OK) {
        return status;
    }
    sb_cost cost;
    status = engine_admit(plan->engine, out, context, &cost);
    buffer url = {0};
    url_write(&url, out);
    if (url.failed) {
        buffer_free(&url);
        return SB_NO_MEMORY;
    }
    buffer_free(&self->url);
    self->url = url;
    return status;
}

typedef struct cached_copy {
    store_result result;
    item *reply; /* With STORE_FOUND; plain if that form is kept. */
    size_t bytes;
} cached_copy;

/* Reads the current row, and holds each of its forms to its checksum. */
static cached_copy read_cached(store *disk, const item_name *name) {
    store_found row = {0};
    int32_t revision = name->generator->revision;
    cached_copy copy = {.result = store_read(disk, name->key, revision, true, SIZE_MAX, &row)};
    if (copy.result == STORE_FOUND && row.stored_size != row.size) {
        buffer_free(&row.body);
        buffer_free(&row.facts);
        copy.result = store_read(disk, name->key, revision, false, SIZE_MAX, &row);
    }
    if (copy.result == STORE_FOUND) {
        copy.bytes = row.stored_size;
        copy.reply = item_create(name, row.gzip, row.etag, buffer_text(&row.facts), &row.body);
        copy.result = copy.reply == NULL ? STORE_UNREADABLE : STORE_FOUND;
        buffer_free(&row.facts);
    }
    return copy;
}

static bool is_same_content(const store_row *cached, const store_row *fresh) {
    return sb_text_equal(cached->facts, fresh->facts) &&
           (cached->etag == fresh->etag || is_same_picture(cached->body, fresh->body));
}

static void compare(const run_plan *plan, run_item *self, const cached_copy *copy,
                    const item *fresh) {
    store_found stale;
    if (copy->result == STORE_DAMAGED) {
        conclude(self, ITEM_CHANGED, "The cached copy fails its checksum.");
    } else if (copy->reply != NULL && !is_same_content(&copy->reply->row, &fresh->row)) {
        conclude(self, ITEM_CHANGED, "");
        buffer_print(&self->reason, "The cached copy has the ETag %s, and a fresh one has %s.",
                     etag_text_of(copy->reply->row.etag).text, etag_text_of(fresh->row.etag).text);
    } else if (copy->reply == NULL && plan->disk != NULL &&
               store_peek(plan->disk, fresh->row.key, STORE_ANY_REVISION, &stale) == STORE_FOUND &&
               stale.etag != fresh->row.etag) {
        conclude(self, ITEM_CHANGED, "The cached copy was stale, and differed.");
    }
}

static void export_reply(const run_plan *plan, run_item *self, const sb_request *request,
                         const item_name *name, const item *reply) {
    item *expanded = reply->row.gzip ? item_convert(reply, name) : NULL;
    failure why = {"out of memory"};
    if ((reply->row.gzip && expanded == NULL) ||
        !exporter_write(plan->out, self->number, request, expanded ? expanded : reply,
                        &self->manifest_entry, &why)) {
        conclude(self, ITEM_FATAL, why.text);
    }
    item_free(expanded);
}

/* Game clients take gzip, so that is the form which a job prepares. */
static sb_status keep(run_item *self, const sb_request *request, const item_name *name,
                      item **fresh) {
    if (format_info_of(request->format)->compressible) {
        self->to_store = item_convert(*fresh, name);
    } else {
        self->to_store = *fresh;
        *fresh = NULL;
    }
    if (self->to_store == NULL) {
        return SB_NO_MEMORY;
    }
    self->to_store->row.replaces = true;
    self->cached_bytes = self->to_store->row.body.size;
    return SB_OK;
}

static sb_status handle(const run_plan *plan, run_item *self, const sb_request *request,
                        const item_name *name, const cached_copy *copy, sb_context *context) {
    job_mode mode = plan->spec->mode;
    bool wanted = self->position >= plan->done_before &&
                  (mode == JOB_REGENERATE || (mode == JOB_FILL && copy->reply == NULL) ||
                   (mode == JOB_VERIFY && copy->result != STORE_ABSENT));
    self->cached_bytes = copy->bytes;
    self->was_cached = !wanted && copy->reply != NULL;
    item *fresh = NULL;
    /* With no checkpoints, so that a job proves the whole of a simulation. */
    if (wanted || (plan->out != NULL && copy->reply == NULL)) {
        sb_status status = item_generate(plan->engine, request, name, context, &fresh);
        if (fresh == NULL) {
            return status;
        }
    }
    self->outcome = wanted ? ITEM_GENERATED : ITEM_SKIPPED;
    if (wanted && mode != JOB_FILL) {
        compare(plan, self, copy, fresh);
    }
    if (plan->out != NULL) {
        export_reply(plan, self, request, name, fresh != NULL ? fresh : copy->reply);
    }
    bool kept = wanted && mode != JOB_VERIFY && plan->disk != NULL && !name->uncached;
    sb_status status = kept ? keep(self, request, name, &fresh) : SB_OK;
    item_free(fresh);
    return status;
}

static item_attempt attempt_of(const run_plan *plan, sb_status status, store_result cached) {
    if (status == SB_CANCELLED) {
        return ATTEMPT_CANCELLED;
    }
    if (status == SB_NO_MEMORY && plan->waits_for_memory) {
        return ATTEMPT_NO_MEMORY;
    }
    return cached == STORE_UNREADABLE ? ATTEMPT_NO_CACHE : ATTEMPT_FINISHED;
}

item_attempt run_item_work(const run_plan *plan, run_item *self, sb_progress *progress) {
    if (self->position < plan->done_before && plan->out == NULL) {
        return ATTEMPT_FINISHED;
    }
    if (plan->spec->task_count == 0 && !is_url_sound(self)) {
        conclude(self, ITEM_CHANGED, "The row's URL is damaged, so what it holds is unknown.");
        self->drops_row = plan->spec->mode != JOB_VERIFY;
        return ATTEMPT_FINISHED;
    }
    max_align_t first_block[1024];
    sb_arena arena = sb_arena_make(first_block, sizeof first_block, SB_NO_LIMIT);
    sb_problems problems;
    problems.count = 0;
    sb_context context = {.arena = &arena, .problems = &problems, .progress = progress};
    sb_request request = {0};
    cached_copy copy = {.result = STORE_ABSENT};
    sb_status status = identify(plan, self, &context, &request);
    if (status == SB_OK && request.generator != NULL) {
        item_name name = item_name_of_request(&request, buffer_text(&self->url));
        self->key = name.key;
        copy = plan->disk == NULL ? copy : read_cached(plan->disk, &name);
        if (copy.result != STORE_UNREADABLE) {
            status = handle(plan, self, &request, &name, &copy, &context);
        }
    }
    item_attempt attempt = attempt_of(plan, status, copy.result);
    if (status == SB_NOT_FOUND) {
        self->outcome = ITEM_SKIPPED; /* Its pack is gone, so the row is never served. */
    } else if (attempt == ATTEMPT_FINISHED && status != SB_OK) {
        fail(self, status, &problems);
    }
    item_free(copy.reply);
    sb_arena_free(&arena);
    return attempt;
}
