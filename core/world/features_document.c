/* An area's features as a document. */
#include "world/descriptors.h"

enum { PLACES = 2, LEVEL_PLACES = 3, POINT_WORK = 150 };

/* As 16 hexadecimal digits, since JavaScript cannot hold it as a number. 0 is empty. */
static void put_id(sb_document *out, const char *name, uint64_t id) {
    char digits[16];
    for (size_t i = 0; i < sizeof digits; i++) {
        digits[i] = "0123456789abcdef"[id >> (60 - 4 * i) & 15];
    }
    sb_put_text(out, name, (sb_text){digits, id == 0 ? 0 : sizeof digits});
}

static void put_position(sb_document *out, double x, float y, double z) {
    sb_put_real(out, "x", x, PLACES);
    sb_put_real(out, "y", y, LEVEL_PLACES);
    sb_put_real(out, "z", z, PLACES);
}

static void put_area(sb_document *out, sb_ground_area area) {
    sb_put_integer(out, "min_x", area.min_x);
    sb_put_integer(out, "min_z", area.min_z);
    sb_put_integer(out, "max_x", area.max_x);
    sb_put_integer(out, "max_z", area.max_z);
}

static void put_line(sb_document *out, const sb_world_line *line, bool is_road) {
    sb_open_object(out, NULL);
    put_id(out, "id", line->id);
    if (!is_road) {
        put_id(out, "joins", line->joins);
    }
    sb_open_list(out, "points");
    for (size_t i = 0; i < line->points.count; i++) {
        const sb_world_point *point = &line->points.items[i];
        sb_open_object(out, NULL);
        put_position(out, point->x, point->y, point->z);
        sb_put_real(out, "width", point->width, PLACES);
        if (is_road) {
            sb_put_boolean(out, "bridge", point->bridge);
        }
        sb_close_object(out);
    }
    sb_close_list(out);
    sb_close_object(out);
}

static sb_status put_lines(sb_document *out, const sb_world_line *lines, size_t count, bool is_road,
                           sb_context *context) {
    sb_status status = SB_OK;
    sb_open_list(out, is_road ? "roads" : "rivers");
    for (size_t i = 0; status == SB_OK && i < count; i++) {
        put_line(out, &lines[i], is_road);
        status = sb_step(context, (double)lines[i].points.count * POINT_WORK);
    }
    sb_close_list(out);
    return status;
}

static void put_places(sb_document *out, const char *name, const sb_world_place *places,
                       size_t count) {
    sb_open_list(out, name);
    for (size_t i = 0; i < count; i++) {
        sb_open_object(out, NULL);
        put_id(out, "id", places[i].id);
        put_position(out, places[i].x, places[i].y, places[i].z);
        sb_put_real(out, "radius", places[i].radius, PLACES);
        sb_close_object(out);
    }
    sb_close_list(out);
}

sb_status sb_world_features_document(const void *given, sb_context *context, sb_document *out) {
    sb_world_features found;
    sb_status status = sb_world_find_features(given, context, &found);
    if (status != SB_OK) {
        return status;
    }
    sb_open_object(out, "spawn");
    put_position(out, found.spawn.x, found.spawn.y, found.spawn.z);
    sb_close_object(out);
    sb_open_object(out, "area");
    put_area(out, found.area);
    sb_close_object(out);
    sb_open_list(out, "landmasses");
    for (size_t i = 0; i < found.landmasses.count; i++) {
        sb_open_object(out, NULL);
        put_id(out, "id", found.landmasses.items[i].id);
        put_area(out, found.landmasses.items[i].bounds);
        sb_close_object(out);
    }
    sb_close_list(out);
    put_places(out, "towns", found.towns.items, found.towns.count);
    put_places(out, "lakes", found.lakes.items, found.lakes.count);
    status = put_lines(out, found.roads.items, found.roads.count, true, context);
    return status == SB_OK ? put_lines(out, found.rivers.items, found.rivers.count, false, context)
                           : status;
}
