/* Stores in little-endian order, at any alignment. */
#ifndef SERVICE_LITTLE_ENDIAN_H
#define SERVICE_LITTLE_ENDIAN_H

#include <stdint.h>
#include <string.h>

/* Each returns the end of what it stored. */
static inline char *store_bytes(char *at, const void *value, size_t size) {
#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__
    memcpy(at, value, size);
#else
    for (size_t i = 0; i < size; i++) {
        at[i] = ((const char *)value)[size - 1 - i];
    }
#endif
    return at + size;
}

static inline char *store_u16(char *at, uint16_t value) { return store_bytes(at, &value, 2); }
static inline char *store_u32(char *at, uint32_t value) { return store_bytes(at, &value, 4); }

static inline char *store_floats(char *at, const float *restrict values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        at = store_bytes(at, &values[i], sizeof(float));
    }
    return at;
}

#endif
