/* Chunks as typed results. */
#include "terrain/chunk.h"

#include "terrain/surface.h"

sb_surface *sb_surface_create(const sb_terrain_params *params, sb_arena *arena) {
    const sb_terrain_world *world = sb_terrain_world_of(params->seed, &params->noise, arena);
    sb_surface *surface = SB_TAKE(arena, sb_surface, 1);
    if (world == NULL || surface == NULL) {
        return NULL;
    }
    sb_columns columns = {(int64_t)params->cx * params->size, params->step,
                          sb_terrain_samples(params)};
    *surface = (sb_surface){&world->land, columns, (int64_t)params->cz * params->size, NULL, NULL};
    surface->heights = sb_sampler_create(surface->land, columns, arena);
    surface->row = SB_TAKE(arena, float, sb_row_room(columns.count));
    return surface->heights != NULL && surface->row != NULL ? surface : NULL;
}

/* Maps a float's bits to an integer of the same order, and back. Compilers vectorise a search for
 * the least integer, and not one for the least float. */
SB_INLINE int32_t reorder(int32_t bits) { return bits < 0 ? bits ^ INT32_MAX : bits; }

SB_VECTORISED static void terrain_find_extremes(sb_terrain *chunk) {
    size_t count = (size_t)chunk->samples * (size_t)chunk->samples;
    int32_t least = INT32_MAX;
    int32_t most = INT32_MIN;
    for (size_t i = 0; i < count; i++) {
        int32_t bits;
        memcpy(&bits, &chunk->heights[i], sizeof bits);
        int32_t rank = reorder(bits);
        least = rank < least ? rank : least;
        most = rank > most ? rank : most;
    }
    memcpy(&chunk->min, &(int32_t){reorder(least)}, sizeof chunk->min);
    memcpy(&chunk->max, &(int32_t){reorder(most)}, sizeof chunk->max);
}

static bool add_heights(const sb_surface *surface, sb_arena *arena, sb_terrain *chunk) {
    size_t samples = (size_t)chunk->samples;
    /* Each row's padding falls where the next row is about to go. */
    chunk->heights = SB_TAKE(arena, float, samples *samples + SB_ROW_LANES);
    if (chunk->heights == NULL) {
        return false;
    }
    for (int32_t row = 0; row < chunk->samples; row++) {
        surface->heights->row(surface->heights, sb_surface_z(surface, row),
                              chunk->heights + (size_t)row * samples);
    }
    terrain_find_extremes(chunk);
    return true;
}

static bool add_normals(const sb_surface *surface, sb_arena *arena, sb_terrain *chunk) {
    size_t samples = (size_t)chunk->samples;
    chunk->normals = SB_TAKE(arena, float, 3 * samples * samples);
    sb_normals *normals = sb_normals_create(surface, arena);
    if (chunk->normals == NULL || normals == NULL) {
        return false;
    }
    for (int32_t row = 0; row < chunk->samples; row++) {
        sb_normals_row(normals, row, chunk->normals + 3 * (size_t)row * samples);
    }
    return true;
}

static bool add_biomes(const sb_terrain_params *params, const sb_surface *surface, sb_arena *arena,
                       sb_terrain *chunk) {
    size_t samples = (size_t)chunk->samples;
    chunk->biomes = SB_TAKE(arena, uint8_t, samples * samples);
    sb_climate *climate = sb_climate_create(params, surface, arena);
    if (chunk->biomes == NULL || climate == NULL) {
        return false;
    }
    for (int32_t row = 0; row < chunk->samples; row++) {
        size_t start = (size_t)row * samples;
        sb_climate_row(climate, row, chunk->heights + start, chunk->biomes + start);
    }
    return true;
}

sb_status sb_terrain_generate(const sb_terrain_params *params, sb_arena *arena, sb_terrain *out) {
    sb_terrain_params checked = *params;
    sb_status status = sb_terrain_check(&checked, arena);
    if (status != SB_OK) {
        return status;
    }
    const sb_surface *surface = sb_surface_create(&checked, arena);
    if (surface == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_terrain){.origin_x = surface->columns.first,
                        .origin_z = surface->first_z,
                        .samples = surface->columns.count,
                        .sea_level = sb_sea_level(surface->land)};
    if (!add_heights(surface, arena, out) ||
        (checked.normals && !add_normals(surface, arena, out)) ||
        (checked.biomes && !add_biomes(&checked, surface, arena, out))) {
        return SB_NO_MEMORY;
    }
    return checked.mesh ? sb_terrain_add_mesh(out, checked.step, arena) : SB_OK;
}

static const float *field_row(void *surface, int32_t z) { return sb_surface_row(surface, z); }

sb_status sb_terrain_height_field(const sb_terrain_params *params, sb_arena *arena,
                                  sb_height_field *out) {
    sb_terrain_params checked = *params;
    sb_status status = sb_terrain_check(&checked, arena);
    if (status != SB_OK) {
        return status;
    }
    sb_surface *surface = sb_surface_create(&checked, arena);
    if (surface == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_height_field){surface->columns.count, surface->land->low, surface->land->high,
                             field_row, surface};
    return SB_OK;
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
