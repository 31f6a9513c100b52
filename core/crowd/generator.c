/* The crowd's descriptor: its parameters, its reply, and its part in the timeline. */
#include "base/bytes.h"
#include "crowd/state.h"
#include "kit/agent_frame.h"

/* Lengths stay where a float still resolves a tenth of a millimetre. */
#define MAX_METRES SB_EXACT(1000)

/* clang-format off */
static const sb_param fire_rows[] = {
    {.name = "from", .kind = SB_INTEGER, SB_FIELD(sb_crowd_fire, from), .required = true,
     .min = 0, .max = SB_MAX_TICK, .unit = "ticks", .help = "The first tick on which fire is held"},
    {.name = "to", .kind = SB_INTEGER, SB_FIELD(sb_crowd_fire, to), .required = true,
     .min = 0, .max = SB_MAX_TICK, .unit = "ticks", .help = "The last tick on which fire is held"},
};
static const sb_table fire_table = SB_TABLE(sb_crowd_fire, fire_rows);

static const sb_param obstacle_rows[] = {
    {.name = "x", .kind = SB_DECIMAL, SB_FIELD(sb_crowd_obstacle, x), .required = true,
     .min = -MAX_METRES, .max = MAX_METRES, .unit = "m", .help = "The x of its centre"},
    {.name = "z", .kind = SB_DECIMAL, SB_FIELD(sb_crowd_obstacle, z), .required = true,
     .min = -MAX_METRES, .max = MAX_METRES, .unit = "m", .help = "The z of its centre"},
    {.name = "radius", .kind = SB_DECIMAL, SB_FIELD(sb_crowd_obstacle, radius), .required = true,
     .min = 0, .max = MAX_METRES, .unit = "m", .help = "From its centre to its edge"},
};
static const sb_table obstacle_table = SB_TABLE(sb_crowd_obstacle, obstacle_rows);

static const sb_param rows[] = {
    SB_COMMON_ROWS(sb_crowd_params, 1),
    SB_TIMELINE_ROWS(sb_crowd_params),
    {.name = "agents", .kind = SB_INTEGER, SB_FIELD(sb_crowd_params, agents), .drives_cost = true,
     .min = 1, .max = SB_CROWD_MAX_AGENTS, .fallback = 30, .help = "How many agents appear in all"},
    {.name = "spawn_interval", .kind = SB_DECIMAL, SB_FIELD(sb_crowd_params, spawn_interval),
     .min = 0, .max = SB_EXACT(3600), .fallback = SB_EXACT(1), .unit = "s",
     .help = "From one agent's appearance to the next; 0 spreads them all over the field at once"},
    {.name = "range", .kind = SB_DECIMAL, SB_FIELD(sb_crowd_params, range),
     .min = 0, .max = MAX_METRES, .fallback = SB_EXACT(25), .unit = "m",
     .help = "Targets lie within this of the origin, on both axes"},
    {.name = "move_speed", .kind = SB_DECIMAL, SB_FIELD(sb_crowd_params, move_speed),
     .min = SB_EXACT(0.1), .max = SB_EXACT(50), .fallback = SB_EXACT(3), .unit = "m/s",
     .help = "How fast an agent walks at full speed"},
    {.name = "turn_rate", .kind = SB_DECIMAL, SB_FIELD(sb_crowd_params, turn_rate),
     .min = SB_EXACT(10), .max = SB_EXACT(720), .fallback = SB_EXACT(180), .unit = "degrees/s",
     .help = "How fast an agent turns at full speed"},
    {.name = "stop_distance", .kind = SB_DECIMAL, SB_FIELD(sb_crowd_params, stop_distance),
     .min = 0, .max = MAX_METRES, .fallback = SB_EXACT(5), .unit = "m",
     .help = "An agent stops once it is this near its target"},
    {.name = "fire", .kind = SB_LIST, SB_FIELD(sb_crowd_params, fire), .element = &fire_table,
     .max = SB_CROWD_MAX_FIRE_RANGES,
     .help = "When the fire button is held; an agent that appears then is a teddy"},
    {.name = "teddy_share", .kind = SB_DECIMAL, SB_FIELD(sb_crowd_params, teddy_share),
     .min = 0, .max = SB_EXACT(1), .help = "The chance of a teddy when fire is not held"},
    {.name = "avoid", .kind = SB_BOOLEAN, SB_FIELD(sb_crowd_params, avoid),
     .help = "Whether agents keep clear of each other"},
    {.name = "radius", .kind = SB_DECIMAL, SB_FIELD(sb_crowd_params, radius),
     .min = SB_EXACT(0.05), .max = SB_EXACT(10), .fallback = SB_EXACT(0.3), .unit = "m",
     .help = "Of an agent's body, for avoidance, obstacles and pictures"},
    {.name = "obstacles", .kind = SB_LIST, SB_FIELD(sb_crowd_params, obstacles),
     .element = &obstacle_table, .max = SB_CROWD_MAX_OBSTACLES,
     .help = "Circles that agents walk round, with or without avoid"},
    SB_SAVING_ROWS(sb_crowd_params, saving),
};
/* clang-format on */

