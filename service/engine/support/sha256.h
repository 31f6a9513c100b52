/* SHA-256, as FIPS 180-4 gives it. */
#ifndef SERVICE_SHA256_H
#define SERVICE_SHA256_H

#include <seedbed/types.h>

enum { SHA256_BYTES = 32, SHA256_BLOCK_BYTES = 64 };

typedef struct sha256_digest {
    uint8_t bytes[SHA256_BYTES];
} sha256_digest;

sha256_digest sha256_of(sb_text message);

/* Writes the first `digits` of the digest's 64 hexadecimal digits, and a zero byte. */
void sha256_write(const sha256_digest *digest, size_t digits, char *out);

#endif
