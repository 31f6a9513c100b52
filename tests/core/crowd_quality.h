/* How well a crowd moves, judged from its positions alone. The tests and the benchmark share this,
 * and the benchmark judges its peer by it too. */
#ifndef TESTS_CROWD_QUALITY_H
#define TESTS_CROWD_QUALITY_H

#include <seedbed/crowd.h>

SB_BEGIN_DECLS

typedef struct crowd_spot {
    float x, z;
} crowd_spot;

typedef struct crowd_quality {
    double overlaps;     /* Pairs a tick that overlap by over a tenth of a diameter. */
    double acceleration; /* The mean, in metres per second squared. */
    double reached;      /* Targets an agent, while it was watched. */
    double abandoned;
} crowd_quality;

typedef struct crowd_watch {
    int32_t count, ticks;
    double radius;
    crowd_spot *now, *before, *earlier;
    int32_t *order;                /* Ids from left to right. */
    double overlaps, acceleration; /* Sums. */
} crowd_watch;

crowd_watch crowd_watch_start(int32_t count, double radius);
/* Call it each tick, after filling `now`. */
void crowd_watch_tick(crowd_watch *watch);
/* Frees the watch. It has seen no targets, so those figures are 0. */
crowd_quality crowd_watch_end(crowd_watch *watch);

/* Steps a crowd whose agents have all appeared, and watches it. */
crowd_quality crowd_quality_of(sb_crowd *crowd, double radius, int32_t ticks);

/* A crowd spread over a square field of `side` metres. */
sb_crowd_params spread_crowd(sb_text seed, int32_t agents, double side, bool avoid);

SB_END_DECLS

#endif
