#include "job_record.h"

#include "files.h"
#include "json_output.h"

#include <inttypes.h>
#include <time.h>

job job_make(job_mode mode, job_progress progress) {
    job made = {.mode = mode, .state = JOB_QUEUED, .created_at = time(NULL), .progress = progress};
    (void)snprintf(made.id, sizeof made.id, "%016" PRIx64, unique_number());
    return made;
}

static json_t *time_or_nothing(int64_t seconds) {
    time_t when = (time_t)seconds;
    struct tm parts;
    char text[32];
    bool known = seconds != 0 && gmtime_r(&when, &parts) != NULL &&
                 strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &parts) > 0;
    return known ? json_string(text) : NULL;
}

static json_t *text_or_nothing(const char *text) {
    return text[0] == '\0' ? NULL : json_lossy(sb_text_of(text));
}

json_t *job_document(const job *state) {
    const job_progress *progress = &state->progress;
    return json_pack("{ss ss sI sI sI sI sI sI ss so* so* so* so*}", "id", state->id, "state",
                     job_state_names[state->state], "total", (json_int_t)progress->total, "done",
                     (json_int_t)job_done(progress), "generated", (json_int_t)progress->generated,
                     "skipped", (json_int_t)progress->skipped, "changed",
                     (json_int_t)progress->changed, "failed", (json_int_t)progress->failed, "mode",
                     job_mode_names[state->mode], "created_at", time_or_nothing(state->created_at),
                     "finished_at", time_or_nothing(state->finished_at), "warning",
                     text_or_nothing(state->warning.text), "error",
                     text_or_nothing(state->error.text));
}

json_t *finding_document(const job_finding *finding) {
    return json_pack("{so ss so}", "url", json_lossy(sb_text_of(finding->url)), "outcome",
                     finding->outcome, "reason", json_lossy(sb_text_of(finding->reason)));
}
