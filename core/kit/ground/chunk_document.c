/* A chunk as a document. */
#include "kit/floor/floor.h"
#include "kit/ground/chunk.h"

/* Long lists are written this many numbers at a time, so that the work can be cancelled. */
enum { NUMBERS_A_STEP = 1 << 18, NUMBER_WORK = 3 };

static size_t step_size(size_t left) { return left < NUMBERS_A_STEP ? left : NUMBERS_A_STEP; }

sb_status sb_put_floats(sb_document *out, const char *name, const float *values, size_t count,
                        int places, sb_context *context) {
    sb_status status = SB_OK;
    sb_open_list(out, name);
    for (size_t at = 0; status == SB_OK && at < count; at += NUMBERS_A_STEP) {
        out->floats(out, values + at, step_size(count - at), places);
        status = sb_step(context, (double)step_size(count - at) * NUMBER_WORK);
    }
    sb_close_list(out);
    return status;
}

static sb_status put_triangles(sb_document *out, const sb_mesh *mesh, sb_context *context) {
    size_t count = 3 * mesh->triangle_count;
    sb_status status = SB_OK;
    sb_open_list(out, "triangles");
    for (size_t at = 0; status == SB_OK && at < count; at += NUMBERS_A_STEP) {
        out->integers(out, mesh->triangles + at, step_size(count - at));
        status = sb_step(context, (double)step_size(count - at) * NUMBER_WORK);
    }
    sb_close_list(out);
    return status;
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

static void put_biomes(sb_document *out, const sb_chunk *chunk, int places) {
    sb_open_list(out, "biomes");
    out->bytes(out, chunk->biomes, sb_grid_count(chunk->grid));
    sb_close_list(out);
    sb_open_list(out, "legend");
    for (size_t id = 0; id < chunk->legend.count; id++) {
        sb_open_object(out, NULL);
        sb_put_integer(out, "id", (int64_t)id);
        sb_put_text(out, "name", chunk->legend.items[id].name);
        put_color(out, "color", chunk->legend.items[id].color);
        if (chunk->legend.items[id].properties.count > 0) {
            sb_put_properties(out, chunk->legend.items[id].properties);
        }
        sb_close_object(out);
    }
    sb_close_list(out);
    sb_put_real(out, "sea_level", chunk->sea_level, places);
}

static sb_status put_mesh(sb_document *out, const sb_mesh *mesh, const sb_chunk_spec *spec,
                          sb_context *context) {
    size_t count = mesh->vertex_count;
    sb_open_object(out, "mesh");
    sb_status status =
        sb_put_floats(out, "vertices", mesh->vertices, 3 * count, spec->decimals, context);
    if (status == SB_OK) {
        status =
            sb_put_floats(out, "uvs", mesh->uvs, 2 * count, sb_uv_places(spec->decimals), context);
    }
    if (status == SB_OK) {
        status = put_triangles(out, mesh, context);
    }
    /* With a skirt there are more vertices than samples, and engines want a normal for each. */
    if (status == SB_OK && spec->skirt > 0 && mesh->normals != NULL) {
        status = sb_put_floats(out, "normals", mesh->normals, 3 * count,
                               sb_normal_places(spec->decimals), context);
    }
    sb_close_object(out);
    return status;
}

sb_status sb_chunk_put(const sb_chunk *chunk, const sb_chunk_spec *spec, sb_context *context,
                       sb_document *out) {
    size_t count = sb_grid_count(chunk->grid);
    int places = spec->decimals;
    sb_open_object(out, "origin");
    sb_put_integer(out, "x", chunk->grid.x);
    sb_put_integer(out, "z", chunk->grid.z);
    sb_close_object(out);
    sb_put_integer(out, "samples", chunk->grid.columns);
    sb_put_real(out, "min", chunk->min, places);
    sb_put_real(out, "max", chunk->max, places);
    sb_status status = sb_put_floats(out, "heights", chunk->heights, count, places, context);
    if (status == SB_OK && chunk->water != NULL) {
        status = sb_put_floats(out, "water", chunk->water, count, places, context);
    }
    if (status == SB_OK && chunk->normals != NULL) {
        status = sb_put_floats(out, "normals", chunk->normals, 3 * count, sb_normal_places(places),
                               context);
    }
    if (status == SB_OK && chunk->biomes != NULL) {
        put_biomes(out, chunk, places);
    }
    if (status == SB_OK && chunk->mesh.vertex_count > 0) {
        status = put_mesh(out, &chunk->mesh, spec, context);
    }
    return status;
}
