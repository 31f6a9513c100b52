#include "out_format.h"

#include "encode.h"

/* What other programs call our formats. */
static const struct {
    const char *extension;
    sb_format format;
} synonyms[] = {{"r16", SB_FORMAT_RAW16}, {"raw16", SB_FORMAT_RAW16}, {"r32", SB_FORMAT_F32}};

static const char *const foreign_extensions[] = {
    "3ds",  "asc", "avif", "blend", "bmp",  "dae",  "dds",  "exr", "fbx",  "gif",
    "gltf", "gz",  "hdr",  "htm",   "html", "jpeg", "jpg",  "ktx", "ktx2", "ldtk",
    "npy",  "obj", "pdf",  "pgm",   "ply",  "ppm",  "psd",  "r8",  "stl",  "svg",
    "tga",  "tif", "tiff", "toml",  "tres", "tscn", "tsv",  "tsx", "usd",  "usda",
    "usdz", "vox", "webp", "xls",   "xlsx", "xml",  "yaml", "yml", "zip"};

static bool stands_for(sb_text extension, sb_format format) {
    bool found = sb_text_is_word(extension, format_info_of(format)->extension);
    for (size_t i = 0; i < SB_COUNT(synonyms); i++) {
        found |= synonyms[i].format == format && sb_text_is_word(extension, synonyms[i].extension);
    }
    return found;
}

static bool is_well_known(sb_text extension) {
    bool found = false;
    for (sb_format format = 0; format < SB_FORMAT_COUNT; format++) {
        /* JSON is text, and Unity keeps text in .txt files. */
        found |= format != SB_FORMAT_TXT && stands_for(extension, format);
    }
    for (size_t i = 0; i < SB_COUNT(foreign_extensions); i++) {
        found |= sb_text_is_word(extension, foreign_extensions[i]);
    }
    return found;
}

sb_status out_format_infer(request_builder *builder, sb_text path) {
    const char *dot = path.size == 0 ? NULL : strrchr(path.data, '.');
    if (dot == NULL || builder->named[FORMAT_INDEX]) {
        return SB_OK;
    }
    sb_text extension = sb_text_of(dot + 1);
    const format_param *offered = &builder->format;
    for (size_t i = 0; offered->names[i] != NULL; i++) {
        if (stands_for(extension, offered->formats[i])) {
            builder_add_text(builder, sb_text_of("format"), sb_text_of(offered->names[i]));
            return SB_OK;
        }
    }
    if (!is_well_known(extension)) {
        return SB_OK;
    }
    return sb_report(builder->context->problems, SB_INVALID, "format",
                     "%s cannot write a %s file. It offers %s. Rename the file, or give --format.",
                     builder->request.generator->name, dot, sb_param_range(&offered->row).text);
}
