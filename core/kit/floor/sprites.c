#include "kit/floor/sprites.h"

#include "kit/art/properties.h"
#include "kit/floor/floor.h"

#include <string.h>

enum { TILE_SIZE = 32, COLUMNS = 8, MOST_SHAPES = 10 };

static const sb_tile_kind kinds[SB_SPRITE_LAST] = {
    {"start_floor", false}, {"floor", false},
    {"boss_floor", false},  {"treasure_floor", false},
    {"shop_floor", false},  {"secret_floor", false},
    {"wall", true},         {"obstacle", true},
    {"door", false},        {"locked_door", false},
    {"secret_door", false}, {"start", false},
    {"boss", false},        {"chest", false},
    {"key", false},         {"coin", false},
    {"heart", false},       {"bomb", false},
    {"potion", false},      {"scroll", false},
    {"boots", false},       {"shield", false},
    {"sword", false},       {"amulet", false},
    {"slime", false},       {"bat", false},
    {"spider", false},      {"goblin", false},
    {"skeleton", false},    {"orc", false},
    {"wraith", false},      {"golem", false},
    {"entrance", false},    {"exit", false},
    {"monster", false},     {"item", false},
    {"drop", false},        {"object", false},
    {"spawn", false},       {"goal", false}};

typedef enum outline { NO_SHAPE, RECTANGLE, CIRCLE, HOOP, STROKE, TRIANGLE } outline;

/* In pixels of a full-sized tile, from its top left. */
typedef struct shape {
    outline outline;
    uint32_t color;
    bool twinned; /* It is drawn again, mirrored left to right. */
    uint8_t at[6];
} shape;

enum { DARK = 0x171A24, BONE = 0xF1EDE0, STEEL = 0xC3CCDC, WOOD = 0x96602F, RED = 0xEF4B56 };
enum { STONE = 0x66708F, MORTAR = 0x4E5773 };

/* clang-format off */
#define BOX(color, x, y, width, height) {RECTANGLE, color, false, {x, y, width, height}}
#define BOXES(color, x, y, width, height) {RECTANGLE, color, true, {x, y, width, height}}
#define DISC(color, x, y, radius) {CIRCLE, color, false, {x, y, radius}}
#define DISCS(color, x, y, radius) {CIRCLE, color, true, {x, y, radius}}
#define RING(color, x, y, radius, width) {HOOP, color, false, {x, y, radius, width}}
#define LINE(color, x, y, to_x, to_y, width) {STROKE, color, false, {x, y, to_x, to_y, width}}
#define LINES(color, x, y, to_x, to_y, width) {STROKE, color, true, {x, y, to_x, to_y, width}}
#define WEDGE(color, ...) {TRIANGLE, color, false, {__VA_ARGS__}}
#define WEDGES(color, ...) {TRIANGLE, color, true, {__VA_ARGS__}}
#define FLAGSTONE(face, joint) {BOX(joint, 0, 0, 32, 32), BOX(face, 0, 0, 30, 30)}
#define BRICKS BOX(MORTAR, 0, 0, 32, 32), BOX(STONE, 0, 0, 30, 14), BOX(STONE, 0, 16, 14, 14), \
               BOX(STONE, 16, 16, 16, 14)

