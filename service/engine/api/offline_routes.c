/* The daemon's public routes, answered in the caller's thread. */
#include "catalogue.h"
#include "handle.h"
#include "pack_list.h"
#include "png_file.h"
#include "query.h"
#include "routing.h"
#include "seed_slips.h"
#include "target.h"

static sb_reply *serve_content(engine_handle *self, const sb_generator *generator,
                               const request_target *target) {
    sb_arena arena = handle_scratch(self);
    sb_context context = handle_begin(self, &arena);
    sb_request request;
    encoded content = {0};
    pack_hold hold;
    sb_status status = handle_accept(self, generator, target, &context, &request, &hold);
    if (status == SB_OK) {
        status = engine_generate(&self->engine, &request, &context, &content);
    }
    const char *cache_control = NULL;
    if (status == SB_OK) {
        seed_warning_write(&content.facts, &request);
        cache_control = cache_control_of(&request, &hold);
    }
    pack_hold_release(&hold);
    sb_arena_free(&arena);
    if (status != SB_OK) {
        encoded_free(&content);
        return answer_failure(status, &self->problems);
    }
    return answer_content(format_info_of(request.format)->media_type, cache_control, &content);
}

static sb_reply *serve_pack_picture(loaded_pack *pack, size_t index) {
    sb_text png = loaded_pack_png(pack, index);
    encoded content = {0};
    buffer_add(&content.body, png.data, png.size);
    content.body.failed |= png.size == 0;
    return answer_content(format_info_of(SB_FORMAT_PNG)->media_type, CACHE_CONTROL_CONTENT,
                          &content);
}

static sb_reply *serve_asset(const sb_asset *asset) {
    encoded content = {0};
    bool written = png_file_write_asset(asset, &content.body);
    content.body.failed |= !written;
    return answer_content(format_info_of(SB_FORMAT_PNG)->media_type, CACHE_CONTROL_PICTURE,
                          &content);
}

/* Gives NULL if there is no such picture. */
static sb_reply *serve_picture(const sb_engine *engine, sb_text name) {
    const sb_asset *asset = sb_asset_find(name);
    if (asset != NULL) {
        return serve_asset(asset);
    }
    pack_hold hold = {0};
    size_t index;
    sb_reply *reply = pack_set_find_picture(engine->packs, name, &hold, &index)
                          ? serve_pack_picture(hold.pack, index)
                          : NULL;
    pack_hold_release(&hold);
    return reply;
}

sb_reply *sb_engine_add_pack(sb_engine *engine, const void *file, size_t file_size) {
    sb_problems *problems = handle_begin(handle_of(engine), NULL).problems;
    sb_status status = engine_add_pack(engine, target_text(file, file_size), problems);
    if (status != SB_OK) {
        return answer_failure(status, problems);
    }
    return answer_document(NULL, pack_document(engine->packs->packs[engine->packs->count - 1]));
}

sb_reply *sb_engine_request(sb_engine *engine, const char *url, size_t url_size, const void *body,
                            size_t body_size) {
    request_target target;
    sb_reply *refusal =
        target_read(target_text(url, url_size), target_text(body, body_size), &target);
    if (refusal != NULL) {
        return refusal;
    }
    const sb_generator *generator = route_generator(target.path);
    if (generator != NULL) {
        return serve_content(handle_of(engine), generator, &target);
    }
    if (sb_text_equal(target.path, sb_text_of(URL_CATALOGUE))) {
        return answer_document(CACHE_CONTROL_REVALIDATE, catalogue_document(engine->limits));
    }
    if (sb_text_equal(target.path, sb_text_of(URL_PACKS))) {
        return answer_document(CACHE_CONTROL_REVALIDATE, pack_list_document(engine->packs));
    }
    sb_text name = target.path;
    sb_reply *picture =
        text_skip(&name, sb_text_of(URL_ASSET_PREFIX)) ? serve_picture(engine, name) : NULL;
    return picture != NULL ? picture : target_not_found(&target);
}
