/* Requests made from a fuzzer's bytes by way of the descriptors alone, so that a new generator or
 * parameter is fuzzed without a change here. */
#ifndef FUZZ_REQUESTS_H
#define FUZZ_REQUESTS_H

#include "admission.h"

/* Two bytes choose the generator and the format. Each eight after them change one parameter from
 * its default, most often to a corner of its range. Every value is within its own range. */
sb_request draw_request(sb_text input, sb_arena *arena);

/* Admits `request`, after lowering what drives its cost as far as the limits need. */
sb_status admit_lowered(const sb_request *request, work_limits limits, sb_context *context,
                        sb_cost *cost);

#endif
