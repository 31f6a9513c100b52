/* What one floor draws from a pack's tables: the entries that are allowed on it, and the unique
 * items that were dealt to it. */
#ifndef SEEDBED_KIT_FLOOR_STOCK_H
#define SEEDBED_KIT_FLOOR_STOCK_H

#include "base/random.h"
#include "kit/pack/index.h"

/* Entries with their weights on this floor, of which some may be 0. */
typedef struct sb_lottery {
    sb_pack_entries entries;
    sb_decimal *sums; /* Of the weights up to each entry's own. */
} sb_lottery;

typedef struct sb_stock {
    const sb_tables *tables;
    bool has_built_in_items;
    sb_lottery monsters, bosses, drops;
    sb_decimal *item_weights;        /* A unique item's becomes 0 once it is given. */
    const sb_pack_entry **treasures; /* Set aside for the treasure rooms, and ended by NULL. */
} sb_stock;

/* `pack` may be NULL. `seed` is the whole run's, and not one floor's. */
SB_MUST_USE sb_status sb_stock_create(const sb_pack *pack, sb_seed seed, int32_t floor,
                                      int32_t treasure_rooms, sb_arena *arena, sb_stock *out);

/* These give NULL, and draw nothing, if there is nothing to give. */

const sb_pack_entry *sb_lottery_draw(const sb_lottery *lottery, sb_random *random);

/* One that costs at most `budget`. */
const sb_pack_entry *sb_stock_monster(const sb_stock *stock, int64_t budget, sb_random *random);

const sb_pack_entry *sb_stock_item(sb_stock *stock, sb_pool pool, sb_random *random);

/* Up to `count` different items for a shop. Returns how many there are. */
size_t sb_stock_wares(sb_stock *stock, size_t count, sb_random *random, const sb_pack_entry **out);

#endif
