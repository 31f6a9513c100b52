/* Throws go anywhere in the area, and one that lands where no chest may stand is void. A void throw
 * still keeps later ones at their distance, as a chest would. So the places that land are the same
 * whatever is excluded, and an exclusion only decides which of them get a chest. */
#include "chests/steady.h"

#include "chests/spacing.h"

#define NO_CELL UINT64_MAX

enum { THROWS_PER_STEP = 4096, THROW_WORK = 150 };

/* The chest of the nth place that lands has the id n. Later places fill the ids that void ones left
 * open, so a chest that stays keeps its id. */
typedef struct ids {
    sb_chosen *chosen;
    size_t places, first_open;
} ids;

static void add_place(ids *self, uint64_t cell) {
    sb_chosen *chosen = self->chosen;
    if (self->places < chosen->wanted) {
        chosen->cells[self->places] = cell;
    } else if (cell != NO_CELL) {
        while (chosen->cells[self->first_open] != NO_CELL) {
            self->first_open++;
        }
        chosen->cells[self->first_open] = cell;
    }
    self->places++;
    chosen->count += cell != NO_CELL;
}

/* It does not depend on the count that is wanted, so a count that was reached can be asked for. */
static bool gives_up(size_t thrown, size_t places, size_t chests) {
    return thrown >= SB_STEADY_SPARE_THROWS + SB_STEADY_THROWS_PER_CHEST * chests ||
           places - chests >= SB_STEADY_SPARE_VOIDS + SB_STEADY_VOIDS_PER_CHEST * chests;
}

sb_status sb_throw_steadily(const sb_usable *usable, const sb_footing *footing, sb_seed seed,
                            sb_context *context, sb_chosen *out) {
    /* The least distance keeps two chests off one cell, and does no more. */
    sb_decimal distance = sb_max64(footing->params->min_distance, 1);
    int64_t room =
        sb_min64(sb_spacing_bound(&usable->grid, distance),
                 SB_STEADY_SPARE_VOIDS + (SB_STEADY_VOIDS_PER_CHEST + 1) * (int64_t)out->wanted);
    sb_arena_mark scratch = sb_arena_here(context->arena);
    sb_spacing spacing;
    sb_status status =
        sb_spacing_create(&usable->grid, distance, (size_t)room, context->arena, &spacing);
    sb_random random = sb_stream(seed, "chests/throws", 0);
    ids given = {.chosen = out};
    out->count = 0;
    for (size_t thrown = 0;
         status == SB_OK && out->count < out->wanted && !gives_up(thrown, given.places, out->count);
         thrown++) {
        uint64_t cell = sb_random_below(&random, (uint64_t)usable->cells);
        sb_spot spot = sb_grid_spot(&usable->grid, (int64_t)cell);
        if (sb_spacing_blocker(&spacing, spot) == SB_NO_CHEST) {
            sb_spacing_add(&spacing, spot);
            add_place(&given, sb_usable_has(usable, spot) && sb_footing_suits(footing, spot)
                                  ? cell
                                  : NO_CELL);
        }
        if ((thrown + 1) % THROWS_PER_STEP == 0) {
            status = sb_step(context, THROWS_PER_STEP * THROW_WORK);
        }
    }
    sb_arena_rewind(context->arena, scratch);
    out->count = out->count == out->wanted ? out->count : 0;
    return status;
}
