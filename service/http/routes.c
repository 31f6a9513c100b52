/* Which route a request is for, and the routes that need no token. */
#include "container.h"
#include "pack_list.h"
#include "pack_schema.h"
#include "ready_replies.h"
#include "reply.h"
#include "seed_slips.h"
#include "suggest.h"
#include "url.h"

enum { READS = METHOD_GET | METHOD_HEAD };

static void on_call_finished(call *finished) {
    exchange_worked(CONTAINER_OF(finished, exchange, call));
}

static void conclude_content(exchange *self) {
    const call *result = &self->call;
    if (result->outcome == CALL_BUSY) {
        reply_problem(self, PROBLEM_BUSY,
                      "The work queue or the memory is full, or the daemon is stopping. Try again "
                      "shortly.");
        return;
    }
    if (result->outcome == CALL_ABANDONED) {
        reply_problem(self, PROBLEM_BUSY,
                      "A request gives up its place once its client closes its side of the "
                      "connection. Keep that open until the reply.");
        return;
    }
    if (result->outcome == CALL_NOT_FOUND) {
        reply_problems(self, PROBLEM_NOT_FOUND, result->problems);
        return;
    }
    if (result->outcome != CALL_ANSWERED) {
        reply_problems(self, result->outcome == CALL_INVALID ? PROBLEM_INVALID : PROBLEM_IMPOSSIBLE,
                       result->problems);
        return;
    }
    const format_info *format = format_info_of(result->request.format);
    const store_row *row = &result->reply->row;
    reply *out = &self->reply;
    reply_tagged(self, row->body, row->etag);
    out->media_type = format->media_type;
    out->cache_control = cache_control_of(&result->request, &result->hold);
    out->x_cache = result->source == FROM_GENERATOR ? "MISS" : "HIT";
    out->has_gzip_form = format->compressible;
    out->is_gzip = row->gzip;
    buffer_add(&out->headers, row->facts.data, row->facts.size);
    seed_warning_write(&out->headers, &result->request);
    self->connection->server->metrics.sources[result->source]++;
}

static bool serve_content(exchange *self) {
    call *request = &self->call;
    request->query = self->query;
    /* Caches know a GET by its URL alone, so a body must not change what it gives. */
    if (self->method != METHOD_POST && self->body.size > 0) {
        reply_problem(self, PROBLEM_INVALID,
                      "A body needs POST. With GET, put the parameters in the query.");
        return true;
    }
    request->body = buffer_text(&self->body);
    request->accepts_gzip = headers_accept_gzip(&self->headers);
    request->finished = on_call_finished;
    self->conclude = conclude_content;
    return dispatcher_begin(self->connection->server->parts.dispatcher, request);
}

static void serve_not_found(exchange *self);

static void serve_file(exchange *self) {
    const static_file *file = static_files_find(&self->connection->server->files, self->path);
    if (file == NULL) {
        serve_not_found(self);
        return;
    }
    reply *out = &self->reply;
    out->has_gzip_form = file->gzip.size > 0;
    out->is_gzip = out->has_gzip_form && headers_accept_gzip(&self->headers);
    reply_tagged(self, buffer_text(out->is_gzip ? &file->gzip : &file->plain), file->etag);
    out->media_type = file->media_type;
    out->cache_control = out->has_gzip_form ? CACHE_CONTROL_REVALIDATE : CACHE_CONTROL_PICTURE;
    if (self->path.size == 1) {
        buffer_add_string(
            &out->headers,
            "Content-Security-Policy: default-src 'self'; img-src 'self' blob: data:; "
            "base-uri 'none'; frame-ancestors 'none'\nX-Content-Type-Options: nosniff\n");
    }
}

/* A draining daemon has turned the request away before this. */
static void serve_health(exchange *self) {
    reply_document(self, MHD_HTTP_OK, json_pack("{ss}", "status", "ok"));
}

static void serve_metrics(exchange *self) {
    reply *out = &self->reply;
    metrics_write(self->connection->server, &out->owned_body);
    out->status = MHD_HTTP_OK;
    out->media_type = "text/plain; version=0.0.4; charset=utf-8";
    out->body = buffer_text(&out->owned_body);
}

/* After these, by number, come the generators. A path that ends in a name in braces is a prefix. */
static const struct route {
    const char *path;
    unsigned methods;
    bool is_admin;
    void (*serve)(exchange *self);
} routes[] = {
    {"other", 0, false, serve_not_found},
    {"/healthz", READS, false, serve_health},
    {"/readyz", READS, false, serve_health},
    {"/metrics", READS, false, serve_metrics},
    {"/openapi.yaml", READS, false, serve_file},
    {"/", READS, false, serve_file},
    {PLAYGROUND_PREFIX "{name}", READS, false, serve_file},
    {URL_CATALOGUE, READS, false, serve_file},
    {URL_ASSET_PREFIX "{name}", READS, false, serve_file},
    {URL_PREFIX "daily/{name}", READS, false, serve_daily},
    {URL_PREFIX "jobs", READS | METHOD_POST, true, admin_jobs},
    {URL_PREFIX "jobs/{id}", READS | METHOD_DELETE, true, admin_job},
    {URL_PREFIX "cache", READS | METHOD_DELETE, true, admin_cache},
    {URL_PREFIX PACK_SCHEMA_FILE, READS, false, serve_file},
    {URL_PACKS, READS, false, serve_packs},
    {URL_PACKS "/{name}", READS | METHOD_PUT | METHOD_DELETE, true, admin_pack},
};

