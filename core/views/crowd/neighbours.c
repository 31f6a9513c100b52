/* Whom each body sees, and which pairs must be kept apart during a turn. */
#include "views/crowd/neighbours.h"

/* This and MOST_NEIGHBOURS bound a turn's cost at any density. */
enum { MOST_LOOKED_AT = 40 };

/* Opposing bodies may close to this share of the distance at which they touch. */
#define BRUSHING 0.92F

/* In a narrow, bodies that must pass may close to what its width allows. */
static float least_distance(const body *a, const body *b) {
    float touching = a->radius + b->radius;
    float cosine = sb_dot(a->course, b->course);
    if (cosine >= CROSSING || (a->stands && b->stands) ||
        share_a_queue(a->mouth, a->to_mouth, b->mouth, b->to_mouth)) {
        return touching;
    }
    float distance = touching * sb_min_float(BRUSHING, sb_min_float(a->size, b->size));
    bool must_pass = (cosine < 0 || a->stands || b->stands) && (a->is_tight || b->is_tight);
    return must_pass ? sb_min_float(distance, BRUSHING * (1 - touching)) : distance;
}

/* Writes the indices of the bodies in sight, and gives their number. */
SB_INLINE int32_t find_in_sight(const body_set *bodies, int32_t index, int32_t *restrict found) {
    const sb_vector *positions = bodies->positions;
    int32_t stride = bodies->columns + 2;
    int32_t home = bodies->items[index].square;
    const int32_t rows[] = {home, home - stride, home + stride};
    float reach = bodies->sight * bodies->sight;
    int32_t count = 0;
    for (size_t row = 0; row < SB_COUNT(rows); row++) {
        int32_t first = bodies->first_in[rows[row] - 1];
        int32_t end = bodies->first_in[rows[row] + 2];
        if (end - first > MOST_LOOKED_AT) {
            int32_t middle = row == 0 ? index : (first + end) / 2;
            first = sb_clamp(middle - MOST_LOOKED_AT / 2, first, end - MOST_LOOKED_AT);
            end = first + MOST_LOOKED_AT;
        }
        for (int32_t other = first; other < end; other++) {
            found[count] = other;
            count += (other != index) &
                     (sb_distance_squared(positions[index], positions[other]) < reach);
        }
    }
    return sb_min(count, MOST_NEIGHBOURS);
}

SB_INLINE void put_body(body_row *row, int32_t lane, const body *self, sb_vector position) {
    row->x[lane] = position.x;
    row->z[lane] = position.z;
    row->course_x[lane] = self->course.x;
    row->course_z[lane] = self->course.z;
    row->radius[lane] = self->radius;
    row->pace[lane] = self->pace;
    row->to_mouth[lane] = self->to_mouth;
    row->mouth[lane] = self->mouth;
}

/* A ghost neither sees nor is seen. */
SB_INLINE int32_t fill_lane(body_set *bodies, int32_t index, int32_t lane, squad *out) {
    int32_t found[3 * MOST_LOOKED_AT];
    const body *self = &bodies->items[index];
    sb_vector position = bodies->positions[index];
    int32_t in_sight = self->is_ghost ? 0 : find_in_sight(bodies, index, found);
    int32_t seen = 0;
    int32_t close = 0;
    put_body(&out->selves, lane, self, position);
    for (int32_t i = 0; i < in_sight; i++) {
        int32_t at = found[i];
        const body *other = &bodies->items[at];
        float reach = self->radius + other->radius + (self->speed + other->speed) * TURN_SECONDS;
        put_body(&out->others[seen], lane, other, bodies->positions[at]);
        seen += !other->is_ghost;
        found[close] = at;
        close += (at > index) & !other->is_ghost &
                 (sb_distance_squared(position, bodies->positions[at]) < reach * reach);
    }
    close = sb_min(close, CONTACTS_PER_BODY * (index + 1) - bodies->contact_count);
    for (int32_t i = 0; i < close; i++) {
        bodies->contacts[bodies->contact_count++] = (contact){index, found[i], 0};
    }
    return seen;
}

void sb_tile_crowd_look_round(body_set *bodies, int32_t first, squad *out) {
    int32_t first_contact = bodies->contact_count;
    out->most = 0;
    for (int32_t lane = 0; lane < LANES; lane++) {
        int32_t index = first + lane;
        out->counts[lane] = index < bodies->count ? fill_lane(bodies, index, lane, out) : 0;
        out->most = sb_max(out->most, out->counts[lane]);
    }
    for (int32_t i = first_contact; i < bodies->contact_count; i++) {
        contact *pair = &bodies->contacts[i];
        pair->distance = least_distance(&bodies->items[pair->a], &bodies->items[pair->b]);
    }
}
