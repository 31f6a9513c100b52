/* Saved state as little-endian words, the same on every machine. */
#ifndef SEEDBED_BASE_BYTES_H
#define SEEDBED_BASE_BYTES_H

#include "base/random.h"

#include <seedbed/document.h>

/* Counts all that is written, and stores what fits. With `hashing` set it also folds each word into
 * `hash`, so that one function can measure, save and hash a state. */
typedef struct sb_writer {
    uint8_t *bytes;
    size_t capacity, size;
    bool hashing;
    uint64_t hash;
} sb_writer;

static inline void sb_write_u32(sb_writer *writer, uint32_t word) {
    if (writer->size + sizeof word <= writer->capacity) {
        for (size_t i = 0; i < sizeof word; i++) {
            writer->bytes[writer->size + i] = (uint8_t)(word >> (8 * i));
        }
    }
    writer->size += sizeof word;
    if (writer->hashing) {
        writer->hash = sb_mix((writer->hash + SB_GOLDEN_GAMMA) ^ word);
    }
}

static inline void sb_write_u64(sb_writer *writer, uint64_t word) {
    sb_write_u32(writer, (uint32_t)word);
    sb_write_u32(writer, (uint32_t)(word >> 32));
}

static inline void sb_write_float(sb_writer *writer, float value) {
    uint32_t word;
    memcpy(&word, &value, sizeof word);
    sb_write_u32(writer, word);
}

/* Reading past the end gives zeros and sets `failed`. */
typedef struct sb_reader {
    const uint8_t *bytes;
    size_t left;
    bool failed;
} sb_reader;

static inline uint32_t sb_read_u32(sb_reader *reader) {
    uint32_t word = 0;
    if (reader->left < sizeof word) {
        reader->failed = true;
        return 0;
    }
    for (size_t i = 0; i < sizeof word; i++) {
        word |= (uint32_t)reader->bytes[i] << (8 * i);
    }
    reader->bytes += sizeof word;
    reader->left -= sizeof word;
    return word;
}

static inline uint64_t sb_read_u64(sb_reader *reader) {
    uint64_t low = sb_read_u32(reader);
    return low | (uint64_t)sb_read_u32(reader) << 32;
}

/* A value outside `min` to `max` sets `failed`, and reads as `min`. */
static inline int32_t sb_read_integer(sb_reader *reader, int32_t min, int32_t max) {
    int32_t value = (int32_t)sb_read_u32(reader);
    bool valid = value >= min && value <= max;
    reader->failed |= !valid;
    return valid ? value : min;
}

/* So does a float, NaN included. */
static inline float sb_read_float(sb_reader *reader, float min, float max) {
    uint32_t word = sb_read_u32(reader);
    float value;
    memcpy(&value, &word, sizeof value);
    bool valid = value >= min && value <= max;
    reader->failed |= !valid;
    return valid ? value : min;
}

/* A state's hash as 16 hexadecimal digits: text, as JSON numbers lose bits. */
static inline void sb_put_hash(sb_document *document, const char *name, uint64_t hash) {
    char digits[16];
    for (size_t i = 0; i < sizeof digits; i++) {
        digits[i] = "0123456789abcdef"[hash >> (60 - 4 * i) & 15];
    }
    sb_put_text(document, name, (sb_text){digits, sizeof digits});
}

#endif