static const shape sprites[SB_SPRITE_LAST][MOST_SHAPES] = {
    /* The floors of the six types of room. */
    FLAGSTONE(0x24573C, 0x1F4C35), FLAGSTONE(0x272E40, 0x222838), FLAGSTONE(0x66242E, 0x591F28),
    FLAGSTONE(0x6B5A1C, 0x5E4F18), FLAGSTONE(0x21467A, 0x1D3D6B), FLAGSTONE(0x4A2F70, 0x402962),
    /* Wall and obstacle. */
    {BRICKS},
    {BOX(0x3A3634, 0, 0, 32, 32), BOX(0x9A8F80, 0, 0, 30, 28), BOX(0x7D7468, 2, 4, 28, 24)},
    /* Open, locked and secret doors. */
    {BOX(0x8A5A2E, 0, 0, 32, 32), BOX(0xB57B40, 0, 0, 14, 32), BOX(0xB57B40, 16, 0, 14, 32)},
    {BOX(DARK, 0, 0, 32, 32), RING(SB_BRASS, 16, 12, 6, 3), BOX(SB_BRASS, 6, 14, 20, 14),
     DISC(DARK, 16, 19, 2), BOX(DARK, 15, 19, 2, 6)},
    {BRICKS, LINE(0xD0A3FF, 8, 4, 20, 12, 3), LINE(0xD0A3FF, 20, 12, 12, 19, 3),
     LINE(0xD0A3FF, 12, 19, 24, 28, 3)},
    /* Start, boss, chest, key and coin. */
    {LINE(BONE, 9, 4, 9, 28, 3), WEDGE(BONE, 9, 3, 28, 11, 9, 19)},
    {WEDGES(BONE, 2, 1, 13, 8, 6, 14), DISC(BONE, 16, 16, 11), BOX(BONE, 10, 22, 12, 8),
     DISCS(DARK, 11, 16, 3), WEDGE(DARK, 16, 19, 18, 23, 14, 23), BOXES(DARK, 13, 26, 1, 4)},
    {BOX(DARK, 2, 6, 28, 22), BOX(SB_BRASS, 3, 7, 26, 20), BOX(WOOD, 6, 9, 20, 16),
     BOX(DARK, 3, 15, 26, 2), BOX(BONE, 14, 13, 4, 7)},
    {RING(SB_BRASS, 9, 16, 5, 4), LINE(SB_BRASS, 15, 16, 28, 16, 4), LINE(SB_BRASS, 28, 16, 28, 22, 3),
     LINE(SB_BRASS, 22, 16, 22, 21, 3)},
    {DISC(0xB98A1E, 16, 16, 8), DISC(SB_BRASS, 16, 16, 6), BOX(0xB98A1E, 15, 12, 2, 8)},
    /* Heart, bomb, potion and scroll. */
    {DISCS(RED, 12, 13, 5), WEDGE(RED, 7, 15, 25, 15, 16, 26)},
    {LINE(BONE, 18, 12, 23, 6, 2), DISC(STEEL, 15, 19, 9), DISC(DARK, 15, 19, 7),
     DISC(0xFF9A3C, 24, 6, 3)},
    {BOX(STEEL, 13, 6, 6, 8), BOX(WOOD, 13, 3, 6, 4), DISC(STEEL, 16, 20, 9),
     DISC(0xF05CB4, 16, 20, 7)},
    {BOX(BONE, 8, 6, 16, 20), LINE(0xD2B97E, 7, 6, 25, 6, 5), LINE(0xD2B97E, 7, 26, 25, 26, 5),
     BOX(WOOD, 11, 12, 10, 2), BOX(WOOD, 11, 18, 10, 2)},
    /* Boots, shield, sword and amulet. */
    {BOX(0xC98545, 8, 6, 10, 18), LINE(0xC98545, 12, 23, 23, 23, 8), BOX(BONE, 7, 5, 12, 4)},
    {BOX(STEEL, 6, 5, 20, 13), WEDGE(STEEL, 6, 17, 26, 17, 16, 29), BOX(0x2F5FC4, 9, 8, 14, 9),
     WEDGE(0x2F5FC4, 9, 16, 23, 16, 16, 25), DISC(SB_BRASS, 16, 14, 3)},
    {LINE(STEEL, 12, 20, 26, 6, 5), LINE(WOOD, 6, 26, 11, 21, 4), LINE(SB_BRASS, 8, 16, 16, 24, 3)},
    {RING(SB_BRASS, 16, 12, 8, 2), DISC(SB_BRASS, 16, 22, 7), DISC(0x3FE0D0, 16, 22, 4)},
    /* Slime, bat, spider and goblin. */
    {DISC(0x6FDC6A, 16, 17, 10), LINE(0x6FDC6A, 7, 23, 25, 23, 9), DISCS(DARK, 12, 17, 2)},
    {WEDGES(0xB48CF2, 0, 8, 15, 13, 7, 23), DISC(0xB48CF2, 16, 17, 6),
     WEDGES(0xB48CF2, 11, 6, 16, 13, 10, 16), DISCS(DARK, 14, 16, 1)},
    {LINES(0xFF8C42, 3, 7, 16, 17, 2), LINES(0xFF8C42, 2, 17, 16, 17, 2),
     LINES(0xFF8C42, 4, 27, 16, 17, 2), DISC(0xFF8C42, 16, 16, 8), DISCS(DARK, 13, 16, 2)},
    {WEDGES(0xB5D445, 0, 9, 12, 12, 10, 21), DISC(0xB5D445, 16, 17, 9), DISCS(DARK, 12, 15, 2),
     BOX(DARK, 12, 21, 8, 2)},
    /* Skeleton, orc, wraith and golem. */
    {LINES(STEEL, 6, 28, 26, 19, 3), DISC(BONE, 16, 12, 9), BOX(BONE, 12, 17, 8, 7),
     DISCS(DARK, 12, 12, 2)},
    {DISC(0x3FAF7C, 16, 16, 12), LINES(DARK, 9, 11, 13, 14, 3), BOX(DARK, 10, 22, 12, 2),
     WEDGES(BONE, 8, 24, 13, 24, 9, 16)},
    {DISC(0x9FE3F5, 16, 13, 10), BOX(0x9FE3F5, 6, 13, 20, 10), WEDGES(0x9FE3F5, 6, 22, 14, 22, 6, 30),
     WEDGE(0x9FE3F5, 11, 22, 21, 22, 16, 30), DISCS(DARK, 12, 13, 2)},
    {BOX(0xD08F62, 10, 2, 12, 10), BOX(0xB9764A, 8, 12, 16, 12), BOXES(0xD08F62, 2, 12, 5, 13),
     BOXES(0xD08F62, 9, 24, 6, 6), BOXES(DARK, 12, 6, 3, 2)},
    /* Stairs up and down, and any other monster and item. */
    {BOX(DARK, 1, 1, 30, 30), BOX(STONE, 3, 21, 26, 8), BOX(STEEL, 11, 12, 18, 9),
     BOX(BONE, 19, 3, 10, 9), WEDGE(0x6FDC6A, 9, 2, 16, 11, 2, 11)},
    {BOX(DARK, 1, 1, 30, 30), BOX(STONE, 3, 21, 26, 8), BOX(STEEL, 3, 12, 18, 9),
     BOX(BONE, 3, 3, 10, 9), WEDGE(SB_BRASS, 23, 12, 30, 3, 16, 3)},
    {WEDGES(RED, 5, 3, 14, 9, 7, 15), DISC(RED, 16, 18, 11), DISCS(BONE, 12, 16, 3),
     DISCS(DARK, 12, 16, 1), BOX(DARK, 12, 23, 8, 2)},
    {WEDGE(0xC98545, 10, 4, 22, 4, 16, 14), DISC(0xC98545, 16, 20, 9), BOX(SB_BRASS, 12, 10, 8, 3)},
    /* Any other drop and object, a spawn and a goal. */
    {WEDGE(0x3FE0D0, 8, 15, 24, 15, 16, 7), WEDGE(0x27B0A3, 8, 15, 24, 15, 16, 26)},
    {RING(STEEL, 16, 16, 8, 3), DISC(STEEL, 16, 16, 3)},
    {RING(0x6FDC6A, 16, 16, 12, 3), WEDGE(0x6FDC6A, 12, 9, 24, 16, 12, 23)},
    {RING(SB_BRASS, 16, 16, 12, 3), DISC(SB_BRASS, 16, 16, 5)},
};
/* clang-format on */

