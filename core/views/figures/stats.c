#include "views/figures/stats.h"

#include "kit/census.h"
#include "views/figures/histograms.h"

enum { MEAN_PLACES = 3 };

typedef struct survey {
    sb_candidates candidates;
    sb_distribution figures[SB_MAX_FIGURES];
    sb_census census;
} survey;

sb_status sb_stats_check(const sb_generator *generator, void *params, const sb_stats *stats,
                         sb_format format, sb_context *context) {
    (void)format;
    sb_status status = sb_figures_check(generator, params, SB_DEPTH_CONTENTS, context);
    sb_status seed =
        sb_candidates_check(generator, params, stats->from + stats->count - 1, context->problems);
    return status == SB_OK ? seed : status;
}

static double candidate_work(const sb_figures *figures, const void *params) {
    enum { FIGURE_WORK = 30 };
    return figures->work(params, SB_DEPTH_CONTENTS) + FIGURE_WORK * (double)figures->list.count;
}

static sb_name_bounds most_names(const sb_figures *figures, const void *params) {
    return figures->most_names == NULL ? (sb_name_bounds){0} : figures->most_names(params);
}

sb_cost sb_stats_estimate(const sb_generator *generator, const void *params, const sb_stats *stats,
                          sb_format format) {
    enum { SETUP_WORK = 100000, WORK_PER_BYTE = 2, ENVELOPE_BYTES = 400 };
    enum {
        FIGURE_BYTES = 200 + 2 * SB_CANDIDATE_BYTES + 56 * SB_MAX_BINS,
        NAME_BYTES = 64,
        ESCAPE_BYTES = 6
    };
    /* A row of a sheet has its seed with every quote doubled. */
    enum { ROW_BYTES = 2 * SB_MAX_SEED_SIZE + 24, CELL_BYTES = 11 };
    const sb_figures *figures = generator->figures;
    double count = (double)figures->list.count;
    sb_name_bounds names = most_names(figures, params);
    double bytes = ENVELOPE_BYTES + FIGURE_BYTES * count + NAME_BYTES * (double)names.count +
                   ESCAPE_BYTES * (double)names.bytes;
    if (format == SB_FORMAT_CSV) {
        bytes = ENVELOPE_BYTES + stats->count * (ROW_BYTES + CELL_BYTES * count);
    } else if (format == SB_FORMAT_PNG) {
        bytes = sb_histograms_pixels(figures) * sizeof(sb_color);
    }
    return (sb_cost){.work = SETUP_WORK + stats->count * candidate_work(figures, params) +
                             WORK_PER_BYTE * bytes,
                     .reply_bytes = bytes};
}

static sb_status open_candidates(const sb_generator *generator, const void *params,
                                 const sb_stats *stats, sb_context *context, sb_candidates *out) {
    return sb_candidates_open(generator, params, stats->from,
                              candidate_work(generator->figures, params), context, out);
}

static sb_status count_candidate(survey *self) {
    sb_candidates *candidates = &self->candidates;
    sb_measures measures = {.census = &self->census};
    self->census.seed++;
    sb_status status = sb_candidate_measure(candidates, SB_DEPTH_CONTENTS, &measures);
    for (size_t i = 0; status == SB_OK && i < candidates->figures->list.count; i++) {
        status = sb_distribution_add(&self->figures[i], measures.values[i], candidates->number,
                                     candidates->context->arena);
    }
    return status == SB_OK ? sb_candidates_next(candidates) : status;
}

static sb_status take_survey(const sb_generator *generator, const void *params,
                             const sb_stats *stats, sb_context *context, survey *out) {
    *out = (survey){0};
    sb_status status = open_candidates(generator, params, stats, context, &out->candidates);
    if (status == SB_OK) {
        status = sb_census_create(most_names(generator->figures, params).count, context->arena,
                                  &out->census);
    }
    for (int32_t i = 0; status == SB_OK && i < stats->count; i++) {
        status = count_candidate(out);
    }
    for (size_t i = 0; status == SB_OK && i < generator->figures->list.count; i++) {
        sb_distribution_sort(&out->figures[i]);
    }
    return status;
}

