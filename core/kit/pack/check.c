/* Checking that every value of a pack is within its range. */
#include "base/order.h"
#include "kit/art/render.h"
#include "kit/floor/patch.h"
#include "kit/pack/prepare.h"

enum { MOST_GROWTH = 1000, MOST_SPREAD = 100, MOST_IN_A_ROOM = 32 };

static bool require_name(sb_inspector *inspector, const char *name) {
    return sb_require(inspector, *sb_string(name) != '\0', "needs a name.") &&
           sb_require_string(inspector, "its name", name, SB_PACK_MAX_LABEL);
}

static void require_chance(sb_inspector *inspector, sb_decimal weight, sb_floor_range floors) {
    sb_require_decimal(inspector, "weight", weight, 0, SB_PACK_MAX_NUMBER);
    sb_require_range(inspector, "min_floor", floors.min, 1, SB_MAX_FLOOR);
    sb_require_range(inspector, "max_floor", floors.max, floors.min, SB_MAX_FLOOR);
}

static void check_repeats(sb_inspector *inspector, const char *list, const char *noun,
                          const void *items, size_t count, size_t size) {
    sb_arena_mark scratch = sb_arena_here(inspector->arena);
    sb_names names;
    if (sb_names_of(items, count, size, inspector->arena, &names) != SB_OK) {
        inspector->status = SB_NO_MEMORY;
        return;
    }
    for (size_t i = 1; i < count; i++) {
        const sb_named *named = &names.items[i];
        sb_inspect(inspector, list, named->index, noun, named->name);
        sb_require(inspector, strcmp(named[-1].name, named->name) != 0,
                   "has the name of an earlier one. Rename one of them.");
    }
    sb_arena_rewind(inspector->arena, scratch);
}

#define CHECK_REPEATS(inspector, name, noun, list)                                                 \
    check_repeats(inspector, name, noun, (list).items, (list).count, sizeof *(list).items)

static void check_entries(sb_inspector *inspector, const char *list, const char *noun,
                          sb_pack_entries entries, int32_t least_cost) {
    for (size_t i = 0; i < entries.count; i++) {
        const sb_pack_entry *entry = &entries.items[i];
        sb_inspect(inspector, list, i, noun, entry->name);
        require_name(inspector, entry->name);
        require_chance(inspector, entry->weight, entry->floors);
        sb_require_range(inspector, "cost", entry->cost, least_cost, SB_PACK_MAX_NUMBER);
        sb_require_range(inspector, "price", entry->price, 0, SB_PACK_MAX_NUMBER);
        sb_require_range(inspector, "value", entry->value, 0, SB_PACK_MAX_NUMBER);
        sb_require_range(inspector, "pools", entry->pools, 0, SB_ALL_POOLS);
        sb_require_cell(inspector, entry->look);
        sb_require_properties(inspector, entry->properties);
    }
    CHECK_REPEATS(inspector, list, noun, entries);
}

static void require_rules(sb_inspector *inspector, const sb_pack_rules *rules) {
    const sb_pack_budget *budget = &rules->budget;
    sb_require_decimal(inspector, "the budget's base", budget->base, 0, SB_PACK_MAX_NUMBER);
    sb_require_decimal(inspector, "the budget's per_floor", budget->per_floor, 0,
                       SB_PACK_MAX_NUMBER);
    sb_require_decimal(inspector, "the budget's per_distance", budget->per_distance, 0,
                       SB_PACK_MAX_NUMBER);
    sb_require_decimal(inspector, "the budget's max", budget->max, 0, SB_PACK_MAX_NUMBER);
    sb_require_range(inspector, "floors", rules->floors, 1, SB_PACK_MAX_RUN_FLOORS);
    sb_require_range(inspector, "price_growth", rules->price_growth, 0, MOST_GROWTH);
    sb_require_range(inspector, "price_spread", rules->price_spread, 0, MOST_SPREAD);
    sb_require_range(inspector, "value_growth", rules->value_growth, 0, MOST_GROWTH);
    sb_require_range(inspector, "min_drops", rules->min_drops, 0, MOST_IN_A_ROOM);
    sb_require_range(inspector, "max_drops", rules->max_drops, rules->min_drops, MOST_IN_A_ROOM);
    sb_require_range(inspector, "secret_drops", rules->secret_drops, 0, MOST_IN_A_ROOM);
    sb_require_range(inspector, "min_wares", rules->min_wares, 0, MOST_IN_A_ROOM);
    sb_require_range(inspector, "max_wares", rules->max_wares, rules->min_wares, MOST_IN_A_ROOM);
    sb_require_range(inspector, "chest_one_in", rules->chest_one_in, 0, SB_PACK_MAX_NUMBER);
}

static bool require_patch(sb_inspector *inspector, const char *what, const sb_pack_map *map,
                          sb_patch area) {
    bool is_inside = area.x >= 0 && area.y >= 0 && area.width >= 1 && area.height >= 1 &&
                     area.width <= map->width - area.x && area.height <= map->height - area.y;
    return sb_require(inspector, is_inside, "has %s that is not inside it.", what);
}

