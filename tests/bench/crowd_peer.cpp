// Agents are steered by velocity, which spares Detour all path-finding. They follow Seedbed's
// rules: head for the target, ease to a stop near it, then draw another.
#include "crowd_peer.h"

#include "detour_support.h"

#include <array>
#include <cmath>
#include <random>
#include <vector>

namespace {

struct errand {
    float target_x, target_z;
    float speed; // Eased from 0 to 1.
};

void make_square(dtNavMesh &mesh, float half) {
    const auto side = static_cast<unsigned short>(std::ceil(2 * half));
    const std::array<unsigned short, 12> corners = {0, 0, 0, 0, 0, side, side, 0, side, side, 0, 0};
    const std::array<unsigned short, 8> polygon = {0, 1, 2, 3, 0x800F, 0x800F, 0x800F, 0x800F};
    const unsigned short flags = 1;
    const unsigned char area = 0;
    dtNavMeshCreateParams square = {};
    square.verts = corners.data();
    square.vertCount = square.nvp = 4;
    square.polys = polygon.data();
    square.polyFlags = &flags;
    square.polyAreas = &area;
    square.polyCount = 1;
    square.bmin[0] = square.bmin[2] = -half;
    square.bmax[0] = square.bmax[2] = half;
    square.bmax[1] = square.cs = square.ch = square.walkableClimb = 1;
    square.walkableHeight = 2;
    load_mesh(square, mesh);
}

} // namespace

// NOLINTNEXTLINE(cert-msc32-c,cert-msc51-cpp): every run must draw the same targets.
struct crowd_peer {
    dtNavMesh mesh;
    mutable dtCrowd crowd; // Even its getters are not const.
    std::vector<errand> errands;
    std::minstd_rand random;
    float range = 0, move_speed = 0, stop_distance = 0;
};

crowd_peer *crowd_peer_create(const sb_crowd_params *params, const sb_crowd *crowd) {
    const float margin = 10;
    auto *peer = new crowd_peer;
    peer->range = metres(params->range);
    peer->move_speed = metres(params->move_speed);
    peer->stop_distance = metres(params->stop_distance);
    make_square(peer->mesh, peer->range + margin);
    require(peer->crowd.init(params->agents, metres(params->radius), &peer->mesh));
    choose_lowest_quality(peer->crowd);

    dtCrowdAgentParams body = {};
    body.radius = metres(params->radius);
    body.height = 2;
    body.maxAcceleration = 8;
    body.maxSpeed = peer->move_speed;
    body.collisionQueryRange = 10 * body.radius; // As far as Seedbed's agents see.
    body.updateFlags = DT_CROWD_OBSTACLE_AVOIDANCE;
    for (int32_t id = 0; id < params->agents; id++) {
        sb_crowd_agent agent = sb_crowd_agent_at(crowd, id);
        const std::array<float, 3> place = {agent.x, 0, agent.z};
        require(peer->crowd.addAgent(place.data(), &body) == id);
        dtCrowdAgent *added = peer->crowd.getEditableAgent(id);
        require(added->state == DT_CROWDAGENT_STATE_WALKING);
        float yaw = agent.heading * static_cast<float>(M_PI / 180);
        added->vel[0] = std::sin(yaw) * agent.speed * peer->move_speed;
        added->vel[2] = std::cos(yaw) * agent.speed * peer->move_speed;
        peer->errands.push_back({agent.target_x, agent.target_z, agent.speed});
    }
    return peer;
}

void crowd_peer_destroy(crowd_peer *peer) { delete peer; }

int32_t crowd_peer_step(crowd_peer *peer) {
    std::uniform_real_distribution<float> anywhere(-peer->range, peer->range);
    int32_t reached = 0;
    int id = 0;
    for (errand &task : peer->errands) {
        const float *place = peer->crowd.getAgent(id)->npos;
        float x = task.target_x - place[0];
        float z = task.target_z - place[2];
        float distance = std::sqrt(x * x + z * z) + 1e-6F;
        bool far = distance > peer->stop_distance;
        task.speed += ((far ? 1.0F : 0.0F) - task.speed) / 16;
        float scale = task.speed * peer->move_speed / distance;
        const std::array<float, 3> velocity = {x * scale, 0, z * scale};
        peer->crowd.requestMoveVelocity(id++, velocity.data());
        if (!far && task.speed < 0.01F) {
            task.target_x = anywhere(peer->random);
            task.target_z = anywhere(peer->random);
            reached++;
        }
    }
    peer->crowd.update(1.0F / SB_TICKS_PER_SECOND, nullptr);
    return reached;
}

void crowd_peer_spots(const crowd_peer *peer, crowd_spot *spots) {
    for (size_t id = 0; id < peer->errands.size(); id++) {
        const float *place = peer->crowd.getAgent(static_cast<int>(id))->npos;
        spots[id] = {place[0], place[2]};
    }
}
