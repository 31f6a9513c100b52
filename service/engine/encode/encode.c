#include "encode.h"

#include "png_file.h"

void encoded_free(encoded *out) {
    buffer_free(&out->body);
    buffer_free(&out->facts);
}

sb_status encode_png(const sb_request *request, sb_context *context, encoded *out) {
    sb_image image;
    sb_status status = request->generator->image(request->params, context, &image);
    if (status == SB_OK) {
        png_file_write_image(&image, &out->body);
    }
    return status;
}

static const void *splat_row(void *source, int32_t y) {
    const sb_image *image = source;
    return image->pixels + (size_t)y * (size_t)image->width;
}

/* It keeps its alpha channel even where every pixel is opaque. */
sb_status encode_splat(const sb_request *request, sb_context *context, encoded *out) {
    sb_image image;
    sb_status status = request->generator->splat(request->params, context, &image);
    if (status == SB_OK) {
        png_file_write(&(png_rows){image.width, image.height, PNG_LAYOUT_RGBA, splat_row, &image},
                       &out->body);
    }
    return status;
}

sb_status encode_txt(const sb_request *request, sb_context *context, encoded *out) {
    sb_text text;
    sb_status status = request->generator->text(request->params, context, &text);
    if (status == SB_OK) {
        buffer_add(&out->body, text.data, text.size);
    }
    return status;
}

const format_info *format_info_of(sb_format format) {
    static const format_info formats[SB_FORMAT_COUNT] = {
        [SB_FORMAT_JSON] = {"application/json", "json", true, 6, encode_json},
        [SB_FORMAT_PNG] = {"image/png", "png", false, 12, encode_png},
        [SB_FORMAT_TXT] = {"text/plain; charset=utf-8", "txt", true, 3, encode_txt},
        [SB_FORMAT_F32] = {"application/octet-stream", "f32", false, 0, encode_f32},
        [SB_FORMAT_RAW16] = {"application/octet-stream", "raw", false, 0, encode_raw16},
        [SB_FORMAT_PNG16] = {"image/png", "png", false, 40, encode_png16},
        [SB_FORMAT_GLB] = {"model/gltf-binary", "glb", true, 10, encode_glb},
        [SB_FORMAT_TMX] = {"application/xml", "tmx", true, 3, encode_tmx},
        [SB_FORMAT_TMJ] = {"application/json", "tmj", true, 3, encode_tmj},
        [SB_FORMAT_SPLAT] = {"image/png", "png", false, 12, encode_splat},
        [SB_FORMAT_CSV] = {"text/csv; charset=utf-8", "csv", true, 3, encode_csv},
    };
    return &formats[format];
}

sb_status encode_request(const sb_request *request, sb_context *context, encoded *out) {
    sb_status status = format_info_of(request->format)->encode(request, context, out);
    return status == SB_OK && (out->body.failed || out->facts.failed) ? SB_NO_MEMORY : status;
}
