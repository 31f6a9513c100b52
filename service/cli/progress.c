#include "progress.h"

#include "container.h"
#include "log.h"
#include "threading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define REDRAW_SECONDS 0.09
#define PLAIN_LINE_SECONDS 2.0
#define RATE_SECONDS 5.0

progress_meter progress_start(int64_t done) {
    const char *terminal = getenv("TERM");
    double now = clock_now();
    return (progress_meter){.on_terminal = isatty(STDERR_FILENO) &&
                                           (terminal == NULL || strcmp(terminal, "dumb") != 0),
                            .started = now,
                            .shown_at = now,
                            .older = {now, done},
                            .newer = {now, done}};
}

typedef struct duration {
    char text[48];
} duration;

static duration duration_of(double seconds) {
    duration result;
    long long whole = (long long)(seconds + 0.5);
    if (whole >= 3600) {
        (void)snprintf(result.text, sizeof result.text, "%lld h %02lld min", whole / 3600,
                       whole / 60 % 60);
    } else if (whole >= 60) {
        (void)snprintf(result.text, sizeof result.text, "%lld min %02lld s", whole / 60,
                       whole % 60);
    } else {
        (void)snprintf(result.text, sizeof result.text, "%.1f s", seconds);
    }
    return result;
}

static bool is_due(progress_meter *meter, double now) {
    bool due = now >= meter->shown_at + (meter->on_terminal ? REDRAW_SECONDS : PLAIN_LINE_SECONDS);
    meter->shown_at = due ? now : meter->shown_at;
    return due;
}

static void draw(progress_meter *meter, const char *line) {
    if (meter->on_terminal) {
        (void)fprintf(stderr, "\r%s\033[K", line);
        meter->drawn = true;
    } else {
        log_line("%s", line);
    }
}

void progress_show(progress_meter *meter, int64_t done, int64_t total) {
    double now = clock_now();
    if (!is_due(meter, now)) {
        return;
    }
    if (now > meter->newer.at + RATE_SECONDS && done > meter->newer.done) {
        meter->older = meter->newer;
        meter->newer.at = now;
        meter->newer.done = done;
    }
    double rate = (double)(done - meter->older.done) / (now - meter->older.at);
    int places = rate < 10;
    duration left =
        rate > 0 ? duration_of((double)(total - done) / rate) : (duration){"unknown time"};
    char line[160];
    (void)snprintf(line, sizeof line, "%lld of %lld (%d%%), %.*f items/s, %s left", (long long)done,
                   (long long)total, total > 0 ? (int)(100 * done / total) : 100, places, rate,
                   left.text);
    draw(meter, line);
}

void progress_clear(progress_meter *meter) {
    if (meter->drawn) {
        (void)fputs("\r\033[K", stderr);
        meter->drawn = false;
    }
}

void progress_finish(progress_meter *meter, int64_t done, int64_t total) {
    double seconds = clock_now() - meter->started;
    progress_clear(meter);
    log_line("%lld of %lld in %s, %.1f items/s", (long long)done, (long long)total,
             duration_of(seconds).text, (double)done / seconds);
}

static bool on_step(sb_progress *progress, double work) {
    const double quiet_seconds = 1;
    const double last_share = 0.99; /* The total is only an estimate. */
    request_progress *self = CONTAINER_OF(progress, request_progress, progress);
    self->done += work;
    double now = clock_now();
    double seconds = now - self->meter.started;
    if (self->done > 0 && seconds >= quiet_seconds && is_due(&self->meter, now)) {
        double share =
            self->done < last_share * self->total ? self->done / self->total : last_share;
        char line[96];
        (void)snprintf(line, sizeof line, "%d%% done, at most %s left", (int)(100 * share),
                       duration_of(seconds / share - seconds).text);
        draw(&self->meter, line);
    }
    return true;
}

request_progress request_progress_start(double work) {
    return (request_progress){.progress = {on_step}, .meter = progress_start(0), .total = work};
}
