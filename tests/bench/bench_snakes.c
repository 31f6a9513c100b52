/* Snakes: steps a second with the AI at the controls, and how time and memory scale. */
#include "measure.h"

#include <seedbed/snakes.h>

#include <math.h>

/* Games are timed once their snakes have grown to the lengths of a long game. */
enum { WARM_UP_TICKS = 3600, LAP_TICKS = 60, SNAKE_TICKS = 3000000 };

typedef struct result {
    double steps_per_second; /* Of live snakes; a boosted tick counts once. */
    double seconds_per_tick;
    double mean_length;
    double bytes;
} result;

/* The default game, with the arena and its food grown `scale` times in area. */
static sb_snakes_params scenario(int32_t snakes, double scale) {
    sb_snakes_params params = sb_snakes_defaults();
    params.seed = sb_text_of("bench");
    params.snakes = snakes;
    params.food = (int32_t)(params.food * scale);
    params.half_width = (sb_decimal)((double)params.half_width * sqrt(scale));
    params.half_height = (sb_decimal)((double)params.half_height * sqrt(scale));
    return params;
}

static result play(sb_snakes_params params) {
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_snakes *game = NULL;
    measure_require(sb_snakes_create(&params, &arena, NULL, &game));
    sb_snakes_advance(game, WARM_UP_TICKS);
    int32_t laps = SNAKE_TICKS / params.snakes / LAP_TICKS;
    double seconds = 0;
    double alive = 0;
    double nodes = 0;
    for (int32_t lap = 0; lap < laps; lap++) {
        double start = measure_clock();
        sb_snakes_advance(game, sb_snakes_tick(game) + LAP_TICKS);
        seconds += measure_clock() - start;
        for (int32_t id = 0; id < params.snakes; id++) {
            sb_snake snake = sb_snakes_snake(game, id);
            alive += snake.alive;
            nodes += snake.length;
        }
    }
    result figures = {alive * LAP_TICKS / seconds, seconds / (laps * LAP_TICKS), nodes / alive,
                      (double)arena.peak};
    sb_arena_free(&arena);
    return figures;
}

static result report_speed(const char *what, sb_snakes_params params, goal_kind kind) {
    result figures = play(params);
    measure_report((measure_row){what, figures.steps_per_second / 1e6, "M steps/s", kind, 2.5},
                   "%.1f us a tick, mean length %.0f", figures.seconds_per_tick * 1e6,
                   figures.mean_length);
    return figures;
}

static void report_half_hour(void) {
    enum { HALF_HOUR = 30 * 60 * SB_TICKS_PER_SECOND };
    sb_snakes_params params = scenario(100, 1);
    params.timeline.tick = HALF_HOUR;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_snakes *game = NULL;
    double start = measure_clock();
    measure_require(sb_snakes_create(&params, &arena, NULL, &game));
    sb_snakes_advance(game, HALF_HOUR);
    measure_report((measure_row){"snakes: half an hour of 100 in the default arena",
                                 measure_clock() - start, "s", AT_MOST, 10},
                   "estimated at %.1f s",
                   sb_snakes_generator.estimate(&params, SB_FORMAT_JSON).work / 1e9);
    sb_arena_free(&arena);
}

int main(void) {
    result few = report_speed("snakes: 100 at the default density", scenario(100, 10), AT_LEAST);
    result many =
        report_speed("snakes: 1,000 at the default density", scenario(1000, 100), AT_LEAST);
    report_speed("snakes: 100 at ten times the density", scenario(100, 1), NO_GOAL);
    measure_report((measure_row){"snakes: time for ten times the snakes",
                                 many.seconds_per_tick / few.seconds_per_tick, "x", AT_MOST, 15},
                   "100 and 1,000 snakes");
    measure_report((measure_row){"snakes: memory for ten times the snakes", many.bytes / few.bytes,
                                 "x", AT_MOST, 15},
                   "%.1f and %.1f MB", few.bytes / 1e6, many.bytes / 1e6);
    report_half_hour();
    return 0;
}
