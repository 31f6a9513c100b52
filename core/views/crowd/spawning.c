/* Appearing. An agent appears wholly inside a cell that no other body touches. */
#include "base/trig.h"
#include "views/crowd/state.h"

#include <string.h>

enum { SPAWN_DRAWS = 8, MOST_FIRST_TURNS = 15 };

/* Multiples of the golden ratio spread evenly, so every run of ids has the kinds in their shares.
 */
void sb_tile_crowd_assign_kinds(sb_tile_crowd *crowd) {
    const sb_tile_crowd_params *params = &crowd->params;
    uint64_t total = 0;
    for (size_t i = 0; i < params->kinds.count; i++) {
        total += (uint64_t)params->kinds.items[i].share;
    }
    uint64_t phase = sb_subseed(crowd->scene.seed, "crowd/kinds", 0).key;
    for (int32_t id = 0; id < params->agents; id++, phase += SB_GOLDEN_GAMMA) {
        uint8_t kind = 0;
        for (int64_t left = (int64_t)sb_multiply_high(phase, total);
             total > 0 && left >= params->kinds.items[kind].share; kind++) {
            left -= params->kinds.items[kind].share;
        }
        crowd->agents[id] = (agent){.kind = kind, .goal = NONE};
    }
}

int32_t sb_tile_crowd_due(const sb_tile_crowd_params *params, int32_t turn) {
    if (params->spawn_interval == 0) {
        return params->agents;
    }
    int64_t elapsed = turn * (SB_DECIMAL_ONE / TURNS_PER_SECOND);
    return (int32_t)sb_min64(elapsed / params->spawn_interval, params->agents);
}

static int64_t weight_for(const scene_place *place, int32_t kind, int32_t region) {
    return place_admits(place, kind) && (region == 0 || place->region == region) ? place->weight
                                                                                 : 0;
}

int32_t sb_tile_crowd_draw_place(place_list places, int32_t kind, int32_t region, int32_t except,
                                 sb_random *random) {
    int64_t total = 0;
    for (int32_t i = 0; i < places.count; i++) {
        total += i == except ? 0 : weight_for(&places.items[i], kind, region);
    }
    if (total == 0) {
        return NONE;
    }
    int32_t drawn = NONE;
    for (int64_t left = (int64_t)sb_random_below(random, (uint64_t)total); left >= 0;) {
        drawn++;
        left -= drawn == except ? 0 : weight_for(&places.items[drawn], kind, region);
    }
    return drawn;
}

static int32_t spawn_of(const sb_tile_crowd *crowd, int32_t id) {
    const agent *self = &crowd->agents[id];
    sb_random random = agent_stream(crowd, id, "crowd/spawn", self->reached);
    return sb_tile_crowd_draw_place(crowd->scene.spawns, self->kind, 0, NONE, &random);
}

static void appear(sb_tile_crowd *crowd, int32_t id, int32_t cell) {
    agent *self = &crowd->agents[id];
    sb_random random = agent_stream(crowd, id, "crowd/stance", self->reached);
    float slack = 2 * (0.5F - crowd->kinds[self->kind].radius - 2 * WALL_SKIN);
    sb_vector position = sb_cell_centre(grid_of(crowd), cell);
    position.x += slack * (float)(sb_random_unit(&random) - 0.5);
    position.z += slack * (float)(sb_random_unit(&random) - 0.5);
    sb_rotation yaw = sb_sincos(360 * sb_random_unit(&random));
    *self =
        (agent){.position = position,
                .facing = {(int16_t)(yaw.sine * FACING_UNIT), (int16_t)(yaw.cosine * FACING_UNIT)},
                .target = spot_at(position),
                .aim = spot_at(position),
                .reached = self->reached,
                .goal = NONE,
                .phase = DWELLING,
                .kind = self->kind};
    if (crowd->tick == 0) {
        /* Or the whole crowd would take its first step together. */
        self->timer = (uint16_t)sb_random_between(&random, 0, MOST_FIRST_TURNS);
    }
    crowd->is_taken[cell] = true;
}

static void mark_bodies(sb_tile_crowd *crowd, bool is_taken) {
    for (int32_t id = 0; id < crowd->params.agents; id++) {
        const agent *self = &crowd->agents[id];
        float radius = crowd->kinds[self->kind].radius;
        for (int32_t corner = 0; is_present(self) && corner < 4; corner++) {
            sb_vector way = {corner % 2 ? 1.0F : -1.0F, corner / 2 ? 1.0F : -1.0F};
            crowd->is_taken[sb_cell_at(grid_of(crowd),
                                       sb_vector_moved(self->position, way, radius))] = is_taken;
        }
    }
}

