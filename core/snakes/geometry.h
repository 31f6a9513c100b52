/* Positions and headings. Both are whole millionths, so the rules that decide life and death are
 * exact, and an input's heading is reached to the last digit. */
#ifndef SEEDBED_SNAKES_GEOMETRY_H
#define SEEDBED_SNAKES_GEOMETRY_H

#include "base/order.h"
#include <seedbed/types.h>

enum { UNIT = 1000000, DEGREE = 1000000, HALF_TURN = 180 * DEGREE, FULL_TURN = 360 * DEGREE };

typedef struct point {
    int32_t x, y;
} point;

static inline int64_t squared(int64_t value) { return value * value; }

static inline int64_t distance_squared(point a, point b) {
    return squared(a.x - b.x) + squared(a.y - b.y);
}

/* `from`, moved `times` by `stride`. */
static inline point moved(point from, point stride, int32_t times) {
    return (point){from.x + stride.x * times, from.y + stride.y * times};
}

/* The same direction, in (-180, 180] degrees. */
static inline int32_t wrap_heading(int64_t heading) {
    int32_t rest = (int32_t)(heading % FULL_TURN);
    if (rest > HALF_TURN) {
        return rest - FULL_TURN;
    }
    return rest <= -HALF_TURN ? rest + FULL_TURN : rest;
}

/* The nearest of several rivals for one prize. A dead heat goes to nobody, so the outcome depends
 * on neither the order of entry nor the rivals' ids. */
enum { NOBODY = -1 };
typedef struct contest {
    int64_t nearest; /* A squared distance. */
    int32_t winner;
} contest;

static inline void contest_enter(contest *race, int32_t rival, int64_t distance) {
    if (distance < race->nearest) {
        *race = (contest){distance, rival};
    } else if (distance == race->nearest && rival != race->winner) {
        race->winner = NOBODY;
    }
}

#endif
