/* Where a walker aims: at its target once that is in sight, and until then at the farthest of the
 * next cells down its goal's field that its body can reach in a straight line. */
#include "views/crowd/state.h"

enum { LOOK_AHEAD = 12, NARROW_AHEAD = 4, BUSY_LOSS = 64, LANE_COUNT = 4 };

#define NEAREST_LANE 0.8F
#define LANE_WIDTH 0.5F
#define STEEPEST_SLANT 0.6F
#define LEFT_MARGIN 0.2F

/* A body that touches a wall still sees along it. */
#define SHOULDER 0.95F

/* Once it is arriving, or at the hub, a clear line for its centre is enough: it slides round
 * corners. That keeps it from turning back and forth. */
static bool sees_target(const sb_walk_grid *grid, const agent *self, const scene_place *goal,
                        float shoulder) {
    sb_vector target = point_of(self->target);
    if (sb_distance_squared(self->position, target) > goal->sight * goal->sight) {
        return false;
    }
    if (self->phase == ARRIVING || sb_cell_at(grid, self->position) == goal->hub) {
        return sb_walk_grid_sees(grid, self->position, target, goal->opaque);
    }
    return sb_walk_grid_fits(grid, self->position, target, shoulder, goal->opaque);
}

static bool is_busy(const sb_tile_crowd *crowd, sb_vector point) {
    const traffic_map *traffic = &crowd->traffic;
    return (traffic->blocks[block_at(traffic, (int32_t)point.x, (int32_t)point.z)] & UINT16_MAX) >=
           BUSY_LOSS;
}

/* Shortest ways in both directions graze the same corners, and leave the rest of a street empty. So
 * where it is busy a walker aims to the right, by a distance of its own, if there is room. */
static void keep_right(const sb_tile_crowd *crowd, agent *self, float shoulder) {
    const sb_walk_grid *grid = grid_of(crowd);
    sb_vector aim = point_of(self->aim);
    sb_vector way = sb_vector_between(self->position, aim);
    float lane = NEAREST_LANE + LANE_WIDTH * (float)((self - crowd->agents) % LANE_COUNT);
    float slant = sb_min_float(lane / sqrtf(sb_dot(way, way) + 1e-9F), STEEPEST_SLANT);
    aim = sb_vector_moved(aim, sb_vector_left(way), -slant);
    if (aim.x > 1 && aim.z > 1 && aim.x < (float)(grid->width - 1) &&
        aim.z < (float)(grid->height - 1) &&
        sb_walk_grid_fits(grid, self->position, aim, shoulder, SB_CELL_SOLID)) {
        self->aim = spot_at(aim);
    }
}

static sb_vector centre_of(sb_descent walk) {
    return (sb_vector){(float)walk.x + 0.5F, (float)walk.z + 0.5F};
}

/* The fields of a large floor outgrow the processor's caches, and each step down one waits for the
 * last. So the rows that it will probably cross are fetched early, all at once. */
void sb_tile_crowd_prefetch_route(const sb_tile_crowd *crowd, const agent *self) {
    enum { CACHED_BYTES = 1 << 19 };
    const sb_walk_grid *grid = grid_of(crowd);
    int32_t size = sb_walk_grid_size(grid);
    if (self->phase != WALKING || crowd->scene.goals.count * size < CACHED_BYTES) {
        return;
    }
    const uint8_t *slopes = crowd->fields.slopes + self->goal * size;
    sb_vector way = sb_vector_between(self->position, point_of(self->aim));
    float scale = 1 / (fabsf(way.x) + fabsf(way.z) + 1e-3F);
    int32_t rows = sb_min((int32_t)(fabsf(way.z) * scale * LOOK_AHEAD) + 3, LOOK_AHEAD);
    int32_t cell = sb_cell_at(grid, self->position) + (int32_t)(way.x * scale * LOOK_AHEAD / 2);
    for (; rows > 0 && cell >= 0 && cell < size; rows--) {
        SB_PREFETCH(slopes + cell);
        cell += way.z < 0 ? -grid->width : grid->width;
    }
}

