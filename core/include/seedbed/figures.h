/* Figures: whole numbers that describe what one seed gives, such as the length of the walk to the
 * boss. A generator that has them gets the views /search and /stats. */
#ifndef SEEDBED_FIGURES_H
#define SEEDBED_FIGURES_H

#include <seedbed/generator.h>

SB_BEGIN_DECLS

#define SB_MAX_FIGURES 16

/* How much of a seed's content must be made to learn a figure. Each includes those before it. */
typedef enum sb_depth { SB_DEPTH_LAYOUT, SB_DEPTH_ROUTE, SB_DEPTH_CONTENTS } sb_depth;

typedef struct sb_figure {
    const char *name;
    sb_depth depth;
} sb_figure;

/* Makes a list of figures from a macro that calls X(index, name, depth, what, unit) for each. The
 * same macro gives /search its bounds. */
#define SB_FIGURE_ENTRY(index, figure, its_depth, what, unit)                                      \
    [index] = {.name = #figure, .depth = (its_depth)},

/* Both ends are included. The index is the figure's. */
typedef struct sb_figure_bounds {
    int32_t min[SB_MAX_FIGURES], max[SB_MAX_FIGURES];
} sb_figure_bounds;

typedef struct sb_measures {
    int32_t values[SB_MAX_FIGURES];
    struct sb_census *census; /* Unless NULL, it counts the contents by name. */
} sb_measures;

typedef struct sb_name_bounds {
    size_t count, bytes; /* Of the different names. */
} sb_name_bounds;

/* These take the generator's parameters, and never read their seed. */
typedef struct sb_figures {
    SB_LIST_OF(sb_figure) list; /* By rising depth. */

    /* Optional. It takes the place of the generator's `check`, for making content to `depth`. */
    sb_status (*check)(void *params, sb_depth depth, sb_context *context);
    /* The nanoseconds that `measure` takes, on average over many seeds. */
    double (*work)(const void *params, sb_depth depth);
    /* What all seeds together can give a census. NULL if `measure` adds nothing to it. */
    sb_name_bounds (*most_names)(const void *params);

    /* Optional. Makes what `measure` reuses from seed to seed. */
    sb_status (*prepare)(const void *params, sb_arena *arena, void **reused);
    /* Sets the figures up to `depth`. The caller takes back the arena's memory afterwards. */
    sb_status (*measure)(const void *params, void *reused, sb_text seed, sb_depth depth,
                         sb_context *context, sb_measures *out);
} sb_figures;

/* The figures of dungeons and levels. docs/rules/figures.md defines them. */
typedef enum sb_floor_figure {
    SB_FIGURE_BOSS_DISTANCE,
    SB_FIGURE_DEAD_ENDS,
    SB_FIGURE_LOOPS,
    SB_FIGURE_WIDTH,
    SB_FIGURE_HEIGHT,
    SB_FIGURE_WALK,
    SB_FIGURE_MONSTERS,
    SB_FIGURE_MONSTER_COST,
    SB_FIGURE_DROP_VALUE,
    SB_FIGURE_LOOT_VALUE,
    SB_FIGURE_CHEAPEST_PRICE,
    SB_FIGURE_AFFORDABLE,
    SB_FLOOR_FIGURE_COUNT
} sb_floor_figure;

SB_END_DECLS

#endif
