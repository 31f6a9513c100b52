/* A pack from the disk: a designer's folder, or a file that was built. */
#ifndef SERVICE_PACK_OPEN_H
#define SERVICE_PACK_OPEN_H

#include "pack_build.h"

/* As pack_build, but `folder` may also be a folder's pack.json, or a pack file. */
loaded_pack *pack_open(const pack_source *source, pack_report *report);

/* Logs each fault and warning as a line that starts with its file's path. */
void pack_report_log(const pack_report *report, const char *path);

#endif
