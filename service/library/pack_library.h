/* The daemon's packs: those that were uploaded, then those of its folder. A thread of its own keeps
 * them up to date. Any thread may call these. */
#ifndef SERVICE_PACK_LIBRARY_H
#define SERVICE_PACK_LIBRARY_H

#include "log.h"
#include "pack_set.h"
#include "pool.h"

#include <jansson.h>

typedef struct pack_library_config {
    const char *store_path;
    const char *folder;   /* Optional. */
    size_t upload_budget; /* Bytes of memory for the uploaded packs. */
} pack_library_config;

typedef struct pack_library pack_library;

/* Loads every pack before it returns. Faults in the folder's packs are only logged. */
pack_library *pack_library_open(const pack_library_config *config, failure *why);
/* No task may be waiting. It accepts NULL. */
void pack_library_close(pack_library *self);

pack_set *pack_library_packs(pack_library *self);

/* A save must show in the next request. So the event loop polls this descriptor, which is -1 with
 * no folder, and calls pack_library_notice before it reads any request. */
int pack_library_descriptor(const pack_library *self);
void pack_library_notice(pack_library *self);

/* Whether a change has been noticed, and the packs may not have it yet. It takes no lock. */
bool pack_library_is_behind(const pack_library *self);
/* It has risen by the time that any change to the packs is done. It takes no lock. */
uint64_t pack_library_edition(const pack_library *self);
/* If it is behind, gives true, and runs `work` on its own thread once it has caught up. */
bool pack_library_defer(pack_library *self, task *work);

/* A new list of what keeps the folder's packs from building. */
json_t *pack_library_faults(pack_library *self);

typedef enum pack_change {
    PACK_CHANGED,
    PACK_WAS_THERE, /* It is now the latest upload of its name. */
    PACK_NOT_UPLOADED,
    PACK_OVER_BUDGET, /* These two set the failure. */
    PACK_STORE_FAILED
} pack_change;

/* These wait for the disk. */
pack_change pack_library_put(pack_library *self, loaded_pack *pack, failure *why);
pack_change pack_library_delete(pack_library *self, sb_text reference, failure *why);

#endif
