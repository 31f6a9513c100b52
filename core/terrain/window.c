/* terrain/window. Its parameters are one flat struct, which is split in two for the view. */
#include "views/ground/window.h"

#include "terrain/chunk.h"

#include <seedbed/terrain_window.h>

/* Terrain has no splat maps. */
static const char *const chunk_formats[] = {"json", "png", "f32", "raw16", "png16", "glb", NULL};

static const sb_param rows[] = {
    SB_COMMON_ROWS(sb_terrain_window_params, SB_TERRAIN_VERSION),
    SB_WINDOW_ROWS(sb_terrain_window_params, , chunk_formats),
    SB_TERRAIN_CHUNK_ROWS(sb_terrain_window_params),
};

sb_terrain_params sb_terrain_window_chunk(const sb_terrain_window_params *params,
                                          sb_chunk_place place) {
    bool has_step = params->lods.count > 0 && place.step > 0;
    return (sb_terrain_params){.seed = params->seed,
                               .version = params->version,
                               .cx = place.cx,
                               .cz = place.cz,
                               .size = params->size,
                               .step = has_step ? place.step : params->step,
                               .noise = params->noise,
                               .decimals = params->decimals,
                               .mesh = params->mesh,
                               .normals = params->normals,
                               .biomes = params->biomes,
                               .skirt = params->skirt,
                               .engine = params->engine};
}

SB_VIEW_PARAMS(halves, sb_terrain_params, sb_window_params);

static halves split(const sb_terrain_window_params *params) {
    return (halves){.base = sb_terrain_window_chunk(params, (sb_chunk_place){0}),
                    .own = {.x = params->x,
                            .z = params->z,
                            .radius = params->radius,
                            .view = params->view,
                            .have = params->have,
                            .chunk_format = params->chunk_format,
                            .lods = params->lods}};
}

static sb_status check(void *given, sb_format format, sb_context *context) {
    sb_terrain_window_params *params = given;
    halves both = split(params);
    sb_status status =
        sb_window_check(&sb_terrain_generator, &both.base, &both.own, format, context);
    if (status == SB_OK) {
        params->radius = both.own.radius;
        params->have = both.own.have;
        params->lods = both.own.lods;
        params->step = both.base.step;
        params->noise = both.base.noise;
        params->decimals = both.base.decimals;
        params->mesh = both.base.mesh;
        params->normals = both.base.normals;
        params->biomes = both.base.biomes;
        params->skirt = both.base.skirt;
        params->engine = both.base.engine;
    }
    return status;
}

static sb_cost estimate(const void *params, sb_format format) {
    halves both = split(params);
    return sb_window_estimate(&sb_terrain_generator, &both.base, &both.own, format);
}

static sb_status document(const void *params, sb_context *context, sb_document *out) {
    halves both = split(params);
    return sb_window_brief_document(&sb_terrain_generator, &both.base, &both.own, context, out);
}

const sb_generator sb_terrain_window_generator = {
    .name = "terrain/window",
    .summary = SB_WINDOW_SUMMARY("terrain"),
    .revision = SB_TERRAIN_REVISION + SB_WINDOW_REVISION,
    .uncached = true,
    .params = SB_TABLE(sb_terrain_window_params, rows),
    .check = check,
    .estimate = estimate,
    .document = document,
    .base = &sb_terrain_generator,
};

sb_terrain_window_params sb_terrain_window_defaults(void) {
    sb_terrain_window_params params;
    sb_table_defaults(&sb_terrain_window_generator.params, &params);
    return params;
}

/* A program written for release 1.0 knows of no step, and may have left that member unset. */
static sb_status forget_steps(sb_chunk_list *have, sb_arena *arena) {
    if (have->items == NULL || have->count > SB_WINDOW_MAX_HAVE) {
        return SB_OK; /* Empty, or about to be refused. */
    }
    sb_chunk_place *places = SB_TAKE(arena, sb_chunk_place, have->count);
    if (places == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < have->count; i++) {
        places[i] = (sb_chunk_place){.cx = have->items[i].cx, .cz = have->items[i].cz};
    }
    have->items = places;
    return SB_OK;
}

sb_status sb_terrain_window_find(const sb_terrain_window_params *params, sb_arena *arena,
                                 sb_terrain_window *out) {
    halves both = split(params);
    if (params->lods.count == 0 && forget_steps(&both.own.have, arena) != SB_OK) {
        return SB_NO_MEMORY;
    }
    return sb_window_find(&sb_terrain_generator, &both.base, &both.own,
                          &(sb_context){.arena = arena}, out);
}
