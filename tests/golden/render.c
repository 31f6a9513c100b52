/* `seedbed generate` for targets that have only libc.
 *
 *     render GENERATOR [NAME VALUE]...
 *     render ASSET
 *
 * With no JSON parser, a list is spelt out: "polygon 2" makes two items, and "polygon.x 0.5" sets
 * a field of the item that "polygon.# 1" last chose. */
#include "encode.h"
#include "png_file.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct reader {
    sb_request request;
    sb_context *context;
    size_t item;
} reader;

static sb_status set_format(sb_request *request, const char *name) {
    for (sb_format format = 0; format < SB_FORMAT_COUNT; format++) {
        if (strcmp(name, sb_format_name(format)) == 0) {
            request->format = format;
            return SB_OK;
        }
    }
    return SB_INVALID;
}

static sb_status set_scalar(const sb_param *row, void *params, const char *text,
                            sb_problems *problems) {
    sb_value value;
    sb_status status = sb_param_parse(row, (sb_place){0}, sb_text_of(text), &value, problems);
    if (status == SB_OK) {
        sb_param_set(row, params, value);
    }
    return status;
}

static sb_status make_list(reader *in, const sb_param *row, size_t count) {
    char *items = sb_arena_take(in->context->arena, count, row->element->struct_size);
    if (items == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        sb_table_defaults(row->element, items + i * row->element->struct_size);
    }
    sb_param_set(row, in->request.params, (sb_value){.data = items, .count = count});
    return SB_OK;
}

static sb_status set_in_list(reader *in, const sb_param *row, const char *name, const char *text) {
    if (*name == '\0') {
        return make_list(in, row, strtoul(text, NULL, 10));
    }
    if (strcmp(name, ".#") == 0) {
        in->item = strtoul(text, NULL, 10);
        return SB_OK;
    }
    sb_value list = sb_param_get(row, in->request.params);
    const sb_param *field = sb_table_find(row->element, sb_text_of(name + 1));
    if (field == NULL || in->item >= list.count) {
        return SB_INVALID;
    }
    return set_scalar(field, (void *)sb_param_item(row, list, in->item), text,
                      in->context->problems);
}

static sb_status set(reader *in, const char *name, const char *text) {
    sb_text head = {name, strcspn(name, ".")};
    const sb_param *row = sb_table_find(&in->request.generator->params, head);
    if (row == NULL) {
        return strcmp(name, "format") == 0 ? set_format(&in->request, text) : SB_INVALID;
    }
    return row->kind == SB_LIST ? set_in_list(in, row, name + head.size, text)
                                : set_scalar(row, in->request.params, text, in->context->problems);
}

static sb_status generate(const sb_generator *generator, char **pairs, sb_context *context,
                          encoded *out) {
    void *params = sb_arena_take(context->arena, 1, generator->params.struct_size);
    if (params == NULL) {
        return SB_NO_MEMORY;
    }
    sb_table_defaults(&generator->params, params);
    reader in = {{generator, params, SB_FORMAT_JSON}, context, 0};
    sb_status status = SB_OK;
    for (; status == SB_OK && *pairs != NULL; pairs += 2) {
        status = pairs[1] == NULL ? SB_INVALID : set(&in, pairs[0], pairs[1]);
    }
    status = status == SB_OK ? sb_request_check(&in.request, context) : status;
    return status == SB_OK ? encode_request(&in.request, context, out) : status;
}

static sb_status draw(const sb_asset *asset, sb_arena *arena, encoded *out) {
    sb_image image;
    sb_status status = asset == NULL ? SB_INVALID : asset->draw(arena, &image);
    if (status == SB_OK) {
        png_file_write_image(&image, &out->body);
    }
    return status;
}

int main(int count, char **arguments) {
    static sb_problems problems;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = {.arena = &arena, .problems = &problems};
    encoded out = {0};
    sb_text name = sb_text_of(count > 1 ? arguments[1] : "");
    const sb_generator *generator = sb_generator_find(name);
    sb_status status = generator != NULL ? generate(generator, arguments + 2, &context, &out)
                                         : draw(sb_asset_find(name), &arena, &out);
    bool done = status == SB_OK && fwrite(out.body.data, 1, out.body.size, stdout) == out.body.size;
    if (done) {
        (void)fputs(buffer_string(&out.facts), stderr);
    } else {
        (void)fprintf(stderr, "status %d %s\n", status, problems.items[0].message);
    }
    encoded_free(&out);
    sb_arena_free(&arena);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
