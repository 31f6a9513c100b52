/* The folder of an export, changed so that the last good export in it stays whole.
 *
 * A new file appears at once, as no manifest names it yet. One that would replace other bytes waits
 * in a hidden folder until the export has succeeded. One that is there already is left untouched.
 */
#ifndef SERVICE_EXPORT_FOLDER_H
#define SERVICE_EXPORT_FOLDER_H

#include "buffer.h"
#include "log.h"

typedef struct export_folder {
    buffer path, staging;
} export_folder;

/* Exports that share the folder have different `owner`s. Close it whatever the result. */
SB_MUST_USE bool export_folder_open(export_folder *self, const char *path, const char *owner,
                                    failure *why);
/* Drops the replacements that still wait. */
void export_folder_close(export_folder *self);

/* Any thread may call it. */
SB_MUST_USE bool export_folder_put(const export_folder *self, const char *name, sb_text contents,
                                   failure *why);

/* Moves the replacements into their places. */
SB_MUST_USE bool export_folder_commit(const export_folder *self, failure *why);

/* Removes a file, and the folders that this leaves empty. It does nothing for a name that leads out
 * of the folder, also by a link. */
SB_MUST_USE bool export_folder_remove(const export_folder *self, sb_text name, failure *why);

#endif