static void put_agent(sb_document *out, sb_crowd_agent agent) {
    sb_open_object(out, NULL);
    sb_put_agent(
        out, &(sb_agent_frame){.id = agent.id,
                               .kind = sb_text_of(agent.kind == SB_CROWD_TEDDY ? "teddy" : "dude"),
                               .x = agent.x,
                               .z = agent.z,
                               .heading = agent.heading,
                               .speed = agent.speed,
                               .direction = agent.direction,
                               .jump = agent.jump,
                               .dive = agent.dive,
                               .jumps = agent.jumps,
                               .dives = agent.dives,
                               .target_x = agent.target_x,
                               .target_z = agent.target_z,
                               .targets_reached = agent.targets_reached,
                               .targets_abandoned = agent.targets_abandoned});
    sb_close_object(out);
}

static void describe(const void *state, sb_document *out) {
    const sb_crowd *crowd = state;
    sb_put_integer(out, "tick", crowd->tick);
    sb_put_hash(out, "hash", sb_crowd_hash(crowd));
    sb_open_list(out, "agents");
    for (int32_t id = 0; id < crowd->count; id++) {
        put_agent(out, sb_crowd_agent_at(crowd, id));
    }
    sb_close_list(out);
}

static sb_status create(const void *params, sb_arena *arena, void **state) {
    sb_crowd *crowd = NULL;
    sb_status status = sb_crowd_start(params, arena, &crowd);
    *state = crowd;
    return status;
}

static void advance(void *state, int32_t tick) { sb_crowd_advance(state, tick); }

/* Drops later fire, and ends a range that is still open at `tick`. */
static sb_status trim(void *checked, int32_t tick, sb_arena *arena) {
    sb_crowd_params *params = checked;
    size_t count = params->fire.count;
    while (count > 0 && params->fire.items[count - 1].from > tick) {
        count--;
    }
    params->fire.count = count;
    if (count > 0 && params->fire.items[count - 1].to > tick) {
        sb_crowd_fire *ranges = SB_TAKE(arena, sb_crowd_fire, count);
        if (ranges == NULL) {
            return SB_NO_MEMORY;
        }
        params->fire.items = memcpy(ranges, params->fire.items, count * sizeof *ranges);
        ranges[count - 1].to = tick;
    }
    return SB_OK;
}

static void steer(void *state, const void *checked) {
    sb_crowd *crowd = state;
    const sb_crowd_params *params = checked;
    crowd->params.fire = params->fire;
}

static const sb_simulation simulation = {
    .timeline_offset = offsetof(sb_crowd_params, timeline),
    .create = create,
    .advance = advance,
    .describe = describe,
    .save = sb_crowd_save,
    .restore = sb_crowd_restore,
    .trim = trim,
    .checkpoint_interval = sb_crowd_checkpoint_interval,
    .saving_offset = offsetof(sb_crowd_params, saving),
    .largest_save = sb_crowd_largest_save,
    .inputs = "fire",
    .steer = steer,
};

static sb_status document(const void *params, sb_context *context, sb_document *out) {
    return sb_simulation_frames(&sb_crowd_generator, params, context, out);
}

static sb_status image(const void *params, sb_context *context, sb_image *out) {
    void *crowd = NULL;
    sb_status status = sb_simulation_seek(&sb_crowd_generator, params, context, &crowd);
    return status == SB_OK ? sb_crowd_draw(crowd, context->arena, out) : status;
}

const sb_generator sb_crowd_generator = {
    .name = "crowd",
    .summary = "Agents that wander to random targets, at any tick",
    .revision = 1,
    .params = SB_TABLE(sb_crowd_params, rows),
    .main_params = SB_NAMES("agents", "range", "move_speed", "avoid", "obstacles", "tick"),
    .check = sb_crowd_check,
    .estimate = sb_crowd_estimate,
    .document = document,
    .image = image,
    .simulation = &simulation,
};
