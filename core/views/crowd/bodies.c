/* Making the bodies of one turn, sorted by where they are. */
#include "views/crowd/neighbours.h"

#include <string.h>

#define LEAST_SIGHT 1.6F
#define SQUEEZE_STEP 0.04F
#define AT_MOUTH 0.6F
#define FAR_AWAY 1000.0F

enum { SQUARES_PER_AGENT = 4, FEWEST_SQUARES = 64 };

static float sight_of(const sb_tile_crowd *crowd) {
    float sight = LEAST_SIGHT;
    for (int32_t i = 0; i < kind_count_of(&crowd->params); i++) {
        const agent_kind *kind = &crowd->kinds[i];
        sight = sb_max_float(sight, 2 * kind->radius + 0.3F * kind->speed + 0.6F);
    }
    return sight;
}

/* With a margin of empty squares on every side, and two more entries for the counting sort. */
static int32_t square_count(const body_set *bodies) {
    return (bodies->columns + 2) * (bodies->rows + 2) + 2;
}

static void choose_squares(const sb_tile_crowd *crowd, body_set *bodies) {
    const sb_walk_grid *grid = grid_of(crowd);
    bodies->sight = sight_of(crowd);
    bodies->columns = bodies->rows = 1;
    while (bodies->columns * bodies->rows <
           sb_max(SQUARES_PER_AGENT * crowd->params.agents, FEWEST_SQUARES)) {
        float across = (float)grid->width / (float)bodies->columns;
        float along = (float)grid->height / (float)bodies->rows;
        if (sb_max_float(across, along) < bodies->sight) {
            break;
        }
        bodies->columns *= across >= along ? 2 : 1;
        bodies->rows *= across >= along ? 1 : 2;
    }
}

sb_status sb_tile_crowd_open_bodies(sb_tile_crowd *crowd, sb_arena *arena) {
    body_set *bodies = &crowd->bodies;
    int32_t agents = crowd->params.agents;
    choose_squares(crowd, bodies);
    bodies->items = SB_TAKE(arena, body, agents);
    bodies->longest_steps = SB_TAKE(arena, float, agents);
    bodies->contacts = SB_TAKE(arena, contact, CONTACTS_PER_BODY * agents);
    bodies->first_in = SB_TAKE(arena, int32_t, square_count(bodies));
    bodies->squad = SB_NEW(arena, squad, 1);
    sb_vector *vectors = SB_TAKE(arena, sb_vector, 4 * agents);
    int32_t *indices = SB_TAKE(arena, int32_t, (4 + CONTACTS_PER_BODY) * agents);
    if (bodies->items == NULL || bodies->longest_steps == NULL || bodies->contacts == NULL ||
        bodies->first_in == NULL || bodies->squad == NULL || vectors == NULL || indices == NULL) {
        return SB_NO_MEMORY;
    }
    bodies->positions = vectors;
    bodies->velocities = bodies->positions + agents;
    bodies->wishes = bodies->velocities + agents;
    bodies->starts = bodies->wishes + agents;
    bodies->index_of = indices;
    bodies->square_of = bodies->index_of + agents;
    bodies->ids = bodies->square_of + agents;
    bodies->near_walls = bodies->ids + agents;
    bodies->overlapping = bodies->near_walls + agents;
    return SB_OK;
}

/* Folds a line back and forth like a paper fan, so that neighbours stay neighbours. */
static int32_t folded(int32_t at, int32_t length) {
    return (at & length ? ~at : at) & (length - 1);
}

static int32_t square_at(const body_set *bodies, sb_vector position) {
    int32_t column = folded((int32_t)(position.x / bodies->sight), bodies->columns);
    int32_t row = folded((int32_t)(position.z / bodies->sight), bodies->rows);
    return (row + 1) * (bodies->columns + 2) + column + 1;
}

