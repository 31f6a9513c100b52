/* Chunks, as typed results and as the descriptor's outputs. */
#include "terrain/chunk.h"

#include "terrain/surface.h"

sb_surface *sb_surface_of(const sb_fractal *land, sb_ground_grid grid, sb_arena *arena) {
    sb_surface *surface = SB_TAKE(arena, sb_surface, 1);
    if (surface == NULL) {
        return NULL;
    }
    *surface = (sb_surface){.land = land,
                            .columns = {.first = grid.x, .step = grid.step, .count = grid.columns},
                            .first_z = grid.z,
                            .row_work =
                                sb_terrain_grid_work(land, grid.columns, grid.step) / grid.columns};
    surface->heights = sb_sampler_create(land, surface->columns, arena);
    surface->row = SB_TAKE(arena, float, sb_row_room(grid.columns));
    return surface->heights != NULL && surface->row != NULL ? surface : NULL;
}

sb_surface *sb_surface_create(const sb_terrain_params *params, sb_arena *arena) {
    const sb_terrain_world *world = sb_terrain_world_of(params->seed, &params->noise, arena);
    sb_chunk_spec spec = sb_terrain_spec(params);
    return world == NULL ? NULL : sb_surface_of(&world->land, sb_chunk_grid(&spec), arena);
}

static sb_status add_heights(const sb_surface *surface, sb_context *context, sb_chunk *chunk) {
    size_t samples = (size_t)chunk->grid.columns;
    /* Each row's padding falls where the next row is about to go. */
    chunk->heights = SB_TAKE(context->arena, float, sb_grid_count(chunk->grid) + SB_ROW_LANES);
    sb_status status = chunk->heights == NULL ? SB_NO_MEMORY : SB_OK;
    for (int32_t row = 0; status == SB_OK && row < chunk->grid.rows; row++) {
        surface->heights->row(surface->heights, sb_surface_z(surface, row),
                              chunk->heights + (size_t)row * samples);
        status = sb_surface_step(surface, row, 1, context);
    }
    if (status == SB_OK) {
        sb_chunk_find_extremes(chunk);
    }
    return status;
}

static sb_status add_normals(const sb_surface *surface, sb_context *context, sb_chunk *chunk) {
    size_t samples = (size_t)chunk->grid.columns;
    chunk->normals = SB_TAKE(context->arena, float, 3 * sb_grid_count(chunk->grid));
    sb_normals *normals = sb_normals_create(surface, context->arena);
    sb_status status = chunk->normals == NULL || normals == NULL ? SB_NO_MEMORY : SB_OK;
    for (int32_t row = 0; status == SB_OK && row < chunk->grid.rows; row++) {
        sb_normals_row(normals, row, chunk->normals + 3 * (size_t)row * samples);
        status = sb_surface_step(surface, row, chunk->grid.step == 1 ? 1 : 4, context);
    }
    return status;
}

static sb_status add_biomes(const sb_terrain_params *params, const sb_surface *surface,
                            sb_context *context, sb_chunk *chunk) {
    size_t samples = (size_t)chunk->grid.columns;
    chunk->biomes = SB_TAKE(context->arena, uint8_t, sb_grid_count(chunk->grid));
    sb_climate *climate = sb_climate_create(params, surface, context->arena);
    sb_status status = chunk->biomes == NULL || climate == NULL ? SB_NO_MEMORY : SB_OK;
    for (int32_t row = 0; status == SB_OK && row < chunk->grid.rows; row++) {
        size_t start = (size_t)row * samples;
        sb_climate_row(climate, row, chunk->heights + start, chunk->biomes + start);
        status = sb_surface_step(surface, row, 1, context);
    }
    return status;
}

