#include "views/ground/points.h"

#include "base/order.h"
#include "base/sort.h"
#include "views/ground/probe.h"

#include <inttypes.h>

/* Past the edge of every world, which has the last word. */
#define FARTHEST (SB_DECIMAL_ONE * 5000000 * 1000000)

/* clang-format off */
static const sb_param spot_rows[] = {
    {.name = "x", .kind = SB_DECIMAL, SB_FIELD(sb_spot, x), .required = true,
     .min = -FARTHEST, .max = FARTHEST, .unit = "units", .help = "The place's world x"},
    {.name = "z", .kind = SB_DECIMAL, SB_FIELD(sb_spot, z), .required = true,
     .min = -FARTHEST, .max = FARTHEST, .unit = "units", .help = "The place's world z"},
};
/* clang-format on */

const sb_table sb_spot_table = SB_TABLE(sb_spot, spot_rows);

sb_status sb_points_check(const sb_generator *generator, void *land, sb_points_params *params,
                          sb_format format, sb_context *context) {
    (void)format;
    sb_decimal edge = generator->ground->edge * SB_DECIMAL_ONE;
    for (size_t i = 0; i < params->points.count; i++) {
        sb_spot spot = params->points.items[i];
        if (spot.x < -edge || spot.x > edge || spot.z < -edge || spot.z > edge) {
            return sb_report(context->problems, SB_IMPOSSIBLE, "points",
                             "points[%zu] lies beyond the world's edge. Keep x and z within "
                             "%" PRId64 " of 0.",
                             i, generator->ground->edge);
        }
    }
    sb_legend legend = {0};
    sb_status status = sb_ground_check(generator, land, context, &legend);
    params->biome_bytes = 0;
    for (size_t id = 0; status == SB_OK && id < legend.count; id++) {
        size_t bytes = sb_escaped_size(legend.items[id].name);
        params->biome_bytes = bytes > params->biome_bytes ? bytes : params->biome_bytes;
    }
    return status;
}

/* The samples that a spot's height and normal read. */
static sb_ground_area area_round(sb_spot spot) {
    sb_ground_place middle = sb_nearest_sample(spot);
    return (sb_ground_area){middle.x - 2, middle.z - 2, middle.x + 2, middle.z + 2};
}

static sb_ground_area joined(sb_ground_area a, sb_ground_area b) {
    return (sb_ground_area){sb_min64(a.min_x, b.min_x), sb_min64(a.min_z, b.min_z),
                            sb_max64(a.max_x, b.max_x), sb_max64(a.max_z, b.max_z)};
}

/* Spots are priced as one area or as a few clusters, whichever is cheaper, so that two far places
 * do not pay for all that lies between them. */
static double area_work(const sb_generator *generator, const void *land, sb_spot_list spots) {
    enum { MAX_CLUSTERS = 64, CLUSTER_SIDE = 16384 };
    if (generator->ground->area_work == NULL || spots.count == 0) {
        return 0;
    }
    sb_ground_area whole = area_round(spots.items[0]);
    sb_ground_area clusters[MAX_CLUSTERS];
    size_t count = 0;
    double apart = 0;
    for (size_t i = 0; i < spots.count; i++) {
        sb_ground_area own = area_round(spots.items[i]);
        whole = joined(whole, own);
        size_t at = 0;
        for (; at < count; at++) {
            sb_ground_area both = joined(clusters[at], own);
            if (both.max_x - both.min_x < CLUSTER_SIDE && both.max_z - both.min_z < CLUSTER_SIDE) {
                clusters[at] = both;
                break;
            }
        }
        if (at == MAX_CLUSTERS) {
            apart += sb_ground_area_work(generator, land, own);
        } else if (at == count) {
            clusters[count++] = own;
        }
    }
    for (size_t at = 0; at < count; at++) {
        apart += sb_ground_area_work(generator, land, clusters[at]);
    }
    return sb_min_double(apart, sb_ground_area_work(generator, land, whole));
}

sb_cost sb_points_estimate(const sb_generator *generator, const void *land,
                           const sb_points_params *params, sb_format format) {
    enum { POINT_BYTES = 200, FRAMING_BYTES = 100 };
    enum { SETUP_WORK = 3000, POINT_WORK = 700 };
    (void)format;
    sb_ground_prices prices = generator->ground->prices(land, 0);
    double count = (double)params->points.count;
    double reading = (SB_CORNERS + SB_NORMAL_SAMPLES + 1) * prices.height + prices.biome;
    return (sb_cost){SETUP_WORK + count * (POINT_WORK + reading) +
                         area_work(generator, land, params->points),
                     FRAMING_BYTES + count * (POINT_BYTES + (double)params->biome_bytes)};
}

typedef struct numbered_spot {
    uint64_t x, z; /* In units, from beyond the world's lowest corner. */
    size_t index;
} numbered_spot;

