/* A floor's tiles in a pack's art. The designer's rooms are copied as drawn; their doors are opened
 * or walled up with the room's own tiles; and what is left is made from the theme. */
#include "kit/floor/outputs.h"
#include "kit/floor/patch.h"
#include "kit/floor/walls.h"

/* How a tile got its art. */
enum { IS_PAINTED = 1, IS_CHANGED = 2 };

typedef struct painter {
    const sb_floor *floor;
    const sb_theme *theme;
    const sb_tile_number *sprites;
    sb_cell **cells; /* For each of the theme's layers, or NULL if it holds objects. */
    int16_t *claims; /* The room whose art each tile has, or SB_NO_ID. */
    uint8_t *states;
    sb_random variety;
} painter;

/* A tile of one of the pack's rooms as that is drawn, unmirrored. */
typedef struct spot {
    int32_t x, y;
} spot;

/* All of the painter's arrays run from the top, as art does. */
static size_t index_of(const sb_floor *floor, int32_t x, int32_t y) {
    return (size_t)(floor->height - 1 - y) * (size_t)floor->width + (size_t)x;
}

static uint8_t tile_at(const sb_floor *floor, int32_t x, int32_t y) {
    return floor->tiles[(size_t)y * (size_t)floor->width + (size_t)x];
}

static spot place_of(const sb_floor_room *room, spot at) {
    return (spot){room->area.x + sb_mirror_x(&room->source->map, room->mirror, at.x),
                  room->area.y + sb_mirror_y(&room->source->map, room->mirror, at.y)};
}

static uint8_t drawn_at(const sb_pack_map *map, spot at) {
    return map->tiles[at.y * map->width + at.x];
}

static sb_cell cell_at(const sb_pack_map *map, size_t layer, spot at) {
    const sb_art_layer *own = &map->art.layers.items[layer];
    return own->kind == SB_LAYER_TILES ? own->cells[(map->height - 1 - at.y) * map->width + at.x]
                                       : 0;
}

/* Of two rooms that share a wall, the one whose floor lies right below it wins, since top-down art
 * shows that face of a wall. Otherwise the earlier room keeps it. */
static void claim_tiles(const painter *paint, int16_t id) {
    const sb_floor *floor = paint->floor;
    const sb_floor_room *room = &floor->rooms.items[id];
    const sb_pack_map *map = &room->source->map;
    const uint8_t *shape = sb_room_shape_of(floor->pack.content, room->source)->tiles;
    int32_t down = (room->mirror & SB_MIRROR_Y) != 0 ? 1 : -1;
    for (spot at = {0, 0}; at.y < map->height; at.y++) {
        bool has_below = at.y + down >= 0 && at.y + down < map->height;
        for (at.x = 0; at.x < map->width; at.x++) {
            const uint8_t *own = shape + at.y * map->width + at.x;
            spot place = place_of(room, at);
            size_t index = index_of(floor, place.x, place.y);
            bool is_outside = tile_at(floor, place.x, place.y) == SB_TILE_NOTHING;
            if ((*own == SB_TILE_NOTHING) != is_outside) {
                continue;
            }
            bool is_shared = paint->claims[index] != SB_NO_ID;
            paint->states[index] |= is_shared && !is_outside ? IS_CHANGED : 0;
            if (!is_shared || (has_below && own[down * map->width] == SB_TILE_FLOOR)) {
                paint->claims[index] = id;
            }
        }
    }
}

static void copy_stack(const painter *paint, const sb_floor_room *room, spot from, size_t to) {
    const sb_pack_map *map = &room->source->map;
    const uint16_t *layers = sb_room_index_of(paint->floor->pack.content, room->source)->layers;
    sb_cell flips = ((room->mirror & SB_MIRROR_X) != 0 ? SB_CELL_FLIP_X : 0) |
                    ((room->mirror & SB_MIRROR_Y) != 0 ? SB_CELL_FLIP_Y : 0);
    for (size_t i = 0; i < map->art.layers.count; i++) {
        sb_cell cell = cell_at(map, i, from);
        if ((cell & SB_CELL_NUMBER) != 0) {
            paint->cells[layers[i]][to] = cell ^ flips;
        }
    }
    paint->states[to] |= IS_PAINTED;
}

/* An obstacle that was drawn as something else is a pit, or floor that cannot be reached. */
static bool still_fits(uint8_t drawn, uint8_t tile) {
    if (tile == SB_TILE_OBSTACLE || tile == SB_TILE_NOTHING) {
        return true;
    }
    return drawn != SB_TILE_NOTHING && sb_tile_is_walkable(drawn) == sb_tile_is_walkable(tile);
}

static void copy_room(const painter *paint, int16_t id) {
    const sb_floor_room *room = &paint->floor->rooms.items[id];
    const sb_pack_map *map = &room->source->map;
    for (spot at = {0, 0}; at.y < map->height; at.y++) {
        for (at.x = 0; at.x < map->width; at.x++) {
            spot place = place_of(room, at);
            size_t index = index_of(paint->floor, place.x, place.y);
            if (paint->claims[index] == id &&
                still_fits(drawn_at(map, at), tile_at(paint->floor, place.x, place.y))) {
                copy_stack(paint, room, at, index);
            }
        }
    }
}

