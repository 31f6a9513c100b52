#include "reply.h"

#include "ready_replies.h"
#include "seed_slips.h"

#include <stdarg.h>
#include <stdio.h>
#include <sys/socket.h>

void reply_free(reply *self) {
    buffer_free(&self->owned_body);
    buffer_free(&self->headers);
}

/* Memory is too short to write even a problem, so this one is ready made. */
static void set_out_of_memory(reply *out) {
    out->status = MHD_HTTP_SERVICE_UNAVAILABLE;
    out->media_type = PROBLEM_MEDIA_TYPE;
    out->body =
        sb_text_of("{\"type\":\"urn:seedbed:problem:busy\",\"title\":\"The daemon is busy\","
                   "\"status\":503,\"detail\":\"Memory ran out. Try again shortly.\","
                   "\"errors\":[]}\n");
}

static void set_document(reply *out, unsigned status, const char *media_type, json_t *document) {
    document_write(document, &out->owned_body);
    out->status = status;
    out->media_type = media_type;
    out->body = buffer_text(&out->owned_body);
    if (out->owned_body.failed) {
        set_out_of_memory(out);
    }
}

void reply_document(exchange *self, unsigned status, json_t *document) {
    set_document(&self->reply, status, "application/json", document);
}

static void set_problem(exchange *self, problem_kind kind, json_t *document) {
    set_document(&self->reply, problem_status(kind), PROBLEM_MEDIA_TYPE, document);
}

void reply_problem(exchange *self, problem_kind kind, const char *format, ...) {
    failure detail;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(detail.text, sizeof detail.text, format, arguments);
    va_end(arguments);
    set_problem(self, kind, problem_document(kind, sb_text_of(detail.text)));
}

void reply_problems(exchange *self, problem_kind kind, const sb_problems *problems) {
    set_problem(self, kind, problem_list_document(kind, problems));
}

void reply_tagged(exchange *self, sb_text body, uint64_t etag) {
    reply *out = &self->reply;
    out->etag = etag_text_of(etag);
    /* A 304 keeps the body too. The library leaves it out, and would otherwise say its length is 0.
     */
    out->body = body;
    out->status =
        headers_match_etag(&self->headers, out->etag.text) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK;
}

typedef struct header_sink {
    struct MHD_Response *response; /* If this is NULL, they go to `text`. */
    buffer text;
    bool failed;
} header_sink;

static void add(header_sink *sink, const char *name, const char *value) {
    if (value != NULL && sink->response != NULL) {
        sink->failed |= MHD_add_response_header(sink->response, name, value) != MHD_YES;
    } else if (value != NULL) {
        buffer_print(&sink->text, "%s: %s\r\n", name, value);
    }
}

static void add_text(header_sink *sink, sb_text name, sb_text value) {
    buffer both = {0};
    buffer_print(&both, "%.*s%c%.*s", (int)name.size, name.data, 0, (int)value.size, value.data);
    if (!both.failed) {
        add(sink, both.data, both.data + name.size + 1);
    }
    sink->failed |= both.failed;
    buffer_free(&both);
}

/* Tells whether the reply depends on the request's origin. */
static bool add_cors(header_sink *sink, const exchange *self, sb_text allowed) {
    static const char allow_origin[] = "Access-Control-Allow-Origin";
    if (self->is_admin || sb_text_equal(allowed, sb_text_of("none"))) {
        return false;
    }
    bool is_open = sb_text_equal(allowed, sb_text_of("*"));
    if (is_open) {
        add(sink, allow_origin, "*");
    } else if (origin_is_listed(self->headers.origin, allowed)) {
        add_text(sink, sb_text_of(allow_origin), self->headers.origin);
    } else {
        return true;
    }
    /* By name, and never Content-Encoding: if Godot's web export sees that, it unzips a second
     * time. */
    add(sink, "Access-Control-Expose-Headers",
        "ETag, Retry-After, X-Cache, " SEED_WARNING_HEADER ", " ENCODE_FACT_NAMES);
    return !is_open;
}

