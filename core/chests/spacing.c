#include "chests/spacing.h"

#include "base/random.h"
#include "chests/exact.h"

#include <math.h>

#define END_OF_CHAIN UINT32_MAX

struct sb_spaced_chest {
    uint64_t bits; /* The three indices. Under 2^53 cells, they need at most 56 bits together. */
    uint32_t next;
};

bool sb_spacing_matters(const sb_grid *grid, sb_decimal min_distance) {
    sb_spot steps = sb_spacing_steps(grid, min_distance);
    return sb_min64(steps.x, grid->x.cells) > 1 || sb_min64(steps.y, grid->y.cells) > 1 ||
           sb_min64(steps.z, grid->z.cells) > 1;
}

int64_t sb_spacing_bound(const sb_grid *grid, sb_decimal min_distance) {
    /* A square with sides of 0.7 of the distance holds one chest, as does a cube with 0.57. */
    int64_t side = sb_halves(min_distance) * (grid->y.cells > 1 ? 57 : 70) / 100;
    sb_grid blocks = *grid;
    blocks.x.cells = sb_divide_up(grid->x.cells, side / grid->x.pitch + 1);
    blocks.y.cells = sb_divide_up(grid->y.cells, side / grid->y.pitch + 1);
    blocks.z.cells = sb_divide_up(grid->z.cells, side / grid->z.pitch + 1);
    return sb_grid_cells(&blocks);
}

static int bits_for(int64_t cells) {
    int bits = 0;
    while ((cells - 1) >> bits != 0) {
        bits++;
    }
    return bits;
}

/* With buckets this wide, all that is too close to a spot lies in two of them along each axis. */
static int64_t bucket_size_for(int64_t step) { return sb_max64(2 * (step - 1), 1); }

sb_status sb_spacing_create(const sb_grid *grid, sb_decimal min_distance, size_t room,
                            sb_arena *arena, sb_spacing *out) {
    sb_spot steps = sb_spacing_steps(grid, min_distance);
    sb_spot size = {bucket_size_for(steps.x), bucket_size_for(steps.y), bucket_size_for(steps.z)};
    sb_spot count = {sb_divide_up(grid->x.cells, size.x), sb_divide_up(grid->y.cells, size.y),
                     sb_divide_up(grid->z.cells, size.z)};
    int64_t buckets = count.x * count.y * count.z;
    *out = (sb_spacing){.grid = *grid,
                        .distance = sb_halves(min_distance),
                        .steps = steps,
                        .room = room,
                        .bucket_size = size,
                        .bucket_count = count,
                        .z_shift = bits_for(grid->x.cells),
                        .y_shift = bits_for(grid->x.cells) + bits_for(grid->z.cells),
                        .direct = buckets <= (int64_t)room,
                        .chain_count = (size_t)sb_min64(buckets, (int64_t)room)};
    out->chains = SB_TAKE(arena, uint32_t, out->chain_count);
    out->chests = SB_TAKE(arena, struct sb_spaced_chest, room);
    if (out->chains == NULL || out->chests == NULL) {
        return SB_NO_MEMORY;
    }
    sb_spacing_clear(out);
    return SB_OK;
}

void sb_spacing_clear(sb_spacing *spacing) {
    memset(spacing->chains, UINT8_MAX, spacing->chain_count * sizeof *spacing->chains);
    spacing->count = 0;
}

sb_spot sb_spacing_spot(const sb_spacing *spacing, size_t chest) {
    uint64_t bits = spacing->chests[chest].bits;
    uint64_t in_layer = bits & ((UINT64_C(1) << spacing->y_shift) - 1);
    return (sb_spot){.x = (int64_t)(bits & ((UINT64_C(1) << spacing->z_shift) - 1)),
                     .y = (int64_t)(bits >> spacing->y_shift),
                     .z = (int64_t)(in_layer >> spacing->z_shift)};
}

static uint32_t *chain_of(const sb_spacing *self, sb_spot bucket) {
    uint64_t number =
        (uint64_t)((bucket.y * self->bucket_count.z + bucket.z) * self->bucket_count.x + bucket.x);
    return &self->chains[self->direct ? number
                                      : sb_multiply_high(sb_mix(number), self->chain_count)];
}

