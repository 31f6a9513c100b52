#include <seedbed/generator.h>

#include <string.h>

const char *sb_format_name(sb_format format) {
    static const char *const names[SB_FORMAT_COUNT] = {
        "json", "png", "txt", "f32", "raw16", "png16", "glb", "tmx", "tmj", "splat", "csv"};
    return (unsigned)format < SB_FORMAT_COUNT ? names[format] : "unknown";
}

bool sb_generator_offers(const sb_generator *generator, sb_format format) {
    switch (format) {
    case SB_FORMAT_JSON:
        return true;
    case SB_FORMAT_PNG:
        return generator->image != NULL;
    case SB_FORMAT_TXT:
        return generator->text != NULL;
    case SB_FORMAT_F32:
    case SB_FORMAT_RAW16:
    case SB_FORMAT_PNG16:
        return generator->height_field != NULL;
    case SB_FORMAT_GLB:
        return generator->mesh != NULL;
    case SB_FORMAT_TMX:
    case SB_FORMAT_TMJ:
        return generator->tile_map != NULL;
    case SB_FORMAT_SPLAT:
        return generator->splat != NULL;
    case SB_FORMAT_CSV:
        return generator->sheet != NULL;
    default:
        return false;
    }
}

static sb_status check_version(const sb_table *table, const void *params, sb_problems *problems) {
    int version = (int)sb_param_get(&table->rows[SB_VERSION_ROW], params).number;
    sb_status status = SB_OK;
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        if (row->since > version && !sb_param_is_default(table, row, params)) {
            status = sb_report(problems, SB_INVALID, row->name,
                               "Version %d has no %s. Add version=%d, which gives other content.",
                               version, row->name, (int)row->since);
        }
    }
    return status;
}

sb_status sb_request_check(const sb_request *request, sb_context *context) {
    const sb_generator *generator = request->generator;
    sb_status status = sb_table_check(&generator->params, request->params, context->problems);
    if (!sb_generator_offers(generator, request->format)) {
        return sb_report(context->problems, SB_INVALID, "format", "%s has no format %s.",
                         generator->name, sb_format_name(request->format));
    }
    if (status == SB_OK) {
        status = check_version(&generator->params, request->params, context->problems);
    }
    if (status != SB_OK || generator->check == NULL) {
        return status;
    }
    return generator->check(request->params, request->format, context);
}

sb_text sb_request_seed(const sb_request *request) {
    sb_value seed = sb_param_get(&request->generator->params.rows[SB_SEED_ROW], request->params);
    return (sb_text){seed.data, seed.count};
}

bool sb_request_is_transient(const sb_request *request) {
    const sb_table *table = &request->generator->params;
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        if (row->transient && !sb_param_is_default(table, row, request->params)) {
            return true;
        }
    }
    return false;
}

sb_status sb_request_copy(const sb_request *request, sb_arena *arena, sb_request *out) {
    size_t size = request->generator->params.struct_size;
    void *params = sb_arena_take(arena, 1, size);
    if (params == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_request){request->generator, memcpy(params, request->params, size), request->format};
    return SB_OK;
}
