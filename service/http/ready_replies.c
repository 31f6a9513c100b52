#include "ready_replies.h"

#include "hash.h"
#include "reply.h"

#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

enum { SLOTS = 1024 };

/* A body that is asked for often is copied to a file in memory, from which the kernel can send it
 * with no copy. That takes one more system call, so it pays only for a large one. */
enum { FILE_AFTER_HITS = 32, SMALLEST_FILE = 24 << 10, LARGEST_FILE = 512 << 10, MAX_FILES = 16 };

/* Its response may point into an item without holding it. It is only used again by a request that
 * does hold that very item. */
typedef struct ready_reply {
    struct MHD_Response *response;
    store_key target;
    uint64_t serial; /* The item's. */
    int hits;

    /* What the URL meant, with this edition of the packs. */
    uint64_t packs_edition;
    item_name name;
    bool gzip;
    size_t route;
} ready_reply;

struct ready_replies {
    time_t second;
    char date[sizeof "Thu, 01 Jan 1970 00:00:00 GMT"];
    int file_count;
    bool is_empty;
    ready_reply slots[SLOTS];
};

static void forget_all(ready_replies *self) {
    for (ready_reply *slot = self->slots; !self->is_empty && slot < self->slots + SLOTS; slot++) {
        MHD_destroy_response(slot->response);
        slot->response = NULL;
    }
    self->is_empty = true;
    self->file_count = 0;
}

void ready_replies_expire(ready_replies *self) {
    time_t now = time(NULL);
    struct tm parts;
    if (now != self->second && gmtime_r(&now, &parts) != NULL) {
        self->second = now;
        /* The program never leaves the C locale, so the names are English. */
        (void)strftime(self->date, sizeof self->date, "%a, %d %b %Y %H:%M:%S GMT", &parts);
        forget_all(self);
    }
}

ready_replies *ready_replies_create(void) {
    ready_replies *self = must_allocate(sizeof *self);
    ready_replies_expire(self);
    return self;
}

void ready_replies_destroy(ready_replies *self) {
    forget_all(self);
    free(self);
}

/* The request's slot, or NULL if more than its URL and Accept-Encoding may shape its response. */
static ready_reply *slot_for(ready_replies *self, const exchange *request, store_key *target) {
    const server *owner = request->connection->server;
    const request_headers *headers = &request->headers;
    bool by_origin =
        headers->origin.size > 0 && !sb_text_equal(owner->options.cors_origins, sb_text_of("*"));
    bool may_hide_length = headers->from_godot && headers->if_none_match_count > 0;
    if ((request->method & (METHOD_GET | METHOD_HEAD)) == 0 || headers->length > 0 ||
        headers->chunked || by_origin || may_hide_length || owner->draining) {
        return NULL;
    }
    hash_wide(buffer_text(&request->connection->target), &target->id, &target->rest);
    target->id += headers_accept_gzip(headers);
    return &self->slots[target->id % SLOTS];
}

static bool is_for(const ready_reply *slot, store_key target) {
    return slot->response != NULL && slot->target.id == target.id &&
           slot->target.rest == target.rest;
}

static bool wants_file(const ready_replies *self, const ready_reply *slot, size_t size) {
    return slot->hits == FILE_AFTER_HITS && size >= SMALLEST_FILE && size <= LARGEST_FILE &&
           self->file_count < MAX_FILES;
}

bool ready_replies_answer(ready_replies *self, exchange *request) {
    server *owner = request->connection->server;
    request->packs_edition = pack_library_edition(owner->parts.packs);
    store_key target;
    ready_reply *slot = slot_for(self, request, &target);
    if (slot == NULL || !is_for(slot, target) || slot->packs_edition != request->packs_edition ||
        pack_library_is_behind(owner->parts.packs)) {
        return false;
    }
    item *found = cache_get(owner->parts.cache, &slot->name, slot->gzip, LOOK_IN_MEMORY).found;
    /* A new response, for another item or from a file, is built the long way. */
    if (found == NULL || found->serial != slot->serial ||
        wants_file(self, slot, found->row.body.size)) {
        item_release(found);
        return false;
    }
    slot->hits++;
    request->route = slot->route;
    request->call.reply = found;
    request->reply.ready = slot->response;
    request->reply.x_cache = "HIT";
    reply_tagged(request, found->row.body, found->row.etag);
    owner->metrics.sources[FROM_MEMORY]++;
    return true;
}

static struct MHD_Response *body_in_file(sb_text body) {
    int file = memfd_create("seedbed-reply", MFD_CLOEXEC);
    if (file < 0) {
        return NULL;
    }
    /* The response closes the file. */
    struct MHD_Response *response = write(file, body.data, body.size) == (ssize_t)body.size
                                        ? MHD_create_response_from_fd(body.size, file)
                                        : NULL;
    if (response == NULL) {
        close(file);
    }
    return response;
}

/* False if memory ran out, and the slot is then as it was. */
static bool set_response(const ready_replies *self, ready_reply *slot, const exchange *request,
                         struct MHD_Response *body) {
    struct MHD_Response *response = reply_add_headers(request, body);
    if (response == NULL) {
        return false;
    }
    /* Without this one, the library writes its own. */
    (void)MHD_add_response_header(response, MHD_HTTP_HEADER_DATE, self->date);
    MHD_destroy_response(slot->response);
    slot->response = response;
    return true;
}

struct MHD_Response *ready_replies_response(ready_replies *self, const exchange *request) {
    const call *result = &request->call;
    store_key target;
    ready_reply *slot = result->reply != NULL && result->source == FROM_MEMORY
                            ? slot_for(self, request, &target)
                            : NULL;
    if (slot == NULL) {
        return NULL;
    }
    sb_text body = request->reply.body;
    if (is_for(slot, target) && slot->serial == result->reply->serial) {
        if (wants_file(self, slot, body.size)) {
            self->file_count += set_response(self, slot, request, body_in_file(body));
        }
        slot->hits++;
        slot->packs_edition = request->packs_edition;
        return slot->response;
    }
    if (!set_response(self, slot, request, reply_body_in_place(body))) {
        return NULL;
    }
    *slot = (ready_reply){.response = slot->response,
                          .target = target,
                          .serial = result->reply->serial,
                          .packs_edition = request->packs_edition,
                          .name = {.generator = result->name.generator, .key = result->name.key},
                          .gzip = result->gzip,
                          .route = request->route};
    self->is_empty = false;
    return slot->response;
}