/* Morton's order, in which spots that are near each other mostly come together, at every scale. */
static bool spot_precedes(const void *first, const void *second) {
    const numbered_spot *a = first;
    const numbered_spot *b = second;
    uint64_t x_bits = a->x ^ b->x;
    uint64_t z_bits = a->z ^ b->z;
    bool x_differs_first = z_bits < x_bits && z_bits < (z_bits ^ x_bits);
    return x_differs_first ? a->x < b->x : a->z < b->z;
}

static const numbered_spot *order_of(sb_spot_list spots, sb_arena *arena) {
    numbered_spot *order = SB_TAKE(arena, numbered_spot, 2 * spots.count);
    if (order == NULL) {
        return NULL;
    }
    for (size_t i = 0; i < spots.count; i++) {
        sb_ground_place place = sb_nearest_sample(spots.items[i]);
        order[i] = (numbered_spot){(uint64_t)(place.x + INT64_MAX / 2 + 1),
                                   (uint64_t)(place.z + INT64_MAX / 2 + 1), i};
    }
    sb_merge_sort(order, spots.count, sizeof *order, order + spots.count, spot_precedes);
    return order;
}

static sb_status probe_batch(sb_probe *probe, sb_spot_list batch, bool features,
                             sb_ground_point *out) {
    sb_status status = sb_probe_levels(probe, batch, out);
    if (status == SB_OK) {
        status = sb_probe_normals(probe, batch, out);
    }
    return status == SB_OK ? sb_probe_nearest(probe, batch, true, features, out) : status;
}

static sb_status find_points(const sb_generator *generator, const void *land, sb_spot_list spots,
                             bool features, sb_context *context, sb_ground_point *out) {
    sb_ground_reader *reader = NULL;
    sb_status status = generator->ground->open(land, context, &reader);
    if (status != SB_OK) {
        return status;
    }
    sb_probe *probe = sb_probe_create(reader, context->arena);
    const numbered_spot *order = order_of(spots, context->arena);
    sb_spot *batch = SB_TAKE(context->arena, sb_spot, SB_PROBE_BATCH);
    sb_ground_point *found = SB_TAKE(context->arena, sb_ground_point, SB_PROBE_BATCH);
    if (probe == NULL || order == NULL || batch == NULL || found == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t at = 0; status == SB_OK && at < spots.count; at += SB_PROBE_BATCH) {
        size_t count = spots.count - at < SB_PROBE_BATCH ? spots.count - at : SB_PROBE_BATCH;
        for (size_t i = 0; i < count; i++) {
            batch[i] = spots.items[order[at + i].index];
        }
        status = probe_batch(probe, (sb_spot_list){batch, count}, features, found);
        for (size_t i = 0; status == SB_OK && i < count; i++) {
            out[order[at + i].index] = found[i];
        }
    }
    return status;
}

static void put_point(sb_document *out, sb_spot spot, const sb_ground_point *point,
                      sb_legend legend, int32_t decimals) {
    sb_open_object(out, NULL);
    sb_put_decimal(out, "x", spot.x);
    sb_put_real(out, "y", point->y, decimals);
    sb_put_decimal(out, "z", spot.z);
    sb_open_object(out, "normal");
    sb_put_real(out, "x", point->normal[0], sb_normal_places(decimals));
    sb_put_real(out, "y", point->normal[1], sb_normal_places(decimals));
    sb_put_real(out, "z", point->normal[2], sb_normal_places(decimals));
    sb_close_object(out);
    sb_put_text(out, "biome", legend.items[point->biome].name);
    sb_put_real(out, "water", point->water, decimals);
    sb_close_object(out);
}

sb_status sb_points_document(const sb_generator *generator, const void *land,
                             const sb_points_params *params, sb_context *context,
                             sb_document *out) {
    sb_spot_list spots = params->points;
    sb_legend legend = {0};
    sb_ground_point *points = SB_TAKE(context->arena, sb_ground_point, spots.count);
    sb_status status =
        points == NULL ? SB_NO_MEMORY : generator->ground->legend(land, context, &legend);
    if (status == SB_OK) {
        status = find_points(generator, land, spots, false, context, points);
    }
    sb_open_list(out, "points");
    for (size_t i = 0; status == SB_OK && i < spots.count; i++) {
        put_point(out, spots.items[i], &points[i], legend, params->decimals);
    }
    sb_close_list(out);
    return status;
}

sb_status sb_points_find(const sb_generator *generator, const void *params, sb_spot_list spots,
                         sb_context *context, sb_ground_point *out) {
    if (spots.count > SB_MAX_POINTS) {
        return sb_report(context->problems, SB_INVALID, "points", "There may be at most %d points.",
                         SB_MAX_POINTS);
    }
    void *land = NULL;
    sb_status status = sb_ground_copy(generator, params, context, &land);
    if (status == SB_OK) {
        status = sb_points_check(generator, land, &(sb_points_params){.points = spots},
                                 SB_FORMAT_JSON, context);
    }
    if (status != SB_OK) {
        return status;
    }
    return find_points(generator, land, spots, generator->ground->has_features, context, out);
}
