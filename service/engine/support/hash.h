/* xxHash, for cache keys, ETags and checksums. Stored rows depend on these never changing. */
#ifndef SERVICE_HASH_H
#define SERVICE_HASH_H

#include <seedbed/types.h>

/* XXH3-64. */
uint64_t hash_bytes(sb_text bytes);
/* XXH3-64 of `word` in little-endian order, seeded with `hash`. */
uint64_t hash_mix(uint64_t hash, uint64_t word);
/* XXH3-128. */
void hash_wide(sb_text bytes, uint64_t *low, uint64_t *high);

#endif
