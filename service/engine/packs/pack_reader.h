/* The one reader of pack files. It trusts no byte. */
#ifndef SERVICE_PACK_READER_H
#define SERVICE_PACK_READER_H

#include <seedbed/pack.h>

#define PACK_MAX_FILE_MB 64

/* Unpacks a file into `arena`. Strings stay in `file`. Each pointer then has as much behind it as
 * its count says, and what the values mean is left for sb_pack_prepare to check. */
SB_MUST_USE sb_status pack_read(sb_text file, sb_arena *arena, sb_problems *problems, sb_pack *out);

#endif
