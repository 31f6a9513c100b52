#include "export_assets.h"

#include "png_file.h"

static bool visit_beside(sb_text map_file, export_asset asset, export_asset_visitor *visit,
                         void *user, failure *why) {
    while (map_file.size > 0 && map_file.data[map_file.size - 1] != '/') {
        map_file.size--;
    }
    buffer file = {0};
    buffer_print(&file, "%.*s%s", (int)map_file.size, map_file.data, asset.name);
    asset.file = sb_text_of(buffer_string(&file));
    bool fine = file.failed ? fail_with(why, "out of memory") : visit(user, &asset, why);
    buffer_free(&file);
    return fine;
}

bool export_assets_visit(const sb_request *request, sb_text map_file, export_asset_visitor *visit,
                         void *user, failure *why) {
    const sb_asset *drawn = request->generator->asset;
    if (drawn == NULL || (request->format != SB_FORMAT_TMX && request->format != SB_FORMAT_TMJ)) {
        return true;
    }
    return visit_beside(map_file, (export_asset){.name = drawn->name, .drawn = drawn}, visit, user,
                        why);
}

bool export_asset_bytes(const export_asset *asset, buffer *out) {
    return png_file_write_asset(asset->drawn, out);
}
