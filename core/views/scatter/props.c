/* From layers to props. Each layer's pattern is thinned by its density and its clumps, gives way to
 * the earlier layers, and is then tried against the ground. */
#include "base/order.h"
#include "base/sort.h"
#include "kit/noise/fractal.h"
#include "views/scatter/pattern.h"
#include "views/scatter/sites.h"

/* Clumps are noise, stretched so that about a fifth of the land is fully thinned, and a fifth not
 * at all. */
#define CLUMP_CONTRAST 2.5
enum { CLUMP_OCTAVES = 2, FULL_TURN = 36000 };

typedef struct scatter {
    const sb_scatter_params *params;
    sb_context *context;
    sb_seed seed;
    sb_scatter_plan plan;
    sb_pattern *pattern;
    sb_survey survey;
    sb_layer_words words[SB_SCATTER_MAX_LAYERS];
    sb_sites sites[SB_SCATTER_MAX_LAYERS];

    /* Of the layer in hand. */
    size_t index;
    const sb_scatter_layer *layer;
    sb_fractal clumps;
    sb_ground_place clump_places[SB_PROBE_BATCH];
    float clump_noise[SB_PROBE_BATCH];
} scatter;

static bool gives_way(const scatter *self, sb_spot spot) {
    for (size_t i = 0; i < self->index; i++) {
        sb_decimal gap = self->params->layers.items[i].radius + self->layer->radius;
        if (self->sites[i].count > 0 && sb_sites_near(&self->sites[i], spot, gap)) {
            return true;
        }
    }
    return false;
}

static bool outranks_clumps(const sb_scatter_layer *layer, int32_t rank, float noise) {
    double thinned = sb_clamp_double(0.5 - CLUMP_CONTRAST * noise, 0, 1);
    return rank < (double)layer->density * (1 - sb_decimal_value(layer->clumping) * thinned);
}

/* Adds the sites of a batch of points, which count from the corner of `tile`. */
static sb_status add_sites(scatter *self, sb_pattern_area tile, sb_pattern_points points) {
    sb_sites *sites = &self->sites[self->index];
    sb_site *added = sites->items + sites->count;
    sb_decimal unit = sb_layer_unit(self->layer);
    bool clumped = self->layer->clumping > 0;
    for (size_t i = 0; i < points.count; i++) {
        const sb_pattern_point *point = &points.items[i];
        added[i] = (sb_site){.spot = {(tile.x + point->x) * unit, (tile.z + point->z) * unit},
                             .draws = point->draws};
    }
    if (clumped) {
        for (size_t i = 0; i < points.count; i++) {
            self->clump_places[i] = sb_nearest_sample(added[i].spot);
        }
        sb_fractal_at_places(&self->clumps, self->clump_places, points.count, self->clump_noise);
    }
    size_t count = 0;
    for (size_t i = 0; i < points.count; i++) {
        added[count] = added[i];
        count += (!clumped ||
                  outranks_clumps(self->layer, points.items[i].rank, self->clump_noise[i])) &&
                 !gives_way(self, added[count].spot);
    }
    sb_status status = sb_survey_sites(&self->survey, added, &count);
    sites->count += count;
    return status;
}

static sb_status add_tile(scatter *self, sb_seed seed, sb_pattern_area tile) {
    int32_t ranks = (int32_t)self->layer->density;
    sb_pattern_points points = sb_pattern_find(self->pattern, seed, tile, ranks);
    sb_status status =
        sb_step(self->context, sb_pattern_work((double)tile.width / SB_PATTERN_SPACING,
                                               (double)tile.depth / SB_PATTERN_SPACING, ranks));
    for (size_t at = 0; status == SB_OK && at < points.count; at += SB_PROBE_BATCH) {
        size_t count = points.count - at < SB_PROBE_BATCH ? points.count - at : SB_PROBE_BATCH;
        status = add_sites(self, tile, (sb_pattern_points){points.items + at, count});
    }
    return status;
}

/* The first position of the pattern at or above a whole coordinate. */
static int64_t pattern_position(int64_t coordinate, sb_decimal unit) {
    return -sb_divide_down(-coordinate * SB_DECIMAL_ONE, unit);
}

/* Where part `part` of `parts` begins. */
static int64_t cut(int64_t begin, int64_t end, int64_t part, int64_t parts) {
    return begin + (end - begin) * part / parts;
}