/* `along` counts from the room's edge, and `inward` from the slot's outermost row. */
static spot spot_in(const sb_door_slot *slot, int32_t along, int32_t inward) {
    return sb_side_is_level(slot->side) ? (spot){along, slot->y - sb_side_y(slot->side) * inward}
                                        : (spot){slot->x - sb_side_x(slot->side) * inward, along};
}

static bool same_stack(const sb_pack_map *map, spot a, spot b) {
    for (size_t i = 0; i < map->art.layers.count; i++) {
        if (cell_at(map, i, a) != cell_at(map, i, b)) {
            return false;
        }
    }
    return true;
}

/* The usual tile of the wall that a slot is in, or at its `depth`, of the floor behind it. It is
 * the winner of Boyer and Moore's majority vote. False if that row has no such tile. */
static bool find_usual(const sb_pack_map *map, const sb_door_slot *slot, int32_t inward,
                       spot *out) {
    int32_t length = sb_side_is_level(slot->side) ? map->width : map->height;
    uint8_t wanted = inward == slot->depth ? SB_TILE_FLOOR : SB_TILE_WALL;
    int32_t lead = 0;
    bool found = false;
    for (int32_t along = 0; along < length; along++) {
        spot at = spot_in(slot, along, inward);
        if (drawn_at(map, at) == wanted &&
            drawn_at(map, spot_in(slot, along, slot->depth)) == SB_TILE_FLOOR) {
            *out = lead == 0 ? at : *out;
            lead += same_stack(map, *out, at) ? 1 : -1;
            found = true;
        }
    }
    return found;
}

static void mend_row(const painter *paint, int16_t id, const sb_door_slot *slot, int32_t inward) {
    const sb_floor_room *room = &paint->floor->rooms.items[id];
    int32_t first = sb_side_is_level(slot->side) ? slot->x : slot->y;
    spot wall = {0, 0};
    spot ground = {0, 0};
    bool has_wall = find_usual(&room->source->map, slot, inward, &wall);
    bool has_ground = find_usual(&room->source->map, slot, slot->depth, &ground);
    for (int32_t along = first; along < first + slot->length; along++) {
        spot place = place_of(room, spot_in(slot, along, inward));
        size_t index = index_of(paint->floor, place.x, place.y);
        bool is_open = sb_tile_is_walkable(tile_at(paint->floor, place.x, place.y));
        if (paint->claims[index] == id && (paint->states[index] & IS_PAINTED) == 0 &&
            (is_open ? has_ground : has_wall)) {
            copy_stack(paint, room, is_open ? ground : wall, index);
            paint->states[index] |= IS_CHANGED;
        }
    }
}

static void mend_slots(const painter *paint, int16_t id) {
    const sb_room_shape *shape =
        sb_room_shape_of(paint->floor->pack.content, paint->floor->rooms.items[id].source);
    for (size_t i = 0; i < shape->slots.count; i++) {
        for (int32_t inward = 0; inward < shape->slots.items[i].depth; inward++) {
            mend_row(paint, id, &shape->slots.items[i], inward);
        }
    }
}

static sb_cell choose(const painter *paint, sb_tile_options options, size_t index,
                      sb_sprite fallback) {
    return options.count == 0 ? sb_theme_spare(paint->theme, fallback)
                              : sb_tile_options_pick(options, sb_random_at(paint->variety, index));
}

static sb_cell make_floor(const painter *paint, size_t index) {
    sb_sprite plain = (sb_sprite)(SB_SPRITE_FLOOR + SB_ROOM_NORMAL);
    sb_sprite sprite = paint->sprites[index] < SB_SPRITE_WALL ? paint->sprites[index] : plain;
    sb_cell special = sprite == plain ? 0 : paint->theme->sprites[sprite];
    return special != 0 ? special : choose(paint, paint->theme->floor, index, sprite);
}

static sb_cell make_wall(const painter *paint, int32_t x, int32_t y) {
    const sb_wall_tiles *wang = paint->theme->wang;
    sb_tile_options options = wang == NULL
                                  ? paint->theme->wall
                                  : wang->best[sb_wall_pattern(paint->floor, wang->kind, x, y)];
    return choose(paint, options, index_of(paint->floor, x, y), SB_SPRITE_WALL);
}

static void make_tile(const painter *paint, int32_t x, int32_t y) {
    const sb_theme *theme = paint->theme;
    size_t index = index_of(paint->floor, x, y);
    uint8_t tile = tile_at(paint->floor, x, y);
    if (tile == SB_TILE_NOTHING || (paint->states[index] & IS_PAINTED) != 0) {
        return;
    }
    paint->states[index] |= IS_CHANGED;
    if (tile != SB_TILE_WALL || theme->has_floor_under_walls) {
        paint->cells[theme->floor_layer][index] = make_floor(paint, index);
    }
    if (tile == SB_TILE_WALL) {
        paint->cells[theme->wall_layer][index] = make_wall(paint, x, y);
    } else if (tile == SB_TILE_OBSTACLE) {
        paint->cells[theme->wall_layer][index] =
            choose(paint, theme->obstacle, index, SB_SPRITE_OBSTACLE);
    }
}

