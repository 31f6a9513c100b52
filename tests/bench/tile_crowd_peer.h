/* DetourCrowd on a walking scene, behind a C interface. */
#ifndef BENCH_TILE_CROWD_PEER_H
#define BENCH_TILE_CROWD_PEER_H

#include "walk_referee.h"

SB_BEGIN_DECLS

/* Takes over the agents of `crowd`, with their places and targets, as its own tick 0. */
walk_subject tile_crowd_peer_create(const walk_scene *scene, const sb_tile_crowd *crowd);
void tile_crowd_peer_destroy(walk_subject subject);

SB_END_DECLS

#endif
