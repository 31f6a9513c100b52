#include "manifest.h"

enum { MAX_SOURCES = SB_PACK_MAX_ROOMS, MAX_NAMES = 256 };

/* clang-format off */
#define AT(member) .offset = offsetof(T, member)
#define INTEGER(field, member, low, high, about)                                                   \
    {.name = (field), .kind = MANIFEST_INTEGER, AT(member), .min = (low), .max = (high),           \
     .help = (about)}
#define DECIMAL(field, member, low, high, about)                                                   \
    {.name = (field), .kind = MANIFEST_DECIMAL, AT(member), .min = SB_EXACT(low),                  \
     .max = SB_EXACT(high), .help = (about)}
#define LIST(field, member, of, most, about)                                                       \
    {.name = (field), .kind = MANIFEST_LIST, AT(member), .section = &(of), .max = (most),          \
     .help = (about)}
#define NAME(about)                                                                                \
    {.name = "name", .kind = MANIFEST_TEXT, AT(name), .min = 1, .max = SB_PACK_MAX_LABEL,          \
     .required = true, .help = (about)}
#define PROPERTIES                                                                                 \
    {.name = "properties", .kind = MANIFEST_PROPERTIES, AT(properties),                            \
     .help = "Your own fields. They pass through to replies and exports"}
#define CHANCE(weight_member, range)                                                               \
    DECIMAL("weight", weight_member, 0, SB_PACK_MAX_NUMBER,                                        \
            "How often it is chosen, against the others"),                                         \
    {.name = "min_floor", .kind = MANIFEST_INTEGER, .min = 1, .max = SB_MAX_FLOOR,                 \
     .offset = offsetof(T, range) + offsetof(sb_floor_range, min),                                 \
     .help = "The first floor that it appears on"},                                                \
    {.name = "max_floor", .kind = MANIFEST_INTEGER, .min = 1, .max = SB_MAX_FLOOR,                 \
     .offset = offsetof(T, range) + offsetof(sb_floor_range, max),                                 \
     .help = "The last floor that it appears on"}
#define SECTION(rows) .fields = (rows), .count = SB_COUNT(rows), .struct_size = sizeof(T)

#define T sb_pack_entry
#define ENTRY NAME("What replies call it"), CHANCE(weight, floors), PROPERTIES
static const manifest_field fighter_fields[] = {
    ENTRY, INTEGER("cost", cost, 1, SB_PACK_MAX_NUMBER, "What it takes from a room's budget")};
static const manifest_field item_fields[] = {
    ENTRY, INTEGER("price", price, 0, SB_PACK_MAX_NUMBER, "What a shop asks on the first floor"),
    {.name = "pools", .kind = MANIFEST_CHOICES, AT(pools), .choices = sb_pool_names,
     .help = "Where it is found. By default, everywhere"},
    {.name = "unique", .kind = MANIFEST_FLAG, AT(unique),
     .help = "It appears at most once in all the floors of a seed"}};
static const manifest_field drop_fields[] = {
    ENTRY, INTEGER("value", value, 0, SB_PACK_MAX_NUMBER, "What it is worth on the first floor")};

#define ENTRY_DEFAULTS .weight = SB_DECIMAL_ONE, .floors = SB_ALL_FLOORS
static const manifest_section fighter = {
    SECTION(fighter_fields), .defaults = &(const T){ENTRY_DEFAULTS, .cost = 1}};
static const manifest_section item = {
    SECTION(item_fields), .defaults = &(const T){ENTRY_DEFAULTS, .price = 10, .pools = SB_ALL_POOLS}};
static const manifest_section drop = {
    SECTION(drop_fields), .defaults = &(const T){ENTRY_DEFAULTS, .value = 1}};
#undef T

#define T sb_pack_budget
static const manifest_field budget_fields[] = {
    DECIMAL("base", base, 0, SB_PACK_MAX_NUMBER, "On the first floor, next to the start"),
    DECIMAL("per_floor", per_floor, 0, SB_PACK_MAX_NUMBER, "Added for each floor after the first"),
    DECIMAL("per_distance", per_distance, 0, SB_PACK_MAX_NUMBER,
            "Added for each door between the room and the start"),
    DECIMAL("max", max, 0, SB_PACK_MAX_NUMBER, "The most that it grows to")};
