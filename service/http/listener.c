#include "listener.h"

#include <errno.h>
#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

bool listen_address_parse(const char *text, listen_address *out) {
    const char *colon = strrchr(text, ':');
    const char *port = colon == NULL ? text : colon + 1;
    sb_text host =
        colon == NULL ? sb_text_of("127.0.0.1") : (sb_text){text, (size_t)(colon - text)};
    if (host.size == 0) {
        host = sb_text_of("0.0.0.0");
    } else if (host.size > 2 && host.data[0] == '[' && host.data[host.size - 1] == ']') {
        host = (sb_text){host.data + 1, host.size - 2};
    } else if (memchr(host.data, ':', host.size) != NULL) {
        return false;
    }
    size_t digits = strspn(port, "0123456789");
    if (digits == 0 || digits > 5 || port[digits] != '\0' || strtol(port, NULL, 10) > UINT16_MAX ||
        host.size >= sizeof out->host) {
        return false;
    }
    (void)snprintf(out->host, sizeof out->host, "%.*s", (int)host.size, host.data);
    memcpy(out->port, port, digits + 1);
    return true;
}

static int bind_to(const struct addrinfo *where) {
    int descriptor = socket(where->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (descriptor >= 0 &&
        (setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) != 0 ||
         bind(descriptor, where->ai_addr, where->ai_addrlen) != 0 ||
         listen(descriptor, LISTEN_BACKLOG) != 0)) {
        int error = errno;
        close(descriptor);
        errno = error;
        return -1;
    }
    return descriptor;
}

static void describe(int descriptor, listen_address *address) {
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char host[INET6_ADDRSTRLEN];
    if (getsockname(descriptor, (struct sockaddr *)&bound, &size) == 0 &&
        getnameinfo((struct sockaddr *)&bound, size, host, sizeof host, address->port,
                    sizeof address->port, NI_NUMERICHOST | NI_NUMERICSERV) == 0) {
        bool is_any = strcmp(host, "0.0.0.0") == 0 || strcmp(host, "::") == 0;
        bool is_six = bound.ss_family == AF_INET6;
        const char *loopback = is_six ? "::1" : "127.0.0.1";
        (void)snprintf(address->host, sizeof address->host, is_six ? "[%s]" : "%s",
                       is_any ? loopback : host);
    }
}

int listener_open(listen_address *address, failure *why) {
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *found;
    int error = getaddrinfo(address->host, address->port, &hints, &found);
    if (error != 0) {
        fail_with(why, "cannot listen on %s: %s", address->host, gai_strerror(error));
        return -1;
    }
    /* A name with both kinds of address gets the IPv4 one, which every client can reach. */
    const struct addrinfo *best = found;
    for (const struct addrinfo *each = found->ai_next; each != NULL; each = each->ai_next) {
        best = best->ai_family != AF_INET && each->ai_family == AF_INET ? each : best;
    }
    int descriptor = bind_to(best);
    if (descriptor < 0) {
        fail_with(why, "cannot listen on %s:%s: %s. Choose another address with --listen.",
                  address->host, address->port, strerror(errno));
    } else {
        describe(descriptor, address);
    }
    freeaddrinfo(found);
    return descriptor;
}
