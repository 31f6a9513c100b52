/* The world as the views and the chunk kit read it. */
#include "base/random.h"
#include "world/descriptors.h"

#include <string.h>

sb_world_rules sb_world_rules_of(sb_text seed, int32_t version, const sb_world_land *land) {
    return (sb_world_rules){.seed = sb_seed_of(seed).key,
                            .version = version,
                            .scale = land->scale,
                            .mountains = (float)sb_decimal_value(land->mountains),
                            .sea = (float)sb_decimal_value(land->sea),
                            .rain = (float)sb_decimal_value(land->rain),
                            .warmth = (float)sb_decimal_value(land->warmth)};
}

static void put_if_wanted(float *values, size_t index, float value) {
    if (values != NULL) {
        values[index] = value;
    }
}

static void put_sample(const sb_biome_table *biomes, const sb_ground_samples *out, size_t index,
                       const sb_sample *sample) {
    out->heights[index] = sample->of[SB_PLANE_HEIGHT];
    put_if_wanted(out->water, index, sample->of[SB_PLANE_WATER]);
    put_if_wanted(out->to_river, index, sample->of[SB_PLANE_TO_RIVER]);
    put_if_wanted(out->to_road, index, sample->of[SB_PLANE_TO_ROAD]);
    put_if_wanted(out->to_town, index, sample->of[SB_PLANE_TO_TOWN]);
    if (out->biomes != NULL) {
        out->biomes[index] = sb_biome_of(biomes, sample);
    }
}

typedef struct grid_sink {
    sb_sample_sink sink;
    const sb_biome_table *biomes;
    const sb_ground_samples *out;
} grid_sink;

static void put_in_grid(sb_sample_sink *sink, int32_t column, int32_t row,
                        const sb_sample *sample) {
    const grid_sink *self = (const grid_sink *)sink;
    put_sample(self->biomes, self->out, (size_t)row * (size_t)sink->grid.columns + (size_t)column,
               sample);
}

static sb_status read_grid(sb_ground_reader *ground, sb_ground_grid grid,
                           const sb_ground_samples *out) {
    sb_world_access *world = (sb_world_access *)ground;
    if (out->biomes == NULL) {
        sb_planes planes = {{[SB_PLANE_HEIGHT] = out->heights, [SB_PLANE_WATER] = out->water}};
        return sb_world_read_grid(&world->reader, grid, &planes);
    }
    for (size_t i = 0; i < sb_grid_count(grid); i++) {
        out->heights[i] = world->reader.ocean.bed;
        put_if_wanted(out->water, i, 0);
    }
    memset(out->biomes, SB_WORLD_DEEP_WATER, sb_grid_count(grid));
    grid_sink sink = {{.grid = grid, .put = put_in_grid}, world->biomes, out};
    return sb_world_visit_area(&world->reader, sb_grid_area(grid), sb_world_pour_samples,
                               &sink.sink);
}

typedef struct list_sink {
    sb_place_sink sink;
    const sb_biome_table *biomes;
    const sb_ground_samples *out;
} list_sink;

static void put_in_list(sb_place_sink *sink, size_t index, const sb_sample *sample) {
    const list_sink *self = (const list_sink *)sink;
    put_sample(self->biomes, self->out, index, sample);
}

static sb_status read_places(sb_ground_reader *ground, const sb_ground_place *places, size_t count,
                             const sb_ground_samples *out) {
    sb_world_access *world = (sb_world_access *)ground;
    bool looks_far = out->to_river != NULL || out->to_road != NULL || out->to_town != NULL;
    list_sink sink = {{.places = places,
                       .count = count,
                       .has_slopes = out->biomes != NULL,
                       .reach = looks_far ? SB_GROUND_REACH : SB_NEAR_REACH,
                       .put = put_in_list},
                      world->biomes,
                      out};
    return sb_world_read_places(&world->reader, &sink.sink);
}

sb_status sb_world_open(sb_world_rules rules, const sb_pack *pack, sb_context *context,
                        sb_world_access **out) {
    sb_world_access *world = SB_TAKE(context->arena, sb_world_access, 1);
    if (world == NULL || sb_world_reader_open(rules, context, &world->reader) != SB_OK) {
        return SB_NO_MEMORY;
    }
    world->ground = (sb_ground_reader){.grid = read_grid, .places = read_places};
    world->biomes = sb_biome_table_create(pack, world->reader.ocean, context->arena);
    *out = world;
    return world->biomes == NULL ? SB_NO_MEMORY : SB_OK;
}

static sb_status open_ground(const void *params, sb_context *context, sb_ground_reader **out) {
    sb_world_access *world = NULL;
    sb_status status = sb_world_open_chunk(params, context, &world);
    if (status == SB_OK) {
        *out = &world->ground;
    }
    return status;
}

static sb_status check(void *given, sb_context *context) {
    return sb_pack_ref_check(&((const sb_world_params *)given)->pack, context->problems);
}

static sb_status legend(const void *given, sb_context *context, sb_legend *out) {
    const sb_world_params *params = given;
    const sb_biome_table *biomes =
        sb_biome_table_create(params->pack.content, (sb_ocean){0}, context->arena);
    if (biomes == NULL) {
        return SB_NO_MEMORY;
    }
    *out = sb_biome_legend(biomes);
    return SB_OK;
}

const sb_ground sb_world_as_ground = {
    .has_features = true,
    .edge = SB_WORLD_EDGE,
    .check = check,
    .legend = legend,
    .open = open_ground,
    .prices = sb_world_prices,
    .area_work = sb_world_area_work,
};
