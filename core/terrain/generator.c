/* The descriptor of terrain. */
#include "terrain/chunk.h"

#include <inttypes.h>

static const sb_param rows[] = {
    SB_COMMON_ROWS(sb_terrain_params, SB_TERRAIN_VERSION),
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

/* Only a chunk of one of Unreal's sizes can break these. */
static sb_status check_size(const sb_terrain_params *params, sb_problems *problems) {
    if (params->size > SB_TERRAIN_MAX_SIZE && params->engine != SB_GAME_ENGINE_UNREAL) {
        return sb_report(problems, SB_INVALID, "size",
                         "size must be a whole number from 1 to %d, or to %d with engine=unreal; "
                         "got %" PRId32 ".",
                         SB_TERRAIN_MAX_SIZE, SB_TERRAIN_MAX_UNREAL_SIZE, params->size);
    }
    return sb_chunk_check_place(
        sb_chunk_range_of(SB_TERRAIN_EDGE, SB_TERRAIN_MAX_CHUNK, params->size), params->cx,
        params->cz, problems);
}

static sb_status check(void *given, sb_format format, sb_context *context) {
    sb_terrain_params *params = given;
    sb_chunk_spec spec = sb_terrain_spec(params);
    sb_status status = check_size(params, context->problems);
    if (status == SB_OK) {
        status = sb_chunk_check(&spec, format, context->problems);
    }
    if (status != SB_OK) {
        return status;
    }
    sb_terrain_noise_canonicalise(&params->noise);
    params->decimals = spec.decimals;
    params->mesh = spec.mesh;
    params->normals = spec.normals;
    params->biomes = spec.biomes;
    params->skirt = spec.skirt;
    params->engine = spec.engine;
    return SB_OK;
}

const sb_generator sb_terrain_generator = {
    .name = "terrain",
    .summary = "One chunk of an endless, seamless height map",
    .revision = SB_TERRAIN_REVISION,
    .params = SB_TABLE(sb_terrain_params, rows),
    .main_params = SB_NAMES("noise", "height", "frequency", "octaves", "cx", "cz", "size"),
    .example = "layers=[{\"name\":\"rocks\",\"spacing\":20,\"radius\":1.5},"
               "{\"name\":\"trees\",\"spacing\":5,\"radius\":1.5,\"clumping\":0.8}]"
               "&points=[{\"x\":0,\"z\":0},{\"x\":40,\"z\":25}]",
    .check = check,
    .estimate = sb_terrain_estimate,
    .document = sb_terrain_document,
    .image = sb_terrain_image,
    .height_field = sb_terrain_field,
    .mesh = sb_terrain_mesh,
    .ground = &sb_terrain_as_ground,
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
