#include "kit/floor/figures.h"

#include "base/order.h"
#include "kit/census.h"

#include <assert.h>
#include <string.h>

const sb_figure sb_floor_figures[SB_FLOOR_FIGURE_COUNT] = {SB_LAYOUT_FIGURES(SB_FIGURE_ENTRY, NULL)
                                                               SB_PLAY_FIGURES(SB_FIGURE_ENTRY)};

typedef struct walker {
    const sb_room_graph *graph;
    /* A door has two ends, 2 * door and 2 * door + 1. Those of a room are chained. */
    int32_t *first_end, *next_end;
    int32_t *queue, *distance;
    bool *held; /* By key. */
    bool knows_secrets;
} walker;

static bool can_pass(const walker *self, const sb_graph_door *door) {
    return door->kind == SB_DOOR_LOCKED ? self->held[door->key]
                                        : door->kind == SB_DOOR_OPEN || self->knows_secrets;
}

/* Sets the distances from `from`. Gives the goal if it can be reached, or else the nearest room
 * with a key that is not held (of equals, the one with the lowest key), or else SB_NO_ID. */
static int32_t next_stop(walker *self, int32_t from) {
    const sb_room_graph *graph = self->graph;
    memset(self->distance, UINT8_MAX, (size_t)graph->room_count * sizeof *self->distance);
    self->distance[from] = 0;
    self->queue[0] = from;
    int32_t stop = SB_NO_ID;
    for (int32_t at = 0, queued = 1; at < queued; at++) {
        int32_t room = self->queue[at];
        int32_t key = graph->keys[room];
        if (room == graph->goal) {
            return room;
        }
        if (key != SB_NO_ID && !self->held[key] &&
            (stop == SB_NO_ID ||
             (self->distance[room] == self->distance[stop] && key < graph->keys[stop]))) {
            stop = room;
        }
        for (int32_t end = self->first_end[room]; end != SB_NO_ID; end = self->next_end[end]) {
            const sb_graph_door *door = &graph->doors.items[end / 2];
            int32_t beyond = end % 2 == 0 ? door->b : door->a;
            if (self->distance[beyond] < 0 && can_pass(self, door)) {
                self->distance[beyond] = self->distance[room] + 1;
                self->queue[queued++] = beyond;
            }
        }
    }
    return stop;
}

static sb_status make_walker(const sb_room_graph *graph, sb_arena *arena, walker *out) {
    int32_t highest_key = 0;
    for (int32_t room = 0; room < graph->room_count; room++) {
        highest_key = sb_max(highest_key, graph->keys[room]);
    }
    *out = (walker){.graph = graph};
    out->first_end = SB_TAKE(arena, int32_t, graph->room_count);
    out->next_end = SB_TAKE(arena, int32_t, 2 * graph->doors.count);
    out->queue = SB_TAKE(arena, int32_t, graph->room_count);
    out->distance = SB_TAKE(arena, int32_t, graph->room_count);
    for (size_t door = 0; door < graph->doors.count; door++) {
        highest_key = sb_max(highest_key, graph->doors.items[door].key);
    }
    out->held = SB_NEW(arena, bool, highest_key + 1);
    if (out->first_end == NULL || out->next_end == NULL || out->queue == NULL ||
        out->distance == NULL || out->held == NULL) {
        return SB_NO_MEMORY;
    }
    memset(out->first_end, UINT8_MAX, (size_t)graph->room_count * sizeof *out->first_end);
    for (int32_t end = 0; end < 2 * (int32_t)graph->doors.count; end++) {
        const sb_graph_door *door = &graph->doors.items[end / 2];
        int32_t room = end % 2 == 0 ? door->a : door->b;
        out->next_end[end] = out->first_end[room];
        out->first_end[room] = end;
    }
    return SB_OK;
}

static int32_t saturated(int64_t sum) { return (int32_t)sb_min64(sum, INT32_MAX); }

sb_status sb_measure_walk(const sb_room_graph *graph, sb_arena *arena, sb_measures *out) {
    walker player;
    sb_status status = make_walker(graph, arena, &player);
    int64_t walk = 0;
    for (int32_t room = graph->start; status == SB_OK && room != graph->goal;) {
        int32_t stop = next_stop(&player, room);
        if (stop == SB_NO_ID) {
            assert(!player.knows_secrets);
            player.knows_secrets = true;
            continue;
        }
        walk += player.distance[stop];
        room = stop;
        if (graph->keys[room] != SB_NO_ID) {
            player.held[graph->keys[room]] = true;
        }
    }
    out->values[SB_FIGURE_WALK] = saturated(walk);
    return status;
}

