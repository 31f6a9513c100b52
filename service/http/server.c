/* The event loop. */
#include "listener.h"
#include "ready_replies.h"
#include "reply.h"
#include "threading.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

#define SWEEP_SECONDS 0.1
/* When the drain's time is up, workers have this long to notice that their work is cancelled... */
#define CANCEL_SECONDS 0.25
/* ...and the process has this long to end. What it has not stored by then is lost, as in a crash.
 */
#define EXIT_SECONDS 0.5

/* Raises the limit on open files as far as allowed, and gives how many connections fit in it. */
static int32_t affordable_connections(int32_t wanted) {
    const rlim_t others = 96 + 4 * (rlim_t)processor_count();
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) {
        return wanted;
    }
    struct rlimit raised = {limit.rlim_max, limit.rlim_max};
    rlim_t files = setrlimit(RLIMIT_NOFILE, &raised) == 0 ? limit.rlim_max : limit.rlim_cur;
    if (files >= (rlim_t)wanted + others) {
        return wanted;
    }
    int32_t fewer = (int32_t)(files > 2 * others ? files - others : files / 2);
    log_line("the limit on open files allows only %d connections.", fewer);
    return fewer;
}

static void turn_away(server *self, int socket) {
    exchange refusal = {0};
    reply_problem(&refusal, PROBLEM_BUSY, "All %d connections are in use. Try again shortly.",
                  self->options.max_connections);
    reply_send_early(&refusal, self, socket);
    metrics_record(&self->metrics, refusal.route, refusal.reply.status, 0);
    reply_free(&refusal.reply);
    /* Closing over unread bytes would reset the connection, and might lose the reply. */
    (void)recv(socket, NULL, MAX_HEAD_BYTES, MSG_TRUNC | MSG_DONTWAIT);
    close(socket);
}

/* Clients that left while they waited for a worker give up their places here. */
static bool has_place(server *self) {
    if (self->connection_count >= self->options.max_connections) {
        connections_notice_departures(self);
        dispatcher_shed(self->parts.dispatcher);
    }
    return self->connection_count - self->departed < self->options.max_connections;
}

/* Connections are accepted here, as the library leaves those past its limit waiting unanswered.
 * False if the system is out of descriptors or memory for now. */
static bool accept_clients(server *self, int most) {
    for (int i = 0; i < most; i++) {
        struct sockaddr_storage address;
        socklen_t size = sizeof address;
        int socket = accept4(self->listener, (struct sockaddr *)&address, &size,
                             SOCK_NONBLOCK | SOCK_CLOEXEC);
        if (socket < 0) {
            return errno != EMFILE && errno != ENFILE && errno != ENOMEM && errno != ENOBUFS;
        }
        if (!has_place(self)) {
            turn_away(self, socket);
        } else {
            /* It closes the socket if it fails. */
            MHD_add_connection(self->daemon, socket, (struct sockaddr *)&address, size);
        }
    }
    return true;
}

static int wait_milliseconds(server *self) {
    MHD_UNSIGNED_LONG_LONG wanted;
    int longest = (int)(SWEEP_SECONDS * 1000);
    return MHD_get_timeout(self->daemon, &wanted) == MHD_YES && wanted < (unsigned)longest
               ? (int)wanted
               : longest;
}

/* Takes in the requests that have already reached the machine, and then no more. */
static void begin_draining(server *self) {
    accept_clients(self, LISTEN_BACKLOG);
    close(self->listener);
    self->listener = -1;
    MHD_run(self->daemon);
    self->draining = true;
    job_queue_halt(self->parts.jobs);
}

typedef struct loop {
    double swept_at, accept_at, give_up_at;
    /* At the last sweep: this thread's processor time, and how many replies had given content. */
    double processor_seconds;
    int64_t served;
} loop;

/* How many threads a job may run without taking a core from live requests. */
static int count_spare_cores(server *self, loop *times) {
    const double busy_share = 0.1;
    /* One for the event loop, and one for what feeds it: the network stack, or a proxy. */
    const int cores_for_io = 2;
    double processor_seconds = thread_seconds();
    double share = (processor_seconds - times->processor_seconds) / (self->now - times->swept_at);
    int64_t served = 0;
    for (item_source source = 0; source < SOURCE_COUNT; source++) {
        served += self->metrics.sources[source];
    }
    int needed = pool_usage_of(dispatcher_pool(self->parts.dispatcher)).running +
                 (share > busy_share && served > times->served ? cores_for_io : 0);
    times->processor_seconds = processor_seconds;
    times->served = served;
    if (needed == 0) {
        return INT_MAX;
    }
    int spare = processor_count() - needed;
    return spare > 0 ? spare : 0;
}

static void sweep(server *self, loop *times) {
    if (self->parts.jobs != NULL) {
        job_queue_allow(self->parts.jobs, count_spare_cores(self, times));
    }
    times->swept_at = self->now;
    connections_enforce_deadlines(self);
}