/* `format` is JSON or glb. */
static sb_status make_chunk(const sb_terrain_params *params, sb_format format, sb_context *context,
                            sb_chunk *out) {
    sb_chunk_spec spec = sb_terrain_spec(params);
    const sb_surface *surface = sb_surface_create(params, context->arena);
    if (surface == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_chunk){.grid = sb_chunk_grid(&spec),
                      .legend = sb_terrain_legend(),
                      .sea_level = sb_sea_level(surface->land)};
    sb_status status = add_heights(surface, context, out);
    if (status == SB_OK && params->normals) {
        status = add_normals(surface, context, out);
    }
    if (status == SB_OK && params->biomes) {
        status = add_biomes(params, surface, context, out);
    }
    if (status == SB_OK && (params->mesh || format == SB_FORMAT_GLB)) {
        status = sb_chunk_add_mesh(out, &spec, format, context);
    }
    return status;
}

sb_status sb_terrain_document(const void *given, sb_context *context, sb_document *out) {
    sb_chunk_spec spec = sb_terrain_spec(given);
    sb_chunk chunk;
    sb_status status = make_chunk(given, SB_FORMAT_JSON, context, &chunk);
    return status == SB_OK ? sb_chunk_put(&chunk, &spec, context, out) : status;
}

sb_status sb_terrain_mesh(const void *given, sb_context *context, sb_mesh *out) {
    sb_chunk chunk;
    sb_status status = make_chunk(given, SB_FORMAT_GLB, context, &chunk);
    if (status == SB_OK) {
        *out = chunk.mesh;
    }
    return status;
}

sb_status sb_terrain_generate(const sb_terrain_params *params, sb_arena *arena, sb_terrain *out) {
    sb_terrain_params checked = *params;
    sb_chunk chunk;
    sb_status status = sb_terrain_check(&checked, arena);
    if (status == SB_OK) {
        status = make_chunk(&checked, SB_FORMAT_JSON, &(sb_context){.arena = arena}, &chunk);
    }
    if (status == SB_OK) {
        *out = (sb_terrain){.origin_x = chunk.grid.x,
                            .origin_z = chunk.grid.z,
                            .samples = chunk.grid.columns,
                            .min = chunk.min,
                            .max = chunk.max,
                            .sea_level = chunk.sea_level,
                            .heights = chunk.heights,
                            .normals = chunk.normals,
                            .biomes = chunk.biomes,
                            .mesh = chunk.mesh};
    }
    return status;
}

typedef struct field_source {
    sb_surface *surface;
    sb_context context; /* A copy, as the field may outlive the caller's. */
    sb_status status;
} field_source;

static const float *field_row(void *given, int32_t z) {
    field_source *source = given;
    if (source->status != SB_OK) {
        return source->surface->row;
    }
    source->status = sb_surface_step(source->surface, z, 1, &source->context);
    return sb_surface_row(source->surface, z);
}

sb_status sb_terrain_field(const void *given, sb_context *context, sb_height_field *out) {
    const sb_terrain_params *params = given;
    sb_surface *surface = sb_surface_create(params, context->arena);
    field_source *source = SB_TAKE(context->arena, field_source, 1);
    if (surface == NULL || source == NULL) {
        return SB_NO_MEMORY;
    }
    *source = (field_source){.surface = surface, .context = *context};
    sb_height_bounds bounds = sb_height_bounds_for(
        params->engine, (sb_height_bounds){surface->land->low, surface->land->high});
    *out = (sb_height_field){.samples = surface->columns.count,
                             .low = bounds.low,
                             .high = bounds.high,
                             .row = field_row,
                             .source = source,
                             .status = &source->status};
    return SB_OK;
}

sb_status sb_terrain_height_field(const sb_terrain_params *params, sb_arena *arena,
                                  sb_height_field *out) {
    sb_terrain_params checked = *params;
    sb_context context = {.arena = arena};
    sb_status status =
        sb_request_check(&(sb_request){&sb_terrain_generator, &checked, SB_FORMAT_RAW16}, &context);
    return status == SB_OK ? sb_terrain_field(&checked, &context, out) : status;
}

sb_status sb_terrain_world_create(const sb_terrain_params *params, sb_arena *arena,
                                  const sb_terrain_world **out) {
    sb_terrain_params checked = *params;
    sb_status status = sb_terrain_check(&checked, arena);
    if (status != SB_OK) {
        return status;
    }
    *out = sb_terrain_world_of(checked.seed, &checked.noise, arena);
    return *out == NULL ? SB_NO_MEMORY : SB_OK;
}
