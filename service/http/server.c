/* The event loop. */
#include "reply.h"
#include "threading.h"

#include <errno.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <unistd.h>

#define SWEEP_SECONDS 0.1

/* Raises the limit on open files as far as allowed, and gives how many connections fit in it. */
static int32_t affordable_connections(int32_t wanted) {
    const rlim_t others = 64 + 4 * (rlim_t)processor_count();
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
        if (self->connection_count >= self->options.max_connections) {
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
    accept_clients(self, SOMAXCONN);
    close(self->listener);
    self->listener = -1;
    MHD_run(self->daemon);
    self->draining = true;
}

typedef struct loop {
    double swept_at, accept_at, give_up_at;
    double processor_seconds; /* This thread's, at the last sweep. */
} loop;

static void sweep(server *self, loop *times) {
    const double pressing_share = 0.3;
    double processor_seconds = thread_seconds();
    double share = (processor_seconds - times->processor_seconds) / (self->now - times->swept_at);
    times->processor_seconds = processor_seconds;
    times->swept_at = self->now;
    if (self->parts.jobs != NULL) {
        job_queue_press(self->parts.jobs, share > pressing_share);
    }
    connections_enforce_deadlines(self);
}

static void turn(server *self, loop *times) {
    enum { EVENTS, WAKE, LISTENER, SIGNALS, COUNT, ACCEPTS_PER_TURN = 64 };
    struct pollfd watched[COUNT] = {
        [EVENTS] = {MHD_get_daemon_info(self->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN,
                    0},
        [WAKE] = {self->wake, POLLIN, 0},
        [LISTENER] = {self->now < times->accept_at ? -1 : self->listener, POLLIN, 0},
        [SIGNALS] = {self->signals, POLLIN, 0}};
    poll(watched, COUNT, wait_milliseconds(self));
    self->now = clock_now();

    if (watched[LISTENER].revents != 0 && !accept_clients(self, ACCEPTS_PER_TURN)) {
        times->accept_at = self->now + SWEEP_SECONDS;
    }
    if (watched[WAKE].revents != 0) {
        connections_resume(self);
    }
    struct signalfd_siginfo received;
    if (watched[SIGNALS].revents != 0 && read(self->signals, &received, sizeof received) > 0) {
        /* A second signal ends the wait. */
        times->give_up_at =
            self->draining ? 0 : self->now + sb_decimal_value(self->options.drain_timeout);
        if (!self->draining) {
            begin_draining(self);
        }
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
    for (size_t i = 0; i < READY_RESPONSES; i++) {
        MHD_destroy_response(self->ready[i].response);
    }
    pool_destroy(self->admin_workers);
    static_files_free(&self->files);
    metrics_free(&self->metrics);
    int descriptors[] = {self->listener, self->wake, self->signals};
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
    /* Stopping the library with a connection suspended aborts the process, so work that has begun
     * is waited for even now. What is still queued gets a 503. */
    pool_cancel(dispatcher_pool(self->parts.dispatcher));
    pool_cancel(self->admin_workers);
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
    pthread_mutex_init(&self->worked_mutex, NULL);
    metrics_init(&self->metrics, route_count());
    self->admin_workers =
        pool_create(&(pool_config){"seedbed-admin", {ADMIN_THREADS}, {ADMIN_QUEUE}});
    self->daemon = connections_start(self);
    if (self->wake < 0 || self->signals < 0 || self->daemon == NULL ||
        !static_files_build(&self->files, parts->engine->limits, options->playground)) {
        fail_with(why, "cannot start serving: %s", strerror(errno));
        destroy(self);
        return NULL;
    }
    return self;
}
