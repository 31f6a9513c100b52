/* Statistics, against making the same floors and doing nothing with them. */
#include "encode.h"
#include "measure.h"

#include <seedbed/dungeon.h>
#include <seedbed/level.h>

#include <stdio.h>

enum { COUNT = 500 };

typedef struct job {
    sb_request stats;
    size_t peak;
} job;

static void set_count(job *work, int32_t count) {
    const sb_table *table = &work->stats.generator->params;
    memcpy((char *)work->stats.params + sb_table_find(table, sb_text_of("count"))->offset, &count,
           sizeof count);
}

static void count_floors(void *argument) {
    job *work = argument;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    encoded out = {0};
    measure_require(encode_request(&work->stats, &(sb_context){.arena = &arena}, &out));
    work->peak = arena.peak;
    encoded_free(&out);
    sb_arena_free(&arena);
}

static sb_status make_dungeon(sb_text seed, sb_arena *arena) {
    sb_dungeon_params params = sb_dungeon_defaults();
    params.seed = seed;
    params.interiors = true;
    sb_dungeon dungeon;
    return sb_dungeon_generate(&params, arena, &dungeon);
}

static sb_status make_level(sb_text seed, sb_arena *arena) {
    sb_level_params params = sb_level_defaults();
    params.seed = seed;
    sb_level level;
    return sb_level_generate(&params, arena, NULL, &level);
}

typedef struct family {
    const sb_generator *stats;
    sb_status (*make)(sb_text seed, sb_arena *arena);
} family;

static void make_floors(void *argument) {
    const family *floors = argument;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    for (int i = 0; i < COUNT; i++) {
        char seed[32];
        (void)snprintf(seed, sizeof seed, "bench-%d", i);
        sb_arena_mark mark = sb_arena_here(&arena);
        measure_require(floors->make(sb_text_of(seed), &arena));
        sb_arena_rewind(&arena, mark);
    }
    sb_arena_free(&arena);
}

static void report(family floors) {
    const sb_table *table = &floors.stats->params;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    max_align_t params[64];
    measure_require(table->struct_size <= sizeof params ? SB_OK : SB_NO_MEMORY);
    job work = {.stats = {floors.stats, params, SB_FORMAT_JSON}};
    sb_table_defaults(table, work.stats.params);
    sb_text seed = sb_text_of("bench");
    memcpy(params, &seed, sizeof seed);
    set_count(&work, COUNT);
    measure_require(sb_request_check(&work.stats, &(sb_context){.arena = &arena}));
    double counting = measure_seconds(count_floors, &work);
    double making = measure_seconds(make_floors, &floors);
    char what[100];
    (void)snprintf(what, sizeof what, "%s: time", floors.stats->name);
    measure_report((measure_row){what, counting / making, "x making the floors", AT_MOST, 1.3},
                   "%.1f and %.1f us a floor", counting / COUNT * 1e6, making / COUNT * 1e6);
    size_t few = work.peak;
    set_count(&work, 10 * COUNT);
    count_floors(&work);
    (void)snprintf(what, sizeof what, "%s: memory for each further seed", floors.stats->name);
    measure_report(
        (measure_row){what, (double)(work.peak - few) / (9 * COUNT), "bytes", AT_MOST, 8},
        "%zu KiB for 500 and %zu KiB for 5,000", few >> 10, work.peak >> 10);
    sb_arena_free(&arena);
}

int main(void) {
    report((family){&sb_dungeon_stats_generator, make_dungeon});
    report((family){&sb_level_stats_generator, make_level});
    return 0;
}
