/* A crowd from above, with x to the right and z up. */
#include "crowd/motion.h"
#include "kit/agent_picture.h"

#include <inttypes.h>
#include <stdio.h>

/* In pixels. The view is a square, with the caption below it. */
enum { VIEW_SIZE = 768, CAPTION_HEIGHT = 36, MARGIN = 16, LABEL_SCALE = 2, DOT_SPACING = 7 };
enum { CAPTION_TOP = VIEW_SIZE + 6 };

/* Radii of bodies, in pixels. */
#define LEAST_BODY 1.0
#define MARKER_BODY 5.0

/* More enlarged bodies or routes than these would hide the crowd. */
enum { MOST_MARKERS = 500, MOST_ROUTES = 64 };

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

/* Bodies are to scale where they can be seen. Those that avoid each other are never enlarged past
 * that, or they would seem to overlap. */
static view view_of(const sb_crowd_params *params, double reach) {
    double scale = (VIEW_SIZE / 2.0 - MARGIN) / reach;
    double body = sb_decimal_value(params->radius) * scale;
    double least_body = params->agents <= MOST_MARKERS && !params->avoid ? MARKER_BODY : LEAST_BODY;
    return (view){NULL, scale, body > least_body ? body : least_body};
}

static double reach_of(const sb_crowd *crowd) {
    float farthest = 0;
    for (int32_t id = 0; id < crowd->count; id++) {
        const squad *agents = &crowd->squads[id / LANES];
        farthest = sb_max_float(
            farthest, sb_max_float(fabsf(agents->x[id % LANES]), fabsf(agents->z[id % LANES])));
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

static void draw_agent(const view *map, sb_crowd_agent agent) {
    sb_draw_agent(map->image, (sb_agent_figure){.centre = point_of(map, agent.x, agent.z),
                                                .radius = map->body,
                                                .heading = agent.heading,
                                                .speed = agent.speed,
                                                .color = sb_rgb(color_of(agent.kind))});
}

/* Returns the x where the next entry starts. */
static int32_t draw_entry(const view *map, int32_t x, const char *name, int32_t number,
                          const char *unit, uint32_t color) {
    char label[48];
    (void)snprintf(label, sizeof label, "%s%" PRId32 "%s  ", name, number, unit);
    return sb_draw_label(map->image, x, CAPTION_TOP, LABEL_SCALE, sb_text_of(label), sb_rgb(color));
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
    view map = view_of(&crowd->params, reach_of(crowd));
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
    const double per_agent = 600;
    int32_t count = sb_crowd_count_at(params, params->timeline.tick);
    view map = view_of(params, least_reach(params));
    double shapes = map.body < SB_LEAST_DETAILED_BODY ? 1 : 4;
    double pixels = shapes * count * pixels_under(map.body);
    for (size_t i = 0; i < params->obstacles.count; i++) {
        pixels += pixels_under(sb_decimal_value(params->obstacles.items[i].radius) * map.scale);
    }
    return (sb_cost){background + per_pixel * pixels + per_agent * count,
                     sizeof(sb_color) * VIEW_SIZE * (VIEW_SIZE + CAPTION_HEIGHT)};
}
