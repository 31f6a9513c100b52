/* From a designer's folder to a pack file. docs/packs.md says what a folder may hold. */
#ifndef SERVICE_PACK_BUILD_H
#define SERVICE_PACK_BUILD_H

#include "loaded_pack.h"

#include <jansson.h>

#define PACK_MANIFEST "pack.json"

typedef struct pack_source {
    const char *folder;
    /* Optional: the full, resolved path of a folder that every file must lie inside. */
    const char *fence;
    /* Optional: told of each file and folder before it is looked at, whether or not it is there. */
    void (*consulted)(void *user, const char *path);
    void *user;
} pack_source;

/* Two lists of {"file", "place", "message"}. */
typedef struct pack_report {
    json_t *faults, *warnings;
    bool ran_out_of_memory; /* So another try may fare better. */
} pack_report;

void pack_report_free(pack_report *report);

/* The pack, for the caller to release, or NULL after a fault. Free the report either way. */
loaded_pack *pack_build(const pack_source *source, pack_report *report);

#endif