/* The centres of the walker's cell, and of the next ones down its field. */
typedef struct way_ahead {
    sb_vector centres[LOOK_AHEAD + 1];
    int32_t last;
} way_ahead;

/* Also notes the mouth of any narrow that is about to be entered. */
static void descend_field(sb_tile_crowd *crowd, agent *self, bool seeks_mouth, way_ahead *out) {
    const sb_walk_grid *grid = grid_of(crowd);
    const uint8_t *slopes = sb_tile_crowd_field(crowd, self->goal);
    int32_t hub = crowd->scene.goals.items[self->goal].hub;
    sb_descent walk = sb_descent_from(grid, self->position);
    int32_t last = 0;
    out->centres[0] = centre_of(walk);
    while (last < LOOK_AHEAD && walk.cell != hub) {
        sb_way way = sb_descend(grid, slopes, &walk);
        out->centres[++last] = centre_of(walk);
        if (seeks_mouth && last <= NARROW_AHEAD && (grid->cells[walk.cell] & SB_CELL_NARROW)) {
            self->mouth = SB_WAY_COUNT * walk.cell + ((int32_t)way ^ 1);
            seeks_mouth = false;
        }
    }
    out->last = last;
}

static int32_t next_to_try(int32_t step) { return step > 4 ? step * 2 / 3 : step - 1; }

/* In a narrow a walker keeps to the right wall, and leaves a margin on its left. So one who turns
 * left goes round the outside of the bend, and does not cut across those who come the other way. */
static sb_vector aim_in_narrow(const sb_walk_grid *grid, sb_vector position, float radius,
                               const way_ahead *ahead) {
    float half_width = sb_min_float(SHOULDER * radius + LEFT_MARGIN / 2, WIDEST_HALF);
    for (int32_t step = ahead->last;; step = next_to_try(step)) {
        sb_vector along = sb_vector_between(ahead->centres[step - 1], ahead->centres[step]);
        sb_vector aim = sb_vector_moved(ahead->centres[step], sb_vector_left(along), radius - 0.5F);
        sb_vector way = sb_vector_between(position, aim);
        sb_vector left = sb_vector_left(way);
        float shift = LEFT_MARGIN / 2 / sqrtf(sb_dot(way, way) + 1e-9F);
        if (step == 1 ||
            sb_walk_grid_fits(grid, sb_vector_moved(position, left, shift),
                              sb_vector_moved(aim, left, shift), half_width, SB_CELL_SOLID)) {
            return aim;
        }
    }
}

static sb_vector aim_in_open(const sb_walk_grid *grid, sb_vector position, float shoulder,
                             const way_ahead *ahead) {
    int32_t step = ahead->last;
    while (step > 1 &&
           !sb_walk_grid_fits(grid, position, ahead->centres[step], shoulder, SB_CELL_SOLID)) {
        step = next_to_try(step);
    }
    return ahead->centres[step];
}

void sb_tile_crowd_route(sb_tile_crowd *crowd, agent *self) {
    const sb_walk_grid *grid = grid_of(crowd);
    const scene_place *goal = &crowd->scene.goals.items[self->goal];
    float radius = crowd->kinds[self->kind].radius;
    float shoulder = SHOULDER * radius;
    bool is_inside = grid->cells[sb_cell_at(grid, self->position)] & SB_CELL_NARROW;
    self->mouth = is_inside ? self->mouth : 0;
    self->phase = sees_target(grid, self, goal, shoulder) ? ARRIVING : WALKING;
    if (self->phase == ARRIVING) {
        self->aim = self->target;
        return;
    }
    way_ahead ahead;
    descend_field(crowd, self, !is_inside, &ahead);
    if (ahead.last > 0 && (is_inside || self->mouth != 0)) {
        self->aim = spot_at(aim_in_narrow(grid, self->position, radius, &ahead));
        return;
    }
    sb_vector aim = aim_in_open(grid, self->position, shoulder, &ahead);
    self->aim = spot_at(aim);
    if (is_busy(crowd, self->position) || is_busy(crowd, aim)) {
        keep_right(crowd, self, shoulder);
    }
}
