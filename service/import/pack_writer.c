#include "pack_writer.h"

#include "hash.h"
#include "pack_layout.h"

typedef struct writer {
    buffer *out;
    int32_t width, height; /* Of the last map. */
} writer;

static void write_number(buffer *out, uint64_t number) {
    for (; number >= 0x80; number >>= 7) {
        buffer_add_char(out, (char)(0x80 | (number & 0x7F)));
    }
    buffer_add_char(out, (char)number);
}

static void write_little_endian(buffer *out, uint64_t number, size_t size) {
    for (size_t i = 0; i < size; i++) {
        buffer_add_char(out, (char)(number >> (8 * i) & 0xFF));
    }
}

typedef struct grid {
    field_kind kind;
    const void *words;
    size_t width, count;
} grid;

static uint32_t word_at(const grid *self, size_t index) {
    if (self->kind == FIELD_PIXELS) {
        sb_color pixel = ((const sb_color *)self->words)[index];
        return (uint32_t)(pixel.red | pixel.green << 8 | pixel.blue << 16) | (uint32_t)pixel.alpha
                                                                                 << 24;
    }
    return self->kind == FIELD_TILES ? ((const uint8_t *)self->words)[index]
                                     : ((const sb_cell *)self->words)[index];
}

/* How many words from `start` on equal those `distance` before them. */
static size_t run_at(const grid *self, size_t start, size_t distance) {
    size_t end = start;
    while (start >= distance && end < self->count &&
           word_at(self, end) == word_at(self, end - distance)) {
        end++;
    }
    return end - start;
}

static void write_grid(buffer *out, field_kind kind, const void *words, int32_t width,
                       int32_t height) {
    const grid self = {.kind = kind,
                       .words = words,
                       .width = (size_t)width,
                       .count = (size_t)width * (size_t)height};
    uint32_t recent[GRID_SLOTS] = {0};
    for (size_t done = 0; done < self.count;) {
        size_t as_before = run_at(&self, done, 1);
        size_t as_above = run_at(&self, done, self.width);
        size_t run = as_above > as_before ? as_above : as_before;
        uint32_t word = word_at(&self, done);
        uint32_t slot = grid_slot_of(word);
        if (run > 0) {
            write_number(out, (uint64_t)(run - 1) << 2 |
                                  (as_above > as_before ? GRID_AS_ABOVE : GRID_AS_BEFORE));
        } else if (recent[slot] == word) {
            write_number(out, slot << 2 | GRID_RECENT);
        } else {
            write_number(out, (uint64_t)word << 2 | GRID_NEW);
            recent[slot] = word;
        }
        done += run > 0 ? run : 1;
    }
}

static void write_signed(buffer *out, const void *member, size_t size) {
    int32_t narrow = 0;
    int64_t wide = 0;
    memcpy(size == sizeof narrow ? (void *)&narrow : (void *)&wide, member, size);
    wide += narrow;
    write_number(out, wide < 0 ? ~((uint64_t)wide << 1) : (uint64_t)wide << 1);
}

static void write_record(writer *self, const pack_record *record, const void *item);

/* NOLINTNEXTLINE(misc-no-recursion): no record of the layout holds itself. */
static void write_list(writer *self, const pack_record *record, any_list list) {
    write_number(self->out, list.count);
    for (size_t i = 0; i < list.count; i++) {
        write_record(self, record, (const char *)list.items + i * record->struct_size);
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): no record of the layout holds itself. */
static void write_pointer(writer *self, const pack_field *field, const void *owner) {
    const sb_pack_map *map = owner;
    const sb_image *image = owner;
    const void *pointer;
    memcpy(&pointer, (const char *)owner + field->offset, sizeof pointer);
    if (field->kind == FIELD_STRING) {
        size_t size = pointer == NULL ? 0 : strlen(pointer);
        write_number(self->out, size);
        buffer_add(self->out, pointer, size == 0 ? 0 : size + 1);
    } else if (field->kind == FIELD_TILES) {
        self->width = map->width;
        self->height = map->height;
        write_grid(self->out, FIELD_TILES, pointer, map->width, map->height);
    } else if (field->kind == FIELD_PIXELS) {
        write_grid(self->out, FIELD_PIXELS, pointer, image->width, image->height);
    } else if (field->kind == FIELD_CELLS) {
        write_number(self->out, pointer != NULL);
        write_grid(self->out, FIELD_CELLS, pointer, self->width,
                   pointer == NULL ? 0 : self->height);
    } else {
        write_list(self, field->record, (any_list){pointer, pointer != NULL});
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): no record of the layout holds itself. */
static void write_record(writer *self, const pack_record *record, const void *item) {
    for (const pack_field *field = record->fields; field < record->fields + record->count;
         field++) {
        const void *member = (const char *)item + field->offset;
        if (field->kind == FIELD_SIGNED) {
            write_signed(self->out, member, field->size);
        } else if (field->kind == FIELD_UNSIGNED) {
            write_number(self->out, *(const uint32_t *)member);
        } else if (field->kind == FIELD_FLAG) {
            write_number(self->out, *(const bool *)member);
        } else if (field->kind == FIELD_BYTES) {
            buffer_add(self->out, member, field->size);
        } else if (field->kind == FIELD_RECORD) {
            write_record(self, field->record, member);
        } else if (field->kind == FIELD_LIST) {
            any_list list;
            memcpy(&list, member, sizeof list);
            write_list(self, field->record, list);
        } else {
            write_pointer(self, field, item);
        }
    }
}

void pack_seal(buffer *file) {
    write_little_endian(file, hash_bytes(buffer_text(file)), PACK_CHECKSUM_BYTES);
}

void pack_write(const sb_pack *pack, buffer *out) {
    buffer_add(out, PACK_MAGIC, PACK_MAGIC_BYTES);
    write_little_endian(out, PACK_FORMAT, PACK_HEAD_BYTES - PACK_MAGIC_BYTES);
    write_record(&(writer){.out = out}, &pack_root_record, pack);
    pack_seal(out);
}
