#include "timeline_checks.h"

#include "base/bytes.h"

#include <string.h>

static sb_timeline timeline_of(const sb_generator *generator, const void *params) {
    sb_timeline timeline;
    memcpy(&timeline, (const char *)params + generator->simulation->timeline_offset,
           sizeof timeline);
    return timeline;
}

static void *checked_copy(const sb_generator *generator, const void *params, sb_arena *arena) {
    sb_request copy;
    assert_ok(
        sb_request_copy(&(sb_request){generator, (void *)params, SB_FORMAT_JSON}, arena, &copy));
    assert_ok(sb_request_check(&copy, &(sb_context){.arena = arena}));
    return copy.params;
}

int32_t checkpoint_interval_of(const sb_generator *generator, const void *params) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    void *copy = checked_copy(generator, params, &arena);
    int32_t interval = generator->simulation->checkpoint_interval(copy);
    sb_arena_free(&arena);
    return interval;
}

/* What stands between the brackets of the list "frames", which ends a simulation's reply. */
static buffer frames_of(const sb_generator *generator, const void *params, sb_timeline timeline,
                        sb_checkpoints *checkpoints) {
    static const char opening[] = "\"frames\":[";
    static const char closing[] = "]}\n";
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    void *copy = checked_copy(generator, params, &arena);
    memcpy((char *)copy + generator->simulation->timeline_offset, &timeline, sizeof timeline);
    buffer reply = render(generator, copy, SB_FORMAT_JSON, checkpoints);
    sb_arena_free(&arena);

    size_t end = reply.size - strlen(closing);
    assert_memory_equal(reply.data + end, closing, strlen(closing));
    size_t start = strlen(opening);
    while (memcmp(reply.data + start - strlen(opening), opening, strlen(opening)) != 0) {
        start++;
        assert_true(start < end);
    }
    reply.size = end - start;
    memmove(reply.data, reply.data + start, reply.size);
    return reply;
}

static buffer frame_at(const sb_generator *generator, const void *params, int32_t tick,
                       sb_checkpoints *checkpoints) {
    return frames_of(generator, params, (sb_timeline){tick, 1, 1}, checkpoints);
}

/* Frees `actual`. */
static bool matches(buffer actual, const buffer *expected) {
    bool equal = sb_text_equal(buffer_text(&actual), buffer_text(expected));
    buffer_free(&actual);
    return equal;
}

/* Offers one saved state at one tick whatever the rest of the key, and keeps nothing. */
typedef struct lone_checkpoint {
    sb_checkpoints interface;
    int32_t tick;
    buffer state;
    bool loaded;
} lone_checkpoint;

static const uint8_t *load_lone(sb_checkpoints *interface, const sb_request *key, sb_arena *arena,
                                size_t *size) {
    lone_checkpoint *self = (lone_checkpoint *)interface;
    if (timeline_of(key->generator, key->params).tick != self->tick) {
        return NULL;
    }
    self->loaded = true;
    *size = self->state.size;
    uint8_t *bytes = SB_TAKE(arena, uint8_t, *size);
    assert_non_null(bytes);
    return memcpy(bytes, self->state.data, *size);
}

static void store_nothing(sb_checkpoints *interface, const sb_request *key, const uint8_t *bytes,
                          size_t size) {
    (void)interface, (void)key, (void)bytes, (void)size;
}

/* Keeps the last state that it is given, and offers none. */
static void store_last(sb_checkpoints *interface, const sb_request *key, const uint8_t *bytes,
                       size_t size) {
    lone_checkpoint *self = (lone_checkpoint *)interface;
    self->tick = timeline_of(key->generator, key->params).tick;
    self->state.size = 0;
    buffer_add(&self->state, bytes, size);
}

/* The latest checkpoint on the way to `tick`. Free its state. */
static lone_checkpoint checkpoint_before(const sb_generator *generator, const void *params,
                                         int32_t tick) {
    lone_checkpoint saved = {.interface = {.load = load_lone, .store = store_last}};
    buffer frame = frame_at(generator, params, tick, &saved.interface);
    buffer_free(&frame);
    assert_in_range(saved.tick, 1, tick);
    saved.interface.store = store_nothing;
    return saved;
}

