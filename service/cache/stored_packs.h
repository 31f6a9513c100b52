/* Between packs in memory and their rows in a SQLite file. */
#ifndef SERVICE_STORED_PACKS_H
#define SERVICE_STORED_PACKS_H

#include "pack_set.h"
#include "pack_store.h"

/* A row for each pack, which borrows from it. Free the array. NULL means that memory ran out. */
stored_pack *stored_packs_of(const pack_set *packs);

/* Gathers the packs that it visits. One that is damaged is logged and left out. */
typedef struct pack_gatherer {
    pack_visitor visitor;
    const pack_set *known; /* What this has is shared, and not read again. */
    const char *place;     /* For the log. */

    pack_set packs; /* For the caller to clear. */
    bool ran_out_of_memory, found_damage;
} pack_gatherer;

pack_gatherer pack_gatherer_make(const pack_set *known, const char *place);

#endif
