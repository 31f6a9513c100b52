#include "shared_memo.h"

#include "container.h"

static shared_memo *owner_of(memo_locks *locks) { return CONTAINER_OF(locks, shared_memo, locks); }

static void lock(memo_locks *locks) { pthread_mutex_lock(&owner_of(locks)->mutex); }

static void unlock(memo_locks *locks) { pthread_mutex_unlock(&owner_of(locks)->mutex); }

static void wait_for_making(memo_locks *locks) {
    /* NOLINTNEXTLINE(bugprone-spuriously-wake-up-functions,cert-con36-c): the store loops. */
    pthread_cond_wait(&owner_of(locks)->made, &owner_of(locks)->mutex);
}

static void wake_all(memo_locks *locks) { pthread_cond_broadcast(&owner_of(locks)->made); }

void shared_memo_init(shared_memo *self, size_t budget) {
    self->locks =
        (memo_locks){.lock = lock, .unlock = unlock, .wait = wait_for_making, .wake_all = wake_all};
    self->store = (memo_store){.budget = budget, .locks = &self->locks};
    pthread_mutex_init(&self->mutex, NULL);
    pthread_cond_init(&self->made, NULL);
}

void shared_memo_destroy(shared_memo *self) {
    memo_store_clear(&self->store);
    pthread_cond_destroy(&self->made);
    pthread_mutex_destroy(&self->mutex);
}