static sb_spot bucket_of(const sb_spacing *self, sb_spot spot) {
    return (sb_spot){spot.x / self->bucket_size.x, spot.y == 0 ? 0 : spot.y / self->bucket_size.y,
                     spot.z / self->bucket_size.z};
}

static void link_chest(sb_spacing *self, size_t chest, sb_spot spot) {
    uint32_t *chain = chain_of(self, bucket_of(self, spot));
    uint64_t bits = (uint64_t)(spot.y << self->y_shift | spot.z << self->z_shift | spot.x);
    self->chests[chest] = (struct sb_spaced_chest){bits, *chain};
    *chain = (uint32_t)chest;
}

void sb_spacing_add(sb_spacing *spacing, sb_spot spot) {
    link_chest(spacing, spacing->count++, spot);
}

static bool too_close(const sb_spacing *self, sb_spot a, sb_spot b) {
    int64_t x = (a.x - b.x) * self->grid.x.pitch;
    int64_t y = (a.y - b.y) * self->grid.y.pitch;
    int64_t z = (a.z - b.z) * self->grid.z.pitch;
    double limit = (double)self->distance * (double)self->distance;
    double excess = (double)x * (double)x + (double)y * (double)y + (double)z * (double)z - limit;
    /* Rounding is far below this bound, and within it the wrapped difference is the true one. */
    double doubt = limit * 0x1p-40;
    if (fabs(excess) > doubt) {
        return excess < 0;
    }
    return sb_wrapped_is_negative(sb_wrapped_square(x) + sb_wrapped_square(y) +
                                  sb_wrapped_square(z) - sb_wrapped_square(self->distance));
}

/* The way to the one other bucket along an axis that is in reach: -1, 1, or 0 if there is none. */
static int64_t side_in_reach(int64_t index, int64_t bucket, int64_t size, int64_t count) {
    int64_t side = 2 * (index - bucket * size) < size ? -1 : 1;
    return size > 1 && bucket + side >= 0 && bucket + side < count ? side : 0;
}

/* The spot's own bucket comes first, as the likeliest to hold a blocker. */
static size_t find_blocker(const sb_spacing *self, sb_spot spot, size_t ignored) {
    sb_spot home = bucket_of(self, spot);
    sb_spot side = {side_in_reach(spot.x, home.x, self->bucket_size.x, self->bucket_count.x),
                    side_in_reach(spot.y, home.y, self->bucket_size.y, self->bucket_count.y),
                    side_in_reach(spot.z, home.z, self->bucket_size.z, self->bucket_count.z)};
    uint32_t heads[8];
    size_t head_count = 0;
    for (int64_t y = 0; y <= side.y * side.y; y++) {
        for (int64_t z = 0; z <= side.z * side.z; z++) {
            for (int64_t x = 0; x <= side.x * side.x; x++) {
                sb_spot bucket = {home.x + x * side.x, home.y + y * side.y, home.z + z * side.z};
                heads[head_count++] = *chain_of(self, bucket);
            }
        }
    }
    for (size_t i = 0; i < head_count; i++) {
        for (uint32_t chest = heads[i]; chest != END_OF_CHAIN; chest = self->chests[chest].next) {
            if (chest != ignored && too_close(self, spot, sb_spacing_spot(self, chest))) {
                return chest;
            }
        }
    }
    return SB_NO_CHEST;
}

size_t sb_spacing_blocker(const sb_spacing *spacing, sb_spot spot) {
    return find_blocker(spacing, spot, SB_NO_CHEST);
}

void sb_spacing_try_move(sb_spacing *spacing, size_t chest, sb_spot spot) {
    if (find_blocker(spacing, spot, chest) != SB_NO_CHEST) {
        return;
    }
    uint32_t *link = chain_of(spacing, bucket_of(spacing, sb_spacing_spot(spacing, chest)));
    while (*link != chest) {
        link = &spacing->chests[*link].next;
    }
    *link = spacing->chests[chest].next;
    link_chest(spacing, chest, spot);
}
