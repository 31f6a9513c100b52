#include "tiled_cells.h"

#include "tree.h"

#include <ctype.h>
#include <libdeflate.h>
#include <zstd.h>

static bool refuse_damage(importer *self, size_t count) {
    return import_fault(self,
                        "The tile data is damaged, or does not hold the %zu tiles that its size "
                        "calls for. Save the map again from Tiled.",
                        count);
}

static bool read_list(importer *self, const json_t *list, uint32_t *cells, size_t count) {
    size_t faults = self->fault_count;
    for (size_t i = 0; i < count && self->fault_count == faults; i++) {
        cells[i] =
            (uint32_t)value_integer(self, json_array_get(list, i), "A tile", 0, UINT32_MAX, 0);
    }
    return self->fault_count == faults;
}

static const char *skip_blanks(const char *at) {
    while (isspace((unsigned char)*at)) {
        at++;
    }
    return at;
}

static bool read_csv(const char *at, uint32_t *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *start = skip_blanks(at);
        uint64_t cell = 0;
        for (at = start; isdigit((unsigned char)*at) && cell <= UINT32_MAX; at++) {
            cell = cell * 10 + (uint64_t)(*at - '0');
        }
        if (at == start || cell > UINT32_MAX) {
            return false;
        }
        cells[i] = (uint32_t)cell;
        at = skip_blanks(at);
        at += *at == ',';
    }
    return *skip_blanks(at) == '\0';
}

static bool decode_base64(sb_text text, buffer *out) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    int bit_count = 0;
    for (size_t i = 0; i < text.size; i++) {
        const char *digit = memchr(digits, text.data[i], sizeof digits - 1);
        if (digit != NULL) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            bit_count += 6;
        } else if (text.data[i] != '=' && !isspace((unsigned char)text.data[i])) {
            return false;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            buffer_add_char(out, (char)(bits >> bit_count & 0xFF));
        }
    }
    return true;
}

static bool inflate_exactly(sb_text packed, bool is_gzip, void *out, size_t size) {
    struct libdeflate_decompressor *inflater = libdeflate_alloc_decompressor();
    bool fine = inflater != NULL &&
                (is_gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
                    inflater, packed.data, packed.size, out, size, NULL) == LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(inflater);
    return fine;
}

static bool unpack(const json_t *layer, sb_text packed, void *out, size_t size) {
    if (tree_is(layer, "compression", "zstd")) {
        return ZSTD_decompress(out, size, packed.data, packed.size) == size;
    }
    if (!tree_is(layer, "compression", "")) {
        return inflate_exactly(packed, tree_is(layer, "compression", "gzip"), out, size);
    }
    if (packed.size == size) {
        memcpy(out, packed.data, size);
    }
    return packed.size == size;
}

static bool read_base64(importer *self, const json_t *layer, sb_text text, uint32_t *cells,
                        size_t count) {
    if (!tree_is(layer, "compression", "") && !tree_is(layer, "compression", "zlib") &&
        !tree_is(layer, "compression", "gzip") && !tree_is(layer, "compression", "zstd")) {
        return import_fault(self, "The compression %s is unknown. Choose zlib, gzip, zstd or none.",
                            sb_quote(tree_text(layer, "compression")).text);
    }
    buffer packed = {0};
    bool fine = decode_base64(text, &packed) &&
                unpack(layer, buffer_text(&packed), cells, count * sizeof *cells);
    fine = packed.failed ? import_out_of_memory(self) : fine || refuse_damage(self, count);
    buffer_free(&packed);
    for (size_t i = 0; fine && i < count; i++) {
        const uint8_t *bytes = (const uint8_t *)&cells[i];
        cells[i] = (uint32_t)(bytes[0] | bytes[1] << 8 | bytes[2] << 16) | (uint32_t)bytes[3] << 24;
    }
    return fine;
}

bool tiled_cells_read(importer *self, const json_t *layer, const json_t *holder, uint32_t *cells,
                      size_t count) {
    const json_t *data = json_object_get(holder, "data");
    sb_text text = tree_text(holder, "data");
    if (json_is_array(data)) {
        return json_array_size(data) == count ? read_list(self, data, cells, count)
                                              : refuse_damage(self, count);
    }
    if (tree_is(layer, "encoding", "base64")) {
        return read_base64(self, layer, text, cells, count);
    }
    if (!tree_is(layer, "encoding", "csv") && !tree_is(layer, "encoding", "")) {
        return import_fault(self, "The encoding %s is unknown. Choose CSV or Base64.",
                            sb_quote(tree_text(layer, "encoding")).text);
    }
    return read_csv(text.data, cells, count) || refuse_damage(self, count);
}
