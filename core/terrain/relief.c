/* Shaded relief. A pixel depends on its world position alone, so neighbouring pictures match. */
#include "base/order.h"
#include "kit/canvas.h"
#include "kit/ground/lighting.h"
#include "terrain/chunk.h"
#include "terrain/surface.h"

/* The tint at each elevation, blended in between. The shore has two stops, for a crisp coast. */
static const struct {
    float elevation;
    uint32_t color;
} stops[] = {
    {-3.0F, 0x1D4270},
    {-1.4F, 0x2F6BA0},
    {SB_SHORE_ELEVATION, 0x62A6CC},
    {SB_SHORE_ELEVATION, 0xDED5A8},
    {-0.55F, 0x93B565},
    {0.3F, 0x5B9150},
    {0.95F, 0x7E9155},
    {1.5F, 0x93846A},
    {1.95F, 0xA8A39B},
    {2.25F, 0xF0F3F6},
    {3.0F, 0xFFFFFF},
};

/* The tints are tabulated over the stops' range. The shore falls between two entries. */
enum { TINTS_PER_DEVIATION = 64, TINT_REACH = 3, TINTS = 2 * TINT_REACH * TINTS_PER_DEVIATION };

typedef struct painter {
    sb_surface *surface;
    sb_normals *normals;
    sb_climate *climate; /* NULL to colour by height. */
    float *normal_row, *sea_row;
    uint8_t *biome_row;
    sb_color palette[TINTS];
} painter;

static void tabulate_tints(sb_color *palette) {
    size_t stop = 0;
    for (int i = 0; i < TINTS; i++) {
        float elevation = ((float)i + 0.5F) / TINTS_PER_DEVIATION - TINT_REACH;
        while (stops[stop + 1].elevation < elevation) {
            stop++;
        }
        float share = (elevation - stops[stop].elevation) /
                      (stops[stop + 1].elevation - stops[stop].elevation);
        palette[i] =
            sb_color_between(sb_rgb(stops[stop].color), sb_rgb(stops[stop + 1].color), share);
    }
}

static void tint_row(const painter *brush, const float *heights, sb_color *pixels) {
    float mean = brush->surface->land->mean;
    float scale = sb_elevation_scale(brush->surface->land);
    for (int32_t x = 0; x < brush->surface->columns.count; x++) {
        float place = ((heights[x] - mean) * scale + TINT_REACH) * TINTS_PER_DEVIATION;
        pixels[x] = brush->palette[(int32_t)sb_clamp_float(place, 0, TINTS - 1)];
    }
}

static void biome_row(const painter *brush, int32_t row, const float *heights, sb_color *pixels) {
    sb_climate_row(brush->climate, row, heights, brush->biome_row);
    for (int32_t x = 0; x < brush->surface->columns.count; x++) {
        pixels[x] = brush->palette[brush->biome_row[x]];
    }
}

static bool prepare(const sb_terrain_params *params, sb_arena *arena, painter *out) {
    out->surface = sb_surface_create(params, arena);
    if (out->surface == NULL) {
        return false;
    }
    out->normals = sb_normals_create(out->surface, arena);
    out->normal_row = SB_TAKE(arena, float, 3 * out->surface->columns.count);
    out->sea_row = SB_TAKE(arena, float, out->surface->columns.count);
    out->biome_row = SB_TAKE(arena, uint8_t, out->surface->columns.count);
    out->climate = params->biomes ? sb_climate_create(params, out->surface, arena) : NULL;
    if (params->biomes) {
        for (int biome = 0; biome < SB_BIOME_COUNT; biome++) {
            out->palette[biome] = sb_terrain_biome_color((sb_terrain_biome)biome);
        }
    } else {
        tabulate_tints(out->palette);
    }
    return out->normals && out->normal_row && out->sea_row && out->biome_row &&
           (out->climate || !params->biomes);
}

sb_status sb_terrain_image(const void *given, sb_context *context, sb_image *out) {
    const sb_terrain_params *params = given;
    int32_t samples = sb_terrain_samples(params);
    painter brush;
    *out = (sb_image){samples, samples, SB_TAKE(context->arena, sb_color, samples * samples)};
    if (out->pixels == NULL || !prepare(params, context->arena, &brush)) {
        return SB_NO_MEMORY;
    }
    sb_row_fill(brush.sea_row, (size_t)samples, sb_sea_level(brush.surface->land));
    sb_status status = SB_OK;
    for (int32_t row = 0; status == SB_OK && row < samples; row++) {
        sb_color *pixels = out->pixels + (samples - 1 - row) * samples;
        const float *heights = sb_surface_row(brush.surface, row);
        if (brush.climate != NULL) {
            biome_row(&brush, row, heights, pixels);
        } else {
            tint_row(&brush, heights, pixels);
        }
        sb_normals_row(brush.normals, row, brush.normal_row);
        sb_shade_relief(heights, brush.sea_row, brush.normal_row, (size_t)samples, pixels);
        status = sb_surface_step(brush.surface, row, 2, context);
    }
    return status;
}

sb_status sb_terrain_draw(const sb_terrain_params *params, sb_arena *arena, sb_image *out) {
    sb_terrain_params checked = *params;
    sb_status status = sb_terrain_check(&checked, arena);
    return status == SB_OK ? sb_terrain_image(&checked, &(sb_context){.arena = arena}, out)
                           : status;
}
