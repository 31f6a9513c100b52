/* Finding and reading the files of a pack. Every file that a build opens is opened here. */
#ifndef SERVICE_SOURCES_H
#define SERVICE_SOURCES_H

#include "importer.h"

/* The full path of the file that the current file calls `written`, or NULL after a fault. As on
 * Windows, a backslash separates folders, and a name that is not found is tried in any case. */
const char *source_find(importer *self, sb_text written);

/* The same for a path in which * stands for any letters of one name, and ** for any folders. The
 * paths come in the order of their bytes. Finding none is a fault. */
path_list source_find_all(importer *self, sb_text pattern);

/* Whether a path leads out of the fence once its links are followed, or cannot be followed. */
bool source_leads_outside(const pack_source *source, const char *path);

/* Reads a file that was found. Free `out` whatever the result. */
SB_MUST_USE bool source_read(importer *self, const char *path, buffer *out);
/* The same, and gives it as UTF-8 without a byte-order mark. */
SB_MUST_USE bool source_read_text(importer *self, const char *path, buffer *out);

/* "rooms/hall.tmx" has the stem "hall" and the extension "tmx". */
sb_text path_stem(const char *path);
sb_text path_extension(const char *path);

#endif
