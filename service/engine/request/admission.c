#include "admission.h"

#include "encode.h"
#include "real.h"

#define MEBIBYTE 1048576.0

sb_cost admission_cost(const sb_request *request) {
    const double work_per_echoed_byte = 1;
    sb_cost cost = request->generator->estimate(request->params, request->format);
    double echo = (double)encode_echo_size(request);
    cost.work += cost.reply_bytes * format_info_of(request->format)->work_per_byte +
                 echo * work_per_echoed_byte;
    cost.reply_bytes += echo;
    return cost;
}

static bool reply_fits(sb_cost cost, work_limits limits) {
    return cost.reply_bytes <= limits.reply_mb * MEBIBYTE;
}

static bool within(sb_cost cost, work_limits limits) {
    return reply_fits(cost, limits) && cost.work <= sb_decimal_value(limits.seconds) * 1e9;
}

typedef enum trial { FITS, TOO_DEAR, REFUSED } trial;

typedef struct adviser {
    const sb_request *request;
    work_limits limits;
    sb_arena *arena;
} adviser;

/* How the request would fare in `format`, with `row` (unless NULL) set to `number`. */
static trial try_change(const adviser *advice, sb_format format, const sb_param *row,
                        int64_t number) {
    sb_arena_mark mark = sb_arena_here(advice->arena);
    sb_request changed;
    trial result = REFUSED;
    if (sb_request_copy(advice->request, advice->arena, &changed) == SB_OK) {
        changed.format = format;
        if (row != NULL) {
            sb_param_set(row, changed.params, (sb_value){.number = number});
        }
        if (sb_request_check(&changed, &(sb_context){.arena = advice->arena}) == SB_OK) {
            result = within(admission_cost(&changed), advice->limits) ? FITS : TOO_DEAR;
        }
    }
    sb_arena_rewind(advice->arena, mark);
    return result;
}

/* Bisects for a high value of `row` that fits, and gives false if it finds none. Values that
 * another rule refuses may lie between good ones, as when one parameter must divide another, so
 * each probe looks a little way down for one that can be judged, unless long lists make checking
 * slow. */
static bool largest_that_fits(const adviser *advice, const sb_param *row, int64_t *best) {
    enum { REACH = 64, SHORT_ECHO = 8 << 10 };
    int reach = encode_echo_size(advice->request) < SHORT_ECHO ? REACH : 1;
    int64_t low = row->min;
    int64_t high = sb_param_get(row, advice->request->params).number - 1;
    bool found = false;
    while (low <= high) {
        int64_t middle = low + (int64_t)(((uint64_t)high - (uint64_t)low) / 2);
        int64_t probe = middle + 1;
        trial result = REFUSED;
        for (int i = 0; i < reach && probe > low && result == REFUSED; i++) {
            result = try_change(advice, advice->request->format, row, --probe);
        }
        if (result == FITS) {
            *best = probe;
            found = true;
        }
        if (result == TOO_DEAR) {
            high = probe - 1;
        } else {
            low = middle + 1;
        }
    }
    return found;
}

static void advise_on_row(const adviser *advice, const sb_param *row, sb_problems *problems) {
    int64_t best = 0;
    if (row->kind == SB_BOOLEAN) {
        if (sb_param_get(row, advice->request->params).number != 0 &&
            try_change(advice, advice->request->format, row, 0) == FITS) {
            sb_report(problems, SB_IMPOSSIBLE, row->name, "%s=false would fit.", row->name);
        }
    } else if (row->drives_cost && row->kind <= SB_DECIMAL &&
               largest_that_fits(advice, row, &best)) {
        char digits[SB_NUMBER_SIZE];
        *sb_number_write(digits, best, row->kind == SB_DECIMAL ? SB_DECIMAL_PLACES : 0) = '\0';
        sb_report(problems, SB_IMPOSSIBLE, row->name, "%s=%s would fit.", row->name, digits);
    }
}

static void advise(const adviser *advice, sb_problems *problems) {
    const sb_table *table = &advice->request->generator->params;
    if (advice->request->generator->advice != NULL) {
        sb_report(problems, SB_IMPOSSIBLE, "", "%s", advice->request->generator->advice);
    }
    size_t before = problems->count;
    for (size_t i = 0; i < table->count; i++) {
        advise_on_row(advice, &table->rows[i], problems);
    }
    for (sb_format format = 0; format < SB_FORMAT_COUNT; format++) {
        if (try_change(advice, format, NULL, 0) == FITS) {
            sb_report(problems, SB_IMPOSSIBLE, "format", "format=%s would fit.",
                      sb_format_name(format));
        }
    }
    bool stuck = problems->count == before;
    for (size_t i = 0; stuck && i < table->count; i++) {
        const sb_param *row = &table->rows[i];
        if (row->drives_cost && !sb_param_is_default(table, row, advice->request->params)) {
            sb_report(problems, SB_IMPOSSIBLE, row->name,
                      "Lower %s along with others: that alone is not enough.", row->name);
        }
    }
}

sb_status admit(const sb_request *request, work_limits limits, sb_context *context, sb_cost *cost) {
    sb_status status = sb_request_check(request, context);
    if (status != SB_OK) {
        return status;
    }
    *cost = admission_cost(request);
    if (within(*cost, limits)) {
        return SB_OK;
    }
    if (reply_fits(*cost, limits)) {
        sb_report(context->problems, SB_IMPOSSIBLE, "",
                  "This may take %s s of work, over the limit of %s s.",
                  real_write(cost->work / 1e9, REAL_FIXED, 2).text,
                  sb_decimal_text(limits.seconds).text);
    } else {
        sb_report(context->problems, SB_IMPOSSIBLE, "",
                  "The reply may take %s MiB, over the limit of %d MiB.",
                  real_write(cost->reply_bytes / MEBIBYTE, REAL_FIXED, 1).text, limits.reply_mb);
    }
    if (context->problems != NULL) {
        advise(&(adviser){request, limits, context->arena}, context->problems);
    }
    return SB_IMPOSSIBLE;
}
