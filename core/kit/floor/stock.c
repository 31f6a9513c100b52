#include "kit/floor/stock.h"

#include "base/order.h"
#include "kit/sampling.h"

#include <assert.h>

static sb_decimal weight_on(const sb_pack_entry *entry, int32_t floor) {
    return sb_floor_in(entry->floors, floor) ? entry->weight : 0;
}

static sb_status open_lottery(sb_pack_entries entries, int32_t floor, sb_arena *arena,
                              sb_lottery *out) {
    *out = (sb_lottery){entries, SB_TAKE(arena, sb_decimal, entries.count)};
    if (out->sums == NULL) {
        return SB_NO_MEMORY;
    }
    sb_decimal sum = 0;
    for (size_t i = 0; i < entries.count; i++) {
        sum += weight_on(&entries.items[i], floor);
        out->sums[i] = sum;
    }
    return SB_OK;
}

/* Among the first `count` entries. */
static const sb_pack_entry *draw_among(const sb_lottery *lottery, size_t count, sb_random *random) {
    if (count == 0 || lottery->sums[count - 1] == 0) {
        return NULL;
    }
    sb_decimal ticket = (sb_decimal)sb_random_below(random, (uint64_t)lottery->sums[count - 1]);
    size_t low = 0;
    for (size_t high = count - 1; low < high;) {
        size_t middle = (low + high) / 2;
        if (lottery->sums[middle] > ticket) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return &lottery->entries.items[low];
}

const sb_pack_entry *sb_lottery_draw(const sb_lottery *lottery, sb_random *random) {
    return draw_among(lottery, lottery->entries.count, random);
}

const sb_pack_entry *sb_stock_monster(const sb_stock *stock, int64_t budget, sb_random *random) {
    sb_pack_entries monsters = stock->monsters.entries;
    size_t affordable = 0;
    for (size_t high = monsters.count; affordable < high;) {
        size_t middle = (affordable + high) / 2;
        if (monsters.items[middle].cost > budget) {
            high = middle;
        } else {
            affordable = middle + 1;
        }
    }
    return draw_among(&stock->monsters, affordable, random);
}

static sb_decimal weight_in(const sb_stock *stock, size_t item, sb_pool pool) {
    return (stock->tables->items.items[item].pools >> pool & 1) != 0 ? stock->item_weights[item]
                                                                     : 0;
}

const sb_pack_entry *sb_stock_item(sb_stock *stock, sb_pool pool, sb_random *random) {
    sb_pack_entries items = stock->tables->items;
    sb_decimal total = 0;
    for (size_t i = 0; i < items.count; i++) {
        total += weight_in(stock, i, pool);
    }
    if (total == 0) {
        return NULL;
    }
    sb_decimal ticket = (sb_decimal)sb_random_below(random, (uint64_t)total);
    size_t item = 0;
    for (; ticket >= weight_in(stock, item, pool); item++) {
        ticket -= weight_in(stock, item, pool);
    }
    if (items.items[item].unique) {
        stock->item_weights[item] = 0;
    }
    return &items.items[item];
}

/* The built-in items are all alike in a shop. */
static size_t draw_evenly(sb_pack_entries items, size_t count, sb_random *random,
                          const sb_pack_entry **out) {
    enum { MOST = 8 };
    assert(items.count == MOST);
    uint64_t wares[MOST];
    count = count < MOST ? count : MOST;
    /* So small a draw takes no memory, and cannot fail. */
    sb_arena none = sb_arena_make(NULL, 0, 0);
    if (sb_draw_distinct(random, MOST, count, &none, wares) != SB_OK) {
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        out[i] = &items.items[wares[i]];
    }
    return count;
}

size_t sb_stock_wares(sb_stock *stock, size_t count, sb_random *random, const sb_pack_entry **out) {
    if (stock->has_built_in_items) {
        return draw_evenly(stock->tables->items, count, random, out);
    }
    const sb_pack_entry *items = stock->tables->items.items;
    size_t found = 0;
    for (; found < count; found++) {
        out[found] = sb_stock_item(stock, SB_POOL_SHOP, random);
        if (out[found] == NULL) {
            break;
        }
        stock->item_weights[out[found] - items] = 0;
    }
    for (size_t i = 0; i < found; i++) {
        stock->item_weights[out[i] - items] = out[i]->unique ? 0 : out[i]->weight;
    }
    return found;
}

/* Shuffles a deck of unique items, and deals it round its floors from a random one. This depends on
 * nothing but the run's seed and the pack, so all floors agree on it. An item's weight is
 * multiplied by the floors that it could have gone to, which makes up for those that it is missing
 * from. */
static sb_status deal_deck(const sb_pack *pack, const uint16_t *deck, size_t count,
                           sb_random random, int32_t floor, sb_arena *arena, sb_stock *stock) {
    sb_floor_range range = stock->tables->items.items[deck[0]].floors;
    range.max = sb_min(range.max, sb_max(range.min, pack->rules.floors));
    if (!sb_floor_in(range, floor)) {
        return SB_OK;
    }
    int32_t span = range.max - range.min + 1;
    int32_t first = (floor - range.min + sb_random_between(&random, 0, span - 1)) % span;
    uint64_t *order = SB_TAKE(arena, uint64_t, count);
    if (order == NULL || sb_draw_distinct(&random, count, count, arena, order) != SB_OK) {
        return SB_NO_MEMORY;
    }
    for (size_t at = (size_t)first; at < count; at += (size_t)span) {
        uint16_t item = deck[order[at]];
        stock->item_weights[item] = stock->tables->items.items[item].weight * span;
    }
    return SB_OK;
}

static sb_status deal_uniques(const sb_pack *pack, sb_seed seed, int32_t floor, sb_arena *arena,
                              sb_stock *stock) {
    const uint16_t *uniques = pack->index->uniques.items;
    const sb_pack_entry *items = stock->tables->items.items;
    sb_status status = SB_OK;
    for (size_t first = 0, end = 0; first < pack->index->uniques.count && status == SB_OK;
         first = end) {
        uint64_t deck = sb_deck_of(&items[uniques[first]]);
        while (end < pack->index->uniques.count && sb_deck_of(&items[uniques[end]]) == deck) {
            end++;
        }
        status = deal_deck(pack, uniques + first, end - first, sb_stream(seed, "pack/deck", deck),
                           floor, arena, stock);
    }
    return status;
}

sb_status sb_stock_create(const sb_pack *pack, sb_seed seed, int32_t floor, int32_t treasure_rooms,
                          sb_arena *arena, sb_stock *out) {
    const sb_tables *tables = pack == NULL ? &sb_built_in_tables : &pack->index->tables;
    out->tables = tables;
    out->has_built_in_items = pack == NULL || pack->items.count == 0;
    out->item_weights = SB_TAKE(arena, sb_decimal, tables->items.count);
    out->treasures = SB_NEW(arena, const sb_pack_entry *, treasure_rooms + 1);
    if (out->item_weights == NULL || out->treasures == NULL ||
        open_lottery(tables->monsters, floor, arena, &out->monsters) != SB_OK ||
        open_lottery(tables->bosses, floor, arena, &out->bosses) != SB_OK ||
        open_lottery(tables->drops, floor, arena, &out->drops) != SB_OK) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < tables->items.count; i++) {
        const sb_pack_entry *item = &tables->items.items[i];
        out->item_weights[i] = item->unique ? 0 : weight_on(item, floor);
    }
    if (pack == NULL || pack->index->uniques.count == 0) {
        return SB_OK;
    }
    sb_status status = deal_uniques(pack, seed, floor, arena, out);
    /* Treasure rooms choose first, or a shop would take the floor's few unique items. */
    sb_random random = sb_stream(seed, "pack/treasure", (uint64_t)floor);
    for (int32_t i = 0; i < treasure_rooms && status == SB_OK; i++) {
        out->treasures[i] = sb_stock_item(out, SB_POOL_TREASURE, &random);
    }
    return status;
}
