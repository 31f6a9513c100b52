/* A crowd from above. The crowd is found some seconds before the tick that is asked for, and draws
 * its trails as it walks on to there. */
#include "kit/agent_picture.h"
#include "views/crowd/backdrop.h"
#include "views/crowd/binding.h"
#include "views/crowd/state.h"

#include <inttypes.h>
#include <stdio.h>

enum { TRAIL_TICKS = 4 * SB_TICKS_PER_SECOND, STROKE_TICKS = 2 * TICKS_PER_TURN };

/* The trails of more agents would hide the crowd. */
enum { MOST_TRAILS = 2000 };

enum { LABEL_SCALE = 2, LONGEST_LABEL = 16, GOAL_COLOR = 0x3DD68C };

/* In pixels. */
#define LEAST_BODY 1.2
#define LEAST_TRAIL 1.0

static sb_color color_of(int32_t kind, uint8_t alpha) {
    static const uint32_t colors[] = {0x5CB8FF, 0xFFB14E, 0xE879F9, 0xFFE066,
                                      0xF25F5C, 0x35D0C5, 0xA78BFA, 0xD9C7A3};
    return sb_rgba(colors[(size_t)kind % SB_COUNT(colors)], alpha);
}

static sb_point pixel_of(const crowd_page *page, const sb_tile_crowd *crowd, int32_t id) {
    sb_vector position = crowd->bodies.positions[crowd->bodies.index_of[id]];
    return (sb_point){page->left + (double)position.x * page->tile,
                      page->bottom - (double)position.z * page->tile};
}

/* The goals of agents that wander cover the whole floor, and are not shown. */
static void draw_goals(crowd_page *page, const crowd_scene *scene) {
    sb_color color = sb_rgba(GOAL_COLOR, 150);
    for (int32_t i = 0; !scene->wanders && i < scene->goals.count; i++) {
        sb_box box = box_of_area(page, scene->goals.items[i].area);
        sb_draw_box(&page->image, (sb_box){box.x, box.y, box.width, 1}, color);
        sb_draw_box(&page->image, (sb_box){box.x, box.y + box.height - 1, box.width, 1}, color);
        sb_draw_box(&page->image, (sb_box){box.x, box.y, 1, box.height}, color);
        sb_draw_box(&page->image, (sb_box){box.x + box.width - 1, box.y, 1, box.height}, color);
    }
}

typedef struct trail_end {
    sb_point at;
    bool is_present;
} trail_end;

/* An agent that leaves is absent for longer than a stroke, so no stroke joins two of its lives. */
static void draw_strokes(crowd_page *page, const sb_tile_crowd *crowd, int32_t age, int32_t count,
                         trail_end *ends) {
    uint8_t alpha = (uint8_t)(170 - 150 * age / TRAIL_TICKS);
    double width = sb_max_double(page->tile / 14.0, LEAST_TRAIL);
    for (int32_t id = 0; id < count; id++) {
        const agent *self = &crowd->agents[id];
        trail_end end = {.is_present = is_present(self)};
        if (end.is_present) {
            end.at = pixel_of(page, crowd, id);
        }
        if (end.is_present && ends[id].is_present) {
            sb_draw_line(&page->image, ends[id].at, end.at, width, color_of(self->kind, alpha));
        }
        ends[id] = end;
    }
}

static sb_status draw_trails(crowd_page *page, sb_tile_crowd *crowd, int32_t tick,
                             sb_context *context) {
    int32_t count = sb_min(crowd->params.agents, MOST_TRAILS);
    trail_end *ends = SB_NEW(context->arena, trail_end, count);
    sb_status status = ends == NULL ? SB_NO_MEMORY : SB_OK;
    for (int32_t age = tick - crowd->tick; status == SB_OK && age >= 0; age--) {
        sb_tile_crowd_advance(crowd, tick - age);
        if (age % STROKE_TICKS == 0) {
            draw_strokes(page, crowd, age, count, ends);
        }
        status = sb_step(context, (double)STEP_WORK * crowd->bodies.count);
    }
    return status;
}

