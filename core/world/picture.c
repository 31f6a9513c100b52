/* Maps: shaded relief in the biomes' colours, with rivers, roads and towns drawn over it. */
#include "kit/canvas.h"
#include "world/descriptors.h"

enum { RIVER_INK = 0x3F84B0, ROAD_INK = 0x7C4A2A, TOWN_FILL = 0xFBF3E4, TOWN_INK = 0x5A2418 };

/* From this step up, rivers and roads are too thin to show in the samples. */
enum { LINES_FROM_STEP = 3 };

typedef struct tint {
    float red, green, blue;
} tint;

typedef struct map_sink {
    sb_sample_sink sink;
    const sb_biome_table *biomes;
    float deepest;
    bool flat;
    sb_image *image;
} map_sink;

static tint tint_of(sb_color color) { return (tint){color.red, color.green, color.blue}; }

static tint mix(tint from, tint to, float share) {
    return (tint){sb_lerp(from.red, to.red, share), sb_lerp(from.green, to.green, share),
                  sb_lerp(from.blue, to.blue, share)};
}

static uint8_t byte_of(float value) { return (uint8_t)(sb_min_float(value, UINT8_MAX) + 0.5F); }

static tint water_tint(const map_sink *self, const sb_sample *sample) {
    const sb_biome *legend = sb_biome_legend(self->biomes).items;
    float depth = sample->of[SB_PLANE_WATER] - sample->of[SB_PLANE_HEIGHT];
    tint shallows = mix((tint){122, 184, 186}, tint_of(legend[SB_WORLD_WATER].color),
                        sb_saturate(sqrtf(depth / 3.5F)));
    return mix(shallows, tint_of(legend[SB_WORLD_DEEP_WATER].color),
               sb_ease(sqrtf(depth / self->deepest)));
}

static tint ground_tint(const map_sink *self, const sb_sample *sample) {
    const sb_biome *legend = sb_biome_legend(self->biomes).items;
    sb_biome_blend blend;
    sb_blend_biomes(self->biomes, sample, &blend);
    tint sum = {0};
    for (int32_t i = 0; i < blend.count; i++) {
        sb_color color = legend[blend.biomes[i]].color;
        sum.red += blend.weights[i] * (float)color.red;
        sum.green += blend.weights[i] * (float)color.green;
        sum.blue += blend.weights[i] * (float)color.blue;
    }
    /* Within a biome, dry ground is paler and yellower than damp ground. */
    float dryness =
        (0.5F - sample->of[SB_PLANE_MOISTURE]) * sb_saturate((sum.green - sum.blue) / 60);
    return (tint){sum.red * (1 + 0.3F * dryness), sum.green * (1 + 0.1F * dryness), sum.blue};
}

/* A warm sun in the north-west and a blue sky. Gentle slopes are steepened, so that they show. */
static tint light(tint color, const sb_sample *sample) {
    float boost = 0.7F + 2.2F / (1 + 7 * sb_length(sample->slope_x, sample->slope_z));
    float x = sample->slope_x * boost;
    float z = sample->slope_z * boost;
    float up = 1 / sqrtf(1 + x * x + z * z);
    float sun = sb_saturate((x * 0.52F - z * 0.43F + 0.74F) * up);
    float sky = 0.42F + 0.04F * up;
    return (tint){color.red * (sun * 0.85F + sky * 0.85F), color.green * (sun * 0.8F + sky * 0.94F),
                  color.blue * (sun * 0.68F + sky * 1.14F)};
}

static sb_color color_of(const map_sink *self, const sb_sample *sample) {
    bool is_wet = sample->of[SB_PLANE_WATER] > sample->of[SB_PLANE_HEIGHT];
    tint color;
    if (self->flat) {
        color =
            tint_of(sb_biome_legend(self->biomes).items[sb_biome_of(self->biomes, sample)].color);
    } else {
        color = is_wet ? water_tint(self, sample) : ground_tint(self, sample);
    }
    color = is_wet ? color : light(color, sample);
    return (sb_color){byte_of(color.red), byte_of(color.green), byte_of(color.blue), UINT8_MAX};
}

static void put_pixel(sb_sample_sink *sink, int32_t column, int32_t row, const sb_sample *sample) {
    const map_sink *self = (const map_sink *)sink;
    size_t y = (size_t)(sink->grid.rows - 1 - row);
    self->image->pixels[y * (size_t)sink->grid.columns + (size_t)column] = color_of(self, sample);
}

static sb_point pixel_of(sb_ground_grid grid, const sb_landmass *land, sb_knot knot) {
    return (sb_point){((double)(land->x - grid.x) + knot.x) / grid.step + 0.5,
                      grid.rows - 0.5 - ((double)(land->z - grid.z) + knot.z) / grid.step};
}

