/* The dungeon as a document. */
#include "dungeon/build.h"
#include "dungeon/interior.h"
#include "dungeon/outputs.h"
#include "dungeon/rules.h"

static void put_template(sb_document *out, const sb_dungeon_room *room) {
    const sb_pack_map *map = room->design->source == NULL ? NULL : &room->design->source->map;
    sb_put_string(out, "template", map == NULL ? "" : map->name);
    sb_put_boolean(out, "mirror_x", (room->design->mirror & SB_MIRROR_X) != 0);
    sb_put_boolean(out, "mirror_y", (room->design->mirror & SB_MIRROR_Y) != 0);
    sb_open_object(out, "center");
    sb_put_integer(out, "x", room->design->center_x);
    sb_put_integer(out, "y", room->design->center_y);
    sb_close_object(out);
    sb_put_properties(out, map == NULL ? (sb_properties){0} : map->properties);
}

static void put_interior(sb_document *out, const sb_dungeon *dungeon, const sb_dungeon_room *room,
                         bool has_pack) {
    if (has_pack) {
        put_template(out, room);
    }
    sb_open_list(out, "tiles");
    out->bytes(out, room->tiles, (size_t)dungeon->room_width * (size_t)dungeon->room_height);
    sb_close_list(out);
    sb_open_list(out, "entities");
    for (int32_t i = 0; i < room->entity_count; i++) {
        sb_open_object(out, NULL);
        sb_put_entity(out, &room->entities[i]);
        if (has_pack) {
            sb_put_entity_details(out, &room->entities[i]);
        }
        sb_close_object(out);
    }
    sb_close_list(out);
}

static void put_room(sb_document *out, const sb_dungeon *dungeon, int32_t id, bool has_pack) {
    const sb_dungeon_room *room = &dungeon->rooms[id];
    sb_open_object(out, NULL);
    sb_put_integer(out, "id", id);
    sb_put_string(out, "type", sb_room_type_name(room->type));
    sb_put_integer(out, "x", room->x);
    sb_put_integer(out, "y", room->y);
    sb_put_integer(out, "distance", room->distance);
    sb_open_object(out, "position");
    sb_put_integer(out, "x", room->x * dungeon->room_width);
    sb_put_integer(out, "y", room->y * dungeon->room_height);
    sb_close_object(out);
    sb_open_object(out, "doors");
    for (sb_room_side side = 0; side < SB_SIDE_COUNT; side++) {
        sb_put_boolean(out, sb_room_side_name(side), room->doors[side] != SB_DUNGEON_NONE);
    }
    sb_close_object(out);
    if (room->tiles != NULL) {
        put_interior(out, dungeon, room, has_pack);
    }
    sb_close_object(out);
}

static void put_doors_and_keys(sb_document *out, const sb_dungeon *dungeon) {
    sb_open_list(out, "doors");
    for (int32_t i = 0; i < dungeon->door_count; i++) {
        const sb_dungeon_door *door = &dungeon->doors[i];
        sb_open_object(out, NULL);
        sb_put_integer(out, "a", door->a);
        sb_put_integer(out, "b", door->b);
        sb_put_string(out, "kind", sb_door_kind_name(door->kind));
        sb_put_integer(out, "key", door->key);
        sb_close_object(out);
    }
    sb_close_list(out);
    sb_open_list(out, "keys");
    for (int32_t key = 0; key < dungeon->key_count; key++) {
        sb_open_object(out, NULL);
        sb_put_integer(out, "id", key);
        sb_put_integer(out, "room", dungeon->key_rooms[key]);
        sb_close_object(out);
    }
    sb_close_list(out);
}

sb_status sb_dungeon_document(const void *given, sb_context *context, sb_document *out) {
    const sb_dungeon_params *params = given;
    sb_dungeon dungeon;
    sb_status status = sb_dungeon_build(params, context, &dungeon);
    if (status != SB_OK) {
        return status;
    }
    sb_put_integer(out, "start", dungeon.start);
    sb_put_integer(out, "boss", dungeon.boss);
    sb_open_list(out, "rooms");
    for (int32_t id = 0; id < dungeon.room_count; id++) {
        put_room(out, &dungeon, id, params->pack.content != NULL);
    }
    sb_close_list(out);
    put_doors_and_keys(out, &dungeon);
    return SB_OK;
}

sb_cost sb_dungeon_document_cost(const sb_dungeon_params *params) {
    /* The most that each takes as JSON, with every number at its longest. */
    enum {
        ENVELOPE = 64,
        ROOM = 180,
        DOOR = 50,
        KEY = 26,
        INTERIOR = 26,
        TILE = 2,
        ENTITY = 90,
        TEMPLATE = 100
    };
    double rooms = sb_dungeon_room_total(params);
    double plan_bytes =
        ENVELOPE + ROOM * rooms + DOOR * sb_dungeon_most_doors(params) + KEY * params->locks;
    sb_cost cost = {1000 + sb_dungeon_build_work(params) + 1.3 * plan_bytes, plan_bytes};
    if (!params->interiors) {
        return cost;
    }
    sb_floor_bounds bounds;
    sb_dungeon_bounds(params, &bounds);
    bounds.tiles = bounds.room_tiles;
    sb_cost contents = {2 * bounds.tiles + 60 * bounds.entities,
                        TILE * bounds.tiles + ENTITY * bounds.entities};
    if (params->pack.content != NULL) {
        contents = sb_floor_cost(&bounds, SB_FORMAT_JSON);
        contents.reply_bytes += TEMPLATE * rooms;
    }
    return (sb_cost){cost.work + contents.work,
                     cost.reply_bytes + INTERIOR * rooms + contents.reply_bytes};
}
