#include "export_assets.h"

#include "png_file.h"

/* One walk over the pictures of a map. */
typedef struct asset_walk {
    exported_map map;
    export_asset_visitor *visit;
    void *user;
} asset_walk;

static bool visit_beside(const asset_walk *walk, export_asset asset, failure *why) {
    sb_text body = walk->map.body;
    if (body.size > 0 && memmem(body.data, body.size, asset.name, strlen(asset.name)) == NULL) {
        return true;
    }
    sb_text folder = walk->map.file;
    while (folder.size > 0 && folder.data[folder.size - 1] != '/') {
        folder.size--;
    }
    buffer file = {0};
    buffer_print(&file, "%.*s%s", (int)folder.size, folder.data, asset.name);
    asset.file = sb_text_of(buffer_string(&file));
    bool fine =
        file.failed ? fail_with(why, "out of memory") : walk->visit(walk->user, &asset, why);
    buffer_free(&file);
    return fine;
}

bool export_assets_visit(const sb_request *request, exported_map map, export_asset_visitor *visit,
                         void *user, failure *why) {
    if (request->format != SB_FORMAT_TMX && request->format != SB_FORMAT_TMJ) {
        return true;
    }
    const asset_walk walk = {.map = map, .visit = visit, .user = user};
    const sb_asset *drawn = request->generator->asset;
    bool fine = drawn == NULL ||
                visit_beside(&walk, (export_asset){.name = drawn->name, .drawn = drawn}, why);
    loaded_pack *pack = loaded_pack_of(request);
    for (size_t i = 0; fine && pack != NULL && i < loaded_pack_picture_count(pack); i++) {
        export_asset asset = {.name = loaded_pack_picture(pack, i)->file, .pack = pack, .index = i};
        fine = visit_beside(&walk, asset, why);
    }
    return fine;
}

bool export_asset_bytes(const export_asset *asset, buffer *out) {
    if (asset->drawn != NULL) {
        return png_file_write_asset(asset->drawn, out);
    }
    sb_text png = loaded_pack_png(asset->pack, asset->index);
    buffer_add(out, png.data, png.size);
    return png.size > 0 && !out->failed;
}
