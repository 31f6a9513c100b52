/* Levels: rooms of any shape, joined door to door or by corridors, on one map of tiles. The graph
 * of rooms is drawn from the seed, or is your own. x is right and y is up. docs/rules/level.md
 * states every rule.
 *
 *     sb_level_params params = sb_level_defaults();
 *     params.seed = sb_text_of("alpha");
 *     params.style = SB_LEVEL_CAVES;
 *     sb_level level;
 *     if (sb_level_generate(&params, &arena, &problems, &level) == SB_OK) {
 *         uint8_t tile = level.tiles[level.entrance.y * level.width + level.entrance.x];
 *     }
 *
 * Parameters that are accepted work for every seed. Every level can be won, and has exactly the
 * connections that its `doors` list. */
#ifndef SEEDBED_LEVEL_H
#define SEEDBED_LEVEL_H

#include <seedbed/game_engine.h>
#include <seedbed/generator.h>
#include <seedbed/pack.h>

SB_BEGIN_DECLS

#define SB_LEVEL_MAX_ROOMS 2000 /* Of a graph that is drawn from the seed. */
#define SB_LEVEL_MAX_NODES 128  /* Of your own graph. */
#define SB_LEVEL_MAX_EDGES 512
#define SB_LEVEL_MAX_DOORS 16 /* Of one room. */
#define SB_LEVEL_MAX_KEY 9999
#define SB_LEVEL_MAX_CORRIDOR_WIDTH 4
/* A request is refused if some seed could need a larger map. */
#define SB_LEVEL_MAX_SIDE 16384
#define SB_LEVEL_MAX_TILES (1 << 24)
/* As `loops`: one for every six rooms. */
#define SB_LEVEL_USUAL_LOOPS (-1)

typedef enum sb_level_style {
    SB_LEVEL_ROOMS, /* Halls, crosses, rotundas and the like. */
    SB_LEVEL_CAVES, /* Caverns and winding tunnels. */
    SB_LEVEL_PACK   /* The rooms of `pack`. */
} sb_level_style;

/* A room of your own graph. The first is the start. */
typedef struct sb_level_node {
    sb_room_type type;
    int32_t key; /* The key that lies here, or SB_NO_ID. */
} sb_level_node;

typedef struct sb_level_edge {
    int32_t a, b; /* Indices of nodes. */
    sb_door_kind kind;
    int32_t key; /* The key that opens it if it is locked, and otherwise SB_NO_ID. */
} sb_level_edge;

typedef struct sb_level_params {
    sb_text seed;
    int32_t version;
    sb_level_style style;
    int32_t floor;

    /* A graph drawn from the seed. With `nodes`, these six are not used. */
    int32_t rooms; /* Before the boss, treasure and secret rooms are added. */
    int32_t loops;
    int32_t locks; /* How many keys there are: at most `rooms`. */
    int32_t treasure_rooms;
    int32_t shops; /* Made from `rooms`, so fewer than that. */
    int32_t secret_rooms;

    SB_LIST_OF(sb_level_node) nodes;
    SB_LIST_OF(sb_level_edge) edges;

    int32_t corridor_width; /* Of doors too. With 0, the style chooses. */
    sb_game_engine engine;  /* Only tile maps depend on it. */
    sb_pack_ref pack;
} sb_level_params;

/* A tile, from the level's bottom left. */
typedef struct sb_level_tile {
    int32_t x, y;
} sb_level_tile;

typedef struct sb_level_room {
    sb_room_type type;
    sb_patch bounds;            /* Walls included. Those of two rooms may overlap. */
    sb_level_tile center;       /* A tile of its floor. */
    int32_t distance;           /* The fewest doors from the start, with no secret short cut. */
    int32_t key;                /* The key that lies here, or SB_NO_ID. */
    const sb_pack_room *source; /* The pack's room that it is, or NULL. */
    uint32_t mirror;            /* How that is mirrored: SB_MIRROR_X and SB_MIRROR_Y. */
} sb_level_room;

/* The way between two rooms. */
typedef struct sb_level_door {
    int32_t a, b; /* Rooms, with a < b. */
    sb_door_kind kind;
    int32_t key; /* The key that opens it, or SB_NO_ID. Keys are not used up. */
    /* Its SB_TILE_DOOR tiles: in the wall of `a`, and then in that of `b`. Two rooms that meet door
     * to door have one such patch between them. Filling either closes the way. */
    int32_t end_count;
    sb_patch ends[2];
} sb_level_door;

typedef struct sb_level_key {
    int32_t id, room;
} sb_level_key;

typedef struct sb_level {
    int32_t width, height;
    const uint8_t *tiles; /* sb_room_tile values; index y * width + x. */
    /* For each SB_TILE_FLOOR its room, or SB_NO_ID in a corridor. Other tiles have SB_NO_ID. */
    const int16_t *owners;
    int32_t start;
    int32_t boss;                 /* The farthest boss room, or SB_NO_ID if your graph has none. */
    sb_level_tile entrance, exit; /* The stairs from the floor before, and to the next. */
    bool used_fallback;           /* No good layout was found, and this is the plain one. */
    SB_LIST_OF(sb_level_room) rooms;
    SB_LIST_OF(sb_level_door) doors; /* With your own graph, door n is edge n. */
    SB_LIST_OF(sb_level_key) keys;   /* In the order of their ids. */
    SB_LIST_OF(sb_entity) entities;  /* Room by room. */
} sb_level;

/* All but the seed, which has no default. */
sb_level_params sb_level_defaults(void);

/* Builds the level, which lives as long as `arena`. `problems`, which may be NULL, says why a
 * request was refused. */
SB_MUST_USE sb_status sb_level_generate(const sb_level_params *params, sb_arena *arena,
                                        sb_problems *problems, sb_level *out);

extern const sb_generator sb_level_generator;
extern const sb_generator sb_level_search_generator;
extern const sb_generator sb_level_stats_generator;

SB_END_DECLS

#endif
