/* A chunk of the world: typed, and as a document, a mesh and a height field. */
#include "world/descriptors.h"

typedef struct world_chunk {
    sb_chunk ground;
    float *moisture, *temperature;
} world_chunk;

static sb_status read_climate(sb_world_access *world, const sb_world_params *params,
                              world_chunk *chunk) {
    sb_arena *arena = world->reader.context->arena;
    size_t count = sb_grid_count(chunk->ground.grid);
    chunk->moisture = params->moisture ? SB_TAKE(arena, float, count) : NULL;
    chunk->temperature = params->temperature ? SB_TAKE(arena, float, count) : NULL;
    if ((params->moisture && chunk->moisture == NULL) ||
        (params->temperature && chunk->temperature == NULL)) {
        return SB_NO_MEMORY;
    }
    sb_planes planes = {
        {[SB_PLANE_MOISTURE] = chunk->moisture, [SB_PLANE_TEMPERATURE] = chunk->temperature}};
    return sb_world_read_grid(&world->reader, chunk->ground.grid, &planes);
}

/* `format` is JSON or glb. */
static sb_status read_chunk(const sb_world_params *params, sb_format format, sb_context *context,
                            world_chunk *out) {
    sb_chunk_spec spec = sb_world_spec(params);
    sb_world_access *world = NULL;
    *out = (world_chunk){0};
    sb_status status = sb_world_open_chunk(params, context, &world);
    if (status == SB_OK) {
        status = sb_chunk_read(&world->ground, &spec, context, &out->ground);
        out->ground.legend = sb_biome_legend(world->biomes);
    }
    if (status == SB_OK && (params->moisture || params->temperature)) {
        status = read_climate(world, params, out);
    }
    if (status == SB_OK && (params->mesh || format == SB_FORMAT_GLB)) {
        status = sb_chunk_add_mesh(&out->ground, &spec, format, context);
    }
    return status;
}

sb_status sb_world_generate(const sb_world_params *params, sb_context *context, sb_world *out) {
    sb_world_params checked = *params;
    sb_status status =
        sb_request_check(&(sb_request){&sb_world_generator, &checked, SB_FORMAT_JSON}, context);
    world_chunk chunk;
    if (status == SB_OK) {
        status = read_chunk(&checked, SB_FORMAT_JSON, context, &chunk);
    }
    if (status == SB_OK) {
        const sb_chunk *ground = &chunk.ground;
        *out = (sb_world){.origin_x = ground->grid.x,
                          .origin_z = ground->grid.z,
                          .samples = ground->grid.columns,
                          .min = ground->min,
                          .max = ground->max,
                          .heights = ground->heights,
                          .water = ground->water,
                          .normals = ground->normals,
                          .moisture = chunk.moisture,
                          .temperature = chunk.temperature,
                          .biomes = ground->biomes,
                          .legend = ground->legend,
                          .mesh = ground->mesh};
    }
    return status;
}

sb_status sb_world_document(const void *given, sb_context *context, sb_document *out) {
    sb_chunk_spec spec = sb_world_spec(given);
    world_chunk chunk;
    sb_status status = read_chunk(given, SB_FORMAT_JSON, context, &chunk);
    size_t count = sb_grid_count(chunk.ground.grid);
    if (status == SB_OK) {
        status = sb_chunk_put(&chunk.ground, &spec, context, out);
    }
    if (status == SB_OK && chunk.moisture != NULL) {
        status = sb_put_floats(out, "moisture", chunk.moisture, count, SB_MOISTURE_PLACES, context);
    }
    if (status == SB_OK && chunk.temperature != NULL) {
        status = sb_put_floats(out, "temperature", chunk.temperature, count, SB_TEMPERATURE_PLACES,
                               context);
    }
    return status;
}

sb_status sb_world_mesh(const void *given, sb_context *context, sb_mesh *out) {
    world_chunk chunk;
    sb_status status = read_chunk(given, SB_FORMAT_GLB, context, &chunk);
    *out = chunk.ground.mesh;
    return status;
}

sb_height_bounds sb_world_bounds(int32_t scale) {
    sb_ocean ocean = sb_ocean_of(&(sb_world_rules){.scale = scale});
    return (sb_height_bounds){(sb_decimal)ocean.bed * SB_DECIMAL_ONE,
                              (sb_decimal)ocean.ceiling * SB_DECIMAL_ONE};
}

sb_status sb_world_field(const void *given, sb_context *context, sb_height_field *out) {
    const sb_world_params *params = given;
    sb_chunk_spec spec = sb_world_spec(params);
    sb_world_access *world = NULL;
    sb_status status = sb_world_open_chunk(params, context, &world);
    if (status != SB_OK) {
        return status;
    }
    return sb_chunk_height_field(&world->ground, &spec, sb_world_bounds(params->land.scale),
                                 context, out);
}

sb_status sb_world_image(const void *given, sb_context *context, sb_image *out) {
    const sb_world_params *params = given;
    sb_chunk_spec spec = sb_world_spec(params);
    sb_world_access *world = NULL;
    sb_status status = sb_world_open_chunk(params, context, &world);
    return status == SB_OK ? sb_world_draw(world, sb_chunk_grid(&spec), params->biomes, out)
                           : status;
}
