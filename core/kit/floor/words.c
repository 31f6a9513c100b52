/* The words that replies use for rooms, doors and entities. */
#include <seedbed/rooms.h>

const char *const sb_room_type_names[] = {"start", "normal", "boss", "treasure",
                                          "shop",  "secret", NULL};
const char *const sb_door_kind_names[] = {"open", "locked", "secret", NULL};
const char *const sb_entity_kind_names[] = {"monster", "boss",     "drop", "chest",  "stock",
                                            "key",     "entrance", "exit", "object", NULL};

const char *sb_room_type_name(sb_room_type type) {
    return (unsigned)type < SB_ROOM_TYPE_COUNT ? sb_room_type_names[type] : "unknown";
}

const char *sb_room_side_name(sb_room_side side) {
    static const char *const names[SB_SIDE_COUNT] = {"up", "down", "left", "right"};
    return (unsigned)side < SB_SIDE_COUNT ? names[side] : "unknown";
}

const char *sb_door_kind_name(sb_door_kind kind) {
    return (unsigned)kind <= SB_DOOR_SECRET ? sb_door_kind_names[kind] : "unknown";
}

const char *sb_entity_kind_name(sb_entity_kind kind) {
    return (unsigned)kind < SB_ENTITY_KIND_COUNT ? sb_entity_kind_names[kind] : "unknown";
}
