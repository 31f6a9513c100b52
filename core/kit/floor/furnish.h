/* Filling rooms with entities, one at a time. Most generators want sb_floor_furnish instead. */
#ifndef SEEDBED_KIT_FLOOR_FURNISH_H
#define SEEDBED_KIT_FLOOR_FURNISH_H

#include "kit/floor/floor.h"
#include "kit/floor/placing.h"
#include "kit/floor/stock.h"

/* A budget buys no more monsters than this for one room. */
enum { SB_MOST_MONSTERS = 64 };

/* An entrance and an exit, which sb_furnish_most_entities counts. */
enum { SB_STAIRS = 2 };

/* The same one serves every room of a floor. */
typedef struct sb_furnisher {
    const sb_pack *pack; /* Or NULL. */
    sb_pack_rules rules;
    int32_t floor;
    sb_stock stock;
    sb_placer placer;
    sb_arena *arena;
    /* Scratch. */
    uint8_t *squares;
    size_t *slots;
    const sb_pack_entry **wares;

    /* Of the latest room, counted from its own bottom left. */
    sb_entity *entities;
    int32_t entity_count;
} sb_furnisher;

/* What a furnisher must know of the whole floor. */
typedef struct sb_furnish_plan {
    const sb_pack *pack;
    sb_text seed;
    int32_t floor;
    int32_t treasure_rooms;
    int32_t most_width, most_height; /* Of a site. */
} sb_furnish_plan;

SB_MUST_USE sb_status sb_furnisher_create(const sb_furnish_plan *plan, sb_arena *arena,
                                          sb_furnisher *out);

typedef struct sb_furnish_order {
    int32_t id;
    const sb_floor_room *room; /* Its area and center are not read. */
    const sb_site *site;       /* Not read for a pack's room. Its squares are changed. */
    sb_seed seed;
    bool has_entrance, has_exit;
} sb_furnish_order;

/* Replaces the furnisher's entities with one room's. */
SB_MUST_USE sb_status sb_furnish_room(sb_furnisher *furnisher, const sb_furnish_order *order);

/* The nanoseconds that a pack's tables add to furnishing so many rooms. */
double sb_furnish_pack_work(const sb_pack *pack, double rooms);

#endif
