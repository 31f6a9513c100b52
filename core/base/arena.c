#include <seedbed/arena.h>

#include <stdlib.h>
#include <string.h>

/* Under AddressSanitizer, allocations are set apart by poisoned gaps, so that an overrun inside a
 * block is caught like one past a malloc. */
#if defined(__has_feature)
#if __has_feature(address_sanitizer)
#define WITH_ASAN
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(WITH_ASAN)
#include <sanitizer/asan_interface.h>
#define GAP 32
#else
#define ASAN_POISON_MEMORY_REGION(at, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(at, size) ((void)0)
#define GAP 0
#endif

enum { BLOCK_SIZE = 64 << 10, CACHE_LINE = 64, PLAIN_ALIGNMENT = 16, LINE_ALIGNED_FROM = 256 };

struct sb_arena_block {
    struct sb_arena_block *older;
    size_t size;
};

sb_arena sb_arena_make(void *buffer, size_t buffer_size, size_t limit) {
    sb_arena arena = {.buffer = buffer, .buffer_size = buffer_size, .limit = limit};
    sb_arena_free(&arena);
    return arena;
}

sb_arena_mark sb_arena_here(const sb_arena *arena) {
    return (sb_arena_mark){arena->next, arena->end, arena->blocks};
}

void sb_arena_rewind(sb_arena *arena, sb_arena_mark mark) {
    while (arena->blocks != mark.blocks) {
        struct sb_arena_block *block = arena->blocks;
        arena->blocks = block->older;
        arena->held -= block->size;
        free(block);
    }
    arena->next = mark.next;
    arena->end = mark.end;
}

void sb_arena_free(sb_arena *arena) {
    char *end = arena->buffer == NULL ? NULL : arena->buffer + arena->buffer_size;
    sb_arena_rewind(arena, (sb_arena_mark){arena->buffer, end, NULL});
}

static char *add_block(sb_arena *arena, size_t room) {
    size_t size = sizeof(struct sb_arena_block) + room;
    struct sb_arena_block *block = size > arena->limit - arena->held ? NULL : malloc(size);
    if (block == NULL) {
        return NULL;
    }
    *block = (struct sb_arena_block){arena->blocks, size};
    arena->blocks = block;
    arena->held += size;
    arena->peak = arena->held > arena->peak ? arena->held : arena->peak;
    ASAN_POISON_MEMORY_REGION(block + 1, room);
    return (char *)(block + 1);
}

/* The room in the next shared block. Near the limit blocks shrink, so that little of it is lost. */
static size_t block_room(const sb_arena *arena) {
    size_t share = (arena->limit - arena->held) / 4;
    return share < BLOCK_SIZE ? share : BLOCK_SIZE;
}

void *sb_arena_take(sb_arena *arena, size_t count, size_t item_size) {
    if (item_size != 0 && count > SIZE_MAX / 2 / item_size) {
        return NULL;
    }
    size_t size = count * item_size;
    size_t alignment = size >= LINE_ALIGNED_FROM ? CACHE_LINE : PLAIN_ALIGNMENT;
    size_t room = size + alignment + GAP;
    bool fits = arena->next != NULL && room <= (size_t)(arena->end - arena->next);
    /* A large array gets a block to itself, and the current block stays in use. */
    bool alone = !fits && room > block_room(arena) / 4;
    size_t new_room = alone ? room : block_room(arena);
    char *start = fits ? arena->next : add_block(arena, new_room);
    if (start == NULL) {
        return NULL;
    }
    if (!fits && !alone) {
        arena->end = start + new_room;
    }
    start += -(uintptr_t)start & (alignment - 1);
    if (!alone) {
        arena->next = start + size + GAP;
    }
    ASAN_UNPOISON_MEMORY_REGION(start, size);
    return start;
}

void *sb_arena_zeroed(sb_arena *arena, size_t count, size_t item_size) {
    void *items = sb_arena_take(arena, count, item_size);
    return items == NULL ? NULL : memset(items, 0, count * item_size);
}
