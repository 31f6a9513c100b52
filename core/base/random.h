/* Random streams. Each is keyed by the seed, a name and an entity's index, so that no feature's
 * draws move another's. Every constant here is part of the content: none may ever change. */
#ifndef SEEDBED_BASE_RANDOM_H
#define SEEDBED_BASE_RANDOM_H

#include <seedbed/types.h>

#include <string.h>

#define SB_GOLDEN_GAMMA UINT64_C(0x9E3779B97F4A7C15)

/* SplitMix64's finaliser: a bijection in which every input bit reaches every output bit. */
static inline uint64_t sb_mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

/* Folds one word into a hash. */
static inline uint64_t sb_hash_word(uint64_t hash, uint64_t word) {
    return sb_mix(sb_mix(hash + SB_GOLDEN_GAMMA) ^ word);
}

/* Folds in the size, then each eight bytes as a little-endian word, the last padded with zeros. */
static inline uint64_t sb_hash_bytes(uint64_t hash, const void *data, size_t size) {
    const unsigned char *bytes = (const unsigned char *)data;
    hash = sb_hash_word(hash, size);
    for (size_t at = 0; at < size; at += 8) {
        uint64_t word = 0;
        for (size_t i = 0; i < 8 && at + i < size; i++) {
            word |= (uint64_t)bytes[at + i] << (8 * i);
        }
        hash = sb_hash_word(hash, word);
    }
    return hash;
}

/* A seed's text, hashed. */
typedef struct sb_seed {
    uint64_t key;
} sb_seed;

static inline sb_seed sb_seed_of(sb_text text) {
    return (sb_seed){sb_hash_bytes(0, text.data, text.size)};
}

/* A seed for a part of the world that has streams of its own, such as one floor. Names carry the
 * generator's, as "dungeon/walk" does. The hash of a literal name folds to a constant. */
static inline sb_seed sb_subseed(sb_seed seed, const char *name, uint64_t index) {
    uint64_t named = sb_hash_word(sb_hash_bytes(0, name, strlen(name)), seed.key);
    return (sb_seed){sb_hash_word(named, index)};
}

/* SplitMix64. */
typedef struct sb_random {
    uint64_t state;
} sb_random;

static inline sb_random sb_stream(sb_seed seed, const char *name, uint64_t index) {
    return (sb_random){sb_subseed(seed, name, index).key};
}

static inline uint64_t sb_random_bits(sb_random *random) {
    random->state += SB_GOLDEN_GAMMA;
    return sb_mix(random->state);
}

/* What draw number `position`, from 0, of a stream will give. The stream does not move. */
static inline uint64_t sb_random_at(sb_random random, uint64_t position) {
    return sb_mix(random.state + (position + 1) * SB_GOLDEN_GAMMA);
}

/* The high half of a 128-bit product. */
static inline uint64_t sb_multiply_high(uint64_t a, uint64_t b) {
#if defined(__SIZEOF_INT128__) && !defined(SB_SCALAR)
    return (uint64_t)(__extension__((unsigned __int128)a * b) >> 64);
#else
    uint64_t low = (a & UINT32_MAX) * (b & UINT32_MAX);
    uint64_t middle = (a >> 32) * (b & UINT32_MAX) + (low >> 32);
    uint64_t other = (a & UINT32_MAX) * (b >> 32) + (middle & UINT32_MAX);
    return (a >> 32) * (b >> 32) + (middle >> 32) + (other >> 32);
#endif
}

/* Uniform in [0, bound), with no bias, by Lemire's method. `bound` is at least 1. */
static inline uint64_t sb_random_below(sb_random *random, uint64_t bound) {
    uint64_t bits = sb_random_bits(random);
    while (bits * bound < bound && bits * bound < -bound % bound) {
        bits = sb_random_bits(random);
    }
    return sb_multiply_high(bits, bound);
}

/* Uniform from `low` to `high`, both included. */
static inline int32_t sb_random_between(sb_random *random, int32_t low, int32_t high) {
    return (int32_t)(low + (int64_t)sb_random_below(random, (uint64_t)((int64_t)high - low) + 1));
}

/* Uniform in [0, 1), from the top 53 bits. */
static inline double sb_random_unit(sb_random *random) {
    return (double)(sb_random_bits(random) >> 11) * 0x1p-53;
}

#endif
