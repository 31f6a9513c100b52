#include "walk_scenes.h"

#include "base/order.h"
#include "kit/floor/floor.h"

#include <seedbed/dungeon.h>
#include <seedbed/tiles.h>

#include <stdlib.h>

static void require(bool succeeded) {
    if (!succeeded) {
        abort();
    }
}

/* A generator whose floor is a plan. */
typedef struct plan_params {
    sb_text seed;
    int32_t version;
    const walk_plan *plan;
} plan_params;

static sb_status accept_plan(void *params, sb_format format, sb_context *context) {
    (void)params;
    (void)format;
    (void)context;
    return SB_OK;
}

static sb_status floor_of_plan(const void *params, sb_context *context, sb_floor *out,
                               sb_tile_origin *origin) {
    (void)context;
    (void)origin;
    const walk_plan *plan = ((const plan_params *)params)->plan;
    *out = (sb_floor){.width = plan->width,
                      .height = plan->height,
                      .tiles = plan->tiles,
                      .start = SB_NO_ID,
                      .boss = SB_NO_ID};
    return SB_OK;
}

static double bounds_of_plan(const void *params, sb_floor_bounds *out) {
    const walk_plan *plan = ((const plan_params *)params)->plan;
    double tiles = (double)plan->width * plan->height;
    *out = (sb_floor_bounds){
        .width = plan->width, .height = plan->height, .tiles = tiles, .room_tiles = tiles};
    return 0;
}

static const sb_param plan_rows[] = {SB_COMMON_ROWS(plan_params, 1)};
static const sb_tiles plan_tiles = {.floor = floor_of_plan, .bounds = bounds_of_plan};
static const sb_generator plan_generator = {.name = "plan",
                                            .params = SB_TABLE(plan_params, plan_rows),
                                            .check = accept_plan,
                                            .tiles = &plan_tiles};

sb_tile_crowd *walk_scene_start(const walk_scene *scene, sb_arena *arena) {
    plan_params floor = {.seed = sb_text_of("walk"), .version = 1, .plan = &scene->plan};
    sb_tile_crowd *crowd = NULL;
    require(sb_tile_crowd_create(&plan_generator, &floor, &scene->params,
                                 &(sb_context){.arena = arena}, &crowd) == SB_OK);
    return crowd;
}

bool walk_plan_is_open(const walk_plan *plan, int32_t x, int32_t y) {
    return x >= 0 && y >= 0 && x < plan->width && y < plan->height &&
           sb_tile_is_walkable(plan->tiles[y * plan->width + x]);
}

static walk_scene *open_scene(int32_t width, int32_t height, int32_t agents) {
    walk_scene *scene = calloc(1, sizeof *scene);
    require(scene != NULL);
    scene->arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    scene->plan = (walk_plan){width, height, SB_NEW(&scene->arena, uint8_t, width * height)};
    require(scene->plan.tiles != NULL);
    scene->params = sb_tile_crowd_defaults();
    scene->params.agents = agents;
    scene->params.kinds.items = scene->kinds;
    scene->params.spawns.items = scene->spawns;
    scene->params.goals.items = scene->goals;
    return scene;
}

void walk_scene_free(walk_scene *scene) {
    sb_arena_free(&scene->arena);
    free(scene);
}

static void fill(walk_scene *scene, sb_patch patch, sb_room_tile tile) {
    walk_plan *plan = &scene->plan;
    for (int32_t y = patch.y; y < sb_min(patch.y + patch.height, plan->height); y++) {
        for (int32_t x = patch.x; x < sb_min(patch.x + patch.width, plan->width); x++) {
            plan->tiles[y * plan->width + x] = (uint8_t)tile;
        }
    }
}

static sb_tile_crowd_place place_at(sb_patch patch) {
    sb_tile_crowd_place place = sb_tile_crowd_default_place();
    place.x = patch.x * SB_DECIMAL_ONE;
    place.z = patch.y * SB_DECIMAL_ONE;
    place.width = patch.width;
    place.depth = patch.height;
    return place;
}

static void add_goal(walk_scene *scene, sb_patch patch) {
    scene->goals[scene->params.goals.count++] = place_at(patch);
}

