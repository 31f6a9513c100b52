/* What a chunk costs. Work is in nanoseconds, measured with AVX2. */
#include "chunk.h"
#include "surface.h"

#define SETUP_WORK 1500.0
#define FRESH_BYTE_WORK 0.25 /* For the kernel to map a byte of a large array. */
#define NORMAL_WORK 1.0
#define BIOME_WORK 1.0
#define VERTEX_WORK 4.0
#define PIXEL_WORK 2.0
#define QUANTISE_WORK 0.6
#define NUMBER_WORK 2.5       /* To write a number of up to SHORT_NUMBER digits. */
#define LONG_NUMBER_WORK 25.0 /* To write a longer one. */

enum { SHORT_NUMBER = 8, FRAMING_BYTES = 2048 };

/* The cost of one octave. Tracing lattice lines takes over as the rows come to share fewer. */
typedef struct octave_work {
    double row, column, sample, traced_sample;
} octave_work;

static double grid_work(const sb_fractal *fractal, double frequency, double lacunarity,
                        const sb_terrain_params *params) {
    octave_work each = fractal->kind == SB_NOISE_UNITY ? (octave_work){6, 3, 0.25, 0.6}
                                                       : (octave_work){6, 4, 0.12, 0.5};
    double rows = sb_terrain_samples(params);
    double room = (double)sb_row_room(sb_terrain_samples(params));
    double cells_per_row = frequency * params->step;
    double work = 0;
    for (int32_t i = 0; i < fractal->octave_count; i++) {
        double lines = 2 + rows * (cells_per_row < 2 ? cells_per_row : 2);
        work += rows * each.row +
                room * (each.column + rows * each.sample + lines * each.traced_sample);
        cells_per_row *= lacunarity;
    }
    return work;
}

static int digits_of(int64_t number) {
    int digits = 1;
    for (; number >= 10; number /= 10) {
        digits++;
    }
    return digits;
}

/* Adds `count` numbers of a document, each with up to `whole` digits and a sign before its point.
 */
static void add_numbers(sb_cost *cost, double count, int whole, int places) {
    cost->reply_bytes += count * (whole + (places > 0) + places + 1);
    cost->work += count * (whole + places > SHORT_NUMBER ? LONG_NUMBER_WORK : NUMBER_WORK);
}

static void add_document(sb_cost *cost, const sb_terrain_params *params, const sb_fractal *land,
                         double count) {
    int above = digits_of(land->high / SB_DECIMAL_ONE + 1);
    int below = land->low < 0 ? 1 + digits_of(-land->low / SB_DECIMAL_ONE + 1) : 0;
    int whole = above > below ? above : below;
    add_numbers(cost, count, whole, params->decimals);
    if (params->normals) {
        add_numbers(cost, 2 * count, 2, sb_terrain_normal_places(params->decimals));
        add_numbers(cost, count, 1, sb_terrain_normal_places(params->decimals));
    }
    if (params->biomes) {
        add_numbers(cost, count, digits_of(SB_BIOME_COUNT - 1), 0);
    }
    if (params->mesh) {
        int across = digits_of(params->size);
        add_numbers(cost, count, whole, params->decimals);
        add_numbers(cost, 2 * count, across, 0);
        cost->work += across + params->decimals > SHORT_NUMBER ? 2 * count * LONG_NUMBER_WORK : 0;
        add_numbers(cost, 2 * count, 1, sb_terrain_uv_places(params->decimals));
        add_numbers(cost, 6 * count, digits_of((int64_t)count), 0);
    }
}

/* Bytes for each vertex of a mesh with 32-bit indices, and six of them to a vertex. */
static double vertex_bytes(const sb_terrain_params *params) {
    return 12 + 8 + 24 + (params->normals ? 12 : 0) + (params->biomes ? 8 : 0);
}

sb_cost sb_terrain_estimate(const void *params, sb_format format) {
    const sb_terrain_params *wish = params;
    double count = (double)sb_terrain_samples(wish) * sb_terrain_samples(wish);
    sb_fractal fractal;
    sb_terrain_land(wish->seed, &wish->noise, &fractal);
    double heights = grid_work(&fractal, sb_decimal_value(wish->noise.frequency),
                               sb_decimal_value(wish->noise.lacunarity), wish);
    sb_cost cost = {SETUP_WORK + heights, FRAMING_BYTES};
    if (format == SB_FORMAT_JSON) {
        add_document(&cost, wish, &fractal, count);
        cost.work += count * FRESH_BYTE_WORK * (double)sizeof(float);
    } else if (format == SB_FORMAT_GLB) {
        cost.reply_bytes += count * vertex_bytes(wish);
    } else if (format == SB_FORMAT_PNG) {
        cost.reply_bytes += count * (double)sizeof(sb_color);
        cost.work += count * PIXEL_WORK;
    } else if (format == SB_FORMAT_F32) {
        cost.reply_bytes += count * (double)sizeof(float);
    } else {
        /* A PNG adds a byte to each row, and a little to what will not compress. */
        cost.reply_bytes +=
            count * (double)sizeof(uint16_t) * (format == SB_FORMAT_PNG16 ? 1.02 : 1);
        cost.work += count * QUANTISE_WORK;
    }
    if (wish->normals || format == SB_FORMAT_PNG) {
        cost.work += heights * (wish->step == 1 ? 1 : 4) + count * NORMAL_WORK;
    }
    if (wish->biomes) {
        sb_terrain_moisture(wish->seed, &wish->noise, &fractal);
        cost.work += grid_work(&fractal, fractal.frequency, 2, wish) + count * BIOME_WORK;
    }
    if (wish->mesh || format == SB_FORMAT_GLB) {
        cost.work += count * (VERTEX_WORK + FRESH_BYTE_WORK * vertex_bytes(wish));
    }
    cost.work += cost.reply_bytes * FRESH_BYTE_WORK;
    return cost;
}
