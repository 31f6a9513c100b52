/* Simulations without end: what a poll from a state costs, early in a game and an hour in. */
#include "measure.h"
#include "pipeline.h"

#include <seedbed/snakes.h>

#include <stdio.h>

enum { MINUTE = 60 * SB_TICKS_PER_SECOND, HOUR = 60 * MINUTE, SAMPLES = 4, POLL_TICKS = 6 };

typedef struct game {
    const char *name, *url;
} game;

typedef struct poll {
    const sb_engine *engine;
    sb_text url, body;
} poll;

/* From the request's text to the reply's bytes. */
static void answer(void *argument) {
    const poll *asked = argument;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = {.arena = &arena};
    sb_request request;
    pack_hold hold = {0};
    sb_cost cost;
    encoded out = {0};
    measure_require(
        engine_read_url(asked->engine, asked->url, asked->body, &context, &request, &hold));
    measure_require(engine_admit(asked->engine, &request, &context, &cost));
    measure_require(engine_generate(asked->engine, &request, &context, &out));
    encoded_free(&out);
    sb_arena_free(&arena);
}

/* A game that is being played, from which states are taken. */
typedef struct session {
    sb_arena arena;
    sb_request request;
    void *state;
} session;

static sb_text body_at(session *played, int32_t tick) {
    enum { OTHER_BYTES = 160 };
    const sb_generator *generator = played->request.generator;
    sb_text state;
    generator->simulation->advance(played->state, tick);
    measure_require(sb_simulation_save(generator, played->request.params, played->state, tick,
                                       &played->arena, &state));
    char input[64] = "";
    if (generator == &sb_snakes_generator) {
        (void)snprintf(input, sizeof input, "\"inputs\":[{\"tick\":%d,\"heading\":90}],",
                       (int)tick);
    }
    char *body = SB_TAKE(&played->arena, char, state.size + OTHER_BYTES);
    measure_require(body == NULL ? SB_NO_MEMORY : SB_OK);
    (void)snprintf(body, state.size + OTHER_BYTES,
                   "{%s\"save\":true,\"tick\":%d,\"state\":\"%.*s\"}", input,
                   (int)(tick + POLL_TICKS), (int)state.size, state.data);
    return sb_text_of(body);
}

/* The mean over the minute that starts at `first`. */
static double poll_seconds(const sb_engine *engine, sb_text url, session *played, int32_t first) {
    double seconds = 0;
    for (int32_t sample = 1; sample <= SAMPLES; sample++) {
        int32_t tick = first + sample * MINUTE / SAMPLES - 2 * POLL_TICKS;
        seconds += measure_seconds(answer, &(poll){engine, url, body_at(played, tick)});
    }
    return seconds / SAMPLES;
}

static void report(const sb_engine *engine, game measured) {
    session played = {.arena = sb_arena_make(NULL, 0, SB_NO_LIMIT)};
    sb_context context = {.arena = &played.arena};
    sb_text url = sb_text_of(measured.url);
    pack_hold hold = {0};
    int32_t tick;
    measure_require(engine_read_url(engine, url, (sb_text){0}, &context, &played.request, &hold));
    measure_require(sb_request_check(&played.request, &context));
    measure_require(sb_simulation_open(played.request.generator, played.request.params, &context,
                                       &played.state, &tick));
    double early = poll_seconds(engine, url, &played, 0);
    double late = poll_seconds(engine, url, &played, HOUR);
    char what[96];
    (void)snprintf(what, sizeof what, "a poll from a state an hour in: %s", measured.name);
    measure_report((measure_row){what, late / early, "x one in the first minute", AT_MOST, 2},
                   "%.3f against %.3f ms", 1e3 * late, 1e3 * early);
    sb_arena_free(&played.arena);
}

int main(void) {
    static const game games[] = {
        {"10 snakes", "/v1/snakes?seed=bench&players=1"},
        {"crowd of 200", "/v1/crowd?seed=bench&agents=200&spawn_interval=0&avoid=true"},
        {"200 in a dungeon", "/v1/dungeon/crowd?seed=bench&rooms=30&room_width=15&room_height=11&"
                             "agents=200"}};
    memo_store memo = {.budget = (size_t)DEFAULT_MEMO_MB << 20};
    sb_engine engine = {
        .limits = {.seconds = SB_EXACT(SB_USUAL_WORK_SECONDS), .reply_mb = SB_USUAL_REPLY_MB},
        .memo = &memo};
    for (size_t i = 0; i < SB_COUNT(games); i++) {
        report(&engine, games[i]);
    }
    memo_store_clear(&memo);
    return 0;
}
