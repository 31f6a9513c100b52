/* The grid that snakes find their food and each other in, against a search of every item. */
#include "support.h"

#include "base/random.h"
#include "snakes/grid.h"

#include <stdlib.h>

enum { GROUPS = 3, ITEMS = GROUPS * GROUP_SIZE };

typedef struct scene {
    grid filed;
    bool present[ITEMS];
    point places[ITEMS];
    sb_random random;
} scene;

/* Up to a unit outside the arena, as a head that hits the wall or a watched square can be. */
static point draw_point(scene *self) {
    point limit = {self->filed.half.x + UNIT, self->filed.half.y + UNIT};
    int32_t x = sb_random_between(&self->random, -limit.x, limit.x);
    int32_t y = sb_random_between(&self->random, -limit.y, limit.y);
    return (point){x, y};
}

static void add_or_remove(scene *self, int32_t item) {
    if (self->present[item]) {
        grid_remove(&self->filed, item);
    } else {
        self->places[item] = draw_point(self);
        grid_add(&self->filed, item, self->places[item]);
    }
    self->present[item] = !self->present[item];
}

/* Returns how many items had to be found. */
static int check_scan(const scene *self, point centre, int32_t reach, int32_t ignored) {
    bool seen[ITEMS] = {false};
    grid_scan scan;
    for (grid_start(&scan, &self->filed, centre, reach, ignored); grid_next(&scan);) {
        assert_in_range(scan.item, 0, ITEMS - 1);
        assert_true(self->present[scan.item] && !seen[scan.item]);
        assert_int_equal(distance_squared(scan.at, self->places[scan.item]), 0);
        seen[scan.item] = true;
    }
    int due = 0;
    for (int32_t item = 0; item < ITEMS; item++) {
        point at = self->places[item];
        if (self->present[item] && item / GROUP_SIZE != ignored &&
            sb_max(abs(at.x - centre.x), abs(at.y - centre.y)) <= reach) {
            assert_true(seen[item]);
            due++;
        }
    }
    return due;
}

static void a_scan_gives_every_item_in_its_square_once_whatever_came_and_went(void **state) {
    (void)state;
    int found = 0;
    for (int seed = 0; seed < cases(100); seed++) {
        sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
        scene self = {.random = sb_stream(sb_seed_of(numbered_seed(seed)), "grid", 0)};
        sb_random *random = &self.random;
        point half = {UNIT + seed % 7 * UNIT, sb_random_between(random, UNIT, 6 * UNIT)};
        assert_true(grid_create(&self.filed, half, ITEMS, &arena));
        grid_clear(&self.filed);
        int32_t spread = seed % 2 == 0 ? 1 : 17; /* Fewer items leave cells to one group. */
        for (int round = 0; round < 600; round++) {
            add_or_remove(&self, sb_random_between(random, 0, (ITEMS - 1) / spread) * spread);
            int32_t reach =
                round % 8 == 0 ? LONGEST_REACH : sb_random_between(random, 0, LONGEST_REACH);
            int32_t ignored = sb_random_between(random, NO_GROUP, GROUPS - 1);
            found += check_scan(&self, draw_point(&self), reach, ignored);
        }
        sb_arena_free(&arena);
    }
    assert_true(found > cases(100) * 600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scan_gives_every_item_in_its_square_once_whatever_came_and_went),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
