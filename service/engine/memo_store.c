/* Values are few and large, so one list in order of use is all the index that they need. */
#include "memo_store.h"

#include "container.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

typedef struct memo_entry {
    struct memo_entry *older;
    const sb_memo_recipe *recipe;
    bool made; /* Until then, `arena` and `value` belong to the thread that is making it. */
    int32_t holders;
    size_t bytes;
    sb_arena arena;
    const void *value;
    unsigned char key[];
} memo_entry;

typedef struct memo_hold {
    struct memo_hold *next;
    memo_entry *entry;
} memo_hold;

static void lock(const memo_store *store) {
    if (store->locks != NULL) {
        store->locks->lock(store->locks);
    }
}

static void unlock(const memo_store *store) {
    if (store->locks != NULL) {
        store->locks->unlock(store->locks);
    }
}

/* The link that points at the entry, or the NULL at the end of the list. */
static memo_entry **locate(memo_store *store, const sb_memo_recipe *recipe, const void *key) {
    memo_entry **link = &store->newest;
    while (*link != NULL &&
           ((*link)->recipe != recipe || memcmp((*link)->key, key, recipe->key_size) != 0)) {
        link = &(*link)->older;
    }
    return link;
}

static void drop(memo_store *store, memo_entry **link) {
    memo_entry *entry = *link;
    assert(entry != NULL && entry->holders == 0);
    *link = entry->older;
    store->bytes -= entry->bytes;
    sb_arena_free(&entry->arena);
    free(entry);
}

static void trim_to(memo_store *store, size_t budget) {
    while (store->bytes > budget) {
        memo_entry **oldest_idle = NULL;
        for (memo_entry **link = &store->newest; *link != NULL; link = &(*link)->older) {
            oldest_idle = (*link)->holders == 0 ? link : oldest_idle;
        }
        if (oldest_idle == NULL) {
            return;
        }
        drop(store, oldest_idle);
        store->evictions++;
    }
}

memo_figures memo_store_figures(const memo_store *store) {
    lock(store);
    memo_figures figures = {.budget = store->budget,
                            .bytes = store->bytes,
                            .hits = store->hits,
                            .misses = store->misses,
                            .evictions = store->evictions};
    unlock(store);
    return figures;
}

void memo_store_clear(memo_store *store) {
    trim_to(store, 0);
    assert(store->newest == NULL);
}

void memo_store_set_budget(memo_store *store, size_t budget) {
    lock(store);
    store->budget = budget;
    trim_to(store, budget);
    unlock(store);
}

/* Holds the key's entry, which is new and not yet made if there was none. NULL if memory ran out.
 */
static memo_entry *hold_entry(memo_store *store, const sb_memo_recipe *recipe, const void *key) {
    memo_entry **link = locate(store, recipe, key);
    while (*link != NULL && !(*link)->made) {
        assert(store->locks != NULL); /* Alone, a recipe has asked for its own value. */
        store->locks->wait(store->locks);
        link = locate(store, recipe, key);
    }
    memo_entry *entry = *link;
    if (entry != NULL) {
        *link = entry->older;
        store->hits++;
    } else {
        entry = malloc(sizeof *entry + recipe->key_size);
        if (entry == NULL) {
            return NULL;
        }
        *entry = (memo_entry){.recipe = recipe, .arena = sb_arena_make(NULL, 0, SB_NO_LIMIT)};
        memcpy(entry->key, key, recipe->key_size);
        store->misses++;
    }
    entry->holders++;
    entry->older = store->newest;
    store->newest = entry;
    return entry;
}

/* An entry that fails is dropped, and the next request that waits for it makes it afresh. */
static sb_status make_entry(memo_store *store, memo_entry *entry, const void *key,
                            sb_context *context) {
    sb_arena_mark mark = sb_arena_here(context->arena);
    sb_status status = entry->recipe->make(key, context, &entry->arena, &entry->value);
    sb_arena_rewind(context->arena, mark);
    lock(store);
    if (status == SB_OK) {
        entry->made = true;
        entry->bytes = sizeof *entry + entry->arena.held;
        store->bytes += entry->bytes;
        trim_to(store, store->budget);
    } else {
        entry->holders--;
        drop(store, locate(store, entry->recipe, key));
    }
    if (store->locks != NULL) {
        store->locks->wake_all(store->locks);
    }
    unlock(store);
    return status;
}

static sb_status get(sb_memo *memo, const sb_memo_recipe *recipe, const void *key,
                     sb_context *context, const void **value) {
    memo_session *session = CONTAINER_OF(memo, memo_session, memo);
    memo_hold *hold = malloc(sizeof *hold);
    if (hold == NULL) {
        return SB_NO_MEMORY;
    }
    lock(session->store);
    memo_entry *entry = hold_entry(session->store, recipe, key);
    unlock(session->store);
    sb_status status = entry == NULL ? SB_NO_MEMORY : SB_OK;
    if (status == SB_OK && !entry->made) {
        status = make_entry(session->store, entry, key, context);
    }
    if (status != SB_OK) {
        free(hold);
        return status;
    }
    *hold = (memo_hold){.next = session->holds, .entry = entry};
    session->holds = hold;
    *value = entry->value;
    return SB_OK;
}

static void release(sb_memo *memo, const void *value) {
    memo_session *session = CONTAINER_OF(memo, memo_session, memo);
    memo_hold **link = &session->holds;
    while (*link != NULL && (*link)->entry->value != value) {
        link = &(*link)->next;
    }
    memo_hold *hold = *link;
    assert(hold != NULL);
    *link = hold->next;
    lock(session->store);
    hold->entry->holders--;
    trim_to(session->store, session->store->budget);
    unlock(session->store);
    free(hold);
}

memo_session memo_session_begin(memo_store *store) {
    return (memo_session){.memo = {.get = get, .release = release}, .store = store};
}

void memo_session_end(memo_session *session) {
    while (session->holds != NULL) {
        release(&session->memo, session->holds->entry->value);
    }
}
