#include "cache.h"

#include "container.h"
#include "gzip.h"
#include "url.h"

#include <stdlib.h>

/* What a quick look may read or expand, and what it may compress. */
enum { QUICK_BYTES = 128 << 10, QUICK_COMPRESS_BYTES = 8 << 10 };

item *cache_put(cache *self, item *fresh, const item_name *name, bool gzip) {
    fresh = item_in_form(fresh, name, gzip);
    if (fresh == NULL) {
        return NULL;
    }
    bool kept = !name->uncached;
    memory_tier_add(self->memory, fresh, kept);
    if (kept && self->writer != NULL) {
        write_behind_put(self->writer, fresh);
    }
    return fresh;
}

static cache_answer read_disk(cache *self, const item_name *name, bool gzip, cache_effort effort) {
    store_found row;
    store_result result = store_read(self->disk, name->key, name->generator->revision, gzip,
                                     effort == LOOK_FULLY ? SIZE_MAX : QUICK_BYTES, &row);
    if (result == STORE_DAMAGED && self->damaged_rows++ == 0) {
        log_line(
            "a cached row failed its checksum, and is generated again. /metrics counts these.");
    }
    if (result != STORE_FOUND) {
        return (cache_answer){.deferred_size = result == STORE_TOO_LARGE ? row.size : 0};
    }
    item *loaded = item_create(name, row.gzip, row.etag, buffer_text(&row.facts), &row.body);
    buffer_free(&row.facts);
    if (loaded != NULL) {
        loaded->used = row.used;
        memory_tier_add(self->memory, loaded, true);
    }
    return (cache_answer){.found = loaded, .source = FROM_DISK};
}

/* Swaps the answer's item for the other form. */
static void convert(cache *self, const item_name *name, cache_effort effort, cache_answer *answer) {
    item *other = answer->found;
    size_t size = other->row.gzip ? gzip_expanded_size(other->row.body) : other->row.body.size;
    if (effort == LOOK_FULLY || size <= (other->row.gzip ? QUICK_BYTES : QUICK_COMPRESS_BYTES)) {
        answer->found = cache_put(self, item_convert(other, name), name, !other->row.gzip);
    } else {
        *answer = (cache_answer){.deferred_size = size};
    }
    item_release(other);
}

cache_answer cache_get(cache *self, const item_name *name, bool gzip, cache_effort effort) {
    if (name->uncached) {
        return (cache_answer){0};
    }
    cache_answer answer = {.found = memory_tier_find(self->memory, name->key, gzip)};
    if (answer.found == NULL && effort != LOOK_IN_MEMORY) {
        if (self->disk != NULL) {
            answer = read_disk(self, name, gzip, effort);
        }
        if (answer.found == NULL && answer.deferred_size == 0) {
            answer = (cache_answer){.found = memory_tier_find(self->memory, name->key, !gzip)};
        }
    }
    if (answer.found != NULL && answer.found->row.gzip != gzip) {
        convert(self, name, effort, &answer);
    } else if (answer.found != NULL && self->writer != NULL) {
        write_behind_touch(self->writer, answer.found);
    }
    return answer;
}

/* False if memory ran out. */
static bool name_checkpoint(const sb_request *key, item_name *name) {
    buffer url = {0};
    url_write(&url, key);
    buffer_add_string(&url, "#checkpoint");
    *name = item_name_of(key->generator, buffer_text(&url));
    name->url = (sb_text){0};
    bool named = !url.failed;
    buffer_free(&url);
    return named;
}

static const uint8_t *load_checkpoint(sb_checkpoints *checkpoints, const sb_request *key,
                                      sb_arena *arena, size_t *size) {
    cache *self = CONTAINER_OF(checkpoints, cache, checkpoints);
    item_name name;
    item *found =
        name_checkpoint(key, &name) ? cache_get(self, &name, false, LOOK_FULLY).found : NULL;
    uint8_t *bytes = found == NULL ? NULL : SB_TAKE(arena, uint8_t, found->row.body.size);
    if (bytes != NULL) {
        *size = found->row.body.size;
        memcpy(bytes, found->row.body.data, *size);
        self->checkpoints_loaded++;
    }
    item_release(found);
    return bytes;
}

static void store_checkpoint(sb_checkpoints *checkpoints, const sb_request *key,
                             const uint8_t *bytes, size_t size) {
    cache *self = CONTAINER_OF(checkpoints, cache, checkpoints);
    item_name name;
    if (name_checkpoint(key, &name)) {
        buffer body = {0};
        buffer_add(&body, bytes, size);
        item_release(
            cache_put(self, item_create(&name, false, 0, (sb_text){0}, &body), &name, false));
        self->checkpoints_saved++;
    }
}

static bool has_checkpoint(sb_checkpoints *checkpoints, const sb_request *key) {
    cache *self = CONTAINER_OF(checkpoints, cache, checkpoints);
    item_name name;
    if (!name_checkpoint(key, &name)) {
        return false;
    }
    item *found = memory_tier_find(self->memory, name.key, false);
    item_release(found);
    store_found row;
    return found != NULL ||
           (self->disk != NULL &&
            store_peek(self->disk, name.key, key->generator->revision, &row) == STORE_FOUND);
}

bool cache_purge(cache *self, const char *generator, store_tally *purged) {
    *purged = (store_tally){0};
    bool done = true;
    if (self->disk != NULL) {
        write_behind_flush(self->writer);
        done = store_purge(self->disk, generator, purged);
        /* The writer empties the memory tier when it sees the purge. That must not come later. */
        write_behind_flush(self->writer);
    }
    memory_tier_clear(self->memory);
    return done;
}

cache *cache_create(store *disk, size_t memory_budget, size_t largest_reply) {
    cache *self = must_allocate(sizeof *self);
    self->checkpoints = (sb_checkpoints){load_checkpoint, store_checkpoint, has_checkpoint};
    self->memory = memory_tier_create(memory_budget);
    self->disk = disk;
    self->transit_limit = memory_budget + largest_reply;
    /* Half, so that a slow disk alone never leaves a reply without room. */
    self->writer =
        disk == NULL ? NULL : write_behind_start(disk, self->memory, self->transit_limit / 2);
    return self;
}

void cache_destroy(cache *self) {
    if (self->writer != NULL) {
        write_behind_stop(self->writer);
    }
    memory_tier_destroy(self->memory);
    free(self);
}
