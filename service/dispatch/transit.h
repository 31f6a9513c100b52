/* The limit on replies that are not yet sent or stored, which keeps slow readers from running the
 * process out of memory. Private to dispatch/. */
#ifndef SERVICE_TRANSIT_H
#define SERVICE_TRANSIT_H

#include "dispatcher.h"

/* Whether a new reply of this size may be made now. */
bool transit_has_room(const cache *tiers, double reply_bytes);

/* The least that a call's reply is likely to take. Its estimate is for the worst seed, and counts
 * no compression. */
double transit_least_bytes(const call *request);

/* On a worker: waits a short while for room, unless the call is quick or is cancelled. */
bool transit_await_room(const cache *tiers, call *request, double reply_bytes);

#endif
