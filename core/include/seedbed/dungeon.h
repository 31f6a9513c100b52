/* Dungeons: rooms on a grid of cells, with doors, a boss, treasure, shops, secrets, locks and keys,
 * and what stands in each room. x is right and y is up. docs/rules/dungeon.md has the rules.
 *
 *     sb_dungeon_params params = sb_dungeon_defaults();
 *     params.seed = sb_text_of("alpha");
 *     params.locks = 2;
 *     sb_dungeon dungeon;
 *     if (sb_dungeon_generate(&params, &arena, &dungeon) == SB_OK) {
 *         const sb_dungeon_room *boss = &dungeon.rooms[dungeon.boss];
 *     }
 *
 * Every dungeon can be won: each room can be reached from the start, and each key before its locks.
 */
#ifndef SEEDBED_DUNGEON_H
#define SEEDBED_DUNGEON_H

#include <seedbed/figures.h>
#include <seedbed/game_engine.h>
#include <seedbed/generator.h>
#include <seedbed/pack.h>

SB_BEGIN_DECLS

#define SB_DUNGEON_MAX_ROOMS 10000
/* With interiors, the range of a room's width and height, walls included. */
#define SB_DUNGEON_MIN_INTERIOR 5
#define SB_DUNGEON_MAX_INTERIOR 256
/* In place of a room's or a key's id. */
#define SB_DUNGEON_NONE SB_NO_ID

typedef enum sb_dungeon_layout {
    SB_DUNGEON_WALK,     /* A random walk, which clumps and has loops. */
    SB_DUNGEON_BRANCHING /* A tree, grown breadth-first. */
} sb_dungeon_layout;

typedef struct sb_dungeon_params {
    sb_text seed;
    int32_t version;
    int32_t rooms; /* Before the boss, treasure and secret rooms are added. */
    int32_t treasure_rooms;
    int32_t shops; /* Made from `rooms`, so fewer than that. */
    int32_t secret_rooms;
    int32_t locks; /* How many keys there are: at most `rooms`. */
    sb_dungeon_layout layout;
    int32_t floor;
    int32_t room_width, room_height;
    bool interiors;
    sb_pack_ref pack;
    sb_game_engine engine;
} sb_dungeon_params;

/* What a room's interior was made from. */
typedef struct sb_dungeon_design {
    int32_t center_x, center_y; /* The middle tile; in a pack's room, the free one nearest to it. */
    const sb_pack_room *source; /* The pack's room that it is, or NULL. */
    uint32_t mirror;            /* How that is mirrored: SB_MIRROR_X and SB_MIRROR_Y. */
} sb_dungeon_design;

typedef struct sb_dungeon_room {
    sb_room_type type;
    int32_t x, y;                 /* Its cell. */
    int32_t distance;             /* The fewest doors from the start, with no secret short cut. */
    int32_t key;                  /* The key that lies here, or SB_DUNGEON_NONE. */
    int32_t doors[SB_SIDE_COUNT]; /* Indices into the dungeon's doors, or SB_DUNGEON_NONE. */

    /* Without interiors these are 0 and NULL. */
    int32_t entity_count;
    const sb_dungeon_entity *entities;
    const uint8_t *tiles; /* sb_room_tile values; index y * room_width + x, from the bottom left. */
    sb_dungeon_design *design;
} sb_dungeon_room;

typedef struct sb_dungeon_door {
    int32_t a, b; /* Rooms, with a < b. */
    sb_door_kind kind;
    int32_t key; /* The key that opens it, or SB_DUNGEON_NONE. Keys are not used up. */
} sb_dungeon_door;

/* A room's id is its index: first the `rooms`, then the boss, treasure and secret rooms. */
typedef struct sb_dungeon {
    int32_t start, boss;
    int32_t room_width, room_height;
    int32_t room_count, door_count, key_count;
    sb_dungeon_room *rooms;
    sb_dungeon_door *doors;
    int32_t *key_rooms; /* Where each key lies. Keys can be found only in the order of their ids. */
} sb_dungeon;

/* All but the seed, which has no default. */
sb_dungeon_params sb_dungeon_defaults(void);

/* Builds the dungeon, which lives as long as `arena`. Parameters that are accepted work for every
 * seed. To learn why some are refused, pass them to sb_request_check with sb_dungeon_generator. */
SB_MUST_USE sb_status sb_dungeon_generate(const sb_dungeon_params *params, sb_arena *arena,
                                          sb_dungeon *out);

/* Searching: which of the seeds "SEED-0", "SEED-1", ... give a dungeon of a wanted shape. */

/* Of a finished dungeon, secret rooms and their doors included. */
typedef struct sb_dungeon_figures {
    int32_t boss_distance;
    int32_t dead_ends;     /* Rooms with one door. */
    int32_t loops;         /* Doors - rooms + 1. */
    int32_t width, height; /* In cells. */
} sb_dungeon_figures;

typedef struct sb_dungeon_search_params {
    sb_text seed;
    int32_t version;
    /* As in sb_dungeon_params. */
    int32_t rooms, treasure_rooms, shops, secret_rooms, locks;
    sb_dungeon_layout layout;
    int32_t floor;

    int64_t from;                /* The first candidate's number. */
    int32_t tries;               /* The most candidates to try. */
    int32_t limit;               /* The most matches to return. */
    sb_dungeon_figures min, max; /* Both included. */

    /* For SB_FIGURE_WALK and the figures after it. */
    sb_figure_bounds bounds;
    int32_t room_width, room_height;
    sb_pack_ref pack;
} sb_dungeon_search_params;

typedef struct sb_dungeon_match {
    sb_text seed;
    sb_dungeon_figures figures;
    /* By sb_floor_figure. Those beyond the deepest figure that has a bound are 0. */
    int32_t values[SB_MAX_FIGURES];
} sb_dungeon_match;

typedef struct sb_dungeon_matches {
    int32_t count;
    sb_dungeon_match *items; /* In the order of their numbers. */
    int64_t next;            /* The first number not tried: the `from` that goes on. */
} sb_dungeon_matches;

sb_dungeon_search_params sb_dungeon_search_defaults(void);

/* The matches and their seeds live as long as `arena`. Finding none is no failure. */
SB_MUST_USE sb_status sb_dungeon_search(const sb_dungeon_search_params *params, sb_arena *arena,
                                        sb_dungeon_matches *out);

extern const sb_generator sb_dungeon_generator;
extern const sb_generator sb_dungeon_search_generator;
extern const sb_generator sb_dungeon_stats_generator;

SB_END_DECLS

#endif
