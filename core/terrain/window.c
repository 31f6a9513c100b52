/* Which chunks lie round a player. */
#include "terrain/window.h"

#include "base/sort.h"

#include <stdlib.h>

static bool place_precedes(const void *first, const void *second) {
    const sb_chunk_place *a = first;
    const sb_chunk_place *b = second;
    return a->cz != b->cz ? a->cz < b->cz : a->cx < b->cx;
}

sb_status sb_chunk_list_canonicalise(sb_chunk_list *list, sb_arena *arena) {
    if (list->count == 0) {
        return SB_OK;
    }
    sb_chunk_place *places =
        sb_sorted_copy(arena, list->items, list->count, sizeof *places, place_precedes);
    if (places == NULL) {
        return SB_NO_MEMORY;
    }
    size_t kept = sb_drop_repeats(places, list->count, sizeof *places, place_precedes);
    *list = (sb_chunk_list){places, kept};
    return SB_OK;
}

/* The window along one axis. */
typedef struct extent {
    sb_decimal player, side;
    int32_t center, first, last;
} extent;

/* From the player to the nearest edge of a chunk, or 0 within it. */
static sb_decimal gap_to(const extent *axis, int32_t chunk) {
    if (chunk == axis->center) {
        return 0;
    }
    return chunk > axis->center ? chunk * axis->side - axis->player
                                : axis->player - (chunk + 1) * axis->side;
}

static bool reaches(const sb_terrain_window_params *params, const extent *axis, int32_t chunk) {
    return abs(chunk - axis->center) <= params->radius && abs(chunk) <= SB_TERRAIN_MAX_CHUNK &&
           (params->view == 0 || gap_to(axis, chunk) <= params->view);
}

static extent extent_of(const sb_terrain_window_params *params, sb_decimal player) {
    int32_t center = (int32_t)sb_chunk_of(player, params->size);
    extent axis = {player, params->size * SB_DECIMAL_ONE, center, center, center};
    while (reaches(params, &axis, axis.first - 1)) {
        axis.first--;
    }
    while (reaches(params, &axis, axis.last + 1)) {
        axis.last++;
    }
    return axis;
}

typedef struct ranked_chunk {
    double distance; /* Squared, from the player. */
    int32_t offset;  /* Squared, in chunks from the centre. */
    sb_chunk_place place;
} ranked_chunk;

static bool rank_precedes(const void *first, const void *second) {
    const ranked_chunk *a = first;
    const ranked_chunk *b = second;
    if (a->distance != b->distance) {
        return a->distance < b->distance;
    }
    return a->offset != b->offset ? a->offset < b->offset : place_precedes(&a->place, &b->place);
}

/* `ranked` has room for twice the chunks. */
static void rank_chunks(const extent *x, const extent *z, ranked_chunk *ranked) {
    size_t count = 0;
    for (int32_t cz = z->first; cz <= z->last; cz++) {
        for (int32_t cx = x->first; cx <= x->last; cx++) {
            double gap_x = (double)gap_to(x, cx);
            double gap_z = (double)gap_to(z, cz);
            int32_t east = cx - x->center;
            int32_t north = cz - z->center;
            ranked[count++] = (ranked_chunk){
                gap_x * gap_x + gap_z * gap_z, east * east + north * north, {cx, cz}};
        }
    }
    sb_merge_sort(ranked, count, sizeof *ranked, ranked + count, rank_precedes);
}

static bool holds(sb_chunk_list settled, sb_chunk_place place) {
    size_t low = 0;
    size_t high = settled.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (place_precedes(&settled.items[middle], &place)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low < settled.count && !place_precedes(&place, &settled.items[low]);
}

sb_status sb_window_of(const sb_terrain_window_params *params, sb_arena *arena,
                       sb_terrain_window *out) {
    extent x = extent_of(params, params->x);
    extent z = extent_of(params, params->z);
    size_t count = (size_t)(x.last - x.first + 1) * (size_t)(z.last - z.first + 1);
    ranked_chunk *ranked = SB_TAKE(arena, ranked_chunk, 2 * count);
    sb_chunk_place *chunks = SB_TAKE(arena, sb_chunk_place, count);
    sb_chunk_place *load = SB_TAKE(arena, sb_chunk_place, count);
    sb_chunk_place *unload = SB_TAKE(arena, sb_chunk_place, params->have.count);
    if (ranked == NULL || chunks == NULL || load == NULL || unload == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_terrain_window){{x.center, z.center}, {chunks, count}, {load, 0}, {unload, 0}};
    rank_chunks(&x, &z, ranked);
    for (size_t i = 0; i < count; i++) {
        chunks[i] = ranked[i].place;
        if (!holds(params->have, chunks[i])) {
            load[out->load.count++] = chunks[i];
        }
    }
    for (size_t i = 0; i < params->have.count; i++) {
        sb_chunk_place place = params->have.items[i];
        if (place.cx < x.first || place.cx > x.last || place.cz < z.first || place.cz > z.last) {
            unload[out->unload.count++] = place;
        }
    }
    return SB_OK;
}

sb_status sb_terrain_window_find(const sb_terrain_window_params *params, sb_arena *arena,
                                 sb_terrain_window *out) {
    sb_terrain_window_params checked = *params;
    sb_request request = {&sb_terrain_window_generator, &checked, SB_FORMAT_JSON};
    sb_status status = sb_request_check(&request, &(sb_context){.arena = arena});
    return status == SB_OK ? sb_window_of(&checked, arena, out) : status;
}

sb_terrain_params sb_terrain_window_chunk(const sb_terrain_window_params *params,
                                          sb_chunk_place place) {
    return (sb_terrain_params){.seed = params->seed,
                               .version = params->version,
                               .cx = place.cx,
                               .cz = place.cz,
                               .size = params->size,
                               .step = params->step,
                               .noise = params->noise,
                               .decimals = params->decimals,
                               .mesh = params->mesh,
                               .normals = params->normals,
                               .biomes = params->biomes};
}
