#include "sha256.h"

#include <assert.h>
#include <string.h>

/* The fractions of the cube roots of the first 64 primes. */
static const uint32_t round_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2};

static uint32_t rotate(uint32_t word, int by) { return word >> by | word << (32 - by); }

static void expand(const uint8_t *block, uint32_t schedule[64]) {
    for (int i = 0; i < 16; i++, block += 4) {
        schedule[i] =
            (uint32_t)block[0] << 24 | (uint32_t)(block[1] << 16 | block[2] << 8 | block[3]);
    }
    for (int i = 16; i < 64; i++) {
        uint32_t far = schedule[i - 15];
        uint32_t close = schedule[i - 2];
        schedule[i] = schedule[i - 16] + (rotate(far, 7) ^ rotate(far, 18) ^ far >> 3) +
                      schedule[i - 7] + (rotate(close, 17) ^ rotate(close, 19) ^ close >> 10);
    }
}

static void compress(uint32_t state[8], const uint8_t *block) {
    uint32_t schedule[64];
    expand(block, schedule);
    uint32_t a = state[0];
    uint32_t b = state[1];
    uint32_t c = state[2];
    uint32_t d = state[3];
    uint32_t e = state[4];
    uint32_t f = state[5];
    uint32_t g = state[6];
    uint32_t h = state[7];
    for (int i = 0; i < 64; i++) {
        uint32_t first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) +
                         round_constants[i] + schedule[i];
        uint32_t second =
            (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        h = g;
        g = f;
        f = e;
        e = d + first;
        d = c;
        c = b;
        b = a;
        a = first + second;
    }
    const uint32_t worked[8] = {a, b, c, d, e, f, g, h};
    for (int i = 0; i < 8; i++) {
        state[i] += worked[i];
    }
}

sha256_digest sha256_of(sb_text message) {
    /* The fractions of the square roots of the first 8 primes. */
    uint32_t state[8] = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a,
                         0x510e527f, 0x9b05688c, 0x1f83d9ab, 0x5be0cd19};
    size_t done = 0;
    for (; message.size - done >= SHA256_BLOCK_BYTES; done += SHA256_BLOCK_BYTES) {
        compress(state, (const uint8_t *)message.data + done);
    }
    /* The rest, a one bit, zeros, and the size in bits as the last 8 bytes of a block. */
    uint8_t tail[2 * SHA256_BLOCK_BYTES] = {0};
    size_t rest = message.size - done;
    size_t tail_size = rest + 1 + 8 <= SHA256_BLOCK_BYTES ? SHA256_BLOCK_BYTES : sizeof tail;
    if (rest > 0) {
        memcpy(tail, message.data + done, rest);
    }
    tail[rest] = 0x80;
    for (size_t i = 0; i < 8; i++) {
        tail[tail_size - 1 - i] = (uint8_t)((uint64_t)message.size * 8 >> (8 * i));
    }
    for (size_t at = 0; at < tail_size; at += SHA256_BLOCK_BYTES) {
        compress(state, tail + at);
    }
    sha256_digest digest;
    for (size_t i = 0; i < SHA256_BYTES; i++) {
        digest.bytes[i] = (uint8_t)(state[i / 4] >> (24 - 8 * (i % 4)));
    }
    return digest;
}

void sha256_write(const sha256_digest *digest, size_t digits, char *out) {
    assert(digits <= 2 * sizeof digest->bytes);
    for (size_t i = 0; i < digits; i++) {
        out[i] = "0123456789abcdef"[digest->bytes[i / 2] >> (i % 2 == 0 ? 4 : 0) & 15];
    }
    out[digits] = '\0';
}
