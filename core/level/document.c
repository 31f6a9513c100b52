/* The level as a document. */
#include "level/build.h"

static void put_tile(sb_document *out, const char *name, sb_level_tile tile) {
    sb_open_object(out, name);
    sb_put_integer(out, "x", tile.x);
    sb_put_integer(out, "y", tile.y);
    sb_close_object(out);
}

static void put_room(sb_document *out, const sb_level_room *room, size_t id) {
    sb_open_object(out, NULL);
    sb_put_integer(out, "id", (int64_t)id);
    sb_put_string(out, "type", sb_room_type_name(room->type));
    sb_put_string(out, "template", room->source == NULL ? "" : room->source->map.name);
    sb_put_integer(out, "x", room->bounds.x);
    sb_put_integer(out, "y", room->bounds.y);
    sb_put_integer(out, "width", room->bounds.width);
    sb_put_integer(out, "height", room->bounds.height);
    put_tile(out, "center", room->center);
    sb_put_integer(out, "distance", room->distance);
    sb_put_boolean(out, "mirror_x", (room->mirror & SB_MIRROR_X) != 0);
    sb_put_boolean(out, "mirror_y", (room->mirror & SB_MIRROR_Y) != 0);
    sb_put_properties(out,
                      room->source == NULL ? (sb_properties){0} : room->source->map.properties);
    sb_close_object(out);
}

static void put_door(sb_document *out, const sb_level_door *door) {
    sb_open_object(out, NULL);
    sb_put_integer(out, "a", door->a);
    sb_put_integer(out, "b", door->b);
    sb_put_string(out, "kind", sb_door_kind_name(door->kind));
    sb_put_integer(out, "key", door->key);
    sb_open_list(out, "tiles");
    for (const sb_patch *end = door->ends; end < door->ends + door->end_count; end++) {
        for (int32_t i = 0; i < end->width * end->height; i++) {
            put_tile(out, NULL, (sb_level_tile){end->x + i % end->width, end->y + i / end->width});
        }
    }
    sb_close_list(out);
    sb_close_object(out);
}

static void put_keys_and_entities(sb_document *out, const sb_level *level) {
    sb_open_list(out, "keys");
    for (size_t i = 0; i < level->keys.count; i++) {
        sb_open_object(out, NULL);
        sb_put_integer(out, "id", level->keys.items[i].id);
        sb_put_integer(out, "room", level->keys.items[i].room);
        sb_close_object(out);
    }
    sb_close_list(out);
    sb_open_list(out, "entities");
    for (size_t i = 0; i < level->entities.count; i++) {
        const sb_entity *entity = &level->entities.items[i];
        sb_open_object(out, NULL);
        sb_put_entity(out, entity);
        sb_put_integer(out, "room", entity->room);
        sb_put_entity_details(out, entity);
        sb_close_object(out);
    }
    sb_close_list(out);
}

sb_status sb_level_document(const void *given, sb_context *context, sb_document *out) {
    sb_level_build made;
    sb_status status = sb_level_make(given, SB_LEVEL_FURNISHED, context, &made);
    if (status != SB_OK) {
        return status;
    }
    const sb_level *level = &made.level;
    sb_put_integer(out, "width", level->width);
    sb_put_integer(out, "height", level->height);
    sb_put_boolean(out, "fallback", level->used_fallback);
    sb_put_integer(out, "start", level->start);
    sb_put_integer(out, "boss", level->boss);
    put_tile(out, "entrance", level->entrance);
    put_tile(out, "exit", level->exit);
    sb_open_list(out, "rooms");
    for (size_t id = 0; id < level->rooms.count; id++) {
        put_room(out, &level->rooms.items[id], id);
    }
    sb_close_list(out);
    sb_open_list(out, "doors");
    for (size_t i = 0; i < level->doors.count; i++) {
        put_door(out, &level->doors.items[i]);
    }
    sb_close_list(out);
    put_keys_and_entities(out, level);
    sb_open_list(out, "tiles");
    out->bytes(out, level->tiles, (size_t)level->width * (size_t)level->height);
    sb_close_list(out);
    return SB_OK;
}
