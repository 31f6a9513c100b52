#include "metrics.h"

#include "exchange.h"

#include <inttypes.h>
#include <stdlib.h>

static const unsigned statuses[] = {200, 202, 204, 304, 400, 401, 403, 404,
                                    405, 408, 413, 414, 422, 431, 503};
static const double bucket_seconds[] = {0.0001, 0.00025, 0.001, 0.0025, 0.01, 0.025,
                                        0.1,    0.25,    1,     2.5,    10};

typedef struct route_metrics {
    int64_t count;
    double seconds;
    int64_t by_status[SB_COUNT(statuses)];
    int64_t by_bucket[SB_COUNT(bucket_seconds) + 1];
} route_metrics;

void metrics_init(metrics *self, size_t routes) {
    *self =
        (metrics){.routes = must_allocate(routes * sizeof(route_metrics)), .route_count = routes};
}

void metrics_free(metrics *self) { free(self->routes); }

void metrics_record(metrics *self, size_t route, unsigned status, double seconds) {
    size_t code = 0;
    while (code < SB_COUNT(statuses) - 1 && statuses[code] != status) {
        code++;
    }
    size_t bucket = 0;
    while (bucket < SB_COUNT(bucket_seconds) && seconds > bucket_seconds[bucket]) {
        bucket++;
    }
    route_metrics *own = &self->routes[route];
    own->count++;
    own->seconds += seconds;
    own->by_status[code]++;
    own->by_bucket[bucket]++;
}

/* A name that ends in "_total" is a counter's, and any other a gauge's. */
static void declare(buffer *out, const char *name, const char *help) {
    const char *last_word = strrchr(name, '_');
    bool is_counter = last_word != NULL && strcmp(last_word, "_total") == 0;
    buffer_print(out, "# HELP seedbed_%s %s\n# TYPE seedbed_%s %s\n", name, help, name,
                 is_counter ? "counter" : "gauge");
}

static void write_one(buffer *out, const char *name, const char *help, int64_t value) {
    declare(out, name, help);
    buffer_print(out, "seedbed_%s %" PRId64 "\n", name, value);
}

typedef struct sample {
    const char *label;
    int64_t value;
} sample;

/* `samples` ends with a NULL label. */
static void write_family(buffer *out, const char *name, const char *help, const char *label_name,
                         const sample *samples) {
    declare(out, name, help);
    for (; samples->label != NULL; samples++) {
        buffer_print(out, "seedbed_%s{%s=\"%s\"} %" PRId64 "\n", name, label_name, samples->label,
                     samples->value);
    }
}

static void write_histogram(buffer *out, const char *name, const char *route,
                            const route_metrics *own) {
    int64_t so_far = 0;
    for (size_t i = 0; i < SB_COUNT(bucket_seconds); i++) {
        so_far += own->by_bucket[i];
        buffer_print(out, "%s_bucket{route=\"%s\",le=\"%g\"} %" PRId64 "\n", name, route,
                     bucket_seconds[i], so_far);
    }
    buffer_print(out, "%s_bucket{route=\"%s\",le=\"+Inf\"} %" PRId64 "\n", name, route, own->count);
    buffer_print(out, "%s_sum{route=\"%s\"} %.6f\n", name, route, own->seconds);
    buffer_print(out, "%s_count{route=\"%s\"} %" PRId64 "\n", name, route, own->count);
}

static void write_requests(const metrics *self, buffer *out) {
    static const char histogram[] = "seedbed_request_duration_seconds";
    buffer scratch = {0};
    declare(out, "requests_total", "Requests answered.");
    for (size_t route = 0; route < self->route_count; route++) {
        for (size_t code = 0; code < SB_COUNT(statuses); code++) {
            int64_t count = self->routes[route].by_status[code];
            if (count > 0) {
                buffer_print(out,
                             "seedbed_requests_total{route=\"%s\",status=\"%u\"} %" PRId64 "\n",
                             route_label(route, &scratch), statuses[code], count);
            }
        }
    }
    buffer_print(
        out,
        "# HELP %s From a request's first line until its reply is ready.\n# TYPE %s histogram\n",
        histogram, histogram);
    for (size_t route = 0; route < self->route_count; route++) {
        if (self->routes[route].count > 0) {
            write_histogram(out, histogram, route_label(route, &scratch), &self->routes[route]);
        }
    }
    buffer_free(&scratch);
}

