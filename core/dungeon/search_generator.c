/* The descriptor of dungeon/search, and its typed entry points. */
#include "dungeon/plan.h"
#include "dungeon/rules.h"
#include "dungeon/search.h"

/* No dungeon has a larger figure. */
#define UNBOUNDED 20000

/* clang-format off */
#define BOUND_ROWS(figure, what, unit_name)                                                        \
    {.name = "min_" #figure, .kind = SB_INTEGER, SB_FIELD(sb_dungeon_search_params, min.figure),   \
     .max = UNBOUNDED, .unit = (unit_name), .help = "Lower bound on " what},                       \
    {.name = "max_" #figure, .kind = SB_INTEGER, SB_FIELD(sb_dungeon_search_params, max.figure),   \
     .max = UNBOUNDED, .fallback = UNBOUNDED, .unit = (unit_name), .help = "Upper bound on " what}

static const sb_param rows[] = {
    SB_COMMON_ROWS(sb_dungeon_search_params, 1),
    SB_DUNGEON_LAYOUT_ROWS(sb_dungeon_search_params),
    {.name = "from", .kind = SB_INTEGER, SB_FIELD(sb_dungeon_search_params, from),
     .min = 0, .max = INT64_C(1000000000000000),
     .help = "The number of the first candidate; candidate i has the seed SEED-i"},
    {.name = "tries", .kind = SB_INTEGER, SB_FIELD(sb_dungeon_search_params, tries),
     .min = 1, .max = 10000000, .fallback = 100000, .drives_cost = true,
     .help = "The most candidates to try"},
    {.name = "limit", .kind = SB_INTEGER, SB_FIELD(sb_dungeon_search_params, limit),
     .min = 1, .max = 10000, .fallback = 10, .help = "The search stops at this many matches"},
    /* The bounds come last, in pairs. */
    BOUND_ROWS(boss_distance, "the distance from the start to the boss", "doors"),
    BOUND_ROWS(dead_ends, "the number of rooms with one door", NULL),
    BOUND_ROWS(loops, "the number of loops, which is doors - rooms + 1", NULL),
    BOUND_ROWS(width, "the dungeon's width", "cells"),
    BOUND_ROWS(height, "the dungeon's height", "cells"),
};
/* clang-format on */

enum { BOUND_ROW_COUNT = 2 * sizeof(sb_dungeon_figures) / sizeof(int32_t) };

/* The size of the last candidate's seed, which is the longest. */
static size_t longest_seed(const sb_dungeon_search_params *params) {
    char digits[SB_NUMBER_SIZE];
    char *end = sb_number_write(digits, params->from + params->tries - 1, 0);
    return params->seed.size + 1 + (size_t)(end - digits);
}

static sb_status check(void *given, sb_format format, sb_context *context) {
    (void)format;
    const sb_dungeon_search_params *params = given;
    sb_dungeon_params layout = sb_dungeon_search_layout(params);
    sb_status status = sb_dungeon_check_counts(&layout, context->problems);
    for (size_t i = SB_COUNT(rows) - BOUND_ROW_COUNT; i < SB_COUNT(rows); i += 2) {
        int low = (int)sb_param_get(&rows[i], params).number;
        int high = (int)sb_param_get(&rows[i + 1], params).number;
        if (low > high) {
            status = sb_report(context->problems, SB_IMPOSSIBLE, rows[i].name,
                               "%s=%d is above %s=%d, so nothing can match. Lower the one or raise "
                               "the other.",
                               rows[i].name, low, rows[i + 1].name, high);
        }
    }
    size_t longest = longest_seed(params);
    if (longest > SB_MAX_SEED_SIZE) {
        status =
            sb_report(context->problems, SB_IMPOSSIBLE, "seed",
                      "With its number, the last candidate's seed would have %zu bytes, and a "
                      "seed can have %d. Shorten seed to %zu bytes.",
                      longest, SB_MAX_SEED_SIZE, params->seed.size - (longest - SB_MAX_SEED_SIZE));
    }
    return status;
}

/* For the longest seed, so that no seed is refused where another is accepted. */
static sb_cost estimate(const void *given, sb_format format) {
    (void)format;
    enum { ENVELOPE_BYTES = 64, MATCH_BYTES = 100 + 6 * SB_MAX_SEED_SIZE };
    enum { SETUP_WORK = 2000, SEED_WORK = 150, MATCH_WORK = 600 };
    const sb_dungeon_search_params *params = given;
    sb_dungeon_params layout = sb_dungeon_search_layout(params);
    double matches = params->limit < params->tries ? params->limit : params->tries;
    double candidates = (sb_plan_work(&layout) + SEED_WORK) * params->tries;
    return (sb_cost){SETUP_WORK + candidates + MATCH_WORK * matches,
                     ENVELOPE_BYTES + MATCH_BYTES * matches};
}

static sb_status document(const void *params, sb_context *context, sb_document *out) {
    sb_dungeon_matches matches;
    sb_status status = sb_dungeon_search_checked(params, context->arena, &matches);
    if (status != SB_OK) {
        return status;
    }
    sb_open_list(out, "matches");
    for (int32_t i = 0; i < matches.count; i++) {
        const sb_dungeon_match *match = &matches.items[i];
        sb_open_object(out, NULL);
        sb_put_text(out, "seed", match->seed);
        sb_put_integer(out, "boss_distance", match->figures.boss_distance);
        sb_put_integer(out, "dead_ends", match->figures.dead_ends);
        sb_put_integer(out, "loops", match->figures.loops);
        sb_put_integer(out, "width", match->figures.width);
        sb_put_integer(out, "height", match->figures.height);
        sb_close_object(out);
    }
    sb_close_list(out);
    sb_put_integer(out, "next", matches.next);
    return SB_OK;
}

const sb_generator sb_dungeon_search_generator = {
    .name = "dungeon/search",
    .summary = "Seeds whose dungeons have a wanted shape",
    .revision = 1,
    .params = SB_TABLE(sb_dungeon_search_params, rows),
    .check = check,
    .estimate = estimate,
    .document = document,
    .base = &sb_dungeon_generator,
};

sb_dungeon_search_params sb_dungeon_search_defaults(void) {
    sb_dungeon_search_params params;
    sb_table_defaults(&sb_dungeon_search_generator.params, &params);
    return params;
}

sb_status sb_dungeon_search(const sb_dungeon_search_params *params, sb_arena *arena,
                            sb_dungeon_matches *out) {
    sb_dungeon_search_params checked = *params;
    sb_request request = {&sb_dungeon_search_generator, &checked, SB_FORMAT_JSON};
    sb_status status = sb_request_check(&request, &(sb_context){.arena = arena});
    return status == SB_OK ? sb_dungeon_search_checked(&checked, arena, out) : status;
}
