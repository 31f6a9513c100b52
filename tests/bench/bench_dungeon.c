/* Dungeons: the rate of a search, how time and memory grow with the rooms, and what a pack costs.
 */
#include "dungeon_packs.h"
#include "encode.h"
#include "measure.h"

#include <seedbed/dungeon.h>

#include <stdio.h>

enum { TRIES = 20000, SEEDS = 16, UNREACHABLE_LOOPS = 1000 };

static void search(void *params) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_dungeon_matches matches;
    measure_require(sb_dungeon_search(params, &arena, &matches));
    sb_arena_free(&arena);
}

static void report_search(const char *what, sb_dungeon_layout layout, goal_kind kind, double goal) {
    sb_dungeon_search_params params = sb_dungeon_search_defaults();
    params.seed = sb_text_of("bench");
    params.layout = layout;
    params.tries = TRIES;
    params.min.loops = UNREACHABLE_LOOPS; /* So that every candidate is tried. */
    double seconds = measure_seconds(search, &params) / TRIES;
    measure_report((measure_row){what, 1e-6 / seconds, "M candidates/s", kind, goal},
                   "%.0f ns a candidate", seconds * 1e9);
}

typedef struct job {
    sb_dungeon_params params;
    int64_t next_seed; /* No seed comes twice, or the processor would learn its branches. */
    char digits[SB_NUMBER_SIZE];
    size_t peak;
} job;

static void change_seed(job *work) {
    char *end = sb_number_write(work->digits, work->next_seed++, 0);
    work->params.seed = (sb_text){work->digits, (size_t)(end - work->digits)};
}

static void generate(void *argument) {
    job *work = argument;
    for (int i = 0; i < SEEDS; i++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_dungeon dungeon;
        change_seed(work);
        measure_require(sb_dungeon_generate(&work->params, &arena, &dungeon));
        work->peak = arena.peak > work->peak ? arena.peak : work->peak;
        sb_arena_free(&arena);
    }
}

static void report_growth(const char *name, sb_dungeon_params params) {
    job small = {.params = params};
    job large = {.params = params};
    small.params.rooms = SB_DUNGEON_MAX_ROOMS / 10;
    large.params.rooms = SB_DUNGEON_MAX_ROOMS;
    double small_seconds = measure_seconds(generate, &small) / SEEDS;
    double large_seconds = measure_seconds(generate, &large) / SEEDS;
    char what[100];
    (void)snprintf(what, sizeof what, "dungeon, %s: time for 10x the rooms", name);
    measure_report((measure_row){what, large_seconds / small_seconds, "x", AT_MOST, 15},
                   "%.3f ms for 1,000 and %.3f ms for 10,000", small_seconds * 1e3,
                   large_seconds * 1e3);
    (void)snprintf(what, sizeof what, "dungeon, %s: memory for 10x the rooms", name);
    measure_report((measure_row){what, (double)large.peak / (double)small.peak, "x", AT_MOST, 15},
                   "%zu KiB for 1,000 and %zu KiB for 10,000", small.peak >> 10, large.peak >> 10);
}

static void reply(void *argument) {
    job *work = argument;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    encoded out = {0};
    change_seed(work);
    sb_request request = {&sb_dungeon_generator, &work->params, SB_FORMAT_JSON};
    measure_require(encode_request(&request, &(sb_context){.arena = &arena}, &out));
    encoded_free(&out);
    sb_arena_free(&arena);
}

static void report_pack(const char *what, void (*work)(void *)) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    job built_in = {.params = sb_dungeon_defaults()};
    built_in.params.interiors = true;
    job packed = built_in;
    packed.params.pack.content =
        random_pack((room_recipe){.width = 18, .height = 8, .count = 500, .roughness = 8}, &arena);
    double built_in_seconds = measure_seconds(work, &built_in);
    double packed_seconds = measure_seconds(work, &packed);
    double floors = work == generate ? SEEDS : 1;
    measure_report(
        (measure_row){what, packed_seconds / built_in_seconds, "x built-in", AT_MOST, 1.5},
        "%.1f us, and %.1f us built in", packed_seconds / floors * 1e6,
        built_in_seconds / floors * 1e6);
    sb_arena_free(&arena);
}

int main(void) {
    report_search("dungeon/search, 12 rooms", SB_DUNGEON_WALK, AT_LEAST, 1.5);
    report_search("dungeon/search, 12 rooms, branching", SB_DUNGEON_BRANCHING, NO_GOAL, 0);

    sb_dungeon_params params = sb_dungeon_defaults();
    double seconds = measure_seconds(reply, &(job){.params = params});
    measure_report((measure_row){"dungeon, the default as JSON", seconds * 1e6, "us", NO_GOAL, 0},
                   "%.0f replies a second", 1 / seconds);

    report_growth("walk", params);
    params.layout = SB_DUNGEON_BRANCHING;
    params.secret_rooms = 10;
    params.locks = 10;
    params.interiors = true;
    report_growth("branching with locks, secrets and interiors", params);

    /* Last, since building a pack changes when malloc gives memory back, and so the rows above. */
    report_pack("dungeon, a floor from a pack of 500 rooms", generate);
    report_pack("dungeon, a floor from a pack of 500 rooms, as JSON", reply);
    return 0;
}
