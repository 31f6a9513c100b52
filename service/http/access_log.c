/* One line of JSON for each request, on standard output. */
#include "exchange.h"
#include "json_output.h"
#include "threading.h"

#include <netdb.h>
#include <stdio.h>
#include <time.h>

static json_t *client_of(const connection *link) {
    const struct sockaddr *address =
        MHD_get_connection_info(link->handle, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    socklen_t size =
        address->sa_family == AF_INET ? sizeof(struct sockaddr_in) : sizeof(struct sockaddr_in6);
    char host[INET6_ADDRSTRLEN + 16];
    return getnameinfo(address, size, host, sizeof host, NULL, 0, NI_NUMERICHOST) == 0
               ? json_string(host)
               : NULL;
}

static json_t *timestamp(void) {
    struct timespec now;
    struct tm parts;
    char text[32];
    clock_gettime(CLOCK_REALTIME, &now);
    (void)strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%S", gmtime_r(&now.tv_sec, &parts));
    return json_sprintf("%s.%03ldZ", text, now.tv_nsec / 1000000);
}

void access_log_write(const exchange *self) {
    const reply *sent = &self->reply;
    /* A token may have been put in a query by mistake. Only a query that was understood is free of
     * one. */
    bool shows_query = sent->x_cache != NULL;
    bool has_body = self->method != METHOD_HEAD && sent->status != MHD_HTTP_NOT_MODIFIED;
    int64_t microseconds = (int64_t)((clock_now() - self->started) * 1e6);
    buffer line = {0};
    document_write(
        json_pack("{so so* so* so so* si sI sf ss*}", "time", timestamp(), "client",
                  client_of(self->connection), "method",
                  self->method_name == NULL ? NULL : json_lossy(sb_text_of(self->method_name)),
                  "path", json_lossy(self->path), "query",
                  shows_query ? json_lossy(self->query) : NULL, "status", (int)sent->status,
                  "bytes", (json_int_t)(has_body ? sent->body.size : 0), "ms",
                  (double)microseconds / 1000, "cache", sent->x_cache),
        &line);
    if (!line.failed) {
        (void)fwrite(line.data, 1, line.size, stdout);
    }
    buffer_free(&line);
}
