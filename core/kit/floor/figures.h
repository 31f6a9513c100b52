/* The figures that dungeons and levels share, taken from their rooms, doors and entities. */
#ifndef SEEDBED_KIT_FLOOR_FIGURES_H
#define SEEDBED_KIT_FLOOR_FIGURES_H

#include <seedbed/figures.h>
#include <seedbed/pack.h>

/* Each is X(index, name, depth, what, unit). */
/* clang-format off */
#define SB_LAYOUT_FIGURES(X, size_unit)                                                            \
    X(SB_FIGURE_BOSS_DISTANCE, boss_distance, SB_DEPTH_LAYOUT,                                     \
      "the distance from the start to the boss", "doors")                                          \
    X(SB_FIGURE_DEAD_ENDS, dead_ends, SB_DEPTH_LAYOUT, "the number of rooms with one door", NULL)  \
    X(SB_FIGURE_LOOPS, loops, SB_DEPTH_LAYOUT,                                                     \
      "the number of loops, which is doors - rooms + 1", NULL)                                     \
    X(SB_FIGURE_WIDTH, width, SB_DEPTH_LAYOUT, "the floor's width", size_unit)                     \
    X(SB_FIGURE_HEIGHT, height, SB_DEPTH_LAYOUT, "the floor's height", size_unit)

#define SB_PLAY_FIGURES(X)                                                                         \
    X(SB_FIGURE_WALK, walk, SB_DEPTH_ROUTE, "the walk to the boss, keys fetched", "doors")         \
    X(SB_FIGURE_MONSTERS, monsters, SB_DEPTH_CONTENTS, "the number of monsters", NULL)             \
    X(SB_FIGURE_MONSTER_COST, monster_cost, SB_DEPTH_CONTENTS, "the monsters' summed cost", NULL)  \
    X(SB_FIGURE_DROP_VALUE, drop_value, SB_DEPTH_CONTENTS, "what the drops are worth", NULL)       \
    X(SB_FIGURE_LOOT_VALUE, loot_value, SB_DEPTH_CONTENTS,                                         \
      "what the drops and the chests' items are worth", NULL)                                      \
    X(SB_FIGURE_CHEAPEST_PRICE, cheapest_price, SB_DEPTH_CONTENTS,                                 \
      "the lowest price in a shop", NULL)                                                          \
    X(SB_FIGURE_AFFORDABLE, affordable, SB_DEPTH_CONTENTS,                                         \
      "the number of items for sale that cost no more than the drops are worth", NULL)
/* clang-format on */

extern const sb_figure sb_floor_figures[SB_FLOOR_FIGURE_COUNT];

typedef struct sb_graph_door {
    int32_t a, b;
    sb_door_kind kind;
    int32_t key;
} sb_graph_door;

/* Which rooms are joined. Every room can be reached, given the keys on the way. */
typedef struct sb_room_graph {
    int32_t room_count, start, goal;
    const int32_t *keys; /* For each room the key that lies there, or SB_NO_ID. */
    SB_LIST_OF(sb_graph_door) doors;
} sb_room_graph;

/* The doors that a player passes from the start to the goal. While the goal cannot be reached, the
 * player goes to the nearest key that they lack. They use secret doors only once they must. */
SB_MUST_USE sb_status sb_measure_walk(const sb_room_graph *graph, sb_arena *arena,
                                      sb_measures *out);
double sb_measure_walk_work(double rooms, double doors, double keys);

/* The figures of SB_DEPTH_CONTENTS. A floor's entities may come in several lists. */
typedef SB_LIST_OF(sb_entity) sb_entity_list;
void sb_measure_contents(const sb_entity_list *lists, size_t list_count, sb_measures *out);

/* As sb_figures asks. `pack` may be NULL. */
sb_name_bounds sb_most_entity_names(const sb_pack *pack);

#endif