static const manifest_section budget = {SECTION(budget_fields)};
#undef T

#define T sb_pack_rules
static const manifest_field rule_fields[] = {
    INTEGER("floors", floors, 1, SB_PACK_MAX_RUN_FLOORS,
            "How long a run is. Unique items are dealt over this many floors"),
    INTEGER("price_growth", price_growth, 0, 1000, "Percent of a price added on each floor"),
    INTEGER("price_spread", price_spread, 0, 100, "Percent by which a price varies either way"),
    INTEGER("value_growth", value_growth, 0, 1000, "Percent of a drop's value added on each floor"),
    INTEGER("min_drops", min_drops, 0, 32, "The fewest drops in a normal room"),
    INTEGER("max_drops", max_drops, 0, 32, "The most drops in a normal room"),
    INTEGER("secret_drops", secret_drops, 0, 32, "The drops in a secret room"),
    INTEGER("min_wares", min_wares, 0, 32, "The fewest wares in a shop"),
    INTEGER("max_wares", max_wares, 0, 32, "The most wares in a shop"),
    INTEGER("chest_one_in", chest_one_in, 0, SB_PACK_MAX_NUMBER,
            "One normal room in this many has a chest. With 0, none has")};
static const manifest_section rules = {SECTION(rule_fields)};
#undef T

#define T manifest_source
#define SOURCE                                                                                     \
    {.name = "file", .kind = MANIFEST_TEXT, AT(file), .min = 1, .max = 1024, .required = true,     \
     .help = "A Tiled, LDtk or text file. * stands for any letters, and ** for any folders"},      \
    {.name = "levels", .kind = MANIFEST_NAMES, AT(options.levels), .max = MAX_NAMES,               \
     .help = "Which levels of an LDtk project to take. By default, all"},                          \
    {.name = "empty", .kind = MANIFEST_CHOICE, AT(options.empty), .choices = empty_rules,          \
     .help = "What a place with no tile is"}
static const char *const empty_rules[] = {"auto", "floor", "nothing", NULL};
static const char *const mirror_ways[] = {"none", "x", "y", "xy", NULL};
const char *const manifest_room_settings[] = {
    "types", "weight", "min_floor", "max_floor", "mirror", "bare", NULL};
static const manifest_field map_fields[] = {SOURCE};
static const manifest_field room_fields[] = {
    SOURCE, CHANCE(room.weight, room.floors),
    {.name = "types", .kind = MANIFEST_CHOICES, AT(room.types), .choices = sb_room_type_names,
     .help = "What the room may be used as. By default, normal"},
    {.name = "mirror", .kind = MANIFEST_MIRROR, AT(room.mirrors), .choices = mirror_ways,
     .help = "x swaps left and right, and y top and bottom. true allows both"},
    {.name = "bare", .kind = MANIFEST_FLAG, AT(room.bare),
     .help = "It gets only the entities that it marks, and those that it must have"}};
static const manifest_section map = {
    SECTION(map_fields), .defaults = &(const T){0}, .has_shorthand = true};
static const manifest_section room = {
    SECTION(room_fields), .has_shorthand = true,
    .defaults = &(const T){.options.is_room = true,
                           .room = {ENTRY_DEFAULTS, .types = 1U << SB_ROOM_NORMAL}}};
#undef T

