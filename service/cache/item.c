#include "item.h"

#include "gzip.h"
#include "hash.h"
#include "query.h"

#include <stdlib.h>

item_name item_name_of(const sb_generator *generator, sb_text url) {
    item_name name = {.generator = generator, .url = url};
    hash_wide(url, &name.key.id, &name.key.rest);
    return name;
}

item_name item_name_of_request(const sb_request *request, sb_text url) {
    item_name name = item_name_of(request->generator, url);
    name.uncached = request->generator->uncached || sb_request_is_transient(request);
    return name;
}

static sb_text place(char **at, sb_text text) {
    sb_text placed = {*at, text.size};
    if (text.size > 0) {
        memcpy(*at, text.data, text.size);
    }
    (*at)[text.size] = '\0';
    *at += text.size + 1;
    return placed;
}

/* A small body is copied into its item. Shrinking its buffer instead would litter the heap with
 * offcuts, which slow every later allocation. */
static bool is_inline(size_t body_size) { return body_size <= 16 << 10; }

/* Takes the buffer's memory, less its spare capacity, as it may be kept for long. */
static sb_text adopt(buffer *body) {
    char *bytes = realloc(body->data, body->size + 1);
    sb_text taken = {bytes, body->size};
    if (bytes != NULL) {
        bytes[body->size] = '\0';
        *body = (buffer){0};
    }
    return taken;
}

item *item_create(const item_name *name, bool gzip, uint64_t etag, sb_text facts, buffer *body) {
    bool inlined = is_inline(body->size);
    size_t texts = facts.size + 1 + name->url.size + 1 + (inlined ? body->size + 1 : 0);
    item *self = body->failed ? NULL : malloc(sizeof *self + texts);
    if (self != NULL) {
        char *tail = (char *)(self + 1);
        *self = (item){.row = {.key = name->key,
                               .revision = name->generator->revision,
                               .gzip = gzip,
                               .etag = etag,
                               .facts = place(&tail, facts),
                               .generator = name->generator->name}};
        if (name->url.data != NULL) {
            self->row.request = place(&tail, name->url);
        }
        self->row.body = inlined ? place(&tail, buffer_text(body)) : adopt(body);
    }
    buffer_free(body);
    if (self != NULL && self->row.body.data == NULL) {
        free(self);
        return NULL;
    }
    return self;
}

void item_free(item *self) {
    if (self != NULL && !is_inline(self->row.body.size)) {
        free((char *)self->row.body.data);
    }
    free(self);
}

item *item_convert(const item *source, const item_name *name) {
    const store_row *row = &source->row;
    buffer body = {0};
    if (!(row->gzip ? gzip_expand : gzip_compress)(row->body, &body)) {
        buffer_free(&body);
        return NULL;
    }
    return item_create(name, !row->gzip, row->etag, row->facts, &body);
}

item *item_in_form(item *source, const item_name *name, bool gzip) {
    if (source == NULL || source->row.gzip == gzip) {
        return source;
    }
    item *converted = item_convert(source, name);
    item_free(source);
    return converted;
}

sb_status item_generate(const sb_engine *engine, const sb_request *request, const item_name *name,
                        sb_context *context, item **out) {
    encoded reply = {0};
    sb_status status = engine_generate(engine, request, context, &reply);
    *out = NULL;
    if (status == SB_OK) {
        *out = item_create(name, false, hash_bytes(buffer_text(&reply.body)),
                           buffer_text(&reply.facts), &reply.body);
        status = *out == NULL ? SB_NO_MEMORY : SB_OK;
    }
    encoded_free(&reply);
    return status;
}

bool facts_next(sb_text *facts, sb_text *name, sb_text *value) {
    *value = text_split(facts, '\n');
    *name = text_split(value, ':');
    *value = sb_text_trim(*value);
    return name->size > 0;
}
