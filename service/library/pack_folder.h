/* The packs in the folder of `serve --packs`: designers' folders, and built files. One thread at a
 * time may use it. */
#ifndef SERVICE_PACK_FOLDER_H
#define SERVICE_PACK_FOLDER_H

#include "pack_set.h"

#include <jansson.h>

/* Start from {.path = FOLDER, .watch = an inotify descriptor, or -1}. */
typedef struct pack_folder {
    const char *path;
    int watch; /* Each folder that a pack reads from is added to it. */
    struct folder_entry *entries;
} pack_folder;

void pack_folder_free(pack_folder *self);

/* Builds again what has changed, and logs the result. A pack that no longer builds keeps its last
 * good form. Tells whether any pack or fault is new or gone. */
bool pack_folder_refresh(pack_folder *self);

/* Adds the packs. False means that memory ran out. */
SB_MUST_USE bool pack_folder_list(const pack_folder *self, pack_set *out);

/* A new list of {"source", "file", "place", "message"}. */
json_t *pack_folder_faults(const pack_folder *self);

#endif
