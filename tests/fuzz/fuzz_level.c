/* Any graph, with a room of any outline, is refused with a reason or gives a sound level. Random
 * parameters are almost never a connected graph, so fuzz_generators does not get this far. */
#include "../core/level_checker.h"
#include "level/build.h"
#include "support.h"

enum { MOST_NODES = 12, MOST_EDGES = 32, KEYS = 4, ROOM_SIDE = 9 };

/* Zero bytes give a square with doors all round, and others change its tiles. NULL if no pack takes
 * it. */
static const sb_pack *draw_pack(sb_text *input, sb_arena *arena) {
    uint8_t *tiles = SB_TAKE(arena, uint8_t, ROOM_SIDE * ROOM_SIDE);
    sb_pack_room *room = SB_TAKE(arena, sb_pack_room, 1);
    sb_pack *pack = SB_TAKE(arena, sb_pack, 1);
    REQUIRE(tiles != NULL && room != NULL && pack != NULL);
    for (size_t at = 0; at < (size_t)ROOM_SIDE * ROOM_SIDE; at++) {
        bool is_rim =
            at % ROOM_SIDE % (ROOM_SIDE - 1) == 0 || at / ROOM_SIDE % (ROOM_SIDE - 1) == 0;
        uint64_t usual = is_rim ? SB_TILE_DOOR : SB_TILE_FLOOR;
        tiles[at] = (uint8_t)((usual + take_bytes(input, 1)) % (SB_TILE_NOTHING + 1));
    }
    *room = (sb_pack_room){
        .map = {.name = "room", .width = ROOM_SIDE, .height = ROOM_SIDE, .tiles = tiles},
        .types = 1U << SB_ROOM_START | 1U << SB_ROOM_NORMAL,
        .weight = SB_DECIMAL_ONE,
        .floors = SB_ALL_FLOORS,
        .mirrors = SB_MIRROR_X | SB_MIRROR_Y};
    *pack = sb_pack_defaults();
    pack->name = "fuzz";
    pack->rooms.items = room;
    pack->rooms.count = 1;
    return sb_pack_prepare(pack, arena, NULL) == SB_OK ? pack : NULL;
}

/* Mostly open, as one bad lock has the whole graph refused. */
static sb_level_edge draw_edge(size_t a, size_t b, sb_text *input) {
    enum { ONE_IN = 16 };
    uint64_t byte = take_bytes(input, 1);
    sb_door_kind kind =
        byte % ONE_IN <= SB_DOOR_SECRET ? (sb_door_kind)(byte % ONE_IN) : SB_DOOR_OPEN;
    return (sb_level_edge){.a = (int32_t)a,
                           .b = (int32_t)b,
                           .kind = kind,
                           .key =
                               kind == SB_DOOR_LOCKED ? (int32_t)(byte / ONE_IN % KEYS) : SB_NO_ID};
}

/* A tree, and then any edges. With no nodes, the graph is drawn from the seed. */
static void draw_graph(sb_text *input, sb_level_params *params) {
    static sb_level_node nodes[MOST_NODES];
    static sb_level_edge edges[MOST_EDGES];
    size_t count = (size_t)take_bytes(input, 1) % (MOST_NODES + 1);
    size_t extra = count < 2 ? 0 : (size_t)take_bytes(input, 1) % count;
    size_t first_key = (size_t)take_bytes(input, 1) % MOST_NODES;
    size_t edge_count = 0;
    for (size_t id = 0; id < count; id++) {
        uint64_t type = id == 0 ? SB_ROOM_START
                                : SB_ROOM_NORMAL + take_bytes(input, 1) % (SB_ROOM_TYPE_COUNT - 1);
        size_t key = (id + first_key) % count;
        nodes[id] = (sb_level_node){(sb_room_type)type, key < KEYS ? (int32_t)key : SB_NO_ID};
        if (id > 0) {
            size_t parent = (size_t)take_bytes(input, 1) % id;
            edges[edge_count++] = draw_edge(id, parent, input);
        }
    }
    for (; extra > 0; extra--) {
        size_t ends = (size_t)take_bytes(input, 1);
        edges[edge_count++] = draw_edge(ends % count, ends / count % count, input);
    }
    params->nodes.items = nodes;
    params->nodes.count = count;
    params->edges.items = edges;
    params->edges.count = edge_count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    sb_context *context = fresh_context();
    sb_text input = {(const char *)data, size};
    sb_level_params params = sb_level_defaults();
    char seed = (char)('a' + take_bytes(&input, 1) % 26);
    params.seed = (sb_text){&seed, 1};
    params.style = (sb_level_style)(take_bytes(&input, 1) % (SB_LEVEL_PACK + 1));
    params.corridor_width = (int32_t)(take_bytes(&input, 1) % (SB_LEVEL_MAX_CORRIDOR_WIDTH + 1));
    bool forces_fallback = take_bytes(&input, 1) % 2 == 1;
    draw_graph(&input, &params);
    if (params.style == SB_LEVEL_PACK) {
        params.pack.content = draw_pack(&input, context->arena);
    }
    sb_status status =
        sb_request_check(&(sb_request){&sb_level_generator, &params, SB_FORMAT_JSON}, context);
    require_explained(status, context->problems);
    if (status == SB_OK) {
        sb_level_build made;
        REQUIRE((forces_fallback ? sb_level_make_fallback : sb_level_make)(
                    &params, SB_LEVEL_FURNISHED, context, &made) == SB_OK);
        const char *fault = level_fault(&params, &made.level, NULL);
        if (fault != NULL) {
            fail(fault, __FILE__, __LINE__);
        }
    }
    return 0;
}
