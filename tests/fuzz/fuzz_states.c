/* Requests with a `state` that a client made up. Every checksum in it is right, unless the input
 * also damages the text. */
#include "encode.h"
#include "forgery.h"
#include "kit/saved_state.h"
#include "support.h"

#include <jansson.h>

static size_t save_forged(const void *state, uint8_t *bytes, size_t capacity) {
    const sb_text *forged = state;
    if (capacity >= forged->size) {
        memcpy(bytes, forged->data, forged->size);
    }
    return forged->size;
}

static size_t any_size(const void *params) {
    (void)params;
    return SIZE_MAX;
}

/* The library itself wraps the bytes, for a simulation that saves whatever it is given. */
static sb_text state_text(const forgery *forged, sb_arena *arena) {
    sb_generator generator = *forged->request->generator;
    sb_simulation simulation = *generator.simulation;
    simulation.save = save_forged;
    simulation.largest_save = any_size;
    generator.simulation = &simulation;
    sb_text text;
    REQUIRE(sb_simulation_save(&generator, forged->request->params, &forged->bytes, forged->tick,
                               arena, &text) == SB_OK);
    return text;
}

typedef struct poll {
    const sb_request *game;
    sb_format format;
    int32_t tick;
    sb_text state;
} poll;

/* Gives the reply, or nothing after a refusal. It keeps to its price in memory and bytes. */
static buffer reply_to(poll asked) {
    static sb_problems problems;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = {.arena = &arena, .problems = &problems};
    const sb_simulation *simulation = asked.game->generator->simulation;
    sb_request request;
    encoded out = {0};
    problems.count = 0;
    REQUIRE(sb_request_copy(asked.game, &arena, &request) == SB_OK);
    request.format = asked.format;
    memcpy((char *)request.params + simulation->timeline_offset, &(sb_timeline){asked.tick, 1, 1},
           sizeof(sb_timeline));
    sb_saving_set(simulation, request.params, (sb_saving){.save = true, .state = asked.state});
    sb_status status = sb_request_check(&request, &context);
    if (status == SB_OK) {
        sb_cost cost = request.generator->estimate(request.params, request.format);
        status = encode_request(&request, &context, &out);
        REQUIRE((double)out.body.size <= cost.reply_bytes + (double)encode_echo_size(&request));
        REQUIRE((double)arena.peak <= (double)SB_WORKING_BYTES + cost.reply_bytes);
    }
    REQUIRE(status != SB_NO_MEMORY);
    require_explained(status, &problems);
    sb_arena_free(&arena);
    buffer_free(&out.facts);
    if (status != SB_OK) {
        buffer_free(&out.body);
        return (buffer){0};
    }
    return out.body;
}

static bool is_served(poll asked) {
    buffer reply = reply_to(asked);
    bool served = reply.size > 0;
    buffer_free(&reply);
    return served;
}

/* What a game saves on the way leads to the same reply. Only a forged game's may be refused, as it
 * can start at the very edge of what a state may hold, and then step over it. */
static void require_goes_on(poll whole, int32_t halfway, bool is_intact) {
    poll half = whole;
    half.tick = halfway;
    buffer first = reply_to(half);
    json_t *json = json_loadb(first.data, first.size, JSON_REJECT_DUPLICATES, NULL);
    const json_t *saved = json_object_get(json, "state");
    REQUIRE(json_is_string(saved));
    poll rest = whole;
    rest.state = (sb_text){json_string_value(saved), json_string_length(saved)};
    buffer direct = reply_to(whole);
    buffer resumed = reply_to(rest);
    REQUIRE(direct.size > 0 && (resumed.size > 0 || !is_intact));
    REQUIRE(resumed.size == 0 || sb_text_equal(buffer_text(&direct), buffer_text(&resumed)));
    json_decref(json);
    buffer_free(&first);
    buffer_free(&direct);
    buffer_free(&resumed);
}

/* Without new checksums, no change to the text gets through. */
static void require_damage_refused(poll asked, size_t place, char character) {
    char *text = (char *)asked.state.data;
    place %= asked.state.size;
    if (text[place] != character) {
        text[place] = character;
        REQUIRE(!is_served(asked));
    }
    asked.state.size = place;
    REQUIRE(place == 0 || !is_served(asked));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enum { RARE_PICTURE = 77 }; /* Drawing is slow. */
    sb_arena *arena = fresh_context()->arena;
    sb_text input = {(const char *)data, size};
    int32_t steps = (int32_t)take_bytes(&input, 1);
    size_t place = take_bytes(&input, 2);
    char character = (char)take_bytes(&input, 1);
    forgery forged = forge(input, arena);
    steps = forged.tick + steps < SB_MAX_TICK ? steps : SB_MAX_TICK - forged.tick;
    poll asked = {forged.request, SB_FORMAT_JSON, forged.tick, state_text(&forged, arena)};
    if (!is_served(asked)) {
        REQUIRE(!forged.is_intact);
        return 0;
    }
    asked.tick += steps;
    require_goes_on(asked, forged.tick + steps / 2, forged.is_intact);
    if (steps == RARE_PICTURE) {
        REQUIRE(is_served((poll){asked.game, SB_FORMAT_PNG, asked.tick, asked.state}));
    }
    require_damage_refused(asked, place, character);
    return 0;
}
