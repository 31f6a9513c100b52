/* Reading a game, in units and degrees. */
#include "base/trig.h"
#include "snakes/game.h"

int32_t sb_snakes_tick(const sb_snakes *game) { return game->tick; }

static bool is_snake(const sb_snakes *game, int32_t id) { return id >= 0 && id < game->count; }

sb_snake sb_snakes_snake(const sb_snakes *game, int32_t id) {
    if (!is_snake(game, id)) {
        return (sb_snake){0};
    }
    const snake *self = &game->snakes[id];
    sb_snake view = {.skin = skin_of(game, id),
                     .player = id<game->players, .alive = self->length> 0,
                     .boost = self->boosting,
                     .heading = sb_decimal_value(self->heading),
                     .length = self->length,
                     .eaten = self->eaten,
                     .kills = self->kills,
                     .deaths = self->deaths};
    sb_snakes_name(game, id, view.name);
    return view;
}

sb_snakes_pose sb_snakes_node(const sb_snakes *game, int32_t id, int32_t index) {
    if (!is_snake(game, id) || index < 0 || index >= game->snakes[id].length) {
        return (sb_snakes_pose){0};
    }
    point at = node_at(game, id, index);
    sb_snakes_pose pose = {sb_decimal_value(at.x), sb_decimal_value(at.y),
                           sb_decimal_value(game->snakes[id].heading)};
    if (index > 0) {
        point before = node_at(game, id, index - 1);
        pose.angle = sb_atan2(before.y - at.y, before.x - at.x);
    }
    return pose;
}

/* The cursor counts the pellets, and then MAX_REMAINS for each snake, of which it skips the unused
 * ones. So remains come by their owner's id, the oldest first. */
bool sb_snakes_next_food(const sb_snakes *game, int32_t *cursor, sb_snakes_food *out) {
    while (*cursor >= 0 && *cursor < food_slots(game)) {
        int32_t slot = (*cursor)++;
        if (slot >= game->pellets) {
            int32_t id = (slot - game->pellets) / MAX_REMAINS;
            int32_t index = (slot - game->pellets) % MAX_REMAINS;
            if (index >= game->snakes[id].remains) {
                *cursor = slot - index + MAX_REMAINS;
                continue;
            }
            slot = remains_slot(game, id, index);
        }
        food_slot food = game->slots[slot];
        if (food.weight > 0) {
            point at = game->food.items[slot].at;
            *out = (sb_snakes_food){sb_decimal_value(at.x), sb_decimal_value(at.y), food.weight,
                                    food.color};
            return true;
        }
    }
    return false;
}

/* A counting sort, which keeps equals in the order of their ids. */
void sb_snakes_leaderboard(const sb_snakes *game, int32_t *ids) {
    int32_t places[SB_SNAKES_MAX_LENGTH + 1] = {0};
    for (int32_t id = 0; id < game->count; id++) {
        places[game->snakes[id].length]++;
    }
    int32_t longer = 0;
    for (int32_t length = SB_SNAKES_MAX_LENGTH; length >= 0; length--) {
        int32_t equals = places[length];
        places[length] = longer;
        longer += equals;
    }
    for (int32_t id = 0; id < game->count; id++) {
        ids[places[game->snakes[id].length]++] = id;
    }
}
