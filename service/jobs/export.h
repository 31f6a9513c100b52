/* A batch's items as files in a folder, with a manifest. Many processes may share the folder. */
#ifndef SERVICE_EXPORT_H
#define SERVICE_EXPORT_H

#include "item.h"

typedef struct exporter exporter;

exporter *exporter_open(const char *folder, const char *manifest_name, failure *why);
/* Drops the manifest, unless it was published. */
void exporter_close(exporter *self);

/* Writes a plain item's file, and appends its manifest entry to `entry`. Any thread may call it. */
SB_MUST_USE bool exporter_write(exporter *self, const sb_request *request, const item *reply,
                                buffer *entry, failure *why);

/* Adds an entry to the manifest. One thread calls this, in the items' order. */
void exporter_list(exporter *self, sb_text entry);

/* Makes the manifest appear, once all the files that it names are on the disk. */
SB_MUST_USE bool exporter_publish(exporter *self, failure *why);

/* Appends "GENERATOR/SEED_VALUES_HASH.EXTENSION". It has only lower-case ASCII letters, digits and
 * "-_.", so it means the same on every file system; the hash keeps it unique. */
void export_file_name(buffer *out, const sb_request *request, store_key key);

#endif
