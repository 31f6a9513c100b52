/* The descriptors, and the typed entry points that go through them. */
#include "snakes/game.h"
#include "snakes/outputs.h"

enum { REVISION = 1 };

/* clang-format off */
static const sb_param input_rows[] = {
    {.name = "tick", .kind = SB_INTEGER, SB_FIELD(sb_snakes_input, tick), .required = true,
     .min = 0, .max = SB_MAX_TICK, .unit = "ticks",
     .help = "The tick that the player saw; the input acts from the next step"},
    {.name = "snake", .kind = SB_INTEGER, SB_FIELD(sb_snakes_input, snake),
     .min = 0, .max = SB_SNAKES_MAX_SNAKES - 1, .help = "The id of a player's snake"},
    {.name = "heading", .kind = SB_DECIMAL, SB_FIELD(sb_snakes_input, heading), .required = true,
     .min = SB_EXACT(-1000000), .max = SB_EXACT(1000000), .unit = "degrees",
     .help = "Where the joystick points, anticlockwise from +x; 270 and -90 are the same"},
    {.name = "boost", .kind = SB_BOOLEAN, SB_FIELD(sb_snakes_input, boost),
     .help = "Whether the boost button is down"},
};

static const sb_table input_table = SB_TABLE(sb_snakes_input, input_rows);

#define GAME_ROWS(inputs_are_transient)                                                            \
    {.name = "snakes", .kind = SB_INTEGER, SB_FIELD(sb_snakes_params, snakes),                     \
     .drives_cost = true,                                                                          \
     .min = 1, .max = SB_SNAKES_MAX_SNAKES, .fallback = 10,                                        \
     .help = "How many snakes play, players included"},                                            \
    {.name = "start_length", .kind = SB_INTEGER, SB_FIELD(sb_snakes_params, start_length),         \
     .min = 1, .max = SB_SNAKES_MAX_LENGTH, .fallback = 6, .unit = "nodes",                        \
     .help = "The length of a new snake, head included"},                                          \
    {.name = "food", .kind = SB_INTEGER, SB_FIELD(sb_snakes_params, food), .drives_cost = true,    \
     .min = 0, .max = 100000, .fallback = 200,                                                     \
     .help = "How many pellets of weight 1 are in the arena at all times"},                        \
    {.name = "half_width", .kind = SB_DECIMAL, SB_FIELD(sb_snakes_params, half_width),             \
     .min = SB_EXACT(1), .max = SB_EXACT(500), .fallback = SB_EXACT(13), .unit = "units",          \
     .help = "From the centre to the left and right walls"},                                       \
    {.name = "half_height", .kind = SB_DECIMAL, SB_FIELD(sb_snakes_params, half_height),           \
     .min = SB_EXACT(1), .max = SB_EXACT(500), .fallback = SB_EXACT(7), .unit = "units",           \
     .help = "From the centre to the top and bottom walls"},                                       \
    {.name = "players", .kind = SB_INTEGER, SB_FIELD(sb_snakes_params, players),                   \
     .min = 0, .max = SB_SNAKES_MAX_SNAKES,                                                        \
     .help = "How many snakes, from id 0 up, obey inputs in place of the AI"},                     \
    {.name = "inputs", .kind = SB_LIST, SB_FIELD(sb_snakes_params, inputs),                        \
     .max = SB_SNAKES_MAX_INPUTS, .element = &input_table,                                         \
     .late = (inputs_are_transient), .transient = (inputs_are_transient),                          \
     .help = "The players' joystick positions, in any order, each held until that snake's next"},  \
    {.name = "respawn", .kind = SB_BOOLEAN, SB_FIELD(sb_snakes_params, respawn), .fallback = true, \
     .help = "Whether a dead snake returns after two seconds"}

static const sb_param rows[] = {
    SB_COMMON_ROWS(sb_snakes_params, 1),
    SB_TIMELINE_ROWS(sb_snakes_params),
    GAME_ROWS(false),
    SB_SAVING_ROWS(sb_snakes_params, saving),
};

static const sb_param score_rows[] = {
    SB_COMMON_ROWS(sb_snakes_params, 1),
    {.name = "tick", .kind = SB_INTEGER, SB_FIELD(sb_snakes_params, timeline.tick),
     .drives_cost = true, .min = 0, .max = SB_MAX_TICK, .fallback = 600, .unit = "ticks",
     .help = "The tick at which the game is scored, at 60 a second"},
    GAME_ROWS(true),
};
/* clang-format on */

