/* What simulations share: a timeline of ticks, checkpoints that make a late tick cheap, and saved
 * states, with which a client can go on for ever. */
#ifndef SEEDBED_SIMULATION_H
#define SEEDBED_SIMULATION_H

#include <seedbed/generator.h>

SB_BEGIN_DECLS

#define SB_TICKS_PER_SECOND 60
#define SB_MAX_TICK 2000000000 /* 385 days */
#define SB_MAX_FRAMES 10000

/* The ticks `tick`, `tick + every`, ... Tick 0 is the state before any step. */
typedef struct sb_timeline {
    int32_t tick;
    int32_t frames;
    int32_t every;
} sb_timeline;

/* The rows for a struct's sb_timeline `member`, and for one that is called `timeline`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in parentheses. */
/* clang-format off */
#define SB_TIMELINE_ROWS_OF(type, member)                                                          \
    {.name = "tick", .kind = SB_INTEGER, SB_FIELD(type, member.tick), .drives_cost = true,         \
     .min = 0, .max = SB_MAX_TICK, .fallback = 600, .unit = "ticks",                               \
     .help = "The first tick returned, at 60 a second"},                                           \
    {.name = "frames", .kind = SB_INTEGER, SB_FIELD(type, member.frames), .drives_cost = true,     \
     .min = 1, .max = SB_MAX_FRAMES, .fallback = 1, .help = "How many ticks are returned"},        \
    {.name = "every", .kind = SB_INTEGER, SB_FIELD(type, member.every), .drives_cost = true,       \
     .min = 1, .max = SB_MAX_TICK, .fallback = 1, .unit = "ticks",                                 \
     .help = "From one returned tick to the next"}
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */
#define SB_TIMELINE_ROWS(type) SB_TIMELINE_ROWS_OF(type, timeline)

int64_t sb_timeline_last(sb_timeline timeline);

/* Refuses a last tick past SB_MAX_TICK, and a picture of several frames. With one frame, `every`
 * goes back to 1. */
SB_MUST_USE sb_status sb_timeline_check(sb_timeline *timeline, sb_format format,
                                        sb_problems *problems);

/* The longest saved state, in characters. It leaves room for the rest of a request's body. */
#define SB_MAX_STATE_SIZE 4000000

typedef struct sb_saving {
    bool save;     /* Whether the document ends with the last frame's state. */
    sb_text state; /* Such a state to start from, or nothing for tick 0. */
} sb_saving;

/* The rows for a struct's sb_saving `member`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a member's name cannot stand in parentheses. */
/* clang-format off */
#define SB_SAVING_ROWS(type, member)                                                               \
    {.name = "save", .kind = SB_BOOLEAN, SB_FIELD(type, member.save), .late = true,                \
     .help = "Add the last frame's state to the reply, so that a later request can start there"},  \
    {.name = "state", .kind = SB_TEXT, SB_FIELD(type, member.state), .late = true,                 \
     .transient = true, .max = SB_MAX_STATE_SIZE,                                                  \
     .help = "A state from an earlier reply to start from; tick still counts from 0"}
/* clang-format on */
/* NOLINTEND(bugprone-macro-parentheses) */