static void write_cache(const metrics *self, cache *tiers, buffer *out) {
    memory_usage memory = memory_tier_usage(tiers->memory);
    store_status disk = tiers->disk == NULL ? (store_status){0} : store_status_of(tiers->disk);
    write_family(out, "cache_hits_total", "Replies that needed no generation of their own.", "tier",
                 (sample[]){{"memory", self->sources[FROM_MEMORY]},
                            {"sqlite", self->sources[FROM_DISK]},
                            {"in_flight", self->sources[FROM_FLIGHT]},
                            {0}});
    write_one(out, "cache_misses_total", "Replies that were generated.",
              self->sources[FROM_GENERATOR]);
    write_family(out, "cache_bytes", "What each tier holds.", "tier",
                 (sample[]){{"memory", (int64_t)memory.bytes}, {"sqlite", disk.bytes}, {0}});
    write_family(out, "cache_budget_bytes", "What each tier may hold.", "tier",
                 (sample[]){{"memory", (int64_t)memory.budget}, {"sqlite", disk.budget}, {0}});
    write_one(out, "transit_bytes",
              "Replies in memory that are on their way to a client or the disk.",
              (int64_t)memory.busy_bytes);
    write_one(out, "cache_writable", "0 if the latest write to the database failed.",
              disk.writable);
    write_one(out, "cache_evictions_total", "Rows deleted to keep to the budget.", disk.evictions);
    write_one(out, "cache_dropped_writes_total", "Results that never reached the database.",
              tiers->writer == NULL ? 0 : write_behind_dropped(tiers->writer));
    write_one(out, "cache_damaged_rows_total", "Reads that failed their checksum.",
              tiers->damaged_rows);
    write_family(out, "checkpoints_total", "Simulation checkpoints.", "action",
                 (sample[]){{"loaded", tiers->checkpoints_loaded},
                            {"saved", tiers->checkpoints_saved},
                            {0}});
}

static void write_memo(const memo_store *values, buffer *out) {
    memo_figures memo = memo_store_figures(values);
    write_one(out, "memo_bytes", "Intermediate results that are kept for live requests.",
              (int64_t)memo.bytes);
    write_one(out, "memo_budget_bytes", "What the memo may keep.", (int64_t)memo.budget);
    write_one(out, "memo_hits_total", "Intermediate results that were used again.", memo.hits);
    write_one(out, "memo_misses_total", "Intermediate results that had to be made.", memo.misses);
    write_one(out, "memo_evictions_total", "Those dropped to keep to the budget.", memo.evictions);
}

void metrics_write(server *owner, buffer *out) {
    const server_parts *parts = &owner->parts;
    write_requests(&owner->metrics, out);
    write_one(out, "connections", "Open connections.", owner->connection_count);
    write_cache(&owner->metrics, parts->cache, out);
    write_memo(parts->engine->memo, out);

    pool_usage workers = pool_usage_of(dispatcher_pool(parts->dispatcher));
    write_one(out, "generations_total", "Generator runs for live requests.",
              dispatcher_generations(parts->dispatcher));
    write_family(out, "queue_depth", "Requests that wait for a worker.", "lane",
                 (sample[]){{"quick", workers.queued[LANE_QUICK]},
                            {"medium", workers.queued[LANE_MEDIUM]},
                            {"slow", workers.queued[LANE_SLOW]},
                            {0}});
    write_one(out, "workers_busy", "Workers that are on a request.", workers.running);

    job_figures jobs = parts->jobs == NULL ? (job_figures){0} : job_queue_figures(parts->jobs);
    write_one(out, "jobs_unfinished", "Jobs that are queued or running.", jobs.unfinished);
    write_family(out, "job_items_total",
                 "Items that jobs have finished. Changed ones count as generated too.", "outcome",
                 (sample[]){{"generated", jobs.generated},
                            {"skipped", jobs.skipped},
                            {"changed", jobs.changed},
                            {"failed", jobs.failed},
                            {0}});
}
