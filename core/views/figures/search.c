/* A search makes no more of a candidate than its bounds need. */
#include "views/figures/search.h"

#include "base/order.h"

#include <stdio.h>
#include <string.h>

static bool is_bounded(const sb_search *search, size_t figure) {
    return search->bounds.min[figure] > 0 || search->bounds.max[figure] < SB_NO_BOUND;
}

/* The depth of the deepest figure that has a bound. */
static sb_depth depth_needed(const sb_figures *figures, const sb_search *search) {
    sb_depth depth = SB_DEPTH_LAYOUT;
    for (size_t i = 0; i < figures->list.count; i++) {
        depth = is_bounded(search, i) ? figures->list.items[i].depth : depth;
    }
    return depth;
}

/* How many figures are known at `depth`. */
static size_t figures_within(const sb_figures *figures, sb_depth depth) {
    size_t count = 0;
    while (count < figures->list.count && figures->list.items[count].depth <= depth) {
        count++;
    }
    return count;
}

/* Whether a look at the layout can spare some candidates the making of their contents. */
static bool sifts_by_layout(const sb_figures *figures, const sb_search *search) {
    bool bounded = false;
    for (size_t i = 0; i < figures_within(figures, SB_DEPTH_LAYOUT); i++) {
        bounded |= is_bounded(search, i);
    }
    return bounded && depth_needed(figures, search) == SB_DEPTH_CONTENTS;
}

sb_status sb_search_check(const sb_generator *generator, void *params, const sb_search *search,
                          sb_format format, sb_context *context) {
    (void)format;
    const sb_figures *figures = generator->figures;
    sb_status status = sb_figures_check(generator, params, depth_needed(figures, search), context);
    for (size_t i = 0; i < figures->list.count; i++) {
        if (search->bounds.min[i] > search->bounds.max[i]) {
            const char *name = figures->list.items[i].name;
            char param[sizeof(((sb_problem *)0)->param)];
            (void)snprintf(param, sizeof param, "min_%s", name);
            status = sb_report(context->problems, SB_IMPOSSIBLE, param,
                               "min_%s=%d is above max_%s=%d, so nothing can match. Lower the one "
                               "or raise the other.",
                               name, (int)search->bounds.min[i], name, (int)search->bounds.max[i]);
        }
    }
    sb_status seed =
        sb_candidates_check(generator, params, search->from + search->tries - 1, context->problems);
    return status == SB_OK ? seed : status;
}

static double candidate_work(const sb_figures *figures, const void *params,
                             const sb_search *search) {
    return figures->work(params, depth_needed(figures, search)) +
           (sifts_by_layout(figures, search) ? figures->work(params, SB_DEPTH_LAYOUT) : 0);
}

/* For the longest seed, so that no seed is refused where another is accepted. */
sb_cost sb_search_estimate(const sb_generator *generator, const void *params,
                           const sb_search *search, sb_format format) {
    (void)format;
    enum { ENVELOPE_BYTES = 64, MATCH_BYTES = 12, FIGURE_BYTES = 15 };
    enum { SETUP_WORK = 2000, MATCH_WORK = 600 };
    const sb_figures *figures = generator->figures;
    size_t shown = figures_within(figures, depth_needed(figures, search));
    double matches = sb_min(search->limit, search->tries);
    double match_bytes = SB_CANDIDATE_BYTES + MATCH_BYTES;
    for (size_t i = 0; i < shown; i++) {
        match_bytes += FIGURE_BYTES + (double)strlen(figures->list.items[i].name);
    }
    return (sb_cost){.work = SETUP_WORK + candidate_work(figures, params, search) * search->tries +
                             MATCH_WORK * matches,
                     .reply_bytes = ENVELOPE_BYTES + match_bytes * matches};
}

/* It has no early way out, as the outcome of each comparison is a coin toss to the processor. */
static bool is_within(const sb_figure_bounds *bounds, const sb_measures *measures, size_t count) {
    bool within = true;
    for (size_t i = 0; i < count; i++) {
        within &= (measures->values[i] >= bounds->min[i]) & (measures->values[i] <= bounds->max[i]);
    }
    return within;
}

static sb_status keep(sb_text seed, const sb_measures *measures, sb_arena *arena,
                      sb_matches *matches) {
    char *copy = SB_TAKE(arena, char, seed.size);
    if (copy == NULL) {
        return SB_NO_MEMORY;
    }
    memcpy(copy, seed.data, seed.size);
    matches->items[matches->count++] = (sb_match){.seed = {copy, seed.size}, .measures = *measures};
    return SB_OK;
}

sb_status sb_search_run(const sb_generator *generator, const void *params, const sb_search *search,
                        sb_context *context, sb_matches *out) {
    const sb_figures *figures = generator->figures;
    *out = (sb_matches){.items =
                            SB_TAKE(context->arena, sb_match, sb_min(search->limit, search->tries)),
                        .depth = depth_needed(figures, search)};
    if (out->items == NULL) {
        return SB_NO_MEMORY;
    }
    sb_depth first_depth = sifts_by_layout(figures, search) ? SB_DEPTH_LAYOUT : out->depth;
    size_t first_figures = figures_within(figures, first_depth);
    sb_candidates candidates;
    sb_status status =
        sb_candidates_open(generator, params, search->from, candidate_work(figures, params, search),
                           context, &candidates);
    sb_measures measures = {0};
    while (status == SB_OK && candidates.number < search->from + search->tries &&
           out->count < search->limit) {
        status = sb_candidate_measure(&candidates, first_depth, &measures);
        bool matches = status == SB_OK && is_within(&search->bounds, &measures, first_figures);
        if (matches && first_depth < out->depth) {
            status = sb_candidate_measure(&candidates, out->depth, &measures);
            matches = status == SB_OK && is_within(&search->bounds, &measures, figures->list.count);
        }
        if (matches) {
            status = keep(sb_candidate_seed(&candidates), &measures, context->arena, out);
        }
        status = status == SB_OK ? sb_candidates_next(&candidates) : status;
    }
    out->next = candidates.number;
    return status;
}

sb_status sb_search_document(const sb_generator *generator, const void *params,
                             const sb_search *search, sb_context *context, sb_document *out) {
    sb_matches matches;
    sb_status status = sb_search_run(generator, params, search, context, &matches);
    if (status != SB_OK) {
        return status;
    }
    const sb_figures *figures = generator->figures;
    size_t known = figures_within(figures, matches.depth);
    sb_open_list(out, "matches");
    for (const sb_match *match = matches.items; match < matches.items + matches.count; match++) {
        sb_open_object(out, NULL);
        sb_put_text(out, "seed", match->seed);
        for (size_t i = 0; i < known; i++) {
            sb_put_integer(out, figures->list.items[i].name, match->measures.values[i]);
        }
        sb_close_object(out);
    }
    sb_close_list(out);
    sb_put_integer(out, "next", matches.next);
    return SB_OK;
}
