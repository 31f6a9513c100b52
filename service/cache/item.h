/* A reply's bytes in one form, plain or gzip, or a checkpoint's. */
#ifndef SERVICE_ITEM_H
#define SERVICE_ITEM_H

#include "pipeline.h"
#include "routing.h"
#include "store.h"

/* What a checked request is called in the cache. */
typedef struct item_name {
    const sb_generator *generator;
    store_key key;
    sb_text url; /* No data for a checkpoint. */
    bool uncached;
} item_name;

/* The name borrows `url`, the request's canonical one. */
item_name item_name_of(const sb_generator *generator, sb_text url);

/* The same, which also knows whether the request may be cached. */
item_name item_name_of_request(const sb_request *request, sb_text url);

typedef struct item {
    store_row row; /* Never changes once the item is shared. Its text ends in a zero byte. */

    /* The memory tier's. */
    struct memory_tier *tier;
    uint64_t serial; /* No other item of the tier has had it. */
    struct item *same_slot, *newer, *older;
    int32_t references;
    bool listed;
    _Atomic int64_t used;
} item;

/* Takes over `body`, whatever the result. NULL means that memory ran out. */
item *item_create(const item_name *name, bool gzip, uint64_t etag, sb_text facts, buffer *body);
void item_free(item *self);

/* The same reply in its other form. */
item *item_convert(const item *source, const item_name *name);

/* Takes over an item that is not yet shared, or NULL, and gives it in the form that is wanted. */
item *item_in_form(item *source, const item_name *name, bool gzip);

/* engine_generate, with the result as a plain item. */
SB_MUST_USE sb_status item_generate(const sb_engine *engine, const sb_request *request,
                                    const item_name *name, sb_context *context, item **out);

/* Takes the next line of an item's facts off the front of `facts`. False at the end. */
bool facts_next(sb_text *facts, sb_text *name, sb_text *value);

#endif
