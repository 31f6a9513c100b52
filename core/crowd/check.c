/* Holding the parameters to each other, and bringing the lists to one form. */
#include "base/sort.h"
#include "crowd/state.h"

#include <inttypes.h>

/* An agent orbits a target that lies inside its turning circle. And within a quarter second's walk,
 * the lag of its steering makes each swing wider than the last. */
static sb_status check_steering(const sb_crowd_params *params, sb_problems *problems) {
    sb_decimal lag = params->move_speed / 4;
    sb_decimal turn = (sb_decimal)(2 * sb_crowd_turning_radius(params) * (double)SB_DECIMAL_ONE);
    if (params->stop_distance > lag && params->stop_distance > turn) {
        return SB_OK;
    }
    return sb_report(problems, SB_IMPOSSIBLE, "stop_distance",
                     "Agents could circle their targets for ever: stop_distance must be above %s, "
                     "which is %s. Raise stop_distance%s, or lower move_speed.",
                     sb_decimal_text(turn > lag ? turn : lag).text,
                     turn > lag ? "twice their turning radius" : "a quarter of move_speed",
                     turn > lag ? " or turn_rate" : "");
}

static bool starts_sooner(const void *first, const void *second) {
    return ((const sb_crowd_fire *)first)->from < ((const sb_crowd_fire *)second)->from;
}

static bool obstacle_precedes(const void *first, const void *second) {
    const sb_crowd_obstacle *a = first;
    const sb_crowd_obstacle *b = second;
    if (a->x != b->x) {
        return a->x < b->x;
    }
    return a->z != b->z ? a->z < b->z : a->radius < b->radius;
}

/* Leaves the ranges sorted, and joins those that overlap or meet. */
static sb_status check_fire(sb_crowd_params *params, sb_context *context) {
    size_t count = params->fire.count;
    if (count == 0) {
        return SB_OK;
    }
    for (size_t i = 0; i < count; i++) {
        sb_crowd_fire range = params->fire.items[i];
        if (range.to < range.from) {
            return sb_report(context->problems, SB_INVALID, "fire",
                             "fire[%zu] ends at tick %" PRId32 ", before it starts at %" PRId32
                             ". Swap from and to.",
                             i, range.to, range.from);
        }
    }
    sb_crowd_fire *ranges =
        sb_sorted_copy(context->arena, params->fire.items, count, sizeof *ranges, starts_sooner);
    if (ranges == NULL) {
        return SB_NO_MEMORY;
    }
    size_t last = 0;
    for (size_t i = 1; i < count; i++) {
        if (ranges[i].from > ranges[last].to + 1) {
            ranges[++last] = ranges[i];
        } else if (ranges[i].to > ranges[last].to) {
            ranges[last].to = ranges[i].to;
        }
    }
    params->fire.items = ranges;
    params->fire.count = last + 1;
    return SB_OK;
}

/* Leaves the obstacles sorted, each one once. */
static sb_status sort_obstacles(sb_crowd_params *params, sb_arena *arena) {
    size_t count = params->obstacles.count;
    if (count == 0) {
        return SB_OK;
    }
    sb_crowd_obstacle *circles =
        sb_sorted_copy(arena, params->obstacles.items, count, sizeof *circles, obstacle_precedes);
    if (circles == NULL) {
        return SB_NO_MEMORY;
    }
    params->obstacles.items = circles;
    params->obstacles.count = sb_drop_repeats(circles, count, sizeof *circles, obstacle_precedes);
    return SB_OK;
}

sb_status sb_crowd_check(void *unchecked, sb_format format, sb_context *context) {
    sb_crowd_params *params = unchecked;
    sb_status fire = check_fire(params, context);
    sb_status timeline = sb_timeline_check(&params->timeline, format, context->problems);
    sb_status steering = check_steering(params, context->problems);
    if (fire != SB_OK || timeline != SB_OK || steering != SB_OK) {
        return fire != SB_OK ? fire : SB_IMPOSSIBLE;
    }
    sb_status status = sort_obstacles(params, context->arena);
    return status == SB_OK ? sb_saving_check(&sb_crowd_generator, params, format, context->problems)
                           : status;
}
