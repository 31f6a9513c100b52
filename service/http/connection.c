/* A connection's life, from libmicrohttpd's callbacks: reading a request within its limits, and
 * being cut off when it is too slow. */
#include "pack_reader.h"
#include "query.h"
#include "reply.h"
#include "threading.h"

#include <stdlib.h>
#include <sys/socket.h>

/* How long a refused client may go on sending, so that it gets to read the refusal. */
#define LINGER_SECONDS 5.0
/* A reply gets the request timeout, plus its size at this rate. */
#define SLOWEST_BYTES_PER_SECOND 32768.0

static bool is_in_flight(phase which) { return which != PHASE_IDLE && which != PHASE_REFUSED; }

void connection_enter(connection *self, phase next) {
    self->server->in_flight += is_in_flight(next) - is_in_flight(self->phase);
    self->phase = next;
}

static void allow(connection *self, sb_decimal seconds) {
    self->deadline = self->server->now + sb_decimal_value(seconds);
}

static void record(const exchange *self) {
    server *owner = self->connection->server;
    metrics_record(&owner->metrics, self->route, self->reply.status, clock_now() - self->started);
    if (owner->options.access_log) {
        access_log_write(self);
    }
}

static void drop_body(connection *self) {
    self->server->upload_bytes -= self->exchange.body.size;
    buffer_free(&self->exchange.body);
    buffer_free(&self->exchange.decoded_body);
}

static void refuse_early(connection *self, problem_kind kind, const char *detail) {
    reply_problem(&self->exchange, kind, "%s", detail);
    reply_send_early(&self->exchange, self->server, self->socket);
    record(&self->exchange);
    drop_body(self);
    connection_enter(self, PHASE_REFUSED);
    self->deadline = self->server->now + LINGER_SECONDS;
}

static void end_request(connection *self) {
    drop_body(self);
    call_free(&self->exchange.call);
    reply_free(&self->exchange.reply);
    self->exchange = (exchange){.connection = self};
    connection_enter(self, PHASE_IDLE);
    allow(self, self->server->options.idle_timeout);
}

static void on_connection(void *user, struct MHD_Connection *handle, void **context,
                          enum MHD_ConnectionNotificationCode event) {
    server *owner = user;
    connection *self = *context;
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        int socket = MHD_get_connection_info(handle, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *context = self = malloc(sizeof *self);
        if (self == NULL) {
            shutdown(socket, SHUT_RDWR);
            return;
        }
        *self = (connection){
            .server = owner, .handle = handle, .socket = socket, .next = owner->connections};
        self->exchange.connection = self;
        allow(self, owner->options.request_timeout);
        if (self->next != NULL) {
            self->next->previous = self;
        }
        owner->connections = self;
        owner->connection_count++;
    } else if (self != NULL) {
        end_request(self);
        if (self->previous == NULL) {
            owner->connections = self->next;
        } else {
            self->previous->next = self->next;
        }
        if (self->next != NULL) {
            self->next->previous = self->previous;
        }
        owner->connection_count--;
        buffer_free(&self->target);
        free(self);
    }
}

/* The URL is kept raw and read here, as the library's own reading cuts values at %00, folds the
 * case of names, and hides duplicates. */
static void split_target(connection *self) {
    sb_text target = buffer_text(&self->target);
    sb_text path = text_split(&target, '?');
    const char *scheme_end =
        path.size > 0 && path.data[0] != '/' ? memmem(path.data, path.size, "://", 3) : NULL;
    if (scheme_end != NULL) { /* A proxy may send the whole URL. */
        const char *end = path.data + path.size;
        const char *slash = memchr(scheme_end + 3, '/', (size_t)(end - scheme_end - 3));
        path = slash == NULL ? sb_text_of("/") : (sb_text){slash, (size_t)(end - slash)};
    }
    self->exchange.path = path;
    self->exchange.query = target;
}

