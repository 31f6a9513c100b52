/* Making a crowd, stepping it, and reading it. */
#include "crowd/lineup.h"
#include "crowd/motion.h"

/* A hindered agent abandons its target after this long without progress, plus a full turn. */
enum { PATIENCE_SECONDS = 4 };

double sb_crowd_turning_radius(const sb_crowd_params *params) {
    return (double)params->move_speed / ((double)params->turn_rate * SB_RADIANS_PER_DEGREE);
}

static void set_rules(sb_crowd *crowd, const sb_crowd_params *params) {
    double degrees_a_tick = sb_decimal_value(params->turn_rate) / SB_TICKS_PER_SECOND;
    *crowd = (sb_crowd){
        .params = *params,
        .seed = sb_seed_of(params->seed),
        .range = (float)sb_decimal_value(params->range),
        .move_speed = (float)sb_decimal_value(params->move_speed),
        .stop_distance = (float)sb_decimal_value(params->stop_distance),
        .radius = (float)sb_decimal_value(params->radius),
        .turn_steps = (float)(degrees_a_tick * HEADING_STEPS_PER_DEGREE),
        .hindered = is_hindered(params),
        .patience = PATIENCE_SECONDS * SB_TICKS_PER_SECOND +
                    (int32_t)(SB_EXACT(360) * SB_TICKS_PER_SECOND / params->turn_rate),
    };
}

static void key_rolls(sb_crowd *crowd) {
    for (int32_t id = 0; id < crowd->params.agents; id++) {
        uint64_t key = sb_subseed(crowd->seed, "crowd/rolls", (uint64_t)id).key;
        crowd->squads[id / LANES].roll_low[id % LANES] = (uint32_t)key;
        crowd->squads[id / LANES].roll_high[id % LANES] = (uint32_t)(key >> 32);
    }
}

static void resolve_contacts(sb_crowd *crowd) {
    if (crowd->lineup != NULL) {
        sb_crowd_avoid(crowd);
    }
    if (crowd->obstacle_count > 0) {
        sb_crowd_keep_out(crowd);
    }
}

/* Random places overlap, so a crowd that avoids is pushed apart before anyone sees it. */
static void separate(sb_crowd *crowd) {
    for (int32_t round = 0; round < SEPARATING_ROUNDS; round++) {
        resolve_contacts(crowd);
    }
    for (int32_t index = 0; index < squads_for(crowd->count); index++) {
        squad *agents = &crowd->squads[index];
        for (int32_t lane = 0; lane < LANES; lane++) {
            agents->dodge_x[lane] = agents->dodge_z[lane] = 0;
            agents->target_x[lane] = agents->x[lane];
            agents->target_z[lane] = agents->z[lane];
        }
    }
}

sb_status sb_crowd_start(const sb_crowd_params *params, sb_arena *arena, sb_crowd **out) {
    sb_crowd *crowd = SB_TAKE(arena, sb_crowd, 1);
    if (crowd == NULL) {
        return SB_NO_MEMORY;
    }
    set_rules(crowd, params);
    crowd->squads = SB_NEW(arena, squad, squads_for(params->agents));
    if (crowd->squads == NULL || sb_crowd_lay_obstacles(crowd, arena) != SB_OK ||
        (params->avoid && sb_crowd_make_lineup(crowd, arena) != SB_OK)) {
        return SB_NO_MEMORY;
    }
    key_rolls(crowd);
    sb_crowd_spawn(crowd, false);
    if (params->avoid) {
        separate(crowd);
    }
    *out = crowd;
    return SB_OK;
}

sb_crowd_params sb_crowd_defaults(void) {
    sb_crowd_params params;
    sb_table_defaults(&sb_crowd_generator.params, &params);
    return params;
}

sb_status sb_crowd_create(const sb_crowd_params *params, sb_arena *arena, sb_problems *problems,
                          sb_crowd **out) {
    /* The check also moves both lists into the arena. */
    sb_crowd_params checked = *params;
    sb_request request = {&sb_crowd_generator, &checked, SB_FORMAT_JSON};
    sb_status status =
        sb_request_check(&request, &(sb_context){.arena = arena, .problems = problems});
    *out = NULL;
    return status == SB_OK ? sb_crowd_start(&checked, arena, out) : status;
}

void sb_crowd_step(sb_crowd *crowd, bool fire) {
    if (crowd->tick == SB_MAX_TICK) {
        return;
    }
    crowd->tick++;
    sb_crowd_walk(crowd);
    resolve_contacts(crowd);
    sb_crowd_spawn(crowd, fire);
}

void sb_crowd_advance(sb_crowd *crowd, int32_t tick) {
    while (crowd->tick < tick && crowd->tick < SB_MAX_TICK) {
        sb_crowd_step(crowd, false);
    }
}

int32_t sb_crowd_tick(const sb_crowd *crowd) { return crowd->tick; }

int32_t sb_crowd_count(const sb_crowd *crowd) { return crowd->count; }

sb_crowd_agent sb_crowd_agent_at(const sb_crowd *crowd, int32_t id) {
    if (id < 0 || id >= crowd->count) {
        return (sb_crowd_agent){.id = -1};
    }
    const squad *agents = &crowd->squads[id / LANES];
    int32_t lane = id % LANES;
    float heading = (float)(agents->heading[lane] / HEADING_STEPS_PER_DEGREE);
    bool has_rolled = crowd->tick > sb_crowd_spawn_tick(&crowd->params, id);
    uint32_t roll = roll_of(agents, lane, crowd->tick);
    return (sb_crowd_agent){.id = id,
                            .kind = (sb_crowd_kind)agents->kind[lane],
                            .x = agents->x[lane],
                            .z = agents->z[lane],
                            .heading = heading < 360 ? heading : 0,
                            .speed = agents->speed[lane],
                            .direction = agents->direction[lane],
                            .jump = has_rolled && is_jump(roll),
                            .dive = has_rolled && is_dive(roll),
                            .jumps = agents->jumps[lane],
                            .dives = agents->dives[lane],
                            .target_x = agents->target_x[lane],
                            .target_z = agents->target_z[lane],
                            .targets_reached = agents->reached[lane],
                            .targets_abandoned = agents->abandoned[lane]};
}