static void add_headers(header_sink *sink, const exchange *self, const server *owner) {
    static const char *const varies[2][2] = {{NULL, "Origin"},
                                             {"Accept-Encoding", "Accept-Encoding, Origin"}};
    const reply *out = &self->reply;
    add(sink, "Content-Type", out->media_type);
    add(sink, "Content-Encoding", out->is_gzip ? "gzip" : NULL);
    add(sink, "Cache-Control", out->cache_control == NULL ? "no-store" : out->cache_control);
    if (out->etag.text[0] != '\0') {
        /* The tag is of the plain bytes, so for gzip it is a weak one. */
        char weak[2 + sizeof out->etag] = "W/";
        memcpy(weak + 2, out->etag.text, sizeof out->etag);
        add(sink, "ETag", out->is_gzip ? weak : out->etag.text);
    }
    add(sink, "X-Cache", out->x_cache);
    add(sink, "Retry-After", out->status == MHD_HTTP_SERVICE_UNAVAILABLE ? "1" : NULL);
    add(sink, "Vary",
        varies[out->has_gzip_form][add_cors(sink, self, owner->options.cors_origins)]);
    sb_text name;
    sb_text value;
    for (sb_text lines = buffer_text(&out->headers); facts_next(&lines, &name, &value);) {
        add_text(sink, name, value);
    }
    sink->failed |= out->headers.failed;
}

/* The library puts a length in every 304 that keeps its connection, and the standard asks for the
 * whole body's. Godot waits for that many bytes, and takes a closed connection for an error. */
static bool must_hide_length(const exchange *self) {
    return self->reply.status == MHD_HTTP_NOT_MODIFIED && self->headers.from_godot;
}

struct MHD_Response *reply_body_in_place(sb_text body) {
    return MHD_create_response_from_buffer(body.size, (void *)body.data, MHD_RESPMEM_PERSISTENT);
}

struct MHD_Response *reply_add_headers(const exchange *self, struct MHD_Response *response) {
    const server *owner = self->connection->server;
    bool is_last = owner->draining || self->call.outcome == CALL_ABANDONED;
    header_sink sink = {.response = response};
    if (response != NULL) {
        add_headers(&sink, self, owner);
        add(&sink, "Connection", is_last ? "close" : NULL);
    }
    if (sink.failed) {
        MHD_destroy_response(response);
        return NULL;
    }
    return response;
}

enum MHD_Result reply_send(exchange *self) {
    const reply *out = &self->reply;
    struct MHD_Connection *handle = self->connection->handle;
    struct MHD_Response *kept = out->ready != NULL
                                    ? out->ready
                                    : ready_replies_response(self->connection->server->ready, self);
    if (kept != NULL) {
        return MHD_queue_response(handle, out->status, kept);
    }
    struct MHD_Response *response = reply_add_headers(
        self, reply_body_in_place(must_hide_length(self) ? sb_text_of("") : out->body));
    enum MHD_Result result =
        response == NULL ? MHD_NO : MHD_queue_response(handle, out->status, response);
    MHD_destroy_response(response);
    return result;
}

void reply_send_early(const exchange *self, const server *owner, int socket) {
    const reply *out = &self->reply;
    header_sink sink = {0};
    buffer_print(&sink.text, "HTTP/1.1 %u %s\r\nConnection: close\r\nContent-Length: %zu\r\n",
                 out->status, MHD_get_reason_phrase_for(out->status), out->body.size);
    add_headers(&sink, self, owner);
    buffer_add_string(&sink.text, "\r\n");
    buffer_add(&sink.text, out->body.data, self->method == METHOD_HEAD ? 0 : out->body.size);
    /* It fits any socket's buffer. One that is full belongs to a client that is not reading. */
    (void)send(socket, sink.text.data, sink.text.size, MSG_NOSIGNAL | MSG_DONTWAIT);
    shutdown(socket, SHUT_WR);
    buffer_free(&sink.text);
}
