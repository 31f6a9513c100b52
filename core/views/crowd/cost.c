/* What a crowd costs. Times are nanoseconds. Those of a step are for a crush, as a small floor or a
 * client's state can make one. */
#include "views/crowd/binding.h"
#include "views/crowd/site.h"
#include "views/crowd/state.h"

#define ABSENT_STEP_WORK 3
#define TICK_WORK 150
#define TICK_WORK_PER_CELL 0.004 /* For the traffic and the tolls. */
#define SURVEY_WORK_PER_CELL 12
#define SURVEY_WORK_PER_OPEN_CELL 40
#define SEARCH_WORK_PER_CELL 3
#define MARK_WORK 25
#define MARCH_WORK_PER_CELL 0.5
#define START_WORK 50000
#define START_WORK_PER_AGENT 10000 /* With its first departure. */
#define REPLY_WORK_PER_AGENT 700
#define SAVE_WORK_PER_BYTE 1.5

/* The widest that each can be in JSON, but for names, whose bytes may each take an escape. */
enum {
    ESCAPE_BYTES = 6,
    MOST_NAME_BYTES = SB_PACK_MAX_LABEL * ESCAPE_BYTES,
    HEAD_BYTES = sizeof ",'bounds':{'x':-999999,'z':-999999,'width':9999,'depth':9999},'goals':[],"
                        "'goals_left_out':[],'spawns_left_out':[],'frames':[]",
    GOAL_BYTES = sizeof "{'source':255,'name':'','x':-999999,'z':-999999,'width':99,'depth':99},",
    INDEX_BYTES = sizeof "255,",
    FRAME_BYTES = sizeof "{'tick':2000000000,'hash':'0123456789abcdef','agents':[]},",
    AGENT_BYTES =
        sizeof "{'id':99999,'kind':'','position':{'x':-9999.9999,'y':0,'z':-9999.9999},"
               "'heading':359.999,'speed':0.9999,'direction':-0.9999,'jump':false,'dive':false,"
               "'jumps':0,'dives':0,'target':{'x':-9999.875,'y':0,'z':-9999.875},"
               "'targets_reached':333333333,'targets_abandoned':0,'goal':255,"
               "'activity':'dwelling'},"
};

static double mark_count_of(const site_bounds *bounds) {
    return bounds->floor.rooms + bounds->floor.entities;
}

/* How many places a list can turn into. One that is empty takes a map's own. */
static double most_places(const site_bounds *bounds, const sb_tile_crowd_place *entries,
                          size_t count) {
    double places = count == 0 && bounds->floor.map != NULL ? mark_count_of(bounds) : 0;
    for (size_t i = 0; i < count; i++) {
        places += entries[i].mark.size > 0 ? mark_count_of(bounds) : 1;
    }
    return sb_min_double(places, SB_TILE_CROWD_MAX_PLACES);
}

/* Where goals can be left out, all may be, and the agents then wander. */
static double most_goals(const sb_generator *generator, const site_bounds *bounds,
                         const sb_tile_crowd_params *own) {
    double goals = most_places(bounds, own->goals.items, own->goals.count);
    double wandering = wandering_goals_on(bounds->open_cells) +
                       most_places(bounds, own->spawns.items, own->spawns.count) + 1;
    bool may_wander = own->goals.count == 0 || generator->tiles->seeded;
    return sb_min_double(sb_max_double(goals, may_wander ? wandering : 0),
                         SB_TILE_CROWD_MAX_PLACES);
}

/* A room's area is no larger than its tiles together, but an object's may be the whole map. */
static double search_work(const site_bounds *bounds, const sb_tile_crowd_place *entries,
                          size_t count) {
    double cells = 0;
    double marked = count == 0;
    for (size_t i = 0; i < count; i++) {
        cells += sb_min_double((double)entries[i].width * entries[i].depth, bounds->cells);
        marked += entries[i].mark.size > 0;
    }
    if (marked > 0) {
        cells += bounds->cells *
                 (bounds->floor.map != NULL ? most_places(bounds, entries, count) : marked);
    }
    return SEARCH_WORK_PER_CELL * 4 * cells + MARK_WORK * 3 * marked * mark_count_of(bounds);
}

static double scene_work(const site_bounds *bounds, const sb_tile_crowd_params *own) {
    return bounds->work + SURVEY_WORK_PER_CELL * bounds->cells +
           SURVEY_WORK_PER_OPEN_CELL * bounds->open_cells +
           search_work(bounds, own->spawns.items, own->spawns.count) +
           search_work(bounds, own->goals.items, own->goals.count);
}

