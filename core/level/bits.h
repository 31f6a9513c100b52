/* Rows of tiles as bits. Tile x of a row is bit x % 64 of its word x / 64. */
#ifndef SEEDBED_LEVEL_BITS_H
#define SEEDBED_LEVEL_BITS_H

#include <seedbed/types.h>

enum { SB_WORD_BITS = 64 };

static inline int32_t sb_words_for(int32_t bits) {
    return (bits + SB_WORD_BITS - 1) / SB_WORD_BITS;
}

/* The lowest `count` bits, from 1 to 64. */
static inline uint64_t sb_low_bits(int32_t count) { return UINT64_MAX >> (SB_WORD_BITS - count); }

/* Of a word that is not 0. */
static inline int32_t sb_lowest_bit(uint64_t word) {
#ifdef __GNUC__
    return __builtin_ctzll(word);
#else
    int32_t bit = 0;
    while ((word >> bit & 1) == 0) {
        bit++;
    }
    return bit;
#endif
}

static inline int32_t sb_highest_bit(uint64_t word) {
#ifdef __GNUC__
    return SB_WORD_BITS - 1 - __builtin_clzll(word);
#else
    int32_t bit = SB_WORD_BITS - 1;
    while ((word >> bit & 1) == 0) {
        bit--;
    }
    return bit;
#endif
}

static inline int32_t sb_bit_count(uint64_t word) {
    word -= word >> 1 & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + (word >> 2 & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0F0F0F0F0F0F0F0F);
    return (int32_t)(word * UINT64_C(0x0101010101010101) >> 56);
}

static inline bool sb_bit_at(const uint64_t *row, int32_t x) {
    return (row[(uint32_t)x / SB_WORD_BITS] >> ((uint32_t)x % SB_WORD_BITS) & 1) != 0;
}

/* The 64 tiles from x on. The row has a spare word at its end. */
static inline uint64_t sb_bits_from(const uint64_t *row, int32_t x) {
    const uint64_t *word = row + (uint32_t)x / SB_WORD_BITS;
    uint32_t shift = (uint32_t)x % SB_WORD_BITS;
    /* Two shifts, as one of 64 is undefined. */
    return word[0] >> shift | word[1] << 1 << (SB_WORD_BITS - 1 - shift);
}

/* Sets or clears the tiles from x on that `bits` has. The row has a spare word at its end. */
static inline void sb_bits_put(uint64_t *row, int32_t x, uint64_t bits, bool on) {
    uint64_t *word = row + (uint32_t)x / SB_WORD_BITS;
    uint32_t shift = (uint32_t)x % SB_WORD_BITS;
    uint64_t low = bits << shift;
    uint64_t high = bits >> 1 >> (SB_WORD_BITS - 1 - shift);
    word[0] = on ? word[0] | low : word[0] & ~low;
    word[1] = on ? word[1] | high : word[1] & ~high;
}

#endif
