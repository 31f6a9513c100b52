/* The mesh output: indexed triangles, with y up. */
#ifndef SEEDBED_MESH_H
#define SEEDBED_MESH_H

#include <seedbed/image.h>

SB_BEGIN_DECLS

typedef struct sb_mesh {
    sb_decimal origin_x, origin_y, origin_z; /* Where the vertices' (0, 0, 0) lies in the world. */
    size_t vertex_count, triangle_count;
    float *vertices;  /* x, y, z for each vertex. */
    float *uvs;       /* u, v for each vertex. (0, 0) is the bottom left of a texture. */
    float *normals;   /* x, y, z of unit length for each vertex, or NULL. */
    sb_color *colors; /* One for each vertex, or NULL. */
    /* Vertices a, b, c for each triangle, whose front faces along (b - a) x (c - a). That is
     * clockwise on Unity's left-handed axes, and anticlockwise on right-handed ones. */
    int32_t *triangles;
} sb_mesh;

SB_END_DECLS

#endif
