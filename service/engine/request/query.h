/* Query strings and form bodies. */
#ifndef SERVICE_QUERY_H
#define SERVICE_QUERY_H

#include <seedbed/arena.h>

typedef struct query_pair {
    sb_text name;
    sb_text value; /* Empty too for a name with no "=". */
} query_pair;

/* Gives what stands before the first `separator`, and leaves in `text` what stands after it. */
sb_text text_split(sb_text *text, char separator);

/* Drops `prefix` from the front of `text`, and tells whether it was there. */
bool text_skip(sb_text *text, sb_text prefix);

/* Takes the next pair, still escaped, off the front of `query`. False at the end. */
bool query_next(sb_text *query, query_pair *out);

/* Turns "+" and %XX into their bytes, in the arena if there are any. SB_INVALID means that a "%" is
 * not followed by two hexadecimal digits, and leaves the text as it was. */
SB_MUST_USE sb_status query_unescape(sb_text *text, sb_arena *arena);

#endif
