/* The view "/crowd", for any generator that has `tiles`. A binding is one line:
 *
 *     SB_CROWD_VIEW(sb_level_crowd_generator, "level", sb_level_generator, sb_level_params,
 *                   SB_LEVEL_REVISION, SB_LEVEL_ROWS);
 *
 * The functions take the binding's own descriptor, as the timeline needs it. */
#ifndef SEEDBED_VIEWS_CROWD_BINDING_H
#define SEEDBED_VIEWS_CROWD_BINDING_H

#include "views/view.h"

#include <seedbed/tile_crowd.h>
#include <seedbed/tiles.h>

#define SB_CROWD_VIEW_REVISION 1

#define SB_CROWD_MIN_SPEED SB_EXACT(0.3)
#define SB_CROWD_MAX_SPEED SB_EXACT(8)
#define SB_CROWD_MIN_RADIUS SB_EXACT(0.1)
#define SB_CROWD_MAX_RADIUS SB_EXACT(0.45)
#define SB_CROWD_MAX_DWELL SB_EXACT(3600)

extern const sb_table sb_tile_crowd_kind_table, sb_tile_crowd_spawn_table, sb_tile_crowd_goal_table;
extern const char *const sb_shut_doors_names[];

/* For a struct with `sb_tile_crowd_params own`. */
/* clang-format off */
#define SB_CROWD_VIEW_ROWS(type)                                                                   \
    {.name = "view_version", .kind = SB_INTEGER, SB_FIELD(type, own.view_version),                 \
     .min = 1, .max = 1, .fallback = 1, .help = "Which edition of the crowd's rules to use"},      \
    {.name = "variant", .kind = SB_TEXT, SB_FIELD(type, own.variant), .max = SB_MAX_SEED_SIZE,     \
     .help = "Any text. Each gives another crowd on the same floor"},                              \
    SB_TIMELINE_ROWS_OF(type, own.timeline),                                                       \
    {.name = "agents", .kind = SB_INTEGER, SB_FIELD(type, own.agents), .drives_cost = true,        \
     .min = 1, .max = SB_TILE_CROWD_MAX_AGENTS, .fallback = 30,                                    \
     .help = "How many agents appear in all"},                                                     \
    {.name = "spawn_interval", .kind = SB_DECIMAL, SB_FIELD(type, own.spawn_interval),             \
     .max = SB_EXACT(3600), .unit = "s",                                                           \
     .help = "From one agent's appearance to the next; with 0 all appear at tick 0"},              \
    {.name = "respawn", .kind = SB_BOOLEAN, SB_FIELD(type, own.respawn),                           \
     .help = "Whether an agent that has left appears again at a spawn"},                           \
    {.name = "move_speed", .kind = SB_DECIMAL, SB_FIELD(type, own.move_speed),                     \
     .min = SB_CROWD_MIN_SPEED, .max = SB_CROWD_MAX_SPEED, .fallback = SB_EXACT(1.4),              \
     .unit = "m/s", .help = "How fast an agent walks; a tile is one metre wide"},                  \
    {.name = "radius", .kind = SB_DECIMAL, SB_FIELD(type, own.radius),                             \
     .min = SB_CROWD_MIN_RADIUS, .max = SB_CROWD_MAX_RADIUS, .fallback = SB_EXACT(0.25),           \
     .unit = "m", .help = "Of an agent's body; up to 0.25, two can pass in a door of one tile"},   \
    {.name = "dwell", .kind = SB_DECIMAL, SB_FIELD(type, own.dwell),                               \
     .max = SB_CROWD_MAX_DWELL, .fallback = SB_EXACT(2), .unit = "s",                              \
     .help = "How long an agent stays at a goal, on average"},                                     \
    {.name = "shut", .kind = SB_CHOICE, SB_FIELD(type, own.shut), .choices = sb_shut_doors_names,  \
     .help = "Which doors are shut: none, the locked ones, the secret ones, or both"},             \
    {.name = "kinds", .kind = SB_LIST, SB_FIELD(type, own.kinds),                                  \
     .element = &sb_tile_crowd_kind_table, .max = SB_TILE_CROWD_MAX_KINDS,                         \
     .help = "The kinds of agent; without any, all are dudes"},                                    \
    {.name = "spawns", .kind = SB_LIST, SB_FIELD(type, own.spawns),                                \
     .element = &sb_tile_crowd_spawn_table, .max = SB_TILE_CROWD_MAX_PLACES,                       \
     .help = "Where agents appear; without any, at a map's spawn objects or anywhere"},            \
    {.name = "goals", .kind = SB_LIST, SB_FIELD(type, own.goals),                                  \
     .element = &sb_tile_crowd_goal_table, .max = SB_TILE_CROWD_MAX_PLACES,                        \
     .help = "Where agents go; without any, to a map's goal objects or anywhere"},                 \
    SB_SAVING_ROWS(type, own.saving)
