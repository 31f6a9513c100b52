#include "base/trig.h"

#include <math.h>
#include <stdint.h>

sb_rotation sb_sincos(double degrees) {
    enum { TERMS = 8 };
    double quarter_turns = floor(degrees / 90 + 0.5);
    double x = (degrees - 90 * quarter_turns) * SB_RADIANS_PER_DEGREE;

    /* Taylor's series, innermost term first. Within 45 degrees the next term is under 1e-17. */
    double sine = 1;
    double cosine = 1;
    for (int n = 2 * TERMS; n > 0; n -= 2) {
        sine = 1 - sine * (x * x) * (1.0 / (n * (n + 1)));
        cosine = 1 - cosine * (x * x) * (1.0 / (n * (n - 1)));
    }
    sine *= x;

    /* Adding to zero, or taking from it, turns negative zero into zero. */
    switch ((uint64_t)(int64_t)quarter_turns % 4) {
    case 0:
        return (sb_rotation){0 + sine, cosine};
    case 1:
        return (sb_rotation){cosine, 0 - sine};
    case 2:
        return (sb_rotation){0 - sine, -cosine};
    default:
        return (sb_rotation){-cosine, 0 + sine};
    }
}

/* For a slope from 0 to 1. Past 15 degrees the angle is measured from 30, which keeps the series
 * short. */
static double arctangent(double slope) {
    enum { LAST_POWER = 23 };
    const double root_three = 1.7320508075688772;
    double base = 0;
    if (slope > 2 - root_three) {
        slope = (slope * root_three - 1) / (root_three + slope);
        base = 30;
    }
    double sum = 0;
    for (int power = LAST_POWER; power > 0; power -= 2) {
        sum = 1.0 / power - sum * (slope * slope);
    }
    return base + sum * slope / SB_RADIANS_PER_DEGREE;
}

double sb_atan2(double y, double x) {
    double across = fabs(x);
    double up = fabs(y);
    double angle = 0;
    if (up > across) {
        angle = 90 - arctangent(across / up);
    } else if (up > 0) {
        angle = up == across ? 45 : arctangent(up / across);
    }
    angle = x < 0 ? 180 - angle : angle;
    return y < 0 && angle < 180 ? 0 - angle : angle;
}
