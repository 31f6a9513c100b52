/* What the makers of meshes share. */
#ifndef SEEDBED_KIT_GROUND_MESHES_H
#define SEEDBED_KIT_GROUND_MESHES_H

#include "kit/ground/chunk.h"

/* The surface of a chunk's water. It has no triangles if the chunk is dry. */
SB_MUST_USE sb_status sb_water_mesh(const sb_chunk *chunk, sb_context *context, sb_mesh *out);

/* Negates x, in place, and keeps every face's front. Unity's glTF importers negate it again. */
void sb_mesh_mirror(sb_mesh *mesh);

/* Writes a sample's position, from the chunk's origin, and its UV as vertex `index`. */
static inline void sb_mesh_place(const sb_mesh *mesh, size_t index, sb_ground_grid grid, int32_t x,
                                 int32_t z, float y) {
    float cells = (float)(grid.columns - 1);
    mesh->vertices[3 * index] = (float)(x * grid.step);
    mesh->vertices[3 * index + 1] = y;
    mesh->vertices[3 * index + 2] = (float)(z * grid.step);
    mesh->uvs[2 * index] = (float)x / cells;
    mesh->uvs[2 * index + 1] = (float)z / cells;
}

/* Takes room for the vertices, UVs and triangles that `mesh` counts. */
SB_MUST_USE sb_status sb_mesh_reserve(sb_mesh *mesh, sb_arena *arena);

/* Nanoseconds to make one vertex and its triangles. */
#define SB_VERTEX_WORK 5.0

#endif
