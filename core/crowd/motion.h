/* Headings and rolls, in 32-bit arithmetic with no branch, so that loops over them vectorise. */
#ifndef SEEDBED_CROWD_MOTION_H
#define SEEDBED_CROWD_MOTION_H

#include "base/trig.h"
#include "crowd/state.h"

/* Unity's damped SetFloat moves dt / (0.25 s + dt) of the way each tick. */
#define EASING (1.0F / 16)

/* The unit vector that a heading faces, within 4e-7, and exact along the axes. */
SB_INLINE ground_vector facing_of(uint32_t heading) {
    const uint32_t quarter_turn = UINT32_C(1) << 30;
    uint32_t quadrant = (heading + quarter_turn / 2) / quarter_turn;
    int32_t rest = (int32_t)((heading + quarter_turn / 2) % quarter_turn) - (1 << 29);
    float angle = (float)rest * (float)(SB_PI * 0x1p-31);
    float square = angle * angle;

    /* Taylor's series, within 45 degrees of the nearest axis. */
    float sine =
        angle * (1 + square * (-1.0F / 6 + square * (1.0F / 120 + square * (-1.0F / 5040))));
    float cosine =
        1 +
        square * (-0.5F + square * (1.0F / 24 + square * (-1.0F / 720 + square * (1.0F / 40320))));

    float x = quadrant & 1 ? cosine : sine;
    float z = quadrant & 1 ? -sine : cosine;
    return (ground_vector){quadrant & 2 ? -x : x, quadrant & 2 ? -z : z};
}

/* 2^32 over the golden ratio. Its multiples spread evenly round a turn. */
#define GOLDEN_STEP UINT32_C(0x9E3779B9)

/* MurmurHash3's finaliser. */
SB_INLINE uint32_t mix_word(uint32_t bits) {
    bits = (bits ^ (bits >> 16)) * UINT32_C(0x85EBCA6B);
    bits = (bits ^ (bits >> 13)) * UINT32_C(0xC2B2AE35);
    return bits ^ (bits >> 16);
}

/* An agent's roll on a tick. Both halves of its key enter, as 100,000 keys of 32 bits would clash.
 */
SB_INLINE uint32_t roll_of(const squad *agents, int32_t lane, int32_t tick) {
    uint32_t counter = agents->roll_low[lane] + (uint32_t)tick * GOLDEN_STEP;
    return mix_word(mix_word(counter) ^ agents->roll_high[lane]);
}

/* Of 50 equal outcomes, the first is a jump and the second a dive. */
#define OUTCOME_WIDTH (UINT32_MAX / 50)
SB_INLINE bool is_jump(uint32_t roll) { return roll < OUTCOME_WIDTH; }
SB_INLINE bool is_dive(uint32_t roll) { return roll - OUTCOME_WIDTH < OUTCOME_WIDTH; }

#endif
