/* Giving space back: purging, and coming down to a lower budget.
 *
 * Deleting is a write too, and needs room in the log. On a full disk the log is folded in so that
 * its space can be used again, and the steps are made smaller until they fit there. If none does,
 * the whole file is thrown away. */
#include "store_private.h"
#include "threading.h"

enum { HALVINGS_A_FAILURE = 3, SMALLEST_STEP = 4 << 10 };

/* After a transaction that lacked room. False if there is nothing more to try. */
static bool prepare_retry(store *self, const transaction *failed) {
    failure why;
    cache_file_lock(self->file);
    bool had_log = cache_file_restart_log(self->file);
    if (!cache_file_unlock(self->file, &why)) {
        return false;
    }
    self->step_halvings += had_log ? 0 : HALVINGS_A_FAILURE;
    return had_log || failed->step > SMALLEST_STEP;
}

static bool commit_step(store *self, transaction *work) {
    bool committed = transaction_commit(self, work);
    int halvings = self->step_halvings;
    if (committed && halvings > 0) {
        self->step_halvings = halvings - 1;
    }
    return committed;
}

/* The budget and the epoch carry over, as other processes go by them. */
static bool start_afresh(store *self) {
    store_status before = store_status_of(self);
    self->step_halvings = 0;
    if (!cache_file_discard(self->file)) {
        return false;
    }
    transaction work = transaction_begin(self);
    if (before.budget >= 0) {
        tables_set_budget(work.db, before.budget);
    }
    tables_set_epoch(work.db, before.file_epoch + 1);
    (void)transaction_commit(self, &work); /* The rows are gone, even if the disk is still full. */
    return true;
}

/* The file gives up its space only when the log is folded in. If that fails, a later fold does it.
 */
static void release_space(store *self) {
    failure why;
    cache_file_lock(self->file);
    cache_file_checkpoint(self->file, 0);
    (void)cache_file_unlock(self->file, &why);
}

static bool is_over_budget(store *self) {
    int64_t budget = store_status_of(self).budget;
    return budget >= 0 && cache_file_bytes(self->file) > budget;
}

/* False if it cannot go on for now. */
static bool take_upkeep_step(store *self) {
    transaction work = transaction_begin(self);
    transaction_make_room(&work);
    if (commit_step(self, &work)) {
        return true;
    }
    return work.lacks_room && is_over_budget(self) &&
           (prepare_retry(self, &work) || start_afresh(self));
}

void store_maintain(store *self) {
    const double longest_seconds = 0.25;
    double deadline = clock_now() + longest_seconds;
    bool wrote = false;
    while (clock_now() < deadline && (store_survey(self) || cache_file_needs_repair(self->file)) &&
           take_upkeep_step(self)) {
        wrote = true;
    }
    if (wrote) {
        release_space(self);
    }
}

typedef struct purge {
    const char *generator;
    int64_t from; /* The id at which deleting goes on. */
    bool is_deleting, is_shrinking;
    store_tally deleted;
} purge;

/* `state` moves on only if the transaction is committed. */
static bool take_purge_step(store *self, purge *state, transaction *work) {
    purge next = *state;
    int64_t before = work->file_bytes;
    if (state->is_deleting) {
        next.is_deleting =
            tables_purge(work->db, next.generator, work->step, &next.from, &next.deleted);
        tables_move_epoch(work->db);
    } else {
        tables_shrink(work->db, work->step);
    }
    if (!commit_step(self, work)) {
        return false;
    }
    next.is_shrinking = state->is_deleting || work->file_bytes < before;
    *state = next;
    return true;
}

static bool purge_by_discarding(store *self, purge *state) {
    store_tally left = {0};
    /* A file that cannot even be read for lack of room is purged uncounted. */
    if (store_count(self, state->generator, 0, &left)) {
        state->deleted.entries += left.entries;
        state->deleted.checkpoints += left.checkpoints;
        state->deleted.bytes += left.bytes;
    }
    return start_afresh(self);
}

bool store_purge(store *self, const char *generator, store_tally *out) {
    purge state = {.generator = generator, .from = INT64_MIN, .is_deleting = true};
    bool fine = true;
    while (fine && (state.is_deleting || state.is_shrinking)) {
        transaction work = transaction_begin(self);
        fine = take_purge_step(self, &state, &work);
        if (!fine && work.lacks_room) {
            fine = generator != NULL && prepare_retry(self, &work);
            if (!fine) {
                fine = purge_by_discarding(self, &state);
                break;
            }
        }
    }
    if (fine) {
        release_space(self);
    }
    *out = state.deleted;
    return fine;
}
