/* Numbers of up to eight digits, which nearly all are, become text with no branch and no loop: the
 * digits are worked out side by side in one 64-bit word, and stored whole. */
#include "json_arrays.h"

#include "json_writer.h"
#include "little_endian.h"

enum {
    BATCH = 512, /* Numbers for each reservation of room. */
    WORD_DIGITS = 8,
    WORD_LIMIT = 100000000
};

#define ZEROS UINT64_C(0x3030303030303030)

/* The eight digits of `number`, the most significant in the lowest byte. Each multiplication and
 * shift divides every lane at once, first by 100 and then by 10. */
static inline uint64_t spread_digits(uint32_t number) {
    uint64_t quads = number / 10000 | (uint64_t)(number % 10000) << 32;
    uint64_t hundreds = (quads * 10486 >> 20) & UINT64_C(0x0000007F0000007F);
    uint64_t pairs = hundreds | (quads - 100 * hundreds) << 16;
    uint64_t tens = (pairs * 103 >> 10) & UINT64_C(0x000F000F000F000F);
    return tens | (pairs - 10 * tens) << 8;
}

/* Writes a comma, then what sb_number_write would. It may scribble past the end that it returns,
 * though not past SB_NUMBER_SIZE bytes. */
static inline char *write_item(char *at, int64_t number, int places) {
    uint64_t magnitude = number < 0 ? -(uint64_t)number : (uint64_t)number;
    *at++ = ',';
    if (magnitude >= WORD_LIMIT || places >= WORD_DIGITS) {
        return sb_number_write(at, number, places);
    }
    uint64_t digits = spread_digits((uint32_t)magnitude);
    int whole_bits = 8 * (WORD_DIGITS - places);
    /* The bit in the units' place keeps a lone zero from being dropped as a leading one. */
    int leading_bits = __builtin_ctzll(digits | UINT64_C(1) << (whole_bits - 8)) & ~7;
    *at = '-';
    at += number < 0;
    store_u64(at, (digits | ZEROS) >> leading_bits);
    at += (whole_bits - leading_bits) / 8;
    if (places == 0) {
        return at;
    }
    /* Behind the point, all is kept up to the last digit that is not zero. */
    uint64_t fraction = digits >> whole_bits << 8;
    store_u64(at, fraction | ZEROS << 8 | '.');
    return at + (unsigned)(70 - __builtin_clzll(fraction << 1 | 1)) / 8;
}

/* Room for a batch. Every item is written with a comma before it. */
static char *begin_batch(sb_document *document, size_t count) {
    return buffer_reserve(((json_writer *)document)->out, count * (1 + SB_NUMBER_SIZE));
}

/* Drops the comma before a list's first item. */
static void end_batch(sb_document *document, char *start, char *end) {
    json_writer *writer = (json_writer *)document;
    if (!writer->after_value) {
        memmove(start, start + 1, (size_t)(--end - start));
        writer->after_value = true;
    }
    buffer_commit(writer->out, end);
}

static void put_batch(sb_document *document, const int64_t *numbers, size_t count, int places) {
    char *start = begin_batch(document, count);
    if (start == NULL) {
        return;
    }
    char *at = start;
    for (size_t i = 0; i < count; i++) {
        at = write_item(at, numbers[i], places);
    }
    end_batch(document, start, at);
}

static size_t batch_size(size_t left) { return left < BATCH ? left : BATCH; }

void json_put_floats(sb_document *document, const float *values, size_t count, int places) {
    double scale = (double)sb_number_round(1, places);
    int64_t numbers[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        size_t size = batch_size(count - done);
        for (size_t i = 0; i < size; i++) {
            /* This is sb_number_round, without its call and its branch. */
            double scaled = (double)values[done + i] * scale;
            numbers[i] = (int64_t)(scaled + __builtin_copysign(0.5, scaled));
        }
        put_batch(document, numbers, size, places);
    }
}

void json_put_integers(sb_document *document, const int32_t *values, size_t count) {
    int64_t numbers[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        size_t size = batch_size(count - done);
        for (size_t i = 0; i < size; i++) {
            numbers[i] = values[done + i];
        }
        put_batch(document, numbers, size, 0);
    }
}

void json_put_bytes(sb_document *document, const uint8_t *values, size_t count) {
    int64_t numbers[BATCH];
    for (size_t done = 0; done < count; done += BATCH) {
        size_t size = batch_size(count - done);
        for (size_t i = 0; i < size; i++) {
            numbers[i] = values[done + i];
        }
        put_batch(document, numbers, size, 0);
    }
}
