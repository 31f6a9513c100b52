/* Progress on standard error: one line that redraws on a terminal, plain lines elsewhere.
 */
#ifndef SERVICE_PROGRESS_H
#define SERVICE_PROGRESS_H

#include <seedbed/generator.h>

typedef struct progress_meter {
    bool on_terminal, drawn;
    double started, shown_at;
    /* The rate is measured from the older mark, so it follows the last few seconds. */
    struct {
        double at;
        int64_t done;
    } older, newer;
} progress_meter;

/* `done` is what an earlier run did. */
progress_meter progress_start(int64_t done);
void progress_show(progress_meter *meter, int64_t done, int64_t total);
/* Wipes a terminal's line, so that another can be written. */
void progress_clear(progress_meter *meter);
void progress_finish(progress_meter *meter, int64_t done, int64_t total);

/* Shows how far one request has come, once it has taken a second. */
typedef struct request_progress {
    sb_progress progress;
    progress_meter meter;
    double done, total; /* In the units of sb_cost's `work`. */
} request_progress;

request_progress request_progress_start(double work);

#endif
