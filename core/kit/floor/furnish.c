/* What stands in a room. Where the room marks a kind of entity, its marks take the place of what
 * would be put there. */
#include "kit/floor/furnish.h"

#include "base/order.h"
#include "kit/art/properties.h"
#include "kit/floor/patch.h"

#include <assert.h>

enum {
    LEVELS_PER_FLOOR = 4,
    BOSS_LEVELS = 3,        /* Over a monster as far from the start. */
    LEVELS_PER_SPECIES = 3, /* A new built-in species appears this often, */
    SPECIES_AT_ONCE = 3,    /* and the newest few are met. */
    LEVELS_PER_EXTRA_MONSTER = 4,
    MOST_EXTRA_MONSTERS = 3,
    MOST_BASE_MONSTERS = 3,
    USUAL_SPAN = 18 + 8, /* Counts of monsters are for a room of this width plus height. */
    PERCENT = 100
};

/* One room while it is furnished. */
typedef struct stage {
    sb_furnisher *furnisher;
    const sb_furnish_order *order;
    sb_site site;
    const sb_pack_map *map;     /* Of a pack's room; */
    const sb_room_index *index; /* otherwise NULL. */
    sb_random random;
    int32_t level;
    int64_t budget; /* What is left of it. */
    sb_status status;
} stage;

static bool fills_budgets(const sb_pack *pack) {
    return pack != NULL && (pack->monsters.count > 0 || pack->rules.has_budget);
}

static int32_t scale_to_room(int32_t count, int32_t width, int32_t height) {
    return (count * (width + height) + USUAL_SPAN - 1) / USUAL_SPAN;
}

static int32_t most_affordable(const sb_pack *pack) {
    int32_t cheapest = pack->index->tables.monsters.items[0].cost;
    return (int32_t)sb_min64(pack->rules.budget.max / SB_DECIMAL_ONE / cheapest, SB_MOST_MONSTERS);
}

int32_t sb_furnish_most_entities(const sb_pack *pack, int32_t width, int32_t height) {
    enum { CHEST_AND_KEY = 2, BOSS = 1 };
    int32_t monsters = scale_to_room(MOST_BASE_MONSTERS + MOST_EXTRA_MONSTERS, width, height);
    if (pack == NULL) {
        /* A normal room at its fullest. No other type has more. */
        return monsters + sb_pack_defaults().rules.max_drops + CHEST_AND_KEY + SB_STAIRS;
    }
    int32_t normal =
        (fills_budgets(pack) ? most_affordable(pack) : monsters) + pack->rules.max_drops;
    int32_t most = sb_max(normal, sb_max(pack->rules.secret_drops, pack->rules.max_wares));
    return sb_min(most, width * height / 2) + CHEST_AND_KEY + BOSS + SB_STAIRS +
           pack->index->most_marks;
}

/* `amount` times two percentages, rounded. */
static int32_t scale_amount(int32_t amount, int64_t percent, int64_t other_percent) {
    enum { BOTH = PERCENT * PERCENT };
    return (int32_t)sb_min64((amount * percent * other_percent + BOTH / 2) / BOTH, INT32_MAX);
}

static void set_price(stage *scene, const sb_pack_entry *item, sb_entity *entity) {
    const sb_pack_rules *rules = &scene->furnisher->rules;
    int32_t percent = sb_random_between(&scene->random, PERCENT - rules->price_spread,
                                        PERCENT + rules->price_spread);
    entity->price = scale_amount(item->price, percent,
                                 PERCENT + rules->price_growth * (scene->furnisher->floor - 1));
}

/* An item's listed price, or a drop's value on this floor. */
static int32_t value_of(const sb_furnisher *furnisher, const sb_pack_entry *entry) {
    int32_t growth = furnisher->rules.value_growth * (furnisher->floor - 1);
    return entry->price + scale_amount(entry->value, PERCENT, PERCENT + growth);
}

