/* A crowd from above, with x to the right and z up. */
#include "base/canvas.h"
#include "crowd/motion.h"

#include <inttypes.h>
#include <stdio.h>

/* In pixels. The view is a square, with the caption below it. */
enum { VIEW_SIZE = 768, CAPTION_HEIGHT = 36, MARGIN = 16, LABEL_SCALE = 2, DOT_SPACING = 7 };
#define LEAST_BODY 1.0
#define LEAST_BODY_WITH_NOSE 2.5
/* Where bodies are too small to show a heading, a thin crowd is drawn with larger ones. */
#define MARKER_BODY 5.0
#define MARKER_SHARE 0.06 /* The most of the view that they then cover. */

/* More routes than this would hide the crowd. */
enum { MOST_ROUTES = 64 };

enum { DUDE = 0x5CB8FF, TEDDY = 0xFFB14E, STONE = 0x566082, FAINT_INK = 0x9AA3BD };

typedef struct view {
    sb_image *image;
    double scale; /* Pixels a metre. */
    double body;  /* An agent's radius, in pixels. */
} view;

/* The view reaches this far from the origin, and farther when an agent has strayed. */
static double least_reach(const sb_crowd_params *params) {
    return sb_decimal_value(params->range) + 4 * sb_decimal_value(params->radius);
}

static view view_of(const sb_crowd_params *params, double reach, int32_t count) {
    double scale = (VIEW_SIZE / 2.0 - MARGIN) / reach;
    double body = sb_decimal_value(params->radius) * scale;
    double marker = VIEW_SIZE * sqrt(MARKER_SHARE / SB_PI / (count + 1));
    marker = marker < MARKER_BODY ? marker : MARKER_BODY;
    marker = marker > LEAST_BODY ? marker : LEAST_BODY;
    return (view){NULL, scale,
                  body > marker || (params->avoid && body > LEAST_BODY) ? body : marker};
}

static double reach_of(const sb_crowd *crowd) {
    float farthest = 0;
    for (int32_t id = 0; id < crowd->count; id++) {
        const squad *agents = &crowd->squads[id / LANES];
        farthest = most(farthest, most(fabsf(agents->x[id % LANES]), fabsf(agents->z[id % LANES])));
    }
    double reach = least_reach(&crowd->params);
    return farthest + crowd->radius > reach ? farthest + crowd->radius : reach;
}

static sb_point point_of(const view *map, double x, double z) {
    return (sb_point){VIEW_SIZE / 2.0 + x * map->scale, VIEW_SIZE / 2.0 - z * map->scale};
}

/* The least of 1, 2, 5, 10, 20, ... metres that keeps the grid's lines well apart. */
static int32_t grid_spacing(const view *map) {
    enum { LEAST_PIXELS = 48 };
    int32_t metres = 1;
    for (int step = 0; metres * map->scale < LEAST_PIXELS; step++) {
        metres = step % 3 == 1 ? metres / 2 * 5 : metres * 2;
    }
    return metres;
}

static void draw_field(const view *map, const sb_crowd_params *params) {
    int32_t half = (int32_t)(sb_decimal_value(params->range) * map->scale + 0.5);
    int32_t corner = VIEW_SIZE / 2 - half;
    sb_draw_box(map->image, (sb_box){corner, corner, 2 * half, 2 * half}, sb_rgb(SB_GROUND));
    double spacing = grid_spacing(map) * map->scale;
    int32_t lines = (int32_t)(half / spacing);
    for (int32_t line = -lines; line <= lines; line++) {
        int32_t at = (int32_t)(VIEW_SIZE / 2.0 + line * spacing);
        sb_color color = sb_rgba(SB_RULE, line == 0 ? 255 : 110);
        sb_draw_box(map->image, (sb_box){at, corner, 1, 2 * half}, color);
        sb_draw_box(map->image, (sb_box){corner, at, 2 * half, 1}, color);
    }
    for (size_t i = 0; i < params->obstacles.count; i++) {
        sb_crowd_obstacle circle = params->obstacles.items[i];
        sb_draw_disc(map->image,
                     point_of(map, sb_decimal_value(circle.x), sb_decimal_value(circle.z)),
                     sb_decimal_value(circle.radius) * map->scale, sb_rgb(STONE));
    }
}

static uint32_t color_of(sb_crowd_kind kind) { return kind == SB_CROWD_TEDDY ? TEDDY : DUDE; }

static void draw_route(const view *map, sb_crowd_agent agent) {
    sb_point from = point_of(map, agent.x, agent.z);
    sb_point to = point_of(map, agent.target_x, agent.target_z);
    sb_point span = {to.x - from.x, to.y - from.y};
    double length = sqrt(span.x * span.x + span.y * span.y);
    for (int32_t pixels = DOT_SPACING; pixels < length && pixels < 2 * VIEW_SIZE;
         pixels += DOT_SPACING) {
        sb_point dot = {to.x - span.x * pixels / length, to.y - span.y * pixels / length};
        sb_draw_disc(map->image, dot, 0.9, sb_rgba(color_of(agent.kind), 110));
    }
    sb_draw_ring(map->image, to, 3.5, 1.2, sb_rgba(color_of(agent.kind), 170));
}

