#include "hash.h"

#ifdef HAVE_XXH_DISPATCH
#include <xxh_x86dispatch.h> /* The same hashes, with the widest vectors that the processor has. */
#else
#include <xxhash.h>
#endif

uint64_t hash_bytes(sb_text bytes) { return XXH3_64bits(bytes.data, bytes.size); }

uint64_t hash_mix(uint64_t hash, uint64_t word) {
    uint8_t bytes[sizeof word];
    for (size_t i = 0; i < sizeof word; i++) {
        bytes[i] = (uint8_t)(word >> (8 * i));
    }
    return XXH3_64bits_withSeed(bytes, sizeof bytes, hash);
}

void hash_wide(sb_text bytes, uint64_t *low, uint64_t *high) {
    XXH128_hash_t hash = XXH3_128bits(bytes.data, bytes.size);
    *low = hash.low64;
    *high = hash.high64;
}
