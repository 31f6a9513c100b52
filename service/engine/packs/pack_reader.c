#include "pack_reader.h"

#include "hash.h"
#include "pack_layout.h"

#include <string.h>

/* The first failure sticks, and from then on every number reads as 0. */
typedef struct reader {
    const uint8_t *at, *end;
    sb_arena *arena;
    sb_status status;
    bool too_large;
    uint64_t records_left, words_left;
    int32_t width, height; /* Of the last map. */
} reader;

static bool require(reader *self, bool condition) {
    if (!condition && self->status == SB_OK) {
        self->status = SB_INVALID;
    }
    return self->status == SB_OK;
}

static uint64_t read_number(reader *self, uint64_t max) {
    uint64_t number = 0;
    for (int shift = 0; require(self, shift < 64 && self->at < self->end); shift += 7) {
        uint8_t byte = *self->at++;
        number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80) {
            return require(self, number <= max && (shift < 63 || byte <= 1)) ? number : 0;
        }
    }
    return 0;
}

static const uint8_t *read_bytes(reader *self, uint64_t size) {
    if (!require(self, size <= (uint64_t)(self->end - self->at))) {
        return NULL;
    }
    self->at += size;
    return self->at - size;
}

static const char *read_string(reader *self) {
    size_t size = (size_t)read_number(self, SB_PACK_MAX_TEXT);
    const char *string = size == 0 ? "" : (const char *)read_bytes(self, size + 1);
    return string != NULL && require(self, memchr(string, '\0', size + 1) == string + size) ? string
                                                                                            : "";
}

/* Room for `count` things, which are charged to `allowance`. */
static void *take(reader *self, uint64_t count, size_t size, uint64_t *allowance) {
    self->too_large |= self->status == SB_OK && count > *allowance;
    if (!require(self, count <= *allowance) || count == 0) {
        return NULL;
    }
    *allowance -= count;
    void *memory = sb_arena_take(self->arena, (size_t)count, size);
    self->status = memory == NULL ? SB_NO_MEMORY : SB_OK;
    return memory;
}

static void put_word(uint8_t *grid, size_t index, field_kind kind, uint32_t word) {
    if (kind == FIELD_TILES) {
        grid[index] = (uint8_t)word;
    } else if (kind == FIELD_CELLS) {
        memcpy(grid + index * sizeof word, &word, sizeof word);
    } else {
        for (size_t i = 0; i < sizeof word; i++) {
            grid[index * sizeof word + i] = (uint8_t)(word >> (8 * i));
        }
    }
}

/* Fills `size` bytes with those from `distance` before, which they may overlap. */
static void repeat(uint8_t *at, size_t distance, size_t size) {
    for (const uint8_t *from = at - distance; size > 0;) {
        size_t part = size < (size_t)(at - from) ? size : (size_t)(at - from);
        memcpy(at, from, part);
        at += part;
        size -= part;
    }
}

static void *read_grid(reader *self, field_kind kind, int32_t width, int32_t height) {
    size_t word_size = kind == FIELD_TILES ? 1 : sizeof(uint32_t);
    uint64_t largest = kind == FIELD_TILES ? UINT8_MAX : UINT32_MAX;
    uint64_t count =
        require(self, width > 0 && height > 0) ? (uint64_t)width * (uint64_t)height : 0;
    uint8_t *grid = take(self, count, word_size, &self->words_left);
    uint32_t recent[GRID_SLOTS] = {0};
    for (size_t done = 0; done < count && self->status == SB_OK;) {
        uint64_t number = read_number(self, UINT64_MAX);
        uint64_t rest = number >> 2;
        grid_step step = (grid_step)(number & 3);
        size_t distance = step == GRID_AS_ABOVE ? (size_t)width : 1;
        if (step == GRID_NEW && require(self, rest <= largest)) {
            recent[grid_slot_of((uint32_t)rest)] = (uint32_t)rest;
            put_word(grid, done++, kind, (uint32_t)rest);
        } else if (step == GRID_RECENT && require(self, rest < GRID_SLOTS)) {
            put_word(grid, done++, kind, recent[rest]);
        } else if (require(self, done >= distance && rest < count - done)) {
            repeat(grid + done * word_size, distance * word_size, (size_t)(rest + 1) * word_size);
            done += (size_t)rest + 1;
        }
    }
    return grid;
}

static void read_record(reader *self, const pack_record *record, void *out);

/* NOLINTNEXTLINE(misc-no-recursion): no record of the layout holds itself. */
static any_list read_list(reader *self, const pack_record *record, uint64_t max) {
    /* Every field takes a byte, so a short file cannot claim a long list. */
    uint64_t count = read_number(self, max);
    require(self, count * record->count <= (uint64_t)(self->end - self->at));
    char *items = take(self, count, record->struct_size, &self->records_left);
    for (size_t i = 0; i < count && self->status == SB_OK; i++) {
        read_record(self, record, memset(items + i * record->struct_size, 0, record->struct_size));
    }
    return (any_list){items, (size_t)count};
}