/* A wide area is cut into even tiles, which bounds the pattern's memory. */
static sb_status add_tiles(scatter *self, sb_seed seed, sb_ground_area area) {
    sb_decimal unit = sb_layer_unit(self->layer);
    sb_ground_area all = {pattern_position(area.min_x, unit), pattern_position(area.min_z, unit),
                          pattern_position(area.max_x, unit), pattern_position(area.max_z, unit)};
    int64_t longer = sb_max64(all.max_x - all.min_x, all.max_z - all.min_z);
    int64_t parts = (longer + SB_PATTERN_MAX_SIDE - 1) / SB_PATTERN_MAX_SIDE;
    sb_status status = SB_OK;
    for (int64_t i = 0; status == SB_OK && i < parts * parts; i++) {
        sb_pattern_area tile = {.x = cut(all.min_x, all.max_x, i % parts, parts),
                                .z = cut(all.min_z, all.max_z, i / parts, parts)};
        tile.width = (int32_t)(cut(all.min_x, all.max_x, i % parts + 1, parts) - tile.x);
        tile.depth = (int32_t)(cut(all.min_z, all.max_z, i / parts + 1, parts) - tile.z);
        status = add_tile(self, seed, tile);
    }
    return status;
}

static sb_status place_layer(scatter *self, size_t index) {
    const sb_scatter_layer *layer = &self->params->layers.items[index];
    sb_ground_area area = sb_scatter_area(self->params, self->plan.margins[index]);
    double span = sb_layer_span(layer, self->params->size, self->plan.margins[index]);
    sb_sites *sites = &self->sites[index];
    *sites = (sb_sites){
        .items = SB_TAKE(self->context->arena, sb_site, sb_pattern_most_points(span, span))};
    if (sites->items == NULL) {
        return SB_NO_MEMORY;
    }
    self->index = index;
    self->layer = self->survey.layer = layer;
    self->survey.biomes = self->words[index].biomes;
    sb_seed seed = {sb_hash_bytes(self->seed.key, layer->name.data, layer->name.size)};
    sb_fractal_rolling(sb_subseed(seed, "scatter/clumps", 0), CLUMP_OCTAVES,
                       1 / sb_decimal_value(layer->clump_size), &self->clumps);
    sb_status status = add_tiles(self, seed, area);
    return status == SB_OK ? sb_sites_index(sites, area, layer->spacing, self->context->arena)
                           : status;
}

static sb_text draw_name(const sb_layer_words *words, uint64_t bits) {
    const sb_weighted_name *names = words->names.items;
    size_t low = 0;
    size_t high = words->names.count - 1;
    sb_decimal drawn = (sb_decimal)sb_multiply_high(bits, (uint64_t)names[high].end);
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (names[middle].end <= drawn) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return names[low].name;
}

static sb_prop prop_at(const scatter *self, size_t index, const sb_site *site) {
    const sb_scatter_layer *layer = &self->params->layers.items[index];
    uint64_t scales = (uint64_t)(layer->max_scale - layer->min_scale) + 1;
    uint64_t larger = sb_multiply_high(sb_random_at(site->draws, SB_DRAW_SCALE), scales);
    return (sb_prop){
        .id = sb_random_at(site->draws, SB_DRAW_ID),
        .x = site->spot.x,
        .z = site->spot.z,
        .y = site->y,
        .name = draw_name(&self->words[index], sb_random_at(site->draws, SB_DRAW_NAME)),
        .scale = (int32_t)(layer->min_scale + (sb_decimal)larger),
        .yaw = (uint16_t)sb_multiply_high(sb_random_at(site->draws, SB_DRAW_YAW), FULL_TURN),
        .layer = (uint16_t)index};
}

static bool site_precedes(const void *first, const void *second) {
    const sb_spot *a = &((const sb_site *)first)->spot;
    const sb_spot *b = &((const sb_site *)second)->spot;
    return a->z != b->z ? a->z < b->z : a->x < b->x;
}

