/* The tables of the lists' items, the checks between parameters, and the typed entry points. */
#include "views/crowd/binding.h"
#include "views/crowd/site.h"
#include "views/crowd/state.h"

#include <inttypes.h>

enum { MAX_NAME_SIZE = 64 };

#define MAX_METRES SB_EXACT(100000)
#define MIN_WEIGHT SB_EXACT(0.001)
#define MAX_WEIGHT SB_EXACT(1000000)

const char *const sb_shut_doors_names[] = {"none", "locked", "secret", "both", NULL};

/* clang-format off */
static const sb_param kind_rows[] = {
    {.name = "name", .kind = SB_TEXT, SB_FIELD(sb_tile_crowd_kind, name), .required = true,
     .min = 1, .max = MAX_NAME_SIZE, .help = "What frames, spawns and goals call it"},
    {.name = "share", .kind = SB_DECIMAL, SB_FIELD(sb_tile_crowd_kind, share),
     .max = MAX_WEIGHT, .fallback = SB_EXACT(1),
     .help = "Its part of the agents, in proportion to the other shares"},
    {.name = "speed", .kind = SB_DECIMAL, SB_FIELD(sb_tile_crowd_kind, speed),
     .max = SB_CROWD_MAX_SPEED, .unit = "m/s", .help = "From 0.3 up, or 0 for move_speed"},
    {.name = "radius", .kind = SB_DECIMAL, SB_FIELD(sb_tile_crowd_kind, radius),
     .max = SB_CROWD_MAX_RADIUS, .unit = "m", .help = "From 0.1 up, or 0 for the crowd's radius"},
};

#define PLACE_ROWS                                                                                 \
    {.name = "mark", .kind = SB_TEXT, SB_FIELD(sb_tile_crowd_place, mark),                         \
     .max = SB_PACK_MAX_LABEL,                                                                     \
     .help = "In place of x and z: every room or object that has this kind or name"},              \
    {.name = "x", .kind = SB_DECIMAL, SB_FIELD(sb_tile_crowd_place, x),                            \
     .min = -MAX_METRES, .max = MAX_METRES, .unit = "m", .help = "An x in its bottom left tile"},  \
    {.name = "z", .kind = SB_DECIMAL, SB_FIELD(sb_tile_crowd_place, z),                            \
     .min = -MAX_METRES, .max = MAX_METRES, .unit = "m", .help = "A z in its bottom left tile"},   \
    {.name = "width", .kind = SB_INTEGER, SB_FIELD(sb_tile_crowd_place, width),                    \
     .min = 1, .max = MAX_FLOOR_SIDE, .fallback = 1, .unit = "tiles", .help = "Its size along x"}, \
    {.name = "depth", .kind = SB_INTEGER, SB_FIELD(sb_tile_crowd_place, depth),                    \
     .min = 1, .max = MAX_FLOOR_SIDE, .fallback = 1, .unit = "tiles", .help = "Its size along z"}, \
    {.name = "weight", .kind = SB_DECIMAL, SB_FIELD(sb_tile_crowd_place, weight),                  \
     .min = MIN_WEIGHT, .max = MAX_WEIGHT, .fallback = SB_EXACT(1),                                \
     .help = "How often it is picked, in proportion to the other weights"},                        \
    {.name = "kind", .kind = SB_TEXT, SB_FIELD(sb_tile_crowd_place, kind), .max = MAX_NAME_SIZE,   \
     .help = "The only kind of agent that uses it; empty for all"}

static const sb_param spawn_rows[] = {PLACE_ROWS};

static const sb_param goal_rows[] = {
    {.name = "name", .kind = SB_TEXT, SB_FIELD(sb_tile_crowd_place, name), .max = MAX_NAME_SIZE,
     .help = "What the reply and any refusal call it"},
    PLACE_ROWS,
    {.name = "dwell", .kind = SB_DECIMAL, SB_FIELD(sb_tile_crowd_place, dwell),
     .min = SB_EXACT(-1), .max = SB_CROWD_MAX_DWELL, .fallback = SB_EXACT(-1), .unit = "s",
     .help = "How long an agent stays here, on average; -1 for the crowd's dwell"},
    {.name = "leave", .kind = SB_DECIMAL, SB_FIELD(sb_tile_crowd_place, leave), .max = SB_EXACT(1),
     .help = "The chance that an agent then leaves the floor"},
};
/* clang-format on */

