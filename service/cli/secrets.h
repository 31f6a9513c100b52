/* Secrets come from a variable or a file. No flag takes one, as other users can read a command
 * line. */
#ifndef SERVICE_SECRETS_H
#define SERVICE_SECRETS_H

#include "log.h"

#include <seedbed/arena.h>

/* clang-format off */
#define DAILY_SECRET_ROW(type)                                                                     \
    TEXT_ROW("daily_secret_file", "FILE", type, daily_secret_file,                                 \
             "A file with the secret of the daily seeds, in place of SEEDBED_DAILY_SECRET")
/* clang-format on */

/* These read `file` if it is named, and else their variable. The secret lives in the arena, and is
 * empty if there is none. No reason shows it. */
SB_MUST_USE bool read_admin_token(sb_text file, sb_arena *arena, sb_text *out, failure *why);
SB_MUST_USE bool read_daily_secret(sb_text file, sb_arena *arena, sb_text *out, failure *why);

#endif
