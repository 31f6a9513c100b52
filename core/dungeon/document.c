/* The dungeon as a document. */
#include "dungeon/build.h"
#include "dungeon/interior.h"
#include "dungeon/outputs.h"
#include "dungeon/rules.h"

static void put_interior(sb_document *out, const sb_dungeon *dungeon, const sb_dungeon_room *room) {
    sb_open_list(out, "tiles");
    out->bytes(out, room->tiles, (size_t)dungeon->room_width * (size_t)dungeon->room_height);
    sb_close_list(out);
    sb_open_list(out, "entities");
    for (int32_t i = 0; i < room->entity_count; i++) {
        const sb_dungeon_entity *entity = &room->entities[i];
        sb_open_object(out, NULL);
        sb_put_string(out, "kind", sb_entity_kind_name(entity->kind));
        sb_put_string(out, "name", entity->name);
        sb_put_integer(out, "x", entity->x);
        sb_put_integer(out, "y", entity->y);
        sb_put_integer(out, "level", entity->level);
        sb_put_integer(out, "price", entity->price);
        sb_put_integer(out, "key", entity->key);
        sb_close_object(out);
    }
    sb_close_list(out);
}

static void put_room(sb_document *out, const sb_dungeon *dungeon, int32_t id) {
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
        put_interior(out, dungeon, room);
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

sb_status sb_dungeon_document(const void *params, sb_context *context, sb_document *out) {
    sb_dungeon dungeon;
    sb_status status = sb_dungeon_build(params, context->arena, &dungeon);
    if (status != SB_OK) {
        return status;
    }
    sb_put_integer(out, "start", dungeon.start);
    sb_put_integer(out, "boss", dungeon.boss);
    sb_open_list(out, "rooms");
    for (int32_t id = 0; id < dungeon.room_count; id++) {
        put_room(out, &dungeon, id);
    }
    sb_close_list(out);
    put_doors_and_keys(out, &dungeon);
    return SB_OK;
}

sb_cost sb_dungeon_document_cost(const sb_dungeon_params *params) {
    /* The most that each takes as JSON, with every number at its longest. */
    enum { ENVELOPE = 64, ROOM = 180, DOOR = 50, KEY = 26, INTERIOR = 26, TILE = 2, ENTITY = 90 };
    double rooms = sb_dungeon_room_total(params);
    double plan_bytes =
        ENVELOPE + ROOM * rooms + DOOR * sb_dungeon_most_doors(params) + KEY * params->locks;
    sb_cost cost = {1000 + sb_dungeon_build_work(params) + 1.3 * plan_bytes, plan_bytes};
    if (params->interiors) {
        double tiles = rooms * params->room_width * params->room_height;
        double entities =
            rooms * sb_interior_most_entities(params->room_width, params->room_height);
        cost.work += 2 * tiles + 60 * entities;
        cost.reply_bytes += INTERIOR * rooms + TILE * tiles + ENTITY * entities;
    }
    return cost;
}
