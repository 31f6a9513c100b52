/* Every generator, in every format, over the parameters that it accepts. */
#include "encode.h"
#include "requests.h"
#include "support.h"
#include "url.h"

#include <seedbed/chests.h>
#include <seedbed/ground.h>
#include <seedbed/level.h>
#include <seedbed/simulation.h>

#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static const work_limits limits = {.seconds = SB_EXACT(0.004), .reply_mb = 1};
/* Pictures have a least size, and some ground must be made before it is read. So both have a least
 * cost. */
static const work_limits roomy_limits = {.seconds = SB_EXACT(0.06), .reply_mb = 4};

/* NOLINTNEXTLINE(misc-no-recursion): documents are a few levels deep. */
static void require_plain_values(json_t *json) {
    REQUIRE(!json_is_null(json));
    REQUIRE(!json_is_real(json) || json_real_value(json) != 0 || !signbit(json_real_value(json)));
    size_t index;
    const char *name;
    json_t *child;
    json_array_foreach(json, index, child) {
        REQUIRE(!json_is_array(child));
        require_plain_values(child);
    }
    json_object_foreach(json, name, child) { require_plain_values(child); }
}

static void require_json(sb_text body) {
    json_t *json =
        json_loadb(body.data, body.size,
                   JSON_REJECT_DUPLICATES | JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, NULL);
    REQUIRE(json_is_object(json));
    require_plain_values(json);
    json_decref(json);
}

static void require_finite_floats(sb_text body) {
    for (size_t at = 0; at + sizeof(float) <= body.size; at += sizeof(float)) {
        float height;
        memcpy(&height, body.data + at, sizeof height);
        REQUIRE(isfinite(height));
    }
}

/* Runs in an arena that starts full of `litter`, so that reading unset memory shows as a difference
 * between two runs. */
static sb_status run(const sb_request *request, sb_cost cost, int litter, sb_problems *problems,
                     encoded *out) {
    enum { LITTERED_BYTES = 256 << 10 };
    void *memory = malloc(LITTERED_BYTES);
    REQUIRE(memory != NULL);
    sb_arena arena = sb_arena_make(memset(memory, litter, LITTERED_BYTES), LITTERED_BYTES,
                                   SB_WORKING_BYTES + (size_t)cost.reply_bytes);
    problems->count = 0;
    sb_status status =
        encode_request(request, &(sb_context){.arena = &arena, .problems = problems}, out);
    require_explained(status, problems);
    REQUIRE(status != SB_OK || (out->body.size > 0 && (double)out->body.size <= cost.reply_bytes));
    sb_arena_free(&arena);
    free(memory);
    return status;
}

static sb_status require_repeatable(const sb_request *request, sb_cost cost,
                                    sb_problems *problems) {
    encoded first = {0};
    encoded second = {0};
    sb_status status = run(request, cost, 0, problems, &first);
    REQUIRE(run(request, cost, UINT8_MAX, problems, &second) == status);
    sb_text body = buffer_text(&first.body);
    REQUIRE(sb_text_equal(body, buffer_text(&second.body)));
    REQUIRE(sb_text_equal(buffer_text(&first.facts), buffer_text(&second.facts)));
    if (status == SB_OK &&
        (request->format == SB_FORMAT_JSON || request->format == SB_FORMAT_TMJ)) {
        require_json(body);
    } else if (status == SB_OK && request->format == SB_FORMAT_F32) {
        require_finite_floats(body);
    }
    encoded_free(&first);
    encoded_free(&second);
    return status;
}

/* The same request with another seed of the same length. */
static sb_request reseeded(const sb_request *request, sb_arena *arena) {
    sb_text seed = sb_request_seed(request);
    char *other = SB_TAKE(arena, char, seed.size);
    sb_request copy;
    REQUIRE(other != NULL && sb_request_copy(request, arena, &copy) == SB_OK);
    memcpy(other, seed.data, seed.size);
    other[0] ^= 1;
    sb_param_set(&copy.generator->params.rows[SB_SEED_ROW], copy.params,
                 (sb_value){.data = other, .count = seed.size});
    return copy;
}

