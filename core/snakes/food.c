/* Food: pellets, which reappear, and the remains of the dead, which do not. */
#include "snakes/game.h"

static void put_food(sb_snakes *game, int32_t slot, point at, food_slot what) {
    game->slots[slot] = what;
    grid_add(&game->food, slot, at);
}

/* A pellet's place follows from its slot and count alone, never from who ate what first. */
void sb_snakes_put_pellet(sb_snakes *game, int32_t slot, uint32_t times_eaten) {
    sb_random random = sb_stream(game->seed, "snakes/food", (uint64_t)slot << 32 | times_eaten);
    point limit = {game->half.x - PELLET_MARGIN, game->half.y - PELLET_MARGIN};
    int32_t x = sb_random_between(&random, -limit.x, limit.x);
    int32_t y = sb_random_between(&random, -limit.y, limit.y);
    uint8_t color = (uint8_t)sb_random_below(&random, SB_SNAKES_COLORS);
    put_food(game, slot, (point){x, y},
             (food_slot){.age = times_eaten, .weight = PELLET_WEIGHT, .color = color});
}

void sb_snakes_put_remains(sb_snakes *game, int32_t id, int32_t index, point at, int32_t tick) {
    put_food(
        game, remains_slot(game, id, index), at,
        (food_slot){.age = (uint32_t)tick, .weight = REMAINS_WEIGHT, .color = skin_of(game, id)});
}

static void remove_food(sb_snakes *game, int32_t slot) {
    if (game->slots[slot].weight > 0) {
        grid_remove(&game->food, slot);
        game->slots[slot] = (food_slot){0};
    }
}

/* Returns the new number of claims. */
static int32_t claim_food(sb_snakes *game, int32_t id, int32_t claims) {
    point head = game->snakes[id].head;
    grid_scan scan;
    for (grid_start(&scan, &game->food, head, EATING_REACH, NO_GROUP); grid_next(&scan);) {
        int64_t distance = distance_squared(scan.at, head);
        if (distance <= squared(EATING_REACH)) {
            food_slot *slot = &game->slots[scan.item];
            if (slot->claim == 0) {
                game->claims[claims] = (food_claim){{INT64_MAX, NOBODY}, scan.item};
                slot->claim = ++claims;
            }
            contest_enter(&game->claims[slot->claim - 1].race, id, distance);
        }
    }
    return claims;
}

static void eat(sb_snakes *game, snake *eater, int32_t slot) {
    food_slot meal = game->slots[slot];
    /* Weight that could only grow past the greatest length is scored, and not kept. */
    int32_t room = (SB_SNAKES_MAX_LENGTH - eater->length + 1) * WEIGHT_PER_NODE - 1;
    eater->carried = sb_min(eater->carried + meal.weight, room);
    eater->hunger = 0;
    eater->eaten += meal.weight;
    remove_food(game, slot);
    if (slot < game->pellets) {
        sb_snakes_put_pellet(game, slot, meal.age + 1);
    }
}

/* All claim before any eats, or a pellet that reappears would be open to later snakes only. */
void sb_snakes_feed(sb_snakes *game, int32_t count) {
    int32_t claims = 0;
    for (int32_t i = 0; i < count; i++) {
        claims = claim_food(game, game->movers[i], claims);
    }
    for (const food_claim *claim = game->claims; claim < game->claims + claims; claim++) {
        game->slots[claim->slot].claim = 0;
        if (claim->race.winner != NOBODY) {
            eat(game, &game->snakes[claim->race.winner], claim->slot);
        }
    }
}

static void drop_oldest_remains(sb_snakes *game, int32_t id) {
    snake *self = &game->snakes[id];
    remove_food(game, remains_slot(game, id, 0));
    self->oldest_remains = (self->oldest_remains + 1) % MAX_REMAINS;
    self->remains--;
}

void sb_snakes_leave_remains(sb_snakes *game, int32_t id) {
    snake *self = &game->snakes[id];
    for (int32_t index = 0; index < self->length; index += NODES_PER_REMAINS) {
        if (self->remains == MAX_REMAINS) {
            drop_oldest_remains(game, id);
        }
        sb_snakes_put_remains(game, id, self->remains++, node_at(game, id, index), game->tick);
    }
}

void sb_snakes_expire_remains(sb_snakes *game, int32_t id) {
    while (game->snakes[id].remains > 0) {
        const food_slot *oldest = &game->slots[remains_slot(game, id, 0)];
        if (oldest->weight > 0 && (uint32_t)game->tick - oldest->age < REMAINS_TICKS) {
            return;
        }
        drop_oldest_remains(game, id);
    }
}
