/* The latest hits, by their URLs as they came. A repeat needs no reading, checking or building of
 * headers, which would be a fifth of its cost. They last until the clock's second changes, so that
 * they can hold the date too. */
#ifndef SERVICE_READY_REPLIES_H
#define SERVICE_READY_REPLIES_H

#include "exchange.h"

typedef struct ready_replies ready_replies;

ready_replies *ready_replies_create(void);
void ready_replies_destroy(ready_replies *self);

/* Called on each turn of the event loop. */
void ready_replies_expire(ready_replies *self);

/* Sets the reply of a request that repeats a recent hit, or gives false. */
bool ready_replies_answer(ready_replies *self, exchange *request);

/* The response for a reply that is set, borrowed, or NULL if it is not of a kind that is kept. */
struct MHD_Response *ready_replies_response(ready_replies *self, const exchange *request);

#endif
