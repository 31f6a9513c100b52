/* The built-in tables, and a pack's in the form that rooms are filled from. */
#include "base/sort.h"
#include "kit/pack/prepare.h"

/* These weights are the smallest that have their ratios, and are part of the content: a draw takes
 * a number below their sum. */
/* clang-format off */
#define FOE(word, points) {.name = (word), .weight = 1, .floors = SB_ALL_FLOORS, .cost = (points)}
#define ITEM(word, coins, pool) {.name = (word), .weight = 1, .floors = SB_ALL_FLOORS, \
                                 .price = (coins), .pools = (pool) | 1U << SB_POOL_SHOP}
#define DROP(word, share, coins) {.name = (word), .weight = (share), .floors = SB_ALL_FLOORS, \
                                  .value = (coins)}
/* clang-format on */

enum { CHEAP = 1U << SB_POOL_CHEST, DEAR = 1U << SB_POOL_TREASURE | 1U << SB_POOL_SECRET };

static const sb_pack_entry monsters[] = {FOE("slime", 1),  FOE("bat", 2),      FOE("spider", 3),
                                         FOE("goblin", 4), FOE("skeleton", 5), FOE("orc", 6),
                                         FOE("wraith", 7), FOE("golem", 8)};
static const sb_pack_entry bosses[] = {FOE("ogre", 10), FOE("hydra", 20), FOE("lich", 30),
                                       FOE("dragon", 40)};
static const sb_pack_entry items[] = {ITEM("heart", 5, CHEAP),   ITEM("bomb", 8, CHEAP),
                                      ITEM("potion", 12, CHEAP), ITEM("scroll", 16, CHEAP),
                                      ITEM("boots", 24, DEAR),   ITEM("shield", 30, DEAR),
                                      ITEM("sword", 40, DEAR),   ITEM("amulet", 50, DEAR)};
static const sb_pack_entry drops[] = {DROP("coin", 3, 1), DROP("heart", 2, 0), DROP("bomb", 1, 0)};

const sb_tables sb_built_in_tables = {.monsters = {monsters, SB_COUNT(monsters)},
                                      .bosses = {bosses, SB_COUNT(bosses)},
                                      .items = {items, SB_COUNT(items)},
                                      .drops = {drops, SB_COUNT(drops)}};

typedef enum table { MONSTERS, BOSSES, ITEMS, DROPS } table;

static bool is_cheaper(const void *a, const void *b) {
    return ((const sb_pack_entry *)a)->cost < ((const sb_pack_entry *)b)->cost;
}

/* Fields that belong to other tables are cleared, so that no one need ask which table it is in. */
static sb_status copy_table(table which, sb_pack_entries own, sb_names typed, sb_arena *arena,
                            sb_pack_entries *table_out) {
    sb_pack_entries from = own.count > 0 ? own : *table_out;
    sb_pack_entry *copy = SB_TAKE(arena, sb_pack_entry, (which == MONSTERS ? 2 : 1) * from.count);
    if (copy == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < from.count; i++) {
        sb_pack_entry *entry = &copy[i];
        *entry = from.items[i];
        const sb_named *tile = sb_names_find(typed, entry->name);
        entry->look = entry->look == 0 && tile != NULL ? tile->index : entry->look;
        entry->price = which == ITEMS ? entry->price : 0;
        entry->unique = which == ITEMS && entry->unique;
        entry->value = which == DROPS ? entry->value : 0;
    }
    if (which == MONSTERS) {
        sb_merge_sort(copy, from.count, sizeof *copy, copy + from.count, is_cheaper);
    }
    *table_out = (sb_pack_entries){copy, from.count};
    return SB_OK;
}

typedef struct card {
    uint64_t deck;
    uint16_t item;
} card;

static bool is_of_earlier_deck(const void *a, const void *b) {
    return ((const card *)a)->deck < ((const card *)b)->deck;
}

static sb_status list_uniques(sb_arena *arena, sb_pack_index *index) {
    sb_pack_entries all = index->tables.items;
    uint16_t *uniques = SB_TAKE(arena, uint16_t, all.count);
    sb_arena_mark scratch = sb_arena_here(arena);
    card *cards = SB_TAKE(arena, card, 2 * all.count);
    if (uniques == NULL || cards == NULL) {
        return SB_NO_MEMORY;
    }
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i].unique && all.items[i].weight > 0) {
            cards[count++] = (card){sb_deck_of(&all.items[i]), (uint16_t)i};
        }
    }
    sb_merge_sort(cards, count, sizeof *cards, cards + all.count, is_of_earlier_deck);
    for (size_t i = 0; i < count; i++) {
        uniques[i] = cards[i].item;
    }
    sb_arena_rewind(arena, scratch);
    index->uniques.items = uniques;
    index->uniques.count = count;
    return SB_OK;
}

sb_status sb_index_tables(const sb_pack *pack, sb_names typed, sb_arena *arena,
                          sb_pack_index *index) {
    sb_tables *tables = &index->tables;
    *tables = sb_built_in_tables;
    if (copy_table(MONSTERS, pack->monsters, typed, arena, &tables->monsters) != SB_OK ||
        copy_table(BOSSES, pack->bosses, typed, arena, &tables->bosses) != SB_OK ||
        copy_table(ITEMS, pack->items, typed, arena, &tables->items) != SB_OK ||
        copy_table(DROPS, pack->drops, typed, arena, &tables->drops) != SB_OK) {
        return SB_NO_MEMORY;
    }
    return list_uniques(arena, index);
}
