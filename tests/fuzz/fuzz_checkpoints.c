/* Damaged checkpoints. One that loads must save as the same bytes, and must step. */
#include "base/random.h"
#include "forgery.h"
#include "json_writer.h"
#include "support.h"

#include <seedbed/simulation.h>

#include <jansson.h>
#include <stdlib.h>

/* A new state with `bytes` loaded, or NULL if they were refused. */
static void *restored(const sb_request *request, int32_t tick, sb_text bytes, sb_arena *arena) {
    const sb_simulation *simulation = request->generator->simulation;
    void *state;
    REQUIRE(simulation->create(request->params, arena, &state) == SB_OK);
    return simulation->restore(state, tick, (const uint8_t *)bytes.data, bytes.size) ? state : NULL;
}

static void require_saves_as(const sb_simulation *simulation, const void *state, sb_text expected,
                             sb_arena *arena) {
    uint8_t *bytes = SB_TAKE(arena, uint8_t, expected.size);
    REQUIRE(bytes != NULL && simulation->save(state, bytes, expected.size) == expected.size);
    REQUIRE(memcmp(bytes, expected.data, expected.size) == 0);
}

static void require_describable(const sb_simulation *simulation, const void *state, int32_t tick) {
    buffer frame = {0};
    json_writer writer = json_writer_make(&frame);
    sb_open_object(&writer.document, NULL);
    simulation->describe(state, &writer.document);
    sb_close_object(&writer.document);
    json_t *json = json_loadb(frame.data, frame.size, JSON_REJECT_DUPLICATES, NULL);
    REQUIRE(json_is_object(json) && json_integer_value(json_object_get(json, "tick")) == tick);
    json_decref(json);
    buffer_free(&frame);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    sb_arena *arena = fresh_context()->arena;
    sb_text input = {(const char *)data, size};
    int32_t steps = (int32_t)take_bytes(&input, 1);
    size_t cut = take_bytes(&input, 1);
    forgery forged = forge(input, arena);
    const sb_request *request = forged.request;
    const sb_simulation *simulation = request->generator->simulation;
    int32_t tick = forged.tick;
    sb_text bytes = forged.bytes;
    void *state = restored(request, tick, bytes, arena);
    REQUIRE(state != NULL || !forged.is_intact);
    if (state == NULL) {
        return 0;
    }
    require_saves_as(simulation, state, bytes, arena);
    require_describable(simulation, state, tick);
    int32_t later = tick + steps < SB_MAX_TICK ? tick + steps : SB_MAX_TICK;
    simulation->advance(state, later);
    require_describable(simulation, state, later);

    /* Without a new checksum, no damage gets through. */
    REQUIRE(restored(request, tick, (sb_text){bytes.data, cut % bytes.size}, arena) == NULL);
    ((char *)bytes.data)[sb_mix(cut) % bytes.size] ^= (char)(1 << cut % 8);
    REQUIRE(restored(request, tick, bytes, arena) == NULL);
    return 0;
}