/* Where a shape is drawn. */
typedef struct frame {
    sb_point corner;
    double scale;
    bool mirrored;
} frame;

static sb_point locate(frame place, int32_t x, int32_t y) {
    return (sb_point){place.corner.x + (place.mirrored ? TILE_SIZE - x : x) * place.scale,
                      place.corner.y + y * place.scale};
}

static sb_box box_between(sb_point a, sb_point b) {
    int32_t left = (int32_t)((a.x < b.x ? a.x : b.x) + 0.5);
    int32_t right = (int32_t)((a.x < b.x ? b.x : a.x) + 0.5);
    int32_t top = (int32_t)(a.y + 0.5);
    return (sb_box){left, top, right - left, (int32_t)(b.y + 0.5) - top};
}

static void draw_shape(sb_image *image, const shape *part, frame place, sb_color color) {
    const uint8_t *at = part->at;
    sb_point first = locate(place, at[0], at[1]);
    sb_point second = locate(place, at[2], at[3]);
    switch (part->outline) {
    case RECTANGLE:
        sb_draw_box(image, box_between(first, locate(place, at[0] + at[2], at[1] + at[3])), color);
        break;
    case CIRCLE:
        sb_draw_disc(image, first, at[2] * place.scale, color);
        break;
    case HOOP:
        sb_draw_ring(image, first, at[2] * place.scale, at[3] * place.scale, color);
        break;
    case STROKE:
        sb_draw_line(image, first, second, at[4] * place.scale, color);
        break;
    case TRIANGLE:
        sb_draw_triangle(image, first, second, locate(place, at[4], at[5]), color);
        break;
    case NO_SHAPE:
        break;
    }
}

void sb_draw_sprite(sb_image *image, sb_sprite sprite, int32_t x, int32_t y, int32_t size,
                    uint32_t brass) {
    for (size_t i = 0; i < MOST_SHAPES; i++) {
        const shape *part = &sprites[sprite - 1][i];
        sb_color color = sb_rgb(part->color == SB_BRASS ? brass : part->color);
        for (int copy = 0; copy <= part->twinned; copy++) {
            draw_shape(image, part, (frame){{x, y}, (double)size / TILE_SIZE, copy == 1}, color);
        }
    }
}

