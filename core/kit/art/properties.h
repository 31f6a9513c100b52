/* Strings and properties, as art and packs hold them. */
#ifndef SEEDBED_KIT_ART_PROPERTIES_H
#define SEEDBED_KIT_ART_PROPERTIES_H

#include <seedbed/arena.h>
#include <seedbed/art.h>

/* In art and packs, NULL means "". */
static inline const char *sb_string(const char *string) { return string == NULL ? "" : string; }

/* All of `first`, and those of `second` that have other names. It may be one of the two. */
SB_MUST_USE sb_status sb_properties_join(sb_properties first, sb_properties second, sb_arena *arena,
                                         sb_properties *out);

/* The size of the character that XML cannot hold at the start of UTF-8 `text`, or 0. */
size_t sb_unwritable_size(sb_text text);

/* These give NULL when the arena is exhausted. The second puts U+FFFD for what XML cannot hold. */
const char *sb_integer_string(sb_arena *arena, int32_t number);
const char *sb_writable_string(sb_arena *arena, sb_text text);

#endif
