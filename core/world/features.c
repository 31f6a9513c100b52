/* Finding the rivers, roads, lakes and towns of an area. */
#include "base/random.h"
#include "world/descriptors.h"

/* The area is searched twice: to count its features, and then to copy them. So no landmass has to
 * outlive its visit. While counting, the arrays are NULL. */
typedef struct finding {
    sb_ground_area area;
    sb_world_place spawn;
    struct {
        sb_world_landmass *items;
        size_t count;
    } landmasses;
    struct found_lines {
        sb_world_line *items;
        size_t count;
    } rivers, roads;
    struct found_places {
        sb_world_place *items;
        size_t count;
    } lakes, towns;
    sb_world_point *points;
    size_t point_count;
} finding;

/* Makes room for what has been counted. */
static bool start_copying(finding *found, sb_arena *arena) {
    *found =
        (finding){.area = found->area,
                  .spawn = found->spawn,
                  .landmasses.items = SB_TAKE(arena, sb_world_landmass, found->landmasses.count),
                  .rivers.items = SB_TAKE(arena, sb_world_line, found->rivers.count),
                  .roads.items = SB_TAKE(arena, sb_world_line, found->roads.count),
                  .lakes.items = SB_TAKE(arena, sb_world_place, found->lakes.count),
                  .towns.items = SB_TAKE(arena, sb_world_place, found->towns.count),
                  .points = SB_TAKE(arena, sb_world_point, found->point_count)};
    return found->landmasses.items != NULL && found->rivers.items != NULL &&
           found->roads.items != NULL && found->lakes.items != NULL && found->towns.items != NULL &&
           found->points != NULL;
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

static void copy_points(const sb_landmass *land, bool is_road, sb_line line, sb_world_point *out) {
    const sb_knot *knots = (is_road ? land->roads.knots : land->rivers.knots) + line.first;
    for (int32_t k = 0; k < line.count; k++) {
        out[k] = (sb_world_point){.x = (double)land->x + knots[k].x,
                                  .z = (double)land->z + knots[k].z,
                                  .y = knots[k].level,
                                  .width = 2 * knots[k].radius,
                                  .bridge = is_road && land->bridges[line.first + k]};
    }
}

static void add_lines(finding *found, const sb_site *site, const sb_landmass *land, bool is_road) {
    const sb_lines *lines = is_road ? &land->roads : &land->rivers;
    struct found_lines *list = is_road ? &found->roads : &found->rivers;
    const char *kind = is_road ? "world/road" : "world/river";
    for (int32_t i = 0; i < lines->count; i++) {
        sb_line line = lines->lines[i];
        if (!line_touches(found->area, land, lines->knots + line.first, line.count)) {
            continue;
        }
        if (list->items != NULL) {
            sb_world_point *points = found->points + found->point_count;
            copy_points(land, is_road, line, points);
            list->items[list->count] =
                (sb_world_line){.id = id_of(site, kind, i),
                                .joins = line.into < 0 ? 0 : id_of(site, kind, line.into),
                                .points = {points, (size_t)line.count}};
        }
        list->count++;
        found->point_count += (size_t)line.count;
    }
}

static sb_world_place place_of(const sb_landmass *land, sb_knot knot, uint64_t id) {
    return (sb_world_place){id, (double)land->x + knot.x, (double)land->z + knot.z, knot.level,
                            knot.radius};
}

static void add_places(finding *found, const sb_site *site, const sb_landmass *land, bool is_town) {
    sb_discs discs = is_town ? land->towns : land->lakes;
    struct found_places *list = is_town ? &found->towns : &found->lakes;
    const char *kind = is_town ? "world/town" : "world/lake";
    for (int32_t i = 0; i < discs.count; i++) {
        if (!touches(found->area, land, discs.items[i], discs.items[i])) {
            continue;
        }
        if (list->items != NULL) {
            list->items[list->count] = place_of(land, discs.items[i], id_of(site, kind, i));
        }
        list->count++;
    }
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
    if (found->landmasses.items != NULL) {
        found->landmasses.items[found->landmasses.count] = item;
    }
    found->landmasses.count++;
    add_lines(found, site, land, false);
    add_lines(found, site, land, true);
    add_places(found, site, land, false);
    add_places(found, site, land, true);
    return sb_step(reader->context, 0);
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

static sb_status search(sb_world_reader *reader, const sb_world_features_params *params,
                        finding *found) {
    if (sb_wants_home(params)) {
        return visit_home(reader, add_landmass, found);
    }
    found->area = sb_features_area(params);
    return sb_world_visit_area(reader, found->area, add_landmass, found);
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
    finding found = {0};
    if (status == SB_OK) {
        status = visit_home(&world->reader, note_home, &found);
    }
    if (status == SB_OK) {
        status = search(&world->reader, &checked, &found);
    }
    if (status == SB_OK) {
        status = start_copying(&found, context->arena) ? search(&world->reader, &checked, &found)
                                                       : SB_NO_MEMORY;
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
