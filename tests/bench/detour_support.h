// What the benchmarks that run DetourCrowd share.
#ifndef BENCH_DETOUR_SUPPORT_H
#define BENCH_DETOUR_SUPPORT_H

#include <seedbed/types.h>

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>

#include <cstdlib>

inline void require(bool succeeded) {
    if (!succeeded) {
        std::abort();
    }
}

inline void load_mesh(dtNavMeshCreateParams &source, dtNavMesh &mesh) {
    unsigned char *data = nullptr;
    int size = 0;
    require(dtCreateNavMeshData(&source, &data, &size));
    require(dtStatusSucceed(mesh.init(data, size, DT_TILE_FREE_DATA)));
}

// The preset that Recast's demo calls "low".
inline void choose_lowest_quality(dtCrowd &crowd) {
    dtObstacleAvoidanceParams low = *crowd.getObstacleAvoidanceParams(0);
    low.velBias = 0.5F;
    low.adaptiveDivs = 5;
    low.adaptiveRings = 2;
    low.adaptiveDepth = 1;
    crowd.setObstacleAvoidanceParams(0, &low);
}

inline float metres(sb_decimal decimal) { return static_cast<float>(sb_decimal_value(decimal)); }

#endif
