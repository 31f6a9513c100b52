/* The routes for packs and their pictures. */
#include "container.h"
#include "hash.h"
#include "pack_list.h"
#include "pack_reader.h"
#include "query.h"
#include "reply.h"

#include <stdlib.h>

static pack_library *library_of(const exchange *self) {
    return self->connection->server->parts.packs;
}

static const pack_set *packs_of(const exchange *self) {
    return pack_library_packs(library_of(self));
}

static bool is_from_admin(const exchange *self) {
    sb_text token = self->connection->server->options.admin_token;
    return token.size > 0 && headers_authorize(&self->headers, token);
}

bool exchange_is_pack_upload(const exchange *self) {
    sb_text name = self->path;
    return self->method == METHOD_PUT && text_skip(&name, sb_text_of(URL_PACKS "/")) &&
           is_from_admin(self);
}

static bool mentions_pack(sb_text text) {
    return text.size > 0 && memmem(text.data, text.size, "pack", strlen("pack")) != NULL;
}

static void resume(task *work, bool cancelled) {
    (void)cancelled;
    exchange_worked(CONTAINER_OF(work, exchange, task));
}

bool exchange_awaits_packs(exchange *self) {
    sb_text name = self->path;
    if (!pack_library_is_behind(library_of(self)) || self->has_awaited_packs ||
        !(mentions_pack(self->query) || mentions_pack(buffer_text(&self->body)) ||
          mentions_pack(self->path) || text_skip(&name, sb_text_of(URL_ASSET_PREFIX)))) {
        return false;
    }
    self->task.run = resume;
    self->has_awaited_packs = true;
    self->is_unrouted = pack_library_defer(library_of(self), &self->task);
    return self->is_unrouted;
}

void serve_packs(exchange *self) {
    json_t *document = pack_list_document(packs_of(self));
    bool is_admin = is_from_admin(self);
    if (is_admin) {
        json_object_set_new(document, "faults", pack_library_faults(library_of(self)));
    }
    reply_document(self, MHD_HTTP_OK, document);
    if (!is_admin && self->reply.status == MHD_HTTP_OK) {
        reply_tagged(self, self->reply.body, hash_bytes(self->reply.body));
        self->reply.cache_control = CACHE_CONTROL_REVALIDATE;
    }
}

static void reply_picture(exchange *self) {
    sb_text png = loaded_pack_png(self->call.hold.pack, self->picture);
    if (png.size == 0) {
        reply_problem(self, PROBLEM_BUSY, "The picture cannot be made now. Try again shortly.");
        return;
    }
    reply_tagged(self, png, hash_bytes(png));
    self->reply.media_type = format_info_of(SB_FORMAT_PNG)->media_type;
    self->reply.cache_control = CACHE_CONTROL_CONTENT; /* Its name holds its hash. */
}

static void encode_picture(task *work, bool cancelled) {
    exchange *self = CONTAINER_OF(work, exchange, task);
    if (cancelled) {
        reply_problem(self, PROBLEM_DRAINING, "Try again shortly, or try another replica.");
    } else {
        reply_picture(self);
    }
    exchange_worked(self);
}

bool find_pack_picture(exchange *self) {
    return pack_set_find_picture(packs_of(self), self->operand, &self->call.hold, &self->picture);
}

bool serve_pack_picture(exchange *self) {
    enum { QUICK_PIXELS = 1 << 18 };
    const sb_image *image = &loaded_pack_picture(self->call.hold.pack, self->picture)->image;
    lane where = image->width * image->height <= QUICK_PIXELS ? LANE_QUICK : LANE_MEDIUM;
    self->task.run = encode_picture;
    if (pool_submit(dispatcher_pool(self->connection->server->parts.dispatcher), &self->task,
                    where)) {
        return false;
    }
    reply_problem(self, PROBLEM_BUSY, "The work queue is full. Try again shortly.");
    return true;
}