#define T sb_pack_biome
#define BOUNDS(word)                                                                               \
    {.name = "min_" #word, .kind = MANIFEST_DECIMAL, .min = -SB_UNBOUNDED, .max = SB_UNBOUNDED,    \
     .offset = offsetof(T, word) + offsetof(sb_decimal_range, min),                                \
     .help = "The lowest " #word " that it is found at"},                                          \
    {.name = "max_" #word, .kind = MANIFEST_DECIMAL, .min = -SB_UNBOUNDED, .max = SB_UNBOUNDED,    \
     .offset = offsetof(T, word) + offsetof(sb_decimal_range, max),                                \
     .help = "The highest " #word " that it is found at"}
#define OPEN {-SB_UNBOUNDED, SB_UNBOUNDED}
static const manifest_field biome_fields[] = {
    NAME("What replies call it"),
    {.name = "color", .kind = MANIFEST_COLOR, AT(color), .help = "Its colour in pictures"},
    BOUNDS(moisture), BOUNDS(temperature), BOUNDS(height), BOUNDS(slope), PROPERTIES};
static const manifest_section biome = {
    SECTION(biome_fields),
    .defaults = &(const T){.color = {128, 128, 128, 255}, .moisture = OPEN, .temperature = OPEN,
                           .height = OPEN, .slope = OPEN}};
#undef T

#define T manifest_preset
static const manifest_field preset_fields[] = {
    NAME("What a request gives as its preset"),
    {.name = "generator", .kind = MANIFEST_TEXT, AT(generator), .min = 1, .max = SB_PACK_MAX_LABEL,
     .required = true, .help = "It works on every route of this generator's family"},
    {.name = "parameters", .kind = MANIFEST_PARAMETERS, AT(parameters),
     .help = "The values that it fills in"}};
static const manifest_section preset = {SECTION(preset_fields), .defaults = &(const T){0}};
#undef T

#define T manifest
static const manifest_field root_fields[] = {
    {.name = "name", .kind = MANIFEST_PACK_NAME, AT(pack.name), .min = 1, .max = SB_PACK_MAX_NAME,
     .required = true, .help = "What requests call the pack"},
    {.name = "$schema", .kind = MANIFEST_TEXT, AT(unused), .max = SB_PACK_MAX_TEXT,
     .help = "For your text editor. It is never loaded"},
    {.name = "description", .kind = MANIFEST_TEXT, AT(unused), .max = SB_PACK_MAX_TEXT,
     .help = "A note for yourself"},
    LIST("monsters", pack.monsters, fighter, SB_PACK_MAX_ENTRIES, "They fill each room's budget"),
    LIST("bosses", pack.bosses, fighter, SB_PACK_MAX_ENTRIES, "One stands in each boss room"),
    LIST("items", pack.items, item, SB_PACK_MAX_ENTRIES, "What chests hold and shops sell"),
    LIST("drops", pack.drops, drop, SB_PACK_MAX_ENTRIES, "What lies on the floor"),
    {.name = "budget", .kind = MANIFEST_OBJECT, AT(pack.rules.budget), .section = &budget,
     .help = "What the monsters of one room may cost together"},
    {.name = "rules", .kind = MANIFEST_OBJECT, AT(pack.rules), .section = &rules,
     .help = "How much loot there is, and how prices grow"},
    LIST("rooms", rooms, room, MAX_SOURCES, "For dungeon, and for level with style=pack"),
    LIST("maps", maps, map, SB_PACK_MAX_ENTRIES, "For the map generator"),
    {.name = "solid_layers", .kind = MANIFEST_NAMES, AT(solid_layers), .max = MAX_NAMES,
     .help = "Layers on which everything is solid. * stands for any letters"},
    {.name = "solid_values", .kind = MANIFEST_VALUES, AT(solid_values), .max = MAX_NAMES,
     .help = "The IntGrid values of LDtk that are solid, by number or by name"},
    {.name = "wall_color", .kind = MANIFEST_TEXT, AT(pack.wall_color), .min = 1,
     .max = SB_PACK_MAX_LABEL, .help = "The Wang colour of the walls that Seedbed makes"},
    LIST("biomes", pack.biomes, biome, SB_PACK_MAX_BIOMES, "For the world generator"),
    LIST("presets", presets, preset, SB_PACK_MAX_ENTRIES, "Named sets of parameters")};
const manifest_section manifest_root = {SECTION(root_fields)};
/* clang-format on */

manifest manifest_defaults(void) { return (manifest){.pack = sb_pack_defaults()}; }
