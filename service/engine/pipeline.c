#include "pipeline.h"

#include "query.h"
#include "request_builder.h"

sb_status engine_add_pack(sb_engine *engine, sb_text file, sb_problems *problems) {
    loaded_pack *pack;
    sb_status status = loaded_pack_open(file, problems, &pack);
    if (status == SB_OK && !pack_set_add(engine->packs, pack)) {
        status = SB_NO_MEMORY;
    }
    loaded_pack_release(pack);
    return status;
}

sb_status engine_read(const sb_engine *engine, const sb_generator *generator, sb_text query,
                      sb_text body, sb_context *context, sb_request *out, pack_hold *hold) {
    request_builder builder;
    builder_begin(&builder, generator, context);
    builder.packs = engine->packs;
    builder_add_query(&builder, query);
    builder_add_body(&builder, body);
    sb_status status = builder_finish(&builder);
    *out = builder.request;
    *hold = builder.hold;
    return status;
}

sb_status engine_read_url(const sb_engine *engine, sb_text url, sb_text body, sb_context *context,
                          sb_request *out, pack_hold *hold) {
    *hold = (pack_hold){0};
    sb_text query = url;
    sb_text name = text_split(&query, '?');
    (void)text_skip(&name, sb_text_of(URL_PREFIX));
    const sb_generator *generator = generator_named(name, "", context->problems);
    return generator == NULL ? SB_INVALID
                             : engine_read(engine, generator, query, body, context, out, hold);
}

sb_status engine_admit(const sb_engine *engine, const sb_request *request, sb_context *context,
                       sb_cost *cost) {
    return admit(request, engine->limits, context, cost);
}

sb_status engine_generate(const sb_engine *engine, const sb_request *request, sb_context *context,
                          encoded *out) {
    memo_session session = memo_session_begin(engine->memo);
    sb_context with_memo = *context;
    with_memo.memo = engine->memo == NULL ? NULL : &session.memo;
    sb_arena_mark mark = sb_arena_here(context->arena);
    sb_status status = encode_request(request, &with_memo, out);
    memo_session_end(&session);
    sb_arena_rewind(context->arena, mark);
    return status;
}