/* clang-format on */

sb_status sb_crowd_view_check(const sb_generator *view, void *base, sb_tile_crowd_params *own,
                              sb_format format, sb_context *context);
sb_cost sb_crowd_view_estimate(const sb_generator *view, const void *base,
                               const sb_tile_crowd_params *own, sb_format format);
sb_status sb_crowd_view_document(const sb_generator *view, const void *base,
                                 const sb_tile_crowd_params *own, sb_context *context,
                                 sb_document *out);
sb_status sb_crowd_view_image(const sb_generator *view, const void *base,
                              const sb_tile_crowd_params *own, sb_context *context, sb_image *out);

/* The parts of an sb_simulation. */
sb_status sb_crowd_view_create(const sb_generator *view, const void *base,
                               const sb_tile_crowd_params *own, sb_context *context, void **state);
void sb_crowd_view_advance(void *state, int32_t tick);
void sb_crowd_view_describe(const void *state, sb_document *out);
size_t sb_crowd_view_save(const void *state, uint8_t *bytes, size_t capacity);
bool sb_crowd_view_restore(void *state, int32_t tick, const uint8_t *bytes, size_t size);
sb_status sb_crowd_view_recall(void *state, sb_context *context);
sb_status sb_crowd_view_trim(void *params, int32_t tick, sb_arena *arena);
int32_t sb_crowd_view_checkpoint_interval(const sb_generator *view, const void *base,
                                          const sb_tile_crowd_params *own);
size_t sb_crowd_view_largest_save(const sb_generator *view, const void *base,
                                  const sb_tile_crowd_params *own);

/* NOLINTBEGIN(bugprone-macro-parentheses): types cannot stand in parentheses. */
#define SB_CROWD_VIEW_FIGURE(type, name, view, function)                                           \
    static type name(const void *given) {                                                          \
        const crowd_view_params *params = given;                                                   \
        return function(&(view), &params->base, &params->own);                                     \
    }

#define SB_CROWD_VIEW(view, family, generator, base_type, base_revision, ...)                      \
    SB_VIEW_PARAMS(crowd_view_params, base_type, sb_tile_crowd_params);                            \
    SB_VIEW_CHECK(check_crowd, crowd_view_params, view, sb_crowd_view_check)                       \
    SB_VIEW_ESTIMATE(estimate_crowd, crowd_view_params, view, sb_crowd_view_estimate)              \
    SB_VIEW_OUTPUT(write_crowd, crowd_view_params, view, sb_crowd_view_document, sb_document)      \
    SB_VIEW_OUTPUT(draw_crowd, crowd_view_params, view, sb_crowd_view_image, sb_image)             \
    SB_VIEW_OUTPUT(create_crowd_in, crowd_view_params, view, sb_crowd_view_create, void *)         \
    SB_CROWD_VIEW_FIGURE(int32_t, crowd_interval, view, sb_crowd_view_checkpoint_interval)         \
    SB_CROWD_VIEW_FIGURE(size_t, largest_crowd, view, sb_crowd_view_largest_save)                  \
    static sb_status create_crowd(const void *params, sb_arena *arena, void **state) {             \
        return create_crowd_in(params, &(sb_context){.arena = arena}, state);                      \
    }                                                                                              \
    static const sb_param crowd_rows[] = {__VA_ARGS__, SB_CROWD_VIEW_ROWS(crowd_view_params)};     \
    static const sb_simulation crowd_simulation = {                                                \
        .timeline_offset = offsetof(crowd_view_params, own.timeline),                              \
        .create = create_crowd,                                                                    \
        .advance = sb_crowd_view_advance,                                                          \
        .describe = sb_crowd_view_describe,                                                        \
        .save = sb_crowd_view_save,                                                                \
        .restore = sb_crowd_view_restore,                                                          \
        .trim = sb_crowd_view_trim,                                                                \
        .checkpoint_interval = crowd_interval,                                                     \
        .create_in = create_crowd_in,                                                              \
        .saving_offset = offsetof(crowd_view_params, own.saving),                                  \
        .largest_save = largest_crowd,                                                             \
        .recall = sb_crowd_view_recall};                                                           \
    const sb_generator view = {                                                                    \
        .name = family "/crowd",                                                                   \
        .summary = "Agents that find their way from goal to goal on the floor, at any tick",       \
        .revision = (base_revision) + SB_CROWD_VIEW_REVISION,                                      \
        .params = SB_TABLE(crowd_view_params, crowd_rows),                                         \
        .check = check_crowd,                                                                      \
        .estimate = estimate_crowd,                                                                \
        .document = write_crowd,                                                                   \
        .image = draw_crowd,                                                                       \
        .main_params = SB_NAMES("agents", "move_speed", "dwell", "shut", "goals", "tick"),         \
        .simulation = &crowd_simulation,                                                           \
        .base = &(generator)}
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
