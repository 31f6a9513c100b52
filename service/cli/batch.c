/* `seedbed batch` */
#include "commands.h"

#include "bookmark.h"
#include "export_names.h"
#include "files.h"
#include "flags.h"
#include "hash.h"
#include "job_record.h"
#include "pack_files.h"
#include "progress.h"
#include "query.h"
#include "run.h"
#include "secrets.h"
#include "shared_memo.h"
#include "threading.h"

#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

typedef struct batch_options {
    sb_text db, out, shard, seeds, pack, daily_secret_file;
    bool prune, future;
    int32_t threads, cache_mb, memo_mb;
    work_limits limits;
} batch_options;

/* clang-format off */
static const sb_param rows[] = {
    DB_ROW(batch_options),
    LIMIT_ROWS(batch_options),
    TEXT_ROW("out", "DIR", batch_options, out, "Also write each item as a file here, with a manifest"),
    TEXT_ROW("shard", "I/N", batch_options, shard, "Do only part I of N, counting from 0"),
    TEXT_ROW("seeds", "FILE", batch_options, seeds, "Seeds, one a line, for each task that names none"),
    {.name = "prune", .kind = SB_BOOLEAN, SB_FIELD(batch_options, prune),
     .help = "Remove the files that the earlier manifest in DIR lists and the new one does not"},
    {.name = "future", .kind = SB_BOOLEAN, SB_FIELD(batch_options, future),
     .help = "Allow an export of days that have not begun, which gives their seeds away"},
    DAILY_SECRET_ROW(batch_options),
    PACK_FLAG_ROW(batch_options,
                  "The pack that the spec names. If it names none, every task uses this"),
    THREADS_ROW(batch_options),
    {.name = "cache_mb", .kind = SB_INTEGER, SB_FIELD(batch_options, cache_mb),
     .min = 0, .max = MAX_CACHE_MB, .fallback = -1,
     .help = "MiB for the database, if not what it last had (at first 1024); 0 uses none"},
    MEMO_ROW(batch_options),
};
/* clang-format on */

typedef struct batch {
    batch_options options;
    buffer spec_text, seeds_text, bookmark_file;
    sb_arena arena;
    seed_list seeds;
    calendar days;
    pack_set packs;
    spec spec;
    run_plan plan;
    progress_meter meter;
    json_t *findings;
    bookmark place;
    double next_bookmark_at; /* When it is saved in case of a crash, or INFINITY. */
    bool warned;
} batch;

static volatile sig_atomic_t interrupted;

static void on_signal(int number) {
    (void)number;
    interrupted = 1;
}

