/* The store behind <seedbed/memo.h>. Values that no request holds are kept, most recently used
 * first, as far as the budget allows. Requests for the same missing value share its making. */
#ifndef SERVICE_MEMO_STORE_H
#define SERVICE_MEMO_STORE_H

#include <seedbed/memo.h>

#define DEFAULT_MEMO_MB 128

/* A mutex and a condition, for a store that threads share. The engine itself has no threads. */
typedef struct memo_locks memo_locks;
struct memo_locks {
    void (*lock)(memo_locks *self);
    void (*unlock)(memo_locks *self);
    void (*wait)(memo_locks *self);
    void (*wake_all)(memo_locks *self);
};

/* Start from {.budget = BYTES}, with `locks` if threads share it. */
typedef struct memo_store {
    size_t budget;
    memo_locks *locks;

    size_t bytes;
    int64_t hits, misses, evictions;
    struct memo_entry *newest;
} memo_store;

typedef struct memo_figures {
    size_t budget, bytes;
    int64_t hits;   /* Values that were found, or that another request was making. */
    int64_t misses; /* Makings that were begun. */
    int64_t evictions;
} memo_figures;

memo_figures memo_store_figures(const memo_store *store);

/* Frees every value. No session may be open. */
void memo_store_clear(memo_store *store);

/* Drops what no longer fits. */
void memo_store_set_budget(memo_store *store, size_t budget);

/* What one request holds. */
typedef struct memo_session {
    sb_memo memo;
    memo_store *store;
    struct memo_hold *holds;
} memo_session;

memo_session memo_session_begin(memo_store *store);
/* Releases what it still holds. */
void memo_session_end(memo_session *session);

#endif
