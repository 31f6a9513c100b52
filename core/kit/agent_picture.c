#include "kit/agent_picture.h"

#include "base/trig.h"

#include <math.h>

/* A disc that comes to a point at `nose`, which is outside it. */
static void draw_body(sb_image *image, sb_point centre, double radius, sb_rotation yaw, double nose,
                      sb_color color) {
    sb_point ahead = {yaw.sine, -yaw.cosine};
    double along = radius * radius / nose;
    double across = sqrt(radius * radius - along * along);
    sb_point base = {centre.x + ahead.x * along, centre.y + ahead.y * along};
    sb_draw_triangle(image, (sb_point){centre.x + ahead.x * nose, centre.y + ahead.y * nose},
                     (sb_point){base.x - ahead.y * across, base.y + ahead.x * across},
                     (sb_point){base.x + ahead.y * across, base.y - ahead.x * across}, color);
    sb_draw_disc(image, centre, radius, color);
}

void sb_draw_agent(sb_image *image, sb_agent_figure agent) {
    if (agent.radius < SB_LEAST_DETAILED_BODY) {
        sb_draw_disc(image, agent.centre, agent.radius, agent.color);
        return;
    }
    sb_rotation yaw = sb_sincos(agent.heading);
    double nose = 1.3 + 0.7 * agent.speed;
    double outline = agent.radius + 1;
    draw_body(image, agent.centre, outline, yaw, nose * outline, sb_rgb(SB_BACKDROP));
    draw_body(image, agent.centre, agent.radius, yaw, nose * agent.radius, agent.color);
}
