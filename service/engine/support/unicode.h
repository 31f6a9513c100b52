/* Text files as Windows programs save them. */
#ifndef SERVICE_UNICODE_H
#define SERVICE_UNICODE_H

#include <seedbed/arena.h>

/* Drops a byte-order mark, and converts UTF-16 or UTF-32 that has one to UTF-8, in the arena.
 * Other bytes pass as they are. SB_INVALID means that the text is not what its mark says. */
SB_MUST_USE sb_status unicode_to_utf8(sb_text *text, sb_arena *arena);

#endif
