#include "stored_packs.h"

#include "container.h"

#include <stdlib.h>

stored_pack *stored_packs_of(const pack_set *packs) {
    stored_pack *rows = calloc(packs->count + 1, sizeof *rows);
    for (size_t i = 0; rows != NULL && i < packs->count; i++) {
        rows[i] = (stored_pack){packs->packs[i]->reference, packs->packs[i]->file};
    }
    return rows;
}

static bool wants(pack_visitor *visitor, sb_text reference) {
    pack_gatherer *self = CONTAINER_OF(visitor, pack_gatherer, visitor);
    pack_hold known = {0};
    bool is_known =
        pack_set_find(self->known, reference, NULL, &known) == SB_OK && !known.is_latest;
    self->ran_out_of_memory |= is_known && !pack_set_add(&self->packs, known.pack);
    pack_hold_release(&known);
    return !is_known;
}

/* The id is worked out from the bytes, so a damaged row can never pass for what it was. */
static void take(pack_visitor *visitor, stored_pack stored) {
    pack_gatherer *self = CONTAINER_OF(visitor, pack_gatherer, visitor);
    loaded_pack *pack;
    sb_status status = loaded_pack_open(stored.file, NULL, &pack);
    if (status == SB_OK && sb_text_equal(pack->reference, stored.reference)) {
        self->ran_out_of_memory |= !pack_set_add(&self->packs, pack);
    } else if (status == SB_NO_MEMORY) {
        self->ran_out_of_memory = true;
    } else {
        self->found_damage = true;
        log_line("the pack %s in %s is damaged or from a later release, so it cannot be used.",
                 sb_quote(stored.reference).text, self->place);
    }
    loaded_pack_release(pack);
}

pack_gatherer pack_gatherer_make(const pack_set *known, const char *place) {
    return (pack_gatherer){.visitor = {wants, take}, .known = known, .place = place};
}