static void read_signed(reader *self, size_t size, void *out) {
    uint64_t folded = read_number(self, size == sizeof(int32_t) ? UINT32_MAX : UINT64_MAX);
    int64_t wide = (folded & 1) != 0 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
    int32_t narrow = (int32_t)wide;
    memcpy(out, size == sizeof narrow ? (void *)&narrow : (void *)&wide, size);
}

/* NOLINTNEXTLINE(misc-no-recursion): no record of the layout holds itself. */
static const void *read_pointer(reader *self, const pack_field *field, const void *owner) {
    const sb_pack_map *map = owner;
    const sb_image *image = owner;
    switch (field->kind) {
    case FIELD_STRING:
        return read_string(self);
    case FIELD_TILES:
        self->width = map->width;
        self->height = map->height;
        return read_grid(self, FIELD_TILES, map->width, map->height);
    case FIELD_PIXELS:
        return read_grid(self, FIELD_PIXELS, image->width, image->height);
    case FIELD_CELLS:
        return read_number(self, 1) == 0 ? NULL
                                         : read_grid(self, FIELD_CELLS, self->width, self->height);
    default:
        return read_list(self, field->record, 1).items;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): no record of the layout holds itself. */
static void read_record(reader *self, const pack_record *record, void *out) {
    for (const pack_field *field = record->fields; field < record->fields + record->count;
         field++) {
        void *member = (char *)out + field->offset;
        if (field->kind == FIELD_SIGNED) {
            read_signed(self, field->size, member);
        } else if (field->kind == FIELD_UNSIGNED) {
            *(uint32_t *)member = (uint32_t)read_number(self, UINT32_MAX);
        } else if (field->kind == FIELD_FLAG) {
            *(bool *)member = read_number(self, 1) != 0;
        } else if (field->kind == FIELD_BYTES) {
            const uint8_t *bytes = read_bytes(self, field->size);
            if (bytes != NULL) {
                memcpy(member, bytes, field->size);
            }
        } else if (field->kind == FIELD_RECORD) {
            read_record(self, field->record, member);
        } else if (field->kind == FIELD_LIST) {
            any_list list = read_list(self, field->record, UINT32_MAX);
            memcpy(member, &list, sizeof list);
        } else {
            const void *pointer = read_pointer(self, field, out);
            memcpy(member, &pointer, sizeof pointer);
        }
    }
}

static uint64_t little_endian_at(const char *bytes, size_t size) {
    uint64_t number = 0;
    while (size > 0) {
        number = number << 8 | (uint8_t)bytes[--size];
    }
    return number;
}

static sb_status check_envelope(sb_text file, sb_problems *problems) {
    if (file.size < PACK_HEAD_BYTES + PACK_CHECKSUM_BYTES ||
        memcmp(file.data, PACK_MAGIC, PACK_MAGIC_BYTES) != 0) {
        return sb_report(problems, SB_INVALID, "",
                         "This is not a pack file. Make one with `seedbed pack build FOLDER`.");
    }
    if (file.size > (size_t)PACK_MAX_FILE_MB << 20) {
        return sb_report(problems, SB_INVALID, "",
                         "The pack file is over the limit of %d MiB. Split the pack.",
                         PACK_MAX_FILE_MB);
    }
    unsigned long format = (unsigned long)little_endian_at(file.data + PACK_MAGIC_BYTES, 4);
    if (format != PACK_FORMAT) {
        return sb_report(problems, SB_INVALID, "",
                         "The pack file has format %lu, and this release reads format %d. Upgrade "
                         "Seedbed, or build the pack with this release.",
                         format, PACK_FORMAT);
    }
    sb_text covered = {file.data, file.size - PACK_CHECKSUM_BYTES};
    if (hash_bytes(covered) != little_endian_at(file.data + covered.size, PACK_CHECKSUM_BYTES)) {
        return sb_report(problems, SB_INVALID, "",
                         "The pack file is damaged or cut short. Copy it again as binary data, or "
                         "build it again.");
    }
    return SB_OK;
}

sb_status pack_read(sb_text file, sb_arena *arena, sb_problems *problems, sb_pack *out) {
    *out = sb_pack_defaults();
    sb_status status = check_envelope(file, problems);
    if (status != SB_OK) {
        return status;
    }
    const uint8_t *start = (const uint8_t *)file.data;
    reader self = {.at = start + PACK_HEAD_BYTES,
                   .end = start + file.size - PACK_CHECKSUM_BYTES,
                   .arena = arena,
                   .records_left = PACK_MAX_RECORDS,
                   .words_left = PACK_MAX_GRID_WORDS};
    read_record(&self, &pack_root_record, out);
    if (require(&self, self.at == self.end) || self.status != SB_INVALID) {
        return self.status;
    }
    if (self.too_large) {
        return sb_report(problems, SB_INVALID, "",
                         "The pack unpacks to over %d records, or over %d tiles and pixels. Split "
                         "it.",
                         PACK_MAX_RECORDS, PACK_MAX_GRID_WORDS);
    }
    return sb_report(problems, SB_INVALID, "",
                     "The pack file is malformed near byte %zu. Build it again.",
                     (size_t)(self.at - start));
}
