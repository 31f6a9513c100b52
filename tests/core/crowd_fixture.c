#include "crowd_fixture.h"

static sb_arena arena = {.limit = SB_NO_LIMIT};

void check_between(double value, double low, double high, const char *file, int line) {
    if (!(value >= low && value <= high)) {
        fail_msg("%s:%d: %.9g is not from %.9g to %.9g", file, line, value, low, high);
    }
}

sb_crowd_params crowd_seeded(int64_t seed) {
    sb_crowd_params params = sb_crowd_defaults();
    params.seed = numbered_seed(seed);
    return params;
}

sb_crowd *crowd_at(const sb_crowd_params *params, int32_t tick) {
    sb_crowd *crowd = NULL;
    assert_ok(sb_crowd_create(params, &arena, NULL, &crowd));
    sb_crowd_advance(crowd, tick);
    return crowd;
}

int free_crowds(void **state) {
    (void)state;
    sb_arena_free(&arena);
    return 0;
}

double distance_to_target(sb_crowd_agent agent) {
    return hypot((double)agent.target_x - agent.x, (double)agent.target_z - agent.z);
}

double turn_between(double from, double to) { return remainder(to - from, 360); }