/* Resumes from each rung of the ladder to `tick` in turn. Returns how many there were. */
static int resume_from_each_rung(const sb_generator *generator, const void *params, int32_t tick,
                                 const buffer *cold) {
    int rungs = 0;
    int32_t previous = 0;
    for (int32_t stride = checkpoint_interval_of(generator, params); stride <= tick; stride *= 2) {
        int32_t rung = tick / stride * stride;
        if (rung != previous) {
            lone_checkpoint saved = checkpoint_before(generator, params, rung);
            assert_true(matches(frame_at(generator, params, tick, &saved.interface), cold));
            assert_true(saved.loaded);
            buffer_free(&saved.state);
            rungs++;
        }
        previous = rung;
    }
    return rungs;
}

void assert_frames_agree(const sb_generator *generator, const void *params) {
    sb_timeline timeline = timeline_of(generator, params);
    buffer joined = {0};
    int resumed = 0;
    for (int32_t frame = 0; frame < timeline.frames; frame++) {
        int32_t tick = timeline.tick + frame * timeline.every;
        buffer cold = frame_at(generator, params, tick, NULL);
        resumed += resume_from_each_rung(generator, params, tick, &cold);
        buffer_add(&joined, ",", frame > 0);
        buffer_add(&joined, cold.data, cold.size);
        buffer_free(&cold);
    }
    assert_true(resumed > 0);
    assert_true(matches(frames_of(generator, params, timeline, NULL), &joined));

    /* The first of these saves as it goes, and the second resumes. */
    test_checkpoints *checkpoints = test_checkpoints_create();
    assert_true(matches(frames_of(generator, params, timeline, &checkpoints->interface), &joined));
    assert_true(matches(frames_of(generator, params, timeline, &checkpoints->interface), &joined));
    test_checkpoints_destroy(checkpoints);
    buffer_free(&joined);
}

/* A run that refuses a checkpoint looks further back, so the last one loaded is the one used, or
 * else one of the ladder's earliest. */
static int32_t resumed_tick(const sb_generator *generator, const void *params, int32_t tick,
                            test_checkpoints *checkpoints) {
    buffer cold = frame_at(generator, params, tick, NULL);
    checkpoints->loaded_tick = 0;
    assert_true(matches(frame_at(generator, params, tick, &checkpoints->interface), &cold));
    buffer_free(&cold);
    return checkpoints->loaded_tick;
}

/* Whether the simulation takes back what it saved at `tick`, and then saves the same bytes. */
static void assert_round_trip(const sb_generator *generator, const void *params, int32_t tick) {
    const sb_simulation *simulation = generator->simulation;
    lone_checkpoint saved = checkpoint_before(generator, params, tick);
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    void *copy = checked_copy(generator, params, &arena);
    void *state = NULL;
    assert_ok(simulation->create(copy, &arena, &state));
    assert_true(
        simulation->restore(state, saved.tick, (uint8_t *)saved.state.data, saved.state.size));
    uint8_t *again = SB_TAKE(&arena, uint8_t, saved.state.size);
    assert_int_equal(simulation->save(state, again, saved.state.size), saved.state.size);
    assert_memory_equal(again, saved.state.data, saved.state.size);
    sb_arena_free(&arena);
    buffer_free(&saved.state);
}

void assert_poller_resumes(const sb_generator *generator, const void *params) {
    sb_timeline timeline = timeline_of(generator, params);
    int32_t allowed = 4 * timeline.every + 2 * checkpoint_interval_of(generator, params);
    assert_true(timeline.frames > 1 && sb_timeline_last(timeline) > allowed);
    test_checkpoints *checkpoints = test_checkpoints_create();
    for (int32_t poll = 0; poll < timeline.frames; poll++) {
        int32_t tick = timeline.tick + poll * timeline.every;
        int32_t from = resumed_tick(generator, params, tick, checkpoints);
        assert_in_range(tick - from, 0, poll == 0 ? tick : allowed);
    }
    test_checkpoints_destroy(checkpoints);
    assert_round_trip(generator, params, (int32_t)sb_timeline_last(timeline));
}

