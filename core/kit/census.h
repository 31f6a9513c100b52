/* How often each named thing appears over many seeds. */
#ifndef SEEDBED_KIT_CENSUS_H
#define SEEDBED_KIT_CENSUS_H

#include <seedbed/arena.h>

typedef enum sb_census_group {
    SB_CENSUS_MONSTERS,
    SB_CENSUS_BOSSES,
    SB_CENSUS_ITEMS,
    SB_CENSUS_DROPS,
    SB_CENSUS_GROUPS
} sb_census_group;

typedef struct sb_census_entry {
    const char *name; /* NULL in a free slot. */
    sb_census_group group;
    int32_t seeds, last_seed;
    int64_t count;
} sb_census_entry;

typedef struct sb_census {
    sb_census_entry *slots;
    size_t slot_mask, used;
    int32_t seed; /* The caller raises it before each seed. */
} sb_census;

SB_MUST_USE sb_status sb_census_create(size_t most_names, sb_arena *arena, sb_census *out);

/* `name` must outlive the census. */
void sb_census_add(sb_census *census, sb_census_group group, const char *name);

/* Ends the counting. The first `used` slots then hold the entries: by group, the most frequent
 * first, and equals by name. */
void sb_census_sort(sb_census *census);

#endif
