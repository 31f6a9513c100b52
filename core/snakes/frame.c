/* One frame of the document. */
#include "base/bytes.h"
#include "snakes/game.h"
#include "snakes/outputs.h"

/* Rounding must not carry an angle just above -180 out of its range. */
static void put_angle(sb_document *out, double angle, int places) {
    int64_t rounded = sb_number_round(angle, places);
    bool on_edge = angle < -179 && rounded == sb_number_round(-180, places);
    out->number(out, "angle", on_edge ? -rounded : rounded, places);
}

static void put_nodes(sb_document *out, const sb_snakes *game, int32_t id, int32_t length) {
    sb_open_list(out, "nodes");
    for (int32_t index = 0; index < length; index++) {
        sb_snakes_pose node = sb_snakes_node(game, id, index);
        sb_open_object(out, NULL);
        sb_put_real(out, "x", node.x, POSITION_PLACES);
        sb_put_real(out, "y", node.y, POSITION_PLACES);
        put_angle(out, node.angle, index == 0 ? SB_DECIMAL_PLACES : ANGLE_PLACES);
        sb_close_object(out);
    }
    sb_close_list(out);
}

static void put_snakes(sb_document *out, const sb_snakes *game) {
    sb_open_list(out, "snakes");
    for (int32_t id = 0; id < game->count; id++) {
        sb_snake view = sb_snakes_snake(game, id);
        sb_open_object(out, NULL);
        sb_put_integer(out, "id", id);
        sb_put_string(out, "name", view.name);
        sb_put_integer(out, "skin", view.skin);
        sb_put_boolean(out, "player", view.player);
        sb_put_boolean(out, "alive", view.alive);
        sb_put_real(out, "heading", view.heading, SB_DECIMAL_PLACES);
        sb_put_boolean(out, "boost", view.boost);
        sb_put_integer(out, "length", view.length);
        sb_put_integer(out, "eaten", view.eaten);
        sb_put_integer(out, "kills", view.kills);
        sb_put_integer(out, "deaths", view.deaths);
        put_nodes(out, game, id, view.length);
        sb_close_object(out);
    }
    sb_close_list(out);
}

static void put_food(sb_document *out, const sb_snakes *game) {
    sb_open_list(out, "food");
    sb_snakes_food food;
    for (int32_t cursor = 0; sb_snakes_next_food(game, &cursor, &food);) {
        sb_open_object(out, NULL);
        sb_put_real(out, "x", food.x, POSITION_PLACES);
        sb_put_real(out, "y", food.y, POSITION_PLACES);
        sb_put_integer(out, "weight", food.weight);
        sb_put_integer(out, "color", food.color);
        sb_close_object(out);
    }
    sb_close_list(out);
}

static void put_leaderboard(sb_document *out, const sb_snakes *game) {
    int32_t ids[SB_SNAKES_MAX_SNAKES];
    sb_snakes_leaderboard(game, ids);
    sb_open_list(out, "leaderboard");
    out->integers(out, ids, (size_t)game->count);
    sb_close_list(out);
}

void sb_snakes_describe(const void *state, sb_document *out) {
    const sb_snakes *game = state;
    sb_put_integer(out, "tick", game->tick);
    sb_put_hash(out, "hash", sb_snakes_hash(game));
    put_snakes(out, game);
    put_food(out, game);
    put_leaderboard(out, game);
}
