/* A chunk's grid as triangles. */
#include "kit/ground/meshes.h"

#include <string.h>

sb_status sb_mesh_reserve(sb_mesh *mesh, sb_arena *arena) {
    mesh->vertices = SB_TAKE(arena, float, 3 * mesh->vertex_count);
    mesh->uvs = SB_TAKE(arena, float, 2 * mesh->vertex_count);
    mesh->triangles = SB_TAKE(arena, int32_t, 3 * mesh->triangle_count);
    return mesh->vertices && mesh->uvs && mesh->triangles ? SB_OK : SB_NO_MEMORY;
}

static void join_row(int32_t samples, int32_t z, int32_t *triangles) {
    triangles += 6 * (size_t)z * (size_t)(samples - 1);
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

static sb_status lay_surface(const sb_chunk *chunk, sb_context *context) {
    int32_t samples = chunk->grid.columns;
    size_t index = 0;
    sb_status status = SB_OK;
    for (int32_t z = 0; status == SB_OK && z < samples; z++) {
        for (int32_t x = 0; x < samples; x++, index++) {
            sb_mesh_place(&chunk->mesh, index, chunk->grid, x, z, chunk->heights[index]);
        }
        if (z < samples - 1) {
            join_row(samples, z, chunk->mesh.triangles);
        }
        status = sb_step(context, samples * SB_VERTEX_WORK);
    }
    return status;
}

/* The sample at `place` along the border, which runs from sample 0 by rising x and on round. */
static int32_t border_sample(int32_t samples, int32_t place) {
    int32_t cells = samples - 1;
    int32_t along = place % cells;
    switch (place / cells % 4) {
    case 0:
        return along;
    case 1:
        return along * samples + cells;
    case 2:
        return cells * samples + cells - along;
    default:
        return (cells - along) * samples;
    }
}

/* A wall that faces outward. Its foot repeats each border vertex, `depth` lower. */
static void hang_skirt(const sb_mesh *mesh, int32_t samples, float depth) {
    int32_t length = 4 * (samples - 1);
    int32_t first = samples * samples;
    int32_t *triangles = mesh->triangles + 3 * (mesh->triangle_count - 2 * (size_t)length);
    for (int32_t place = 0; place < length; place++) {
        size_t top = (size_t)border_sample(samples, place);
        size_t foot = (size_t)first + (size_t)place;
        memcpy(&mesh->vertices[3 * foot], &mesh->vertices[3 * top], 3 * sizeof(float));
        mesh->vertices[3 * foot + 1] -= depth;
        memcpy(&mesh->uvs[2 * foot], &mesh->uvs[2 * top], 2 * sizeof(float));
        if (mesh->normals != NULL) {
            memcpy(&mesh->normals[3 * foot], &mesh->normals[3 * top], 3 * sizeof(float));
        }
        if (mesh->colors != NULL) {
            mesh->colors[foot] = mesh->colors[top];
        }
        int32_t next_top = border_sample(samples, place + 1);
        *triangles++ = (int32_t)top;
        *triangles++ = next_top;
        *triangles++ = (int32_t)foot;
        *triangles++ = next_top;
        *triangles++ = first + (place + 1) % length;
        *triangles++ = (int32_t)foot;
    }
}

static sb_status add_normals_and_colors(sb_chunk *chunk, sb_arena *arena) {
    sb_mesh *mesh = &chunk->mesh;
    size_t count = sb_grid_count(chunk->grid);
    mesh->normals = chunk->normals;
    if (chunk->normals != NULL && mesh->vertex_count > count) {
        mesh->normals = SB_TAKE(arena, float, 3 * mesh->vertex_count);
        if (mesh->normals == NULL) {
            return SB_NO_MEMORY;
        }
        memcpy(mesh->normals, chunk->normals, 3 * count * sizeof(float));
    }
    if (chunk->biomes != NULL) {
        mesh->colors = SB_TAKE(arena, sb_color, mesh->vertex_count);
        if (mesh->colors == NULL) {
            return SB_NO_MEMORY;
        }
        for (size_t i = 0; i < count; i++) {
            mesh->colors[i] = chunk->legend.items[chunk->biomes[i]].color;
        }
    }
    return SB_OK;
}

static void reverse_triangles(const sb_mesh *mesh) {
    for (size_t i = 0; i < mesh->triangle_count; i++) {
        int32_t *corners = &mesh->triangles[3 * i];
        int32_t second = corners[1];
        corners[1] = corners[2];
        corners[2] = second;
    }
}

/* Subtracting from zero never makes a negative zero, as negating would. */
void sb_mesh_mirror(sb_mesh *mesh) {
    mesh->origin_x = -mesh->origin_x;
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        mesh->vertices[3 * i] = 0 - mesh->vertices[3 * i];
        if (mesh->normals != NULL) {
            mesh->normals[3 * i] = 0 - mesh->normals[3 * i];
        }
    }
    for (size_t i = 0; i < mesh->instance_count; i++) {
        mesh->instances[i].position[0] = 0 - mesh->instances[i].position[0];
        mesh->instances[i].rotation[1] = 0 - mesh->instances[i].rotation[1];
        mesh->instances[i].rotation[2] = 0 - mesh->instances[i].rotation[2];
    }
    reverse_triangles(mesh);
}

/* Godot's own meshes face the other way, and count v from the top. */
static void suit_godot(const sb_mesh *mesh) {
    reverse_triangles(mesh);
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        mesh->uvs[2 * i + 1] = 1 - mesh->uvs[2 * i + 1];
    }
}

static sb_status finish_glb(sb_chunk *chunk, sb_game_engine engine, sb_context *context) {
    if (chunk->water != NULL) {
        sb_mesh *water = SB_TAKE(context->arena, sb_mesh, 1);
        sb_status status = water == NULL ? SB_NO_MEMORY : sb_water_mesh(chunk, context, water);
        if (status != SB_OK) {
            return status;
        }
        chunk->mesh.next = water->triangle_count > 0 ? water : NULL;
    }
    for (sb_mesh *mesh = &chunk->mesh; engine == SB_GAME_ENGINE_UNITY && mesh; mesh = mesh->next) {
        sb_mesh_mirror(mesh);
    }
    return SB_OK;
}

sb_status sb_chunk_add_mesh(sb_chunk *chunk, const sb_chunk_spec *spec, sb_format format,
                            sb_context *context) {
    size_t cells = (size_t)chunk->grid.columns - 1;
    size_t skirt = spec->skirt > 0 ? 4 * cells : 0;
    chunk->mesh = (sb_mesh){.origin_x = chunk->grid.x * SB_DECIMAL_ONE,
                            .origin_z = chunk->grid.z * SB_DECIMAL_ONE,
                            .vertex_count = sb_grid_count(chunk->grid) + skirt,
                            .triangle_count = 2 * (cells * cells + skirt)};
    if (sb_mesh_reserve(&chunk->mesh, context->arena) != SB_OK ||
        add_normals_and_colors(chunk, context->arena) != SB_OK) {
        return SB_NO_MEMORY;
    }
    sb_status status = lay_surface(chunk, context);
    if (status != SB_OK) {
        return status;
    }
    if (skirt > 0) {
        hang_skirt(&chunk->mesh, chunk->grid.columns, (float)sb_decimal_value(spec->skirt));
    }
    if (format == SB_FORMAT_GLB) {
        return finish_glb(chunk, spec->engine, context);
    }
    if (spec->engine == SB_GAME_ENGINE_GODOT) {
        suit_godot(&chunk->mesh);
    }
    return SB_OK;
}
