/* The arena. */
#include "support.h"

#include "base/random.h"

enum { KIB = 1024, MIB = KIB * KIB };

static void allocations_are_aligned_and_apart(void **state) {
    (void)state;
    enum { COUNT = 250, LINE_ALIGNED_FROM = 256 };
    static char memory[4 * KIB];
    sb_arena arena = sb_arena_make(memory + 1, sizeof memory - 1, SB_NO_LIMIT);
    sb_random random = {1};
    uint8_t *taken[COUNT];
    size_t sizes[COUNT];
    for (int i = 0; i < COUNT; i++) {
        sizes[i] = sb_random_below(&random, UINT64_C(1) << sb_random_between(&random, 0, 17));
        taken[i] = SB_TAKE(&arena, uint8_t, sizes[i]);
        assert_non_null(taken[i]);
        size_t alignment = sizes[i] >= LINE_ALIGNED_FROM ? 64 : _Alignof(max_align_t);
        assert_int_equal((uintptr_t)taken[i] % alignment, 0);
        memset(taken[i], i, sizes[i]);
    }
    for (int i = 0; i < COUNT; i++) {
        for (size_t at = 0; at < sizes[i]; at++) {
            assert_int_equal(taken[i][at], i);
        }
    }
    sb_arena_free(&arena);
}

static void with_no_allowance_it_stays_inside_its_buffer(void **state) {
    (void)state;
    enum { SIZE = 24 };
    static char memory[KIB];
    memset(memory, 1, sizeof memory);
    sb_arena arena = sb_arena_make(memory, sizeof memory, 0);
    char *first = SB_NEW(&arena, char, SIZE);
    int count = 0;
    for (char *next = first; next != NULL; next = SB_NEW(&arena, char, SIZE), count++) {
        assert_in_range((uintptr_t)next, (uintptr_t)memory, (uintptr_t)(memory + KIB - SIZE));
        assert_memory_equal(next, (char[SIZE]){0}, SIZE);
    }
    assert_in_range(count, 10, KIB / SIZE);
    assert_int_equal(arena.peak, 0);
    sb_arena_free(&arena);
    assert_ptr_equal(SB_TAKE(&arena, char, SIZE), first);
}

static void the_limit_holds_and_a_refusal_harms_nothing(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, MIB);
    assert_null(SB_TAKE(&arena, char, MIB));
    int count = 0;
    while (SB_TAKE(&arena, char, KIB) != NULL) {
        count++;
    }
    assert_in_range(count, 800, KIB);
    assert_in_range(arena.peak, (size_t)count * KIB, MIB);
    sb_arena_free(&arena);
    assert_non_null(SB_TAKE(&arena, char, MIB - KIB));
    sb_arena_free(&arena);
}

static void a_small_limit_can_be_used_nearly_whole(void **state) {
    (void)state;
    enum { SIZE = 200, WITH_ALIGNMENT_AND_GAPS = 400 };
    for (size_t limit = KIB; limit <= 256 * KIB; limit *= 2) {
        sb_arena arena = sb_arena_make(NULL, 0, limit);
        for (size_t i = 0; i < limit / WITH_ALIGNMENT_AND_GAPS; i++) {
            assert_non_null(SB_NEW(&arena, char, SIZE));
        }
        assert_in_range(arena.peak, 1, limit);
        sb_arena_free(&arena);
    }
}

static void sizes_that_overflow_are_refused(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    assert_null(sb_arena_take(&arena, SIZE_MAX, 1));
    assert_null(sb_arena_zeroed(&arena, SIZE_MAX / 8 + 2, 8));
    assert_null(SB_TAKE(&arena, int32_t, -1));
    assert_int_equal(arena.peak, 0);
}

static void rewinding_frees_what_came_after_the_mark(void **state) {
    (void)state;
    sb_arena arena = sb_arena_make(NULL, 0, MIB);
    int32_t *kept = SB_NEW(&arena, int32_t, 1);
    *kept = 42;
    sb_arena_mark mark = sb_arena_here(&arena);
    char *first = SB_TAKE(&arena, char, 1);
    for (int round = 0; round < 10; round++) {
        assert_non_null(SB_NEW(&arena, char, MIB / 2));
        for (int i = 0; i < 200; i++) {
            assert_non_null(SB_NEW(&arena, char, KIB));
        }
        sb_arena_rewind(&arena, mark);
    }
    assert_ptr_equal(SB_TAKE(&arena, char, 1), first);
    assert_int_equal(*kept, 42);
    sb_arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(allocations_are_aligned_and_apart),
        cmocka_unit_test(with_no_allowance_it_stays_inside_its_buffer),
        cmocka_unit_test(the_limit_holds_and_a_refusal_harms_nothing),
        cmocka_unit_test(a_small_limit_can_be_used_nearly_whole),
        cmocka_unit_test(sizes_that_overflow_are_refused),
        cmocka_unit_test(rewinding_frees_what_came_after_the_mark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
