/* A stable merge sort. Unlike qsort it takes no memory of its own and has one result everywhere.
 * It is inlined, so that each use is compiled for its own item size and order. */
#ifndef SEEDBED_BASE_SORT_H
#define SEEDBED_BASE_SORT_H

#include "base/vector.h"

#include <seedbed/arena.h>

#include <string.h>

typedef bool sb_precedes(const void *a, const void *b);

/* Merges the ordered bytes before `middle` with those from there to `end`. */
SB_INLINE void sb_merge(char *begin, char *middle, const char *end, size_t size, char *scratch,
                        sb_precedes *precedes) {
    const char *left = memcpy(scratch, begin, (size_t)(middle - begin));
    const char *left_end = left + (middle - begin);
    for (const char *right = middle; left < left_end; begin += size) {
        bool from_right = right < end && precedes(right, left);
        memcpy(begin, from_right ? right : left, size);
        right += from_right ? size : 0;
        left += from_right ? 0 : size;
    }
}

/* `scratch` has room for `count` items. */
SB_INLINE void sb_merge_sort(void *items, size_t count, size_t size, void *scratch,
                             sb_precedes *precedes) {
    for (size_t width = 1; width < count; width *= 2) {
        for (size_t at = width; at < count; at += 2 * width) {
            char *middle = (char *)items + at * size;
            if (precedes(middle, middle - size)) {
                size_t after = count - at < width ? count - at : width;
                sb_merge(middle - width * size, middle, middle + after * size, size, scratch,
                         precedes);
            }
        }
    }
}

/* A sorted copy of `count` items, at least one, or NULL when the arena is exhausted. */
SB_INLINE void *sb_sorted_copy(sb_arena *arena, const void *items, size_t count, size_t size,
                               sb_precedes *precedes) {
    char *copy = sb_arena_take(arena, 2 * count, size);
    if (copy != NULL) {
        sb_merge_sort(memcpy(copy, items, count * size), count, size, copy + count * size,
                      precedes);
    }
    return copy;
}

/* Keeps the first of each run of equals among sorted items, and returns how many that leaves. */
SB_INLINE size_t sb_drop_repeats(void *items, size_t count, size_t size, sb_precedes *precedes) {
    char *bytes = items;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        if (kept == 0 || precedes(bytes + (kept - 1) * size, bytes + i * size)) {
            memmove(bytes + kept++ * size, bytes + i * size, size);
        }
    }
    return kept;
}

#endif
