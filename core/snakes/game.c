/* Setting a game up, and playing one tick of it.
 *
 * A tick runs in phases, and every snake finishes one before any starts the next. Within a phase no
 * snake's outcome rests on what another has just done, so their order decides nothing. Respawning
 * is the exception: it goes in turn, as each new snake must see the ones before it. */
#include "snakes/game.h"

#include "snakes/routes.h"

static uint64_t fingerprint_of(const sb_snakes_params *params) {
    const int64_t values[] = {params->version,    params->snakes,     params->start_length,
                              params->food,       params->players,    params->respawn,
                              params->half_width, params->half_height};
    uint64_t hash = sb_seed_of(params->seed).key;
    for (size_t i = 0; i < SB_COUNT(values); i++) {
        hash = sb_hash_word(hash, (uint64_t)values[i]);
    }
    return hash;
}

static bool take_memory(sb_snakes *game, sb_arena *arena) {
    game->steering = SB_TAKE(arena, joystick, game->players);
    game->snakes = SB_TAKE(arena, snake, game->count);
    game->movers = SB_TAKE(arena, int32_t, game->count);
    game->waypoints = SB_TAKE(arena, point, game->count * WAYPOINTS);
    game->slots = SB_TAKE(arena, food_slot, food_slots(game));
    game->claims = SB_TAKE(arena, food_claim, food_slots(game));
    bool has_pilots = game->players < game->count;
    game->routes = has_pilots ? sb_snakes_map_routes(game, arena) : NULL;
    return game->steering != NULL && game->snakes != NULL && game->movers != NULL &&
           game->waypoints != NULL && game->slots != NULL && game->claims != NULL &&
           (game->routes != NULL || !has_pilots) &&
           grid_create(&game->bodies, game->half, game->count * MARKERS, arena) &&
           grid_create(&game->food, game->half, food_slots(game), arena);
}

void sb_snakes_clear(sb_snakes *game) {
    game->tick = 0;
    game->next_input = 0;
    memset(game->steering, 0, (size_t)game->players * sizeof *game->steering);
    memset(game->slots, 0, (size_t)food_slots(game) * sizeof *game->slots);
    for (int32_t id = 0; id < game->count; id++) {
        game->snakes[id] = (snake){.target = NO_ITEM};
    }
    grid_clear(&game->bodies);
    grid_clear(&game->food);
}

void sb_snakes_restart(sb_snakes *game) {
    sb_snakes_clear(game);
    sb_snakes_spawn_all(game);
    for (int32_t slot = 0; slot < game->pellets; slot++) {
        sb_snakes_put_pellet(game, slot, 0);
    }
}

sb_status sb_snakes_build(const sb_snakes_params *params, sb_arena *arena, sb_snakes **out) {
    sb_snakes *game = SB_TAKE(arena, sb_snakes, 1);
    if (game == NULL) {
        return SB_NO_MEMORY;
    }
    *game = (sb_snakes){.seed = sb_seed_of(params->seed),
                        .fingerprint = fingerprint_of(params),
                        .count = params->snakes,
                        .players = params->players,
                        .start_length = params->start_length,
                        .pellets = params->food,
                        .respawn = params->respawn,
                        .half = {(int32_t)params->half_width, (int32_t)params->half_height},
                        .inputs = params->inputs.items,
                        .input_count = params->inputs.count};
    sb_snakes_make_compass(game);
    sb_snakes_deal_looks(game);
    if (!take_memory(game, arena)) {
        return SB_NO_MEMORY;
    }
    sb_snakes_restart(game);
    *out = game;
    return SB_OK;
}

sb_status sb_snakes_steer(sb_snakes *game, int32_t id, sb_decimal heading, bool boost) {
    if (id < 0 || id >= game->players) {
        return SB_INVALID;
    }
    game->steering[id] = (joystick){wrap_heading(heading), boost, true};
    return SB_OK;
}

void sb_snakes_set_inputs(sb_snakes *game, const sb_snakes_input *inputs, size_t count) {
    game->inputs = inputs;
    game->input_count = count;
    game->next_input = 0;
    while (game->next_input < count && inputs[game->next_input].tick < game->tick) {
        game->next_input++;
    }
}

static void set_joysticks(sb_snakes *game) {
    for (; game->next_input < game->input_count; game->next_input++) {
        const sb_snakes_input *input = &game->inputs[game->next_input];
        if (input->tick > game->tick) {
            break;
        }
        game->snakes[input->snake].stick = (joystick){(int32_t)input->heading, input->boost, true};
    }
    for (int32_t id = 0; id < game->players; id++) {
        if (game->steering[id].held) {
            game->snakes[id].stick = game->steering[id];
            game->steering[id].held = false;
        }
    }
    for (int32_t id = game->players; id < game->count; id++) {
        if (game->snakes[id].length > 0) {
            sb_snakes_pilot(game, id);
        }
    }
}

static int32_t list_boosters(sb_snakes *game) {
    int32_t count = 0;
    for (int32_t id = 0; id < game->count; id++) {
        snake *self = &game->snakes[id];
        self->boosting = self->length > 0 && self->stick.boost;
        if (self->boosting) {
            sb_snakes_pay_for_boost(game, id);
            game->movers[count++] = id;
        }
    }
    return count;
}

static int32_t list_survivors(sb_snakes *game) {
    int32_t count = 0;
    for (int32_t id = 0; id < game->count; id++) {
        game->movers[count] = id;
        count += game->snakes[id].length > 0 && !game->snakes[id].dying;
    }
    return count;
}

/* Growth comes before contact, so that no frame shows a new tail on a live head. */
static void step_movers(sb_snakes *game, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        sb_snakes_step(game, game->movers[i]);
    }
    sb_snakes_feed(game, count);
    for (int32_t i = 0; i < count; i++) {
        sb_snakes_grow(game, game->movers[i]);
    }
    for (int32_t i = 0; i < count; i++) {
        sb_snakes_test_contact(game, game->movers[i]);
    }
}

static void bury_the_dying(sb_snakes *game) {
    for (int32_t id = 0; id < game->count; id++) {
        snake *self = &game->snakes[id];
        sb_snakes_expire_remains(game, id);
        if (self->dying) {
            sb_snakes_leave_remains(game, id);
            sb_snakes_lift(game, id);
            self->deaths++;
            self->died_at = game->tick;
        }
    }
}

/* The boosters' extra step comes first, so that every head is tested where the tick leaves it. */
static void play_tick(sb_snakes *game) {
    set_joysticks(game);
    game->tick++;
    step_movers(game, list_boosters(game));
    step_movers(game, list_survivors(game));
    bury_the_dying(game);
    if (game->respawn) {
        sb_snakes_respawn(game);
    }
}

void sb_snakes_advance(sb_snakes *game, int32_t tick) {
    while (game->tick < sb_min(tick, SB_MAX_TICK)) {
        play_tick(game);
    }
}
