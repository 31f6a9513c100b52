/* Request bodies with a Content-Encoding. They are unpacked on a worker, and are then held to the
 * same limits as any other body.
 *
 * Some clients put a character set in that header, or set it and compress nothing. So a body is
 * taken as it is unless its bytes agree with the header. */
#include "container.h"
#include "gzip.h"
#include "reply.h"

static bool names(const exchange *self, const char *coding) {
    return sb_text_is_word(self->headers.content_encoding, coding);
}

static bool is_gzip(const exchange *self) {
    return (names(self, "gzip") || names(self, "x-gzip")) &&
           gzip_starts_as(buffer_text(&self->body), WRAPPED_AS_GZIP);
}

static bool is_zlib(const exchange *self) {
    return names(self, "deflate") && gzip_starts_as(buffer_text(&self->body), WRAPPED_AS_ZLIB);
}

static bool is_unreadable(const exchange *self) {
    sb_text body = buffer_text(&self->body);
    return (names(self, "br") || names(self, "zstd") || names(self, "deflate")) &&
           sb_text_valid_size(body) < body.size;
}

bool body_is_coded(const exchange *self) {
    return self->headers.content_encoding.size > 0 &&
           (is_gzip(self) || is_zlib(self) || is_unreadable(self));
}

static void unpack(task *work, bool cancelled) {
    exchange *self = CONTAINER_OF(work, exchange, task);
    self->decoding_status = cancelled
                                ? SB_CANCELLED
                                : gzip_unpack(buffer_text(&self->body),
                                              is_gzip(self) ? WRAPPED_AS_GZIP : WRAPPED_AS_ZLIB,
                                              body_limit(self), &self->decoded_body);
    exchange_worked(self);
}

bool body_begin_decoding(exchange *self) {
    if (!is_gzip(self) && !is_zlib(self)) {
        reply_problem(self, PROBLEM_INVALID,
                      "This body cannot be read as Content-Encoding %s. Send it as gzip, or plain.",
                      sb_quote(self->headers.content_encoding).text);
        return true;
    }
    self->task.run = unpack;
    self->is_decoding = pool_submit(dispatcher_pool(self->connection->server->parts.dispatcher),
                                    &self->task, LANE_QUICK);
    if (!self->is_decoding) {
        reply_problem(self, PROBLEM_BUSY, "The work queue is full. Try again shortly.");
    }
    return !self->is_decoding;
}

bool body_end_decoding(exchange *self) {
    server *owner = self->connection->server;
    self->is_decoding = false;
    owner->upload_bytes -= self->body.size;
    buffer_free(&self->body);
    size_t size = self->decoded_body.size;
    if (self->decoding_status == SB_OK && upload_has_room(self, 0, size)) {
        self->body = self->decoded_body;
        self->decoded_body = (buffer){0};
        owner->upload_bytes += size;
        return true;
    }
    if (self->decoding_status == SB_INVALID) {
        reply_problem(self, PROBLEM_INVALID,
                      "The body is damaged or cut short, and cannot be unpacked as %s.",
                      sb_quote(self->headers.content_encoding).text);
    } else if (self->decoding_status == SB_IMPOSSIBLE) {
        reply_problem(self, PROBLEM_BODY_TOO_LARGE,
                      "The limit holds for what a body unpacks to. %s", body_limit_detail(self));
    } else {
        reply_problem(self, PROBLEM_BUSY, "The body cannot be unpacked now. Try again shortly.");
    }
    return false;
}
