/* A batch's items as files in a folder, with a manifest. Many processes may share the folder, each
 * with a manifest of its own. */
#ifndef SERVICE_EXPORT_H
#define SERVICE_EXPORT_H

#include "item.h"
#include "spec.h"

typedef struct exporter exporter;

typedef struct export_options {
    const char *folder, *manifest_name;
    bool prunes; /* Removes the files that the earlier manifest lists and the new one does not. */
} export_options;

/* Borrows the spec. */
exporter *exporter_open(const spec *what, export_options options, failure *why);
/* Unless it was published, the earlier export stays as it was. */
void exporter_close(exporter *self);

bool exporter_has_earlier(const exporter *self);

/* Writes the file of a plain item, which is the spec's item `number`, and appends its manifest
 * entry to `entry`. Any thread may call it. */
SB_MUST_USE bool exporter_write(exporter *self, int64_t number, const sb_request *request,
                                const item *reply, buffer *entry, failure *why);

/* Adds an entry to the manifest. One thread calls this, in the items' order. */
void exporter_list(exporter *self, sb_text entry);

/* Makes the manifest appear, once all the files that it names are on the disk. */
SB_MUST_USE bool exporter_publish(exporter *self, failure *why);

#endif
