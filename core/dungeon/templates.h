/* Choosing a pack's rooms for the cells of a dungeon. */
#ifndef SEEDBED_DUNGEON_TEMPLATES_H
#define SEEDBED_DUNGEON_TEMPLATES_H

#include "base/random.h"

#include <seedbed/dungeon.h>

/* The rooms of one type that have the dungeon's size and are allowed on its floor. */
typedef struct sb_template_bag {
    struct sb_template *items;
    size_t count;
    sb_decimal fee; /* What one use takes from a room's credit: the mean weight. */
} sb_template_bag;

typedef struct sb_templates {
    const sb_pack *pack;
    sb_template_bag bags[SB_ROOM_TYPE_COUNT];
} sb_templates;

/* Refuses a request for which some seed would need a room that the pack lacks. */
SB_MUST_USE sb_status sb_templates_check(const sb_dungeon_params *params, sb_problems *problems);

SB_MUST_USE sb_status sb_templates_create(const sb_dungeon_params *params, sb_arena *arena,
                                          sb_templates *out);

/* Sets the room's `source` and `mirror`. False if the pack has no rooms of its type. */
bool sb_templates_choose(sb_templates *templates, sb_seed room_seed, sb_dungeon_room *room);

/* The nanoseconds that choosing all rooms takes. */
double sb_templates_work(const sb_dungeon_params *params);

#endif
