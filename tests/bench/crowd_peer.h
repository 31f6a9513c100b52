/* DetourCrowd behind a C interface: one flat square, and its lowest avoidance quality. */
#ifndef BENCH_CROWD_PEER_H
#define BENCH_CROWD_PEER_H

#include "crowd_quality.h"

SB_BEGIN_DECLS

typedef struct crowd_peer crowd_peer;

/* Takes over the agents of `crowd`, with their places, velocities and targets. */
crowd_peer *crowd_peer_create(const sb_crowd_params *params, const sb_crowd *crowd);
void crowd_peer_destroy(crowd_peer *peer);

/* One tick. Returns how many agents reached their targets and drew new ones. */
int32_t crowd_peer_step(crowd_peer *peer);
void crowd_peer_spots(const crowd_peer *peer, crowd_spot *spots);

SB_END_DECLS

#endif
