/* What the files of http/ share: the server, and a connection with the request that it is on.
 * All of it belongs to the event loop's thread, but for an exchange that is out with a worker. */
#ifndef SERVICE_EXCHANGE_H
#define SERVICE_EXCHANGE_H

#include "headers.h"
#include "metrics.h"
#include "routing.h"
#include "server.h"
#include "static_files.h"

#include <microhttpd.h>

enum {
    MAX_HEAD_BYTES = 20 << 10,
    MAX_UPLOAD_BYTES = 64 << 20 /* Of all the bodies in memory together. */
};

typedef enum method {
    METHOD_OTHER = 0,
    METHOD_GET = 1,
    METHOD_HEAD = 2,
    METHOD_POST = 4,
    METHOD_DELETE = 8,
    METHOD_OPTIONS = 16,
    METHOD_PUT = 32
} method;

typedef enum phase {
    PHASE_IDLE,    /* Until a request line has come. */
    PHASE_HEAD,    /* Until its headers have. */
    PHASE_BODY,    /* Until its body has. */
    PHASE_WORKING, /* Suspended, and out with a worker. */
    PHASE_WORKED,  /* Back, and waiting for the library's next call. */
    PHASE_SENDING,
    PHASE_REFUSED /* Answered early. What still comes is dropped. */
} phase;

typedef struct reply {
    unsigned status;
    const char *media_type; /* These three are optional. */
    const char *cache_control;
    const char *x_cache;
    char cache_control_text[32]; /* For a `cache_control` that is worked out. */
    sb_text body;                /* It lives until the request is over. */
    buffer owned_body;
    buffer headers; /* Any others, as lines "Name: value\n". */
    etag_text etag;
    bool has_gzip_form, is_gzip;
    struct MHD_Response *ready; /* Borrowed. If it is set, it has the headers and the body. */
} reply;

/* One request. */
typedef struct exchange {
    call call;
    task task; /* For work that is not the call's. */
    struct connection *connection;
    double started;
    method method;
    const char *method_name;
    sb_text path, query;
    request_headers headers;
    buffer body;
    bool is_decoding; /* Its body is being unpacked, into the next two. */
    buffer decoded_body;
    sb_status decoding_status;
    size_t route;    /* For the metrics. */
    sb_text operand; /* What follows a route's prefix. */
    bool is_admin;
    uint64_t packs_edition; /* As it was before the request was read. */
    bool has_awaited_packs;
    bool is_unrouted; /* It is out only to wait for them, and is routed when it is back. */
    size_t picture;   /* Which of the held pack's pictures it asks for. */
    void (*conclude)(struct exchange *self); /* Optional: sets the reply once the worker is done. */
    reply reply;
} exchange;

typedef struct connection {
    struct server *server;
    struct MHD_Connection *handle;
    int socket;
    phase phase;
    double deadline;
    bool has_departed; /* Its client closed its side while the request was with a worker. */
    buffer target;     /* The request's URL, as it came. */
    struct connection *next, *previous, *next_worked;
    exchange exchange;
} connection;

struct server {
    server_options options;
    server_parts parts;
    struct MHD_Daemon *daemon;
    int listener, wake, signals, departures;
    double now; /* When the loop last woke. */
    bool draining;

    connection *connections;
    int connection_count, in_flight, working, departed;
    size_t upload_bytes;

    pthread_mutex_t worked_mutex;
    connection *worked;

    pool *admin_workers;
    static_files files;
    metrics metrics;
    struct ready_replies *ready;
};

/* connection.c: libmicrohttpd's callbacks, and deadlines. */
struct MHD_Daemon *connections_start(server *self);
void connections_enforce_deadlines(server *self);
void connection_enter(connection *self, phase next);
/* Whether a body of which `held` bytes are in memory may grow by `more`. */
bool upload_has_room(const exchange *self, size_t held, size_t more);
/* The most bytes that its body may have, and the sentence that says so. */
size_t body_limit(const exchange *self);
const char *body_limit_detail(const exchange *self);

/* suspension.c */
void connection_suspend(connection *self);
/* Called by a worker that is done with an exchange. */
void exchange_worked(exchange *self);
/* Resumes the connections whose workers are done. */
void connections_resume(server *self);
/* Called when the library comes back to a connection that was resumed. */
void connection_end_suspension(connection *self);
/* Tells the dispatcher which clients of suspended connections have left. */
void connections_notice_departures(server *self);
/* Answers 503 for the workers that will not be back before the process ends. */
void connections_refuse_working(server *self);
/* The library's timeout. */
unsigned connections_silent_seconds(const server *self);

/* body_coding.c */
bool body_is_coded(const exchange *self);
/* True if the reply is set; if not, exchange_worked will be called. */
bool body_begin_decoding(exchange *self);
/* True if the body is now plain. If not, the reply is set. */
bool body_end_decoding(exchange *self);

/* routes.c. True if the reply is set; if not, exchange_worked will be called. */
bool route_request(exchange *self);
size_t route_count(void);
/* The route's path, or its pattern. */
const char *route_label(size_t route, buffer *scratch);

/* admin_routes.c. These run on a worker. */
void admin_jobs(exchange *self);
void admin_job(exchange *self);
void admin_cache(exchange *self);

/* daily_route.c */
void serve_daily(exchange *self);

/* pack_routes.c */
void serve_packs(exchange *self);
void admin_pack(exchange *self);
/* Whether the operand names a pack's picture, which the second then serves as route_request does.
 */
bool find_pack_picture(exchange *self);
bool serve_pack_picture(exchange *self);
/* Whether the admin is sending a pack, which is known once the headers are. */
bool exchange_is_pack_upload(const exchange *self);
/* True if the request may name a pack that has just been saved. exchange_worked is then called once
 * the pack is built. */
bool exchange_awaits_packs(exchange *self);

/* access_log.c */
void access_log_write(const exchange *self);

#endif
