#include "views/ground/probe.h"

#include "kit/ground/lighting.h"

#include <assert.h>
#include <math.h>

/* How much of each corner a spot takes, in millionths. The first corner has the right angle, and
 * the others are its cell's south-east and north-west. */
typedef struct triangle {
    int32_t shares[SB_CORNERS];
} triangle;

enum { MOST_PLACES = SB_PROBE_BATCH * SB_NORMAL_SAMPLES };

struct sb_probe {
    sb_ground_reader *reader;
    triangle triangles[SB_PROBE_BATCH];
    sb_ground_place places[MOST_PLACES];
    float heights[MOST_PLACES];
    float others[3][SB_PROBE_BATCH * SB_CORNERS];
    uint8_t biomes[SB_PROBE_BATCH];
};

sb_probe *sb_probe_create(sb_ground_reader *reader, sb_arena *arena) {
    sb_probe *probe = SB_TAKE(arena, sb_probe, 1);
    if (probe != NULL) {
        probe->reader = reader;
    }
    return probe;
}

static triangle triangle_at(sb_spot spot, sb_ground_place *corners) {
    const int32_t one = SB_DECIMAL_ONE;
    int64_t x = sb_divide_down(spot.x, one);
    int64_t z = sb_divide_down(spot.z, one);
    int32_t east = (int32_t)(spot.x - x * one);
    int32_t north = (int32_t)(spot.z - z * one);
    bool upper = east + north > one;
    corners[0] = (sb_ground_place){x + upper, z + upper};
    corners[1] = (sb_ground_place){x + 1, z};
    corners[2] = (sb_ground_place){x, z + 1};
    int32_t second = upper ? one - north : east;
    int32_t third = upper ? one - east : north;
    return (triangle){{one - second - third, second, third}};
}

/* `values` has one for each corner, `stride` apart. */
static double blend(triangle at, const float *values, size_t stride) {
    double corner = values[0];
    return corner + (values[stride] - corner) * sb_decimal_value(at.shares[1]) +
           (values[2 * stride] - corner) * sb_decimal_value(at.shares[2]);
}

/* Blended among the wet corners alone, so that water stays level up to its shore. */
static double water_level(triangle at, const float *heights, const float *water, double y) {
    double first = 0;
    double sum = 0;
    int32_t total = 0;
    for (size_t i = 0; i < SB_CORNERS; i++) {
        if (water[i] > heights[i] && at.shares[i] > 0) {
            first = total == 0 ? water[i] : first;
            sum += (water[i] - first) * at.shares[i];
            total += at.shares[i];
        }
    }
    double level = total == 0 ? y : first + sum / total;
    return level > y ? level : y;
}

sb_status sb_probe_levels(sb_probe *probe, sb_spot_list spots, sb_ground_point *out) {
    assert(spots.count <= SB_PROBE_BATCH);
    for (size_t i = 0; i < spots.count; i++) {
        probe->triangles[i] = triangle_at(spots.items[i], &probe->places[SB_CORNERS * i]);
    }
    sb_ground_samples samples = {.heights = probe->heights, .water = probe->others[0]};
    sb_status status =
        probe->reader->places(probe->reader, probe->places, SB_CORNERS * spots.count, &samples);
    for (size_t i = 0; status == SB_OK && i < spots.count; i++) {
        const float *heights = &samples.heights[SB_CORNERS * i];
        out[i].y = blend(probe->triangles[i], heights, 1);
        out[i].water =
            water_level(probe->triangles[i], heights, &samples.water[SB_CORNERS * i], out[i].y);
    }
    return status;
}

/* `heights` are those to the west of each corner, then to the east, the south and the north. */
static void blend_normal(triangle at, const float *heights, double *out) {
    const size_t n = SB_CORNERS;
    float normals[3 * SB_CORNERS];
    sb_normals_between((sb_neighbours){heights, heights + n, heights + 2 * n, heights + 3 * n}, n,
                       normals);
    for (size_t axis = 0; axis < 3; axis++) {
        out[axis] = blend(at, normals + axis, 3);
    }
    /* At a sample it stays that sample's normal, to the bit. */
    if (at.shares[0] < SB_DECIMAL_ONE) {
        double scale = 1 / sqrt(out[0] * out[0] + out[1] * out[1] + out[2] * out[2]);
        for (size_t axis = 0; axis < 3; axis++) {
            out[axis] *= scale;
        }
    }
}

sb_status sb_probe_normals(sb_probe *probe, sb_spot_list spots, sb_ground_point *out) {
    static const sb_ground_place sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    assert(spots.count <= SB_PROBE_BATCH);
    sb_ground_place *place = probe->places;
    for (size_t i = 0; i < spots.count; i++) {
        sb_ground_place corners[SB_CORNERS];
        probe->triangles[i] = triangle_at(spots.items[i], corners);
        for (size_t side = 0; side < SB_COUNT(sides); side++) {
            for (size_t j = 0; j < SB_CORNERS; j++) {
                *place++ =
                    (sb_ground_place){corners[j].x + sides[side].x, corners[j].z + sides[side].z};
            }
        }
    }
    sb_status status =
        probe->reader->places(probe->reader, probe->places, SB_NORMAL_SAMPLES * spots.count,
                              &(sb_ground_samples){.heights = probe->heights});
    for (size_t i = 0; status == SB_OK && i < spots.count; i++) {
        blend_normal(probe->triangles[i], &probe->heights[SB_NORMAL_SAMPLES * i], out[i].normal);
    }
    return status;
}

sb_status sb_probe_nearest(sb_probe *probe, sb_spot_list spots, bool biomes, bool features,
                           sb_ground_point *out) {
    assert(spots.count <= SB_PROBE_BATCH);
    for (size_t i = 0; i < spots.count; i++) {
        probe->places[i] = sb_nearest_sample(spots.items[i]);
    }
    sb_ground_samples samples = {.heights = probe->heights,
                                 .biomes = biomes ? probe->biomes : NULL,
                                 .to_river = features ? probe->others[0] : NULL,
                                 .to_road = features ? probe->others[1] : NULL,
                                 .to_town = features ? probe->others[2] : NULL};
    sb_status status = probe->reader->places(probe->reader, probe->places, spots.count, &samples);
    for (size_t i = 0; status == SB_OK && i < spots.count; i++) {
        out[i].biome = biomes ? probe->biomes[i] : 0;
        out[i].to_river = features ? probe->others[0][i] : SB_GROUND_REACH;
        out[i].to_road = features ? probe->others[1][i] : SB_GROUND_REACH;
        out[i].to_town = features ? probe->others[2][i] : SB_GROUND_REACH;
    }
    return status;
}
