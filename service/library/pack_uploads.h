/* The packs that were uploaded: all in memory, and kept equal to their SQLite file, which another
 * daemon may change too. One thread at a time may use it. */
#ifndef SERVICE_PACK_UPLOADS_H
#define SERVICE_PACK_UPLOADS_H

#include "log.h"
#include "pack_set.h"

/* Start from {.path = FILE}. The file is not made until the first upload. */
typedef struct pack_uploads {
    const char *path;
    pack_set packs;
    uint64_t stamp; /* Of the file as it was last read. */
} pack_uploads;

/* Reads the file if it has changed, and writes it again if it is gone. After a failure the packs
 * stay as they were. */
SB_MUST_USE bool pack_uploads_refresh(pack_uploads *self, failure *why);

SB_MUST_USE bool pack_uploads_put(pack_uploads *self, loaded_pack *pack, failure *why);
SB_MUST_USE bool pack_uploads_delete(pack_uploads *self, sb_text reference, failure *why);

#endif
