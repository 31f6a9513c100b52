/* Checks between parameters, and the canonical form of inputs: by tick and then snake, each once,
 * with headings in (-180, 180]. */
#include "base/sort.h"
#include "snakes/game.h"
#include "snakes/outputs.h"

#include <inttypes.h>

static bool comes_before(const void *first, const void *second) {
    const sb_snakes_input *a = first;
    const sb_snakes_input *b = second;
    return a->tick != b->tick ? a->tick < b->tick : a->snake < b->snake;
}

static sb_status merge_repeats(sb_snakes_input *inputs, size_t *count, sb_problems *problems) {
    size_t kept = 1;
    for (size_t i = 1; i < *count; i++) {
        const sb_snakes_input *last = &inputs[kept - 1];
        if (comes_before(last, &inputs[i])) {
            inputs[kept++] = inputs[i];
        } else if (last->heading != inputs[i].heading || last->boost != inputs[i].boost) {
            return sb_report(problems, SB_INVALID, "inputs",
                             "Snake %" PRId32 " has two different inputs at tick %" PRId32
                             ". Send only the one that it should obey.",
                             last->snake, last->tick);
        }
    }
    *count = kept;
    return SB_OK;
}

/* Always makes a copy, which lets a game outlive its caller's list. */
static sb_status canonicalise_inputs(sb_snakes_params *params, sb_context *context) {
    size_t count = params->inputs.count;
    if (count == 0) {
        return SB_OK;
    }
    sb_snakes_input *inputs =
        sb_sorted_copy(context->arena, params->inputs.items, count, sizeof *inputs, comes_before);
    if (inputs == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        inputs[i].heading = wrap_heading(inputs[i].heading);
    }
    sb_status status = merge_repeats(inputs, &count, context->problems);
    if (status == SB_OK) {
        params->inputs.items = inputs;
        params->inputs.count = count;
    }
    return status;
}

static sb_status check_players(const sb_snakes_params *params, sb_problems *problems) {
    if (params->players > params->snakes) {
        return sb_report(problems, SB_IMPOSSIBLE, "players",
                         "players is %" PRId32 ", but snakes, which counts players too, is %" PRId32
                         ". Raise snakes or lower players.",
                         params->players, params->snakes);
    }
    for (size_t i = 0; i < params->inputs.count; i++) {
        int32_t id = params->inputs.items[i].snake;
        if (id >= params->players) {
            return sb_report(problems, SB_IMPOSSIBLE, "inputs",
                             "inputs[%zu] steers snake %" PRId32 ", but players is %" PRId32
                             " and snakes count from 0. Raise players to %" PRId32
                             ", or drop that input.",
                             i, id, params->players, id + 1);
        }
    }
    return SB_OK;
}

static sb_status check_room(const sb_snakes_params *params, sb_problems *problems) {
    int32_t capacity = sb_snakes_capacity(arena_half(params), params->start_length);
    if (capacity == 0) {
        return sb_report(problems, SB_IMPOSSIBLE, "start_length",
                         "The arena has room for 0 snakes of length %" PRId32
                         ". Raise half_width or half_height, or lower start_length.",
                         params->start_length);
    }
    if (params->snakes > capacity) {
        return sb_report(problems, SB_IMPOSSIBLE, "snakes",
                         "The arena has room for %" PRId32 " snakes of length %" PRId32
                         ", not %" PRId32
                         ". Raise half_width or half_height, or lower snakes or start_length.",
                         capacity, params->start_length, params->snakes);
    }
    return SB_OK;
}

sb_status sb_snakes_check(void *untyped, sb_format format, sb_context *context) {
    sb_snakes_params *params = untyped;
    sb_status timeline = sb_timeline_check(&params->timeline, format, context->problems);
    sb_status room = check_room(params, context->problems);
    sb_status players = check_players(params, context->problems);
    sb_status inputs = canonicalise_inputs(params, context);
    if (inputs != SB_OK) {
        return inputs;
    }
    if (timeline != SB_OK || room != SB_OK || players != SB_OK) {
        return SB_IMPOSSIBLE;
    }
    return sb_saving_check(&sb_snakes_generator, params, format, context->problems);
}