/* The last try is the hub, for an area that is mostly wall. */
static void try_to_appear(sb_tile_crowd *crowd, int32_t id) {
    const sb_walk_grid *grid = grid_of(crowd);
    const scene_place *spawn = &crowd->scene.spawns.items[spawn_of(crowd, id)];
    sb_random random = agent_stream(crowd, id, "crowd/entrance", turn_of(crowd));
    for (int32_t draw = 0; draw <= SPAWN_DRAWS; draw++) {
        int32_t cell = draw < SPAWN_DRAWS ? random_cell_in(grid, spawn->area, &random) : spawn->hub;
        if (grid->regions[cell] == spawn->region && !crowd->is_taken[cell]) {
            appear(crowd, id, cell);
            return;
        }
    }
}

static bool is_ready(const agent *self) { return self->phase == ABSENT && self->timer == 0; }

void sb_tile_crowd_spawn(sb_tile_crowd *crowd) {
    int32_t due = sb_tile_crowd_due(&crowd->params, turn_of(crowd));
    int32_t id = 0;
    while (id < due && !is_ready(&crowd->agents[id])) {
        id++;
    }
    if (id == due) {
        return;
    }
    mark_bodies(crowd, true);
    for (; id < due; id++) {
        if (is_ready(&crowd->agents[id])) {
            try_to_appear(crowd, id);
        }
    }
    mark_bodies(crowd, false);
}

/* The cells of a spawn in random order, and after them those round it, nearest first. */
typedef struct cell_queue {
    int32_t *cells;
    bool *is_queued;
    int32_t count, area_count, next;
    sb_random random;
} cell_queue;

static void enqueue(cell_queue *queue, int32_t cell) {
    queue->is_queued[cell] = true;
    queue->cells[queue->count++] = cell;
}

static void enqueue_area(const sb_walk_grid *grid, const scene_place *spawn, cell_queue *queue) {
    for (int32_t z = spawn->area.z; z < spawn->area.z + spawn->area.depth; z++) {
        for (int32_t x = spawn->area.x; x < spawn->area.x + spawn->area.width; x++) {
            if (grid->regions[z * grid->width + x] == spawn->region) {
                enqueue(queue, z * grid->width + x);
            }
        }
    }
    queue->area_count = queue->count;
}

/* Gives 0 when the whole region is taken. */
static int32_t next_free_cell(const sb_tile_crowd *crowd, cell_queue *queue) {
    const sb_walk_grid *grid = grid_of(crowd);
    while (queue->next < queue->count) {
        int32_t drawn = queue->next < queue->area_count
                            ? sb_random_between(&queue->random, queue->next, queue->area_count - 1)
                            : queue->next;
        int32_t cell = queue->cells[drawn];
        queue->cells[drawn] = queue->cells[queue->next];
        queue->cells[queue->next++] = cell;
        for (sb_way way = 0; way < SB_WAY_COUNT; way++) {
            int32_t beside = cell + sb_way_offset(grid, way);
            if (grid->regions[beside] != 0 && !queue->is_queued[beside]) {
                enqueue(queue, beside);
            }
        }
        if (!crowd->is_taken[cell]) {
            return cell;
        }
    }
    return 0;
}

static void fill_spawn(sb_tile_crowd *crowd, int32_t spawn, const int16_t *spawns,
                       cell_queue queue) {
    queue.random = sb_stream(crowd->scene.seed, "crowd/spread", (uint64_t)spawn);
    for (int32_t id = 0; id < crowd->params.agents; id++) {
        if (spawns[id] != spawn) {
            continue;
        }
        if (queue.count == 0) {
            enqueue_area(grid_of(crowd), &crowd->scene.spawns.items[spawn], &queue);
        }
        int32_t cell = next_free_cell(crowd, &queue);
        if (cell != 0) {
            appear(crowd, id, cell);
        }
    }
    for (int32_t i = 0; i < queue.count; i++) {
        queue.is_queued[queue.cells[i]] = false;
    }
}

sb_status sb_tile_crowd_populate(sb_tile_crowd *crowd, sb_arena *arena) {
    const sb_walk_grid *grid = grid_of(crowd);
    crowd->is_taken = SB_NEW(arena, bool, sb_walk_grid_size(grid));
    if (crowd->is_taken == NULL || crowd->params.spawn_interval > 0) {
        return crowd->is_taken == NULL ? SB_NO_MEMORY : SB_OK;
    }
    sb_arena_mark mark = sb_arena_here(arena);
    int16_t *spawns = SB_TAKE(arena, int16_t, crowd->params.agents);
    cell_queue queue = {.cells = SB_TAKE(arena, int32_t, grid->open_count)};
    queue.is_queued = SB_NEW(arena, bool, sb_walk_grid_size(grid));
    if (spawns == NULL || queue.cells == NULL || queue.is_queued == NULL) {
        return SB_NO_MEMORY;
    }
    for (int32_t id = 0; id < crowd->params.agents; id++) {
        spawns[id] = (int16_t)spawn_of(crowd, id);
    }
    for (int32_t spawn = 0; spawn < crowd->scene.spawns.count; spawn++) {
        fill_spawn(crowd, spawn, spawns, queue);
    }
    mark_bodies(crowd, false);
    sb_arena_rewind(arena, mark);
    return SB_OK;
}
