/* The surface of a chunk's water: each triangle of the ground that has a wet corner. Its dry
 * corners lie at the level of the water beside them, and so pass under the banks. */
#include "base/order.h"
#include "kit/canvas.h"
#include "kit/ground/meshes.h"

#include <float.h>

enum { WATER_COLOR = 0x3F7FB3, WATER_ALPHA = 200, UNUSED = -1 };

static bool is_wet(const sb_chunk *chunk, int32_t sample) {
    return chunk->water[sample] > chunk->heights[sample];
}

/* The highest water among the samples that share an edge with (x, z), or -FLT_MAX. */
static float level_beside(const sb_chunk *chunk, int32_t x, int32_t z, bool only_on_border) {
    static const int8_t edges[][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, 1}, {1, -1}};
    int32_t last = chunk->grid.columns - 1;
    float level = -FLT_MAX;
    for (size_t i = 0; i < SB_COUNT(edges); i++) {
        int32_t other_x = x + edges[i][0];
        int32_t other_z = z + edges[i][1];
        int32_t other = other_z * chunk->grid.columns + other_x;
        bool inside = other_x >= 0 && other_x <= last && other_z >= 0 && other_z <= last;
        bool on_border = (other_x == x && x % last == 0) || (other_z == z && z % last == 0);
        if (inside && (on_border || !only_on_border) && is_wet(chunk, other)) {
            level = sb_max_float(level, chunk->water[other]);
        }
    }
    return level;
}

/* Water along a border comes first, because the next chunk sees that too. */
static float level_at(const sb_chunk *chunk, int32_t x, int32_t z) {
    int32_t sample = z * chunk->grid.columns + x;
    if (is_wet(chunk, sample)) {
        return chunk->water[sample];
    }
    float level = level_beside(chunk, x, z, true);
    level = level > -FLT_MAX ? level : level_beside(chunk, x, z, false);
    return sb_min_float(level, chunk->heights[sample]);
}

/* Counts the triangles with a wet corner. Without `out` it marks their samples with 0 in
 * `vertex_of`. With it, it writes their vertices there. */
static size_t find_triangles(const sb_chunk *chunk, int32_t *vertex_of, int32_t *out) {
    int32_t samples = chunk->grid.columns;
    const int32_t halves[2][3] = {{0, samples, 1}, {samples, samples + 1, 1}};
    size_t count = 0;
    for (int32_t half = 0; half < 2 * samples * (samples - 1); half++) {
        int32_t cell = half / 2;
        const int32_t *corners = halves[half % 2];
        if (cell % samples == samples - 1 ||
            !(is_wet(chunk, cell + corners[0]) || is_wet(chunk, cell + corners[1]) ||
              is_wet(chunk, cell + corners[2]))) {
            continue;
        }
        for (size_t i = 0; i < 3; i++) {
            if (out == NULL) {
                vertex_of[cell + corners[i]] = 0;
            } else {
                out[3 * count + i] = vertex_of[cell + corners[i]];
            }
        }
        count++;
    }
    return count;
}

static void place_vertices(const sb_chunk *chunk, const int32_t *vertex_of, const sb_mesh *mesh) {
    for (int32_t z = 0; z < chunk->grid.rows; z++) {
        for (int32_t x = 0; x < chunk->grid.columns; x++, vertex_of++) {
            if (*vertex_of != UNUSED) {
                sb_mesh_place(mesh, (size_t)*vertex_of, chunk->grid, x, z, level_at(chunk, x, z));
            }
        }
    }
    for (size_t i = 0; mesh->normals != NULL && i < mesh->vertex_count; i++) {
        mesh->normals[3 * i + 1] = 1;
    }
}

sb_status sb_water_mesh(const sb_chunk *chunk, sb_context *context, sb_mesh *out) {
    size_t count = sb_grid_count(chunk->grid);
    int32_t *vertex_of = SB_TAKE(context->arena, int32_t, count);
    if (vertex_of == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        vertex_of[i] = UNUSED;
    }
    *out = (sb_mesh){.origin_x = chunk->mesh.origin_x,
                     .origin_z = chunk->mesh.origin_z,
                     .triangle_count = find_triangles(chunk, vertex_of, NULL),
                     .name = sb_text_of("water"),
                     .color = sb_rgba(WATER_COLOR, WATER_ALPHA)};
    for (size_t i = 0; i < count; i++) {
        vertex_of[i] = vertex_of[i] == UNUSED ? UNUSED : (int32_t)out->vertex_count++;
    }
    if (out->triangle_count == 0) {
        return SB_OK;
    }
    bool lit = chunk->normals != NULL;
    out->normals = lit ? SB_NEW(context->arena, float, 3 * out->vertex_count) : NULL;
    if (sb_mesh_reserve(out, context->arena) != SB_OK || (lit && out->normals == NULL)) {
        return SB_NO_MEMORY;
    }
    place_vertices(chunk, vertex_of, out);
    (void)find_triangles(chunk, vertex_of, out->triangles);
    return sb_step(context, (double)count * SB_VERTEX_WORK);
}
