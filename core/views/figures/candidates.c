#include "views/figures/candidates.h"

#include <string.h>

static sb_text stem_of(const sb_generator *generator, const void *params) {
    sb_value seed = sb_param_get(&generator->params.rows[SB_SEED_ROW], params);
    return (sb_text){seed.data, seed.count};
}

sb_status sb_figures_check(const sb_generator *generator, void *params, sb_depth depth,
                           sb_context *context) {
    if (generator->figures->check != NULL) {
        return generator->figures->check(params, depth, context);
    }
    return generator->check == NULL ? SB_OK : generator->check(params, SB_FORMAT_JSON, context);
}

sb_status sb_candidates_check(const sb_generator *generator, const void *params, int64_t last,
                              sb_problems *problems) {
    char digits[SB_NUMBER_SIZE];
    size_t added = 1 + (size_t)(sb_number_write(digits, last, 0) - digits);
    size_t longest = stem_of(generator, params).size + added;
    if (longest <= SB_MAX_SEED_SIZE) {
        return SB_OK;
    }
    return sb_report(problems, SB_IMPOSSIBLE, "seed",
                     "With its number, the last candidate's seed would have %zu bytes, and a "
                     "seed can have %d. Shorten seed to %zu bytes.",
                     longest, SB_MAX_SEED_SIZE, SB_MAX_SEED_SIZE - added);
}

sb_status sb_candidates_open(const sb_generator *generator, const void *params, int64_t from,
                             double work, sb_context *context, sb_candidates *out) {
    sb_text stem = stem_of(generator, params);
    *out = (sb_candidates){.figures = generator->figures,
                           .params = params,
                           .context = context,
                           .stem_size = stem.size + 1,
                           .work = work};
    memcpy(out->name, stem.data, stem.size);
    out->name[stem.size] = '-';
    sb_candidates_go_to(out, from);
    return out->figures->prepare == NULL
               ? SB_OK
               : out->figures->prepare(params, context->arena, &out->reused);
}

void sb_candidates_go_to(sb_candidates *self, int64_t number) {
    self->number = number;
    self->size = (size_t)(sb_number_write(self->name + self->stem_size, number, 0) - self->name);
}

sb_status sb_candidates_next(sb_candidates *self) {
    const double step_work = 2e6;
    /* Nine times in ten only the last digit changes, and a search can feel the difference. */
    if (self->name[self->size - 1] == '9') {
        sb_candidates_go_to(self, self->number + 1);
    } else {
        self->name[self->size - 1]++;
        self->number++;
    }
    double work = self->unreported_work + self->work;
    self->unreported_work = work < step_work ? work : 0;
    return work < step_work ? SB_OK : sb_step(self->context, work);
}

sb_status sb_candidate_measure(sb_candidates *self, sb_depth depth, sb_measures *out) {
    /* The caller counts the work, so the generator must not count it again. */
    sb_context quiet = *self->context;
    quiet.progress = NULL;
    sb_arena_mark mark = sb_arena_here(quiet.arena);
    sb_status status = self->figures->measure(self->params, self->reused, sb_candidate_seed(self),
                                              depth, &quiet, out);
    sb_arena_rewind(quiet.arena, mark);
    return status;
}