/* An entity that has no place yet. `entry` may be NULL. */
static sb_entity entity_of(stage *scene, sb_entity_kind kind, const sb_pack_entry *entry) {
    sb_entity entity = {.kind = kind, .key = SB_NO_ID, .room = scene->order->id};
    if (entry == NULL) {
        entity.name = sb_entity_kind_name(kind);
        entity.key = kind == SB_ENTITY_KEY ? scene->order->room->key : SB_NO_ID;
        return entity;
    }
    entity.name = entry->name;
    entity.look = kind == SB_ENTITY_CHEST ? 0 : entry->look;
    entity.properties = entry->properties;
    if (kind == SB_ENTITY_MONSTER || kind == SB_ENTITY_BOSS) {
        entity.level = scene->level + (kind == SB_ENTITY_BOSS ? BOSS_LEVELS : 0);
        entity.cost = entry->cost;
    } else {
        entity.value = value_of(scene->furnisher, entry);
    }
    if (kind == SB_ENTITY_STOCK) {
        set_price(scene, entry, &entity);
    }
    return entity;
}

/* A room that is full goes without. */
static bool put(stage *scene, sb_entity entity, int32_t square) {
    if (square == SB_NO_SQUARE) {
        return false;
    }
    entity.x = square % scene->site.width;
    entity.y = square / scene->site.width;
    if (scene->map != NULL) {
        entity.x = sb_mirror_x(scene->map, scene->order->room->mirror, entity.x);
        entity.y = sb_mirror_y(scene->map, scene->order->room->mirror, entity.y);
    }
    scene->furnisher->entities[scene->furnisher->entity_count++] = entity;
    return true;
}

static void put_on_mark(stage *scene, sb_entity entity, const sb_mark *mark) {
    sb_patch tile = sb_mark_tile(mark);
    entity.mark = mark;
    entity.look = mark->look != 0 ? mark->look : entity.look;
    if (sb_properties_join(mark->properties, entity.properties, scene->furnisher->arena,
                           &entity.properties) != SB_OK) {
        scene->status = SB_NO_MEMORY;
    }
    put(scene, entity, tile.y * scene->site.width + tile.x);
}

static bool marks(const stage *scene, sb_entity_kind kind) {
    return scene->index != NULL && (scene->index->marked >> kind & 1) != 0;
}

/* Whether the room leaves this kind of entity to the usual rules. */
static bool is_usual(const stage *scene, sb_entity_kind kind) {
    return scene->index == NULL || !(marks(scene, kind) || scene->order->room->source->bare);
}

/* Lists the room's slots of a kind in the furnisher's `slots`, and returns how many there are. */
static size_t list_slots(const stage *scene, sb_entity_kind kind) {
    size_t count = 0;
    for (size_t i = 0; marks(scene, kind) && i < scene->map->marks.count; i++) {
        if (scene->map->marks.items[i].kind == kind && scene->index->entries[i] == NULL) {
            scene->furnisher->slots[count++] = i;
        }
    }
    return count;
}

static void fill_slot(stage *scene, size_t slot, const sb_pack_entry *entry) {
    const sb_mark *mark = &scene->map->marks.items[scene->furnisher->slots[slot]];
    put_on_mark(scene, entity_of(scene, mark->kind, entry), mark);
}

static void place_fixed(stage *scene) {
    for (size_t i = 0; i < scene->map->marks.count; i++) {
        const sb_mark *mark = &scene->map->marks.items[i];
        const sb_pack_entry *entry = scene->index->entries[i];
        if (entry != NULL || mark->kind == SB_ENTITY_OBJECT) {
            sb_entity entity = entity_of(scene, mark->kind, entry);
            entity.name = sb_string(mark->name);
            scene->budget -= mark->kind == SB_ENTITY_MONSTER ? entity.cost : 0;
            put_on_mark(scene, entity, mark);
        }
    }
}

