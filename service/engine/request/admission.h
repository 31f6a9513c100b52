/* Whether a request is accepted. It depends on the parameters and the limits alone: never on the
 * seed, the load or what is cached. */
#ifndef SERVICE_ADMISSION_H
#define SERVICE_ADMISSION_H

#include <seedbed/generator.h>

typedef struct work_limits {
    sb_decimal seconds; /* Of one core. */
    int32_t reply_mb;
} work_limits;

#define DEFAULT_WORK_SECONDS SB_USUAL_WORK_SECONDS
#define DEFAULT_REPLY_MB SB_USUAL_REPLY_MB

/* What a checked request costs with its echo and compression counted in. */
sb_cost admission_cost(const sb_request *request);

/* Checks a request, which leaves it in canonical form, and holds its cost to the limits. One over a
 * limit is SB_IMPOSSIBLE, with a problem for each single change that would make it fit. */
SB_MUST_USE sb_status admit(const sb_request *request, work_limits limits, sb_context *context,
                            sb_cost *cost);

#endif