static void sort_by_square(const sb_tile_crowd *crowd, body_set *bodies) {
    int32_t *restrict first_in = bodies->first_in;
    int32_t squares = square_count(bodies);
    int32_t agents = crowd->params.agents;
    memset(first_in, 0, (size_t)squares * sizeof *first_in);
    for (int32_t id = 0; id < agents; id++) {
        const agent *self = &crowd->agents[id];
        int32_t square = is_present(self) ? square_at(bodies, self->position) : NONE;
        bodies->square_of[id] = square;
        first_in[square + 2] += square != NONE;
    }
    int32_t count = 0;
    for (int32_t square = 0; square < squares; square++) {
        count += first_in[square];
        first_in[square] = count;
    }
    bodies->count = count;
    for (int32_t id = 0; id < agents; id++) {
        if (bodies->square_of[id] != NONE) {
            int32_t index = first_in[bodies->square_of[id] + 1]++;
            bodies->index_of[id] = index;
            bodies->ids[index] = id;
        }
    }
}

static sb_vector middle_of_mouth(const sb_walk_grid *grid, int32_t mouth) {
    static const sb_vector ways[SB_WAY_COUNT] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    return sb_vector_moved(sb_cell_centre(grid, mouth / SB_WAY_COUNT), ways[mouth % SB_WAY_COUNT],
                           0.5F);
}

/* Whether a body could touch a wall before the turn ends. */
static bool is_near_wall(const sb_walk_grid *grid, sb_vector position, const agent_kind *kind) {
    float reach = kind->radius + 1.3F * TURN_SECONDS * kind->speed + 0.02F;
    uint8_t walls = grid->walls[sb_cell_at(grid, position)];
    if (reach >= 0.5F) {
        return walls != 0 || reach >= 1;
    }
    return sb_is_near_walls(position, reach, walls);
}

static void make_body(const sb_tile_crowd *crowd, const agent *self, body *out) {
    const sb_walk_grid *grid = grid_of(crowd);
    const agent_kind *kind = &crowd->kinds[self->kind];
    bool is_inside = grid->cells[sb_cell_at(grid, self->position)] & SB_CELL_NARROW;
    sb_vector to_aim = sb_vector_between(self->position, point_of(self->aim));
    float distance = sqrtf(sb_dot(to_aim, to_aim) + 1e-9F);
    *out = (body){.course = sb_vector_scaled(to_aim, is_walking(self) ? 1 / distance : 0),
                  .speed = kind->speed,
                  .pace = is_walking(self) ? kind->speed : 0,
                  .radius = kind->radius,
                  .size = 1 - SQUEEZE_STEP * self->squeeze,
                  .to_stop = self->phase == ARRIVING ? distance : FAR_AWAY,
                  .mouth = self->mouth,
                  .to_mouth = -1,
                  .stands = !is_walking(self),
                  .is_stalled = self->timer > STALLED_TURNS,
                  .is_ghost = self->ghost > 0,
                  .is_tight = is_inside,
                  .is_near_wall = is_near_wall(grid, self->position, kind)};
    if (self->mouth != 0 && !is_inside) {
        out->to_mouth = sb_distance_squared(self->position, middle_of_mouth(grid, self->mouth));
        out->is_tight = out->to_mouth < AT_MOUTH * AT_MOUTH;
    }
}

void sb_tile_crowd_embody(sb_tile_crowd *crowd) {
    body_set *bodies = &crowd->bodies;
    sort_by_square(crowd, bodies);
    int32_t near_wall_count = 0;
    for (int32_t index = 0, count = bodies->count; index < count; index++) {
        const agent *self = &crowd->agents[bodies->ids[index]];
        body *made = &bodies->items[index];
        SB_PREFETCH(&crowd->agents[bodies->ids[sb_min(index + PREFETCH_AHEAD, count - 1)]]);
        make_body(crowd, self, made);
        made->square = bodies->square_of[bodies->ids[index]];
        bodies->positions[index] = self->position;
        bodies->velocities[index] = self->velocity;
        bodies->longest_steps[index] = TOP_SPEED * TICK_SECONDS * made->speed;
        bodies->near_walls[near_wall_count] = index;
        near_wall_count += made->is_near_wall;
    }
    bodies->near_wall_count = near_wall_count;
}
