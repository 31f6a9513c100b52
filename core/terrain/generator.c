/* The descriptor of terrain. */
#include "terrain/chunk.h"

#include <inttypes.h>

static const sb_param rows[] = {
    SB_COMMON_ROWS(sb_terrain_params, 1),
    {.name = "cx",
     .kind = SB_INTEGER,
     SB_FIELD(sb_terrain_params, cx),
     .min = -SB_TERRAIN_MAX_CHUNK,
     .max = SB_TERRAIN_MAX_CHUNK,
     .unit = "chunks",
     .help = "The chunk starts at world x = cx * size"},
    {.name = "cz",
     .kind = SB_INTEGER,
     SB_FIELD(sb_terrain_params, cz),
     .min = -SB_TERRAIN_MAX_CHUNK,
     .max = SB_TERRAIN_MAX_CHUNK,
     .unit = "chunks",
     .help = "The chunk starts at world z = cz * size"},
    SB_TERRAIN_CHUNK_ROWS(sb_terrain_params),
};

static sb_status refuse_step(int32_t size, int32_t step, sb_problems *problems) {
    int32_t finer = step;
    while (size % finer != 0) {
        finer--;
    }
    return sb_report(problems, SB_IMPOSSIBLE, "step",
                     "step must divide size, and %" PRId32 " does not divide %" PRId32
                     ". Use step=%" PRId32 ", or make size a multiple of %" PRId32 ".",
                     step, size, finer, step);
}

static sb_status check(void *given, sb_format format, sb_context *context) {
    sb_terrain_params *params = given;
    if (params->size % params->step != 0) {
        return refuse_step(params->size, params->step, context->problems);
    }
    sb_terrain_noise_canonicalise(&params->noise);
    /* An option that the format has no place for goes back to its default. */
    if (format != SB_FORMAT_JSON) {
        params->decimals = SB_TERRAIN_DECIMALS;
        params->mesh = false;
        params->normals = params->normals && format == SB_FORMAT_GLB;
        params->biomes = params->biomes && (format == SB_FORMAT_GLB || format == SB_FORMAT_PNG);
    }
    return SB_OK;
}

static sb_status image(const void *params, sb_context *context, sb_image *out) {
    return sb_terrain_draw(params, context->arena, out);
}

static sb_status height_field(const void *params, sb_context *context, sb_height_field *out) {
    return sb_terrain_height_field(params, context->arena, out);
}

static sb_status mesh(const void *params, sb_context *context, sb_mesh *out) {
    sb_terrain_params with_mesh = *(const sb_terrain_params *)params;
    with_mesh.mesh = true;
    sb_terrain chunk;
    sb_status status = sb_terrain_generate(&with_mesh, context->arena, &chunk);
    if (status == SB_OK) {
        *out = chunk.mesh;
    }
    return status;
}

const sb_generator sb_terrain_generator = {
    .name = "terrain",
    .summary = "One chunk of an endless, seamless height map",
    .revision = 1,
    .params = SB_TABLE(sb_terrain_params, rows),
    .check = check,
    .estimate = sb_terrain_estimate,
    .document = sb_terrain_document,
    .image = image,
    .height_field = height_field,
    .mesh = mesh,
};

sb_terrain_params sb_terrain_defaults(void) {
    sb_terrain_params params;
    sb_table_defaults(&sb_terrain_generator.params, &params);
    return params;
}

sb_status sb_terrain_check(sb_terrain_params *params, sb_arena *arena) {
    return sb_request_check(&(sb_request){&sb_terrain_generator, params, SB_FORMAT_JSON},
                            &(sb_context){.arena = arena});
}
