/* Goals for a crowd that was given none. The reachable cells are lined up so that neighbours in the
 * line are near each other on the floor, the line is cut into equal parts, and a cell is drawn from
 * each. That spreads the goals evenly over a floor of any outline. */
#include "views/crowd/scene.h"

enum { BAND_DEPTH = 8, REACH = 8 };

/* Regions are numbered from 1, and there are no more of them than open cells. */
static bool *mark_spawn_regions(const crowd_scene *scene, sb_arena *arena) {
    bool *is_used = SB_NEW(arena, bool, scene->site.grid.open_count + 1);
    for (int32_t i = 0; is_used != NULL && i < scene->spawns.count; i++) {
        is_used[scene->spawns.items[i].region] = true;
    }
    return is_used;
}

/* Band by band, and in each band column by column. Gives how many there are. */
static int32_t line_up(const sb_walk_grid *grid, const bool *is_used, int32_t *line) {
    int32_t count = 0;
    for (int32_t band = 1; band < grid->height; band += BAND_DEPTH) {
        for (int32_t x = 1; x < grid->width; x++) {
            for (int32_t z = band; z < sb_min(band + BAND_DEPTH, grid->height); z++) {
                int32_t cell = z * grid->width + x;
                line[count] = cell;
                count += is_used[grid->regions[cell]];
            }
        }
    }
    return count;
}

/* A random one of the cells, or the first after it that is in no passage. */
static int32_t draw_hub(const sb_walk_grid *grid, const int32_t *cells, int32_t count,
                        sb_random random) {
    int32_t drawn = (int32_t)sb_random_below(&random, (uint64_t)count);
    for (int32_t i = 0; i < count; i++) {
        int32_t cell = cells[(drawn + i) % count];
        if (!(grid->cells[cell] & SB_CELL_PASSAGE)) {
            return cell;
        }
    }
    return cells[drawn];
}

static void add_goal(crowd_scene *scene, int32_t hub, sb_decimal dwell) {
    const sb_walk_grid *grid = &scene->site.grid;
    scene->goals.items[scene->goals.count++] =
        (scene_place){.area = area_within(area_round(grid, hub, REACH), area_of_floor(grid)),
                      .hub = hub,
                      .region = grid->regions[hub],
                      .weight = 1,
                      .kind = NONE,
                      .source = NONE,
                      .dwell = dwell};
}

sb_status sb_tile_crowd_add_wandering(crowd_scene *scene, sb_decimal dwell, sb_arena *arena) {
    const sb_walk_grid *grid = &scene->site.grid;
    sb_arena_mark mark = sb_arena_here(arena);
    bool *lacks_goal = mark_spawn_regions(scene, arena);
    int32_t *line = SB_TAKE(arena, int32_t, grid->open_count + 1);
    if (lacks_goal == NULL || line == NULL) {
        return SB_NO_MEMORY;
    }
    int32_t length = line_up(grid, lacks_goal, line);
    int32_t capacity = most_goals_on(sb_walk_grid_size(grid));
    int32_t parts = sb_min(sb_min(wandering_goals_on(length), capacity), length);
    for (int32_t part = 0; part < parts; part++) {
        int32_t first = length * part / parts;
        int32_t hub = draw_hub(grid, line + first, length * (part + 1) / parts - first,
                               sb_stream(scene->seed, "crowd/wandering", (uint64_t)part));
        add_goal(scene, hub, dwell);
        lacks_goal[grid->regions[hub]] = false;
    }
    for (int32_t i = 0; i < scene->spawns.count && scene->goals.count < capacity; i++) {
        const scene_place *spawn = &scene->spawns.items[i];
        if (lacks_goal[spawn->region]) {
            add_goal(scene, spawn->hub, dwell);
            lacks_goal[spawn->region] = false;
        }
    }
    sb_arena_rewind(arena, mark);
    return SB_OK;
}
