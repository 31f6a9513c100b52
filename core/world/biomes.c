#include "world/biomes.h"

#include "base/trig.h"
#include "kit/canvas.h"

#define ANY 1e9F
#define CLIFF 1.0F /* The slope from which ground is bare rock. */

enum { SAND, GREEN, STONE, ICE };

static const struct {
    const char *name;
    uint32_t color;
    uint8_t channel;
} built_in[SB_WORLD_BIOME_COUNT] = {
    [SB_WORLD_DEEP_WATER] = {"deep_water", 0x1F4A7A, SAND},
    [SB_WORLD_WATER] = {"water", 0x3C86A8, SAND},
    [SB_WORLD_LAKE] = {"lake", 0x3B7FA3, SAND},
    [SB_WORLD_RIVER] = {"river", 0x4A90B0, SAND},
    [SB_WORLD_BEACH] = {"beach", 0xDDCEA2, SAND},
    [SB_WORLD_DESERT] = {"desert", 0xD8BC88, SAND},
    [SB_WORLD_SCRUB] = {"scrub", 0xADA96C, GREEN},
    [SB_WORLD_SAVANNA] = {"savanna", 0xBCAE62, GREEN},
    [SB_WORLD_GRASSLAND] = {"grassland", 0x809C54, GREEN},
    [SB_WORLD_FOREST] = {"forest", 0x527A42, GREEN},
    [SB_WORLD_RAINFOREST] = {"rainforest", 0x35733C, GREEN},
    [SB_WORLD_SWAMP] = {"swamp", 0x55704C, GREEN},
    [SB_WORLD_TAIGA] = {"taiga", 0x426650, GREEN},
    [SB_WORLD_TUNDRA] = {"tundra", 0x98966C, GREEN},
    [SB_WORLD_ROCK] = {"rock", 0x7E7B75, STONE},
    [SB_WORLD_SNOW] = {"snow", 0xE6EAF0, ICE},
    [SB_WORLD_ROAD] = {"road", 0xB39A72, SAND},
    [SB_WORLD_TOWN] = {"town", 0x9CA06C, SAND},
};

enum { MOISTURE, TEMPERATURE, HEIGHT, SLOPE, SHORE, MEASURES };

/* How much of each measure lies between the edge of a rule and the end of its blend. */
static const float blend_widths[MEASURES] = {0.055F, 1.1F, 4, 0.16F, 0.5F};

typedef struct range {
    float low, high;
} range;

typedef struct rule {
    uint8_t biome;
    range ranges[MEASURES];
} rule;

#define ALL                                                                                        \
    { -ANY, ANY }

/* A pack's rules come between the first and the others. */
static const rule dry_rules[] = {
    {SB_WORLD_ROCK, {ALL, ALL, ALL, {CLIFF, ANY}, ALL}},
    {SB_WORLD_SNOW, {ALL, {-ANY, 0}, ALL, ALL, ALL}},
    {SB_WORLD_ROCK, {ALL, {-ANY, 2.5F}, ALL, {0.45F, ANY}, ALL}},
    {SB_WORLD_BEACH, {ALL, ALL, ALL, ALL, {0.5F, ANY}}},
    {SB_WORLD_TUNDRA, {ALL, {-ANY, 4.5F}, ALL, ALL, ALL}},
    {SB_WORLD_DESERT, {{-ANY, 0.16F}, ALL, ALL, ALL, ALL}},
    {SB_WORLD_SAVANNA, {{-ANY, 0.46F}, {21, ANY}, ALL, ALL, ALL}},
    {SB_WORLD_SCRUB, {{-ANY, 0.33F}, ALL, ALL, ALL, ALL}},
    {SB_WORLD_GRASSLAND, {{-ANY, 0.58F}, ALL, ALL, ALL, ALL}},
    {SB_WORLD_SWAMP, {{0.76F, ANY}, ALL, {-ANY, 6}, {-ANY, 0.16F}, ALL}},
    {SB_WORLD_TAIGA, {ALL, {-ANY, 8.5F}, ALL, ALL, ALL}},
    {SB_WORLD_RAINFOREST, {ALL, {21, ANY}, ALL, ALL, ALL}},
    {SB_WORLD_FOREST, {ALL, ALL, ALL, ALL, ALL}},
};

