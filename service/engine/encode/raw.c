/* Height fields as bare little-endian grids, by rising z and then rising x. */
#include "raw.h"

#include "little_endian.h"

static void state_fact(encoded *out, const char *name, int64_t number, int places) {
    buffer_add_string(&out->facts, name);
    buffer_add_string(&out->facts, ": ");
    buffer_add_number(&out->facts, number, places);
    buffer_add_char(&out->facts, '\n');
}

sb_status raw_open(const sb_request *request, sb_context *context, sb_height_field *field,
                   encoded *out) {
    sb_status status = request->generator->height_field(request->params, context, field);
    if (status == SB_OK) {
        state_fact(out, "X-Height-Min", field->low, SB_DECIMAL_PLACES);
        state_fact(out, "X-Height-Max", field->high, SB_DECIMAL_PLACES);
        state_fact(out, "X-Samples", field->samples, 0);
    }
    return status;
}

void raw_quantise_row(const sb_height_field *field, int32_t z, char *restrict out) {
    const float *heights = field->row(field->source, z);
    size_t count = (size_t)field->samples;
    double low = sb_decimal_value(field->low);
    double scale = UINT16_MAX / sb_decimal_value(field->high - field->low);
    for (size_t x = 0; x < count; x++) {
        double level = ((double)heights[x] - low) * scale + 0.5;
        level = level > 0 ? level : 0;
        level = level < UINT16_MAX ? level : UINT16_MAX;
        store_u16(out + 2 * x, (uint16_t)(int32_t)level);
    }
}

static void copy_row(const sb_height_field *field, int32_t z, char *restrict out) {
    store_floats(out, field->row(field->source, z), (size_t)field->samples);
}

static sb_status encode_grid(const sb_request *request, sb_context *context, size_t sample_size,
                             void (*write_row)(const sb_height_field *, int32_t, char *),
                             encoded *out) {
    sb_height_field field;
    sb_status status = raw_open(request, context, &field, out);
    if (status != SB_OK) {
        return status;
    }
    size_t row_size = (size_t)field.samples * sample_size;
    char *at = buffer_reserve(&out->body, (size_t)field.samples * row_size);
    if (at == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t z = 0; status == SB_OK && z < field.samples; z++, at += row_size) {
        write_row(&field, z, at);
        status = sb_height_field_status(&field);
    }
    buffer_commit(&out->body, at);
    return status;
}

sb_status encode_f32(const sb_request *request, sb_context *context, encoded *out) {
    return encode_grid(request, context, sizeof(float), copy_row, out);
}

sb_status encode_raw16(const sb_request *request, sb_context *context, encoded *out) {
    return encode_grid(request, context, sizeof(uint16_t), raw_quantise_row, out);
}
