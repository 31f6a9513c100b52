/* /metrics, in Prometheus's text format. */
#ifndef SERVICE_METRICS_H
#define SERVICE_METRICS_H

#include "server.h"

typedef struct metrics {
    struct route_metrics *routes;
    size_t route_count;
    int64_t sources[SOURCE_COUNT];
} metrics;

void metrics_init(metrics *self, size_t routes);
void metrics_free(metrics *self);

void metrics_record(metrics *self, size_t route, unsigned status, double seconds);
void metrics_write(server *owner, buffer *out);

#endif