void assert_appended_inputs_resume(const sb_generator *generator, const void *original,
                                   const void *extended, int32_t shared_tick) {
    int32_t interval = checkpoint_interval_of(generator, original);
    int32_t tick = timeline_of(generator, extended).tick;
    assert_true(interval <= shared_tick && shared_tick < tick);

    test_checkpoints *checkpoints = test_checkpoints_create();
    buffer shared = frame_at(generator, original, shared_tick, &checkpoints->interface);
    assert_true(matches(frame_at(generator, extended, shared_tick, NULL), &shared));
    buffer_free(&shared);

    /* The ladder reaches back by about as far as the request reaches forward. */
    int32_t from = resumed_tick(generator, extended, tick, checkpoints);
    assert_in_range(from, 1, shared_tick);
    assert_in_range(tick - from, 0, 4 * (tick - shared_tick) + 2 * interval);

    /* What the extended game saved must not leak into the original one. */
    (void)resumed_tick(generator, original, tick, checkpoints);
    buffer unchanged = frame_at(generator, original, tick, NULL);
    assert_false(matches(frame_at(generator, extended, tick, NULL), &unchanged));
    buffer_free(&unchanged);
    test_checkpoints_destroy(checkpoints);
}

/* Sets one word to an extreme, or flips one of its bits. */
static void damage_word(uint8_t *word, sb_random *random) {
    static const uint32_t extremes[] = {0,          1,          0x7FFFFFFF, 0x80000000,
                                        0xFFFFFFFF, 0x7F7FFFFF, 0x7F800000, 0x7FC00000};
    uint32_t value = sb_read_u32(&(sb_reader){.bytes = word, .left = sizeof value});
    if (sb_random_below(random, 2) == 0) {
        value = extremes[sb_random_below(random, SB_COUNT(extremes))];
    } else {
        value ^= UINT32_C(1) << sb_random_below(random, 32);
    }
    sb_write_u32(&(sb_writer){.bytes = word, .capacity = sizeof value}, value);
}

int assert_damage_is_harmless(const sb_generator *generator, const void *params,
                              void (*reseal)(uint8_t *bytes, size_t size)) {
    enum { TRIALS = 400, WORD = sizeof(uint32_t), HEADER_WORDS = 32 };
    int32_t tick = timeline_of(generator, params).tick;
    buffer cold = frame_at(generator, params, tick, NULL);
    lone_checkpoint saved = checkpoint_before(generator, params, tick);
    buffer intact = {0};
    buffer_add(&intact, saved.state.data, saved.state.size);

    buffer_add(&saved.state, "\0\0\0\0", WORD);
    size_t size = intact.size;
    const size_t wrong_sizes[] = {0,           1,        WORD,     size / 2,
                                  size - WORD, size - 1, size + 1, size + WORD};
    for (size_t i = 0; i < SB_COUNT(wrong_sizes); i++) {
        saved.state.size = wrong_sizes[i];
        assert_true(matches(frame_at(generator, params, tick, &saved.interface), &cold));
    }
    assert_true(saved.loaded);

    /* Counts and sizes tend to come first, so every fourth trial aims there. */
    sb_random random = {size};
    size_t words = size / WORD;
    int changed = 0;
    saved.state.size = size;
    for (int trial = 0; trial < cases(TRIALS); trial++) {
        uint8_t *bytes = memcpy(saved.state.data, intact.data, size);
        size_t span = trial % 4 == 0 && words > HEADER_WORDS ? HEADER_WORDS : words;
        size_t word = (size_t)sb_random_below(&random, span);
        damage_word(bytes + word * WORD, &random);
        if (reseal != NULL) {
            reseal(bytes, size);
        }
        changed += !matches(frame_at(generator, params, tick, &saved.interface), &cold);
    }
    buffer_free(&intact);
    buffer_free(&saved.state);
    buffer_free(&cold);
    return changed;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the writer stores through `bytes`. */
void reseal_words(uint8_t *bytes, size_t size) {
    sb_reader reader = {bytes, size - sizeof(uint64_t), false};
    sb_writer writer = {.bytes = bytes, .capacity = size, .hashing = true};
    while (reader.left > 0) {
        sb_write_u32(&writer, sb_read_u32(&reader));
    }
    sb_write_u64(&writer, writer.hash);
}
