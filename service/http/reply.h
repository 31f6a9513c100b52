/* Setting an exchange's reply, and sending it. */
#ifndef SERVICE_REPLY_H
#define SERVICE_REPLY_H

#include "exchange.h"
#include "problem.h"

/* RFC 9457 problems: with one sentence, or with all that was wrong with the parameters. */
SB_PRINTF(3, 4) void reply_problem(exchange *self, problem_kind kind, const char *format, ...);
void reply_problems(exchange *self, problem_kind kind, const sb_problems *problems);

/* Takes over the document. */
void reply_document(exchange *self, unsigned status, json_t *document);

/* A 200, or a 304 if the client has it. */
void reply_tagged(exchange *self, sb_text body, uint64_t etag);

void reply_free(reply *self);

/* A response that borrows its body, or NULL. */
struct MHD_Response *reply_body_in_place(sb_text body);
/* Gives `response` with the reply's headers. If it is NULL or memory runs out, it gives NULL. */
struct MHD_Response *reply_add_headers(const exchange *self, struct MHD_Response *response);

/* Hands the reply to libmicrohttpd. */
enum MHD_Result reply_send(exchange *self);

/* Writes a short reply straight to a socket, and ends the sending side. libmicrohttpd cannot reply
 * before the headers are in or in mid-upload, and an early reply of its own closes the socket so
 * abruptly that a client which is still sending never reads it. */
void reply_send_early(const exchange *self, const server *owner, int socket);

#endif