static bool is_near_a_change(const painter *paint, int32_t x, int32_t y) {
    const sb_floor *floor = paint->floor;
    bool is_near = false;
    for (int32_t near_y = y - (y > 0); near_y <= y + 1 && near_y < floor->height; near_y++) {
        for (int32_t near_x = x - (x > 0); near_x <= x + 1 && near_x < floor->width; near_x++) {
            is_near |= (paint->states[index_of(floor, near_x, near_y)] & IS_CHANGED) != 0;
        }
    }
    return is_near;
}

/* Where the designer drew a wall with the Wang set, it is fitted again to what now lies round it.
 */
static void refit_wall(const painter *paint, int32_t x, int32_t y) {
    const sb_wall_tiles *wang = paint->theme->wang;
    size_t index = index_of(paint->floor, x, y);
    if (wang == NULL || (paint->states[index] & IS_PAINTED) == 0 ||
        tile_at(paint->floor, x, y) != SB_TILE_WALL || !is_near_a_change(paint, x, y)) {
        return;
    }
    for (size_t i = 0; i < paint->theme->art.layers.count; i++) {
        uint32_t id = paint->cells[i] == NULL
                          ? wang->count
                          : (paint->cells[i][index] & SB_CELL_NUMBER) - wang->first;
        if (id < wang->count && wang->is_wall[id]) {
            paint->cells[i][index] = make_wall(paint, x, y);
        }
    }
}

/* An open door is bare floor, unless the pack has a tile for it or no floor of its own. */
static void lay_doors(const painter *paint, sb_cell *cells, size_t count) {
    const sb_theme *theme = paint->theme;
    for (size_t i = 0; i < count; i++) {
        sb_sprite sprite = paint->sprites[i];
        bool is_bare =
            sprite == SB_SPRITE_DOOR && theme->sprites[sprite] == 0 && theme->floor.count > 0;
        if (sprite >= SB_SPRITE_DOOR && !is_bare) {
            cells[i] = sb_theme_sprite(theme, sprite);
        }
    }
}

static void for_each_drawn_room(const painter *paint, void (*visit)(const painter *, int16_t)) {
    for (size_t id = 0; id < paint->floor->rooms.count; id++) {
        const sb_pack_room *source = paint->floor->rooms.items[id].source;
        if (source != NULL && sb_map_has_art(&source->map)) {
            visit(paint, (int16_t)id);
        }
    }
}

static sb_status for_each_tile(const painter *paint, sb_context *context,
                               void (*visit)(const painter *, int32_t, int32_t)) {
    enum { TILE_WORK = 10 };
    sb_status status = SB_OK;
    for (int32_t y = 0; y < paint->floor->height && status == SB_OK; y++) {
        for (int32_t x = 0; x < paint->floor->width; x++) {
            visit(paint, x, y);
        }
        status = sb_step(context, TILE_WORK * paint->floor->width);
    }
    return status;
}

static sb_status take_cells(const painter *paint, size_t count, sb_arena *arena,
                            sb_art_layer *layers) {
    for (size_t i = 0; i <= paint->theme->art.layers.count; i++) {
        if (layers[i].kind == SB_LAYER_TILES) {
            layers[i].cells = paint->cells[i] = SB_NEW(arena, sb_cell, count);
            if (paint->cells[i] == NULL) {
                return SB_NO_MEMORY;
            }
        }
    }
    return SB_OK;
}

sb_status sb_floor_paint(const sb_floor *floor, const sb_tile_number *sprites, sb_context *context,
                         sb_art_layer *layers) {
    sb_arena *arena = context->arena;
    const sb_theme *theme = sb_theme_of(floor->pack.content);
    size_t count = (size_t)floor->width * (size_t)floor->height;
    size_t door_layer = theme->art.layers.count;
    painter paint = {.floor = floor,
                     .theme = theme,
                     .sprites = sprites,
                     .variety =
                         sb_stream(sb_seed_of(floor->seed), "floor/art", (uint64_t)floor->number)};
    layers[door_layer] = sb_art_layer_defaults(SB_LAYER_TILES);
    layers[door_layer].name = "door_tiles";
    paint.cells = SB_NEW(arena, sb_cell *, door_layer + 1);
    paint.claims = SB_TAKE(arena, int16_t, count);
    paint.states = SB_NEW(arena, uint8_t, count);
    if (paint.cells == NULL || paint.claims == NULL || paint.states == NULL ||
        take_cells(&paint, count, arena, layers) != SB_OK) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        paint.claims[i] = SB_NO_ID;
    }
    for_each_drawn_room(&paint, claim_tiles);
    for_each_drawn_room(&paint, copy_room);
    for_each_drawn_room(&paint, mend_slots);
    lay_doors(&paint, paint.cells[door_layer], count);
    sb_status status = for_each_tile(&paint, context, make_tile);
    return status == SB_OK ? for_each_tile(&paint, context, refit_wall) : status;
}
