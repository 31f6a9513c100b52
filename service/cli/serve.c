/* `seedbed serve` */
#include "commands.h"

#include "buffer.h"
#include "flags.h"
#include "headers.h"
#include "listener.h"
#include "secrets.h"
#include "server.h"
#include "shared_memo.h"
#include "threading.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct serve_options {
    sb_text listen, db, admin_token_file, daily_secret_file, packs;
    int32_t threads, queue, cache_mb, memory_mb, memo_mb, keep_jobs, packs_mb;
    work_limits limits;
    server_options http;
} serve_options;

/* clang-format off */
#define SECONDS_ROW(flag, member, seconds, about)                                                  \
    {.name = (flag), .kind = SB_DECIMAL, SB_FIELD(serve_options, http.member),                     \
     .min = SB_EXACT(0.1), .max = SB_EXACT(86400), .fallback = SB_EXACT(seconds),                  \
     .unit = "seconds", .help = (about)}

static const sb_param rows[] = {
    TEXT_ROW("listen", "HOST:PORT", serve_options, listen,
             "Where to listen. 0.0.0.0 is every interface, and port 0 picks a free one"),
    DB_ROW(serve_options),
    THREADS_ROW(serve_options),
    {.name = "cache_mb", .kind = SB_INTEGER, SB_FIELD(serve_options, cache_mb),
     .min = 0, .max = MAX_CACHE_MB, .fallback = 1024,
     .help = "MiB for the database and its log; 0 uses none"},
    {.name = "memory_mb", .kind = SB_INTEGER, SB_FIELD(serve_options, memory_mb),
     .min = 0, .max = 1 << 20, .fallback = 128, .help = "MiB for the cache in memory"},
    MEMO_ROW(serve_options),
    LIMIT_ROWS(serve_options),
    {.name = "queue", .kind = SB_INTEGER, SB_FIELD(serve_options, queue),
     .min = 1, .max = 100000, .fallback = 64,
     .help = "How many slow requests may wait for a worker, before more get 503"},
    {.name = "max_connections", .kind = SB_INTEGER, SB_FIELD(serve_options, http.max_connections),
     .min = 1, .max = 1000000, .fallback = 4096, .help = "Connections past this many get 503"},
    SECONDS_ROW("request_timeout", request_timeout, 15, "How long a request may take to arrive"),
    SECONDS_ROW("idle_timeout", idle_timeout, 60, "How long a connection may wait between requests"),
    SECONDS_ROW("drain_timeout", drain_timeout, 25, "How long a shutdown waits for requests in flight"),
    TEXT_ROW("cors_origins", "LIST", serve_options, http.cors_origins,
             "Origins whose pages may read replies, with commas between; * for any, or none"),
    TEXT_ROW("admin_token_file", "FILE", serve_options, admin_token_file,
             "A file that holds the admin token, in place of the variable SEEDBED_ADMIN_TOKEN"),
    DAILY_SECRET_ROW(serve_options),
    TEXT_ROW("packs", "FOLDER", serve_options, packs,
             "Serve the packs in this folder, and pick up each save"),
    {.name = "packs_mb", .kind = SB_INTEGER, SB_FIELD(serve_options, packs_mb),
     .min = 0, .max = 1 << 20, .fallback = 1024, .help = "MiB of memory for uploaded packs"},
    {.name = "keep_jobs", .kind = SB_INTEGER, SB_FIELD(serve_options, keep_jobs),
     .min = 1, .max = 10000, .fallback = 200, .help = "How many finished jobs stay listed"},
    {.name = "access_log", .kind = SB_BOOLEAN, SB_FIELD(serve_options, http.access_log),
     .help = "Write a line of JSON for each request to standard output"},
    {.name = "playground", .kind = SB_BOOLEAN, SB_FIELD(serve_options, http.playground),
     .fallback = true, .help = "Serve the playground at /; --no-playground turns it off"},
};
/* clang-format on */

/* Without a token no job can be added, so the file is only opened if it may hold some. */
static bool start_jobs(const serve_options *options, const sb_engine *engine, store *disk,
                       job_queue **jobs, failure *why) {
    buffer path = {0};
    buffer_print(&path, "%s.jobs", options->db.data);
    bool wanted = options->http.admin_token.size > 0 || access(buffer_string(&path), F_OK) == 0;
    job_queue_config config = {.path = buffer_string(&path),
                               .disk = disk,
                               .engine = engine,
                               .threads = options->threads,
                               .keep = options->keep_jobs};
    config.daily_secret = options->http.daily_secret;
    *jobs = wanted ? job_queue_start(&config, why) : NULL;
    buffer_free(&path);
    return !wanted || *jobs != NULL;
}

