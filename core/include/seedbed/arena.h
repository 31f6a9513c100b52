/* Memory for one generation. Results live in the arena, and are freed with it all at once.
 *
 *     sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
 *     ... generate, and read the result ...
 *     sb_arena_free(&arena);
 *
 * An arena belongs to one thread at a time. The core has no other state, so threads with their own
 * arenas need no lock. */
#ifndef SEEDBED_ARENA_H
#define SEEDBED_ARENA_H

#include <seedbed/types.h>

SB_BEGIN_DECLS

#define SB_NO_LIMIT SIZE_MAX

/* Only `peak` is for callers to read. */
typedef struct sb_arena {
    char *next;
    char *end;
    struct sb_arena_block *blocks;
    char *buffer;
    size_t buffer_size;
    size_t limit;
    size_t held;
    size_t peak; /* The most bytes held from malloc at any one time. */
} sb_arena;

/* An arena that fills `buffer` first (it may be NULL), then takes up to `limit` bytes from malloc.
 * With a limit of 0 it never calls malloc. */
sb_arena sb_arena_make(void *buffer, size_t buffer_size, size_t limit);

/* Frees all that was allocated. The arena can be used again. */
void sb_arena_free(sb_arena *arena);

/* Room for `count` items, or NULL when the arena is exhausted. It is aligned for any type, and to
 * 64 bytes from 256 bytes up. `sb_arena_take` leaves the bytes unset; `sb_arena_zeroed` clears. */
SB_MUST_USE void *sb_arena_take(sb_arena *arena, size_t count, size_t item_size);
SB_MUST_USE void *sb_arena_zeroed(sb_arena *arena, size_t count, size_t item_size);

#define SB_TAKE(arena, type, count) ((type *)sb_arena_take(arena, (size_t)(count), sizeof(type)))
#define SB_NEW(arena, type, count) ((type *)sb_arena_zeroed(arena, (size_t)(count), sizeof(type)))

/* Scratch space: rewinding to a mark frees all that was allocated after it. */
typedef struct sb_arena_mark {
    char *next;
    char *end;
    struct sb_arena_block *blocks;
} sb_arena_mark;

sb_arena_mark sb_arena_here(const sb_arena *arena);
void sb_arena_rewind(sb_arena *arena, sb_arena_mark mark);

SB_END_DECLS

#endif
