/* Reading scattered places. Runs of the list that lie close together share a batch. */
#include "world/reader.h"

typedef struct place_read {
    sb_place_sink *sink;
    size_t next; /* The first place that is still to be read. */
} place_read;

/* With slopes, a place is followed in the batch by its neighbours. */
static const sb_ground_place shifts[] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};

static int32_t samples_a_place(const sb_place_sink *sink) {
    return sink->has_slopes ? (int32_t)SB_COUNT(shifts) : 1;
}

/* Fills the batch from the next places, for as long as they stay near the first. */
static void gather_run(sb_batch *batch, const place_read *read, const sb_site *site,
                       const sb_landmass *land) {
    const sb_place_sink *sink = read->sink;
    sb_ground_place first = sink->places[read->next];
    int64_t near = (int64_t)land->cell / 4;
    int32_t each = samples_a_place(sink);
    batch->count = 0;
    batch->reach = sink->reach;
    for (size_t at = read->next; at < sink->count && batch->count + each <= SB_BATCH; at++) {
        sb_ground_place place = sink->places[at];
        if (sb_max64(place.x - first.x, first.x - place.x) > near ||
            sb_max64(place.z - first.z, first.z - place.z) > near ||
            !sb_landmass_holds(land, site, place.x, place.z)) {
            return;
        }
        for (int32_t i = 0; i < each; i++) {
            batch->x[batch->count] = (float)(int32_t)(place.x + shifts[i].x - land->x);
            batch->z[batch->count++] = (float)(int32_t)(place.z + shifts[i].z - land->z);
        }
    }
}

static void put_run(const sb_batch *batch, place_read *read) {
    for (int32_t at = 0; at < batch->count; at += samples_a_place(read->sink)) {
        sb_sample sample = {0};
        for (int32_t plane = 0; plane < SB_PLANE_COUNT; plane++) {
            sample.of[plane] = batch->planes[plane][at];
        }
        if (read->sink->has_slopes) {
            const float *heights = &batch->planes[SB_PLANE_HEIGHT][at];
            sample.slope_x = (heights[2] - heights[1]) / 2;
            sample.slope_z = (heights[4] - heights[3]) / 2;
        }
        read->sink->put(read->sink, read->next++, &sample);
    }
}

static void put_ocean(const sb_world_reader *reader, place_read *read) {
    sb_sample sample = sb_ocean_sample(reader->ocean, read->sink->reach);
    read->sink->put(read->sink, read->next++, &sample);
}

static sb_status read_while_inside(sb_world_reader *reader, const sb_site *site,
                                   const sb_landmass *land, void *argument) {
    place_read *read = argument;
    const sb_place_sink *sink = read->sink;
    double work = sb_world_sample_work((int32_t)land->cell, 0);
    sb_status status = SB_OK;
    while (status == SB_OK && read->next < sink->count &&
           sb_site_holds(site, sink->places[read->next].x, sink->places[read->next].z)) {
        gather_run(reader->batch, read, site, land);
        if (reader->batch->count == 0) {
            put_ocean(reader, read);
            continue;
        }
        sb_batch_sample(reader->batch, land);
        put_run(reader->batch, read);
        status = sb_step(reader->context, work);
    }
    return status;
}

sb_status sb_world_read_places(sb_world_reader *reader, sb_place_sink *sink) {
    place_read read = {.sink = sink};
    sb_status status = SB_OK;
    while (status == SB_OK && read.next < sink->count) {
        sb_ground_place place = sink->places[read.next];
        sb_site_search search = {.rules = &reader->rules,
                                 .area = {place.x, place.z, place.x, place.z}};
        sb_site site;
        if (sb_next_site(&search, &site)) {
            status = sb_world_visit_site(reader, &site, read_while_inside, &read);
        } else {
            put_ocean(reader, &read);
        }
    }
    return status;
}
