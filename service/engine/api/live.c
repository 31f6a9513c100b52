/* Simulations that are held open. Each has an arena for its parameters and its state, and another
 * for its latest inputs. */
#include "handle.h"
#include "json_input.h"
#include "json_writer.h"
#include "routing.h"
#include "target.h"

#include <seedbed/number.h>
#include <seedbed/simulation.h>

#include <inttypes.h>
#include <stdlib.h>

/* It is allocated apart, so that a start which fails leaves the last run as it was, and because a
 * state may keep pointers to the context. */
typedef struct live_run {
    sb_arena arena, inputs_arena;
    sb_context context;
    memo_session memo;
    sb_request request;
    pack_hold hold;
    const sb_simulation *simulation;
    void *state;
    int32_t tick;
} live_run;

struct sb_live {
    engine_handle *owner;
    live_run *run; /* NULL until it is started. */
};

static void end_run(live_run *run) {
    if (run != NULL) {
        memo_session_end(&run->memo);
        sb_arena_free(&run->inputs_arena);
        pack_hold_release(&run->hold);
        sb_arena_free(&run->arena);
        free(run);
    }
}

sb_live *sb_live_create(sb_engine *engine) {
    sb_live *live = malloc(sizeof *live);
    if (live != NULL) {
        *live = (sb_live){.owner = handle_hold(engine)};
    }
    return live;
}

void sb_live_destroy(sb_live *live) {
    if (live != NULL) {
        end_run(live->run);
        handle_release(live->owner);
        free(live);
    }
}

int32_t sb_live_tick(const sb_live *live) { return live->run == NULL ? -1 : live->run->tick; }

static sb_reply *not_started(void) {
    return answer_problem(PROBLEM_INVALID, "The simulation has not been started.");
}

/* Opens an object with the tick, which answer_object closes. */
static json_writer begin_object(const live_run *run, encoded *content) {
    json_writer writer = json_writer_make(&content->body);
    sb_open_object(&writer.document, NULL);
    sb_put_integer(&writer.document, "tick", run->tick);
    return writer;
}

static sb_reply *answer_object(json_writer *writer, encoded *content) {
    sb_close_object(&writer->document);
    buffer_add_char(&content->body, '\n');
    return answer_content(format_info_of(SB_FORMAT_JSON)->media_type, NULL, content);
}

static sb_reply *conclude(const sb_live *live, sb_status status) {
    if (status != SB_OK) {
        return answer_failure(status, &live->owner->problems);
    }
    encoded content = {0};
    json_writer writer = begin_object(live->run, &content);
    return answer_object(&writer, &content);
}

static sb_timeline *timeline_in(const live_run *run, const sb_request *request) {
    return (sb_timeline *)(void *)((char *)request->params + run->simulation->timeline_offset);
}

/* A copy of the run's request without the state that it was started from, which has served. */
static sb_status copy_request(const live_run *run, sb_arena *arena, sb_request *out) {
    sb_status status = sb_request_copy(&run->request, arena, out);
    if (status == SB_OK && run->simulation->saving_offset != 0) {
        memset((char *)out->params + run->simulation->saving_offset, 0, sizeof(sb_saving));
    }
    return status;
}

static sb_status open_run(engine_handle *owner, const sb_generator *generator,
                          const request_target *target, live_run *run) {
    sb_status status =
        handle_accept(owner, generator, target, &run->context, &run->request, &run->hold);
    if (status != SB_OK) {
        return status;
    }
    sb_timeline timeline = *timeline_in(run, &run->request);
    if (run->request.format != SB_FORMAT_JSON || timeline.frames != 1) {
        return sb_report(&owner->problems, SB_INVALID, timeline.frames != 1 ? "frames" : "format",
                         "A simulation that is held open gives one frame at a time, as JSON. Leave "
                         "out frames and format.");
    }
    run->tick = timeline.tick;
    run->context.memo = &run->memo.memo;
    return sb_simulation_seek(generator, run->request.params, &run->context, &run->state);
}

sb_reply *sb_live_start(sb_live *live, const char *url, size_t url_size, const void *body,
                        size_t body_size) {
    request_target target;
    sb_reply *refusal =
        target_read(target_text(url, url_size), target_text(body, body_size), &target);
    if (refusal != NULL) {
        return refusal;
    }
    const sb_generator *generator = route_generator(target.path);
    if (generator == NULL) {
        return target_not_found(&target);
    }
    if (generator->simulation == NULL) {
        return answer_problem(PROBLEM_INVALID, "This generator is not a simulation.");
    }
    live_run *run = malloc(sizeof *run);
    if (run == NULL) {
        return answer_no_memory();
    }
    *run = (live_run){.arena = sb_arena_make(NULL, 0, SB_NO_LIMIT),
                      .inputs_arena = sb_arena_make(NULL, 0, SB_NO_LIMIT),
                      .context = handle_begin(live->owner, &run->arena),
                      .memo = memo_session_begin(&live->owner->memo),
                      .simulation = generator->simulation};
    sb_status status = open_run(live->owner, generator, &target, run);
    if (status == SB_OK) {
        end_run(live->run);
        live->run = run;
    } else {
        end_run(run);
    }
    return conclude(live, status);
}

