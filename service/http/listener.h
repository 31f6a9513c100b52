/* The listening socket. */
#ifndef SERVICE_LISTENER_H
#define SERVICE_LISTENER_H

#include "log.h"

/* The kernel cuts this down to its own limit. SOMAXCONN would not do, as musl's is only 128. */
enum { LISTEN_BACKLOG = 65535 };

typedef struct listen_address {
    char host[256];
    char port[8];
} listen_address;

/* Reads "HOST:PORT", "[IPV6]:PORT", "PORT" for loopback, or ":PORT" for every interface. */
SB_MUST_USE bool listen_address_parse(const char *text, listen_address *out);

/* Gives the socket, or -1. Sets `address` to where a client on this machine can reach it, with the
 * port that was picked if it was 0. */
int listener_open(listen_address *address, failure *why);

#endif
