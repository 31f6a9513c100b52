/* Snakes: an arena game of eating, growing and cutting each other off, at 60 ticks a second.
 *
 *     sb_snakes_params params = sb_snakes_defaults();
 *     params.seed = sb_text_of("alpha");
 *     params.players = 1;
 *     sb_snakes *game;
 *     if (sb_snakes_create(&params, &arena, NULL, &game) == SB_OK) {
 *         while (playing && sb_snakes_steer(game, 0, joystick_heading, button_down) == SB_OK) {
 *             sb_snakes_advance(game, sb_snakes_tick(game) + 1);
 *             sb_snake snake = sb_snakes_snake(game, 0);
 *             for (int32_t i = 0; i < snake.length; i++) {
 *                 draw(sb_snakes_node(game, 0, i));
 *             }
 *         }
 *     }
 *
 * A game is a pure function of its parameters and inputs, so a server that replays a player's
 * inputs reaches the player's score and hash. The arena is centred on the origin with y up, and
 * angles are degrees anticlockwise from +x, in (-180, 180]. docs/snakes.md has every rule. */
#ifndef SEEDBED_SNAKES_H
#define SEEDBED_SNAKES_H

#include <seedbed/simulation.h>

SB_BEGIN_DECLS

#define SB_SNAKES_MAX_SNAKES 2000
#define SB_SNAKES_MAX_LENGTH 250 /* Nodes, head included. */
#define SB_SNAKES_MAX_INPUTS 40000
#define SB_SNAKES_COLORS 12 /* Skins and food colours count from 0 to one less than this. */
#define SB_SNAKES_NAME_SIZE 24

/* A joystick position, held from the step after `tick` until that snake's next input. */
typedef struct sb_snakes_input {
    int32_t tick;
    int32_t snake;
    sb_decimal heading; /* Any number of turns, up to a million degrees either way. */
    bool boost;
} sb_snakes_input;

typedef struct sb_snakes_params {
    sb_text seed;
    int32_t version;
    sb_timeline timeline; /* For the descriptor's outputs. sb_snakes_create starts at tick 0. */
    int32_t snakes;
    int32_t start_length;
    int32_t food;
    sb_decimal half_width, half_height;
    int32_t players;                    /* The first snakes obey inputs, and the rest are AI. */
    SB_LIST_OF(sb_snakes_input) inputs; /* In any order. */
    bool respawn;
    sb_saving saving; /* For the descriptor's outputs only. */
} sb_snakes_params;

/* Everything but the seed. */
sb_snakes_params sb_snakes_defaults(void);

typedef struct sb_snakes sb_snakes;

/* A game at tick 0. It lives as long as `arena`, borrows nothing from `params`, and takes here all
 * the memory that it will ever need. `problems`, which may be NULL, says why it was refused. */
SB_MUST_USE sb_status sb_snakes_create(const sb_snakes_params *params, sb_arena *arena,
                                       sb_problems *problems, sb_snakes **out);

/* Acts as an input at the current tick would, and outranks one in the parameters. Of several calls
 * for one snake and tick, the last counts. Fails if `id` is not a player's. */
SB_MUST_USE sb_status sb_snakes_steer(sb_snakes *game, int32_t id, sb_decimal heading, bool boost);

/* Plays on to `tick`, or to SB_MAX_TICK if that comes first. A tick in the past changes nothing. */
void sb_snakes_advance(sb_snakes *game, int32_t tick);

int32_t sb_snakes_tick(const sb_snakes *game);

/* The number behind a frame's `hash`. It reads the whole state, so it costs several ticks' time. */
uint64_t sb_snakes_hash(const sb_snakes *game);

typedef struct sb_snake {
    char name[SB_SNAKES_NAME_SIZE]; /* A C string of ASCII, unique in its game. */
    int32_t skin;
    bool player, alive;
    bool boost; /* Whether it boosted through the last tick. */
    double heading;
    int32_t length; /* 0 when dead. */
    /* Totals over all its lives; `eaten` is in weight. */
    int64_t eaten;
    int32_t kills, deaths;
} sb_snake;

/* All zeros unless `id` is from 0 to one less than the number of snakes. */
sb_snake sb_snakes_snake(const sb_snakes *game, int32_t id);

typedef struct sb_snakes_pose {
    double x, y, angle;
} sb_snakes_pose;

/* Node 0 is the head. All zeros for a node that does not exist. */
sb_snakes_pose sb_snakes_node(const sb_snakes *game, int32_t id, int32_t index);

typedef struct sb_snakes_food {
    double x, y;
    int32_t weight, color;
} sb_snakes_food;

/* Set `*cursor` to 0, then call this until it gives false to get each piece of food. */
bool sb_snakes_next_food(const sb_snakes *game, int32_t *cursor, sb_snakes_food *out);

/* Writes every snake's id, the longest first and equals by id. */
void sb_snakes_leaderboard(const sb_snakes *game, int32_t *ids);

/* Returns the size of the saved game, and writes it if `capacity` is enough. The bytes are the same
 * on every machine. They leave out a call of sb_snakes_steer that has yet to act. */
size_t sb_snakes_save(const sb_snakes *game, uint8_t *bytes, size_t capacity);

/* Puts `game` at the saved tick, earlier or later, from where its own inputs go on. Bytes that are
 * damaged, or from other parameters than inputs and timeline, give SB_INVALID and a game at tick 0.
 * The checksum finds accidents only: to trust a stranger's score, replay the inputs. */
SB_MUST_USE sb_status sb_snakes_restore(sb_snakes *game, const uint8_t *bytes, size_t size);

extern const sb_generator sb_snakes_generator;
/* It takes sb_snakes_params too, and plays to the timeline's first tick. */
extern const sb_generator sb_snakes_score_generator;

SB_END_DECLS

#endif