struct sb_biome_table {
    sb_biome legend[SB_MOST_WORLD_BIOMES];
    rule rules[SB_COUNT(dry_rules) + SB_PACK_MAX_BIOMES];
    int32_t biome_count, rule_count;
    float shelf_depth; /* Deeper sea is deep water. */
};

int32_t sb_biome_find(const sb_biome_table *table, sb_text name) {
    for (int32_t id = 0; id < table->biome_count; id++) {
        if (sb_text_equal(table->legend[id].name, name)) {
            return id;
        }
    }
    return -1;
}

/* A bound that lies at the end of its measure has nothing to blend with. */
static range range_of(sb_decimal_range given, sb_decimal least, sb_decimal most) {
    return (range){given.min <= least ? -ANY : (float)sb_decimal_value(given.min),
                   given.max >= most ? ANY : (float)sb_decimal_value(given.max)};
}

static float slope_of(float degrees) {
    if (degrees < 0 || degrees >= 90) {
        return degrees < 0 ? -ANY : ANY;
    }
    sb_rotation angle = sb_sincos(degrees);
    return (float)(angle.sine / angle.cosine);
}

/* A built-in name with no bounds only changes that biome's colour and properties. So does the name
 * of water, a road or a town, since the ground decides where those are. */
static bool only_repaints(const rule *own) {
    bool is_open = own->biome < SB_WORLD_BIOME_COUNT;
    for (int32_t i = 0; i < MEASURES; i++) {
        is_open &= own->ranges[i].low == -ANY && own->ranges[i].high == ANY;
    }
    return is_open || own->biome <= SB_WORLD_RIVER || own->biome == SB_WORLD_ROAD ||
           own->biome == SB_WORLD_TOWN;
}

static void add_pack_rule(sb_biome_table *table, const sb_pack_biome *biome) {
    range degrees = range_of(biome->slope, 0, SB_EXACT(90));
    rule own = {(uint8_t)sb_biome_find(table, sb_text_of(biome->name)),
                {range_of(biome->moisture, 0, SB_DECIMAL_ONE),
                 range_of(biome->temperature, -SB_UNBOUNDED, SB_UNBOUNDED),
                 range_of(biome->height, 0, SB_UNBOUNDED),
                 {slope_of(degrees.low), slope_of(degrees.high)},
                 ALL}};
    if (!only_repaints(&own)) {
        table->rules[table->rule_count++] = own;
    }
}

/* Only a biome that asks for a slope may cover cliffs. */
static void add_pack_rules(sb_biome_table *table, const sb_pack *pack, bool asks_for_slope) {
    for (size_t i = 0; pack != NULL && i < pack->biomes.count; i++) {
        if ((pack->biomes.items[i].slope.min > 0) == asks_for_slope) {
            add_pack_rule(table, &pack->biomes.items[i]);
        }
    }
}

const sb_biome_table *sb_biome_table_create(const sb_pack *pack, sb_ocean ocean, sb_arena *arena) {
    sb_biome_table *table = SB_TAKE(arena, sb_biome_table, 1);
    if (table == NULL) {
        return NULL;
    }
    table->biome_count = SB_WORLD_BIOME_COUNT;
    table->rule_count = 0;
    table->shelf_depth = -ocean.bed / 4;
    for (int32_t id = 0; id < SB_WORLD_BIOME_COUNT; id++) {
        table->legend[id] =
            (sb_biome){.name = sb_text_of(built_in[id].name), .color = sb_rgb(built_in[id].color)};
    }
    for (size_t i = 0; pack != NULL && i < pack->biomes.count; i++) {
        const sb_pack_biome *given = &pack->biomes.items[i];
        sb_biome own = {sb_text_of(given->name), given->color, given->properties};
        int32_t id = sb_biome_find(table, own.name);
        own.color.alpha = UINT8_MAX;
        table->legend[id < 0 ? table->biome_count++ : id] = own;
    }
    add_pack_rules(table, pack, true);
    table->rules[table->rule_count++] = dry_rules[0];
    add_pack_rules(table, pack, false);
    for (size_t i = 1; i < SB_COUNT(dry_rules); i++) {
        table->rules[table->rule_count++] = dry_rules[i];
    }
    return table;
}

