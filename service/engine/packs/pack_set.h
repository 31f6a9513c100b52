/* The packs that requests may name. Of several with one name, the last is the latest. A pack that
 * leaves the set lives on for those who still hold it. */
#ifndef SERVICE_PACK_SET_H
#define SERVICE_PACK_SET_H

#include "loaded_pack.h"

/* A mutex, for a set that threads share. The engine itself has no threads. */
typedef struct pack_locks pack_locks;
struct pack_locks {
    void (*lock)(pack_locks *self);
    void (*unlock)(pack_locks *self);
};

/* Start from {0}. A set that threads share has `locks`, and changes only by pack_set_exchange. */
typedef struct pack_set {
    pack_locks *locks;
    loaded_pack **packs;
    size_t count;
} pack_set;

void pack_set_clear(pack_set *self);

/* Holds `pack`, and makes it the latest of its name. False means that memory ran out. */
SB_MUST_USE bool pack_set_add(pack_set *self, loaded_pack *pack);
/* The pack NAME@ID, not held, or NULL. */
loaded_pack *pack_set_get(const pack_set *self, sb_text reference);
/* Takes out the pack NAME@ID, and tells whether it was there. */
bool pack_set_remove(pack_set *self, sb_text reference);

/* Fills an empty set with what `self` has now. `self` may be NULL. */
SB_MUST_USE bool pack_set_copy(const pack_set *self, pack_set *out);
/* Swaps the packs of a shared set with those of one that is not. */
void pack_set_exchange(pack_set *shared, pack_set *other);

/* A request's use of a pack. Start from {0}, and release it when the request is over. */
typedef struct pack_hold {
    loaded_pack *pack; /* NULL for none. */
    bool is_latest;    /* It was named without an id, so the same request may soon mean another. */
} pack_hold;

void pack_hold_release(pack_hold *self);

/* Adds a pack that was found in another set, so that the same reference finds it in this one. */
SB_MUST_USE bool pack_set_keep(pack_set *self, const pack_hold *found);

/* Holds the pack NAME or NAME@ID. A problem is SB_INVALID or SB_NOT_FOUND. `self` may be NULL. */
SB_MUST_USE sb_status pack_set_find(const pack_set *self, sb_text reference, sb_problems *problems,
                                    pack_hold *out);

/* Holds a pack that has the picture `file`, and gives that picture's index, or gives false. */
SB_MUST_USE bool pack_set_find_picture(const pack_set *self, sb_text file, pack_hold *out,
                                       size_t *index);

#endif
