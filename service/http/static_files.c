#include "static_files.h"

#include "catalogue.h"
#include "embedded.h"
#include "gzip.h"
#include "hash.h"
#include "log.h"
#include "pack_schema.h"
#include "png_file.h"
#include "url.h"

#include <stdlib.h>

extern const embedded_file openapi_files[], web_files[];

static const char *media_type_of(const char *name) {
    static const char *const types[][2] = {
        {".html", "text/html; charset=utf-8"}, {".js", "text/javascript; charset=utf-8"},
        {".css", "text/css; charset=utf-8"},   {".svg", "image/svg+xml"},
        {".yaml", "application/yaml"},         {".png", "image/png"}};
    const char *extension = strrchr(name, '.');
    for (size_t i = 0; extension != NULL && i < SB_COUNT(types); i++) {
        if (strcmp(extension, types[i][0]) == 0) {
            return types[i][1];
        }
    }
    return "application/json";
}

static buffer *add_file(static_files *files, const char *prefix, const char *name) {
    static_file *file = must_allocate(sizeof *file);
    file->next = files->first;
    files->first = file;
    bool is_page = strcmp(name, "index.html") == 0;
    buffer_print(&file->path, "%s%s", is_page ? "/" : prefix, is_page ? "" : name);
    file->media_type = media_type_of(name);
    return &file->plain;
}

static void add_embedded(static_files *files, const char *prefix, const embedded_file *list) {
    for (; list->name != NULL; list++) {
        buffer_add(add_file(files, prefix, list->name), list->contents.data, list->contents.size);
    }
}

bool static_files_build(static_files *files, work_limits limits, bool playground) {
    bool built = true;
    document_write(catalogue_document(limits), add_file(files, URL_PREFIX, "generators"));
    add_embedded(files, "/", openapi_files);
    pack_schema_write(add_file(files, URL_PREFIX, PACK_SCHEMA_FILE));
    if (playground) {
        add_embedded(files, PLAYGROUND_PREFIX, web_files);
    }
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        const sb_asset *asset = (*each)->asset;
        built &= asset == NULL ||
                 png_file_write_asset(asset, add_file(files, URL_ASSET_PREFIX, asset->name));
    }
    for (static_file *file = files->first; file != NULL; file = file->next) {
        file->etag = hash_bytes(buffer_text(&file->plain));
        built &= !file->path.failed && !file->plain.failed &&
                 (strcmp(file->media_type, "image/png") == 0 ||
                  gzip_compress(buffer_text(&file->plain), &file->gzip));
    }
    return built;
}

void static_files_free(static_files *files) {
    while (files->first != NULL) {
        static_file *file = files->first;
        files->first = file->next;
        buffer_free(&file->path);
        buffer_free(&file->plain);
        buffer_free(&file->gzip);
        free(file);
    }
}

const static_file *static_files_find(const static_files *files, sb_text path) {
    const static_file *file = files->first;
    while (file != NULL && !sb_text_equal(buffer_text(&file->path), path)) {
        file = file->next;
    }
    return file;
}
