#include "kit/agent_frame.h"

enum { LENGTH_PLACES = 4, ANGLE_PLACES = 3, BLEND_PLACES = 4 };

static void put_position(sb_document *out, const char *name, double x, double z) {
    sb_open_object(out, name);
    sb_put_real(out, "x", x, LENGTH_PLACES);
    sb_put_integer(out, "y", 0);
    sb_put_real(out, "z", z, LENGTH_PLACES);
    sb_close_object(out);
}

void sb_put_agent(sb_document *out, const sb_agent_frame *agent) {
    /* A heading that rounds up to a full turn is 0. */
    int64_t heading =
        sb_number_round(agent->heading, ANGLE_PLACES) % sb_number_round(360, ANGLE_PLACES);
    sb_put_integer(out, "id", agent->id);
    sb_put_text(out, "kind", agent->kind);
    put_position(out, "position", agent->x, agent->z);
    out->number(out, "heading", heading, ANGLE_PLACES);
    sb_put_real(out, "speed", agent->speed, BLEND_PLACES);
    sb_put_real(out, "direction", agent->direction, BLEND_PLACES);
    sb_put_boolean(out, "jump", agent->jump);
    sb_put_boolean(out, "dive", agent->dive);
    sb_put_integer(out, "jumps", agent->jumps);
    sb_put_integer(out, "dives", agent->dives);
    put_position(out, "target", agent->target_x, agent->target_z);
    sb_put_integer(out, "targets_reached", agent->targets_reached);
    sb_put_integer(out, "targets_abandoned", agent->targets_abandoned);
}
