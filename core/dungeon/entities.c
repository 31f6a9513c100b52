/* What stands in a room. The chests module draws the room's open squares in a random order, and
 * each entity takes the first of them that suits it. */
#include "base/order.h"
#include "dungeon/interior.h"
#include "kit/sampling.h"

#include <stdlib.h>

enum {
    LEVELS_PER_FLOOR = 4,
    BOSS_LEVELS = 3,        /* Over a monster as far from the start. */
    LEVELS_PER_SPECIES = 3, /* A new species appears this often, */
    SPECIES_AT_ONCE = 3,    /* and the newest few are met. */
    LEVELS_PER_EXTRA_MONSTER = 4,
    MOST_EXTRA_MONSTERS = 3,
    MOST_BASE_MONSTERS = 3,
    USUAL_SPAN = 18 + 8, /* Counts of monsters are for a room of this width plus height. */
    SAFE_STEPS = 3,      /* Monsters keep more than this far from every doorway. */
    MOST_DROPS = 2,
    CHEST_ONE_IN = 8,
    FEWEST_WARES = 3,
    MOST_WARES = 5,
    SECRET_DROPS = 3,
    PRICE_SPREAD_PERCENT = 20,
    PRICE_PERCENT_PER_FLOOR = 25
};

static const char *const species[] = {"slime",    "bat", "spider", "goblin",
                                      "skeleton", "orc", "wraith", "golem"};
static const char *const bosses[] = {"ogre", "hydra", "lich", "dragon"};
static const char *const drops[] = {"coin", "coin", "coin", "heart", "heart", "bomb"};

/* Cheapest first. The chests of normal rooms hold one of the cheaper half, others of the dearer. */
static const struct item {
    const char *name;
    int32_t price;
} items[] = {{"heart", 5},  {"bomb", 8},    {"potion", 12}, {"scroll", 16},
             {"boots", 24}, {"shield", 30}, {"sword", 40},  {"amulet", 50}};
enum { ITEM_COUNT = SB_COUNT(items), CHEAP_ITEMS = 0, DEAR_ITEMS = ITEM_COUNT / 2 };

typedef enum preference {
    IN_THE_MIDDLE,
    AWAY_FROM_DOORS,
    AGAINST_A_WALL,
    ANYWHERE,
    PREFERENCE_COUNT
} preference;

typedef struct stage {
    sb_interior *interior;
    sb_random random;
    int32_t floor, level;
    size_t square_count;               /* The drawn squares are in the interior's `draws`. */
    size_t searched[PREFERENCE_COUNT]; /* How many of them each preference has been through. */
} stage;

static int32_t scale_to_room(int32_t count, int32_t width, int32_t height) {
    return (count * (width + height) + USUAL_SPAN - 1) / USUAL_SPAN;
}

int32_t sb_interior_most_entities(int32_t width, int32_t height) {
    /* A normal room at its fullest, with a chest and a key. No other type has more. */
    return scale_to_room(MOST_BASE_MONSTERS + MOST_EXTRA_MONSTERS, width, height) + MOST_DROPS + 2;
}

/* Tiles from the middle row and column, and from the nearest walls. */
typedef struct bearings {
    int32_t off_x, off_y, inset_x, inset_y;
} bearings;

static bearings bearings_of(const sb_interior *interior, int32_t index) {
    int32_t off_x = abs(2 * (index % interior->width) + 1 - interior->width) / 2;
    int32_t off_y = abs(2 * (index / interior->width) + 1 - interior->height) / 2;
    return (bearings){off_x, off_y, sb_door_first(interior->width) - off_x,
                      sb_door_first(interior->height) - off_y};
}

/* A doorway is the middle of a side, door or not, so that a new door moves nothing in the room. */
static int32_t steps_to_doorway(bearings at) {
    return sb_min(at.off_x + at.inset_y, at.off_y + at.inset_x);
}

static bool suits(const sb_interior *interior, int32_t index, preference wanted) {
    bearings at = bearings_of(interior, index);
    switch (wanted) {
    case IN_THE_MIDDLE:
        return at.off_x <= interior->width / 6 && at.off_y <= (interior->height - 3) / 6;
    case AWAY_FROM_DOORS:
        return steps_to_doorway(at) > SAFE_STEPS;
    case AGAINST_A_WALL:
        return sb_min(at.inset_x, at.inset_y) == 1;
    default:
        return true;
    }
}

