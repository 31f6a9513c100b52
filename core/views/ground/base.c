#include "views/ground/base.h"

#include <assert.h>
#include <string.h>

const sb_param *sb_ground_row(const sb_generator *generator, const char *name) {
    const sb_param *row = sb_table_find(&generator->params, sb_text_of(name));
    assert(row != NULL && row->kind == SB_INTEGER);
    return row;
}

sb_chunk_range sb_ground_range(const sb_generator *generator, int32_t size) {
    return sb_chunk_range_of(generator->ground->edge, sb_ground_row(generator, "cx")->max, size);
}

sb_status sb_ground_check(const sb_generator *generator, void *params, sb_context *context,
                          sb_legend *legend) {
    const sb_ground *ground = generator->ground;
    sb_status status = ground->check == NULL ? SB_OK : ground->check(params, context);
    return status == SB_OK ? ground->legend(params, context, legend) : status;
}

size_t sb_escaped_size(sb_text text) {
    size_t size = 0;
    for (size_t i = 0; i < text.size; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        bool plain = byte >= ' ' && byte != 0x7F && byte != '"' && byte != '\\';
        size += plain ? 1 : strlen("\\u0000");
    }
    return size;
}

sb_status sb_ground_copy(const sb_generator *generator, const void *params, sb_context *context,
                         void **out) {
    if (generator->ground == NULL) {
        return sb_report(context->problems, SB_INVALID, "", "%s has no ground.", generator->name);
    }
    size_t size = generator->params.struct_size;
    *out = sb_arena_take(context->arena, 1, size);
    if (*out == NULL) {
        return SB_NO_MEMORY;
    }
    return sb_table_check(&generator->params, memcpy(*out, params, size), context->problems);
}
