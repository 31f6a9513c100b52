/* A chunk as a document. */
#include "terrain/chunk.h"

static void put_floats(sb_document *out, const char *name, const float *values, size_t count,
                       int places) {
    sb_open_list(out, name);
    out->floats(out, values, count, places);
    sb_close_list(out);
}

/* As "#rrggbb", which CSS, Unity and Godot all parse. */
static void put_color(sb_document *out, const char *name, sb_color color) {
    uint32_t rgb = (uint32_t)color.red << 16 | (uint32_t)color.green << 8 | color.blue;
    char text[7] = {'#'};
    for (size_t i = 1; i < sizeof text; i++) {
        text[i] = "0123456789abcdef"[rgb >> (24 - 4 * i) & 15];
    }
    sb_put_text(out, name, (sb_text){text, sizeof text});
}

static void put_biomes(sb_document *out, const sb_terrain *chunk, size_t count, int places) {
    sb_open_list(out, "biomes");
    out->bytes(out, chunk->biomes, count);
    sb_close_list(out);
    sb_open_list(out, "legend");
    for (int biome = 0; biome < SB_BIOME_COUNT; biome++) {
        sb_open_object(out, NULL);
        sb_put_integer(out, "id", biome);
        sb_put_string(out, "name", sb_terrain_biome_name((sb_terrain_biome)biome));
        put_color(out, "color", sb_terrain_biome_color((sb_terrain_biome)biome));
        sb_close_object(out);
    }
    sb_close_list(out);
    sb_put_real(out, "sea_level", chunk->sea_level, places);
}

static void put_mesh(sb_document *out, const sb_mesh *mesh, int places) {
    sb_open_object(out, "mesh");
    put_floats(out, "vertices", mesh->vertices, 3 * mesh->vertex_count, places);
    put_floats(out, "uvs", mesh->uvs, 2 * mesh->vertex_count, sb_terrain_uv_places(places));
    sb_open_list(out, "triangles");
    out->integers(out, mesh->triangles, 3 * mesh->triangle_count);
    sb_close_list(out);
    sb_close_object(out);
}

sb_status sb_terrain_document(const void *given, sb_context *context, sb_document *out) {
    const sb_terrain_params *params = given;
    sb_terrain chunk;
    sb_status status = sb_terrain_generate(params, context->arena, &chunk);
    if (status != SB_OK) {
        return status;
    }
    size_t count = (size_t)chunk.samples * (size_t)chunk.samples;
    sb_open_object(out, "origin");
    sb_put_integer(out, "x", chunk.origin_x);
    sb_put_integer(out, "z", chunk.origin_z);
    sb_close_object(out);
    sb_put_integer(out, "samples", chunk.samples);
    sb_put_real(out, "min", chunk.min, params->decimals);
    sb_put_real(out, "max", chunk.max, params->decimals);
    put_floats(out, "heights", chunk.heights, count, params->decimals);
    if (params->normals) {
        put_floats(out, "normals", chunk.normals, 3 * count,
                   sb_terrain_normal_places(params->decimals));
    }
    if (params->biomes) {
        put_biomes(out, &chunk, count, params->decimals);
    }
    if (params->mesh) {
        put_mesh(out, &chunk.mesh, params->decimals);
    }
    return SB_OK;
}
