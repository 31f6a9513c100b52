/* Height fields as 16-bit grey PNG files, which hold raw16's levels in raw16's order. */
#include "png_file.h"
#include "raw.h"

typedef struct level_rows {
    sb_height_field field;
    char *row;
} level_rows;

static const void *level_row(void *source, int32_t y) {
    level_rows *rows = source;
    raw_quantise_row(&rows->field, y, rows->row);
    return rows->row;
}

sb_status encode_png16(const sb_request *request, sb_context *context, encoded *out) {
    level_rows rows;
    sb_status status = raw_open(request, context, &rows.field, out);
    if (status != SB_OK) {
        return status;
    }
    int32_t samples = rows.field.samples;
    rows.row = sb_arena_take(context->arena, (size_t)samples, sizeof(uint16_t));
    if (rows.row == NULL) {
        return SB_NO_MEMORY;
    }
    png_file_write(&(png_rows){samples, samples, PNG_LAYOUT_GREY16, level_row, &rows}, &out->body);
    return sb_height_field_status(&rows.field);
}
