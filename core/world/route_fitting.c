/* Fitting a route to the ground. At stations along it, places to each side are sampled, and the
 * cheapest way through them is found. So a road follows the contours that lie between nodes. */
#include "world/roads.h"

enum { LANES = 8, MIDDLE_LANE = 4, MOST_SHIFT = 2, MOST_STATIONS = SB_MOST_ROUTE_KNOTS / 4 };
enum { STATIONS_A_BATCH = 4 };

#define STATION_CELLS 0.42F
#define LANE_CELLS 0.12F

typedef struct choice {
    sb_knot place;
    float toll; /* For each unit of road there. */
    float cost; /* Of the cheapest way to it. */
    int32_t from;
} choice;

struct sb_route_fitter {
    sb_survey *survey;
    sb_route spare;
    choice stations[MOST_STATIONS][LANES];
};

sb_route_fitter *sb_route_fitter_create(sb_survey *survey) {
    sb_route_fitter *fitter = SB_TAKE(survey->scratch, sb_route_fitter, 1);
    if (fitter != NULL) {
        fitter->survey = survey;
    }
    return fitter;
}

static float distance_between(sb_knot a, sb_knot b) { return sb_length(a.x - b.x, a.z - b.z); }

/* Puts knots evenly along a route, about `spacing` apart, and keeps its ends. */
static void respace(sb_route *route, float spacing, int32_t most, sb_route *spare) {
    float length = 0;
    for (int32_t i = 1; i < route->count; i++) {
        length += distance_between(route->knots[i - 1], route->knots[i]);
    }
    int32_t steps = sb_clamp((int32_t)(length / spacing), 2, most - 1);
    const sb_knot *from = memcpy(spare->knots, route->knots, (size_t)route->count * sizeof *from);
    const sb_knot *last = from + route->count - 1;
    float ahead = 0; /* How far past `from` the next knot lies. */
    for (int32_t i = 1; i < steps; i++) {
        ahead += length / (float)steps;
        float reach = distance_between(from[0], from[1]);
        while (ahead > reach && from + 1 < last) {
            ahead -= reach;
            from++;
            reach = distance_between(from[0], from[1]);
        }
        float along = sb_saturate(ahead / (reach + 1e-3F));
        route->knots[i] = (sb_knot){.x = sb_lerp(from[0].x, from[1].x, along),
                                    .z = sb_lerp(from[0].z, from[1].z, along)};
    }
    route->knots[steps] = *last;
    route->count = steps + 1;
}

static void smooth(sb_route *route, int32_t rounds) {
    for (int32_t round = 0; round < rounds; round++) {
        sb_knot before = route->knots[0];
        for (sb_knot *knot = route->knots + 1; knot < route->knots + route->count - 1; knot++) {
            sb_knot here = *knot;
            knot->x = (before.x + 2 * here.x + knot[1].x) / 4;
            knot->z = (before.z + 2 * here.z + knot[1].z) / 4;
            before = here;
        }
    }
}

static void place_lanes(const sb_route *route, int32_t station, float width, sb_batch *batch) {
    sb_knot here = route->knots[station];
    sb_knot behind = route->knots[sb_max(station - 2, 0)];
    sb_knot ahead = route->knots[sb_min(station + 2, route->count - 1)];
    float per_length = width / (distance_between(behind, ahead) + 1e-3F);
    for (int32_t lane = 0; lane < LANES; lane++) {
        float aside = (float)(lane - MIDDLE_LANE) * per_length;
        batch->x[batch->count] = here.x - (ahead.z - behind.z) * aside;
        batch->z[batch->count++] = here.z + (ahead.x - behind.x) * aside;
    }
}

static void sample_stations(sb_route_fitter *fitter, const sb_route *route) {
    const sb_landmass *land = fitter->survey->land;
    sb_batch *batch = fitter->survey->batch;
    batch->reach = 8 + 0.16F * land->cell;
    for (int32_t first = 0; first < route->count; first += STATIONS_A_BATCH) {
        batch->count = 0;
        for (int32_t i = first; i < sb_min(first + STATIONS_A_BATCH, route->count); i++) {
            place_lanes(route, i, LANE_CELLS * land->cell, batch);
        }
        sb_batch_sample(batch, land);
        for (int32_t i = 0; i < batch->count; i++) {
            float height = batch->planes[SB_PLANE_HEIGHT][i];
            float riverside = 1 - batch->planes[SB_PLANE_TO_RIVER][i] / batch->reach;
            bool is_flooded = height < batch->planes[SB_PLANE_STILL][i] + 0.7F;
            fitter->stations[first + i / LANES][i % LANES] =
                (choice){.place = {batch->x[i], batch->z[i], height, 0},
                         .toll = 6 * riverside + (is_flooded ? 12.0F : 0),
                         .cost = first == 0 && i == MIDDLE_LANE ? 0 : 1e20F};
        }
    }
}

static void choose_way_in(choice *here, int32_t lane, const choice *before) {
    for (int32_t from = sb_max(lane - MOST_SHIFT, 0); from <= sb_min(lane + MOST_SHIFT, LANES - 1);
         from++) {
        float length = distance_between(before[from].place, here->place) + 0.1F;
        float grade = (before[from].place.level - here->place.level) / length;
        float cost = before[from].cost + length * (1 + here->toll + 160 * grade * grade);
        if (cost < here->cost) {
            here->cost = cost;
            here->from = from;
        }
    }
}

void sb_fit_route(sb_route_fitter *fitter, sb_route *route) {
    float spacing = STATION_CELLS * fitter->survey->land->cell;
    respace(route, spacing, MOST_STATIONS, &fitter->spare);
    smooth(route, 4);
    sample_stations(fitter, route);
    for (int32_t i = 1; i < route->count; i++) {
        for (int32_t lane = 0; lane < LANES; lane++) {
            choose_way_in(&fitter->stations[i][lane], lane, fitter->stations[i - 1]);
        }
    }
    int32_t lane = fitter->stations[route->count - 1][MIDDLE_LANE].from;
    for (int32_t i = route->count - 2; i > 0; i--) {
        route->knots[i] = fitter->stations[i][lane].place;
        lane = fitter->stations[i][lane].from;
    }
    respace(route, sb_max_float(spacing / 4, 6), SB_MOST_ROUTE_KNOTS, &fitter->spare);
    smooth(route, 3);
}
