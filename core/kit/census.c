#include "kit/census.h"

#include "base/sort.h"

#include <assert.h>

sb_status sb_census_create(size_t most_names, sb_arena *arena, sb_census *out) {
    size_t slots = 16;
    while (slots <= 2 * most_names) {
        slots *= 2;
    }
    *out = (sb_census){.slots = SB_NEW(arena, sb_census_entry, slots), .slot_mask = slots - 1};
    return out->slots == NULL ? SB_NO_MEMORY : SB_OK;
}

/* FNV-1a. It only spreads names over the slots, and shapes no result. */
static size_t hash_of(const char *name) {
    uint32_t hash = 2166136261U;
    for (; *name != '\0'; name++) {
        hash = (hash ^ (uint8_t)*name) * 16777619U;
    }
    return hash;
}

static bool holds(const sb_census_entry *entry, sb_census_group group, const char *name) {
    return entry->group == group && (entry->name == name || strcmp(entry->name, name) == 0);
}

void sb_census_add(sb_census *census, sb_census_group group, const char *name) {
    size_t slot = hash_of(name) & census->slot_mask;
    while (census->slots[slot].name != NULL && !holds(&census->slots[slot], group, name)) {
        slot = (slot + 1) & census->slot_mask;
    }
    sb_census_entry *entry = &census->slots[slot];
    if (entry->name == NULL) {
        *entry = (sb_census_entry){.name = name, .group = group};
        census->used++;
        assert(2 * census->used <= census->slot_mask);
    }
    entry->count++;
    entry->seeds += entry->last_seed != census->seed;
    entry->last_seed = census->seed;
}

static bool precedes(const void *first, const void *second) {
    const sb_census_entry *a = first;
    const sb_census_entry *b = second;
    if (a->group != b->group) {
        return a->group < b->group;
    }
    return a->count != b->count ? a->count > b->count : strcmp(a->name, b->name) < 0;
}

void sb_census_sort(sb_census *census) {
    size_t kept = 0;
    for (size_t slot = 0; slot <= census->slot_mask; slot++) {
        if (census->slots[slot].name != NULL) {
            census->slots[kept++] = census->slots[slot];
        }
    }
    /* At most half of the slots were in use, so the rest are room enough to sort in. */
    sb_merge_sort(census->slots, kept, sizeof *census->slots, census->slots + kept, precedes);
}
