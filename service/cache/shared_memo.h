/* A memo that threads share. */
#ifndef SERVICE_SHARED_MEMO_H
#define SERVICE_SHARED_MEMO_H

#include "memo_store.h"

#include <pthread.h>

typedef struct shared_memo {
    memo_store store;
    memo_locks locks;
    pthread_mutex_t mutex;
    pthread_cond_t made;
} shared_memo;

/* It must not be moved afterwards. */
void shared_memo_init(shared_memo *self, size_t budget);
void shared_memo_destroy(shared_memo *self);

#endif