static void put_bins(sb_document *out, const sb_distribution *figure) {
    sb_histogram histogram = sb_distribution_histogram(figure);
    sb_open_list(out, "bins");
    for (int32_t bin = 0; bin < histogram.bin_count; bin++) {
        sb_open_object(out, NULL);
        sb_put_integer(out, "min", histogram.first + bin * histogram.width);
        sb_put_integer(out, "max", histogram.first + (bin + 1) * histogram.width - 1);
        sb_put_integer(out, "count", histogram.counts[bin]);
        sb_close_object(out);
    }
    sb_close_list(out);
}

static void put_figure(sb_document *out, const char *name, const sb_distribution *figure,
                       sb_candidates *candidates) {
    sb_open_object(out, NULL);
    sb_put_string(out, "name", name);
    sb_put_integer(out, "min", figure->min);
    sb_put_integer(out, "p5", sb_distribution_percentile(figure, 5));
    sb_put_integer(out, "median", sb_distribution_percentile(figure, 50));
    sb_put_real(out, "mean", (double)figure->sum / figure->count, MEAN_PLACES);
    sb_put_integer(out, "p95", sb_distribution_percentile(figure, 95));
    sb_put_integer(out, "max", figure->max);
    sb_candidates_go_to(candidates, figure->min_at);
    sb_put_text(out, "min_seed", sb_candidate_seed(candidates));
    sb_candidates_go_to(candidates, figure->max_at);
    sb_put_text(out, "max_seed", sb_candidate_seed(candidates));
    put_bins(out, figure);
    sb_close_object(out);
}

static void put_census(sb_document *out, sb_census *census) {
    static const char *const names[SB_CENSUS_GROUPS] = {[SB_CENSUS_MONSTERS] = "monsters",
                                                        [SB_CENSUS_BOSSES] = "bosses",
                                                        [SB_CENSUS_ITEMS] = "items",
                                                        [SB_CENSUS_DROPS] = "drops"};
    sb_census_sort(census);
    const sb_census_entry *entry = census->slots;
    for (sb_census_group group = 0; group < SB_CENSUS_GROUPS; group++) {
        sb_open_list(out, names[group]);
        for (; entry < census->slots + census->used && entry->group == group; entry++) {
            sb_open_object(out, NULL);
            sb_put_string(out, "name", entry->name);
            sb_put_integer(out, "count", entry->count);
            sb_put_integer(out, "seeds", entry->seeds);
            sb_close_object(out);
        }
        sb_close_list(out);
    }
}

sb_status sb_stats_document(const sb_generator *generator, const void *params,
                            const sb_stats *stats, sb_context *context, sb_document *out) {
    survey taken;
    sb_status status = take_survey(generator, params, stats, context, &taken);
    if (status != SB_OK) {
        return status;
    }
    sb_put_integer(out, "count", stats->count);
    sb_open_list(out, "figures");
    for (size_t i = 0; i < generator->figures->list.count; i++) {
        put_figure(out, generator->figures->list.items[i].name, &taken.figures[i],
                   &taken.candidates);
    }
    sb_close_list(out);
    put_census(out, &taken.census);
    return SB_OK;
}

sb_status sb_stats_sheet(const sb_generator *generator, const void *params, const sb_stats *stats,
                         sb_context *context, sb_document *out) {
    sb_candidates candidates;
    sb_status status = open_candidates(generator, params, stats, context, &candidates);
    for (int32_t row = 0; status == SB_OK && row < stats->count; row++) {
        sb_measures measures = {0};
        status = sb_candidate_measure(&candidates, SB_DEPTH_CONTENTS, &measures);
        sb_open_object(out, NULL);
        sb_put_text(out, "seed", sb_candidate_seed(&candidates));
        for (size_t i = 0; i < generator->figures->list.count; i++) {
            sb_put_integer(out, generator->figures->list.items[i].name, measures.values[i]);
        }
        sb_close_object(out);
        status = status == SB_OK ? sb_candidates_next(&candidates) : status;
    }
    return status;
}

sb_status sb_stats_image(const sb_generator *generator, const void *params, const sb_stats *stats,
                         sb_context *context, sb_image *out) {
    survey taken;
    sb_status status = take_survey(generator, params, stats, context, &taken);
    return status == SB_OK ? sb_histograms_draw(generator, taken.figures, context->arena, out)
                           : status;
}
