/* Running a timeline, with checkpoints.
 *
 * Checkpoints stand on a ladder. A run to tick T saves at T rounded down to a multiple of the
 * interval, and one stride below T rounded down to a multiple of each stride: the interval, twice
 * that, four times, and so on. That is a logarithmic number of saves, dense near T. A later run
 * looks at its own tick rounded down to each stride, and one stride below. So a client that asks
 * for a tick D later or earlier, or changes an input D back, replays at most about 4 D ticks and
 * two intervals, and every look-up is by one exact key. */
#include "base/order.h"
#include "kit/saved_state.h"

#include <inttypes.h>
#include <string.h>

int64_t sb_timeline_last(sb_timeline timeline) {
    return timeline.tick + (int64_t)(timeline.frames - 1) * timeline.every;
}

sb_status sb_timeline_check(sb_timeline *timeline, sb_format format, sb_problems *problems) {
    timeline->every = timeline->frames == 1 ? 1 : timeline->every;
    int64_t last = sb_timeline_last(*timeline);
    if (last > SB_MAX_TICK) {
        return sb_report(problems, SB_IMPOSSIBLE, "frames",
                         "The last frame would be tick %" PRId64
                         ", and the latest is %d. Lower tick, frames or every.",
                         last, SB_MAX_TICK);
    }
    if (format != SB_FORMAT_JSON && timeline->frames > 1) {
        return sb_report(problems, SB_IMPOSSIBLE, "frames",
                         "A picture shows one tick. Leave frames at 1, or use format=json.");
    }
    return SB_OK;
}

typedef struct playback {
    const sb_generator *generator;
    const sb_simulation *simulation;
    const void *params;
    sb_context *context;
    sb_checkpoints *checkpoints; /* NULL also for a run from a client's state. */
    sb_timeline timeline;
    int32_t interval;
    void *state;
    int32_t tick;
    double tick_work; /* The mean, if the context counts steps. */
} playback;

static bool make_key(const playback *run, int32_t tick, sb_request *key) {
    sb_arena *arena = run->context->arena;
    sb_request whole = {run->generator, (void *)run->params, SB_FORMAT_JSON};
    if (sb_request_copy(&whole, arena, key) != SB_OK) {
        return false;
    }
    memcpy((char *)key->params + run->simulation->timeline_offset, &(sb_timeline){tick, 1, 1},
           sizeof(sb_timeline));
    sb_saving_set(run->simulation, key->params, (sb_saving){0});
    return run->simulation->trim(key->params, tick, arena) == SB_OK;
}

static void save(const playback *run) {
    sb_arena *arena = run->context->arena;
    sb_arena_mark mark = sb_arena_here(arena);
    size_t size = run->simulation->save(run->state, NULL, 0);
    uint8_t *bytes = SB_TAKE(arena, uint8_t, size);
    sb_request key;
    if (bytes != NULL && make_key(run, run->tick, &key)) {
        run->simulation->save(run->state, bytes, size);
        run->checkpoints->store(run->checkpoints, &key, bytes, size);
    }
    sb_arena_rewind(arena, mark);
}

static bool resume_at(playback *run, int32_t tick) {
    sb_arena *arena = run->context->arena;
    sb_checkpoints *checkpoints = run->checkpoints;
    sb_arena_mark mark = sb_arena_here(arena);
    sb_request key;
    size_t size = 0;
    const uint8_t *bytes =
        make_key(run, tick, &key) ? checkpoints->load(checkpoints, &key, arena, &size) : NULL;
    if (bytes != NULL &&
        sb_simulation_open(run->generator, run->params, run->context, &run->state, &run->tick) ==
            SB_OK &&
        run->simulation->restore(run->state, tick, bytes, size)) {
        run->tick = tick;
        return true;
    }
    sb_arena_rewind(arena, mark);
    return false;
}

static bool is_kept(playback *run, int32_t tick) {
    sb_checkpoints *checkpoints = run->checkpoints;
    sb_arena_mark mark = sb_arena_here(run->context->arena);
    sb_request key;
    bool kept = make_key(run, tick, &key) && checkpoints->has(checkpoints, &key);
    sb_arena_rewind(run->context->arena, mark);
    return kept;
}

/* The latest place on the ladder where `succeeds` does, or 0. */
static int32_t descend(playback *run, bool (*succeeds)(playback *run, int32_t tick)) {
    int32_t goal = run->checkpoints == NULL ? 0 : run->timeline.tick;
    int64_t tried = goal + 1;
    for (int64_t stride = run->interval; stride <= goal; stride *= 2) {
        int64_t rung = goal / stride * stride;
        for (int64_t tick = rung; tick > 0 && tick >= rung - stride; tick -= stride) {
            if (tick < tried && succeeds(run, (int32_t)tick)) {
                return (int32_t)tick;
            }
            tried = sb_min64(tick, tried);
        }
    }
    return 0;
}