static sb_status read_inputs(const live_run *run, sb_text body, sb_context *context,
                             sb_request *steered) {
    const char *name = run->simulation->inputs;
    if (name == NULL) {
        return sb_report(context->problems, SB_INVALID, "", "%s takes no inputs.",
                         steered->generator->name);
    }
    const sb_param *row = sb_table_find(&steered->generator->params, sb_text_of(name));
    json_t *json;
    sb_value list = {0};
    sb_status status = json_input_load(body, "", "The body", context->problems, &json);
    if (status == SB_OK && (json_object_size(json) != 1 || json_object_get(json, name) == NULL)) {
        status = sb_report(context->problems, SB_INVALID, "",
                           "Only %s can change while it runs. Send {\"%s\": [...]}.", name, name);
    }
    if (status == SB_OK) {
        status = json_input_value(row, json_object_get(json, name), context, &list);
    }
    json_decref(json);
    if (status != SB_OK) {
        return status;
    }
    sb_param_set(row, steered->params, list);
    return sb_request_check(steered, context);
}

sb_reply *sb_live_steer(sb_live *live, const void *body, size_t body_size) {
    live_run *run = live->run;
    request_target target;
    sb_reply *refusal = run == NULL
                            ? not_started()
                            : target_read(sb_text_of(""), target_text(body, body_size), &target);
    if (run == NULL || refusal != NULL) {
        return refusal;
    }
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = handle_begin(live->owner, &arena);
    sb_request steered;
    sb_status status = copy_request(run, &arena, &steered);
    if (status == SB_OK) {
        status = read_inputs(run, target.body, &context, &steered);
    }
    if (status == SB_OK) {
        run->simulation->steer(run->state, steered.params);
        sb_arena_free(&run->inputs_arena);
        run->inputs_arena = arena;
    } else {
        sb_arena_free(&arena);
    }
    return conclude(live, status);
}

/* Priced as a request for that many ticks from the start. */
static sb_status admit_step(engine_handle *owner, const live_run *run, int32_t ticks) {
    if (ticks < 0 || ticks > SB_MAX_TICK - run->tick) {
        return sb_report(&owner->problems, SB_INVALID, "ticks",
                         "ticks must be a whole number from 0 to %" PRId32 "; got %" PRId32 ".",
                         SB_MAX_TICK - run->tick, ticks);
    }
    sb_arena arena = handle_scratch(owner);
    sb_request priced;
    sb_status status = copy_request(run, &arena, &priced);
    if (status == SB_OK) {
        timeline_in(run, &priced)->tick = ticks;
        status = handle_expect_work(owner, admission_cost(&priced).work);
    }
    sb_arena_free(&arena);
    sb_decimal limit = owner->engine.limits.seconds;
    if (status == SB_OK && owner->work_expected > sb_decimal_value(limit) * 1e9) {
        return sb_report(&owner->problems, SB_IMPOSSIBLE, "ticks",
                         "This may take over the limit of %s s of work. Step fewer ticks at once.",
                         sb_decimal_text(limit).text);
    }
    return status;
}

sb_reply *sb_live_step(sb_live *live, int32_t ticks) {
    const double slice_work = 4e6; /* Between two chances to cancel. */
    live_run *run = live->run;
    if (run == NULL) {
        return not_started();
    }
    sb_context context = handle_begin(live->owner, NULL);
    sb_status status = admit_step(live->owner, run, ticks);
    double tick_work = live->owner->work_expected / (ticks + 1.0);
    while (status == SB_OK && ticks > 0) {
        int32_t slice =
            ticks * tick_work > slice_work ? (int32_t)(slice_work / tick_work) + 1 : ticks;
        ticks -= slice;
        run->tick += slice;
        run->simulation->advance(run->state, run->tick);
        status = ticks > 0 ? sb_step(&context, slice * tick_work) : SB_OK;
    }
    return conclude(live, status);
}

sb_reply *sb_live_read(sb_live *live) {
    if (live->run == NULL) {
        return not_started();
    }
    encoded content = {0};
    json_writer writer = json_writer_make(&content.body);
    sb_open_object(&writer.document, NULL);
    live->run->simulation->describe(live->run->state, &writer.document);
    return answer_object(&writer, &content);
}

sb_reply *sb_live_save(sb_live *live) {
    const live_run *run = live->run;
    if (run == NULL) {
        return not_started();
    }
    if (run->simulation->saving_offset == 0) {
        return answer_problem(PROBLEM_INVALID, "This simulation cannot be saved.");
    }
    sb_arena arena = handle_scratch(live->owner);
    sb_text state;
    sb_status status = sb_simulation_save(run->request.generator, run->request.params, run->state,
                                          run->tick, &arena, &state);
    sb_reply *reply = answer_no_memory();
    if (status == SB_OK && state.size > SB_MAX_STATE_SIZE) {
        reply =
            answer_problem(PROBLEM_IMPOSSIBLE, "The state is too large for a request to restore.");
    } else if (status == SB_OK) {
        encoded content = {0};
        json_writer writer = begin_object(run, &content);
        sb_put_text(&writer.document, "state", state);
        reply = answer_object(&writer, &content);
    }
    sb_arena_free(&arena);
    return reply;
}
