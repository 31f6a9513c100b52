#include "json_guard.h"

#include <stdatomic.h>

/* The parser's buffer for one token must never fail to grow. So while it parses, a spare block that
 * any token fits stands in for the first allocation that fails, and the text then ends at once. */
static _Thread_local struct {
    bool has_failed;
    void *spare;
    size_t spare_size;
} watch;

/* The allocator that jansson had. A program that links the engine may have set its own. */
static _Atomic json_malloc_t inner_allocate;
static _Atomic json_free_t inner_free;

static void *allocate(size_t size) {
    void *block = inner_allocate(size);
    if (block == NULL) {
        watch.has_failed = true;
        if (size <= watch.spare_size) {
            block = watch.spare;
            watch.spare = NULL;
        }
    }
    return block;
}

void json_guard_install(void) {
    json_malloc_t current;
    json_free_t current_free;
    json_get_alloc_funcs(&current, &current_free);
    if (current != allocate) {
        inner_allocate = current;
        inner_free = current_free;
        json_set_alloc_funcs(allocate, current_free);
    }
}

bool json_guard_take_failure(void) {
    bool has_failed = watch.has_failed;
    watch.has_failed = false;
    return has_failed;
}

/* A byte at a time, so that the parser has none in hand when the text ends early. */
static size_t feed(void *out, size_t room, void *source) {
    (void)room;
    sb_text *rest = source;
    if (rest->size == 0 || watch.has_failed) {
        return 0;
    }
    *(char *)out = *rest->data++;
    rest->size--;
    return 1;
}

sb_status json_guard_parse(sb_text text, size_t flags, json_t **out, json_error_t *error) {
    enum { SMALLEST_SPARE = 64 };
    json_guard_install();
    *out = NULL;
    watch.has_failed = false;
    watch.spare_size = 2 * text.size + SMALLEST_SPARE; /* The token's buffer grows by doubling. */
    watch.spare = text.size < SIZE_MAX / 4 ? inner_allocate(watch.spare_size) : NULL;
    if (watch.spare == NULL) {
        return SB_NO_MEMORY;
    }
    json_t *json = json_load_callback(feed, &text, flags, error);
    if (watch.spare != NULL) {
        inner_free(watch.spare);
    }
    watch.spare = NULL;
    if (json_guard_take_failure()) {
        json_decref(json);
        return SB_NO_MEMORY;
    }
    *out = json;
    return json == NULL ? SB_INVALID : SB_OK;
}
