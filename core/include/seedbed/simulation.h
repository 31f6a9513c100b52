/* What simulations share: a timeline of ticks, and checkpoints that make a late tick cheap. */
#ifndef SEEDBED_SIMULATION_H
#define SEEDBED_SIMULATION_H

#include <seedbed/generator.h>

SB_BEGIN_DECLS

#define SB_TICKS_PER_SECOND 60
#define SB_MAX_TICK 100000000 /* 19 days */
#define SB_MAX_FRAMES 10000

/* The ticks `tick`, `tick + every`, ... Tick 0 is the state before any step. */
typedef struct sb_timeline {
    int32_t tick;
    int32_t frames;
    int32_t every;
} sb_timeline;

/* The rows for a struct's `sb_timeline timeline`. */
/* clang-format off */
#define SB_TIMELINE_ROWS(type)                                                                     \
    {.name = "tick", .kind = SB_INTEGER, SB_FIELD(type, timeline.tick), .drives_cost = true,       \
     .min = 0, .max = SB_MAX_TICK, .fallback = 600, .unit = "ticks",                               \
     .help = "The first tick returned, at 60 a second"},                                           \
    {.name = "frames", .kind = SB_INTEGER, SB_FIELD(type, timeline.frames), .drives_cost = true,   \
     .min = 1, .max = SB_MAX_FRAMES, .fallback = 1, .help = "How many ticks are returned"},        \
    {.name = "every", .kind = SB_INTEGER, SB_FIELD(type, timeline.every), .drives_cost = true,     \
     .min = 1, .max = SB_MAX_TICK, .fallback = 1, .unit = "ticks",                                 \
     .help = "From one returned tick to the next"}
/* clang-format on */

int64_t sb_timeline_last(sb_timeline timeline);

/* Refuses a last tick past SB_MAX_TICK, and a picture of several frames. With one frame, `every`
 * goes back to 1. */
SB_MUST_USE sb_status sb_timeline_check(sb_timeline *timeline, sb_format format,
                                        sb_problems *problems);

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
} sb_simulation;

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

/* The state at the timeline's first tick, by way of the context's checkpoints if it has any. */
SB_MUST_USE sb_status sb_simulation_seek(const sb_generator *generator, const void *params,
                                         sb_context *context, void **state);

/* Writes the list "frames" for the whole timeline. */
SB_MUST_USE sb_status sb_simulation_frames(const sb_generator *generator, const void *params,
                                           sb_context *context, sb_document *out);

SB_END_DECLS

#endif