static void put(sb_interior *interior, int32_t index, sb_dungeon_entity entity) {
    entity.x = index % interior->width;
    entity.y = index / interior->width;
    interior->squares[index] = SB_SQUARE_ENTITY;
    interior->entities[interior->entity_count++] = entity;
}

static bool try_place(stage *scene, preference wanted, sb_dungeon_entity entity) {
    sb_interior *interior = scene->interior;
    while (scene->searched[wanted] < scene->square_count) {
        int32_t index = (int32_t)interior->draws[scene->searched[wanted]++];
        if (interior->squares[index] == SB_SQUARE_OPEN && suits(interior, index, wanted) &&
            sb_interior_has_space(interior, index)) {
            put(interior, index, entity);
            return true;
        }
    }
    return false;
}

/* Of equally far squares, the first that was drawn. */
static void place_farthest_from_doorways(const stage *scene, sb_dungeon_entity entity) {
    sb_interior *interior = scene->interior;
    int32_t best = 0;
    int32_t best_steps = 0;
    for (size_t i = 0; i < scene->square_count; i++) {
        int32_t index = (int32_t)interior->draws[i];
        int32_t steps = steps_to_doorway(bearings_of(interior, index));
        if (steps > best_steps && interior->squares[index] == SB_SQUARE_OPEN &&
            sb_interior_has_space(interior, index)) {
            best = index;
            best_steps = steps;
        }
    }
    if (best_steps > 0) {
        put(interior, best, entity);
    }
}

/* A room that is full goes without. One square is always left over for a key. */
static void place(stage *scene, preference wanted, sb_dungeon_entity entity) {
    entity.key = SB_DUNGEON_NONE;
    if ((size_t)scene->interior->entity_count + 1 >= scene->square_count ||
        try_place(scene, wanted, entity)) {
        return;
    }
    if (wanted == AWAY_FROM_DOORS) {
        place_farthest_from_doorways(scene, entity);
    } else {
        try_place(scene, ANYWHERE, entity);
    }
}

/* It comes last, so that it moves nothing. In a full room it lies in the way, to be walked over. */
static void place_key(stage *scene, int32_t key) {
    sb_interior *interior = scene->interior;
    sb_dungeon_entity entity = {.kind = SB_ENTITY_KEY, .name = "key", .key = key};
    if (!try_place(scene, ANYWHERE, entity)) {
        const uint64_t *square = interior->draws;
        while (interior->squares[*square] != SB_SQUARE_OPEN) {
            square++;
        }
        put(interior, (int32_t)*square, entity);
    }
}

static void place_monsters(stage *scene) {
    int32_t count = sb_random_between(&scene->random, 1, MOST_BASE_MONSTERS) +
                    sb_min(scene->level / LEVELS_PER_EXTRA_MONSTER, MOST_EXTRA_MONSTERS);
    int32_t newest = sb_min(scene->level / LEVELS_PER_SPECIES + 1, (int32_t)SB_COUNT(species) - 1);
    int32_t oldest = newest - sb_min(newest, SPECIES_AT_ONCE - 1);
    for (count = scale_to_room(count, scene->interior->width, scene->interior->height); count > 0;
         count--) {
        const char *name = species[sb_random_between(&scene->random, oldest, newest)];
        place(scene, AWAY_FROM_DOORS,
              (sb_dungeon_entity){.kind = SB_ENTITY_MONSTER, .name = name, .level = scene->level});
    }
}

/* The one thing that a room is about takes its middle tile, if there is space. */
static void place_centrepiece(stage *scene, sb_dungeon_entity entity) {
    sb_interior *interior = scene->interior;
    int32_t centre = interior->height / 2 * interior->width + interior->width / 2;
    entity.key = SB_DUNGEON_NONE;
    if (interior->squares[centre] == SB_SQUARE_OPEN && sb_interior_has_space(interior, centre)) {
        put(interior, centre, entity);
    } else {
        place(scene, IN_THE_MIDDLE, entity);
    }
}

static sb_dungeon_entity boss_of(const stage *scene) {
    return (sb_dungeon_entity){.kind = SB_ENTITY_BOSS,
                               .name = bosses[(size_t)(scene->floor - 1) % SB_COUNT(bosses)],
                               .level = scene->level + BOSS_LEVELS};
}