const sb_table sb_tile_crowd_kind_table = SB_TABLE(sb_tile_crowd_kind, kind_rows);
const sb_table sb_tile_crowd_spawn_table = SB_TABLE(sb_tile_crowd_place, spawn_rows);
const sb_table sb_tile_crowd_goal_table = SB_TABLE(sb_tile_crowd_place, goal_rows);

/* The view's parameters with no generator's. */
typedef struct alone {
    sb_tile_crowd_params own;
} alone;

static const sb_param own_rows[] = {SB_CROWD_VIEW_ROWS(alone)};
static const sb_table own_table = SB_TABLE(alone, own_rows);

static sb_status check_kind(const sb_tile_crowd_params *own, size_t index, sb_problems *problems) {
    const sb_tile_crowd_kind *kind = &own->kinds.items[index];
    if (kind_called(own, kind->name) != (int32_t)index) {
        return sb_report(problems, SB_INVALID, "kinds",
                         "Two kinds are called %s. Give each a name of its own.",
                         sb_quote(kind->name).text);
    }
    bool is_slow = kind->speed != 0 && kind->speed < SB_CROWD_MIN_SPEED;
    if (is_slow || (kind->radius != 0 && kind->radius < SB_CROWD_MIN_RADIUS)) {
        return sb_report(problems, SB_INVALID, "kinds",
                         "kinds[%zu].%s is %s, and the least is %s. Raise it, or leave it out.",
                         index, is_slow ? "speed" : "radius",
                         sb_decimal_text(is_slow ? kind->speed : kind->radius).text,
                         sb_decimal_text(is_slow ? SB_CROWD_MIN_SPEED : SB_CROWD_MIN_RADIUS).text);
    }
    return SB_OK;
}

static sb_status check_kinds(const sb_tile_crowd_params *own, sb_problems *problems) {
    sb_status status = SB_OK;
    sb_decimal shares = 0;
    for (size_t i = 0; i < own->kinds.count && status == SB_OK; i++) {
        status = check_kind(own, i, problems);
        shares += own->kinds.items[i].share;
    }
    if (status == SB_OK && own->kinds.count > 0 && shares == 0) {
        return sb_report(problems, SB_IMPOSSIBLE, "kinds",
                         "Every kind has a share of 0. Give at least one a share.");
    }
    return status;
}

static sb_status check_place(const sb_tile_crowd_params *own, const char *list, size_t index,
                             const sb_tile_crowd_place *place, sb_problems *problems) {
    if (place->mark.size > 0 &&
        (place->x != 0 || place->z != 0 || place->width != 1 || place->depth != 1)) {
        return sb_report(problems, SB_INVALID, list,
                         "%s[%zu] has both a mark and a place of its own. Give either mark, or x, "
                         "z, width and depth.",
                         list, index);
    }
    if (place->kind.size > 0 && kind_called(own, place->kind) == NONE) {
        return sb_report(problems, SB_INVALID, list,
                         "%s[%zu] is for the kind %s, which is not among the kinds. Add it there, "
                         "or leave out kind.",
                         list, index, sb_quote(place->kind).text);
    }
    return SB_OK;
}

static sb_status check_places(const sb_tile_crowd_params *own, const char *list,
                              const sb_tile_crowd_place *places, size_t count,
                              sb_problems *problems) {
    bool is_served[SB_TILE_CROWD_MAX_KINDS] = {false};
    bool serves_all = count == 0;
    for (size_t i = 0; i < count; i++) {
        sb_status status = check_place(own, list, i, &places[i], problems);
        if (status != SB_OK) {
            return status;
        }
        if (places[i].kind.size == 0) {
            serves_all = true;
        } else {
            is_served[kind_called(own, places[i].kind)] = true;
        }
    }
    for (size_t i = 0; !serves_all && i < own->kinds.count; i++) {
        if (!is_served[i] && own->kinds.items[i].share > 0) {
            return sb_report(problems, SB_IMPOSSIBLE, list,
                             "None of the %s is for the kind %s. Add one for it, or one for all.",
                             list, sb_quote(own->kinds.items[i].name).text);
        }
    }
    return SB_OK;
}