sb_status sb_draw_sprite_sheet(sb_arena *arena, const sb_tile_set *set, int32_t size,
                               sb_image *out) {
    /* Each sprite is drawn apart, so that no smoothed edge spills into the next tile. */
    sb_image tile;
    if (sb_canvas_create(arena, size, size, sb_rgba(0, 0), &tile) != SB_OK ||
        sb_canvas_create(arena, COLUMNS * size, set->rows * size, sb_rgba(0, 0), out) != SB_OK) {
        return SB_NO_MEMORY;
    }
    size_t row_bytes = (size_t)size * sizeof(sb_color);
    for (int32_t i = 0; i < COLUMNS * set->rows; i++) {
        memset(tile.pixels, 0, (size_t)size * row_bytes);
        sb_draw_sprite(&tile, (sb_sprite)(i + 1), 0, 0, size, SB_BRASS);
        sb_color *corner = out->pixels + (i / COLUMNS * out->width + i % COLUMNS) * size;
        for (int32_t y = 0; y < size; y++) {
            memcpy(corner + y * out->width, tile.pixels + y * size, row_bytes);
        }
    }
    return SB_OK;
}

/* The sprite of this type from `first` up to `end`, or else `fallback`. */
static sb_sprite find(const char *type, sb_sprite first, sb_sprite end, sb_sprite fallback) {
    for (sb_sprite sprite = first; sprite < end; sprite++) {
        if (strcmp(kinds[sprite - 1].type, type) == 0) {
            return sprite;
        }
    }
    return fallback;
}

sb_sprite sb_sprite_of_entity(const sb_entity *entity) {
    static const sb_sprite by_kind[SB_ENTITY_KIND_COUNT] = {
        [SB_ENTITY_MONSTER] = SB_SPRITE_MONSTER,   [SB_ENTITY_BOSS] = SB_SPRITE_BOSS,
        [SB_ENTITY_DROP] = SB_SPRITE_DROP,         [SB_ENTITY_CHEST] = SB_SPRITE_CHEST,
        [SB_ENTITY_STOCK] = SB_SPRITE_ITEM,        [SB_ENTITY_KEY] = SB_SPRITE_KEY,
        [SB_ENTITY_ENTRANCE] = SB_SPRITE_ENTRANCE, [SB_ENTITY_EXIT] = SB_SPRITE_EXIT,
        [SB_ENTITY_OBJECT] = SB_SPRITE_OBJECT};
    sb_sprite plain = by_kind[entity->kind];
    switch (entity->kind) {
    case SB_ENTITY_MONSTER:
        return find(entity->name, SB_SPRITE_FIRST_MONSTER, SB_SPRITE_ENTRANCE, plain);
    case SB_ENTITY_DROP:
    case SB_ENTITY_STOCK:
        return find(entity->name, SB_SPRITE_COIN, SB_SPRITE_FIRST_MONSTER, plain);
    case SB_ENTITY_OBJECT:
        return find(sb_string(entity->mark->type), SB_SPRITE_SPAWN, SB_SPRITE_LAST + 1, plain);
    default:
        return plain;
    }
}

sb_status sb_sprite_art_set(const sb_tile_set *set, sb_arena *arena, sb_art_set *out) {
    static const sb_property solid = {"solid", SB_PROPERTY_BOOL, "true"};
    int32_t count = set->columns * set->rows;
    sb_art_tile *tiles = SB_TAKE(arena, sb_art_tile, count);
    if (tiles == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t id = 0; id < count; id++) {
        tiles[id] = (sb_art_tile){.id = id,
                                  .type = kinds[id].type,
                                  .solid = kinds[id].solid,
                                  .probability = SB_DECIMAL_ONE,
                                  .picture = SB_ART_NONE,
                                  .properties = {&solid, kinds[id].solid}};
    }
    *out = (sb_art_set){.name = set->name,
                        .first = 1,
                        .count = count,
                        .tile_width = set->tile_size,
                        .tile_height = set->tile_size,
                        .columns = set->columns,
                        .tiles = {tiles, (size_t)count}};
    return SB_OK;
}

static sb_status draw_short_set(sb_arena *arena, sb_image *out) {
    return sb_draw_sprite_sheet(arena, &sb_short_tile_set, TILE_SIZE, out);
}

static sb_status draw_full_set(sb_arena *arena, sb_image *out) {
    return sb_draw_sprite_sheet(arena, &sb_full_tile_set, TILE_SIZE, out);
}

static const char short_file[] = "tileset.png";
static const char full_file[] = "tileset-full.png";

const sb_asset sb_short_tile_set_asset = {short_file, draw_short_set};
const sb_asset sb_floor_asset = {full_file, draw_full_set};

const sb_tile_set sb_short_tile_set = {.name = "seedbed",
                                       .image = short_file,
                                       .tile_size = TILE_SIZE,
                                       .columns = COLUMNS,
                                       .rows = (SB_SPRITE_ENTRANCE - 1) / COLUMNS,
                                       .tiles = kinds};

const sb_tile_set sb_full_tile_set = {.name = "seedbed",
                                      .image = full_file,
                                      .tile_size = TILE_SIZE,
                                      .columns = COLUMNS,
                                      .rows = SB_SPRITE_LAST / COLUMNS,
                                      .tiles = kinds};
