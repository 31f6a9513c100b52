/* The reply, and the crowd's part in the timeline. */
#include "base/bytes.h"
#include "kit/agent_frame.h"
#include "views/crowd/binding.h"
#include "views/crowd/site.h"
#include "views/crowd/state.h"

sb_status sb_crowd_view_create(const sb_generator *view, const void *base,
                               const sb_tile_crowd_params *own, sb_context *context, void **state) {
    crowd_scene scene;
    sb_tile_crowd *crowd = NULL;
    sb_status status = sb_tile_crowd_build_scene(view->base, base, own, context, &scene);
    status = status == SB_OK ? sb_tile_crowd_start(&scene, own, context->arena, &crowd) : status;
    *state = crowd;
    return status;
}

void sb_crowd_view_advance(void *state, int32_t tick) { sb_tile_crowd_advance(state, tick); }

/* Every parameter shapes the state from the start. */
sb_status sb_crowd_view_trim(void *params, int32_t tick, sb_arena *arena) {
    (void)params;
    (void)tick;
    (void)arena;
    return SB_OK;
}

static void put_agent(sb_document *out, const sb_tile_crowd *crowd, int32_t id) {
    static const char *const activities[] = {[SB_ACTIVITY_DWELLING] = "dwelling",
                                             [SB_ACTIVITY_WAITING] = "waiting",
                                             [SB_ACTIVITY_WALKING] = "walking"};
    sb_tile_crowd_agent self = sb_tile_crowd_agent_at(crowd, id);
    sb_open_object(out, NULL);
    sb_put_agent(out, &(sb_agent_frame){.id = id,
                                        .kind = crowd->kinds[self.kind].name,
                                        .x = self.x,
                                        .z = self.z,
                                        .heading = self.heading,
                                        .speed = self.speed,
                                        .direction = self.direction,
                                        .target_x = self.target_x,
                                        .target_z = self.target_z,
                                        .targets_reached = self.targets_reached});
    sb_put_integer(out, "goal", self.goal);
    sb_put_string(out, "activity", activities[self.activity]);
    sb_close_object(out);
}

void sb_crowd_view_describe(const void *state, sb_document *out) {
    const sb_tile_crowd *crowd = state;
    sb_put_integer(out, "tick", crowd->tick);
    sb_put_hash(out, "hash", sb_tile_crowd_hash(crowd));
    sb_open_list(out, "agents");
    for (int32_t id = 0; id < crowd->params.agents; id++) {
        if (is_present(&crowd->agents[id])) {
            put_agent(out, crowd, id);
        }
    }
    sb_close_list(out);
}

static void put_area(sb_document *out, const crowd_site *site, cell_area area) {
    sb_put_integer(out, "x", area.x + site->origin_x);
    sb_put_integer(out, "z", area.z + site->origin_z);
    sb_put_integer(out, "width", area.width);
    sb_put_integer(out, "depth", area.depth);
}

static void put_goals(sb_document *out, const crowd_scene *scene) {
    sb_open_list(out, "goals");
    for (int32_t i = 0; i < scene->goals.count; i++) {
        const scene_place *goal = &scene->goals.items[i];
        sb_open_object(out, NULL);
        sb_put_integer(out, "source", goal->source);
        sb_put_text(out, "name", goal->name);
        put_area(out, &scene->site, goal->area);
        sb_close_object(out);
    }
    sb_close_list(out);
}

/* The places are in the order of their sources. */
static void put_left_out(sb_document *out, const char *name, place_list places, size_t asked) {
    int32_t at = 0;
    sb_open_list(out, name);
    for (int32_t source = 0; source < (int32_t)asked; source++) {
        int32_t first = at;
        while (at < places.count && places.items[at].source == source) {
            at++;
        }
        if (at == first) {
            out->integers(out, &source, 1);
        }
    }
    sb_close_list(out);
}

sb_status sb_crowd_view_document(const sb_generator *view, const void *base,
                                 const sb_tile_crowd_params *own, sb_context *context,
                                 sb_document *out) {
    sb_arena_mark mark = sb_arena_here(context->arena);
    crowd_scene scene;
    sb_status status = sb_tile_crowd_build_scene(view->base, base, own, context, &scene);
    if (status != SB_OK) {
        return status;
    }
    sb_open_object(out, "bounds");
    put_area(out, &scene.site, area_of_floor(&scene.site.grid));
    sb_close_object(out);
    put_goals(out, &scene);
    put_left_out(out, "goals_left_out", scene.goals, own->goals.count);
    put_left_out(out, "spawns_left_out", scene.spawns, own->spawns.count);
    sb_arena_rewind(context->arena, mark);
    return sb_simulation_frames(view, base, context, out);
}
