/* The memo: a bounded store of intermediate results that are dear to make, such as a landmass.
 * A value depends on its recipe and its key alone, so a memo never changes a result. */
#ifndef SEEDBED_MEMO_H
#define SEEDBED_MEMO_H

#include <seedbed/generator.h>

SB_BEGIN_DECLS

typedef struct sb_memo_recipe {
    /* Keys are compared byte by byte, so a key's padding must be zeroed. `make` gets the
     * caller's own pointer, so more may follow the key: the things that it stands for. */
    size_t key_size;
    /* Makes the value in `keep`, with the context's arena for scratch space. The two may be one
     * arena, so it never rewinds the context's past something that it has put in `keep`. */
    sb_status (*make)(const void *key, sb_context *context, sb_arena *keep, const void **value);
} sb_memo_recipe;

/* One request's way into a store. Threads may share a value, so nobody writes to one. */
typedef struct sb_memo sb_memo;
struct sb_memo {
    sb_status (*get)(sb_memo *self, const sb_memo_recipe *recipe, const void *key,
                     sb_context *context, const void **value);
    void (*release)(sb_memo *self, const void *value);
};

/* The value for `key`: from the context's memo, or made in its arena if it has none. It lasts until
 * the request ends, or until it is released. */
SB_MUST_USE static inline sb_status sb_memo_get(sb_context *context, const sb_memo_recipe *recipe,
                                                const void *key, const void **value) {
    if (context->memo == NULL) {
        return recipe->make(key, context, context->arena, value);
    }
    return context->memo->get(context->memo, recipe, key, context, value);
}

/* Undoes one sb_memo_get early, so that a request which goes through many values holds few. */
static inline void sb_memo_release(sb_context *context, const void *value) {
    if (context->memo != NULL) {
        context->memo->release(context->memo, value);
    }
}

SB_END_DECLS

#endif