static const sb_pack_entry *draw_species(stage *scene) {
    sb_pack_entries species = scene->furnisher->stock.tables->monsters;
    int32_t newest = sb_min(scene->level / LEVELS_PER_SPECIES + 1, (int32_t)species.count - 1);
    int32_t oldest = newest - sb_min(newest, SPECIES_AT_ONCE - 1);
    return &species.items[sb_random_between(&scene->random, oldest, newest)];
}

static const sb_pack_entry *draw_monster(stage *scene) {
    if (!fills_budgets(scene->furnisher->pack)) {
        return draw_species(scene);
    }
    const sb_pack_entry *monster =
        sb_stock_monster(&scene->furnisher->stock, scene->budget, &scene->random);
    scene->budget -= monster == NULL ? 0 : monster->cost;
    return monster;
}

static int32_t most_monsters(stage *scene) {
    if (fills_budgets(scene->furnisher->pack)) {
        return SB_MOST_MONSTERS;
    }
    int32_t count = sb_random_between(&scene->random, 1, MOST_BASE_MONSTERS) +
                    sb_min(scene->level / LEVELS_PER_EXTRA_MONSTER, MOST_EXTRA_MONSTERS);
    return scale_to_room(count, scene->site.width, scene->site.height);
}

static void place_monsters(stage *scene) {
    size_t slots = list_slots(scene, SB_ENTITY_MONSTER);
    bool roam = scene->order->room->type == SB_ROOM_NORMAL && is_usual(scene, SB_ENTITY_MONSTER);
    for (int32_t left = roam || slots > 0 ? most_monsters(scene) : 0;
         left > 0 && (roam || slots > 0); left--) {
        const sb_pack_entry *monster = draw_monster(scene);
        if (monster == NULL) {
            return;
        }
        if (roam) {
            put(scene, entity_of(scene, SB_ENTITY_MONSTER, monster),
                sb_place_solid(&scene->furnisher->placer, SB_AWAY_FROM_DOORS));
        } else {
            size_t slot = (size_t)sb_random_below(&scene->random, slots);
            fill_slot(scene, slot, monster);
            scene->furnisher->slots[slot] = scene->furnisher->slots[--slots];
        }
    }
}

static const sb_pack_entry *draw_boss(stage *scene) {
    const sb_furnisher *furnisher = scene->furnisher;
    if (furnisher->pack != NULL && furnisher->pack->bosses.count > 0) {
        return sb_lottery_draw(&furnisher->stock.bosses, &scene->random);
    }
    sb_pack_entries bosses = furnisher->stock.tables->bosses;
    return &bosses.items[(size_t)(furnisher->floor - 1) % bosses.count];
}

static void place_bosses(stage *scene) {
    size_t slots = list_slots(scene, SB_ENTITY_BOSS);
    for (size_t i = 0; i < slots; i++) {
        fill_slot(scene, i, draw_boss(scene));
    }
    if (!marks(scene, SB_ENTITY_BOSS)) {
        sb_entity boss = entity_of(scene, SB_ENTITY_BOSS, draw_boss(scene));
        put(scene, boss, sb_place_centerpiece(&scene->furnisher->placer));
    }
}

static void place_drops(stage *scene) {
    sb_furnisher *furnisher = scene->furnisher;
    sb_room_type type = scene->order->room->type;
    size_t slots = list_slots(scene, SB_ENTITY_DROP);
    size_t count = slots;
    if (is_usual(scene, SB_ENTITY_DROP) && type == SB_ROOM_NORMAL) {
        count = (size_t)sb_random_between(&scene->random, furnisher->rules.min_drops,
                                          furnisher->rules.max_drops);
    } else if (is_usual(scene, SB_ENTITY_DROP) && type == SB_ROOM_SECRET) {
        count = (size_t)furnisher->rules.secret_drops;
    }
    for (size_t i = 0; i < count; i++) {
        const sb_pack_entry *drop = sb_lottery_draw(&furnisher->stock.drops, &scene->random);
        if (drop != NULL && slots > 0) {
            fill_slot(scene, i, drop);
        } else if (drop != NULL) {
            put(scene, entity_of(scene, SB_ENTITY_DROP, drop),
                sb_place_solid(&furnisher->placer, SB_ANYWHERE));
        }
    }
}

