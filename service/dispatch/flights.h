/* Identical requests share a flight: the first leads it, and waits in the pool for a worker. The
 * others follow it, and get its result. Private to dispatch/. */
#ifndef SERVICE_FLIGHTS_H
#define SERVICE_FLIGHTS_H

#include "dispatcher.h"

#include <pthread.h>

enum { FLIGHT_SLOTS = 1024 };

typedef struct flight_table {
    pthread_mutex_t mutex; /* Guards the slots, and each open flight's followers. */
    call *slots[FLIGHT_SLOTS];
} flight_table;

/* Follows the request's open flight, or else submits the call's task as the leader of a new one.
 * False if its lane is full. */
SB_MUST_USE bool flights_join(flight_table *table, call *request, pool *workers);

/* Lets no more followers join, so that the leader's worker has the list to itself. */
void flights_close(flight_table *table, call *leader);

/* If all of a flight's clients have left, closes it, marks it as `dropped`, and gives true. */
bool flights_drop_if_abandoned(flight_table *table, call *leader);

/* Takes out every follower whose client has left, and drops every abandoned flight. Gives those
 * followers, linked by `next_follower`. */
call *flights_shed(flight_table *table);

#endif