size_t route_count(void) { return SB_COUNT(routes) + sb_generator_count(); }

const char *route_label(size_t route, buffer *scratch) {
    if (route < SB_COUNT(routes)) {
        return routes[route].path;
    }
    scratch->size = 0;
    buffer_print(scratch, URL_PREFIX "%s", sb_generators()[route - SB_COUNT(routes)]->name);
    return buffer_string(scratch);
}

/* Whether `path` starts with `size` bytes of `prefix`. If so, `rest` is what follows. */
static bool strip(sb_text path, const char *prefix, size_t size, sb_text *rest) {
    if (path.size < size || memcmp(path.data, prefix, size) != 0) {
        return false;
    }
    *rest = (sb_text){path.data + size, path.size - size};
    return true;
}

static size_t find_route(exchange *self) {
    self->call.generator = route_generator(self->path);
    for (size_t i = 0; self->call.generator != NULL; i++) {
        if (sb_generators()[i] == self->call.generator) {
            return SB_COUNT(routes) + i;
        }
    }
    for (size_t i = 1; i < SB_COUNT(routes); i++) {
        size_t fixed = strcspn(routes[i].path, "{");
        if (strip(self->path, routes[i].path, fixed, &self->operand) &&
            (self->operand.size > 0) == (routes[i].path[fixed] == '{')) {
            return i;
        }
    }
    return 0;
}

static void serve_not_found(exchange *self) {
    suggestion other = {.typed = self->path};
    for (size_t i = 1; i < SB_COUNT(routes); i++) {
        if (i != self->route && strchr(routes[i].path, '{') == NULL && routes[i].path[1] != '\0') {
            suggestion_offer(&other, routes[i].path);
        }
    }
    reply_problem(self, PROBLEM_NOT_FOUND, "%s", route_not_found(&other).text);
}

static void add_methods(buffer *out, const char *header, unsigned methods) {
    buffer_print(out, "%s: GET, HEAD, %s%s%sOPTIONS\n", header,
                 methods & METHOD_POST ? "POST, " : "", methods & METHOD_PUT ? "PUT, " : "",
                 methods & METHOD_DELETE ? "DELETE, " : "");
}

static void serve_options(exchange *self, unsigned methods) {
    buffer *headers = &self->reply.headers;
    self->reply.status = MHD_HTTP_NO_CONTENT;
    add_methods(headers, "Allow", methods);
    if (self->is_admin) {
        return;
    }
    add_methods(headers, "Access-Control-Allow-Methods", methods);
    /* No request header can do harm on these routes, so any that a client asks for is allowed. */
    sb_text asked = self->headers.preflight_headers;
    bool is_plain = asked.size > 0;
    for (size_t i = 0; i < asked.size; i++) {
        is_plain &= asked.data[i] >= ' ' && asked.data[i] <= '~';
    }
    asked = is_plain ? asked : sb_text_of("Content-Type, If-None-Match");
    buffer_print(headers, "Access-Control-Allow-Headers: %.*s\nAccess-Control-Max-Age: 86400\n",
                 (int)asked.size, asked.data);
}

static void run_admin(task *work, bool cancelled) {
    exchange *self = CONTAINER_OF(work, exchange, task);
    if (cancelled) {
        reply_problem(self, PROBLEM_DRAINING,
                      "Nothing was done. Try again once the daemon is back.");
    } else {
        routes[self->route].serve(self);
    }
    exchange_worked(self);
}

static bool serve_admin(exchange *self) {
    server *owner = self->connection->server;
    self->task.run = run_admin;
    if (owner->options.admin_token.size == 0) {
        reply_problem(
            self, PROBLEM_ADMIN_OFF,
            "Start the daemon with SEEDBED_ADMIN_TOKEN set, or with --admin-token-file FILE.");
    } else if (!headers_authorize(&self->headers, owner->options.admin_token)) {
        reply_problem(self, PROBLEM_UNAUTHORIZED, "Send the header Authorization: Bearer TOKEN.");
        buffer_add_string(&self->reply.headers, "WWW-Authenticate: Bearer realm=\"seedbed\"\n");
    } else if (pool_submit(owner->admin_workers, &self->task, LANE_QUICK)) {
        return false;
    } else {
        reply_problem(self, PROBLEM_BUSY,
                      "Too many admin requests are waiting. Try again shortly.");
    }
    return true;
}

bool route_request(exchange *self) {
    if (ready_replies_answer(self->connection->server->ready, self)) {
        return true;
    }
    self->route = find_route(self);
    bool is_content = self->route >= SB_COUNT(routes);
    unsigned methods = is_content ? READS | METHOD_POST : routes[self->route].methods;
    self->is_admin = !is_content && routes[self->route].is_admin;
    if (methods != 0 && self->method == METHOD_OPTIONS) {
        serve_options(self, methods);
    } else if (methods != 0 && (methods & self->method) == 0) {
        reply_problem(self, PROBLEM_METHOD,
                      "This route does not take %s. The Allow header lists what it does.",
                      sb_quote(sb_text_of(self->method_name)).text);
        add_methods(&self->reply.headers, "Allow", methods);
    } else if (exchange_awaits_packs(self)) {
        return false;
    } else if (is_content) {
        return serve_content(self);
    } else if (self->is_admin) {
        return serve_admin(self);
    } else if (strcmp(routes[self->route].path, URL_ASSET_PREFIX "{name}") == 0 &&
               find_pack_picture(self)) {
        return serve_pack_picture(self);
    } else {
        routes[self->route].serve(self);
    }
    return true;
}