/* Leaves only those of the chunk itself, in their final order. */
static sb_status trim_sites(sb_sites *sites, sb_ground_area chunk, sb_arena *arena) {
    size_t count = 0;
    for (size_t i = 0; i < sites->count; i++) {
        sb_spot spot = sites->items[i].spot;
        sites->items[count] = sites->items[i];
        count += spot.x >= chunk.min_x * SB_DECIMAL_ONE && spot.x < chunk.max_x * SB_DECIMAL_ONE &&
                 spot.z >= chunk.min_z * SB_DECIMAL_ONE && spot.z < chunk.max_z * SB_DECIMAL_ONE;
    }
    sites->count = count;
    sb_arena_mark mark = sb_arena_here(arena);
    sb_site *scratch = SB_TAKE(arena, sb_site, count);
    if (scratch == NULL) {
        return SB_NO_MEMORY;
    }
    sb_merge_sort(sites->items, count, sizeof *scratch, scratch, site_precedes);
    sb_arena_rewind(arena, mark);
    return SB_OK;
}

static sb_status gather(scatter *self, sb_props *out) {
    size_t layers = self->params->layers.count;
    size_t count = 0;
    for (size_t i = 0; i < layers; i++) {
        if (trim_sites(&self->sites[i], sb_scatter_area(self->params, 0), self->context->arena) !=
            SB_OK) {
            return SB_NO_MEMORY;
        }
        count += self->sites[i].count;
    }
    sb_prop *props = SB_TAKE(self->context->arena, sb_prop, count);
    if (props == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_props){props, count};
    for (size_t i = 0; i < layers; i++) {
        for (size_t j = 0; j < self->sites[i].count; j++) {
            *props++ = prop_at(self, i, &self->sites[i].items[j]);
        }
    }
    return SB_OK;
}

static sb_status read_words(scatter *self, const sb_generator *generator, const void *land) {
    const sb_pack *pack = sb_scatter_pack(generator, land, self->params)->content;
    sb_legend legend = {0};
    sb_status status = generator->ground->legend(land, self->context, &legend);
    for (size_t i = 0; status == SB_OK && i < self->params->layers.count; i++) {
        status =
            sb_layer_read(self->params->layers, i, legend, pack, self->context, &self->words[i]);
    }
    return status;
}

/* The longest side of any layer's tiles. */
static int32_t tile_side(const scatter *self) {
    double span = 0;
    for (size_t i = 0; i < self->params->layers.count; i++) {
        span = sb_max_double(span, sb_layer_span(&self->params->layers.items[i], self->params->size,
                                                 self->plan.margins[i]));
    }
    return (int32_t)sb_min_double(span * SB_PATTERN_SPACING + 2, SB_PATTERN_MAX_SIDE);
}

static sb_status open_ground(scatter *self, const sb_ground *ground, const void *land) {
    sb_arena *arena = self->context->arena;
    sb_ground_reader *reader = NULL;
    sb_status status = ground->open(land, self->context, &reader);
    if (status == SB_OK && self->plan.kept_margin >= 0) {
        status = sb_ground_keep(reader, sb_scatter_area(self->params, self->plan.kept_margin),
                                arena, &reader);
    }
    if (status != SB_OK) {
        return status;
    }
    self->survey.has_features = ground->has_features;
    self->survey.probe = sb_probe_create(reader, arena);
    self->survey.wet =
        sb_wet_map_create(reader, sb_scatter_area(self->params, self->plan.reach), arena);
    self->pattern = sb_pattern_create(tile_side(self), arena);
    return self->survey.probe && self->survey.wet && self->pattern ? SB_OK : SB_NO_MEMORY;
}

sb_status sb_scatter_props(const sb_generator *generator, const void *land,
                           const sb_scatter_params *params, sb_context *context, sb_props *out) {
    scatter *self = SB_TAKE(context->arena, scatter, 1);
    if (self == NULL) {
        return SB_NO_MEMORY;
    }
    sb_seed seed =
        sb_seed_of(sb_request_seed(&(sb_request){.generator = generator, .params = (void *)land}));
    self->params = params;
    self->context = context;
    self->seed =
        sb_subseed(seed, "scatter", sb_hash_bytes(0, params->variant.data, params->variant.size));
    self->plan = sb_scatter_plan_of(generator, land, params);
    sb_status status = read_words(self, generator, land);
    if (status == SB_OK) {
        status = open_ground(self, generator->ground, land);
    }
    for (size_t i = 0; status == SB_OK && i < params->layers.count; i++) {
        status = place_layer(self, i);
    }
    return status == SB_OK ? gather(self, out) : status;
}
