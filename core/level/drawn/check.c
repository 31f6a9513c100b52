/* Checking the counts of a drawn graph. They must fit the lattice, which any seed may need. */
#include "level/check.h"
#include "kit/floor/counts.h"
#include "level/drawn/drawn.h"

static sb_status check_drawn_rooms(const sb_level_params *params, const sb_roster *roster,
                                   sb_deck *deck, sb_problems *problems) {
    sb_room_type hub = sb_drawn_count(params, SB_ROOM_NORMAL) > 0 ? SB_ROOM_NORMAL : SB_ROOM_START;
    sb_status status = SB_OK;
    for (sb_room_type type = 0; status == SB_OK && type < SB_ROOM_TYPE_COUNT; type++) {
        bool must_be_hub = type == hub && (type == SB_ROOM_NORMAL || roster->hubs == 0);
        sb_need need = {type, must_be_hub ? SB_SIDE_COUNT : 1, must_be_hub};
        if (sb_drawn_count(params, type) > 0) {
            status = sb_level_check_need(
                deck, need, "a graph drawn from the seed",
                must_be_hub ? "give nodes and edges" : "lower corridor_width", problems);
        }
    }
    return status;
}

static sb_status check_lattice(const sb_level_params *params, const sb_roster *roster,
                               sb_problems *problems) {
    sb_status status = SB_OK;
    if (roster->loops > sb_roster_most_loops(roster)) {
        status =
            sb_report(problems, SB_IMPOSSIBLE, "loops",
                      "With rooms=%d, some seeds have no place for loops=%d; the most is %d. Lower "
                      "loops or raise rooms.",
                      params->rooms, roster->loops, sb_roster_most_loops(roster));
    }
    int32_t annexes = params->treasure_rooms + params->secret_rooms;
    int32_t spare = sb_roster_most_leaves(roster) - (roster->total - roster->hubs - annexes);
    if (spare < 0) {
        return sb_report(problems, SB_IMPOSSIBLE, "shops",
                         "None of the pack's shops has a door on each side, so with rooms=%d some "
                         "seeds have no place for %d of them. Lower shops or raise rooms.",
                         params->rooms, params->shops);
    }
    if (annexes > spare) {
        return sb_report(problems, SB_IMPOSSIBLE,
                         params->treasure_rooms > spare ? "treasure_rooms" : "secret_rooms",
                         "With rooms=%d, some seeds have a place for only %d treasure and secret "
                         "rooms together, not %d. Lower treasure_rooms or secret_rooms, or raise "
                         "rooms.",
                         params->rooms, spare, annexes);
    }
    return status;
}

sb_status sb_drawn_check(const sb_level_params *params, const sb_offer *offer,
                         sb_context *context) {
    sb_status status =
        sb_floor_check_counts(params->rooms, params->shops, params->locks, context->problems);
    if (status != SB_OK) {
        return status;
    }
    sb_arena_mark scratch = sb_arena_here(context->arena);
    sb_deck deck;
    sb_roster roster;
    if (sb_deck_create(offer, context->arena, &deck) != SB_OK ||
        sb_roster_take(params, &deck, &roster) != SB_OK) {
        return SB_NO_MEMORY;
    }
    status = check_drawn_rooms(params, &roster, &deck, context->problems);
    sb_arena_rewind(context->arena, scratch);
    return status == SB_OK ? check_lattice(params, &roster, context->problems) : status;
}
