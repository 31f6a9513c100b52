/* The mesh output: indexed triangles, with y up. */
#ifndef SEEDBED_MESH_H
#define SEEDBED_MESH_H

#include <seedbed/image.h>

SB_BEGIN_DECLS

/* One copy of a mesh, which is scaled, then turned, then moved. */
typedef struct sb_instance {
    uint64_t id;
    float position[3]; /* From the mesh's origin. */
    float rotation[4]; /* A unit quaternion: x, y, z, w. */
    float scale;
} sb_instance;

/* A scene with nothing in it is one mesh with no triangles. */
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

    sb_text name;   /* If it is empty, the mesh is named after its generator. */
    sb_color color; /* Of its material. With an alpha of 0, the material is white. */
    /* With any instances, the mesh is drawn once for each, and not at its origin. */
    sb_instance *instances;
    size_t instance_count;
    struct sb_mesh *next; /* Another mesh of the same scene, or NULL. */
} sb_mesh;

SB_END_DECLS

#endif
