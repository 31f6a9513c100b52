/* A released format never changes: a new field needs a new PACK_FORMAT, and a reader for both. */
#include "pack_layout.h"

_Static_assert(sizeof(sb_entity_kind) == sizeof(int32_t), "enums are read as 32 bits");

/* clang-format off */
#define FIELD(kind, member, record) {kind, offsetof(T, member), sizeof(((T *)0)->member), record}
#define NUMBER(member) FIELD(FIELD_SIGNED, member, NULL)
#define BITS(member) FIELD(FIELD_UNSIGNED, member, NULL)
#define FLAG(member) FIELD(FIELD_FLAG, member, NULL)
#define BYTES(member) FIELD(FIELD_BYTES, member, NULL)
#define STRING(member) FIELD(FIELD_STRING, member, NULL)
#define RECORD(member, of) FIELD(FIELD_RECORD, member, &(of))
#define LIST(member, of) FIELD(FIELD_LIST, member, &(of))
#define POINTER(kind, member, record) {kind, offsetof(T, member), sizeof(void *), record}
#define LAYOUT(...) {(const pack_field[]){__VA_ARGS__},                                            \
                     SB_COUNT(((const pack_field[]){__VA_ARGS__})), sizeof(T)}

#define T sb_property
static const pack_record property = LAYOUT(STRING(name), NUMBER(type), STRING(value));
#undef T

#define T sb_image
static const pack_record image =
    LAYOUT(NUMBER(width), NUMBER(height), POINTER(FIELD_PIXELS, pixels, NULL));
#undef T

#define T sb_art_picture
static const pack_record picture = LAYOUT(STRING(file), RECORD(image, image));
#undef T

#define T sb_art_point
static const pack_record point = LAYOUT(NUMBER(x), NUMBER(y));
#undef T

#define T sb_art_text
static const pack_record text = LAYOUT(
    STRING(text), STRING(font), NUMBER(pixel_size), BYTES(color), STRING(across), STRING(down),
    FLAG(wrap), FLAG(bold), FLAG(italic), FLAG(underline), FLAG(strikeout), FLAG(no_kerning));
#undef T

#define T sb_art_object
static const pack_record object = LAYOUT(
    NUMBER(id), STRING(name), STRING(type), NUMBER(shape), NUMBER(x), NUMBER(y), NUMBER(width),
    NUMBER(height), NUMBER(rotation), FLAG(hidden), BITS(cell), LIST(points, point),
    POINTER(FIELD_OPTIONAL, text, &text), LIST(properties, property));
#undef T

#define T sb_art_frame
static const pack_record frame = LAYOUT(NUMBER(tile), NUMBER(milliseconds));
#undef T

#define T sb_art_tile
static const pack_record tile = LAYOUT(
    NUMBER(id), STRING(type), FLAG(solid), NUMBER(probability), NUMBER(picture),
    LIST(frames, frame), LIST(shapes, object), LIST(properties, property));
#undef T

#define T sb_wang_color
static const pack_record wang_color =
    LAYOUT(STRING(name), BYTES(color), NUMBER(tile), NUMBER(probability));
#undef T

#define T sb_wang_tile
static const pack_record wang_tile = LAYOUT(NUMBER(tile), BYTES(colors));
#undef T

#define T sb_wang_set
static const pack_record wang_set = LAYOUT(
    STRING(name), NUMBER(kind), NUMBER(tile), LIST(colors, wang_color), LIST(tiles, wang_tile));
#undef T

#define T sb_art_set
static const pack_record set = LAYOUT(
    STRING(name), BITS(first), NUMBER(count), NUMBER(picture), NUMBER(tile_width),
    NUMBER(tile_height), NUMBER(columns), NUMBER(margin), NUMBER(spacing), NUMBER(offset_x),
    NUMBER(offset_y), NUMBER(anchor), LIST(tiles, tile), LIST(wang_sets, wang_set),
    LIST(properties, property));
#undef T

#define T sb_art_layer
static const pack_record layer = LAYOUT(
    STRING(name), NUMBER(kind), FLAG(hidden), NUMBER(opacity), BYTES(tint), NUMBER(offset_x),
    NUMBER(offset_y), NUMBER(parallax_x), NUMBER(parallax_y), LIST(properties, property),
    POINTER(FIELD_CELLS, cells, NULL), LIST(objects, object), FLAG(in_listed_order), BYTES(color),
    NUMBER(picture), FLAG(repeat_x), FLAG(repeat_y));
#undef T

#define T sb_patch
static const pack_record patch = LAYOUT(NUMBER(x), NUMBER(y), NUMBER(width), NUMBER(height));
#undef T

#define T sb_mark
static const pack_record mark = LAYOUT(
    NUMBER(kind), STRING(name), STRING(type), RECORD(area, patch), BITS(look),
    LIST(properties, property));
#undef T

#define T sb_pack_map
static const pack_record map = LAYOUT(
    STRING(name), NUMBER(width), NUMBER(height), POINTER(FIELD_TILES, tiles, NULL),
    LIST(marks, mark), NUMBER(art.tile_width), NUMBER(art.tile_height), NUMBER(art.render_order),
    BYTES(art.background), LIST(art.layers, layer), LIST(properties, property));
#undef T

#define T sb_pack_room
static const pack_record room = LAYOUT(
    RECORD(map, map), BITS(types), NUMBER(weight), NUMBER(floors.min), NUMBER(floors.max),
    BITS(mirrors), FLAG(bare), LIST(door_areas, patch));
#undef T

#define T sb_pack_entry
static const pack_record entry = LAYOUT(
    STRING(name), NUMBER(weight), NUMBER(floors.min), NUMBER(floors.max), NUMBER(cost),
    NUMBER(price), BITS(pools), FLAG(unique), NUMBER(value), BITS(look),
    LIST(properties, property));
#undef T

#define T sb_pack_rules
static const pack_record rules = LAYOUT(
    NUMBER(budget.base), NUMBER(budget.per_floor), NUMBER(budget.per_distance), NUMBER(budget.max),
    FLAG(has_budget), NUMBER(floors), NUMBER(price_growth), NUMBER(price_spread),
    NUMBER(value_growth), NUMBER(min_drops), NUMBER(max_drops), NUMBER(secret_drops),
    NUMBER(min_wares), NUMBER(max_wares), NUMBER(chest_one_in));
#undef T

#define T sb_pack_biome
static const pack_record biome = LAYOUT(
    STRING(name), BYTES(color), NUMBER(moisture.min), NUMBER(moisture.max),
    NUMBER(temperature.min), NUMBER(temperature.max), NUMBER(height.min), NUMBER(height.max),
    NUMBER(slope.min), NUMBER(slope.max), LIST(properties, property));
#undef T

#define T sb_pack_preset
static const pack_record preset = LAYOUT(STRING(name), STRING(generator), STRING(parameters));
#undef T

#define T sb_pack
const pack_record pack_root_record = LAYOUT(
    STRING(name), LIST(monsters, entry), LIST(bosses, entry), LIST(items, entry),
    LIST(drops, entry), RECORD(rules, rules), LIST(rooms, room), LIST(maps, map),
    LIST(pictures, picture), LIST(sets, set), STRING(wall_color), LIST(biomes, biome),
    LIST(presets, preset));
#undef T
/* clang-format on */
