/* Finding the rivers, roads, lakes and towns of an area. */
#include "base/random.h"
#include "world/descriptors.h"

/* A list that grows by moving to twice the room. */
typedef struct list {
    void *items;
    size_t count, room;
} list;

typedef struct finding {
    sb_arena *arena;
    sb_ground_area area;
    list landmasses, rivers, roads, lakes, towns;
    sb_world_place spawn;
} finding;

static bool append(sb_arena *arena, list *to, const void *item, size_t size) {
    if (to->count == to->room) {
        to->room = 2 * to->room + 16;
        void *moved = sb_arena_take(arena, to->room, size);
        if (moved == NULL) {
            return false;
        }
        to->items = to->count > 0 ? memcpy(moved, to->items, to->count * size) : moved;
    }
    memcpy((char *)to->items + to->count++ * size, item, size);
    return true;
}

/* It is never 0. */
static uint64_t id_of(const sb_site *site, const char *kind, int32_t index) {
    return sb_subseed((sb_seed){site->key}, kind, (uint64_t)index).key | 1;
}

/* Whether the box round two knots, with the first one's radius, touches the area. */
static bool touches(sb_ground_area area, const sb_landmass *land, sb_knot a, sb_knot b) {
    return sb_max_float(a.x, b.x) + a.radius >= (float)(area.min_x - land->x) &&
           sb_min_float(a.x, b.x) - a.radius <= (float)(area.max_x - land->x) &&
           sb_max_float(a.z, b.z) + a.radius >= (float)(area.min_z - land->z) &&
           sb_min_float(a.z, b.z) - a.radius <= (float)(area.max_z - land->z);
}

static bool line_touches(sb_ground_area area, const sb_landmass *land, const sb_knot *knots,
                         int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        if (touches(area, land, knots[i - 1], knots[i])) {
            return true;
        }
    }
    return false;
}

static bool add_lines(finding *found, const sb_site *site, const sb_landmass *land, bool is_road) {
    const sb_lines *lines = is_road ? &land->roads : &land->rivers;
    const char *kind = is_road ? "world/road" : "world/river";
    for (int32_t i = 0; i < lines->count; i++) {
        sb_line line = lines->lines[i];
        const sb_knot *knots = lines->knots + line.first;
        if (!line_touches(found->area, land, knots, line.count)) {
            continue;
        }
        sb_world_point *points = SB_TAKE(found->arena, sb_world_point, line.count);
        sb_world_line item = {.id = id_of(site, kind, i),
                              .joins = line.into < 0 ? 0 : id_of(site, kind, line.into),
                              .points = {points, (size_t)line.count}};
        if (points == NULL ||
            !append(found->arena, is_road ? &found->roads : &found->rivers, &item, sizeof item)) {
            return false;
        }
        for (int32_t k = 0; k < line.count; k++) {
            points[k] = (sb_world_point){.x = (double)land->x + knots[k].x,
                                         .z = (double)land->z + knots[k].z,
                                         .y = knots[k].level,
                                         .width = 2 * knots[k].radius,
                                         .bridge = is_road && land->bridges[line.first + k]};
        }
    }
    return true;
}

static sb_world_place place_of(const sb_landmass *land, sb_knot knot, uint64_t id) {
    return (sb_world_place){id, (double)land->x + knot.x, (double)land->z + knot.z, knot.level,
                            knot.radius};
}

static bool add_places(finding *found, const sb_site *site, const sb_landmass *land, bool is_town) {
    sb_discs discs = is_town ? land->towns : land->lakes;
    for (int32_t i = 0; i < discs.count; i++) {
        sb_world_place item =
            place_of(land, discs.items[i], id_of(site, is_town ? "world/town" : "world/lake", i));
        if (touches(found->area, land, discs.items[i], discs.items[i]) &&
            !append(found->arena, is_town ? &found->towns : &found->lakes, &item, sizeof item)) {
            return false;
        }
    }
    return true;
}

