/* A binary heap of numbered things, cheapest first. Of equal ones, the lowest number is first. */
#ifndef SEEDBED_BASE_HEAP_H
#define SEEDBED_BASE_HEAP_H

#include <seedbed/types.h>

#include <assert.h>
#include <string.h>

/* Whoever makes one gives it room for every push. */
typedef struct sb_heap {
    uint64_t *entries;
    size_t count;
} sb_heap;

static inline void sb_heap_push(sb_heap *heap, int32_t cost, int32_t thing) {
    assert(cost >= 0);
    uint64_t entry = (uint64_t)cost << 32 | (uint32_t)thing;
    size_t at = heap->count++;
    for (; at > 0 && heap->entries[(at - 1) / 2] > entry; at = (at - 1) / 2) {
        heap->entries[at] = heap->entries[(at - 1) / 2];
    }
    heap->entries[at] = entry;
}

/* Floats that are not negative sort as their bits do. */
static inline void sb_heap_push_float(sb_heap *heap, float cost, int32_t thing) {
    assert(cost >= 0);
    uint32_t bits;
    memcpy(&bits, &cost, sizeof bits);
    sb_heap_push(heap, (int32_t)(bits & INT32_MAX), thing);
}

static inline int32_t sb_heap_pop(sb_heap *heap) {
    assert(heap->count > 0);
    uint64_t *entries = heap->entries;
    uint64_t first = entries[0];
    uint64_t last = entries[--heap->count];
    size_t at = 0;
    for (size_t child = 1; child < heap->count; child = 2 * at + 1) {
        /* Just past the end lies `last`, which ends the loop if it is chosen. */
        child += entries[child + 1] < entries[child];
        if (entries[child] >= last) {
            break;
        }
        entries[at] = entries[child];
        at = child;
    }
    entries[at] = last;
    return (int32_t)(first & UINT32_MAX);
}

#endif