/* An item of the room's pool, or else a drop. */
static const sb_pack_entry *draw_loot(stage *scene) {
    sb_stock *stock = &scene->furnisher->stock;
    sb_room_type type = scene->order->room->type;
    if (type == SB_ROOM_TREASURE && *stock->treasures != NULL) {
        return *stock->treasures++;
    }
    const sb_pack_entry *loot = NULL;
    if (type == SB_ROOM_SECRET) {
        loot = sb_stock_item(stock, SB_POOL_SECRET, &scene->random);
    }
    if (loot == NULL) {
        bool is_rich = type == SB_ROOM_TREASURE || type == SB_ROOM_SECRET || type == SB_ROOM_BOSS;
        loot = sb_stock_item(stock, is_rich ? SB_POOL_TREASURE : SB_POOL_CHEST, &scene->random);
    }
    return loot != NULL ? loot : sb_lottery_draw(&stock->drops, &scene->random);
}

static bool draws_a_chest(stage *scene) {
    sb_room_type type = scene->order->room->type;
    int32_t one_in = scene->furnisher->rules.chest_one_in;
    if (type == SB_ROOM_NORMAL) {
        return one_in > 0 && sb_random_below(&scene->random, (uint64_t)one_in) == 0;
    }
    return type == SB_ROOM_TREASURE || type == SB_ROOM_SECRET;
}

static void place_chests(stage *scene) {
    sb_placer *placer = &scene->furnisher->placer;
    size_t slots = list_slots(scene, SB_ENTITY_CHEST);
    size_t count = is_usual(scene, SB_ENTITY_CHEST) ? draws_a_chest(scene) : slots;
    for (size_t i = 0; i < count; i++) {
        const sb_pack_entry *loot = draw_loot(scene);
        if (loot != NULL && slots > 0) {
            fill_slot(scene, i, loot);
        } else if (loot != NULL) {
            put(scene, entity_of(scene, SB_ENTITY_CHEST, loot),
                scene->order->room->type == SB_ROOM_TREASURE
                    ? sb_place_centerpiece(placer)
                    : sb_place_solid(placer, SB_AGAINST_A_WALL));
        }
    }
}

static void place_stock(stage *scene) {
    sb_furnisher *furnisher = scene->furnisher;
    size_t slots = list_slots(scene, SB_ENTITY_STOCK);
    size_t count = slots;
    if (scene->order->room->type == SB_ROOM_SHOP && is_usual(scene, SB_ENTITY_STOCK)) {
        count = (size_t)sb_random_between(&scene->random, furnisher->rules.min_wares,
                                          furnisher->rules.max_wares);
    }
    if (count > 0) {
        count = sb_stock_wares(&furnisher->stock, count, &scene->random, furnisher->wares);
    }
    for (size_t i = 0; i < count; i++) {
        if (slots > 0) {
            fill_slot(scene, i, furnisher->wares[i]);
        } else {
            put(scene, entity_of(scene, SB_ENTITY_STOCK, furnisher->wares[i]),
                sb_place_solid(&furnisher->placer, SB_IN_THE_MIDDLE));
        }
    }
}

/* A key or stairs. They come last, so that they move nothing. */
static void place_flat(stage *scene, sb_entity_kind kind) {
    if (list_slots(scene, kind) > 0) {
        fill_slot(scene, 0, NULL);
    } else if (kind == SB_ENTITY_ENTRANCE) {
        put(scene, entity_of(scene, kind, NULL), scene->site.center);
    } else {
        sb_spot wanted = kind == SB_ENTITY_EXIT ? SB_AWAY_FROM_DOORS : SB_ANYWHERE;
        put(scene, entity_of(scene, kind, NULL), sb_place_flat(&scene->furnisher->placer, wanted));
    }
}

