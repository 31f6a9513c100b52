/* Biomes, from elevation and a slowly varying moisture field. */
#include "kit/canvas.h"
#include "terrain/surface.h"

/* Where each band of elevation begins. The shore is at SB_SHORE_ELEVATION. */
#define SHALLOWS_FROM (-1.35F)
#define LOWLAND_FROM (-0.6F)
#define PLAIN_FROM (-0.2F)
#define UPLAND_FROM 0.75F
#define MOUNTAIN_FROM 1.4F
#define PEAK_FROM 2.0F

/* Where each band of moisture begins, in its standard deviations. */
#define TEMPERATE_FROM (-0.8F)
#define WET_FROM 0.25F

enum { ELEVATION_BANDS = 8, MOISTURE_BANDS = 3 };

/* From the lowest elevation up; dry, temperate and wet. */
static const uint8_t chart[ELEVATION_BANDS * MOISTURE_BANDS] = {
    /* clang-format off */
    SB_BIOME_DEEP_WATER, SB_BIOME_DEEP_WATER, SB_BIOME_DEEP_WATER,
    SB_BIOME_WATER,      SB_BIOME_WATER,      SB_BIOME_WATER,
    SB_BIOME_BEACH,      SB_BIOME_BEACH,      SB_BIOME_SWAMP,
    SB_BIOME_DESERT,     SB_BIOME_GRASSLAND,  SB_BIOME_SWAMP,
    SB_BIOME_DESERT,     SB_BIOME_GRASSLAND,  SB_BIOME_FOREST,
    SB_BIOME_SCRUB,      SB_BIOME_GRASSLAND,  SB_BIOME_TAIGA,
    SB_BIOME_ROCK,       SB_BIOME_ROCK,       SB_BIOME_ROCK,
    SB_BIOME_ROCK,       SB_BIOME_SNOW,       SB_BIOME_SNOW,
    /* clang-format on */
};

/* clang-format off */
#define BIOME(name, rgb) {{name, sizeof(name) - 1}, {(rgb) >> 16, (rgb) >> 8 & 255, (rgb) & 255, 255}, {NULL, 0}}
/* clang-format on */

static const sb_biome legend[SB_BIOME_COUNT] = {
    [SB_BIOME_DEEP_WATER] = BIOME("deep_water", 0x2B5C8F),
    [SB_BIOME_WATER] = BIOME("water", 0x3F7FB3),
    [SB_BIOME_BEACH] = BIOME("beach", 0xE3D9AE),
    [SB_BIOME_DESERT] = BIOME("desert", 0xD6BC7F),
    [SB_BIOME_GRASSLAND] = BIOME("grassland", 0x8BB05C),
    [SB_BIOME_FOREST] = BIOME("forest", 0x4A8446),
    [SB_BIOME_SWAMP] = BIOME("swamp", 0x587F5E),
    [SB_BIOME_SCRUB] = BIOME("scrub", 0xB5A36A),
    [SB_BIOME_TAIGA] = BIOME("taiga", 0x39694B),
    [SB_BIOME_ROCK] = BIOME("rock", 0x908778),
    [SB_BIOME_SNOW] = BIOME("snow", 0xEEF2F5),
};

const char *sb_terrain_biome_name(sb_terrain_biome biome) {
    return (unsigned)biome < SB_BIOME_COUNT ? legend[biome].name.data : "unknown";
}

sb_color sb_terrain_biome_color(sb_terrain_biome biome) {
    return (unsigned)biome < SB_BIOME_COUNT ? legend[biome].color : sb_rgb(0);
}

sb_legend sb_terrain_legend(void) { return (sb_legend){legend, SB_BIOME_COUNT}; }

struct sb_climate {
    const sb_surface *surface;
    sb_fractal moisture;
    sb_sampler *sampler;
    float *row;
};

sb_climate *sb_climate_create(const sb_terrain_params *params, const sb_surface *surface,
                              sb_arena *arena) {
    sb_climate *climate = SB_TAKE(arena, sb_climate, 1);
    if (climate == NULL) {
        return NULL;
    }
    climate->surface = surface;
    sb_terrain_moisture(params->seed, &params->noise, &climate->moisture);
    climate->sampler = sb_sampler_create(&climate->moisture, surface->columns, arena);
    climate->row = SB_TAKE(arena, float, sb_row_room(surface->columns.count));
    return climate->sampler != NULL && climate->row != NULL ? climate : NULL;
}

/* Writes each sample's place in the chart. */
SB_VECTORISED static void terrain_climate_bands(const sb_fractal *land, const sb_fractal *moisture,
                                                const float *heights, const float *moistures,
                                                size_t count, uint8_t *restrict out) {
    float mean = land->mean;
    float sea_level = sb_sea_level(land);
    float scale = sb_elevation_scale(land);
    float temperate = TEMPERATE_FROM * moisture->deviation;
    float wet = WET_FROM * moisture->deviation;
    for (size_t i = 0; i < count; i++) {
        float elevation = (heights[i] - mean) * scale;
        /* The shore is told by height, so that water lies exactly below the stated sea level. */
        int band = (elevation >= SHALLOWS_FROM) + (heights[i] >= sea_level) +
                   (elevation >= LOWLAND_FROM) + (elevation >= PLAIN_FROM) +
                   (elevation >= UPLAND_FROM) + (elevation >= MOUNTAIN_FROM) +
                   (elevation >= PEAK_FROM);
        int dampness = (moistures[i] >= temperate) + (moistures[i] >= wet);
        out[i] = (uint8_t)(band * MOISTURE_BANDS + dampness);
    }
}

void sb_terrain_classify(const sb_fractal *land, const sb_fractal *moisture, const float *heights,
                         const float *moistures, size_t count, uint8_t *out) {
    terrain_climate_bands(land, moisture, heights, moistures, count, out);
    for (size_t i = 0; i < count; i++) {
        out[i] = chart[out[i]];
    }
}

void sb_climate_row(sb_climate *climate, int32_t row, const float *heights, uint8_t *out) {
    climate->sampler->row(climate->sampler, sb_surface_z(climate->surface, row), climate->row);
    sb_terrain_classify(climate->surface->land, &climate->moisture, heights, climate->row,
                        (size_t)climate->surface->columns.count, out);
}
