/* An agent as every crowd's frames show it, so that one reader serves them all. */
#ifndef SEEDBED_KIT_AGENT_FRAME_H
#define SEEDBED_KIT_AGENT_FRAME_H

#include <seedbed/document.h>

/* <seedbed/crowd.h> says what each means. */
typedef struct sb_agent_frame {
    int32_t id;
    sb_text kind;
    double x, z, heading, speed, direction;
    bool jump, dive;
    int32_t jumps, dives;
    double target_x, target_z;
    int32_t targets_reached, targets_abandoned;
} sb_agent_frame;

/* Writes into an open object. */
void sb_put_agent(sb_document *out, const sb_agent_frame *agent);

#endif
