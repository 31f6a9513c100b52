/* What a chunk costs. Work is in nanoseconds, measured with AVX2. */
#include "base/digits.h"
#include "base/order.h"
#include "kit/ground/meshes.h"

#define GLB_SETUP_WORK 5000.0
#define NORMAL_WORK 1.0
#define WATER_VERTEX_WORK 30.0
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

/* For each vertex: a position, a UV, and six indices of 32 bits. */
enum { MESH_BYTES = 12 + 8 + 24, NORMAL_BYTES = 12, COLOR_BYTES = 8 };

/* The digits of a biome's id, in a legend of up to 100. */
enum { BIOME_DIGITS = 2 };

static double writing_work(double count, int whole, int places) {
    bool is_long = whole + places > SHORT_DIGITS || places > SHORT_PLACES;
    return count * (is_long ? LONG_NUMBER_WORK : NUMBER_WORK);
}

void sb_cost_add_numbers(sb_cost *cost, double count, int whole, int places) {
    cost->reply_bytes += count * (whole + (places > 0) + places + 1);
    cost->work += writing_work(count, whole, places);
}

/* The most digits before the point of a float up to `bound`, once rounded to `places`. */
static int whole_digits(sb_decimal bound, int places) {
    sb_decimal last_place = sb_number_round(1, sb_max(SB_DECIMAL_PLACES - places, 0));
    sb_decimal float_error = bound >> 20;
    return sb_digits_of((bound + float_error + last_place) / SB_DECIMAL_ONE);
}

/* The most characters before the point of a height. */
static int height_digits(sb_decimal low, sb_decimal high, int places) {
    return sb_max(whole_digits(high, places), low < 0 ? 1 + whole_digits(-low, places) : 0);
}

static double sample_count(const sb_chunk_spec *spec) {
    double samples = sb_chunk_grid(spec).columns;
    return samples * samples;
}

static double vertex_count(const sb_chunk_spec *spec) {
    return sample_count(spec) + (spec->skirt > 0 ? 4.0 * sb_chunk_grid(spec).columns : 0);
}

static void add_normals(sb_cost *cost, double count, int32_t decimals) {
    sb_cost_add_numbers(cost, 2 * count, 2, sb_normal_places(decimals));
    sb_cost_add_numbers(cost, count, 1, sb_normal_places(decimals));
}

static void add_mesh(sb_cost *cost, const sb_chunk_spec *spec, sb_height_bounds world) {
    double count = vertex_count(spec);
    int whole = height_digits(world.low - spec->skirt, world.high, spec->decimals);
    /* A vertex's x and z are whole, but are rounded along with its y. */
    int across = sb_digits_of(spec->size);
    cost->reply_bytes += count * (2 * (across + 1) + whole + 2 + spec->decimals);
    cost->work += writing_work(3 * count, sb_max(across + 1, whole), spec->decimals);
    sb_cost_add_numbers(cost, 2 * count, 1, sb_uv_places(spec->decimals));
    sb_cost_add_numbers(cost, 6 * count, sb_digits_of((int64_t)count), 0);
    if (spec->skirt > 0 && spec->normals) {
        add_normals(cost, count, spec->decimals);
    }
}

static sb_cost document_cost(const sb_chunk_spec *spec, sb_height_bounds world) {
    sb_cost cost = {0, FRAMING_BYTES};
    double count = sample_count(spec);
    sb_cost_add_numbers(&cost, spec->water ? 2 * count : count,
                        height_digits(world.low, world.high, spec->decimals), spec->decimals);
    if (spec->normals) {
        add_normals(&cost, count, spec->decimals);
    }
    if (spec->biomes) {
        sb_cost_add_numbers(&cost, count, BIOME_DIGITS, 0);
    }
    if (spec->mesh) {
        add_mesh(&cost, spec, world);
    }
    return cost;
}

static double extra_bytes(const sb_chunk_spec *spec) {
    return (spec->normals ? NORMAL_BYTES : 0) + (spec->biomes ? COLOR_BYTES : 0);
}

static sb_cost glb_cost(const sb_chunk_spec *spec) {
    double count = vertex_count(spec);
    sb_cost cost = {GLB_SETUP_WORK + count * SB_VERTEX_WORK,
                    FRAMING_BYTES + count * (MESH_BYTES + extra_bytes(spec))};
    if (spec->water) {
        cost.work += count * WATER_VERTEX_WORK;
        cost.reply_bytes += FRAMING_BYTES + count * (MESH_BYTES + spec->normals * NORMAL_BYTES);
    }
    return cost;
}

static sb_cost encoding_cost(const sb_chunk_spec *spec, sb_format format, sb_height_bounds world) {
    /* A PNG adds a byte to each row, and a little to what will not compress. */
    const double png_growth = 1.01;
    double count = sample_count(spec);
    switch (format) {
    case SB_FORMAT_JSON:
        return document_cost(spec, world);
    case SB_FORMAT_GLB:
        return glb_cost(spec);
    case SB_FORMAT_PNG16:
        return (sb_cost){count * GREY_PIXEL_WORK,
                         PNG_FRAMING_BYTES + (2 * count + sb_chunk_grid(spec).rows) * png_growth};
    case SB_FORMAT_RAW16:
        return (sb_cost){count * QUANTISE_WORK, 2 * count};
    case SB_FORMAT_F32:
        return (sb_cost){0, 4 * count};
    default: /* A picture with a pixel for each sample. */
        return (sb_cost){count * PIXEL_WORK, PNG_FRAMING_BYTES + 4 * count};
    }
}

sb_cost sb_chunk_cost(const sb_chunk_spec *spec, sb_format format, sb_height_bounds world) {
    sb_cost cost = encoding_cost(spec, format, world);
    double count = sample_count(spec);
    double memory = cost.reply_bytes;
    if (spec->normals || format == SB_FORMAT_PNG) {
        cost.work += count * NORMAL_WORK;
    }
    if (format == SB_FORMAT_JSON || format == SB_FORMAT_GLB) {
        memory += count * ((double)sizeof(float) * (1 + spec->water) + extra_bytes(spec));
    }
    if (spec->mesh || format == SB_FORMAT_GLB) {
        memory += count * MESH_BYTES;
        cost.work += count * SB_VERTEX_WORK;
    }
    cost.work += memory > WARM_BYTES ? (memory - WARM_BYTES) * FRESH_BYTE_WORK : 0;
    return cost;
}

double sb_chunk_read_work(const sb_ground *ground, const void *params, const sb_chunk_spec *spec) {
    sb_ground_grid grid = sb_chunk_grid(spec);
    sb_ground_prices prices = ground->prices(params, spec->step);
    double work = sample_count(spec) * (prices.height + (spec->biomes ? prices.biome : 0));
    if (spec->normals) {
        double wider = grid.columns + 2;
        work += prices.height * (spec->step == 1 ? wider * wider : 4 * sample_count(spec));
    }
    if (ground->area_work != NULL) {
        work += ground->area_work(params,
                                  (sb_ground_area){grid.x - 1, grid.z - 1, grid.x + spec->size + 1,
                                                   grid.z + spec->size + 1});
    }
    return work;
}