static void place_drops(stage *scene, int32_t count) {
    for (; count > 0; count--) {
        const char *name = drops[sb_random_below(&scene->random, SB_COUNT(drops))];
        place(scene, ANYWHERE, (sb_dungeon_entity){.kind = SB_ENTITY_DROP, .name = name});
    }
}

static sb_dungeon_entity fill_chest(stage *scene, size_t first_item) {
    size_t item = first_item + (size_t)sb_random_below(&scene->random, ITEM_COUNT / 2);
    return (sb_dungeon_entity){.kind = SB_ENTITY_CHEST, .name = items[item].name};
}

static sb_status place_stock(stage *scene, sb_arena *arena) {
    enum { BOTH_PERCENTS = 100 * 100 };
    uint64_t wares[MOST_WARES];
    size_t count = (size_t)sb_random_between(&scene->random, FEWEST_WARES, MOST_WARES);
    sb_status status = sb_draw_distinct(&scene->random, ITEM_COUNT, count, arena, wares);
    int64_t floor_percent = 100 + PRICE_PERCENT_PER_FLOOR * (scene->floor - 1);
    for (size_t i = 0; i < count && status == SB_OK; i++) {
        const struct item *item = &items[wares[i]];
        int64_t percent = sb_random_between(&scene->random, 100 - PRICE_SPREAD_PERCENT,
                                            100 + PRICE_SPREAD_PERCENT);
        int32_t price =
            (int32_t)((item->price * percent * floor_percent + BOTH_PERCENTS / 2) / BOTH_PERCENTS);
        place(scene, IN_THE_MIDDLE,
              (sb_dungeon_entity){.kind = SB_ENTITY_STOCK, .name = item->name, .price = price});
    }
    return status;
}

static sb_status place_contents(stage *scene, sb_room_type type, sb_arena *arena) {
    switch (type) {
    case SB_ROOM_NORMAL:
        place_monsters(scene);
        place_drops(scene, sb_random_between(&scene->random, 0, MOST_DROPS));
        if (sb_random_below(&scene->random, CHEST_ONE_IN) == 0) {
            place(scene, AGAINST_A_WALL, fill_chest(scene, CHEAP_ITEMS));
        }
        break;
    case SB_ROOM_BOSS:
        place_centrepiece(scene, boss_of(scene));
        break;
    case SB_ROOM_TREASURE:
        place_centrepiece(scene, fill_chest(scene, DEAR_ITEMS));
        break;
    case SB_ROOM_SECRET:
        place(scene, AGAINST_A_WALL, fill_chest(scene, DEAR_ITEMS));
        place_drops(scene, SECRET_DROPS);
        break;
    case SB_ROOM_SHOP:
        return place_stock(scene, arena);
    case SB_ROOM_START:
        break;
    }
    return SB_OK;
}

/* A large room offers a sample of its squares, which is still many times its entities. */
static sb_status draw_squares(stage *scene, sb_random random, sb_arena *arena) {
    sb_interior *interior = scene->interior;
    size_t open = 0;
    for (int32_t at = 0; at < interior->width * interior->height; at++) {
        interior->indices[open] = (uint16_t)at;
        open += interior->squares[at] == SB_SQUARE_OPEN;
    }
    scene->square_count = open < SB_INTERIOR_SAMPLE ? open : SB_INTERIOR_SAMPLE;
    sb_status status = sb_draw_distinct(&random, open, scene->square_count, arena, interior->draws);
    for (size_t i = 0; i < scene->square_count && status == SB_OK; i++) {
        interior->draws[i] = interior->indices[interior->draws[i]];
    }
    return status;
}

sb_status sb_interior_place_entities(sb_interior *interior, const sb_dungeon_room *room,
                                     int32_t floor, sb_seed room_seed, sb_arena *arena) {
    stage scene = {.interior = interior,
                   .random = sb_stream(room_seed, "dungeon/contents", 0),
                   .floor = floor,
                   .level = room->distance + LEVELS_PER_FLOOR * (floor - 1)};
    interior->entity_count = 0;
    sb_status status = draw_squares(&scene, sb_stream(room_seed, "dungeon/squares", 0), arena);
    if (status == SB_OK) {
        status = place_contents(&scene, room->type, arena);
    }
    if (status == SB_OK && room->key != SB_DUNGEON_NONE) {
        place_key(&scene, room->key);
    }
    return status;
}