static bool require_mark(sb_inspector *inspector, const sb_pack_map *map, const sb_mark *mark) {
    return sb_require_range(inspector, "a mark of kind", mark->kind, 0, SB_ENTITY_KIND_COUNT - 1) &&
           sb_require_string(inspector, "a mark's name", mark->name, SB_PACK_MAX_LABEL) &&
           sb_require_string(inspector, "a mark's type", mark->type, SB_PACK_MAX_LABEL) &&
           require_patch(inspector, "a mark", map, mark->area) &&
           sb_require_cell(inspector, mark->look) &&
           sb_require_properties(inspector, mark->properties);
}

static bool require_map(sb_inspector *inspector, const sb_pack_map *map, int32_t most_size,
                        size_t most_objects) {
    bool is_sound = require_name(inspector, map->name) &&
                    sb_require_range(inspector, "the width", map->width, 1, most_size) &&
                    sb_require_range(inspector, "the height", map->height, 1, most_size) &&
                    sb_require_list(inspector, "tiles", map->tiles, 1, 1) &&
                    SB_REQUIRE_LIST(inspector, "marks", map->marks, most_objects) &&
                    sb_require_properties(inspector, map->properties) &&
                    sb_require_art(inspector, map, most_objects);
    int32_t highest = 0;
    for (int32_t at = 0; is_sound && at < map->width * map->height; at++) {
        highest = sb_max(highest, map->tiles[at]);
    }
    for (size_t i = 0; is_sound && i < map->marks.count; i++) {
        is_sound = require_mark(inspector, map, &map->marks.items[i]);
    }
    return sb_require_range(inspector, "the tile code", highest, 0, SB_TILE_NOTHING);
}

/* A tile that is larger than the grid grows up and to the right, whichever way it is flipped. */
static bool mirrors_cleanly(const sb_pack *pack, const sb_pack_room *room, sb_cell cell) {
    const sb_art_set *set = sb_art_set_of(pack->sets, cell);
    if (set == NULL) {
        return true;
    }
    sb_box size = sb_tile_source_of(set, pack->pictures, cell).box;
    bool swaps = (cell & SB_CELL_FLIP_DIAGONAL) != 0;
    bool is_wide = (swaps ? size.height : size.width) > room->map.art.tile_width;
    bool is_tall = (swaps ? size.width : size.height) > room->map.art.tile_height;
    return (room->mirrors & ((is_wide ? SB_MIRROR_X : 0U) | (is_tall ? SB_MIRROR_Y : 0U))) == 0;
}

static void require_room_layers(sb_inspector *inspector, const sb_pack_room *room) {
    const sb_pack_map *map = &room->map;
    for (size_t i = 0; i < map->art.layers.count; i++) {
        const sb_art_layer *layer = &map->art.layers.items[i];
        sb_require(inspector, layer->kind != SB_LAYER_PICTURE || layer->hidden,
                   "has a picture layer, which cannot be part of a floor. Hide it, or place the "
                   "picture as a tile object.");
        bool is_clean = true;
        for (int32_t at = 0;
             room->mirrors != 0 && layer->kind == SB_LAYER_TILES && at < map->width * map->height;
             at++) {
            is_clean = is_clean && mirrors_cleanly(inspector->pack, room, layer->cells[at]);
        }
        sb_require(inspector, is_clean,
                   "may be mirrored, but has a tile larger than the grid, which would land in the "
                   "wrong place. Place it as a tile object, or do not mirror the room.");
    }
}

static void check_room(sb_inspector *inspector, const sb_pack_room *room,
                       const sb_art **first_art) {
    enum { MOST_OVERLAP = 4 };
    const sb_pack_map *map = &room->map;
    require_chance(inspector, room->weight, room->floors);
    sb_require_range(inspector, "types", room->types, 1, (1 << SB_ROOM_TYPE_COUNT) - 1);
    sb_require_range(inspector, "mirrors", room->mirrors, 0, SB_MIRROR_COUNT - 1);
    if (!require_map(inspector, map, SB_PACK_MAX_ROOM_SIZE, SB_PACK_MAX_ROOM_MARKS) ||
        !SB_REQUIRE_LIST(inspector, "doors", room->door_areas, SB_PACK_MAX_ROOM_MARKS)) {
        return;
    }
    int32_t covered = 0;
    for (size_t i = 0; i < room->door_areas.count; i++) {
        sb_patch area = room->door_areas.items[i];
        covered += require_patch(inspector, "a door", map, area) ? area.width * area.height : 0;
    }
    sb_require(inspector, covered <= MOST_OVERLAP * map->width * map->height,
               "has doors that cover it many times over. Put doors only on its outer wall.");
    require_room_layers(inspector, room);
    if (map->art.layers.count > 0) {
        const sb_art *first = *first_art = *first_art == NULL ? &map->art : *first_art;
        sb_require(
            inspector,
            map->art.tile_width == first->tile_width && map->art.tile_height == first->tile_height,
            "has tiles of %d by %d pixels, and an earlier room %d by %d. Give all rooms one "
            "size of tile.",
            map->art.tile_width, map->art.tile_height, first->tile_width, first->tile_height);
    }
}

