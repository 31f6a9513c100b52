#include "kit/floor/placing.h"

#include "kit/sampling.h"

sb_status sb_placer_create(sb_arena *arena, size_t area, sb_placer *out) {
    *out = (sb_placer){0};
    out->open = SB_TAKE(arena, uint32_t, area);
    out->draws = SB_TAKE(arena, uint64_t, area < SB_SAMPLED_SQUARES ? area : SB_SAMPLED_SQUARES);
    return out->open == NULL || out->draws == NULL ? SB_NO_MEMORY : SB_OK;
}

sb_status sb_placer_begin(sb_placer *placer, const sb_site *site, sb_random random,
                          sb_arena *arena) {
    uint32_t *open = placer->open;
    size_t count = 0;
    for (int32_t at = 0, area = site->width * site->height; at < area; at++) {
        open[count] = (uint32_t)at;
        count += site->squares[at] == SB_SQUARE_OPEN;
    }
    *placer = (sb_placer){.site = site,
                          .open = open,
                          .draws = placer->draws,
                          .draw_count = count < SB_SAMPLED_SQUARES ? count : SB_SAMPLED_SQUARES};
    sb_status status = sb_draw_distinct(&random, count, placer->draw_count, arena, placer->draws);
    for (size_t i = 0; i < placer->draw_count && status == SB_OK; i++) {
        placer->draws[i] = open[placer->draws[i]];
    }
    return status;
}

static int32_t take(sb_placer *placer, int32_t index) {
    if (index != SB_NO_SQUARE) {
        placer->site->squares[index] = SB_SQUARE_ENTITY;
        placer->taken++;
    }
    return index;
}

static bool is_usable(const sb_site *site, int32_t index) {
    return site->squares[index] == SB_SQUARE_OPEN && sb_site_has_space(site, index);
}

static int32_t next_spot(sb_placer *placer, sb_spot wanted) {
    while (placer->searched[wanted] < placer->draw_count) {
        int32_t index = (int32_t)placer->draws[placer->searched[wanted]++];
        if ((placer->site->spots[index] >> wanted & 1) != 0 && is_usable(placer->site, index)) {
            return index;
        }
    }
    return SB_NO_SQUARE;
}

/* Of equally far squares, the first that was drawn. */
static int32_t farthest_from_doorways(const sb_placer *placer) {
    const sb_site *site = placer->site;
    int32_t best = SB_NO_SQUARE;
    int32_t best_steps = 0;
    for (size_t i = 0; i < placer->draw_count; i++) {
        int32_t index = (int32_t)placer->draws[i];
        if (site->steps[index] > best_steps && is_usable(site, index)) {
            best = index;
            best_steps = site->steps[index];
        }
    }
    return best;
}

int32_t sb_place_solid(sb_placer *placer, sb_spot wanted) {
    if (placer->taken + 1 >= placer->draw_count) {
        return SB_NO_SQUARE;
    }
    int32_t index = next_spot(placer, wanted);
    if (index == SB_NO_SQUARE) {
        index = wanted == SB_AWAY_FROM_DOORS ? farthest_from_doorways(placer)
                                             : next_spot(placer, SB_ANYWHERE);
    }
    return take(placer, index);
}

int32_t sb_place_centerpiece(sb_placer *placer) {
    const sb_site *site = placer->site;
    if (is_usable(site, site->center)) {
        return take(placer, site->center);
    }
    int32_t index = sb_place_solid(placer, SB_IN_THE_MIDDLE);
    return index != SB_NO_SQUARE ? index : take(placer, sb_site_first_space(site));
}

static int32_t any_free_square(const sb_placer *placer) {
    const sb_site *site = placer->site;
    for (size_t i = 0; i < placer->draw_count; i++) {
        if (site->squares[placer->draws[i]] == SB_SQUARE_OPEN) {
            return (int32_t)placer->draws[i];
        }
    }
    for (int32_t at = 0; at < site->width * site->height; at++) {
        if (site->squares[at] == SB_SQUARE_KEPT_CLEAR && at != site->center) {
            return at;
        }
    }
    return site->center;
}

int32_t sb_place_flat(sb_placer *placer, sb_spot wanted) {
    int32_t index = next_spot(placer, wanted);
    if (index == SB_NO_SQUARE) {
        index = next_spot(placer, SB_ANYWHERE);
    }
    return take(placer, index != SB_NO_SQUARE ? index : any_free_square(placer));
}
