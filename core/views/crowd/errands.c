/* An agent's round: it picks a goal and a target in it, arrives, dwells, and goes on or leaves. */
#include "views/crowd/state.h"

enum { TARGET_DRAWS = 10, WHOLE_AREA_DRAWS = 6, ROUTE_TURNS = 3, RESPAWN_TURNS = TURNS_PER_SECOND };

#define ARRIVAL_DISTANCE 0.3F
/* For each turn that it is stalled, so that a crowded goal is reached from the crowd's edge. */
#define ARRIVAL_GROWTH 0.1F
#define REAIM_DISTANCE 0.5F

/* A cell that any body can walk straight to from the hub. Each failure after the first few halves
 * the part of the area that is tried. */
static int32_t draw_target_cell(sb_tile_crowd *crowd, const scene_place *goal, sb_random *random) {
    const sb_walk_grid *grid = grid_of(crowd);
    sb_vector hub = sb_cell_centre(grid, goal->hub);
    uint8_t unwanted = SB_CELL_SOLID | (~grid->cells[goal->hub] & SB_CELL_PASSAGE);
    cell_area area = goal->area;
    for (int32_t draw = 0; draw < TARGET_DRAWS; draw++) {
        if (draw >= WHOLE_AREA_DRAWS) {
            area =
                area_within(area, area_round(grid, goal->hub, sb_max(area.width, area.depth) / 4));
        }
        int32_t cell = random_cell_in(grid, area, random);
        crowd->bookings.credit -= area.width + area.depth;
        if (!(grid->cells[cell] & unwanted) &&
            sb_walk_grid_fits(grid, hub, sb_cell_centre(grid, cell), WIDEST_HALF, goal->opaque)) {
            return cell;
        }
    }
    return goal->hub;
}

static spot draw_target(sb_tile_crowd *crowd, const agent *self, sb_random *random) {
    int32_t cell = draw_target_cell(crowd, &crowd->scene.goals.items[self->goal], random);
    spot target = spot_at(sb_cell_centre(grid_of(crowd), cell));
    int32_t slack = sb_min((int32_t)((0.5F - crowd->kinds[self->kind].radius) * SPOTS_PER_CELL), 2);
    target.x = (uint16_t)(target.x + sb_random_between(random, -slack, slack));
    target.z = (uint16_t)(target.z + sb_random_between(random, -slack, slack));
    return target;
}

void sb_tile_crowd_pick_goal(sb_tile_crowd *crowd, int32_t id) {
    agent *self = &crowd->agents[id];
    place_list goals = crowd->scene.goals;
    int32_t region = grid_of(crowd)->regions[sb_cell_at(grid_of(crowd), self->position)];
    sb_random random = agent_stream(crowd, id, "crowd/goal", self->reached);
    int32_t goal = sb_tile_crowd_draw_place(goals, self->kind, region, self->goal, &random);
    crowd->bookings.credit -= goals.count;
    if (goal == NONE && self->goal != NONE) {
        cell_area area = goals.items[self->goal].area;
        goal = area.width * area.depth > 1 ? self->goal : NONE;
    }
    if (goal == NONE) {
        self->phase = STAYING;
        return;
    }
    self->goal = (int16_t)goal;
    self->target = draw_target(crowd, self, &random);
    self->phase = WAITING;
}

static void arrive(const sb_tile_crowd *crowd, int32_t id, agent *self) {
    sb_random random = agent_stream(crowd, id, "crowd/dwell", self->reached++);
    double seconds = sb_decimal_value(crowd->scene.goals.items[self->goal].dwell) *
                     (0.5 + sb_random_unit(&random));
    self->phase = DWELLING;
    self->timer = (uint16_t)(seconds * TURNS_PER_SECOND);
    self->progress = 0;
    self->mouth = 0;
    self->ghost = 0;
}

static void leave_or_stay(const sb_tile_crowd *crowd, int32_t id, agent *self) {
    sb_random random = agent_stream(crowd, id, "crowd/leave", self->reached);
    if ((int64_t)sb_random_below(&random, SB_DECIMAL_ONE) <
        crowd->scene.goals.items[self->goal].leave) {
        *self = (agent){.phase = crowd->params.respawn ? ABSENT : GONE,
                        .reached = self->reached,
                        .timer = RESPAWN_TURNS,
                        .goal = NONE,
                        .kind = self->kind};
    }
}

static bool is_due_to_route(const sb_tile_crowd *crowd, int32_t id) {
    return (id + turn_of(crowd)) % ROUTE_TURNS == 0;
}

static bool is_within(sb_vector position, spot at, float distance) {
    return sb_distance_squared(position, point_of(at)) < distance * distance;
}

/* A walker looks for its way every few turns, and whenever it is about to pass its aim. */
static void walk(sb_tile_crowd *crowd, int32_t id, agent *self) {
    float stride = crowd->kinds[self->kind].speed * TURN_SECONDS;
    float reach = ARRIVAL_DISTANCE + ARRIVAL_GROWTH * (float)sb_max(self->timer - STALLED_TURNS, 0);
    if (self->phase == ARRIVING && is_within(self->position, self->target, reach)) {
        arrive(crowd, id, self);
    } else if (is_due_to_route(crowd, id) ||
               is_within(self->position, self->aim, sb_max_float(REAIM_DISTANCE, 2 * stride))) {
        sb_tile_crowd_route(crowd, self);
    }
}

void sb_tile_crowd_follow_errands(sb_tile_crowd *crowd) {
    for (int32_t id = 0; id < crowd->params.agents; id++) {
        agent *self = &crowd->agents[id];
        int32_t soon = id + PREFETCH_AHEAD;
        if (soon < crowd->params.agents && is_due_to_route(crowd, soon)) {
            sb_tile_crowd_prefetch_route(crowd, &crowd->agents[soon]);
        }
        if (is_walking(self)) {
            walk(crowd, id, self);
        } else {
            self->timer = (uint16_t)sb_max(self->timer - 1, 0);
        }
        if (self->phase == DWELLING && self->timer == 0 && self->goal != NONE) {
            leave_or_stay(crowd, id, self);
        }
    }
}
