#include "support.h"

#include "url.h"

#include <jansson.h>
#include <stdlib.h>

sb_text numbered_seed(int64_t number) {
    static char digits[SB_NUMBER_SIZE];
    return (sb_text){digits, (size_t)(sb_number_write(digits, number, 0) - digits)};
}

int cases(int full) {
#ifdef TEST_SANITIZED
    return (full + 9) / 10;
#else
    return full;
#endif
}

static sb_status run(const sb_request *given, sb_context *context, encoded *out, sb_cost *cost) {
    sb_request request;
    sb_status status = sb_request_copy(given, context->arena, &request);
    status = status == SB_OK ? sb_request_check(&request, context) : status;
    if (status != SB_OK) {
        return status;
    }
    *cost = request.generator->estimate(request.params, request.format);
    cost->reply_bytes += (double)encode_echo_size(&request);
    return encode_request(&request, context, out);
}

buffer render(const sb_generator *generator, const void *params, sb_format format,
              sb_checkpoints *checkpoints) {
    static sb_problems problems;
    problems.count = 0;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = {.arena = &arena, .problems = &problems, .checkpoints = checkpoints};
    encoded out = {0};
    sb_cost cost = {0};
    sb_status status = run(&(sb_request){generator, (void *)params, format}, &context, &out, &cost);
    if (status != SB_OK) {
        fail_msg("status %d: %s", status, problems.count > 0 ? problems.items[0].message : "");
    }
    assert_in_range(out.body.size, 1, (size_t)cost.reply_bytes);
    assert_in_range(arena.peak, 0, SB_WORKING_BYTES + (size_t)cost.reply_bytes);
    if (format == SB_FORMAT_JSON || format == SB_FORMAT_TMJ) {
        json_t *parsed =
            json_loadb(out.body.data, out.body.size, JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL, NULL);
        assert_non_null(parsed);
        json_decref(parsed);
    }
    sb_arena_free(&arena);
    buffer_free(&out.facts);
    return out.body;
}

void assert_survives_exhaustion(const sb_generator *generator, const void *params,
                                sb_format format) {
    buffer expected = render(generator, params, format, NULL);
    sb_status status = SB_NO_MEMORY;
    for (size_t size = 16; status == SB_NO_MEMORY; size += size / 8 + 16) {
        void *memory = malloc(size);
        sb_arena arena = sb_arena_make(memory, size, 0);
        encoded out = {0};
        sb_cost cost;
        status = run(&(sb_request){generator, (void *)params, format},
                     &(sb_context){.arena = &arena}, &out, &cost);
        assert_true(
            status == SB_NO_MEMORY ||
            (status == SB_OK && sb_text_equal(buffer_text(&out.body), buffer_text(&expected))));
        encoded_free(&out);
        free(memory);
    }
    buffer_free(&expected);
}

/* The index of `key`, or `count`. Leaves the key's URL in `url`. */
static size_t find(const test_checkpoints *self, const sb_request *key, buffer *url) {
    url_write(url, key);
    size_t index = 0;
    while (index < self->count &&
           !sb_text_equal(buffer_text(&self->keys[index]), buffer_text(url))) {
        index++;
    }
    return index;
}

static const uint8_t *load(sb_checkpoints *interface, const sb_request *key, sb_arena *arena,
                           size_t *size) {
    test_checkpoints *self = (test_checkpoints *)interface;
    buffer url = {0};
    size_t index = find(self, key, &url);
    buffer_free(&url);
    if (index == self->count) {
        return NULL;
    }
    sb_timeline timeline;
    memcpy(&timeline, (char *)key->params + key->generator->simulation->timeline_offset,
           sizeof timeline);
    self->loaded_tick = timeline.tick;
    *size = self->states[index].size;
    uint8_t *bytes = SB_TAKE(arena, uint8_t, *size);
    return bytes == NULL ? NULL : memcpy(bytes, self->states[index].data, *size);
}

static void store(sb_checkpoints *interface, const sb_request *key, const uint8_t *bytes,
                  size_t size) {
    test_checkpoints *self = (test_checkpoints *)interface;
    buffer url = {0};
    size_t index = find(self, key, &url);
    assert_true(index < MAX_TEST_CHECKPOINTS);
    self->count += index == self->count;
    buffer_free(&self->keys[index]);
    self->keys[index] = url;
    self->states[index].size = 0;
    buffer_add(&self->states[index], bytes, size);
}

static bool has(sb_checkpoints *interface, const sb_request *key) {
    test_checkpoints *self = (test_checkpoints *)interface;
    buffer url = {0};
    bool found = find(self, key, &url) < self->count;
    buffer_free(&url);
    return found;
}

test_checkpoints *test_checkpoints_create(void) {
    test_checkpoints *self = calloc(1, sizeof *self);
    if (self == NULL) {
        abort();
    }
    self->interface = (sb_checkpoints){load, store, has};
    return self;
}

void test_checkpoints_destroy(test_checkpoints *checkpoints) {
    for (size_t i = 0; i < checkpoints->count; i++) {
        buffer_free(&checkpoints->keys[i]);
        buffer_free(&checkpoints->states[i]);
    }
    free(checkpoints);
}
