/* What a request costs. Times are nanoseconds, fitted to the dearest games that were measured. */
#include "base/order.h"
#include "snakes/game.h"
#include "snakes/outputs.h"

#include <math.h>

/* A client's state may hold anything, so it is priced as the largest and most crowded. */
static bool is_from_state(const sb_snakes_params *params) { return params->saving.state.size > 0; }

/* The pellets in a square of this side, where the arena is large enough to hold one. */
static double pellets_within(const sb_snakes_params *params, double side) {
    return params->food *
           sb_min_double(1, side / (2 * sb_decimal_value(params->half_width - PELLET_MARGIN))) *
           sb_min_double(1, side / (2 * sb_decimal_value(params->half_height - PELLET_MARGIN)));
}

static double setup_work(const sb_snakes_params *params) {
    enum { FIXED = 30000, ROUTE_MAP = 120000, SNAKE = 18000, NODE = 150, PELLET = 70, AREA = 5 };
    enum { INPUT = 600 };
    double area = 4 * sb_decimal_value(params->half_width) * sb_decimal_value(params->half_height);
    return FIXED + (params->players < params->snakes ? ROUTE_MAP : 0) + AREA * area +
           params->snakes * (SNAKE + NODE * (double)params->start_length) +
           PELLET * (double)params->food + INPUT * (double)params->inputs.count;
}

/* More pellets or snakes in all cost more each, as more reads miss the processor's cache. */
static double tick_work(const sb_snakes_params *params) {
    enum { TICK = 20, PILOT = 400, PLAYER = 180, IDLE_LONE_PLAYER = 60 };
    /* A pilot reads the cells that its sight overlaps, and a player about an eighth as many. */
    double in_sight = pellets_within(params, 2 * sb_decimal_value(FOOD_SIGHT) + 1.3);
    double looking = in_sight * (2.2 + params->food / 8000.0);
    /* Longer snakes leave more remains, and are harder to find room for. */
    double bulk = params->start_length * (2 + params->snakes / 400.0);
    double player = params->snakes == 1 && params->inputs.count == 0 ? IDLE_LONE_PLAYER : PLAYER;
    return TICK + (params->snakes - params->players) * (PILOT + looking + bulk) +
           params->players * (player + looking / 8 + bulk);
}

/* A player can coil into a few cells, which slows each search there, but needs an input for every
 * half turn. */
static double playing_work(const sb_snakes_params *params, double ticks) {
    enum { COILED = 1000, HALF_TURN_TICKS = HALF_TURN / MAX_TURN };
    double coiled_ticks =
        sb_min_double(ticks * params->players, HALF_TURN_TICKS * (double)params->inputs.count);
    return ticks * tick_work(params) + COILED * coiled_ticks;
}

/* A forged state can pile every node and all remains on one spot, which every snake then searches.
 * The pile is gone once the longest body has moved on, and what it left has expired. */
static double pile_work(const sb_snakes_params *params, double ticks) {
    enum { PILE_TICKS = SB_SNAKES_MAX_LENGTH * STEPS_PER_NODE + REMAINS_TICKS, FIRST_TICKS = 20 };
    double pile = params->snakes * (double)(SB_SNAKES_MAX_LENGTH + MAX_REMAINS);
    return pile * params->snakes * (FIRST_TICKS + sb_min_double(ticks, PILE_TICKS));
}

/* The mean length by then, if no snake died: two nodes a second, and more on rich ground. */
static double likely_length(const sb_snakes_params *params, double ticks) {
    if (is_from_state(params)) {
        return SB_SNAKES_MAX_LENGTH;
    }
    double growth = ticks / SB_TICKS_PER_SECOND * (2 + pellets_within(params, 1));
    return sb_min_double(params->start_length + growth, SB_SNAKES_MAX_LENGTH);
}

static double frame_work(const sb_snakes_params *params, double ticks) {
    enum { FRAME = 1000, SNAKE = 600, NODE = 160, PELLET = 150 };
    return FRAME + params->snakes * (SNAKE + NODE * likely_length(params, ticks)) +
           PELLET * (double)params->food;
}

/* Bytes of a number from -`half` to `half`. */
static double coordinate_size(sb_decimal half) {
    int digits = 1 + (half >= SB_EXACT(10)) + (half >= SB_EXACT(100));
    return (double)sizeof "-." - 1 + digits + POSITION_PLACES;
}

/* The most that one snake and its remains hold, counted in nodes. Its path, and so its length,
 * grows by at most a node in two ticks. A death leaves a piece for every two nodes, rounded up, and
 * a new life brings a whole body but has missed the growth of the ticks between. */
static double most_substance(const sb_snakes_params *params, double ticks) {
    double gain_of_a_life = params->start_length + 1 - RESPAWN_TICKS / 2.0;
    double lives = gain_of_a_life > 0 ? ticks / RESPAWN_TICKS : 0;
    return params->start_length + 1 + ticks / 2 + lives * gain_of_a_life;
}

/* The pellets on a square unit. */
static double food_density(const sb_snakes_params *params) { return pellets_within(params, 1); }

/* A pellet is eaten at most once on each of a tick's two steps. And pellets lie at random, so a
 * snake gets little more than those in its way, and those that the shortest tour would reach. */
