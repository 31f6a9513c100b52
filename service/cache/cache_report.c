#include "cache_report.h"

static json_t *tally_document(const char *name, const store_tally *tally) {
    return json_pack("{ss* sI sI sI sI}", "name", name, "entries", (json_int_t)tally->entries,
                     "stale", (json_int_t)tally->stale, "checkpoints",
                     (json_int_t)tally->checkpoints, "bytes", (json_int_t)tally->bytes);
}

json_t *cache_document(store *disk, const sb_generator *only) {
    json_t *generators = json_array();
    store_tally sum = {0};
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        const sb_generator *generator = *each;
        store_tally tally = {0};
        if (only == NULL ? generator->uncached : generator != only) {
            continue;
        }
        if (disk != NULL && !store_count(disk, generator->name, generator->revision, &tally)) {
            json_decref(generators);
            return NULL;
        }
        json_array_append_new(generators, tally_document(generator->name, &tally));
        sum = (store_tally){sum.entries + tally.entries, sum.stale + tally.stale,
                            sum.checkpoints + tally.checkpoints, sum.bytes + tally.bytes};
    }
    store_status status = disk == NULL ? (store_status){0} : store_status_of(disk);
    json_t *document = tally_document(NULL, &sum);
    json_object_update_new(document, json_pack("{sI sI so}", "file_bytes", (json_int_t)status.bytes,
                                               "budget_bytes", (json_int_t)status.budget,
                                               "generators", generators));
    return document;
}

json_t *purge_document(const store_tally *purged) {
    return json_pack("{sI sI sI}", "purged", (json_int_t)purged->entries, "checkpoints",
                     (json_int_t)purged->checkpoints, "bytes", (json_int_t)purged->bytes);
}