static sb_status add_landmass(sb_world_reader *reader, const sb_site *site, const sb_landmass *land,
                              void *argument) {
    finding *found = argument;
    sb_ground_area area = found->area;
    sb_world_landmass item = {id_of(site, "world/landmass", 0), land->coast};
    if (item.bounds.max_x < area.min_x || item.bounds.min_x > area.max_x ||
        item.bounds.max_z < area.min_z || item.bounds.min_z > area.max_z) {
        return SB_OK;
    }
    bool has_all = append(found->arena, &found->landmasses, &item, sizeof item) &&
                   add_lines(found, site, land, false) && add_lines(found, site, land, true) &&
                   add_places(found, site, land, false) && add_places(found, site, land, true);
    return has_all ? sb_step(reader->context, 0) : SB_NO_MEMORY;
}

static sb_status note_home(sb_world_reader *reader, const sb_site *site, const sb_landmass *land,
                           void *argument) {
    (void)reader;
    finding *found = argument;
    found->spawn = place_of(land, land->spawn, id_of(site, "world/spawn", 0));
    found->area = land->coast;
    return SB_OK;
}

static int64_t units_below(sb_decimal value) {
    return value / SB_DECIMAL_ONE - (value % SB_DECIMAL_ONE < 0);
}

sb_ground_area sb_features_area(const sb_world_features_params *params) {
    return (sb_ground_area){units_below(params->min_x), units_below(params->min_z),
                            -units_below(-params->max_x), -units_below(-params->max_z)};
}

static sb_status open_world(const sb_world_features_params *params, sb_context *context,
                            sb_world_access **out) {
    return sb_world_open(sb_world_rules_of(params->seed, params->version, &params->land),
                         params->pack.content, context, out);
}

static sb_status visit_home(sb_world_reader *reader, sb_landmass_visitor *visit, finding *found) {
    sb_site home = sb_home_site(&reader->rules);
    return sb_world_visit_site(reader, &home, visit, found);
}

sb_status sb_world_find_features(const sb_world_features_params *params, sb_context *context,
                                 sb_world_features *out) {
    sb_world_features_params checked = *params;
    sb_status status = sb_request_check(
        &(sb_request){&sb_world_features_generator, &checked, SB_FORMAT_JSON}, context);
    sb_world_access *world = NULL;
    if (status == SB_OK) {
        status = open_world(&checked, context, &world);
    }
    finding found = {.arena = context->arena};
    if (status == SB_OK) {
        world->reader.keeps_arena = true;
        status = visit_home(&world->reader, note_home, &found);
    }
    if (status == SB_OK && sb_wants_home(&checked)) {
        status = visit_home(&world->reader, add_landmass, &found);
    } else if (status == SB_OK) {
        found.area = sb_features_area(&checked);
        status = sb_world_visit_area(&world->reader, found.area, add_landmass, &found);
    }
    *out = (sb_world_features){.area = found.area,
                               .spawn = found.spawn,
                               .landmasses = {found.landmasses.items, found.landmasses.count},
                               .rivers = {found.rivers.items, found.rivers.count},
                               .roads = {found.roads.items, found.roads.count},
                               .lakes = {found.lakes.items, found.lakes.count},
                               .towns = {found.towns.items, found.towns.count}};
    return status;
}

/* The finest grid from the area's south-west corner that covers it with at most `pixels` a side. */
static sb_ground_grid grid_over(sb_ground_area area, int32_t pixels) {
    int64_t width = area.max_x - area.min_x;
    int64_t depth = area.max_z - area.min_z;
    int64_t step = sb_max64((sb_max64(width, depth) + pixels - 2) / (pixels - 1), 1);
    return (sb_ground_grid){.x = area.min_x,
                            .z = area.min_z,
                            .step = (int32_t)step,
                            .columns = (int32_t)((width + step - 1) / step + 1),
                            .rows = (int32_t)((depth + step - 1) / step + 1)};
}

sb_status sb_world_features_image(const void *given, sb_context *context, sb_image *out) {
    const sb_world_features_params *params = given;
    sb_world_access *world = NULL;
    sb_status status = open_world(params, context, &world);
    finding found = {.area = sb_features_area(params)};
    if (status == SB_OK && sb_wants_home(params)) {
        status = visit_home(&world->reader, note_home, &found);
    }
    return status == SB_OK ? sb_world_draw(world, grid_over(found.area, params->pixels), false, out)
                           : status;
}
