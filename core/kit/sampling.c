/* The rule: draw uniformly below the capacity and pass over repeats, until half of the numbers
 * (rounded up) are taken. Then list the others in order, and go on as a Fisher-Yates shuffle of
 * that list. The turning point depends on the capacity alone, which keeps prefixes. How repeats are
 * noticed, by a bitmap or a hash table, changes no result. */
#include "kit/sampling.h"

enum {
    WORD_BITS = 64,
    BITMAP_BITS_PER_NUMBER = 96, /* Beyond this, a hash table is the smaller. */
    SLOTS_PER_NUMBER = 3,        /* Of the hash table. */
    BATCH = 64                   /* Numbers drawn ahead, so that their cache misses overlap. */
};

#ifdef __GNUC__
#define PREFETCH(address) __builtin_prefetch(address, 1)
#else
#define PREFETCH(address) ((void)(address))
#endif

static size_t words_for(uint64_t capacity) { return (size_t)(capacity / WORD_BITS) + 1; }

static void draw_by_bitmap(sb_random *random, uint64_t capacity, size_t count, uint64_t *taken,
                           uint64_t *out) {
    sb_random stream = *random;
    for (size_t drawn = 0; drawn < count;) {
        uint64_t number = sb_random_below(&stream, capacity);
        uint64_t word = taken[number / WORD_BITS];
        taken[number / WORD_BITS] = word | UINT64_C(1) << number % WORD_BITS;
        /* A repeat is overwritten by the next draw, which spares an unpredictable branch. */
        out[drawn] = number;
        drawn += ~word >> number % WORD_BITS & 1;
    }
    *random = stream;
}

/* `rest` has room for one more than the numbers not taken. */
static void draw_from_rest(sb_random *random, uint64_t capacity, size_t count,
                           const uint64_t *taken, uint64_t *rest, uint64_t *out) {
    size_t left = 0;
    for (uint64_t number = 0; number < capacity; number++) {
        rest[left] = number;
        left += ~taken[number / WORD_BITS] >> number % WORD_BITS & 1;
    }
    for (size_t i = 0; i < count; i++) {
        size_t pick = i + (size_t)sb_random_below(random, left - i);
        out[i] = rest[pick];
        rest[pick] = rest[i];
    }
}

static sb_status draw_dense(sb_random *random, uint64_t capacity, size_t count, sb_arena *arena,
                            uint64_t *out) {
    uint64_t small_taken[SB_DRAW_SMALL / WORD_BITS + 1];
    uint64_t small_rest[SB_DRAW_SMALL / 2 + 1];
    bool small = capacity <= SB_DRAW_SMALL;
    uint64_t *taken = small ? small_taken : SB_TAKE(arena, uint64_t, words_for(capacity));
    if (taken == NULL) {
        return SB_NO_MEMORY;
    }
    memset(taken, 0, words_for(capacity) * sizeof *taken);
    uint64_t half = capacity - capacity / 2;
    draw_by_bitmap(random, capacity, count < half ? count : (size_t)half, taken, out);
    if (count > half) {
        uint64_t *rest = small ? small_rest : SB_TAKE(arena, uint64_t, capacity / 2 + 1);
        if (rest == NULL) {
            return SB_NO_MEMORY;
        }
        draw_from_rest(random, capacity, count - (size_t)half, taken, rest, out + half);
    }
    return SB_OK;
}

/* Open addressing, kept small for the cache. A slot is 0, or holds a number's place in `out` plus
 * one. Its spare high bits are a tag from the number, which saves nearly every look at `out`. */
typedef struct table {
    uint32_t *slots;
    size_t slot_count;
    uint32_t place_mask;
} table;

/* Returns whether the number at `out[place]` is new. */
static bool remember(table seen, size_t slot, const uint64_t *out, size_t place) {
    uint32_t tag = (uint32_t)(out[place] * SB_GOLDEN_GAMMA) & ~seen.place_mask;
    while (seen.slots[slot] != 0) {
        uint32_t other = seen.slots[slot] ^ tag;
        if (other <= seen.place_mask && out[other - 1] == out[place]) {
            return false;
        }
        slot = slot + 1 == seen.slot_count ? 0 : slot + 1;
    }
    seen.slots[slot] = tag | (uint32_t)(place + 1);
    return true;
}

static sb_status draw_sparse(sb_random *random, uint64_t capacity, size_t count, sb_arena *arena,
                             uint64_t *out) {
    table seen = {SB_NEW(arena, uint32_t, count * SLOTS_PER_NUMBER), count * SLOTS_PER_NUMBER, 1};
    if (seen.slots == NULL) {
        return SB_NO_MEMORY;
    }
    while (seen.place_mask < count) {
        seen.place_mask = 2 * seen.place_mask + 1;
    }
    sb_random stream = *random;
    for (size_t drawn = 0; drawn < count;) {
        uint64_t numbers[BATCH];
        size_t homes[BATCH];
        size_t batch = count - drawn < BATCH ? count - drawn : BATCH;
        for (size_t i = 0; i < batch; i++) {
            numbers[i] = sb_random_below(&stream, capacity);
            homes[i] = (size_t)sb_multiply_high(numbers[i] * SB_GOLDEN_GAMMA, seen.slot_count);
            PREFETCH(&seen.slots[homes[i]]);
        }
        for (size_t i = 0; i < batch; i++) {
            out[drawn] = numbers[i];
            drawn += remember(seen, homes[i], out, drawn);
        }
    }
    *random = stream;
    return SB_OK;
}

sb_status sb_draw_distinct(sb_random *random, uint64_t capacity, size_t count, sb_arena *arena,
                           uint64_t *out) {
    if (count == 0) {
        return SB_OK;
    }
    sb_arena_mark scratch = sb_arena_here(arena);
    bool dense = capacity <= SB_DRAW_SMALL || capacity / BITMAP_BITS_PER_NUMBER < count;
    sb_status status = dense ? draw_dense(random, capacity, count, arena, out)
                             : draw_sparse(random, capacity, count, arena, out);
    sb_arena_rewind(arena, scratch);
    return status;
}
