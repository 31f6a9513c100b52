/* Roads. A link between two towns is routed from node to node, then fitted to the real ground, then
 * graded. Where it would run along an earlier road it joins that road instead. */
#ifndef SEEDBED_WORLD_ROADS_H
#define SEEDBED_WORLD_ROADS_H

#include "world/survey.h"

#define SB_ROAD_RADIUS 2.5F
#define SB_STEEPEST_ROAD 0.15F

/* The most nodes on a link's route, and the most knots that fitting makes of them. */
enum { SB_MOST_ROUTE_NODES = 160, SB_MOST_ROUTE_KNOTS = 2048 };

/* A line from the centre of one town to that of another. */
typedef struct sb_route {
    sb_knot knots[SB_MOST_ROUTE_KNOTS];
    int32_t count;
} sb_route;

typedef struct sb_route_fitter sb_route_fitter;
sb_route_fitter *sb_route_fitter_create(sb_survey *survey);

/* Turns a route of nodes into a smooth one of many knots that seeks level, dry ground. */
void sb_fit_route(sb_route_fitter *fitter, sb_route *route);

typedef struct sb_road_builder sb_road_builder;
sb_road_builder *sb_road_builder_create(sb_survey *survey);

/* Builds whatever of a fitted route has no road yet; or nothing, if it cannot all be graded. */
void sb_build_road(sb_road_builder *builder, const sb_route *route);

/* Keeps the roads in the landmass. */
SB_MUST_USE bool sb_finish_roads(sb_road_builder *builder);

#endif