sb_legend sb_biome_legend(const sb_biome_table *table) {
    return (sb_legend){table->legend, (size_t)table->biome_count};
}

uint8_t sb_biome_channel(int32_t biome) {
    return biome < SB_WORLD_BIOME_COUNT ? built_in[biome].channel : GREEN;
}

static void measure(const sb_sample *sample, float *out) {
    out[MOISTURE] = sample->of[SB_PLANE_MOISTURE];
    out[TEMPERATURE] = sample->of[SB_PLANE_TEMPERATURE];
    out[HEIGHT] = sample->of[SB_PLANE_HEIGHT];
    out[SLOPE] = sb_length(sample->slope_x, sample->slope_z);
    out[SHORE] = sample->of[SB_PLANE_SAND];
}

/* How far inside a rule the measures lie, in widths of its blend. It is negative outside. */
static float margin_of(const rule *tried, const float *measures) {
    float margin = ANY;
    for (int32_t i = 0; i < MEASURES; i++) {
        float inside =
            sb_min_float(measures[i] - tried->ranges[i].low, tried->ranges[i].high - measures[i]);
        margin = sb_min_float(margin, inside * (1 / blend_widths[i]));
    }
    return margin;
}

/* The water that a sample is in, or beside. */
static sb_world_biome water_biome(const sb_biome_table *table, const sb_sample *sample) {
    float still = sample->of[SB_PLANE_STILL];
    float height = sample->of[SB_PLANE_HEIGHT];
    if (sample->of[SB_PLANE_WATER] != still && sample->of[SB_PLANE_TO_RIVER] < SB_NEAR_REACH) {
        return SB_WORLD_RIVER;
    }
    if (still > 0 && sample->of[SB_PLANE_WATER] > 0) {
        return SB_WORLD_LAKE;
    }
    return height < -table->shelf_depth ? SB_WORLD_DEEP_WATER : SB_WORLD_WATER;
}

uint8_t sb_biome_of(const sb_biome_table *table, const sb_sample *sample) {
    if (sample->of[SB_PLANE_WATER] > sample->of[SB_PLANE_HEIGHT]) {
        return (uint8_t)water_biome(table, sample);
    }
    if (sample->of[SB_PLANE_TO_ROAD] == 0) {
        return SB_WORLD_ROAD;
    }
    if (sample->of[SB_PLANE_TO_TOWN] == 0) {
        return SB_WORLD_TOWN;
    }
    float measures[MEASURES];
    measure(sample, measures);
    const rule *tried = table->rules;
    while (margin_of(tried, measures) < 0) {
        tried++;
    }
    return tried->biome;
}

/* Gives a biome a share of the weight that is `left`, and returns what is left then. */
static float add_weight(sb_biome_blend *blend, uint8_t biome, float share, float left) {
    if (share > 0 && left > 0) {
        blend->biomes[blend->count] = biome;
        blend->weights[blend->count++] = left * share;
    }
    return left * (1 - share);
}

void sb_blend_biomes(const sb_biome_table *table, const sb_sample *sample, sb_biome_blend *out) {
    bool is_wet = sample->of[SB_PLANE_WATER] > sample->of[SB_PLANE_HEIGHT];
    float bank = sb_ease(1 - sample->of[SB_PLANE_TO_RIVER] / 1.5F);
    out->count = 0;
    float left = add_weight(out, (uint8_t)water_biome(table, sample), is_wet ? 1 : bank, 1);
    left = add_weight(out, SB_WORLD_ROAD, sb_ease(1 - sample->of[SB_PLANE_TO_ROAD] / 1.5F), left);
    left = add_weight(out, SB_WORLD_TOWN, sb_ease(1 - sample->of[SB_PLANE_TO_TOWN] / SB_NEAR_REACH),
                      left);
    float measures[MEASURES];
    measure(sample, measures);
    for (const rule *tried = table->rules; left > 0; tried++) {
        left = add_weight(out, tried->biome, sb_ease(0.5F + margin_of(tried, measures) / 2), left);
    }
}
