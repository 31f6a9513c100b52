/* /v1/daily/NAME, the one route whose reply depends on the clock. */
#include "daily.h"
#include "query.h"
#include "reply.h"

#include <stdio.h>
#include <time.h>

/* Leaves `day` alone if no date is given. */
static bool read_date(exchange *self, int32_t *day) {
    query_pair pair;
    int count = 0;
    for (sb_text query = self->query; query_next(&query, &pair);) {
        char escaped[3 * sizeof(date_text) + 64];
        sb_arena arena = sb_arena_make(escaped, sizeof escaped, 0);
        if (count++ > 0 || !sb_text_equal(pair.name, sb_text_of("date")) ||
            query_unescape(&pair.value, &arena) != SB_OK || !date_parse(pair.value, day)) {
            /* The value is not repeated, in case a secret was put there by mistake. */
            reply_problem(self, PROBLEM_INVALID,
                          "This route takes one date=YYYY-MM-DD, from 1970 on, and nothing else. "
                          "Leave it out for today.");
            return false;
        }
    }
    return true;
}

static bool is_admin(const exchange *self) {
    sb_text token = self->connection->server->options.admin_token;
    return token.size > 0 && headers_authorize(&self->headers, token);
}

static void reply_seed(exchange *self, calendar days, int32_t day) {
    char ends_at[sizeof "10000-01-01T00:00:00Z"];
    (void)snprintf(ends_at, sizeof ends_at, "%sT00:00:00Z",
                   day == LAST_DAY ? "10000-01-01" : date_text_of(day + 1).text);
    reply_document(self, MHD_HTTP_OK,
                   json_pack("{ss% ss ss ss}", "name", self->operand.data, self->operand.size,
                             "date", date_text_of(day).text, "seed",
                             daily_seed_of(days.secret, self->operand, day).text, "ends_at",
                             ends_at));
    reply *out = &self->reply;
    if (day <= calendar_today(days) && out->status == MHD_HTTP_OK) {
        /* A part of the current second has passed already. */
        int seconds = day < calendar_today(days) ? DAY_SECONDS
                                                 : (int)(DAY_SECONDS - 1 - days.now % DAY_SECONDS);
        (void)snprintf(out->cache_control_text, sizeof out->cache_control_text,
                       "public, max-age=%d", seconds);
        out->cache_control = out->cache_control_text;
    }
}

void serve_daily(exchange *self) {
    calendar days = {.secret = self->connection->server->options.daily_secret, .now = time(NULL)};
    int32_t day = calendar_today(days);
    if (days.secret.size == 0) {
        reply_problem(self, PROBLEM_NOT_FOUND,
                      "There are no daily seeds here. Start the daemon with " DAILY_SECRET_VARIABLE
                      " set, or with --daily-secret-file FILE.");
    } else if (!daily_name_is_valid(self->operand)) {
        reply_problem(self, PROBLEM_INVALID, "The name must be " DAILY_NAME_RULE "; got %s.",
                      sb_quote(self->operand).text);
    } else if (!read_date(self, &day)) {
        return;
    } else if (day > calendar_today(days) && !is_admin(self)) {
        reply_problem(self, PROBLEM_NOT_FOUND,
                      "%s has not begun. Days are those of UTC, where it is %s.",
                      date_text_of(day).text, date_text_of(calendar_today(days)).text);
    } else {
        reply_seed(self, days, day);
    }
}
