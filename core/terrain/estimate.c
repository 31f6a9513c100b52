/* What a chunk costs. Work is in nanoseconds, measured with AVX2. */
#include "base/digits.h"
#include "base/order.h"
#include "terrain/chunk.h"
#include "terrain/surface.h"

#define SETUP_WORK 3000.0
#define GLB_SETUP_WORK 5000.0
#define NORMAL_WORK 1.0
#define BIOME_WORK 1.0
#define VERTEX_WORK 5.0
#define QUANTISE_WORK 0.6
/* Land is all fine detail, so these include how much longer it takes to compress than the formats
 * allow for. */
#define PIXEL_WORK 90.0
#define GREY_PIXEL_WORK 40.0
#define NUMBER_WORK 3.0
#define LONG_NUMBER_WORK 30.0 /* Past SHORT_DIGITS or SHORT_PLACES, an encoder is slower. */
/* Memory past the first megabyte or so comes new from the kernel, which has to map and clear it. */
#define WARM_BYTES 1e6
#define FRESH_BYTE_WORK 1.3

enum { SHORT_DIGITS = 9, SHORT_PLACES = 6 };

/* All of a reply that does not grow with the grid: names, the legend, or a file's headers. */
enum { FRAMING_BYTES = 1600, PNG_FRAMING_BYTES = 200 };

/* The cost of one octave. Tracing lattice lines takes over as the rows come to share fewer. */
typedef struct octave_work {
    double row, column, sample, traced_sample;
} octave_work;

static double grid_work(const sb_fractal *fractal, const sb_terrain_params *params) {
    octave_work each = fractal->kind == SB_NOISE_UNITY ? (octave_work){8, 4, 0.45, 0.7}
                                                       : (octave_work){8, 4, 0.3, 0.8};
    double rows = sb_terrain_samples(params);
    double room = (double)sb_row_room(sb_terrain_samples(params));
    double work = 0;
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        double cells_per_row =
            fractal->frequency * fractal->octaves[i].multiple * (float)params->step;
        double lines = 2 + rows * (cells_per_row < 2 ? cells_per_row : 2);
        work += rows * each.row +
                room * (each.column + rows * each.sample + lines * each.traced_sample);
    }
    return work;
}

/* The work of writing `count` numbers with up to `whole` characters before the point. */
static double writing_work(double count, int whole, int places) {
    bool is_long = whole + places > SHORT_DIGITS || places > SHORT_PLACES;
    return count * (is_long ? LONG_NUMBER_WORK : NUMBER_WORK);
}

static void add_numbers(sb_cost *cost, double count, int whole, int places) {
    cost->reply_bytes += count * (whole + (places > 0) + places + 1);
    cost->work += writing_work(count, whole, places);
}

/* The most digits before the point of a float up to `bound`, once rounded to `places`. */
static int whole_digits(sb_decimal bound, int places) {
    sb_decimal last_place = sb_number_round(1, sb_max(SB_DECIMAL_PLACES - places, 0));
    sb_decimal float_error = bound >> 20;
    return sb_digits_of((bound + float_error + last_place) / SB_DECIMAL_ONE);
}

static sb_cost document_cost(const sb_terrain_params *params, const sb_fractal *land,
                             double count) {
    sb_cost cost = {0, FRAMING_BYTES};
    int above = whole_digits(land->high, params->decimals);
    int below = land->low < 0 ? 1 + whole_digits(-land->low, params->decimals) : 0;
    int whole = above > below ? above : below;
    add_numbers(&cost, count, whole, params->decimals);
    if (params->normals) {
        add_numbers(&cost, 2 * count, 2, sb_terrain_normal_places(params->decimals));
        add_numbers(&cost, count, 1, sb_terrain_normal_places(params->decimals));
    }
    if (params->biomes) {
        add_numbers(&cost, count, sb_digits_of(SB_BIOME_COUNT - 1), 0);
    }
    if (params->mesh) {
        /* A vertex's x and z are whole, but are rounded along with its y. */
        int across = sb_digits_of(params->size);
        cost.reply_bytes += count * (2 * (across + 1) + whole + 2 + params->decimals);
        cost.work +=
            writing_work(3 * count, across + 1 > whole ? across + 1 : whole, params->decimals);
        add_numbers(&cost, 2 * count, 1, sb_terrain_uv_places(params->decimals));
        add_numbers(&cost, 6 * count, sb_digits_of((int64_t)count), 0);
    }
    return cost;
}

/* For each sample: a position, a UV, and six indices of 32 bits. */
enum { MESH_BYTES = 12 + 8 + 24, NORMAL_BYTES = 12, COLOR_BYTES = 8 };

static double extra_bytes(const sb_terrain_params *params) {
    return (params->normals ? NORMAL_BYTES : 0) + (params->biomes ? COLOR_BYTES : 0);
}

static sb_cost encoding_cost(const sb_terrain_params *params, sb_format format,
                             const sb_fractal *land, double count) {
    /* A PNG adds a byte to each row, and a little to what will not compress. */
    const double png_growth = 1.01;
    switch (format) {
    case SB_FORMAT_JSON:
        return document_cost(params, land, count);
    case SB_FORMAT_GLB:
        return (sb_cost){GLB_SETUP_WORK + count * VERTEX_WORK,
                         FRAMING_BYTES + count * (MESH_BYTES + extra_bytes(params))};
    case SB_FORMAT_PNG:
        return (sb_cost){count * PIXEL_WORK, PNG_FRAMING_BYTES + 4 * count};
    case SB_FORMAT_PNG16:
        return (sb_cost){count * GREY_PIXEL_WORK,
                         PNG_FRAMING_BYTES + (2 * count + sb_terrain_samples(params)) * png_growth};
    case SB_FORMAT_RAW16:
        return (sb_cost){count * QUANTISE_WORK, 2 * count};
    default:
        return (sb_cost){0, 4 * count};
    }
}

sb_cost sb_terrain_estimate(const void *given, sb_format format) {
    const sb_terrain_params *params = given;
    double count = (double)sb_terrain_samples(params) * sb_terrain_samples(params);
    sb_fractal fractal;
    sb_terrain_land(params->seed, &params->noise, &fractal);
    sb_cost cost = encoding_cost(params, format, &fractal, count);
    double heights = grid_work(&fractal, params);
    cost.work += SETUP_WORK + heights;
    if (params->normals || format == SB_FORMAT_PNG) {
        cost.work += heights * (params->step == 1 ? 1 : 4) + count * NORMAL_WORK;
    }
    if (params->biomes) {
        sb_terrain_moisture(params->seed, &params->noise, &fractal);
        cost.work += grid_work(&fractal, params) + count * BIOME_WORK;
    }
    double memory = cost.reply_bytes;
    if (format == SB_FORMAT_JSON || format == SB_FORMAT_GLB) {
        memory += count * ((double)sizeof(float) + extra_bytes(params));
    }
    if (params->mesh || format == SB_FORMAT_GLB) {
        memory += count * MESH_BYTES;
        cost.work += count * VERTEX_WORK;
    }
    cost.work += memory > WARM_BYTES ? (memory - WARM_BYTES) * FRESH_BYTE_WORK : 0;
    return cost;
}
