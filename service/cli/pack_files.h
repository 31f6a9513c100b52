/* What the commands do with --pack. */
#ifndef SERVICE_PACK_FILES_H
#define SERVICE_PACK_FILES_H

#include "log.h"
#include "pack_set.h"

/* Adds the pack at `path`, unless that is empty. Logs what is wrong with it, and then gives false.
 */
SB_MUST_USE bool pack_flag_load(sb_text path, pack_set *out);

#endif
