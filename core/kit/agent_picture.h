/* An agent as every crowd's pictures show it. */
#ifndef SEEDBED_KIT_AGENT_PICTURE_H
#define SEEDBED_KIT_AGENT_PICTURE_H

#include "kit/canvas.h"

/* A body with a smaller radius, in pixels, is a plain dot. */
#define SB_LEAST_DETAILED_BODY 2.5

typedef struct sb_agent_figure {
    sb_point centre;
    double radius;         /* In pixels. */
    double heading, speed; /* As in a frame. */
    sb_color color;
} sb_agent_figure;

/* The faster an agent walks, the longer its point. A dark outline sets it off from the next. */
void sb_draw_agent(sb_image *image, sb_agent_figure agent);

#endif
