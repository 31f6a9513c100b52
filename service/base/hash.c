#include "hash.h"

#include <endian.h>
#ifdef HAVE_XXH_DISPATCH
#include <xxh_x86dispatch.h> /* The same hashes, with the widest vectors that the processor has. */
#else
#include <xxhash.h>
#endif

uint64_t hash_bytes(sb_text bytes) { return XXH3_64bits(bytes.data, bytes.size); }

uint64_t hash_mix(uint64_t hash, uint64_t word) {
    word = htole64(word);
    return XXH3_64bits_withSeed(&word, sizeof word, hash);
}

void hash_wide(sb_text bytes, uint64_t *low, uint64_t *high) {
    XXH128_hash_t hash = XXH3_128bits(bytes.data, bytes.size);
    *low = hash.low64;
    *high = hash.high64;
}