static void reply_failure(exchange *self, pack_change change, const failure *why) {
    if (change == PACK_OVER_BUDGET) {
        reply_problem(self, PROBLEM_IMPOSSIBLE, "%s", why->text);
    } else {
        reply_problem(self, PROBLEM_BUSY, "That cannot be done now: %s.", why->text);
    }
}

static void store_pack(exchange *self, loaded_pack *pack) {
    failure why;
    pack_change change = pack_library_put(library_of(self), pack, &why);
    if (change != PACK_CHANGED && change != PACK_WAS_THERE) {
        reply_failure(self, change, &why);
        return;
    }
    pack_hold latest = {0};
    (void)!pack_set_find(packs_of(self), sb_text_of(pack->content.name), NULL, &latest);
    json_t *document = pack_document(pack);
    json_object_set_new(document, "latest",
                        json_boolean(latest.pack != NULL &&
                                     sb_text_equal(latest.pack->reference, pack->reference)));
    pack_hold_release(&latest);
    buffer_print(&self->reply.headers, "Location: " URL_PACKS "/%s\n", pack->reference.data);
    reply_document(self, change == PACK_CHANGED ? MHD_HTTP_CREATED : MHD_HTTP_OK, document);
}

static void put_pack(exchange *self, sb_text name, sb_problems *problems) {
    loaded_pack *pack;
    sb_status status = loaded_pack_open(buffer_text(&self->body), problems, &pack);
    if (status == SB_NO_MEMORY) {
        reply_problem(self, PROBLEM_BUSY, "Memory ran out. Try again shortly.");
    } else if (status != SB_OK) {
        reply_problems(self, PROBLEM_INVALID, problems);
    } else if (!sb_text_equal(name, sb_text_of(pack->content.name)) &&
               !sb_text_equal(name, pack->reference)) {
        reply_problem(self, PROBLEM_INVALID,
                      "This pack is called %s, not %s. Put it at " URL_PACKS "/%s.",
                      pack->content.name, sb_quote(name).text, pack->content.name);
    } else {
        store_pack(self, pack);
    }
    loaded_pack_release(pack);
}

static void delete_pack(exchange *self) {
    const loaded_pack *pack = self->call.hold.pack;
    if (self->call.hold.is_latest) {
        reply_problem(self, PROBLEM_INVALID, "Name the id to delete, as in " URL_PACKS "/%s.",
                      pack->reference.data);
        return;
    }
    failure why;
    pack_change change = pack_library_delete(library_of(self), pack->reference, &why);
    if (change == PACK_CHANGED) {
        reply_document(self, MHD_HTTP_OK, pack_document(pack));
    } else if (change == PACK_NOT_UPLOADED) {
        reply_problem(self, PROBLEM_IMPOSSIBLE,
                      "%s was not uploaded. Remove it from the folder of --packs.",
                      pack->reference.data);
    } else {
        reply_failure(self, change, &why);
    }
}

static void use_pack(exchange *self, sb_text reference, sb_problems *problems) {
    sb_status status = pack_set_find(packs_of(self), reference, problems, &self->call.hold);
    if (status != SB_OK) {
        reply_problems(self, problem_kind_of(status), problems);
    } else if (self->method == METHOD_DELETE) {
        delete_pack(self);
    } else {
        sb_text file = self->call.hold.pack->file;
        reply_tagged(self, file, hash_bytes(file));
        self->reply.media_type = "application/octet-stream";
    }
}

void admin_pack(exchange *self) {
    sb_problems problems;
    problems.count = 0;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_text reference = self->operand;
    (void)!query_unescape(&reference, &arena); /* A bad escape stays, and then names no pack. */
    if (self->query.size > 0) {
        reply_problem(self, PROBLEM_INVALID, "This route takes no query. Name an id as NAME@ID.");
    } else if (self->method == METHOD_PUT) {
        put_pack(self, reference, &problems);
    } else {
        use_pack(self, reference, &problems);
    }
    sb_arena_free(&arena);
}
