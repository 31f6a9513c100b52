#include "chests_scene.h"

#include "kit/sampling.h"

enum { MOST = 6000 };

static sb_random stream(int number) {
    return sb_stream((sb_seed){1}, "test/draw", (uint64_t)number);
}

static void draw(int number, uint64_t capacity, size_t count, uint64_t *out) {
    sb_arena arena = sb_arena_make(NULL, 0, capacity <= SB_DRAW_SMALL ? 0 : SB_NO_LIMIT);
    sb_random random = stream(number);
    assert_ok(sb_draw_distinct(&random, capacity, count, &arena, out));
    assert_int_equal(arena.held, 0);
}

static void every_order_of_a_small_set_is_equally_likely(void **state) {
    (void)state;
    enum { SIZE = 5, CODES = 5 * 5 * 5 * 5 * 5, ORDERS = 120 };
    int counts[CODES] = {0};
    bool seen[CODES] = {false};
    int orders = 0;
    for (int number = 0; number < cases(120000); number++) {
        uint64_t out[SIZE];
        draw(number, SIZE, SIZE, out);
        size_t code = 0;
        for (size_t i = 0; i < SIZE; i++) {
            code = code * SIZE + out[i];
        }
        orders += !seen[code];
        seen[code] = true;
        counts[code]++;
    }
    assert_int_equal(orders, ORDERS);
    assert_even(counts, seen, CODES);
}

static void a_full_draw_holds_every_number_once(void **state) {
    (void)state;
    static uint64_t out[MOST];
    for (size_t capacity = 0; capacity < MOST; capacity += capacity < 1100 ? 1 : 331) {
        bool seen[MOST] = {false};
        draw((int)capacity, capacity, capacity, out);
        for (size_t i = 0; i < capacity; i++) {
            assert_true(out[i] < capacity && !seen[out[i]]);
            seen[out[i]] = true;
        }
    }
}

/* The counts cross from the hash table, where repeats are common here, to the bitmap, and on past
 * half of the capacity. */
static void a_smaller_count_gives_a_prefix(void **state) {
    (void)state;
    static uint64_t all[MOST];
    static uint64_t some[MOST];
    for (int number = 0; number < cases(400); number++) {
        draw(number, MOST, MOST, all);
        for (size_t count = 1; count < MOST; count += 1 + count / 3) {
            draw(number, MOST, count, some);
            assert_memory_equal(some, all, count * sizeof all[0]);
        }
    }
}

static void a_sparse_draw_is_the_stream_without_its_repeats(void **state) {
    (void)state;
    enum { COUNT = 50000, CAPACITY = 100 * COUNT };
    static uint64_t out[COUNT];
    static bool seen[CAPACITY];
    draw(0, CAPACITY, COUNT, out);
    sb_random random = stream(0);
    int repeats = 0;
    for (size_t i = 0; i < COUNT;) {
        uint64_t number = sb_random_below(&random, CAPACITY);
        if (seen[number]) {
            repeats++;
        } else {
            seen[number] = true;
            assert_int_equal(out[i++], number);
        }
    }
    assert_true(repeats > 100);
}

static void both_ends_of_a_vast_number_are_even(void **state) {
    (void)state;
    enum { BINS = 64 };
    static uint64_t out[MOST];
    int high[BINS] = {0};
    int low[BINS] = {0};
    draw(0, SB_CHESTS_MAX_CELLS, MOST, out);
    for (size_t i = 0; i < MOST; i++) {
        high[out[i] / (SB_CHESTS_MAX_CELLS / BINS + 1)]++;
        low[out[i] % BINS]++;
    }
    assert_even(high, NULL, BINS);
    assert_even(low, NULL, BINS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_order_of_a_small_set_is_equally_likely),
        cmocka_unit_test(a_full_draw_holds_every_number_once),
        cmocka_unit_test(a_smaller_count_gives_a_prefix),
        cmocka_unit_test(a_sparse_draw_is_the_stream_without_its_repeats),
        cmocka_unit_test(both_ends_of_a_vast_number_are_even),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