/* A disc that comes to a point where it faces; the faster it walks, the longer the point. */
static void draw_agent(const view *map, sb_crowd_agent agent) {
    sb_point centre = point_of(map, agent.x, agent.z);
    sb_color color = sb_rgb(color_of(agent.kind));
    if (map->body >= LEAST_BODY_WITH_NOSE) {
        sb_rotation yaw = sb_sincos(agent.heading);
        sb_point ahead = {yaw.sine * map->body, -yaw.cosine * map->body};
        double tip = 1.4 + 0.8 * agent.speed;
        double along = 1 / tip;
        double across = sqrt(1 - along * along);
        sb_point base = {centre.x + ahead.x * along, centre.y + ahead.y * along};
        sb_draw_triangle(map->image, (sb_point){centre.x + ahead.x * tip, centre.y + ahead.y * tip},
                         (sb_point){base.x - ahead.y * across, base.y + ahead.x * across},
                         (sb_point){base.x + ahead.y * across, base.y - ahead.x * across}, color);
    }
    sb_draw_disc(map->image, centre, map->body, color);
}

/* Returns the x where the next entry starts. */
static int32_t draw_entry(const view *map, int32_t x, const char *name, int32_t number,
                          const char *unit, uint32_t color) {
    char label[48];
    (void)snprintf(label, sizeof label, "%s%" PRId32 "%s", name, number, unit);
    return sb_draw_label(map->image, x,
                         VIEW_SIZE + (CAPTION_HEIGHT - SB_GLYPH_HEIGHT * LABEL_SCALE) / 2 - 4,
                         LABEL_SCALE, sb_text_of(label), sb_rgb(color)) +
           2 * SB_GLYPH_ADVANCE * LABEL_SCALE;
}

static void draw_caption(const view *map, const sb_crowd *crowd) {
    int32_t teddies = 0;
    for (int32_t id = 0; id < crowd->count; id++) {
        teddies += crowd->squads[id / LANES].kind[id % LANES] == SB_CROWD_TEDDY;
    }
    sb_draw_box(map->image, (sb_box){0, VIEW_SIZE, VIEW_SIZE, CAPTION_HEIGHT}, sb_rgb(SB_BACKDROP));
    int32_t x = draw_entry(map, MARGIN, "TICK ", crowd->tick, "", SB_INK);
    x = draw_entry(map, x, "DUDES ", crowd->count - teddies, "", DUDE);
    x = draw_entry(map, x, "TEDDIES ", teddies, "", TEDDY);
    draw_entry(map, x, "GRID ", grid_spacing(map), " M", FAINT_INK);
}

sb_status sb_crowd_draw(const sb_crowd *crowd, sb_arena *arena, sb_image *out) {
    sb_status status =
        sb_canvas_create(arena, VIEW_SIZE, VIEW_SIZE + CAPTION_HEIGHT, sb_rgb(SB_BACKDROP), out);
    if (status != SB_OK) {
        return status;
    }
    view map = view_of(&crowd->params, reach_of(crowd), crowd->count);
    map.image = out;
    draw_field(&map, &crowd->params);
    for (int32_t id = 0; crowd->count <= MOST_ROUTES && id < crowd->count; id++) {
        draw_route(&map, sb_crowd_agent_at(crowd, id));
    }
    for (int32_t id = 0; id < crowd->count; id++) {
        draw_agent(&map, sb_crowd_agent_at(crowd, id));
    }
    draw_caption(&map, crowd);
    return SB_OK;
}

/* The pixels in the box round a disc. */
static double pixels_under(double radius) {
    double side = 2 * radius + 4;
    return side < VIEW_SIZE ? side * side : VIEW_SIZE * (VIEW_SIZE + CAPTION_HEIGHT);
}

sb_cost sb_crowd_picture_cost(const sb_crowd_params *params) {
    /* In nanoseconds. */
    const double background = 2e6;
    const double per_pixel = 6;
    const double per_agent = 100;
    int32_t count = sb_crowd_count_at(params, params->timeline.tick);
    view map = view_of(params, least_reach(params), count);
    double body = map.body > MARKER_BODY || count > 10000 ? map.body : MARKER_BODY;
    double pixels = 2 * count * pixels_under(body);
    for (size_t i = 0; i < params->obstacles.count; i++) {
        pixels += pixels_under(sb_decimal_value(params->obstacles.items[i].radius) * map.scale);
    }
    return (sb_cost){background + per_pixel * pixels + per_agent * count,
                     sizeof(sb_color) * VIEW_SIZE * (VIEW_SIZE + CAPTION_HEIGHT)};
}