/* A simulation as the checkpoint machinery sees it. Parameters are checked ones. */
typedef struct sb_simulation {
    size_t timeline_offset; /* Where the sb_timeline lies in the parameter struct. */

    /* The state at tick 0. It takes here all the memory that it will ever need. */
    sb_status (*create)(const void *params, sb_arena *arena, void **state);
    /* Steps to `tick`, which is not in the past. */
    void (*advance)(void *state, int32_t tick);
    /* Writes the members of one frame's object. */
    void (*describe)(const void *state, sb_document *out);

    /* Returns the size of the saved state, and writes it if `capacity` is enough. The bytes are the
     * same on every machine. */
    size_t (*save)(const void *state, uint8_t *bytes, size_t capacity);
    /* Loads what was saved at `tick` into a new state. It is safe on any bytes: after false the
     * state must be dropped, and after true it can be stepped and described. */
    bool (*restore)(void *state, int32_t tick, const uint8_t *bytes, size_t size);

    /* Trims a copy of the parameters to what has shaped the state by `tick`, which above all drops
     * later inputs. Requests whose trimmed parameters are equal share that checkpoint. */
    sb_status (*trim)(void *params, int32_t tick, sb_arena *arena);
    /* The fewest ticks between checkpoints: enough that saving costs little beside stepping.
     * It depends on neither the timeline nor the inputs. */
    int32_t (*checkpoint_interval)(const void *params);

    /* Optional: `create`, for a simulation that can use the context's memo or report a problem. */
    sb_status (*create_in)(const void *params, sb_context *context, void **state);

    /* Where the sb_saving lies in the parameter struct, or 0 if there is none. With one, what
     * `save` writes is given to clients, and so `restore` must read it in every later release. */
    size_t saving_offset;
    /* The most that `save` can write, at any tick and from any state that loads. */
    size_t (*largest_save)(const void *params);

    /* The name of the list that holds what players do, or NULL. A state is not bound to it. */
    const char *inputs;
    /* With `inputs`: the state drops its list, and borrows that of `params`, which differ from its
     * own in nothing else. Inputs for ticks that have passed have no effect. */
    void (*steer)(void *state, const void *params);

    /* Optional. Before a state is stepped, it takes from the context's memo what it would otherwise
     * have to make again. */
    sb_status (*recall)(void *state, sb_context *context);
} sb_simulation;

/* The last step of a descriptor's `check`, once the other parameters are in canonical form. It
 * refuses a state that is damaged, belongs to other parameters or lies after the first frame, and
 * `save` where the state might be longer than SB_MAX_STATE_SIZE. */
SB_MUST_USE sb_status sb_saving_check(const sb_generator *generator, void *params, sb_format format,
                                      sb_problems *problems);

/* For a descriptor's `estimate`: the tick that a checked request starts from, and what reading and
 * writing its states costs. */
int32_t sb_saving_tick(sb_saving saving);
sb_cost sb_saving_cost(const sb_generator *generator, const void *params);

/* The simulation as the parameters' `state` has it, or else at tick 0. */
SB_MUST_USE sb_status sb_simulation_open(const sb_generator *generator, const void *params,
                                         sb_context *context, void **state, int32_t *tick);

/* The text that `state` takes, for a simulation that stands at `tick`. It lives in `arena`. */
SB_MUST_USE sb_status sb_simulation_save(const sb_generator *generator, const void *params,
                                         const void *state, int32_t tick, sb_arena *arena,
                                         sb_text *out);

/* Somewhere to keep checkpoints. `key` is a request for the single tick that was saved. */
typedef struct sb_checkpoints sb_checkpoints;
struct sb_checkpoints {
    /* Gives the saved bytes, allocated in `arena`, or NULL. */
    const uint8_t *(*load)(sb_checkpoints *self, const sb_request *key, sb_arena *arena,
                           size_t *size);
    void (*store)(sb_checkpoints *self, const sb_request *key, const uint8_t *bytes, size_t size);
    /* Only sb_simulation_share_left calls this. */
    bool (*has)(sb_checkpoints *self, const sb_request *key);
};

/* The share of a request's ticks, from 0 to 1, that the context's checkpoints leave to be run. */
double sb_simulation_share_left(const sb_generator *generator, const void *params,
                                sb_context *context);

/* The state at the timeline's first tick, from the parameters' `state`, or else by way of the
 * context's checkpoints if it has any. */
SB_MUST_USE sb_status sb_simulation_seek(const sb_generator *generator, const void *params,
                                         sb_context *context, void **state);

/* Writes the list "frames" for the whole timeline, and then "state" if that is asked for. */
SB_MUST_USE sb_status sb_simulation_frames(const sb_generator *generator, const void *params,
                                           sb_context *context, sb_document *out);

SB_END_DECLS

#endif
