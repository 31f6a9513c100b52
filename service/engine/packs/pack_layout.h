/* The records of a pack file. One table drives both the reader and the writer, so they cannot
 * disagree. docs/rules/packs.md describes the bytes. */
#ifndef SERVICE_PACK_LAYOUT_H
#define SERVICE_PACK_LAYOUT_H

#include <seedbed/pack.h>

#define PACK_MAGIC "\x89SBPACK\n"

enum {
    PACK_FORMAT = 1,
    PACK_MAGIC_BYTES = sizeof PACK_MAGIC - 1,
    PACK_HEAD_BYTES = PACK_MAGIC_BYTES + 4,
    PACK_CHECKSUM_BYTES = 8,
    /* What a file may unpack to. They count things, not bytes, so that every machine agrees. */
    PACK_MAX_RECORDS = 2000000,
    PACK_MAX_GRID_WORDS = 1 << 26
};

typedef enum field_kind {
    FIELD_SIGNED,   /* int32_t, an enum, or int64_t */
    FIELD_UNSIGNED, /* uint32_t */
    FIELD_FLAG,
    FIELD_BYTES,
    FIELD_STRING,
    FIELD_RECORD,
    FIELD_LIST,
    FIELD_OPTIONAL, /* A pointer to one record, or NULL. */
    /* Grids. These two take their size from the record that holds them, */
    FIELD_TILES,
    FIELD_PIXELS,
    FIELD_CELLS /* and this one from the last map's tiles. It may be NULL. */
} field_kind;

typedef struct pack_field {
    uint8_t kind;
    uint16_t offset, size;
    const struct pack_record *record;
} pack_field;

typedef struct pack_record {
    const pack_field *fields;
    uint16_t count, struct_size;
} pack_record;

extern const pack_record pack_root_record;

/* How every SB_LIST_OF lies in memory. */
typedef SB_LIST_OF(void) any_list;

/* A grid is a run of steps, each a number whose lowest two bits are one of these. */
typedef enum grid_step {
    GRID_AS_BEFORE, /* The rest of the number, plus one, is how many words repeat the one before, */
    GRID_AS_ABOVE,  /* or the one a row before. */
    GRID_RECENT,    /* The rest is a slot among the recent words. */
    GRID_NEW        /* The rest is the word, which takes its slot. */
} grid_step;

enum { GRID_SLOTS = 32 };

static inline uint32_t grid_slot_of(uint32_t word) { return word * UINT32_C(0x9E3779B1) >> 27; }

#endif