static void place_contents(stage *scene) {
    const sb_floor_room *room = scene->order->room;
    if (scene->map != NULL) {
        place_fixed(scene);
    }
    if (room->type == SB_ROOM_BOSS) {
        place_bosses(scene);
    }
    place_monsters(scene);
    if (room->type == SB_ROOM_NORMAL) {
        place_drops(scene);
        place_chests(scene);
    } else {
        place_chests(scene);
        place_drops(scene);
    }
    place_stock(scene);
    if (scene->order->has_entrance) {
        place_flat(scene, SB_ENTITY_ENTRANCE);
    }
    if (scene->order->has_exit) {
        place_flat(scene, SB_ENTITY_EXIT);
    }
    if (room->key != SB_NO_ID) {
        place_flat(scene, SB_ENTITY_KEY);
    }
}

static int64_t budget_of(const sb_pack_budget *budget, int32_t floor, int32_t distance) {
    sb_decimal grown =
        budget->base + budget->per_floor * (floor - 1) + budget->per_distance * distance;
    return sb_min64(grown, budget->max) / SB_DECIMAL_ONE;
}

sb_status sb_furnish_room(sb_furnisher *furnisher, const sb_furnish_order *order) {
    const sb_floor_room *room = order->room;
    stage scene = {.furnisher = furnisher,
                   .order = order,
                   .random = sb_stream(order->seed, "dungeon/contents", 0),
                   .level = room->distance + LEVELS_PER_FLOOR * (furnisher->floor - 1),
                   .budget = budget_of(&furnisher->rules.budget, furnisher->floor, room->distance)};
    if (room->source == NULL) {
        scene.site = *order->site;
    } else {
        scene.map = &room->source->map;
        scene.index = sb_room_index_of(furnisher->pack, room->source);
        scene.site = scene.index->site;
        scene.site.squares = memcpy(furnisher->squares, scene.site.squares,
                                    (size_t)scene.site.width * (size_t)scene.site.height);
    }
    uint8_t *center = &scene.site.squares[scene.site.center];
    if ((room->type == SB_ROOM_START || order->has_entrance) && *center == SB_SQUARE_OPEN) {
        *center = SB_SQUARE_KEPT_CLEAR; /* Where the player appears. */
    }
    furnisher->entity_count = 0;
    scene.status = sb_placer_begin(&furnisher->placer, &scene.site,
                                   sb_stream(order->seed, "dungeon/squares", 0), furnisher->arena);
    if (scene.status == SB_OK) {
        place_contents(&scene);
    }
    assert(furnisher->entity_count <=
           sb_furnish_most_entities(furnisher->pack, scene.site.width, scene.site.height));
    return scene.status;
}

sb_status sb_furnisher_create(const sb_furnish_plan *plan, sb_arena *arena, sb_furnisher *out) {
    const sb_pack *pack = plan->pack;
    size_t area = (size_t)plan->most_width * (size_t)plan->most_height;
    int32_t most_marks = pack == NULL ? 0 : pack->index->most_marks;
    *out = (sb_furnisher){.pack = pack,
                          .rules = pack == NULL ? sb_pack_defaults().rules : pack->rules,
                          .floor = plan->floor,
                          .arena = arena};
    out->squares = SB_TAKE(arena, uint8_t, area);
    out->slots = SB_TAKE(arena, size_t, most_marks);
    out->wares = SB_TAKE(arena, const sb_pack_entry *, sb_max(most_marks, out->rules.max_wares));
    out->entities = SB_TAKE(arena, sb_entity,
                            sb_furnish_most_entities(pack, plan->most_width, plan->most_height));
    if (out->squares == NULL || out->slots == NULL || out->wares == NULL || out->entities == NULL ||
        sb_placer_create(arena, area, &out->placer) != SB_OK) {
        return SB_NO_MEMORY;
    }
    return sb_stock_create(pack, sb_seed_of(plan->seed), plan->floor, plan->treasure_rooms, arena,
                           &out->stock);
}
