/* Walk grids and flow fields, on floors of random walls. */
#include "support.h"

#include "base/random.h"
#include "kit/flow_field.h"

enum { SIDE = 24, CELLS = (SIDE + 2) * (SIDE + 2) };

static sb_walk_grid rubble(sb_random *random, int32_t percent, sb_arena *arena) {
    sb_walk_grid grid;
    assert_ok(sb_walk_grid_create(SIDE, SIDE, arena, &grid));
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        bool is_wall = i > 0 && sb_random_between(random, 0, 99) < percent;
        grid.cells[(i / SIDE + 1) * grid.width + i % SIDE + 1] = is_wall ? SB_CELL_SOLID : 0;
    }
    assert_ok(sb_walk_grid_survey(&grid, arena));
    return grid;
}

static bool is_open(const sb_walk_grid *grid, int32_t cell) {
    return !(grid->cells[cell] & SB_CELL_SOLID);
}

static bool is_in_open_block(const sb_walk_grid *grid, int32_t cell) {
    for (int32_t corner = 0; corner < 4; corner++) {
        int32_t across = corner % 2 ? 1 : -1;
        int32_t along = corner / 2 ? grid->width : -grid->width;
        if (is_open(grid, cell + across) && is_open(grid, cell + along) &&
            is_open(grid, cell + across + along)) {
            return true;
        }
    }
    return false;
}

static int32_t check_open_cell(const sb_walk_grid *grid, int32_t cell) {
    bool is_narrow = grid->cells[cell] & SB_CELL_NARROW;
    int32_t mouths = 0;
    assert_int_equal(is_narrow, !is_in_open_block(grid, cell));
    for (sb_way way = 0; way < SB_WAY_COUNT; way++) {
        int32_t next = cell + sb_way_offset(grid, way);
        int32_t mouth = SB_WAY_COUNT * cell + (int32_t)way;
        assert_int_equal(grid->walls[cell] >> way & 1, !is_open(grid, next));
        assert_int_equal(grid->regions[next], is_open(grid, next) ? grid->regions[cell] : 0);
        if (is_narrow && is_open(grid, next) && is_in_open_block(grid, next)) {
            assert_int_equal(grid->mouths[sb_walk_grid_mouth_index(grid, mouth)], mouth);
            mouths++;
        }
    }
    return mouths;
}

static void the_survey_finds_walls_regions_narrows_and_mouths(void **state) {
    (void)state;
    sb_random random = {1};
    for (int round = 0; round < cases(200); round++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_walk_grid grid = rubble(&random, 10 + round % 50, &arena);
        int32_t mouths = 0;
        for (int32_t cell = 0; cell < CELLS; cell++) {
            mouths += is_open(&grid, cell) ? check_open_cell(&grid, cell) : 0;
        }
        assert_int_equal(grid.mouth_count, mouths);
        sb_arena_free(&arena);
    }
}

static void assert_descends(const sb_walk_grid *grid, const uint8_t *slopes, int32_t from,
                            int32_t goal) {
    sb_descent walk = sb_descent_from(grid, sb_cell_centre(grid, from));
    for (int32_t steps = 0; walk.cell != goal; steps++) {
        sb_descend(grid, slopes, &walk);
        assert_true(is_open(grid, walk.cell) && steps < grid->open_count);
    }
}

static void every_descent_reaches_the_goal_whatever_the_costs(void **state) {
    (void)state;
    sb_random random = {2};
    for (int round = 0; round < cases(200); round++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        sb_walk_grid grid = rubble(&random, round % 40, &arena);
        uint8_t costs[CELLS];
        uint8_t slopes[CELLS];
        int32_t goal = 0;
        for (int32_t cell = 0; cell < CELLS; cell++) {
            int32_t most = round % 2 ? SB_MAX_COST : SB_PLAIN_COST;
            costs[cell] = (uint8_t)sb_random_between(&random, SB_PLAIN_COST, most);
            goal = grid.regions[cell] == grid.largest_region && goal < round ? cell : goal;
        }
        goal = goal == 0 ? grid.width + 1 : goal;
        sb_marcher marcher;
        assert_ok(sb_marcher_create(&grid, &arena, &marcher));
        sb_flow_field_make(&grid, marcher, costs, goal, slopes);
        for (int32_t cell = 0; cell < CELLS; cell++) {
            if (grid.regions[cell] == grid.regions[goal]) {
                assert_descends(&grid, slopes, cell, goal);
            }
        }
        sb_arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_survey_finds_walls_regions_narrows_and_mouths),
        cmocka_unit_test(every_descent_reaches_the_goal_whatever_the_costs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
