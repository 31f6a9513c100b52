/* Random throws look the most natural and keep prefixes, but they jam when about half of what fits
 * is placed. Past that, chests take random places of a dense pattern and are shaken loose. */
#include "chests/scatter.h"

#include "chests/packing.h"
#include "kit/sampling.h"

enum {
    PROBE_WORK = 100, /* Nanoseconds to try one cell. */
    BATCH = 16,       /* Throws that are looked up together. It changes no result. */
    LEAP_EVERY = 4,   /* In one shake of so many, chests try a cell anywhere. */
    NUDGE_DIVISOR = 3 /* In the others they move up to this part of the distance on each axis. */
};

static void read_cells(const sb_spacing *spacing, sb_chosen *out) {
    out->count = spacing->count;
    for (size_t i = 0; i < spacing->count; i++) {
        out->cells[i] = (uint64_t)sb_grid_cell(&spacing->grid, sb_spacing_spot(spacing, i));
    }
}

static void draw_cells(const sb_usable *usable, sb_random *random, uint64_t *cells, size_t count) {
    for (size_t i = 0; i < count; i++) {
        cells[i] = sb_random_below(random, (uint64_t)usable->capacity);
    }
    sb_usable_select(usable, cells, count);
}

/* Throws until the room is full, or gives up. The point of giving up does not depend on the room,
 * so a count that was reached can be asked for. */
static void throw_chests(const sb_usable *usable, sb_random random, sb_spacing *spacing) {
    uint64_t cells[BATCH];
    for (size_t thrown = 0; spacing->count < spacing->room &&
                            thrown < SB_SPARE_THROWS + SB_THROWS_PER_CHEST * spacing->count;
         thrown++) {
        if (thrown % BATCH == 0) {
            draw_cells(usable, &random, cells, BATCH);
        }
        sb_spot spot = sb_grid_spot(&usable->grid, (int64_t)cells[thrown % BATCH]);
        if (sb_spacing_blocker(spacing, spot) == SB_NO_CHEST) {
            sb_spacing_add(spacing, spot);
        }
    }
}

static void leap_chests(const sb_usable *usable, sb_random *random, sb_spacing *spacing,
                        uint64_t *cells) {
    draw_cells(usable, random, cells, spacing->count);
    for (size_t chest = 0; chest < spacing->count; chest++) {
        sb_spacing_try_move(spacing, chest, sb_grid_spot(&usable->grid, (int64_t)cells[chest]));
    }
}

static int64_t nudge_along(sb_axis axis, int64_t step, sb_random *random) {
    int64_t reach = sb_min64(sb_divide_up(step, NUDGE_DIVISOR), axis.cells / 2);
    return (int64_t)sb_random_below(random, (uint64_t)(2 * reach + 1)) - reach;
}

static void nudge_chests(const sb_usable *usable, sb_random *random, sb_spacing *spacing) {
    const sb_grid *grid = &usable->grid;
    for (size_t chest = 0; chest < spacing->count; chest++) {
        sb_spot spot = sb_spacing_spot(spacing, chest);
        spot.x += nudge_along(grid->x, spacing->steps.x, random);
        spot.y += nudge_along(grid->y, spacing->steps.y, random);
        spot.z += nudge_along(grid->z, spacing->steps.z, random);
        if (sb_usable_has(usable, spot)) {
            sb_spacing_try_move(spacing, chest, spot);
        }
    }
}

/* Every move is as likely as its reverse, so shaking tends to make all arrangements equally
 * likely. `cells` is scratch space. */
static sb_status shake_chests(const sb_usable *usable, sb_random random, sb_context *context,
                              sb_spacing *spacing, uint64_t *cells) {
    sb_status status = SB_OK;
    for (int shake = 0; status == SB_OK && shake < SB_SHAKES; shake++) {
        if (shake % LEAP_EVERY == 0) {
            leap_chests(usable, &random, spacing, cells);
        } else {
            nudge_chests(usable, &random, spacing);
        }
        status = sb_step(context, PROBE_WORK * (double)spacing->count);
    }
    return status;
}

/* Keeps `count` of the chests, in a random order. `cells` is scratch space. */
static sb_status thin_out(sb_random random, size_t count, sb_arena *arena, sb_spacing *spacing,
                          uint64_t *cells) {
    sb_status status = sb_draw_distinct(&random, spacing->count, count, arena, cells);
    if (status != SB_OK) {
        return status;
    }
    for (size_t i = 0; i < count; i++) {
        cells[i] =
            (uint64_t)sb_grid_cell(&spacing->grid, sb_spacing_spot(spacing, (size_t)cells[i]));
    }
    sb_spacing_clear(spacing);
    for (size_t i = 0; i < count; i++) {
        sb_spacing_add(spacing, sb_grid_spot(&spacing->grid, (int64_t)cells[i]));
    }
    return SB_OK;
}

/* Replaces the chests that throwing placed, unless no pattern holds more. */
static sb_status pack_and_shake(const sb_usable *usable, sb_seed seed, sb_context *context,
                                sb_spacing *spacing, sb_chosen *out) {
    size_t count = sb_pack_chests(usable, out->wanted, sb_stream(seed, "chests/heap", 0), spacing);
    out->lucky = count < out->count;
    if (count <= out->count) {
        return SB_OK;
    }
    sb_status status =
        thin_out(sb_stream(seed, "chests/thin", 0), count, context->arena, spacing, out->cells);
    if (status == SB_OK) {
        status =
            shake_chests(usable, sb_stream(seed, "chests/shake", 0), context, spacing, out->cells);
        read_cells(spacing, out);
    }
    return status;
}

sb_status sb_scatter_chests(const sb_usable *usable, sb_decimal min_distance, sb_seed seed,
                            sb_context *context, sb_chosen *out) {
    sb_arena *arena = context->arena;
    sb_arena_mark scratch = sb_arena_here(arena);
    sb_spacing spacing;
    sb_status status = sb_spacing_create(&usable->grid, min_distance, out->wanted, arena, &spacing);
    if (status == SB_OK) {
        throw_chests(usable, sb_stream(seed, "chests/cells", 0), &spacing);
        read_cells(&spacing, out);
        status = sb_step(context, PROBE_WORK * (double)spacing.count);
    }
    sb_arena_rewind(arena, scratch);
    if (status == SB_OK && out->count < out->wanted) {
        size_t room = SB_PACKED_PER_CHEST * out->wanted;
        status = sb_spacing_create(&usable->grid, min_distance, room, arena, &spacing);
        status = status == SB_OK ? pack_and_shake(usable, seed, context, &spacing, out) : status;
        sb_arena_rewind(arena, scratch);
    }
    return status;
}