/* The first signal stops the run in good order, and a second ends the process. */
static void catch_signals(void) {
    struct sigaction action = {.sa_handler = on_signal,
                               .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
}

static bool parse_shard(sb_text text, shard *out) {
    enum { MAX_SHARDS = 1000000 };
    sb_text count = text;
    sb_text index = text_split(&count, '/');
    *out = WHOLE_SPEC;
    if (text.size > 0 && (sb_number_parse(index, 0, &out->index) != SB_NUMBER_EXACT ||
                          sb_number_parse(count, 0, &out->count) != SB_NUMBER_EXACT ||
                          out->index < 0 || out->index >= out->count || out->count > MAX_SHARDS)) {
        log_line("--shard must be I/N, with I from 0 to N-1 and N up to %d, such as 0/4; got %s.",
                 MAX_SHARDS, sb_quote(text).text);
        return false;
    }
    return true;
}

/* What an export refuses before any work. */
static bool check_export(const batch *self, failure *why) {
    const batch_options *options = &self->options;
    if (options->prune && (options->out.size == 0 || options->shard.size > 0)) {
        return fail_with(why, "--prune needs --out, and cannot go with --shard, as a file may move "
                              "from one shard to another.");
    }
    if (options->out.size > 0 && !options->future &&
        self->spec.last_day > calendar_today(self->days)) {
        return fail_with(why,
                         "%s has not begun, and its files would give its seed away. End the range "
                         "at 0, or add --future.",
                         date_text_of(self->spec.last_day).text);
    }
    return options->out.size == 0 || export_names_check(&self->spec, why);
}

/* Gives an exit status, which is 0 if the spec can be run. */
static int read_inputs(batch *self, const char *spec_path) {
    enum { LARGEST_SPEC = 64 << 20, LARGEST_SEED_LIST = 1 << 30 };
    static sb_problems problems;
    const char *seeds_path = self->options.seeds.data;
    failure why;
    self->days.now = time(NULL);
    if (!read_daily_secret(self->options.daily_secret_file, &self->arena, &self->days.secret,
                           &why) ||
        !file_read(spec_path, LARGEST_SPEC, &self->spec_text, &why) ||
        (seeds_path != NULL &&
         !file_read(seeds_path, LARGEST_SEED_LIST, &self->seeds_text, &why))) {
        log_line("%s", why.text);
        return EXIT_FAILURE;
    }
    if (seeds_path != NULL &&
        !seed_list_parse(buffer_text(&self->seeds_text), &self->arena, &self->seeds, &why)) {
        log_line("%s: %s.", seeds_path, why.text);
        return EXIT_USAGE;
    }
    if (seeds_path != NULL && self->seeds.last_skipped_line > 0) {
        log_line("%s: the heading, down to line %zu, is skipped. Double quotes make it a seed.",
                 seeds_path, self->seeds.last_skipped_line);
    }
    if (seeds_path != NULL && self->seeds.first_trimmed_line > 0) {
        log_line("%s: the blanks round some seeds are dropped, first on line %zu. Double quotes "
                 "keep them.",
                 seeds_path, self->seeds.first_trimmed_line);
    }
    if (!pack_flag_load(self->options.pack, &self->packs)) {
        return EXIT_FAILURE;
    }
    spec_defaults defaults = {.seeds = seeds_path == NULL ? NULL : &self->seeds,
                              .pack = self->packs.count == 0 ? NULL : self->packs.packs[0]};
    sb_status status = spec_parse(buffer_text(&self->spec_text), &defaults, self->plan.engine,
                                  self->days, &problems, &self->spec);
    if (status == SB_OK && !check_export(self, &why)) {
        log_line("%s", why.text);
        return EXIT_USAGE;
    }
    return status == SB_OK ? EXIT_SUCCESS : flags_report(status, &problems);
}

static bool open_outputs(batch *self, failure *why) {
    const batch_options *options = &self->options;
    run_plan *plan = &self->plan;
    /* With a slip in --db, such a job would find nothing, and pass. */
    bool reads_cache = self->spec.task_count == 0 || self->spec.mode == JOB_VERIFY;
    if (reads_cache && options->cache_mb == 0) {
        return fail_with(why,
                         "this spec works on what is cached, so it cannot run with --cache-mb 0.");
    }
    if (reads_cache && !store_exists(options->db.data, why)) {
        return false;
    }
    if (options->cache_mb != 0) {
        int64_t budget =
            options->cache_mb < 0 ? STORE_BUDGET_AS_STORED : (int64_t)options->cache_mb << 20;
        plan->disk = store_open(options->db.data, budget, why);
        if (plan->disk == NULL) {
            return false;
        }
    }
    if (options->out.size > 0) {
        char name[64] = "manifest.json";
        if (options->shard.size > 0) {
            (void)snprintf(name, sizeof name, "manifest-%d-of-%d.json", (int)plan->shard.index,
                           (int)plan->shard.count);
        }
        plan->out = exporter_open(&self->spec,
                                  (export_options){.folder = options->out.data,
                                                   .manifest_name = name,
                                                   .prunes = options->prune},
                                  why);
    }
    return options->out.size == 0 || plan->out != NULL;
}

static void move_bookmark(batch *self, const job_progress *progress) {
    const double interval_seconds = 0.5;
    if (progress->failed + progress->changed > 0 || progress->position <= self->place.position) {
        return;
    }
    self->place.position = progress->position;
    self->place.bytes = progress->bytes;
    if (clock_now() >= self->next_bookmark_at) {
        bool saved = bookmark_save(buffer_string(&self->bookmark_file), &self->place);
        self->next_bookmark_at = saved ? clock_now() + interval_seconds : (double)INFINITY;
    }
}

static bool on_report(void *user, const job *state, const job_finding *findings, size_t count) {
    batch *self = user;
    for (size_t i = 0; i < count; i++) {
        progress_clear(&self->meter);
        log_line("%s %s: %s", findings[i].outcome, findings[i].url, findings[i].reason);
        if (json_array_size(self->findings) < JOB_MAX_FINDINGS) {
            json_array_append_new(self->findings, finding_document(&findings[i]));
        }
    }
    if (state->warning.text[0] != '\0' && !self->warned) {
        progress_clear(&self->meter);
        log_line("%s", state->warning.text);
        self->warned = true;
    }
    const job_progress *progress = &state->progress;
    move_bookmark(self, progress);
    progress_show(&self->meter, job_done(progress), progress->total);
    return !interrupted;
}

/* A fill that exports goes through every item anyway, and sees from the cache what is done. */
static void resume(batch *self, job_progress *progress) {
    run_plan *plan = &self->plan;
    bool is_fill = self->spec.mode == JOB_FILL;
    plan->done_before = self->place.position = INT64_MIN;
    self->next_bookmark_at = INFINITY;
    if (plan->disk == NULL || (is_fill && plan->out != NULL)) {
        return;
    }
    uint64_t identity = hash_bytes(sb_text_of(SEEDBED_VERSION));
    identity = hash_mix(identity, hash_bytes(buffer_text(&self->spec_text)));
    identity = hash_mix(identity, hash_bytes(buffer_text(&self->seeds_text)));
    identity = hash_mix(identity, hash_bytes(self->options.shard));
    if (self->spec.last_day != NO_DAY) { /* Offsets mean other days tomorrow. */
        identity = hash_mix(identity, (uint64_t)calendar_today(self->days));
    }
    if (self->packs.count > 0) {
        identity = hash_mix(identity, hash_bytes(self->packs.packs[0]->reference));
    }
    bookmark_path(&self->bookmark_file, self->options.db.data, identity);
    self->place.epoch = store_status_of(plan->disk).file_epoch;
    /* Only a fill can check its bookmark against the cache, so only its own may outlive a crash. */
    bool is_checked = is_fill && self->spec.task_count > 0;
    self->next_bookmark_at = is_checked ? 0 : (double)INFINITY;
    bookmark found;
    if (!bookmark_load(buffer_string(&self->bookmark_file), &found) ||
        found.position == INT64_MIN ||
        (is_checked &&
         (found.epoch != self->place.epoch || !run_seems_filled(plan, found.position)))) {
        return;
    }
    log_line("resuming an interrupted run. What it had done counts as skipped.");
    self->place = found;
    plan->done_before = found.position;
    if (self->spec.task_count > 0 && plan->out == NULL) {
        progress->position = progress->skipped = found.position;
        progress->bytes = found.bytes;
    }
}

static void conclude(batch *self, job *state) {
    if (state->state == JOB_RUNNING) {
        state->state = JOB_CANCELLED;
        state->finished_at = time(NULL);
        log_line("interrupted. %s",
                 self->plan.disk == NULL
                     ? "With --cache-mb 0, another run starts from the beginning."
                     : "The same command goes on from here.");
    } else if (self->plan.out != NULL && state->progress.failed > 0 &&
               exporter_has_earlier(self->plan.out)) {
        log_line("an item failed, so the earlier export stays as it was.");
    } else if (state->state == JOB_DONE && self->plan.out != NULL &&
               !exporter_publish(self->plan.out, &state->error)) {
        state->state = JOB_FAILED;
    }
    if (state->state == JOB_FAILED) {
        log_line("%s", state->error.text);
    }
    if (self->bookmark_file.size > 0 && state->state == JOB_CANCELLED) {
        bookmark_save(buffer_string(&self->bookmark_file), &self->place);
    } else if (self->bookmark_file.size > 0) {
        unlink(buffer_string(&self->bookmark_file));
    }
}

static int run_batch(batch *self) {
    failure why = {"the cache cannot be read just now."};
    job_progress start;
    if (!open_outputs(self, &why) || !run_measure(&self->plan, &start)) {
        log_line("%s", why.text);
        return EXIT_FAILURE;
    }
    job state = job_make(self->spec.mode, start);
    resume(self, &state.progress);
    self->findings = json_array();
    self->meter = progress_start(job_done(&state.progress));
    catch_signals();
    if (!run_job(&self->plan, &state)) {
        state.state = JOB_FAILED;
        state.finished_at = time(NULL);
        fail_with(&state.error, "Memory ran out, or no thread could be started.");
    }
    progress_finish(&self->meter, job_done(&state.progress), state.progress.total);
    conclude(self, &state);

    json_t *document = job_document(&state);
    json_object_set_new(document, "findings", self->findings);
    bool drifted = state.mode == JOB_VERIFY && state.progress.changed > 0;
    return print_document(document) && state.state == JOB_DONE && state.progress.failed == 0 &&
                   !drifted
               ? EXIT_SUCCESS
               : EXIT_FAILURE;
}

static void print_help(const flag_set *set) {
    printf("Usage: seedbed batch SPEC.json [OPTION]...\n\n"
           "Runs a spec (\"-\" reads standard input), and prints the job's counts as JSON. It is "
           "safe\n"
           "beside a daemon on the same database, and resumes after Ctrl-C. A spec looks like "
           "this:\n\n"
           "  {\"mode\": \"fill\", \"tasks\": [{\"generator\": \"%s\", \"parameters\": {},\n"
           "    \"vary\": [{\"name\": \"seed\", \"from\": 1, \"to\": 100}]}]}\n\n"
           "The mode is fill, regenerate or verify. Without tasks it covers all that is cached.\n"
           "The exit status is 1 if an item failed, or if verify found a difference.\n\nOptions:\n",
           sb_generators()[0]->name);
    flags_print_table(set);
}

int command_batch(int count, char **arguments) {
    const double patience_seconds = 15;
    batch self = {.arena = sb_arena_make(NULL, 0, SB_NO_LIMIT)};
    batch_options *options = &self.options;
    flag_set set = {.command = "batch",
                    .table = SB_TABLE(batch_options, rows),
                    .options = options,
                    .variable_count = 3};
    sb_table_defaults(&set.table, options);
    options->db = sb_text_of(DEFAULT_DB);
    if (flags_want_help(count, arguments)) {
        print_help(&set);
        return EXIT_SUCCESS;
    }
    const char *spec_path = NULL;
    shard part;
    if (!flags_parse(&set, count, arguments, &spec_path) || !parse_shard(options->shard, &part)) {
        return EXIT_USAGE;
    }
    if (spec_path == NULL || (options->cache_mb == 0 && options->out.size == 0)) {
        log_line(spec_path == NULL ? "batch needs a spec file. See --help."
                                   : "with --cache-mb 0 and no --out, nothing would be kept.");
        return EXIT_USAGE;
    }
    shared_memo memo;
    shared_memo_init(&memo, (size_t)options->memo_mb << 20);
    sb_engine engine = {.limits = options->limits, .memo = &memo.store, .packs = &self.packs};
    self.plan = (run_plan){.spec = &self.spec,
                           .shard = part,
                           .engine = &engine,
                           .threads = options->threads > 0 ? options->threads : processor_count(),
                           .patience_seconds = patience_seconds,
                           .report = on_report,
                           .user = &self};
    int result = read_inputs(&self, spec_path);
    result = result == EXIT_SUCCESS ? run_batch(&self) : result;
    exporter_close(self.plan.out);
    store_close(self.plan.disk);
    spec_free(&self.spec);
    pack_set_clear(&self.packs);
    shared_memo_destroy(&memo);
    sb_arena_free(&self.arena);
    buffer_free(&self.spec_text);
    buffer_free(&self.seeds_text);
    buffer_free(&self.bookmark_file);
    return result;
}
