#include "forgery.h"

#include "base/bytes.h"
#include "support.h"

static const char *const scene_urls[] = {
    "/v1/crowd?seed=a&tick=200&agents=5&spawn_interval=0.5",
    "/v1/crowd?seed=a&tick=50&agents=9&spawn_interval=0&avoid=true&range=2&stop_distance=2",
    "/v1/crowd?seed=a&tick=90&agents=3&spawn_interval=0&range=8&"
    "obstacles=[{\"x\":0,\"z\":0,\"radius\":3},{\"x\":4,\"z\":0,\"radius\":1.5}]",
    "/v1/crowd?seed=a&tick=40&agents=4&spawn_interval=0.3&avoid=true&radius=0.05&range=1000&"
    "move_speed=50&stop_distance=40&obstacles=[{\"x\":9,\"z\":0,\"radius\":8}]",
    "/v1/snakes?seed=a&tick=30&snakes=1&start_length=1&food=2",
    "/v1/snakes?seed=a&tick=150&snakes=3&start_length=2&food=6&half_width=3&half_height=3",
    "/v1/"
    "snakes?seed=a&tick=400&snakes=4&start_length=3&food=0&half_width=4&half_height=3&players=3",
    "/v1/snakes?seed=a&tick=300&snakes=2&food=9&players=2&respawn=false&"
    "inputs=[{\"tick\":9,\"heading\":90,\"boost\":true},{\"tick\":310,\"snake\":1,\"heading\":0}]",
    "/v1/dungeon/crowd?seed=a&tick=700&rooms=3&room_width=7&room_height=7&agents=12",
    "/v1/dungeon/crowd?seed=a&tick=203&rooms=4&room_width=6&room_height=5&agents=5&locks=1&"
    "shut=both&radius=0.45&move_speed=8&dwell=0&spawn_interval=0.3&respawn=true&"
    "spawns=[{\"mark\":\"room\"}]&goals=[{\"mark\":\"room\",\"leave\":0.3}]",
    "/v1/dungeon/crowd?seed=a&tick=590&rooms=2&room_width=9&room_height=5&agents=20&"
    "kinds=[{\"name\":\"a\",\"radius\":0.1,\"speed\":0.3},{\"name\":\"b\",\"speed\":5}]&"
    "goals=[{\"x\":2,\"z\":2},{\"mark\":\"boss_room\"}]",
};

/* Every simulation saves a 64-bit key, the tick, their state, and a 64-bit checksum. */
enum { TICK_WORD = 2, CHECKSUM_WORDS = 2, MAX_WORDS = 4096, WORD = sizeof(uint32_t) };

typedef struct words {
    uint32_t items[MAX_WORDS];
    size_t count;
} words;

typedef struct scene {
    sb_request request;
    words state; /* Without its checksum. */
} scene;

static void prepare(scene *out, const char *url) {
    static sb_arena arena = {.limit = SB_NO_LIMIT};
    static uint8_t bytes[MAX_WORDS * WORD];
    sb_context context = {.arena = &arena};
    void *state;
    REQUIRE(read_url(sb_text_of(url), &context, &out->request) == SB_OK);
    const sb_generator *generator = out->request.generator;
    REQUIRE(sb_simulation_seek(generator, out->request.params, &context, &state) == SB_OK);
    sb_reader reader = {bytes, generator->simulation->save(state, bytes, sizeof bytes), false};
    REQUIRE(reader.left <= sizeof bytes);
    while (reader.left > CHECKSUM_WORDS * WORD) {
        out->state.items[out->state.count++] = sb_read_u32(&reader);
    }
}

static const scene *choose_scene(sb_text *input) {
    static scene scenes[SB_COUNT(scene_urls)];
    size_t index = take_bytes(input, 1) % SB_COUNT(scenes);
    if (scenes[index].state.count == 0) {
        prepare(&scenes[index], scene_urls[index]);
    }
    return &scenes[index];
}

typedef enum edit { SET, NUDGE, COPY, SET_WHOLE, SET_FLOAT, REPEAT, REMOVE, EDIT_COUNT } edit;

static void apply_edit(words *state, sb_text *input) {
    enum { LONGEST_RUN = 64 };
    static const uint32_t wholes[] = {0, 1, UINT32_MAX, INT32_MAX, SB_MAX_TICK, (1U << 30) - 1};
    static const float floats[] = {-0.0F, 1e-45F, 1e-20F, 1, -1, 1000, 20000, -20000, 3e38F};
    edit kind = (edit)(take_bytes(input, 1) % EDIT_COUNT);
    size_t index = take_bytes(input, 2) % state->count;
    uint32_t value = (uint32_t)take_bytes(input, WORD);
    uint32_t *at = &state->items[index];
    size_t after = state->count - index;
    size_t run = value % LONGEST_RUN % after;
    if (kind == SET) {
        *at = value;
    } else if (kind == NUDGE) {
        *at += (uint32_t)(int8_t)value;
    } else if (kind == COPY) {
        *at = state->items[value % state->count];
    } else if (kind == SET_WHOLE) {
        *at = wholes[value % SB_COUNT(wholes)] - (value >> 31);
    } else if (kind == SET_FLOAT) {
        memcpy(at, &floats[value % SB_COUNT(floats)], WORD);
    } else if (kind == REMOVE) {
        memmove(at, at + run, (after - run) * WORD);
        state->count -= run;
    } else if (state->count + run <= MAX_WORDS) {
        memmove(at + run, at, after * WORD);
        state->count += run;
    }
}

static sb_text sealed(const words *state, sb_arena *arena) {
    size_t size = (state->count + CHECKSUM_WORDS) * WORD;
    sb_writer writer = {.bytes = SB_TAKE(arena, uint8_t, size), .capacity = size, .hashing = true};
    REQUIRE(writer.bytes != NULL);
    for (size_t i = 0; i < state->count; i++) {
        sb_write_u32(&writer, state->items[i]);
    }
    sb_write_u64(&writer, writer.hash);
    return (sb_text){(const char *)writer.bytes, size};
}

forgery forge(sb_text input, sb_arena *arena) {
    static words damaged;
    const scene *chosen = choose_scene(&input);
    bool is_intact = input.size == 0;
    damaged = chosen->state;
    while (input.size > 0) {
        apply_edit(&damaged, &input);
    }
    return (forgery){.request = &chosen->request,
                     .tick = (int32_t)(damaged.items[TICK_WORD] % (SB_MAX_TICK + 1)),
                     .bytes = sealed(&damaged, arena),
                     .is_intact = is_intact};
}