static bool may_depend_on_luck(const sb_request *request) {
    return request->generator == &sb_chests_generator &&
           ((const sb_chests_params *)request->params)->min_distance > 0;
}

static sb_text saved(const sb_simulation *simulation, const void *state, sb_arena *arena) {
    size_t size = simulation->save(state, NULL, 0);
    uint8_t *bytes = SB_TAKE(arena, uint8_t, size);
    REQUIRE(bytes != NULL && simulation->save(state, bytes, size) == size);
    return (sb_text){(const char *)bytes, size};
}

/* A state saved halfway, from the trimmed parameters, must restore and end as an unbroken run. */
static void require_resumable(const sb_request *request, sb_arena *arena) {
    const sb_simulation *simulation = request->generator->simulation;
    sb_timeline timeline;
    memcpy(&timeline, (char *)request->params + simulation->timeline_offset, sizeof timeline);
    int32_t halfway = (timeline.tick + 1) / 2;
    sb_request trimmed;
    REQUIRE(sb_request_copy(request, arena, &trimmed) == SB_OK);
    REQUIRE(simulation->trim(trimmed.params, halfway, arena) == SB_OK);
    void *early;
    void *resumed;
    void *unbroken;
    REQUIRE(simulation->create(trimmed.params, arena, &early) == SB_OK);
    REQUIRE(simulation->create(request->params, arena, &resumed) == SB_OK);
    REQUIRE(simulation->create(request->params, arena, &unbroken) == SB_OK);
    simulation->advance(early, halfway);
    sb_text checkpoint = saved(simulation, early, arena);
    REQUIRE(
        simulation->restore(resumed, halfway, (const uint8_t *)checkpoint.data, checkpoint.size));
    simulation->advance(resumed, timeline.tick);
    simulation->advance(unbroken, timeline.tick);
    REQUIRE(sb_text_equal(saved(simulation, resumed, arena), saved(simulation, unbroken, arena)));
}

/* The input is not readable, so FUZZ_SHOW=1 prints each request before it runs. */
static void show(const sb_request *request) {
    if (getenv("FUZZ_SHOW") != NULL) {
        buffer url = {0};
        url_write(&url, request);
        (void)fprintf(stderr, "%s\n", buffer_string(&url));
        buffer_free(&url);
    }
}

static bool has_least_cost(const sb_request *request) {
    const sb_generator *own = request->generator;
    const sb_ground *ground = (own->base != NULL ? own->base : own)->ground;
    return request->format == SB_FORMAT_PNG || (ground != NULL && ground->area_work != NULL);
}

/* A level is priced by its worst seed, and takes a small part of that. */
static work_limits limits_for(const sb_request *request) {
    if (request->generator == &sb_level_generator ||
        request->generator->base == &sb_level_generator) {
        return (work_limits){.seconds = SB_EXACT(0.1), .reply_mb = 16};
    }
    return has_least_cost(request) ? roomy_limits : limits;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    sb_context *context = fresh_context();
    sb_request request = draw_request((sb_text){(const char *)data, size}, context->arena);
    sb_request sibling = reseeded(&request, context->arena);
    work_limits limit = limits_for(&request);
    sb_cost cost;
    sb_cost sibling_cost;
    sb_status status = admit_lowered(&request, limit, context, &cost);
    show(&request);
    require_explained(status, context->problems);
    REQUIRE(admit_lowered(&sibling, limit, &(sb_context){.arena = context->arena}, &sibling_cost) ==
            status);
    if (status != SB_OK) {
        return 0;
    }
    REQUIRE(cost.work > 0 && cost.work == sibling_cost.work);
    require_canonical(&request, context->arena);
    status = require_repeatable(&request, cost, context->problems);

    encoded other = {0};
    REQUIRE(run(&sibling, sibling_cost, 0, context->problems, &other) == status ||
            may_depend_on_luck(&request));
    encoded_free(&other);
    if (request.generator->simulation != NULL) {
        require_resumable(&request, context->arena);
    }
    return 0;
}
