/* What store.c and reclaim.c share. Private to store/. */
#ifndef SERVICE_STORE_PRIVATE_H
#define SERVICE_STORE_PRIVATE_H

#include "cache_file.h"
#include "cache_tables.h"

#include <pthread.h>

#define MEBIBYTE (INT64_C(1) << 20)

struct store {
    cache_file *file;
    int64_t wanted_budget;
    /* How many times the usual step of deleting or shrinking is halved, to fit a full disk. */
    _Atomic int step_halvings;

    pthread_mutex_t mutex; /* Guards the rest. It is never held over a call to SQLite. */
    store_status status;
    double complained_at;
    bool complaining;
    int64_t unproven_bytes;
};

/* The log is folded into the file when it reaches this size. One transaction may add as much again.
 */
static inline int64_t log_limit(int64_t budget) {
    return budget / 16 < 32 * MEBIBYTE ? budget / 16 : 32 * MEBIBYTE;
}

static inline int64_t file_limit(int64_t budget) { return budget - 3 * log_limit(budget); }

typedef struct transaction {
    database *db;
    store_status status;
    int64_t file_bytes;
    int64_t step;     /* How much it may delete, or give back, beyond making room for its rows. */
    int64_t incoming; /* What its new rows cost. */
    bool lacks_room;  /* It failed because the disk is full. */
} transaction;

transaction transaction_begin(store *self);
bool transaction_commit(store *self, transaction *work);

/* Evicts so that the new rows fit. A file far over its budget comes down over many transactions,
 * which keeps each one short. */
void transaction_make_room(transaction *work);

/* Takes in what the file says now, and tells whether it needs a write to bring it into line. */
bool store_survey(store *self);

#endif