static sb_status create(const void *params, sb_arena *arena, void **state) {
    sb_snakes *game = NULL;
    sb_status status = sb_snakes_build(params, arena, &game);
    *state = game;
    return status;
}

static void advance(void *state, int32_t tick) { sb_snakes_advance(state, tick); }

static size_t save(const void *state, uint8_t *bytes, size_t capacity) {
    return sb_snakes_save(state, bytes, capacity);
}

static bool restore(void *state, int32_t tick, const uint8_t *bytes, size_t size) {
    return sb_snakes_restore(state, bytes, size) == SB_OK && sb_snakes_tick(state) == tick;
}

/* An input at `tick` itself first acts on the tick after. */
static sb_status trim(void *untyped, int32_t tick, sb_arena *arena) {
    (void)arena;
    sb_snakes_params *params = untyped;
    while (params->inputs.count > 0 &&
           params->inputs.items[params->inputs.count - 1].tick >= tick) {
        params->inputs.count--;
    }
    return SB_OK;
}

/* Pellets add to the cost of a checkpoint and hardly to that of a tick. */
static int32_t checkpoint_interval(const void *untyped) {
    enum { SHORTEST = 2 * SB_TICKS_PER_SECOND, PELLETS_LIKE_A_SNAKE = 500 };
    const sb_snakes_params *params = untyped;
    return SHORTEST * (1 + params->food / (PELLETS_LIKE_A_SNAKE * params->snakes));
}

static void steer(void *state, const void *untyped) {
    const sb_snakes_params *params = untyped;
    sb_snakes_set_inputs(state, params->inputs.items, params->inputs.count);
}

static const sb_simulation simulation = {
    .timeline_offset = offsetof(sb_snakes_params, timeline),
    .create = create,
    .advance = advance,
    .describe = sb_snakes_describe,
    .save = save,
    .restore = restore,
    .trim = trim,
    .checkpoint_interval = checkpoint_interval,
    .saving_offset = offsetof(sb_snakes_params, saving),
    .largest_save = sb_snakes_largest_save,
    .inputs = "inputs",
    .steer = steer,
};

static sb_status document(const void *params, sb_context *context, sb_document *out) {
    return sb_simulation_frames(&sb_snakes_generator, params, context, out);
}

static sb_status image(const void *params, sb_context *context, sb_image *out) {
    void *state = NULL;
    sb_status status = sb_simulation_seek(&sb_snakes_generator, params, context, &state);
    return status == SB_OK ? sb_snakes_draw(state, context->arena, out) : status;
}

const sb_generator sb_snakes_generator = {
    .name = "snakes",
    .summary = "An arena of snakes that eat, grow and cut each other off, at any tick",
    .revision = REVISION,
    .params = SB_TABLE(sb_snakes_params, rows),
    .main_params = SB_NAMES("snakes", "food", "half_width", "half_height", "tick"),
    .check = sb_snakes_check,
    .estimate = sb_snakes_estimate,
    .document = document,
    .image = image,
    .simulation = &simulation,
};

/* A score is of one tick, played from the start. */
static sb_status check_score(void *untyped, sb_format format, sb_context *context) {
    sb_snakes_params *params = untyped;
    params->timeline.frames = 1;
    params->saving = (sb_saving){0};
    return sb_snakes_check(params, format, context);
}

const sb_generator sb_snakes_score_generator = {
    .name = "snakes/score",
    .summary = "Each player's score, found by playing a game's inputs again from the start",
    .revision = REVISION,
    .uncached = true,
    .params = SB_TABLE(sb_snakes_params, score_rows),
    .check = check_score,
    .estimate = sb_snakes_score_estimate,
    .document = sb_snakes_score_document,
    .base = &sb_snakes_generator,
};

sb_snakes_params sb_snakes_defaults(void) {
    sb_snakes_params params;
    sb_table_defaults(&sb_snakes_generator.params, &params);
    return params;
}

sb_status sb_snakes_create(const sb_snakes_params *params, sb_arena *arena, sb_problems *problems,
                           sb_snakes **out) {
    sb_snakes_params checked = *params;
    sb_status status =
        sb_request_check(&(sb_request){&sb_snakes_generator, &checked, SB_FORMAT_JSON},
                         &(sb_context){.arena = arena, .problems = problems});
    return status == SB_OK ? sb_snakes_build(&checked, arena, out) : status;
}