walk_scene *walk_dungeon(const char *seed, int32_t agents) {
    enum { WIDTH = 15, HEIGHT = 11 };
    sb_dungeon_params params = sb_dungeon_defaults();
    params.seed = sb_text_of(seed);
    params.rooms = 30;
    params.room_width = WIDTH;
    params.room_height = HEIGHT;
    params.interiors = true;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_dungeon dungeon;
    require(sb_dungeon_generate(&params, &arena, &dungeon) == SB_OK);
    int32_t low[2] = {0, 0};
    int32_t high[2] = {0, 0};
    for (const sb_dungeon_room *room = dungeon.rooms; room < dungeon.rooms + dungeon.room_count;
         room++) {
        low[0] = sb_min(low[0], room->x);
        low[1] = sb_min(low[1], room->y);
        high[0] = sb_max(high[0], room->x);
        high[1] = sb_max(high[1], room->y);
    }
    walk_scene *scene =
        open_scene((high[0] - low[0] + 1) * WIDTH, (high[1] - low[1] + 1) * HEIGHT, agents);
    fill(scene, (sb_patch){0, 0, scene->plan.width, scene->plan.height}, SB_TILE_NOTHING);
    for (int32_t id = 0; id < dungeon.room_count; id++) {
        const sb_dungeon_room *room = &dungeon.rooms[id];
        int32_t x = (room->x - low[0]) * WIDTH;
        int32_t y = (room->y - low[1]) * HEIGHT;
        for (int32_t row = 0; row < HEIGHT; row++) {
            memcpy(scene->plan.tiles + (y + row) * scene->plan.width + x, room->tiles + row * WIDTH,
                   WIDTH);
        }
        add_goal(scene, (sb_patch){x + 1, y + 1, WIDTH - 2, HEIGHT - 2});
    }
    sb_arena_free(&arena);
    return scene;
}

walk_scene *walk_town(int32_t side, uint64_t seed, int32_t agents) {
    enum { PITCH = 16, GOALS = 64, SQUARES_IN = 10 };
    walk_scene *scene = open_scene(side, side, agents);
    sb_random random = {seed};
    for (int32_t y = 0; y < side; y += PITCH) {
        for (int32_t x = 0; x < side; x += PITCH) {
            int32_t left = sb_random_between(&random, 2, 3);
            int32_t bottom = sb_random_between(&random, 2, 3);
            int32_t right = PITCH - sb_random_between(&random, 1, 3);
            int32_t top = PITCH - sb_random_between(&random, 1, 3);
            if (sb_random_below(&random, SQUARES_IN) != 0) {
                fill(scene, (sb_patch){x + left, y + bottom, right - left, top - bottom},
                     SB_TILE_WALL);
            }
        }
    }
    while (scene->params.goals.count < GOALS) {
        int32_t x = sb_random_between(&random, 4, side - 5);
        int32_t y = sb_random_between(&random, 4, side - 5);
        if (walk_plan_is_open(&scene->plan, x, y)) {
            add_goal(scene, (sb_patch){x - 4, y - 4, 9, 9});
        }
    }
    return scene;
}

walk_scene *walk_gate(int32_t gate_width, int32_t agents) {
    enum { DEPTH = 21 };
    walk_scene *scene = open_scene(2 * GATE_X, DEPTH, agents);
    fill(scene, (sb_patch){GATE_X, 0, 1, DEPTH}, SB_TILE_WALL);
    fill(scene, (sb_patch){GATE_X, DEPTH / 2, 1, gate_width}, SB_TILE_FLOOR);
    scene->spawns[scene->params.spawns.count++] = place_at((sb_patch){0, 0, GATE_X / 2, DEPTH});
    add_goal(scene, (sb_patch){GATE_X + 8, DEPTH / 2 - 3, 3, 7});
    scene->goals[0].dwell = 0;
    scene->goals[0].leave = SB_DECIMAL_ONE;
    scene->params.respawn = true;
    return scene;
}

walk_scene *walk_corridor(int32_t length, int32_t corridor_width, int32_t agents) {
    walk_scene *scene = open_scene(2 * HALL_SIDE + length, HALL_SIDE, agents);
    fill(scene, (sb_patch){HALL_SIDE, 0, length, HALL_SIDE}, SB_TILE_WALL);
    fill(scene, (sb_patch){HALL_SIDE, (HALL_SIDE - corridor_width) / 2, length, corridor_width},
         SB_TILE_FLOOR);
    add_goal(scene, (sb_patch){0, 0, HALL_SIDE - 4, HALL_SIDE});
    add_goal(scene, (sb_patch){HALL_SIDE + length + 4, 0, HALL_SIDE - 4, HALL_SIDE});
    return scene;
}

walk_scene *walk_rubble(int32_t side, int32_t percent, uint64_t seed, int32_t agents) {
    walk_scene *scene = open_scene(side, side, agents);
    sb_random random = {seed};
    for (int32_t i = 1; i < side * side; i++) {
        bool is_wall = sb_random_between(&random, 0, 99) < percent;
        scene->plan.tiles[i] = is_wall ? SB_TILE_WALL : SB_TILE_FLOOR;
    }
    return scene;
}

void walk_scene_mix(walk_scene *scene) {
    const sb_tile_crowd_kind kinds[] = {{sb_text_of("child"), .share = SB_EXACT(1),
                                         .speed = SB_EXACT(2.4), .radius = SB_EXACT(0.15)},
                                        {sb_text_of("adult"), .share = SB_EXACT(2),
                                         .speed = SB_EXACT(1.4), .radius = SB_EXACT(0.25)},
                                        {sb_text_of("ogre"), .share = SB_EXACT(1),
                                         .speed = SB_EXACT(0.8), .radius = SB_EXACT(0.4)}};
    memcpy(scene->kinds, kinds, sizeof kinds);
    scene->params.kinds.count = SB_COUNT(kinds);
}
