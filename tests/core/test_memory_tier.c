/* The cache's tier in memory. */
#include "support.h"

#include "base/random.h"
#include "memory_tier.h"
#include "threading.h"

/* The budget holds three items, with what each takes beside its body, and not four. */
enum { BODY_BYTES = 10000, BUDGET = 35000 };

static const sb_generator maker = {.name = "test"};

/* All are in one chain of the table. */
static store_key key_of(int number) { return (store_key){.id = 7, .rest = (uint64_t)number}; }

static item *make(int number, bool gzip, size_t size) {
    buffer body = {0};
    memset(buffer_reserve(&body, size), number, size);
    body.size = size;
    item_name name = {.generator = &maker, .key = key_of(number)};
    return item_create(&name, gzip, 0, (sb_text){0}, &body);
}

static item *add(memory_tier *tier, int number) {
    return memory_tier_add(tier, make(number, false, BODY_BYTES), true);
}

static bool has(memory_tier *tier, int number) {
    item *found = memory_tier_find(tier, key_of(number), false);
    item_release(found);
    return found != NULL;
}

static void the_item_used_least_recently_goes_first(void **state) {
    (void)state;
    memory_tier *tier = memory_tier_create(BUDGET);
    for (int number = 1; number <= 3; number++) {
        item_release(add(tier, number));
    }
    assert_true(has(tier, 1));
    item_release(add(tier, 4));
    assert_false(has(tier, 2));
    assert_true(has(tier, 1) && has(tier, 3) && has(tier, 4));
    assert_in_range(memory_tier_usage(tier).bytes, 3 * BODY_BYTES, BUDGET);
    assert_int_equal(memory_tier_usage(tier).busy_bytes, 0);
    memory_tier_destroy(tier);
}

static void a_busy_item_is_shared_and_counted_once_with_no_budget(void **state) {
    (void)state;
    memory_tier *tier = memory_tier_create(0);
    item *first = add(tier, 1);
    size_t busy = memory_tier_usage(tier).busy_bytes;
    assert_true(busy > BODY_BYTES);
    assert_ptr_equal(memory_tier_find(tier, key_of(1), false), first);
    assert_int_equal(memory_tier_usage(tier).busy_bytes, busy);
    item_release(first);
    assert_true(has(tier, 1));
    item_release(first);
    assert_false(has(tier, 1));
    assert_int_equal(memory_tier_usage(tier).bytes, 0);
    memory_tier_destroy(tier);
}

static void forms_are_apart_and_only_modest_items_count_as_modest(void **state) {
    (void)state;
    memory_tier *tier = memory_tier_create(BUDGET);
    item *large = memory_tier_add(tier, make(1, true, MODEST_ITEM_BYTES + 1), true);
    assert_false(has(tier, 1));
    assert_int_equal(memory_tier_usage(tier).modest_busy_bytes, 0);
    item *unlisted = memory_tier_add(tier, make(2, false, BODY_BYTES), false);
    assert_false(has(tier, 2));
    assert_in_range(memory_tier_usage(tier).modest_busy_bytes, BODY_BYTES, BUDGET / 3);
    item_release(large);
    item_release(unlisted);
    assert_int_equal(memory_tier_usage(tier).bytes, 0);
    memory_tier_destroy(tier);
}

static void an_item_that_is_replaced_or_cleared_lasts_while_it_is_held(void **state) {
    (void)state;
    memory_tier *tier = memory_tier_create(BUDGET);
    item *older = add(tier, 1);
    item *newer = add(tier, 1);
    assert_int_not_equal(older->serial, newer->serial);
    assert_ptr_equal(memory_tier_find(tier, key_of(1), false), newer);
    item_release(newer);
    memory_tier_clear(tier);
    assert_false(has(tier, 1));
    assert_true(memory_tier_usage(tier).bytes > (size_t)2 * BODY_BYTES);
    assert_memory_equal(older->row.body.data, newer->row.body.data, BODY_BYTES);
    item_release(older);
    item_release(newer);
    assert_int_equal(memory_tier_usage(tier).bytes, 0);
    memory_tier_destroy(tier);
}

typedef struct visitor {
    memory_tier *tier;
    sb_random random;
    int wrong_bodies;
    pthread_t thread;
} visitor;

static void *visit(void *argument) {
    visitor *self = argument;
    for (int i = 0; i < cases(20000); i++) {
        int number = (int)sb_random_below(&self->random, 6);
        item *held = memory_tier_find(self->tier, key_of(number), false);
        held = held == NULL ? add(self->tier, number) : held;
        if (sb_random_below(&self->random, 1000) == 0) {
            memory_tier_clear(self->tier);
        }
        self->wrong_bodies += held->row.body.data[BODY_BYTES - 1] != number;
        item_release(held);
    }
    return NULL;
}

static void threads_get_the_right_items_and_the_books_balance(void **state) {
    (void)state;
    memory_tier *tier = memory_tier_create(BUDGET);
    visitor visitors[3];
    for (size_t i = 0; i < SB_COUNT(visitors); i++) {
        visitors[i] = (visitor){.tier = tier, .random = {i}};
        must_start_thread(&visitors[i].thread, "test", visit, &visitors[i]);
    }
    for (size_t i = 0; i < SB_COUNT(visitors); i++) {
        pthread_join(visitors[i].thread, NULL);
        assert_int_equal(visitors[i].wrong_bodies, 0);
    }
    memory_usage usage = memory_tier_usage(tier);
    assert_true(usage.bytes <= BUDGET && usage.busy_bytes == 0 && usage.modest_busy_bytes == 0);
    memory_tier_clear(tier);
    assert_int_equal(memory_tier_usage(tier).bytes, 0);
    memory_tier_destroy(tier);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_item_used_least_recently_goes_first),
        cmocka_unit_test(a_busy_item_is_shared_and_counted_once_with_no_budget),
        cmocka_unit_test(forms_are_apart_and_only_modest_items_count_as_modest),
        cmocka_unit_test(an_item_that_is_replaced_or_cleared_lasts_while_it_is_held),
        cmocka_unit_test(threads_get_the_right_items_and_the_books_balance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