static double most_pellets_eaten(const sb_snakes_params *params, double ticks) {
    enum { LUCKY_PELLETS = 32 };
    const double tour_factor = 2;
    double density = food_density(params);
    double per_unit = 4 * sb_decimal_value(EATING_REACH) * density + tour_factor * sqrt(density);
    double way = 2 * ticks * sb_decimal_value(STEP_LENGTH);
    return sb_min_double(2 * ticks * params->food,
                         LUCKY_PELLETS + params->snakes * (density + way * per_unit));
}

/* The AI keeps clear of other snakes, and does not coil, so the arena holds only so much of it. */
static double room_for_pieces(const sb_snakes_params *params) {
    enum { WHOLE_SNAKE = SB_SNAKES_MAX_LENGTH + MAX_REMAINS, SPARE_SNAKES = 2 };
    const double per_square_unit = 10 * (1 + food_density(params));
    double area = 4 * sb_decimal_value(params->half_width) * sb_decimal_value(params->half_height);
    return area * per_square_unit + (params->players + SPARE_SNAKES) * WHOLE_SNAKE +
           4.0 * params->snakes * params->start_length;
}

/* The most nodes and remains in all. A piece grows one node, so only pellets and new lives add to
 * them. */
static double most_pieces(const sb_snakes_params *params, double ticks) {
    double lives = 1 + (params->respawn ? ticks / RESPAWN_TICKS : 0);
    double made = lives * params->snakes * params->start_length +
                  most_pellets_eaten(params, ticks) * PELLET_WEIGHT / WEIGHT_PER_NODE;
    return sb_min_double(made, room_for_pieces(params));
}

/* A body takes more bytes than its remains, so the worst frame has all it can in bodies. */
static double frame_size(const sb_snakes_params *params, double ticks) {
    enum {
        FRAME = 100,
        SNAKE = 220,
        NODE = sizeof "{'x':,'y':,'angle':-179.99}," - 1,
        FOOD = sizeof "{'x':,'y':,'weight':1,'color':11}," - 1
    };
    double position = coordinate_size(params->half_width) + coordinate_size(params->half_height);
    double fixed = FRAME + params->snakes * SNAKE + params->food * (FOOD + position);
    if (is_from_state(params)) {
        return fixed + params->snakes * (SB_SNAKES_MAX_LENGTH * (NODE + position) +
                                         MAX_REMAINS * (FOOD + position));
    }
    double length = sb_min_double(params->start_length + ticks / 2, SB_SNAKES_MAX_LENGTH);
    double spare = params->respawn ? most_substance(params, ticks) - length : 0;
    double remains = sb_min_double(spare / NODES_PER_REMAINS, MAX_REMAINS);
    double grown = params->snakes * (length * (NODE + position) + remains * (FOOD + position));
    return fixed + sb_min_double(grown, most_pieces(params, ticks) * (FOOD + position));
}

/* frame_size is concave in the tick, so a stretch of frames is bounded by its middle. */
static double frames_size(const sb_snakes_params *params) {
    enum { STRETCH = 64 };
    sb_timeline timeline = params->timeline;
    double size = 0;
    for (int32_t first = 0; first < timeline.frames; first += STRETCH) {
        int32_t frames = sb_min(timeline.frames - first, STRETCH);
        double middle = timeline.tick + (first + (frames - 1) / 2.0) * timeline.every;
        size += frames * frame_size(params, middle);
    }
    return floor(size) + 1;
}

static sb_cost picture_cost(const sb_snakes_params *params, double ticks) {
    enum { PIXEL = 4, DISC = 150, SHADED_PIXEL = 8 };
    point size = sb_snakes_picture_size(arena_half(params));
    double pixels = (double)size.x * size.y;
    /* The box round a pellet, and round a node with its glow. */
    double scale = sb_snakes_picture_scale(arena_half(params));
    double pellet = 0.12 * scale + 3;
    double node = 0.6 * scale + 4;
    double nodes = params->snakes * (likely_length(params, ticks) + 6);
    return (sb_cost){PIXEL * pixels + params->food * (DISC + SHADED_PIXEL * pellet * pellet) +
                         nodes * (DISC + SHADED_PIXEL * node * node),
                     sizeof(sb_color) * pixels};
}

sb_cost sb_snakes_estimate(const void *untyped, sb_format format) {
    enum { ENVELOPE = 100 };
    const sb_snakes_params *params = untyped;
    double ticks = (double)sb_timeline_last(params->timeline);
    double frames = params->timeline.frames;
    sb_cost cost = format == SB_FORMAT_PNG ? picture_cost(params, ticks)
                                           : (sb_cost){frames * frame_work(params, ticks),
                                                       ENVELOPE + frames_size(params)};
    sb_cost saving = sb_saving_cost(&sb_snakes_generator, params);
    double played = ticks - sb_saving_tick(params->saving);
    cost.work += saving.work + setup_work(params) + playing_work(params, played) +
                 (is_from_state(params) ? pile_work(params, played) : 0);
    cost.reply_bytes += saving.reply_bytes;
    return cost;
}

sb_cost sb_snakes_score_estimate(const void *untyped, sb_format format) {
    enum { ENVELOPE = 100, PLAYER = 160, DEATH = sizeof "2000000000," - 1, WATCHING = 5 };
    (void)format;
    const sb_snakes_params *params = untyped;
    double ticks = params->timeline.tick;
    double deaths = sb_snakes_most_deaths(params);
    return (sb_cost){.work = setup_work(params) + playing_work(params, ticks) +
                             frame_work(params, ticks) + WATCHING * ticks * params->players,
                     .reply_bytes = ENVELOPE + params->players * (PLAYER + DEATH * deaths)};
}
