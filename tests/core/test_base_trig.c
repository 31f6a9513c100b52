/* The core's trigonometry against libm's long doubles, to the bounds that trig.h states. */
#include "support.h"

#include "base/random.h"
#include "base/trig.h"

#include <math.h>

#define RADIANS_PER_DEGREE (3.14159265358979323846264338327950288L / 180)

/* Of either sign, and of any size from 10^-decades to 10^decades. */
static double any_size(sb_random *random, int decades) {
    return (2 * sb_random_unit(random) - 1) * pow(10, sb_random_between(random, -decades, decades));
}

static void assert_same_bits(double a, double b) { assert_memory_equal(&a, &b, sizeof a); }

static void sine_and_cosine_agree_with_libm(void **state) {
    (void)state;
    sb_random random = {1};
    for (int i = 0; i < cases(300000); i++) {
        double degrees = any_size(&random, 9);
        long double radians = fmodl(degrees, 360) * RADIANS_PER_DEGREE;
        sb_rotation rotation = sb_sincos(degrees);
        assert_true(fabsl(rotation.sine - sinl(radians)) < 1e-15L);
        assert_true(fabsl(rotation.cosine - cosl(radians)) < 1e-15L);
    }
}

static void right_angles_are_exact_with_no_negative_zero(void **state) {
    (void)state;
    static const double sines[] = {0, 1, 0, -1};
    for (int quarter = -40; quarter <= 40; quarter++) {
        sb_rotation rotation = sb_sincos(90.0 * quarter);
        assert_same_bits(rotation.sine, sines[(quarter + 40) % 4]);
        assert_same_bits(rotation.cosine, sines[(quarter + 41) % 4]);
    }
    assert_same_bits(sb_sincos(-0.0).sine, 0);
}

static void atan2_agrees_with_libm(void **state) {
    (void)state;
    sb_random random = {2};
    for (int i = 0; i < cases(300000); i++) {
        double x = any_size(&random, i % 12);
        double y = any_size(&random, i % 12);
        double angle = sb_atan2(y, x);
        assert_true(angle > -180 && angle <= 180);
        assert_true(fabsl(remainderl(angle - atan2l(y, x) / RADIANS_PER_DEGREE, 360)) < 1e-12L);
    }
}

static void atan2_is_exact_on_the_axes_and_diagonals(void **state) {
    (void)state;
    static const struct {
        double y, x, angle;
    } points[] = {{0, 0, 0},          {-0.0, -0.0, 0}, {-0.0, 3, 0}, {3, 3, 45},
                  {3, 0, 90},         {3, -3, 135},    {0, -3, 180}, {-0.0, -3, 180},
                  {-1e-300, -3, 180}, {-3, -3, -135},  {-3, 0, -90}};
    for (size_t i = 0; i < SB_COUNT(points); i++) {
        assert_same_bits(sb_atan2(points[i].y, points[i].x), points[i].angle);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_and_cosine_agree_with_libm),
        cmocka_unit_test(right_angles_are_exact_with_no_negative_zero),
        cmocka_unit_test(atan2_agrees_with_libm),
        cmocka_unit_test(atan2_is_exact_on_the_axes_and_diagonals),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
