// The settings are those of Recast's demo, with its lowest quality of avoidance, which is its
// quickest. Paths are found at once, since the crowd's own queue would leave most of 10,000 agents
// waiting. Agents keep Seedbed's rules: walk to a place in a goal, dwell, then go on or leave.
#include "tile_crowd_peer.h"

#include "detour_support.h"

#include <DetourCommon.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <vector>

namespace {

constexpr int cells_per_tile = 4;
constexpr float cell_size = 1.0F / cells_per_tile;
constexpr int most_corners = 6;
constexpr int longest_path = 255;
constexpr float arrival_distance = 0.5F;

using point = std::array<float, 3>;

void lay_floor(rcContext &context, const walk_plan &plan, rcHeightfield &field) {
    const point low = {0, 0, 0};
    const point high = {static_cast<float>(plan.width), 4, static_cast<float>(plan.height)};
    require(rcCreateHeightfield(&context, field, plan.width * cells_per_tile,
                                plan.height * cells_per_tile, low.data(), high.data(), cell_size,
                                cell_size));
    for (int z = 0; z < field.height; z++) {
        for (int x = 0; x < field.width; x++) {
            if (walk_plan_is_open(&plan, x / cells_per_tile, z / cells_per_tile)) {
                require(rcAddSpan(&context, field, x, z, 0, 1, RC_WALKABLE_AREA, 1));
            }
        }
    }
}

// The mesh ends a quarter of a metre from the walls, which is the default radius.
void make_polygons(const walk_plan &plan, rcPolyMesh &polygons) {
    rcContext context(false);
    rcHeightfield *field = rcAllocHeightfield();
    rcCompactHeightfield *compact = rcAllocCompactHeightfield();
    rcContourSet *contours = rcAllocContourSet();
    lay_floor(context, plan, *field);
    require(rcBuildCompactHeightfield(&context, 4, 1, *field, *compact));
    require(rcErodeWalkableArea(&context, 1, *compact));
    require(rcBuildDistanceField(&context, *compact));
    require(rcBuildRegions(&context, *compact, 0, 0, 400));
    require(rcBuildContours(&context, *compact, 0.5F, 48, *contours));
    require(rcBuildPolyMesh(&context, *contours, most_corners, polygons));
    rcFreeContourSet(contours);
    rcFreeCompactHeightfield(compact);
    rcFreeHeightField(field);
}

void make_mesh(const walk_plan &plan, dtNavMesh &mesh) {
    rcPolyMesh *polygons = rcAllocPolyMesh();
    make_polygons(plan, *polygons);
    std::fill_n(polygons->flags, polygons->npolys, 1);
    dtNavMeshCreateParams source = {};
    source.verts = polygons->verts;
    source.vertCount = polygons->nverts;
    source.polys = polygons->polys;
    source.polyFlags = polygons->flags;
    source.polyAreas = polygons->areas;
    source.polyCount = polygons->npolys;
    source.nvp = most_corners;
    dtVcopy(source.bmin, polygons->bmin);
    dtVcopy(source.bmax, polygons->bmax);
    source.cs = source.ch = cell_size;
    source.walkableHeight = source.walkableClimb = 1;
    source.buildBvTree = true;
    load_mesh(source, mesh);
    rcFreePolyMesh(polygons);
}

struct errand {
    sb_tile_crowd_agent shown;
    int32_t ticks_left; // Of dwelling, or of being absent.
};

// NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): every run must draw the same targets.
struct peer {
    const walk_scene *scene = nullptr;
    dtNavMesh mesh;
    dtNavMeshQuery query;
    mutable dtCrowd crowd; // Even its getters are not const.
    std::vector<errand> errands;
    std::minstd_rand random;
    int32_t tick = 0;
};

errand &errand_of(peer &self, int id) { return self.errands[static_cast<size_t>(id)]; }

int32_t below(peer &self, int64_t bound) {
    return static_cast<int32_t>(self.random() % static_cast<uint64_t>(bound));
}

point draw_in(peer &self, const sb_tile_crowd_place &place) {
    for (;;) {
        int32_t x = static_cast<int32_t>(place.x / SB_DECIMAL_ONE) + below(self, place.width);
        int32_t z = static_cast<int32_t>(place.z / SB_DECIMAL_ONE) + below(self, place.depth);
        if (walk_plan_is_open(&self.scene->plan, x, z)) {
            return {static_cast<float>(x) + 0.5F, 0, static_cast<float>(z) + 0.5F};
        }
    }
}

void place(peer &self, int id, point at) {
    const sb_tile_crowd_params &params = self.scene->params;
    const sb_tile_crowd_kind &kind = self.scene->kinds[errand_of(self, id).shown.kind];
    dtCrowdAgentParams body = {};
    body.radius = metres(params.kinds.count > 0 ? kind.radius : params.radius);
    body.maxSpeed = metres(params.kinds.count > 0 ? kind.speed : params.move_speed);
    body.height = 2;
    body.maxAcceleration = 8;
    body.collisionQueryRange = 1.6F; // As far as Seedbed's agents see.
    body.pathOptimizationRange = 30 * body.radius;
    body.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO |
                       DT_CROWD_OBSTACLE_AVOIDANCE;
    require(self.crowd.addAgent(at.data(), &body) == id);
}

void send(peer &self, int id, point to) {
    dtCrowdAgent &agent = *self.crowd.getEditableAgent(id);
    std::array<dtPolyRef, longest_path> path = {};
    int length = 0;
    self.query.findNearestPoly(to.data(), self.crowd.getQueryHalfExtents(), self.crowd.getFilter(0),
                               &agent.targetRef, agent.targetPos);
    require(dtStatusSucceed(self.query.findPath(
        agent.corridor.getFirstPoly(), agent.targetRef, agent.npos, agent.targetPos,
        self.crowd.getFilter(0), path.data(), &length, longest_path)));
    agent.corridor.setCorridor(agent.targetPos, path.data(), length);
    agent.targetState = DT_CROWDAGENT_TARGET_VALID;
    errand_of(self, id).shown.activity = SB_ACTIVITY_WALKING;
}

void go_on(peer &self, int id) {
    sb_tile_crowd_agent &shown = errand_of(self, id).shown;
    auto goals = static_cast<int32_t>(self.scene->params.goals.count);
    if (shown.goal >= 0 && self.scene->goals[shown.goal].leave > 0) {
        self.crowd.removeAgent(id);
        place(self, id, draw_in(self, self.scene->spawns[0]));
        shown.activity = SB_ACTIVITY_ABSENT;
        shown.goal = -1;
        errand_of(self, id).ticks_left = SB_TICKS_PER_SECOND;
        return;
    }
    shown.goal = (shown.goal + 1 + below(self, std::max(goals - 1, 1))) % goals;
    send(self, id, draw_in(self, self.scene->goals[shown.goal]));
}

void follow_errand(peer &self, int id) {
    errand &task = errand_of(self, id);
    const dtCrowdAgent &agent = *self.crowd.getAgent(id);
    if (task.shown.activity != SB_ACTIVITY_WALKING) {
        if (task.ticks_left-- <= 0) {
            go_on(self, id);
        }
    } else if (dtVdist2D(agent.npos, agent.targetPos) < arrival_distance) {
        sb_decimal dwell = self.scene->goals[task.shown.goal].dwell;
        dwell = dwell < 0 ? self.scene->params.dwell : dwell;
        task.ticks_left = static_cast<int32_t>(dwell * SB_TICKS_PER_SECOND / SB_DECIMAL_ONE);
        task.shown.activity = SB_ACTIVITY_DWELLING;
        task.shown.targets_reached++;
        self.crowd.resetMoveTarget(id);
    }
}

void advance(void *given, int32_t tick) {
    peer &self = *static_cast<peer *>(given);
    for (; self.tick < tick; self.tick++) {
        for (int id = 0; id < self.scene->params.agents; id++) {
            follow_errand(self, id);
        }
        self.crowd.update(1.0F / SB_TICKS_PER_SECOND, nullptr);
    }
}

sb_tile_crowd_agent agent_at(const void *given, int32_t id) {
    const peer &self = *static_cast<const peer *>(given);
    sb_tile_crowd_agent shown = self.errands[static_cast<size_t>(id)].shown;
    shown.x = self.crowd.getAgent(id)->npos[0];
    shown.z = self.crowd.getAgent(id)->npos[2];
    return shown;
}

point point_at(double x, double z) { return {static_cast<float>(x), 0, static_cast<float>(z)}; }

} // namespace

walk_subject tile_crowd_peer_create(const walk_scene *scene, const sb_tile_crowd *crowd) {
    auto *self = new peer;
    self->scene = scene;
    make_mesh(scene->plan, self->mesh);
    require(dtStatusSucceed(self->query.init(&self->mesh, 8192)));
    require(self->crowd.init(scene->params.agents, 0.45F, &self->mesh));
    choose_lowest_quality(self->crowd);
    for (int32_t id = 0; id < scene->params.agents; id++) {
        sb_tile_crowd_agent agent = sb_tile_crowd_agent_at(crowd, id);
        self->errands.push_back({agent, 0});
        place(*self, id, point_at(agent.x, agent.z));
        if (agent.activity > SB_ACTIVITY_DWELLING) {
            send(*self, id, point_at(agent.target_x, agent.target_z));
        }
    }
    return {self, advance, agent_at};
}

void tile_crowd_peer_destroy(walk_subject subject) { delete static_cast<peer *>(subject.crowd); }
