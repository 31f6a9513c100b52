/* Splat maps: the biomes' blended weights, added up in four channels. */
#include "base/sort.h"
#include "kit/canvas.h"
#include "world/descriptors.h"

enum { CHANNELS = 4 };

static bool name_precedes(const void *first, const void *second) {
    sb_text a = ((const sb_splat_biome *)first)->biome;
    sb_text b = ((const sb_splat_biome *)second)->biome;
    int order = memcmp(a.data, b.data, a.size < b.size ? a.size : b.size);
    return order != 0 ? order < 0 : a.size < b.size;
}

sb_status sb_world_check_splat(sb_world_params *params, sb_context *context) {
    size_t count = params->splat_biomes.count;
    if (count == 0) {
        return SB_OK;
    }
    const sb_biome_table *biomes =
        sb_biome_table_create(params->pack.content, (sb_ocean){0}, context->arena);
    const sb_splat_biome *sorted = sb_sorted_copy(context->arena, params->splat_biomes.items, count,
                                                  sizeof *sorted, name_precedes);
    if (biomes == NULL || sorted == NULL) {
        return SB_NO_MEMORY;
    }
    sb_status status = SB_OK;
    for (size_t i = 0; i < count; i++) {
        if (sb_biome_find(biomes, sorted[i].biome) < 0) {
            status = sb_report(context->problems, SB_INVALID, "splat_biomes",
                               "There is no biome %s. Ask for JSON with biomes=true, whose legend "
                               "names them all.",
                               sb_quote(sorted[i].biome).text);
        } else if (i > 0 && sb_text_equal(sorted[i - 1].biome, sorted[i].biome)) {
            status = sb_report(context->problems, SB_IMPOSSIBLE, "splat_biomes",
                               "The biome %s is listed twice. Give it one channel.",
                               sb_quote(sorted[i].biome).text);
        }
    }
    params->splat_biomes.items = sorted;
    return status;
}

typedef struct splat_sink {
    sb_sample_sink sink;
    const sb_biome_table *biomes;
    uint8_t channels[SB_MOST_WORLD_BIOMES];
    bool runs_north; /* From the top row down. */
    sb_image *image;
} splat_sink;

/* Running totals are rounded, so that the four bytes add up to 255. */
static sb_color weigh(const splat_sink *self, const sb_sample *sample) {
    sb_biome_blend blend;
    sb_blend_biomes(self->biomes, sample, &blend);
    float sums[CHANNELS] = {0};
    for (int32_t i = 0; i < blend.count; i++) {
        sums[self->channels[blend.biomes[i]]] += blend.weights[i];
    }
    int32_t red = (int32_t)(sums[0] * UINT8_MAX + 0.5F);
    int32_t green = (int32_t)((sums[0] + sums[1]) * UINT8_MAX + 0.5F);
    int32_t blue = (int32_t)((sums[0] + sums[1] + sums[2]) * UINT8_MAX + 0.5F);
    return (sb_color){(uint8_t)red, (uint8_t)(green - red), (uint8_t)(blue - green),
                      (uint8_t)(UINT8_MAX - blue)};
}

static void put_weights(sb_sample_sink *sink, int32_t column, int32_t row,
                        const sb_sample *sample) {
    const splat_sink *self = (const splat_sink *)sink;
    size_t y = (size_t)(self->runs_north ? row : sink->grid.rows - 1 - row);
    self->image->pixels[y * (size_t)sink->grid.columns + (size_t)column] = weigh(self, sample);
}

sb_status sb_world_splat(const void *given, sb_context *context, sb_image *out) {
    const sb_world_params *params = given;
    sb_chunk_spec spec = sb_world_spec(params);
    sb_ground_grid grid = sb_chunk_grid(&spec);
    sb_world_access *world = NULL;
    sb_status status = sb_world_open_chunk(params, context, &world);
    if (status != SB_OK) {
        return status;
    }
    splat_sink self = {.sink = {.grid = grid, .put = put_weights},
                       .biomes = world->biomes,
                       .runs_north = params->engine == SB_GAME_ENGINE_UNREAL,
                       .image = out};
    for (int32_t biome = 0; biome < SB_MOST_WORLD_BIOMES; biome++) {
        self.channels[biome] = sb_biome_channel(biome);
    }
    for (size_t i = 0; i < params->splat_biomes.count; i++) {
        const sb_splat_biome *item = &params->splat_biomes.items[i];
        self.channels[sb_biome_find(world->biomes, item->biome)] = (uint8_t)item->channel;
    }
    sb_sample ocean = sb_ocean_sample(world->reader.ocean, SB_NEAR_REACH);
    status = sb_canvas_create(context->arena, grid.columns, grid.rows, weigh(&self, &ocean), out);
    if (status != SB_OK) {
        return status;
    }
    return sb_world_visit_area(&world->reader, sb_grid_area(grid), sb_world_pour_samples,
                               &self.sink);
}