static void draw_agents(crowd_page *page, const sb_tile_crowd *crowd) {
    for (int32_t id = 0; id < crowd->params.agents; id++) {
        sb_tile_crowd_agent self = sb_tile_crowd_agent_at(crowd, id);
        double radius = (double)crowd->kinds[self.kind].radius * page->tile;
        if (self.activity != SB_ACTIVITY_ABSENT) {
            sb_draw_agent(&page->image,
                          (sb_agent_figure){.centre = pixel_of(page, crowd, id),
                                            .radius = sb_max_double(radius, LEAST_BODY),
                                            .heading = self.heading,
                                            .speed = self.speed,
                                            .color = color_of(self.kind, UINT8_MAX)});
        }
    }
}

/* Returns the x where the next entry starts. */
static int32_t draw_entry(crowd_page *page, int32_t x, sb_text name, int32_t number,
                          sb_color color) {
    int32_t top = page->image.height - CAPTION_HEIGHT;
    char digits[16];
    (void)snprintf(digits, sizeof digits, " %" PRId32 "  ", number);
    name.size = name.size < LONGEST_LABEL ? name.size : LONGEST_LABEL;
    x = sb_draw_label(&page->image, x, top, LABEL_SCALE, name, color);
    return sb_draw_label(&page->image, x, top, LABEL_SCALE, sb_text_of(digits), color);
}

static void draw_caption(crowd_page *page, const sb_tile_crowd *crowd) {
    int32_t counts[SB_TILE_CROWD_MAX_KINDS] = {0};
    for (int32_t id = 0; id < crowd->params.agents; id++) {
        counts[crowd->agents[id].kind] += is_present(&crowd->agents[id]);
    }
    int32_t x = draw_entry(page, PAGE_MARGIN, sb_text_of("tick"), crowd->tick, sb_rgb(SB_INK));
    for (int32_t kind = 0; kind < kind_count_of(&crowd->params); kind++) {
        x = draw_entry(page, x, crowd->kinds[kind].name, counts[kind], color_of(kind, UINT8_MAX));
    }
}

/* A trail reaches no farther back than tick 0, or than the request's state. */
static sb_status seek_trails(const sb_generator *view, const void *params,
                             const sb_tile_crowd_params *own, sb_context *context, void **crowd) {
    sb_request earlier;
    sb_status status = sb_request_copy(&(sb_request){.generator = view, .params = (void *)params},
                                       context->arena, &earlier);
    if (status != SB_OK) {
        return status;
    }
    sb_timeline timeline = own->timeline;
    timeline.tick = sb_max(timeline.tick - TRAIL_TICKS, sb_saving_tick(own->saving));
    memcpy((char *)earlier.params + view->simulation->timeline_offset, &timeline, sizeof timeline);
    return sb_simulation_seek(view, earlier.params, context, crowd);
}

sb_status sb_crowd_view_image(const sb_generator *view, const void *base,
                              const sb_tile_crowd_params *own, sb_context *context, sb_image *out) {
    void *state = NULL;
    sb_status status = seek_trails(view, base, own, context, &state);
    sb_tile_crowd *crowd = state;
    crowd_page page;
    status = status == SB_OK ? sb_crowd_view_recall(crowd, context) : status;
    status = status == SB_OK ? sb_tile_crowd_draw_site(&crowd->scene.site, context, &page) : status;
    if (status != SB_OK) {
        return status;
    }
    draw_goals(&page, &crowd->scene);
    status = draw_trails(&page, crowd, own->timeline.tick, context);
    draw_agents(&page, crowd);
    draw_caption(&page, crowd);
    *out = page.image;
    return status;
}

/* At the largest size of tile. */
sb_cost sb_tile_crowd_picture_cost(const site_bounds *bounds, const sb_tile_crowd_params *own) {
    enum { AGENT_WORK = 30000, STROKE_WORK = 2000, GOAL_WORK = 20000 };
    sb_cost cost = sb_tile_crowd_site_picture_cost(bounds);
    double strokes = (double)sb_min(own->agents, MOST_TRAILS) * TRAIL_TICKS / STROKE_TICKS;
    cost.work += AGENT_WORK * (double)own->agents + STROKE_WORK * strokes +
                 (double)GOAL_WORK * SB_TILE_CROWD_MAX_PLACES;
    return cost;
}