/* A second signal ends the wait. */
static void on_stop_signal(server *self, loop *times) {
    double wait = self->draining ? 0 : sb_decimal_value(self->options.drain_timeout);
    if (self->now + wait < times->give_up_at) {
        times->give_up_at = self->now + wait;
        exit_at_the_latest(wait + EXIT_SECONDS);
    }
    if (!self->draining) {
        begin_draining(self);
    }
}

static void turn(server *self, loop *times) {
    enum { EVENTS, WAKE, DEPARTURES, LISTENER, SIGNALS, PACKS, COUNT, ACCEPTS_PER_TURN = 64 };
    struct pollfd watched[COUNT] = {
        [EVENTS] = {MHD_get_daemon_info(self->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN,
                    0},
        [WAKE] = {self->wake, POLLIN, 0},
        [DEPARTURES] = {self->departures, POLLIN, 0},
        [LISTENER] = {self->now < times->accept_at ? -1 : self->listener, POLLIN, 0},
        [SIGNALS] = {self->signals, POLLIN, 0},
        [PACKS] = {pack_library_descriptor(self->parts.packs), POLLIN, 0}};
    poll(watched, COUNT, wait_milliseconds(self));
    self->now = clock_now();
    ready_replies_expire(self->ready);

    if (watched[PACKS].revents != 0) {
        pack_library_notice(self->parts.packs);
    }
    if (watched[LISTENER].revents != 0 && !accept_clients(self, ACCEPTS_PER_TURN)) {
        times->accept_at = self->now + SWEEP_SECONDS;
    }
    /* A client may have come since the poll, for the place of one that left since then. */
    if (watched[DEPARTURES].revents != 0 || (watched[LISTENER].revents != 0 && self->working > 0)) {
        connections_notice_departures(self);
    }
    if (watched[WAKE].revents != 0) {
        connections_resume(self);
    }
    struct signalfd_siginfo received;
    if (watched[SIGNALS].revents != 0 && read(self->signals, &received, sizeof received) > 0) {
        on_stop_signal(self, times);
    }
    MHD_run(self->daemon);
    /* After what has arrived is read, or a stall of this process would be held against clients. */
    if (self->now >= times->swept_at + SWEEP_SECONDS) {
        sweep(self, times);
    }
    if (self->options.access_log) {
        (void)fflush(stdout);
    }
}

static void destroy(server *self) {
    if (self->daemon != NULL) {
        MHD_stop_daemon(self->daemon);
    }
    ready_replies_destroy(self->ready);
    pool_destroy(self->admin_workers);
    static_files_free(&self->files);
    metrics_free(&self->metrics);
    int descriptors[] = {self->listener, self->wake, self->signals, self->departures};
    for (size_t i = 0; i < SB_COUNT(descriptors); i++) {
        if (descriptors[i] >= 0) {
            close(descriptors[i]);
        }
    }
    pthread_mutex_destroy(&self->worked_mutex);
    free(self);
}

void server_run(server *self) {
    loop times = {.give_up_at = INFINITY};
    while (!(self->draining && self->in_flight == 0) && self->now < times.give_up_at) {
        turn(self, &times);
    }
    dispatcher_cancel(self->parts.dispatcher);
    pool_cancel(self->admin_workers);
    while (self->working > 0 && self->now < times.give_up_at + CANCEL_SECONDS) {
        turn(self, &times);
    }
    /* Compression, for one, cannot be cancelled. Stopping the library with a connection suspended
     * aborts the process, so these workers are waited for until exit_at_the_latest ends it. */
    connections_refuse_working(self);
    while (self->working > 0) {
        turn(self, &times);
    }
    MHD_run(self->daemon);
    destroy(self);
}

static sigset_t stop_signals(void) {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    return signals;
}

void server_block_signals(void) {
    sigset_t signals = stop_signals();
    pthread_sigmask(SIG_BLOCK, &signals, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
}

server *server_create(int listener, const server_options *options, const server_parts *parts,
                      failure *why) {
    enum { ADMIN_THREADS = 2, ADMIN_QUEUE = 256 };
    sigset_t signals = stop_signals();
    server *self = must_allocate(sizeof *self);
    self->options = *options;
    self->options.max_connections = affordable_connections(options->max_connections);
    self->parts = *parts;
    self->listener = listener;
    self->now = clock_now();
    self->wake = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    self->signals = signalfd(-1, &signals, SFD_NONBLOCK | SFD_CLOEXEC);
    self->departures = epoll_create1(EPOLL_CLOEXEC);
    pthread_mutex_init(&self->worked_mutex, NULL);
    self->ready = ready_replies_create();
    metrics_init(&self->metrics, route_count());
    self->admin_workers = pool_create(&(pool_config){.name = "seedbed-admin",
                                                     .threads = {[LANE_QUICK] = ADMIN_THREADS},
                                                     .queue_limit = {[LANE_QUICK] = ADMIN_QUEUE}});
    self->daemon = connections_start(self);
    if (self->wake < 0 || self->signals < 0 || self->departures < 0 || self->daemon == NULL ||
        !static_files_build(&self->files, parts->engine->limits, options->playground)) {
        fail_with(why, "cannot start serving: %s", strerror(errno));
        destroy(self);
        return NULL;
    }
    return self;
}
