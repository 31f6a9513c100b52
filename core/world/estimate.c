/* What the world's requests cost. Work is in nanoseconds, measured with AVX2. */
#include "kit/art/properties.h"
#include "world/descriptors.h"

#define SETUP_WORK 20000.0
#define BIOME_WORK 50.0
#define PACK_BIOME_WORK 4.0 /* More, for each biome of a pack. */
#define BLEND_WORK 90.0
#define DRAWN_CELL_WORK 250.0 /* To draw the rivers and roads of a landmass, for each cell. */
#define POINT_WORK 150.0

/* JSON writes a byte of a name as up to six. */
enum { LEGEND_BYTES = 70, PROPERTY_BYTES = 50, ESCAPED_BYTES = 6 };

static double largest_cells(int32_t scale) {
    double radius = (double)sb_largest_radius(scale) / sb_largest_cell(scale);
    return 3.15 * radius * radius;
}

/* Even the smallest area may touch two large discs where they meet. */
double sb_world_cells_spanned(int32_t scale, sb_ground_area area) {
    double width = (double)(area.max_x - area.min_x) / sb_largest_radius(scale);
    double depth = (double)(area.max_z - area.min_z) / sb_largest_radius(scale);
    return largest_cells(scale) * (2 + 1.2 * (width + depth) + 0.3 * width * depth);
}

double sb_world_area_work(const void *given, sb_ground_area area) {
    const sb_world_params *params = given;
    return sb_world_cells_spanned(params->land.scale, area) * SB_LANDMASS_CELL_WORK;
}

static double pack_biomes(const sb_pack_ref *pack) {
    return pack->content == NULL ? 0 : (double)pack->content->biomes.count;
}

static double text_bytes(const char *text) {
    return ESCAPED_BYTES * (double)strlen(sb_string(text));
}

static double legend_bytes(const sb_pack *pack) {
    double bytes = SB_WORLD_BIOME_COUNT * LEGEND_BYTES;
    for (size_t i = 0; pack != NULL && i < pack->biomes.count; i++) {
        const sb_pack_biome *biome = &pack->biomes.items[i];
        bytes += LEGEND_BYTES + text_bytes(biome->name);
        for (size_t k = 0; k < biome->properties.count; k++) {
            const sb_property *property = &biome->properties.items[k];
            bytes += PROPERTY_BYTES + text_bytes(property->name) + text_bytes(property->value);
        }
    }
    return bytes;
}

/* Small landmasses have finer cells, on which a coarse step is dearer. */
static double sample_work(int32_t scale, int32_t step) {
    int32_t cell = sb_largest_cell(scale);
    return (sb_world_sample_work(cell, step) + sb_world_sample_work(cell * 2 / 3, step)) / 2;
}

sb_ground_prices sb_world_prices(const void *given, int32_t step) {
    const sb_world_params *params = given;
    double height = sample_work(params->land.scale, step);
    /* A biome needs the four neighbours, which share a batch or a border unless the grid is coarse.
     */
    double slope = step > 1 ? 4 * height : 0.2 * height;
    return (sb_ground_prices){.height = height,
                              .biome =
                                  slope + BIOME_WORK + PACK_BIOME_WORK * pack_biomes(&params->pack),
                              .features = 0.3 * height};
}

static double map_work(int32_t scale, const sb_pack_ref *pack, double pixels, int32_t step,
                       double cells) {
    double each = 1.1 * sample_work(scale, step) + BLEND_WORK + PACK_BIOME_WORK * pack_biomes(pack);
    return pixels * each + cells * (SB_LANDMASS_CELL_WORK + DRAWN_CELL_WORK);
}

sb_cost sb_world_estimate(const void *given, sb_format format) {
    const sb_world_params *params = given;
    sb_chunk_spec spec = sb_world_spec(params);
    sb_ground_grid grid = sb_chunk_grid(&spec);
    double count = (double)sb_grid_count(grid);
    double cells = sb_world_cells_spanned(params->land.scale, sb_grid_area(grid));
    sb_cost cost = sb_chunk_cost(&spec, format, sb_world_bounds(params->land.scale));
    cost.work += SETUP_WORK;
    if (format == SB_FORMAT_PNG && !params->biomes) {
        cost.work += map_work(params->land.scale, &params->pack, count, params->step, cells);
        return cost;
    }
    spec.biomes |= format == SB_FORMAT_SPLAT;
    cost.work += sb_chunk_read_work(&sb_world_as_ground, params, &spec);
    if (format == SB_FORMAT_SPLAT || format == SB_FORMAT_PNG) {
        cost.work += count * BLEND_WORK;
    }
    bool has_climate = params->moisture || params->temperature;
    cost.work += has_climate ? count * sample_work(params->land.scale, params->step) : 0;
    sb_cost_add_numbers(&cost, params->moisture ? count : 0, 1, SB_MOISTURE_PLACES);
    sb_cost_add_numbers(&cost, params->temperature ? count : 0, 4, SB_TEMPERATURE_PLACES);
    if (cells > SB_MOST_HELD_CELLS) {
        /* Each further reading of the grid may have to make its landmasses again. */
        cost.work += (has_climate + (params->normals ? 4 : 0)) * cells * SB_LANDMASS_CELL_WORK;
    }
    if (format == SB_FORMAT_JSON && params->biomes) {
        cost.reply_bytes += legend_bytes(params->pack.content);
    }
    return cost;
}

sb_cost sb_world_features_estimate(const void *given, sb_format format) {
    /* At the world's edge, and with a share of the line that it is in. */
    enum { POINT_BYTES = 100, FRAMING_BYTES = 1000 };
    const sb_world_features_params *params = given;
    int32_t scale = params->land.scale;
    sb_ground_area area = sb_features_area(params);
    bool is_home = sb_wants_home(params);
    double cells = is_home && format == SB_FORMAT_JSON ? largest_cells(scale) : 0;
    if (is_home) {
        area.max_x = area.max_z = 2 * sb_largest_radius(scale);
    }
    cells = cells > 0 ? cells : sb_world_cells_spanned(scale, area);
    if (format == SB_FORMAT_PNG) {
        int64_t span = sb_max64(area.max_x - area.min_x, area.max_z - area.min_z);
        double pixels = (double)params->pixels * params->pixels;
        sb_chunk_spec square = {.size = params->pixels, .step = 1};
        sb_cost cost = sb_chunk_cost(&square, format, sb_world_bounds(scale));
        cost.work += map_work(scale, &params->pack, pixels,
                              (int32_t)(span / (params->pixels - 1) + 1), cells);
        return cost;
    }
    double points = cells * (SB_RIVER_KNOTS_PER_CELL + SB_ROAD_KNOTS_PER_CELL);
    /* The spawn needs the landmass at the origin, wherever the area is. */
    double made = cells + (is_home ? 0 : largest_cells(scale));
    /* Features are counted and then copied, which may need their landmasses made twice. */
    made += cells > SB_MOST_HELD_CELLS ? cells : 0;
    return (sb_cost){SETUP_WORK + made * SB_LANDMASS_CELL_WORK + points * POINT_WORK,
                     FRAMING_BYTES + points * POINT_BYTES};
}
