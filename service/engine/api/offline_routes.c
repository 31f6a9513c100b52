/* The daemon's public routes, answered in the caller's thread. */
#include "catalogue.h"
#include "handle.h"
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

static sb_reply *serve_asset(const sb_asset *asset) {
    encoded content = {0};
    bool written = png_file_write_asset(asset, &content.body);
    content.body.failed |= !written;
    return answer_content(format_info_of(SB_FORMAT_PNG)->media_type, CACHE_CONTROL_PICTURE,
                          &content);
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
    sb_text name = target.path;
    const sb_asset *asset =
        text_skip(&name, sb_text_of(URL_ASSET_PREFIX)) ? sb_asset_find(name) : NULL;
    return asset != NULL ? serve_asset(asset) : target_not_found(&target);
}
