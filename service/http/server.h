/* The HTTP daemon: libmicrohttpd on an event loop of our own, on the calling thread. */
#ifndef SERVICE_SERVER_H
#define SERVICE_SERVER_H

#include "dispatcher.h"
#include "job_queue.h"
#include "pack_library.h"

typedef struct server_options {
    sb_text cors_origins; /* "*", "none", or origins with commas between. */
    sb_text admin_token;  /* Empty turns the admin routes off. */
    sb_text daily_secret; /* Empty turns the daily seeds off. */
    int32_t max_connections;
    sb_decimal request_timeout, idle_timeout, drain_timeout; /* Seconds. */
    bool access_log;
    bool playground;
} server_options;

typedef struct server_parts {
    cache *cache;
    dispatcher *dispatcher;
    job_queue *jobs; /* NULL only if there is no admin token. */
    pack_library *packs;
    const sb_engine *engine;
} server_parts;

typedef struct server server;

/* Call this first, so that a signal during start-up waits for the loop. */
void server_block_signals(void);

/* Takes over `listener`. */
server *server_create(int listener, const server_options *options, const server_parts *parts,
                      failure *why);

/* Serves until SIGINT or SIGTERM, finishes the requests in flight, and frees the server. From the
 * signal on, the process ends soon after the drain's time is up, whether or not this returns. */
void server_run(server *self);

#endif