static sb_status check_size(const site_bounds *bounds, const sb_tile_crowd_params *own,
                            sb_problems *problems) {
    if (bounds->cells > SB_MAX_FLOW_CELLS || bounds->floor.width > MAX_FLOOR_SIDE ||
        bounds->floor.height > MAX_FLOOR_SIDE) {
        return sb_report(problems, SB_IMPOSSIBLE, "",
                         "The rectangle round this floor may have %" PRId64
                         " tiles, and a side of %" PRId64
                         ". A crowd takes %d, and a side of %d. Make the floor smaller.",
                         (int64_t)bounds->cells,
                         (int64_t)sb_max_double(bounds->floor.width, bounds->floor.height),
                         SB_MAX_FLOW_CELLS, MAX_FLOOR_SIDE);
    }
    if (own->goals.count > (size_t)most_goals_on(bounds->cells)) {
        return sb_report(problems, SB_IMPOSSIBLE, "goals",
                         "A floor that may have %" PRId64 " tiles takes up to %" PRId32
                         " goals, not %zu. Give fewer goals, or make the floor smaller.",
                         (int64_t)bounds->cells, most_goals_on(bounds->cells), own->goals.count);
    }
    return SB_OK;
}

static sb_status first_failure(sb_status first, sb_status second) {
    return first != SB_OK ? first : second;
}

/* All of a request's check but that of its timeline and its state. */
static sb_status check_crowd(const sb_generator *generator, void *base, sb_tile_crowd_params *own,
                             sb_context *context) {
    sb_problems *problems = context->problems;
    if (generator->tiles->require != NULL) {
        generator->tiles->require(base);
    }
    sb_status status =
        generator->check == NULL ? SB_OK : generator->check(base, SB_FORMAT_JSON, context);
    if (status == SB_OK) {
        site_bounds bounds = sb_tile_crowd_site_bounds(generator, base);
        status = check_size(&bounds, own, problems);
    }
    status = first_failure(status, check_kinds(own, problems));
    status = first_failure(
        status, check_places(own, "spawns", own->spawns.items, own->spawns.count, problems));
    return first_failure(status,
                         check_places(own, "goals", own->goals.items, own->goals.count, problems));
}

sb_status sb_crowd_view_check(const sb_generator *view, void *base, sb_tile_crowd_params *own,
                              sb_format format, sb_context *context) {
    sb_status status = check_crowd(view->base, base, own, context);
    status = first_failure(status, sb_timeline_check(&own->timeline, format, context->problems));
    return status == SB_OK ? sb_saving_check(view, base, format, context->problems) : status;
}

sb_tile_crowd_params sb_tile_crowd_defaults(void) {
    alone params;
    sb_table_defaults(&own_table, &params);
    return params.own;
}

sb_tile_crowd_place sb_tile_crowd_default_place(void) {
    sb_tile_crowd_place place;
    sb_table_defaults(&sb_tile_crowd_goal_table, &place);
    return place;
}

sb_status sb_tile_crowd_create(const sb_generator *generator, const void *floor_params,
                               const sb_tile_crowd_params *params, sb_context *context,
                               sb_tile_crowd **out) {
    *out = NULL;
    if (generator->tiles == NULL) {
        return sb_report(context->problems, SB_INVALID, "", "%s has no tiles to walk on.",
                         generator->name);
    }
    alone checked = {*params};
    sb_request floor;
    crowd_scene scene;
    sb_status status =
        sb_request_copy(&(sb_request){.generator = generator, .params = (void *)floor_params},
                        context->arena, &floor);
    if (status == SB_OK) {
        status = sb_table_check(&generator->params, floor.params, context->problems);
        status = first_failure(status, sb_table_check(&own_table, &checked, context->problems));
    }
    if (status == SB_OK) {
        status = check_crowd(generator, floor.params, &checked.own, context);
    }
    if (status == SB_OK) {
        status = sb_tile_crowd_build_scene(generator, floor.params, &checked.own, context, &scene);
    }
    return status == SB_OK ? sb_tile_crowd_start(&scene, &checked.own, context->arena, out)
                           : status;
}