static pack_library *open_packs(const serve_options *options, failure *why) {
    buffer path = {0};
    buffer_print(&path, "%s.packs", options->db.data);
    pack_library_config config = {.store_path = buffer_string(&path),
                                  .folder = options->packs.data,
                                  .upload_budget = (size_t)options->packs_mb << 20};
    pack_library *packs = pack_library_open(&config, why);
    buffer_free(&path);
    return packs;
}

static void announce(const serve_options *options, const listen_address *address) {
    FILE *stream = options->http.access_log ? stderr : stdout;
    (void)fprintf(
        stream, "Seedbed is listening on http://%s:%s\nTry: curl 'http://%s:%s/v1/%s?seed=hello'\n",
        address->host, address->port, address->host, address->port, sb_generators()[0]->name);
    (void)fflush(stream);
}

static bool serve(const serve_options *options, listen_address *address, failure *why) {
    /* The port comes first, so that a second start on it touches no file. */
    int listener = listener_open(address, why);
    if (listener < 0) {
        return false;
    }
    pack_library *packs = open_packs(options, why);
    if (packs == NULL) {
        close(listener);
        return false;
    }
    store *disk = options->cache_mb == 0
                      ? NULL
                      : store_open(options->db.data, (int64_t)options->cache_mb << 20, why);
    shared_memo memo;
    sb_engine engine = {
        .limits = options->limits, .memo = &memo.store, .packs = pack_library_packs(packs)};
    shared_memo_init(&memo, (size_t)options->memo_mb << 20);
    server_parts parts = {.engine = &engine, .packs = packs};
    if ((disk == NULL && options->cache_mb > 0) ||
        !start_jobs(options, &engine, disk, &parts.jobs, why)) {
        store_close(disk);
        pack_library_close(packs);
        close(listener);
        return false;
    }
    parts.cache = cache_create(disk, (size_t)options->memory_mb << 20,
                               (size_t)options->limits.reply_mb << 20);
    parts.dispatcher =
        dispatcher_create(parts.cache, &(dispatcher_config){.engine = &engine,
                                                            .threads = options->threads,
                                                            .queue_limit = options->queue});
    server *daemon = server_create(listener, &options->http, &parts, why);
    bool started = daemon != NULL;
    if (started) {
        announce(options, address);
        server_run(daemon);
    }
    dispatcher_destroy(parts.dispatcher);
    job_queue_stop(parts.jobs);
    cache_destroy(parts.cache);
    store_close(disk);
    pack_library_close(packs);
    shared_memo_destroy(&memo);
    return started;
}

int command_serve(int count, char **arguments) {
    serve_options options;
    flag_set set = {.command = "serve",
                    .table = SB_TABLE(serve_options, rows),
                    .options = &options,
                    .variable_count = SB_COUNT(rows)};
    sb_table_defaults(&set.table, &options);
    options.listen = sb_text_of("127.0.0.1:8080");
    options.db = sb_text_of(DEFAULT_DB);
    options.http.cors_origins = sb_text_of("*");
    if (flags_want_help(count, arguments)) {
        printf("Usage: seedbed serve [OPTION]...\n\n"
               "Runs the HTTP daemon until SIGINT or SIGTERM.\n\nOptions:\n");
        flags_print_table(&set);
        return EXIT_SUCCESS;
    }
    if (!flags_parse(&set, count, arguments, NULL)) {
        return EXIT_USAGE;
    }
    options.threads = options.threads > 0 ? options.threads : processor_count();
    listen_address address;
    if (!listen_address_parse(options.listen.data, &address)) {
        log_line("--listen must be HOST:PORT, such as 127.0.0.1:8080 or [::1]:8080; got %s.",
                 sb_quote(options.listen).text);
        return EXIT_USAGE;
    }
    sb_text origin;
    if (!origins_are_valid(options.http.cors_origins, &origin)) {
        log_line("--cors-origins must be *, none, or whole origins with no path, such as "
                 "https://game.example,http://localhost:3000; got %s.",
                 sb_quote(origin).text);
        return EXIT_USAGE;
    }
    server_block_signals();

    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    failure why;
    bool served =
        read_admin_token(options.admin_token_file, &arena, &options.http.admin_token, &why) &&
        read_daily_secret(options.daily_secret_file, &arena, &options.http.daily_secret, &why) &&
        serve(&options, &address, &why);
    if (!served) {
        log_line("%s", why.text);
    }
    sb_arena_free(&arena);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}
