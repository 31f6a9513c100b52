/* Connections whose requests are out with a worker. libmicrohttpd does not watch a suspended
 * connection, so an epoll set of our own tells when its client leaves. */
#include "reply.h"

#include <pthread.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>

/* Silence is cut off too, which is sooner for a client that stops reading a large reply. */
unsigned connections_silent_seconds(const server *self) {
    return (unsigned)((self->options.idle_timeout + self->options.request_timeout) /
                      SB_DECIMAL_ONE) +
           1;
}

void connections_notice_departures(server *self) {
    enum { BATCH = 256 };
    struct epoll_event events[BATCH];
    for (int count = BATCH; count == BATCH;) {
        count = epoll_wait(self->departures, events, BATCH, 0);
        for (int i = 0; i < count; i++) {
            connection *link = events[i].data.ptr;
            link->has_departed = true;
            self->departed++;
            dispatcher_client_left(self->parts.dispatcher, &link->exchange.call);
        }
    }
}

void connection_suspend(connection *self) {
    server *owner = self->server;
    connection_enter(self, PHASE_WORKING);
    owner->working++;
    /* On resuming, the library reads before it asks for the reply, and closes the connection if the
     * client has shut its sending side. But it asks first when the timeout is not the usual one. */
    MHD_set_connection_option(self->handle, MHD_CONNECTION_OPTION_TIMEOUT,
                              connections_silent_seconds(owner) + 1);
    MHD_suspend_connection(self->handle);
    struct epoll_event event = {.events = EPOLLRDHUP | EPOLLONESHOT, .data.ptr = self};
    epoll_ctl(owner->departures, EPOLL_CTL_ADD, self->socket, &event);
    /* It may have left already, and the next request of this turn may need its place. */
    connections_notice_departures(owner);
}

void connection_end_suspension(connection *self) {
    MHD_set_connection_option(self->handle, MHD_CONNECTION_OPTION_TIMEOUT,
                              connections_silent_seconds(self->server));
}

void exchange_worked(exchange *self) {
    connection *link = self->connection;
    server *owner = link->server;
    pthread_mutex_lock(&owner->worked_mutex);
    link->next_worked = owner->worked;
    owner->worked = link;
    if (link->next_worked == NULL) {
        eventfd_write(owner->wake, 1);
    }
    pthread_mutex_unlock(&owner->worked_mutex);
}

void connections_resume(server *self) {
    eventfd_t count;
    eventfd_read(self->wake, &count);
    pthread_mutex_lock(&self->worked_mutex);
    connection *worked = self->worked;
    self->worked = NULL;
    pthread_mutex_unlock(&self->worked_mutex);
    for (; worked != NULL; worked = worked->next_worked) {
        epoll_ctl(self->departures, EPOLL_CTL_DEL, worked->socket, NULL);
        self->departed -= worked->has_departed;
        worked->has_departed = false;
        connection_enter(worked, PHASE_WORKED);
        worked->deadline = self->now + sb_decimal_value(self->options.request_timeout);
        self->working--;
        MHD_resume_connection(worked->handle);
    }
}

void connections_refuse_working(server *self) {
    for (const connection *each = self->connections; each != NULL; each = each->next) {
        /* An admin request may yet take effect, so it must not be told that it failed. */
        if (each->phase == PHASE_WORKING && !each->exchange.is_admin) {
            exchange refusal = {.method = each->exchange.method, .headers = each->exchange.headers};
            reply_problem(&refusal, PROBLEM_DRAINING, "Try again shortly, or try another replica.");
            reply_send_early(&refusal, self, each->socket);
            reply_free(&refusal.reply);
        }
    }
}