/* This sees the request line before the library reads its arguments, which can hang on too many. */
static void *on_request_line(void *user, const char *uri, struct MHD_Connection *handle) {
    (void)user;
    connection *self =
        MHD_get_connection_info(handle, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (self == NULL || self->phase != PHASE_IDLE) {
        return self;
    }
    size_t size = uri == NULL ? 0 : strlen(uri);
    self->target.size = 0;
    buffer_add(&self->target, uri, size < MAX_URL_BYTES ? size : MAX_URL_BYTES);
    split_target(self);
    self->exchange.started = clock_now();
    connection_enter(self, PHASE_HEAD);
    allow(self, self->server->options.request_timeout);

    if (url_is_too_long(size, self->exchange.query)) {
        refuse_early(self, PROBLEM_URL_TOO_LONG, URL_TOO_LONG_DETAIL);
    } else if (self->target.failed || self->server->draining) {
        refuse_early(self, self->target.failed ? PROBLEM_BUSY : PROBLEM_DRAINING,
                     "Try again shortly, or try another replica.");
    }
    return self;
}

static enum MHD_Result on_header(void *headers, enum MHD_ValueKind kind, const char *name,
                                 size_t name_size, const char *value, size_t value_size) {
    (void)kind;
    headers_add(headers, (sb_text){name, name_size}, (sb_text){value, value_size});
    return MHD_YES;
}

static method method_named(const char *name) {
    static const char *const names[] = {"GET", "HEAD", "POST", "DELETE", "OPTIONS", "PUT"};
    for (size_t i = 0; i < SB_COUNT(names); i++) {
        if (strcmp(name, names[i]) == 0) {
            return (method)(1 << i);
        }
    }
    return METHOD_OTHER;
}

size_t body_limit(const exchange *self) {
    return exchange_is_pack_upload(self) ? (size_t)PACK_MAX_FILE_MB << 20 : MAX_BODY_BYTES;
}

const char *body_limit_detail(const exchange *self) {
    _Static_assert(PACK_MAX_FILE_MB == 64, "the sentence states the limit");
    return self->method == METHOD_PUT ? "A pack that is sent with the admin token may have 64 MiB."
                                      : BODY_TOO_LARGE_DETAIL;
}

static void read_head(connection *self, const char *method_name) {
    exchange *request = &self->exchange;
    request->method = method_named(method_name);
    request->method_name = method_name;
    MHD_get_connection_values_n(self->handle, MHD_HEADER_KIND, on_header, &request->headers);
    connection_enter(self, PHASE_BODY);
    if (MHD_get_connection_info(self->handle, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)
            ->header_size > MAX_HEAD_BYTES) {
        refuse_early(self, PROBLEM_HEAD_TOO_LARGE, "The URL and headers may have 20 KiB together.");
    } else if (request->headers.ambiguous_length) {
        refuse_early(self, PROBLEM_INVALID,
                     "The body's length is ambiguous. Send one Content-Length, or "
                     "Transfer-Encoding: chunked alone.");
    } else if ((uint64_t)request->headers.length > body_limit(request)) {
        refuse_early(self, PROBLEM_BODY_TOO_LARGE, body_limit_detail(request));
    } else if (exchange_is_pack_upload(request)) {
        self->deadline += (double)request->headers.length / SLOWEST_BYTES_PER_SECOND;
    }
}

bool upload_has_room(const exchange *self, size_t held, size_t more) {
    enum { ALWAYS_ALLOWED = 4 << 10 };
    return held + more <= ALWAYS_ALLOWED ||
           self->connection->server->upload_bytes + more <= MAX_UPLOAD_BYTES ||
           exchange_is_pack_upload(self);
}

static void read_body(connection *self, const char *bytes, size_t size) {
    buffer *body = &self->exchange.body;
    size_t before = body->size;
    if (before + size > body_limit(&self->exchange)) {
        refuse_early(self, PROBLEM_BODY_TOO_LARGE, body_limit_detail(&self->exchange));
        return;
    }
    if (upload_has_room(&self->exchange, before, size)) {
        buffer_add(body, bytes, size);
    }
    self->server->upload_bytes += body->size - before;
    if (body->size == before) {
        refuse_early(self, PROBLEM_BUSY,
                     "Too many large bodies are arriving at once. Try again shortly.");
    }
}

static enum MHD_Result send_reply(connection *self) {
    exchange *request = &self->exchange;
    if (request->conclude != NULL) {
        request->conclude(request);
    }
    drop_body(self);
    connection_enter(self, PHASE_SENDING);
    allow(self, self->server->options.request_timeout);
    self->deadline += (double)request->reply.body.size / SLOWEST_BYTES_PER_SECOND;
    record(request);
    return reply_send(request);
}

static enum MHD_Result send_or_wait(connection *self, bool has_reply) {
    if (has_reply) {
        return send_reply(self);
    }
    connection_suspend(self);
    return MHD_YES;
}

/* The reply waits for the last call, as one on the first would close the connection. */
static enum MHD_Result on_request(void *user, struct MHD_Connection *handle, const char *url,
                                  const char *method_name, const char *version, const char *upload,
                                  size_t *upload_size, void **context) {
    (void)user;
    (void)handle;
    (void)url;
    (void)version;
    connection *self = *context;
    size_t size = *upload_size;
    *upload_size = 0;
    if (self == NULL) {
        return MHD_NO;
    }
    exchange *request = &self->exchange;
    switch (self->phase) {
    case PHASE_HEAD:
        read_head(self, method_name);
        return MHD_YES;
    case PHASE_BODY:
        if (size > 0) {
            read_body(self, upload, size);
            return MHD_YES;
        }
        return send_or_wait(self, body_is_coded(request) ? body_begin_decoding(request)
                                                         : route_request(request));
    case PHASE_WORKED:
        connection_end_suspension(self);
        if (request->is_unrouted || (request->is_decoding && body_end_decoding(request))) {
            request->is_unrouted = false;
            return send_or_wait(self, route_request(request));
        }
        return send_reply(self);
    case PHASE_REFUSED:
        if (size == 0 && request->method_name != NULL) {
            return MHD_NO; /* All of it has been read, so closing loses nothing. */
        }
        request->method_name = method_name;
        return MHD_YES;
    default:
        return MHD_YES;
    }
}

static void on_completed(void *user, struct MHD_Connection *handle, void **context,
                         enum MHD_RequestTerminationCode how) {
    (void)user;
    (void)handle;
    (void)how;
    if (*context != NULL) {
        end_request(*context);
    }
}

/* The library's own timeout measures only silence, which a byte a second defeats. */
void connections_enforce_deadlines(server *self) {
    for (connection *each = self->connections; each != NULL; each = each->next) {
        if (each->phase == PHASE_WORKING || self->now < each->deadline) {
            continue;
        }
        if (each->phase == PHASE_HEAD || each->phase == PHASE_BODY) {
            refuse_early(each, PROBLEM_TIMEOUT, "Send the whole request within --request-timeout.");
        } else if (each->phase == PHASE_SENDING) {
            /* Or the kernel would go on holding what is unsent. */
            struct linger abort = {.l_onoff = 1};
            setsockopt(each->socket, SOL_SOCKET, SO_LINGER, &abort, sizeof abort);
        }
        shutdown(each->socket, SHUT_RDWR);
    }
}

/* The raw URL is read here, so the library need not decode its copy, or refuse what it cannot. */
/* NOLINTNEXTLINE(readability-non-const-parameter): libmicrohttpd fixes the signature. */
static size_t leave_escaped(void *user, struct MHD_Connection *handle, char *text) {
    (void)user;
    (void)handle;
    return strlen(text);
}

struct MHD_Daemon *connections_start(server *self) {
    enum { CONNECTION_BYTES = 32 << 10 };
    /* The library's own epoll thread stalls when exactly 128 events are ready, so it gets none. */
    unsigned flags = MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_SUSPEND_RESUME;
#if MHD_VERSION >= 0x00097707
    /* Or MHD_add_connection only queues a connection, uncounted and unread, for a later turn. */
    flags |= MHD_USE_NO_THREAD_SAFETY;
#endif
    return MHD_start_daemon(
        flags, 0, NULL, NULL, on_request, self, MHD_OPTION_NOTIFY_CONNECTION, on_connection, self,
        MHD_OPTION_URI_LOG_CALLBACK, on_request_line, self, MHD_OPTION_NOTIFY_COMPLETED,
        on_completed, self, MHD_OPTION_CONNECTION_LIMIT, (unsigned)INT32_MAX,
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES, MHD_OPTION_CONNECTION_TIMEOUT,
        connections_silent_seconds(self), MHD_OPTION_SIGPIPE_HANDLED_BY_APP, 1,
        MHD_OPTION_UNESCAPE_CALLBACK, leave_escaped, NULL, MHD_OPTION_END);
}