/* Goes in slices, between which the work can be cancelled. */
static sb_status step_to(playback *run, int32_t tick) {
    const double slice_work = 4e6;
    sb_status status = SB_OK;
    while (status == SB_OK && run->tick < tick) {
        int32_t ticks = tick - run->tick;
        if (ticks * run->tick_work > slice_work) {
            ticks = sb_max((int32_t)(slice_work / run->tick_work), 1);
        }
        run->tick += ticks;
        run->simulation->advance(run->state, run->tick);
        status = sb_step(run->context, ticks * run->tick_work);
    }
    return status;
}

static sb_status save_if_passed(playback *run, int32_t rung, int32_t tick) {
    if (rung <= run->tick || rung > tick) {
        return SB_OK;
    }
    sb_status status = step_to(run, rung);
    if (status == SB_OK) {
        save(run);
    }
    return status;
}

/* Steps to `tick`, and saves on those rungs of the ladder to `goal` that it passes. */
static sb_status advance(playback *run, int32_t tick, int32_t goal) {
    sb_status status = SB_OK;
    if (run->checkpoints != NULL) {
        int32_t stride = run->interval;
        while (stride <= goal / 2) {
            stride *= 2;
        }
        for (; status == SB_OK && stride >= run->interval; stride /= 2) {
            status = save_if_passed(run, goal / stride * stride - stride, tick);
        }
        if (status == SB_OK) {
            status = save_if_passed(run, goal / run->interval * run->interval, tick);
        }
    }
    return status == SB_OK ? step_to(run, tick) : status;
}

static playback prepare(const sb_generator *generator, const void *params, sb_context *context) {
    const sb_simulation *simulation = generator->simulation;
    bool from_client = sb_saving_of(simulation, params).state.size > 0;
    return (playback){.generator = generator,
                      .simulation = simulation,
                      .params = params,
                      .context = context,
                      .checkpoints = from_client ? NULL : context->checkpoints,
                      .timeline = sb_timeline_of(simulation, params),
                      .interval = simulation->checkpoint_interval(params)};
}

double sb_simulation_share_left(const sb_generator *generator, const void *params,
                                sb_context *context) {
    playback run = prepare(generator, params, context);
    int32_t saved = descend(&run, is_kept);
    return saved == 0 ? 1 : 1 - saved / (double)sb_timeline_last(run.timeline);
}

static sb_status start(const sb_generator *generator, const void *params, sb_context *context,
                       playback *run) {
    *run = prepare(generator, params, context);
    if (context->progress != NULL) {
        int32_t first = sb_saving_tick(sb_saving_of(run->simulation, params));
        double ticks = (double)(sb_timeline_last(run->timeline) - first + 1);
        run->tick_work = generator->estimate(params, SB_FORMAT_JSON).work / ticks;
    }
    sb_status status = SB_OK;
    if (descend(run, resume_at) == 0) {
        status = sb_simulation_open(generator, params, context, &run->state, &run->tick);
    }
    if (status == SB_OK && run->simulation->recall != NULL &&
        run->tick < sb_timeline_last(run->timeline)) {
        status = run->simulation->recall(run->state, context);
    }
    return status == SB_OK ? advance(run, run->timeline.tick, run->timeline.tick) : status;
}

sb_status sb_simulation_seek(const sb_generator *generator, const void *params, sb_context *context,
                             void **state) {
    playback run;
    sb_status status = start(generator, params, context, &run);
    *state = run.state;
    return status;
}

static sb_status put_state(const playback *run, sb_document *out) {
    sb_text state;
    sb_status status = sb_simulation_save(run->generator, run->params, run->state, run->tick,
                                          run->context->arena, &state);
    if (status == SB_OK) {
        sb_put_text(out, "state", state);
    }
    return status;
}

sb_status sb_simulation_frames(const sb_generator *generator, const void *params,
                               sb_context *context, sb_document *out) {
    playback run;
    sb_status status = start(generator, params, context, &run);
    if (status != SB_OK) {
        return status;
    }
    int32_t last = (int32_t)sb_timeline_last(run.timeline);
    sb_open_list(out, "frames");
    for (int32_t frame = 0; status == SB_OK && frame < run.timeline.frames; frame++) {
        status = advance(&run, run.timeline.tick + frame * run.timeline.every, last);
        sb_open_object(out, NULL);
        run.simulation->describe(run.state, out);
        sb_close_object(out);
    }
    sb_close_list(out);
    return status == SB_OK && sb_saving_of(run.simulation, params).save ? put_state(&run, out)
                                                                        : status;
}