double sb_measure_walk_work(double rooms, double doors, double keys) {
    enum { SETUP_WORK = 100, ROOM_WORK = 6, DOOR_WORK = 10 };
    return SETUP_WORK + (keys + 3) * (ROOM_WORK * rooms + DOOR_WORK * doors);
}

static void count_name(sb_census *census, const sb_entity *entity) {
    static const sb_census_group groups[] = {[SB_ENTITY_MONSTER] = SB_CENSUS_MONSTERS,
                                             [SB_ENTITY_BOSS] = SB_CENSUS_BOSSES,
                                             [SB_ENTITY_DROP] = SB_CENSUS_DROPS,
                                             [SB_ENTITY_CHEST] = SB_CENSUS_ITEMS,
                                             [SB_ENTITY_STOCK] = SB_CENSUS_ITEMS};
    if (census != NULL && (size_t)entity->kind < SB_COUNT(groups)) {
        sb_census_add(census, groups[entity->kind], entity->name);
    }
}

static int32_t count_affordable(const sb_entity_list *lists, size_t list_count, int64_t purse) {
    int32_t count = 0;
    for (const sb_entity_list *list = lists; list < lists + list_count; list++) {
        for (size_t i = 0; i < list->count; i++) {
            count += list->items[i].kind == SB_ENTITY_STOCK && list->items[i].price <= purse;
        }
    }
    return count;
}

void sb_measure_contents(const sb_entity_list *lists, size_t list_count, sb_measures *out) {
    int64_t counts[SB_ENTITY_KIND_COUNT] = {0};
    int64_t values[SB_ENTITY_KIND_COUNT] = {0};
    int64_t monster_cost = 0;
    int32_t cheapest = INT32_MAX;
    for (const sb_entity_list *list = lists; list < lists + list_count; list++) {
        for (size_t i = 0; i < list->count; i++) {
            const sb_entity *entity = &list->items[i];
            counts[entity->kind]++;
            values[entity->kind] += entity->value;
            monster_cost += entity->kind == SB_ENTITY_MONSTER ? entity->cost : 0;
            cheapest = entity->kind == SB_ENTITY_STOCK ? sb_min(cheapest, entity->price) : cheapest;
            count_name(out->census, entity);
        }
    }
    out->values[SB_FIGURE_MONSTERS] = saturated(counts[SB_ENTITY_MONSTER]);
    out->values[SB_FIGURE_MONSTER_COST] = saturated(monster_cost);
    out->values[SB_FIGURE_DROP_VALUE] = saturated(values[SB_ENTITY_DROP]);
    out->values[SB_FIGURE_LOOT_VALUE] = saturated(values[SB_ENTITY_DROP] + values[SB_ENTITY_CHEST]);
    out->values[SB_FIGURE_CHEAPEST_PRICE] = counts[SB_ENTITY_STOCK] == 0 ? 0 : cheapest;
    out->values[SB_FIGURE_AFFORDABLE] = count_affordable(lists, list_count, values[SB_ENTITY_DROP]);
}

static void add_name(sb_name_bounds *bounds, const char *name) {
    size_t size = name == NULL ? 0 : strlen(name);
    bounds->count += size > 0;
    bounds->bytes += size;
}

sb_name_bounds sb_most_entity_names(const sb_pack *pack) {
    enum { BUILT_IN_NAMES = 64, BUILT_IN_BYTES = 1024 };
    sb_name_bounds bounds = {.count = BUILT_IN_NAMES, .bytes = BUILT_IN_BYTES};
    if (pack == NULL) {
        return bounds;
    }
    const sb_pack_entries tables[] = {pack->monsters, pack->bosses, pack->items, pack->drops};
    for (size_t table = 0; table < SB_COUNT(tables); table++) {
        for (size_t i = 0; i < tables[table].count; i++) {
            add_name(&bounds, tables[table].items[i].name);
        }
    }
    for (size_t room = 0; room < pack->rooms.count; room++) {
        const sb_pack_map *map = &pack->rooms.items[room].map;
        for (size_t i = 0; i < map->marks.count; i++) {
            add_name(&bounds, map->marks.items[i].name);
        }
    }
    return bounds;
}
