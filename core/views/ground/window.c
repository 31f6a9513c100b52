/* Which chunks lie round a player, and how fine each should be. */
#include "views/ground/window.h"

#include "base/order.h"
#include "base/sort.h"

#include <stdlib.h>

static bool place_precedes(const void *first, const void *second) {
    const sb_chunk_place *a = first;
    const sb_chunk_place *b = second;
    return a->cz != b->cz ? a->cz < b->cz : a->cx < b->cx;
}

static bool held_precedes(const void *first, const void *second) {
    const sb_chunk_place *a = first;
    const sb_chunk_place *b = second;
    return a->cx == b->cx && a->cz == b->cz ? a->step < b->step : place_precedes(a, b);
}

sb_status sb_chunk_list_canonicalise(sb_chunk_list *list, sb_arena *arena) {
    if (list->count == 0) {
        return SB_OK;
    }
    sb_chunk_place *places =
        sb_sorted_copy(arena, list->items, list->count, sizeof *places, held_precedes);
    if (places == NULL) {
        return SB_NO_MEMORY;
    }
    size_t kept = sb_drop_repeats(places, list->count, sizeof *places, held_precedes);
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

static bool reaches(const sb_window_params *params, const extent *axis, int32_t chunk) {
    return abs(chunk - axis->center) <= sb_window_radius(params) &&
           (params->view == 0 || gap_to(axis, chunk) <= params->view);
}

static extent extent_of(const sb_window_params *params, sb_chunk_cut cut, sb_decimal player) {
    int32_t center = (int32_t)sb_divide_down(player, cut.size * SB_DECIMAL_ONE);
    extent axis = {player, cut.size * SB_DECIMAL_ONE, center, center, center};
    while (axis.first > cut.range.first && reaches(params, &axis, axis.first - 1)) {
        axis.first--;
    }
    while (axis.last < cut.range.last && reaches(params, &axis, axis.last + 1)) {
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
                gap_x * gap_x + gap_z * gap_z, east * east + north * north, {.cx = cx, .cz = cz}};
        }
    }
    sb_merge_sort(ranked, count, sizeof *ranked, ranked + count, rank_precedes);
}

static int32_t step_of(sb_lod_list lods, sb_chunk_cut cut, int32_t ring) {
    for (size_t i = 0; i < lods.count; i++) {
        if (ring <= lods.items[i].radius) {
            return lods.items[i].step;
        }
    }
    return cut.step;
}

/* Whether the sorted list has the chunk at its step, or at none. */
static bool holds(sb_chunk_list sorted, sb_chunk_place wanted) {
    size_t low = 0;
    size_t high = sorted.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (place_precedes(&sorted.items[middle], &wanted)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    for (; low < sorted.count && !place_precedes(&wanted, &sorted.items[low]); low++) {
        if (sorted.items[low].step == 0 || sorted.items[low].step == wanted.step) {
            return true;
        }
    }
    return false;
}

static size_t find_left_behind(sb_chunk_list have, const extent *x, const extent *z,
                               sb_chunk_place *out) {
    size_t count = 0;
    for (size_t i = 0; i < have.count; i++) {
        sb_chunk_place place = have.items[i];
        if (place.cx < x->first || place.cx > x->last || place.cz < z->first ||
            place.cz > z->last) {
            out[count++] = place;
        }
    }
    return sb_drop_repeats(out, count, sizeof *out, place_precedes);
}

sb_status sb_window_of(const sb_window_params *params, sb_chunk_cut cut, sb_arena *arena,
                       sb_window *out) {
    extent x = extent_of(params, cut, params->x);
    extent z = extent_of(params, cut, params->z);
    size_t count = (size_t)(x.last - x.first + 1) * (size_t)(z.last - z.first + 1);
    ranked_chunk *ranked = SB_TAKE(arena, ranked_chunk, 2 * count);
    sb_chunk_place *chunks = SB_TAKE(arena, sb_chunk_place, count);
    sb_chunk_place *load = SB_TAKE(arena, sb_chunk_place, count);
    sb_chunk_place *unload = SB_TAKE(arena, sb_chunk_place, params->have.count);
    if (ranked == NULL || chunks == NULL || load == NULL || unload == NULL) {
        return SB_NO_MEMORY;
    }
    size_t loads = 0;
    rank_chunks(&x, &z, ranked);
    for (size_t i = 0; i < count; i++) {
        chunks[i] = ranked[i].place;
        int32_t ring = sb_max(abs(chunks[i].cx - x.center), abs(chunks[i].cz - z.center));
        chunks[i].step = step_of(params->lods, cut, ring);
        if (!holds(params->have, chunks[i])) {
            load[loads++] = chunks[i];
        }
    }
    *out = (sb_window){.center = chunks[0],
                       .chunks = {chunks, count},
                       .load = {load, loads},
                       .unload = {unload, find_left_behind(params->have, &x, &z, unload)}};
    return SB_OK;
}