/* Of making each field once. More goals than fit the largest floor may fit a smaller one. */
static double fields_work(const site_bounds *bounds, double goals) {
    return MARCH_WORK_PER_CELL * sb_min_double(goals * bounds->cells, MAX_FIELD_BYTES) +
           MARCH_WORK_PER_OPEN_CELL * sb_min_double(goals * bounds->open_cells, MAX_FIELD_BYTES);
}

static double tick_work(const site_bounds *bounds, const sb_tile_crowd_params *own, int32_t due) {
    double marching = MARCH_WORK_PER_OPEN_CELL * (double)MARCHED_PER_TURN / TICKS_PER_TURN;
    return TICK_WORK + TICK_WORK_PER_CELL * bounds->cells +
           (ABSENT_STEP_WORK + marching) * own->agents + STEP_WORK * (double)due;
}

static size_t largest_save(const site_bounds *bounds, const sb_tile_crowd_params *own) {
    double blocks = bounds->cells / (BLOCK_SIDE * BLOCK_SIDE) +
                    (bounds->floor.width + bounds->floor.height + 4) / BLOCK_SIDE + 1;
    return sb_tile_crowd_largest_save_on(own->agents, SB_WAY_COUNT * bounds->open_cells, blocks);
}

static sb_cost document_cost(const site_bounds *bounds, const sb_tile_crowd_params *own,
                             double goals) {
    size_t longest_kind = 0;
    for (int32_t i = 0; i < kind_count_of(own); i++) {
        size_t size = kind_at(own, i).name.size;
        longest_kind = size > longest_kind ? size : longest_kind;
    }
    sb_timeline timeline = own->timeline;
    int32_t last_turn = (int32_t)(sb_timeline_last(timeline) / TICKS_PER_TURN);
    double agents = sb_tile_crowd_due(own, last_turn);
    double agent_bytes = (double)(AGENT_BYTES + ESCAPE_BYTES * longest_kind);
    double hashing = SAVE_WORK_PER_BYTE * (double)largest_save(bounds, own);
    return (sb_cost){.work = scene_work(bounds, own) +
                             timeline.frames *
                                 (hashing + (REPLY_WORK_PER_AGENT + agent_bytes) * agents),
                     .reply_bytes = HEAD_BYTES + goals * (GOAL_BYTES + MOST_NAME_BYTES) +
                                    INDEX_BYTES * (double)(own->goals.count + own->spawns.count) +
                                    timeline.frames * (FRAME_BYTES + agent_bytes * agents)};
}

sb_cost sb_crowd_view_estimate(const sb_generator *view, const void *base,
                               const sb_tile_crowd_params *own, sb_format format) {
    site_bounds bounds = sb_tile_crowd_site_bounds(view->base, base);
    double goals = most_goals(view->base, &bounds, own);
    sb_cost cost = format == SB_FORMAT_JSON ? document_cost(&bounds, own, goals)
                                            : sb_tile_crowd_picture_cost(&bounds, own);
    sb_cost saving = sb_saving_cost(view, base);
    int32_t last = (int32_t)sb_timeline_last(own->timeline);
    /* A state repeats the ticks of its turn, and its tolls may be about to change. */
    bool resumes = own->saving.state.size > 0;
    double ticks = last - sb_saving_tick(own->saving) + TICKS_PER_TURN;
    cost.work += saving.work + START_WORK + START_WORK_PER_AGENT * (double)own->agents +
                 scene_work(&bounds, own) + (resumes ? 2 : 1) * fields_work(&bounds, goals) +
                 ticks * tick_work(&bounds, own, sb_tile_crowd_due(own, last / TICKS_PER_TURN));
    cost.reply_bytes += saving.reply_bytes;
    return cost;
}

size_t sb_crowd_view_largest_save(const sb_generator *view, const void *base,
                                  const sb_tile_crowd_params *own) {
    site_bounds bounds = sb_tile_crowd_site_bounds(view->base, base);
    return largest_save(&bounds, own);
}

/* Whole seconds, in which stepping costs several times what saving and storing do. */
int32_t sb_crowd_view_checkpoint_interval(const sb_generator *view, const void *base,
                                          const sb_tile_crowd_params *own) {
    enum { STORE_WORK = 50000, TIMES = 24 };
    site_bounds bounds = sb_tile_crowd_site_bounds(view->base, base);
    double saving = STORE_WORK + SAVE_WORK_PER_BYTE * (double)largest_save(&bounds, own);
    double second = tick_work(&bounds, own, own->agents) * SB_TICKS_PER_SECOND;
    return (1 + (int32_t)(TIMES * saving / second)) * SB_TICKS_PER_SECOND;
}