static void require_bounds(sb_inspector *inspector, const char *field, sb_decimal_range range) {
    const int64_t most = SB_UNBOUNDED / SB_DECIMAL_ONE;
    sb_require_decimal(inspector, field, range.min, -most, most);
    sb_require_decimal(inspector, field, range.max, -most, most);
    sb_require(inspector, range.min <= range.max, "has min_%s over max_%s.", field, field);
}

static void check_biomes_and_presets(sb_inspector *inspector) {
    const sb_pack *pack = inspector->pack;
    for (size_t i = 0; i < pack->biomes.count; i++) {
        const sb_pack_biome *biome = &pack->biomes.items[i];
        sb_inspect(inspector, "biomes", i, "biome", biome->name);
        require_name(inspector, biome->name);
        require_bounds(inspector, "moisture", biome->moisture);
        require_bounds(inspector, "temperature", biome->temperature);
        require_bounds(inspector, "height", biome->height);
        require_bounds(inspector, "slope", biome->slope);
        sb_require_properties(inspector, biome->properties);
    }
    CHECK_REPEATS(inspector, "biomes", "biome", pack->biomes);
    for (size_t i = 0; i < pack->presets.count; i++) {
        const sb_pack_preset *preset = &pack->presets.items[i];
        sb_inspect(inspector, "presets", i, "preset", preset->name);
        require_name(inspector, preset->name);
        sb_require_string(inspector, "its generator", preset->generator, SB_PACK_MAX_LABEL);
        sb_require_string(inspector, "its parameters", preset->parameters, SB_PACK_MAX_TEXT);
    }
}

static void check_whole(sb_inspector *inspector) {
    const sb_pack *pack = inspector->pack;
    const char *name = sb_string(pack->name);
    size_t size = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_-");
    sb_inspect(inspector, NULL, 0, "pack", name);
    sb_require(inspector, size > 0 && size <= SB_PACK_MAX_NAME && name[size] == '\0',
               "needs a name of 1 to %d small letters, digits, \"_\" and \"-\".", SB_PACK_MAX_NAME);
    sb_require_string(inspector, "its id", pack->id, SB_PACK_MAX_NAME);
    sb_require_string(inspector, "wall_color", pack->wall_color, SB_PACK_MAX_LABEL);
    require_rules(inspector, &pack->rules);
    SB_REQUIRE_LIST(inspector, "monsters", pack->monsters, SB_PACK_MAX_ENTRIES);
    SB_REQUIRE_LIST(inspector, "bosses", pack->bosses, SB_PACK_MAX_ENTRIES);
    SB_REQUIRE_LIST(inspector, "items", pack->items, SB_PACK_MAX_ENTRIES);
    SB_REQUIRE_LIST(inspector, "drops", pack->drops, SB_PACK_MAX_ENTRIES);
    SB_REQUIRE_LIST(inspector, "rooms", pack->rooms, SB_PACK_MAX_ROOMS);
    SB_REQUIRE_LIST(inspector, "maps", pack->maps, SB_PACK_MAX_ENTRIES);
    SB_REQUIRE_LIST(inspector, "pictures", pack->pictures, SB_PACK_MAX_PICTURES);
    SB_REQUIRE_LIST(inspector, "tile sets", pack->sets, SB_PACK_MAX_SETS);
    SB_REQUIRE_LIST(inspector, "biomes", pack->biomes, SB_PACK_MAX_BIOMES);
    SB_REQUIRE_LIST(inspector, "presets", pack->presets, SB_PACK_MAX_ENTRIES);
}

void sb_check_pack(sb_inspector *inspector) {
    const sb_pack *pack = inspector->pack;
    check_whole(inspector);
    if (inspector->status == SB_OK) {
        sb_check_sets(inspector);
    }
    if (inspector->status != SB_OK) {
        return;
    }
    check_entries(inspector, "monsters", "monster", pack->monsters, 1);
    check_entries(inspector, "bosses", "boss", pack->bosses, 1);
    check_entries(inspector, "items", "item", pack->items, 0);
    check_entries(inspector, "drops", "drop", pack->drops, 0);
    const sb_art *first_art = NULL;
    for (size_t i = 0; i < pack->rooms.count; i++) {
        sb_inspect(inspector, "rooms", i, "room", pack->rooms.items[i].map.name);
        check_room(inspector, &pack->rooms.items[i], &first_art);
    }
    CHECK_REPEATS(inspector, "rooms", "room", pack->rooms);
    for (size_t i = 0; i < pack->maps.count; i++) {
        sb_inspect(inspector, "maps", i, "map", pack->maps.items[i].name);
        require_map(inspector, &pack->maps.items[i], SB_PACK_MAX_MAP_SIZE, SB_PACK_MAX_OBJECTS);
    }
    CHECK_REPEATS(inspector, "maps", "map", pack->maps);
    check_biomes_and_presets(inspector);
}