/* The first knot after `from` that lies three pixels away, or the line's last. */
static const sb_knot *next_shown(const sb_knot *from, const sb_knot *last, int32_t step) {
    const sb_knot *to = from + 1;
    while (to < last && sb_length(to->x - from->x, to->z - from->z) < 3 * (float)step) {
        to++;
    }
    return to;
}

/* Small streams fade as the map grows coarse. A river is not drawn through still water. */
static void draw_river(const map_sink *self, const sb_landmass *land, sb_line line) {
    sb_ground_grid grid = self->sink.grid;
    const sb_knot *last = &land->rivers.knots[line.first + line.count - 1];
    for (const sb_knot *from = &land->rivers.knots[line.first]; from < last && from->level > 0;) {
        const sb_knot *to = next_shown(from, last, grid.step);
        float share = from->radius / (float)grid.step;
        float width = 2 * share + sb_min_float(sqrtf(share) * 2.6F, 1) - 0.1F;
        if (width > 0 &&
            (to->level < from->level || sb_layer_gap(&land->basins, from->x, from->z, 0) == 0)) {
            sb_draw_line(self->image, pixel_of(grid, land, *from), pixel_of(grid, land, *to),
                         sb_max_float(width, 1),
                         sb_rgba(RIVER_INK, byte_of(sb_saturate(width) * UINT8_MAX)));
        }
        from = to;
    }
}

static void draw_road(const map_sink *self, const sb_landmass *land, sb_line line) {
    sb_ground_grid grid = self->sink.grid;
    uint8_t alpha = byte_of(sb_saturate(0.35F * land->cell / (float)grid.step) * 200);
    const sb_knot *last = &land->roads.knots[line.first + line.count - 1];
    for (const sb_knot *from = &land->roads.knots[line.first]; from < last;) {
        const sb_knot *to = next_shown(from, last, grid.step);
        /* At a fine step the road is in the samples, but for its bridges. */
        if (grid.step >= LINES_FROM_STEP || land->bridges[from - land->roads.knots]) {
            sb_draw_line(self->image, pixel_of(grid, land, *from), pixel_of(grid, land, *to),
                         sb_max_float(2 * from->radius / (float)grid.step, 1.3F),
                         sb_rgba(ROAD_INK, alpha));
        }
        from = to;
    }
}

static void draw_town(const map_sink *self, const sb_landmass *land, sb_knot town) {
    sb_ground_grid grid = self->sink.grid;
    sb_point centre = pixel_of(grid, land, town);
    float radius = town.radius / (float)grid.step;
    if ((float)grid.step < 7 * land->girth) {
        sb_draw_ring(self->image, centre, radius, 1.5, sb_rgba(TOWN_INK, 150));
    } else if ((float)grid.step < land->cell) {
        radius = sb_max_float(radius, sb_min_float(4.6F * sqrtf(sqrtf(radius)) - 1.6F, 4));
        sb_draw_disc(self->image, centre, radius + 1, sb_rgb(TOWN_INK));
        sb_draw_disc(self->image, centre, radius, sb_rgb(TOWN_FILL));
    }
}

static sb_status draw_landmass(sb_world_reader *reader, const sb_site *site,
                               const sb_landmass *land, void *argument) {
    map_sink *self = argument;
    sb_status status = sb_world_pour_samples(reader, site, land, &self->sink);
    if (status != SB_OK || self->flat) {
        return status;
    }
    for (int32_t i = 0; self->sink.grid.step >= LINES_FROM_STEP && i < land->rivers.count; i++) {
        draw_river(self, land, land->rivers.lines[i]);
    }
    for (int32_t i = 0; i < land->roads.count; i++) {
        draw_road(self, land, land->roads.lines[i]);
    }
    for (int32_t i = 0; i < land->towns.count; i++) {
        draw_town(self, land, land->towns.items[i]);
    }
    return SB_OK;
}

sb_status sb_world_draw(sb_world_access *world, sb_ground_grid grid, bool flat, sb_image *out) {
    map_sink self = {.sink = {.grid = grid, .has_broad_slopes = !flat, .put = put_pixel},
                     .biomes = world->biomes,
                     .deepest = -world->reader.ocean.bed,
                     .flat = flat,
                     .image = out};
    sb_sample ocean = sb_ocean_sample(world->reader.ocean, SB_NEAR_REACH);
    sb_status status = sb_canvas_create(world->reader.context->arena, grid.columns, grid.rows,
                                        color_of(&self, &ocean), out);
    if (status != SB_OK) {
        return status;
    }
    return sb_world_visit_area(&world->reader, sb_grid_area(grid), draw_landmass, &self);
}
