/* A chunk's grid as triangles. */
#include "terrain/chunk.h"

static void place_vertices(const sb_terrain *chunk, int32_t step, const sb_mesh *mesh) {
    float cells = (float)(chunk->samples - 1);
    const float *height = chunk->heights;
    float *vertex = mesh->vertices;
    float *uv = mesh->uvs;
    for (int32_t z = 0; z < chunk->samples; z++) {
        for (int32_t x = 0; x < chunk->samples; x++) {
            *vertex++ = (float)(x * step);
            *vertex++ = *height++;
            *vertex++ = (float)(z * step);
            *uv++ = (float)x / cells;
            *uv++ = (float)z / cells;
        }
    }
}

static void join_vertices(int32_t samples, int32_t *triangles) {
    for (int32_t z = 0; z < samples - 1; z++) {
        for (int32_t x = 0; x < samples - 1; x++) {
            int32_t corner = z * samples + x;
            int32_t east = corner + 1;
            int32_t north = corner + samples;
            *triangles++ = corner;
            *triangles++ = north;
            *triangles++ = east;
            *triangles++ = north;
            *triangles++ = north + 1;
            *triangles++ = east;
        }
    }
}

static void color_vertices(const uint8_t *biomes, const sb_mesh *mesh) {
    sb_color palette[SB_BIOME_COUNT];
    for (int biome = 0; biome < SB_BIOME_COUNT; biome++) {
        palette[biome] = sb_terrain_biome_color((sb_terrain_biome)biome);
    }
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        mesh->colors[i] = palette[biomes[i]];
    }
}

sb_status sb_terrain_add_mesh(sb_terrain *chunk, int32_t step, sb_arena *arena) {
    size_t samples = (size_t)chunk->samples;
    sb_mesh mesh = {.origin_x = chunk->origin_x * SB_DECIMAL_ONE,
                    .origin_z = chunk->origin_z * SB_DECIMAL_ONE,
                    .vertex_count = samples * samples,
                    .triangle_count = 2 * (samples - 1) * (samples - 1),
                    .normals = chunk->normals};
    mesh.vertices = SB_TAKE(arena, float, 3 * mesh.vertex_count);
    mesh.uvs = SB_TAKE(arena, float, 2 * mesh.vertex_count);
    mesh.triangles = SB_TAKE(arena, int32_t, 3 * mesh.triangle_count);
    if (mesh.vertices == NULL || mesh.uvs == NULL || mesh.triangles == NULL) {
        return SB_NO_MEMORY;
    }
    place_vertices(chunk, step, &mesh);
    join_vertices(chunk->samples, mesh.triangles);
    if (chunk->biomes != NULL) {
        mesh.colors = SB_TAKE(arena, sb_color, mesh.vertex_count);
        if (mesh.colors == NULL) {
            return SB_NO_MEMORY;
        }
        color_vertices(chunk->biomes, &mesh);
    }
    chunk->mesh = mesh;
    return SB_OK;
}
