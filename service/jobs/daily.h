/* Daily seeds, which nobody can know ahead without the secret. Days are those of UTC, and are
 * counted from 1970-01-01. */
#ifndef SERVICE_DAILY_H
#define SERVICE_DAILY_H

#include <seedbed/types.h>

enum {
    DAILY_SHORTEST_SECRET = 16,
    DAILY_LONGEST_NAME = 64,
    DAY_SECONDS = 86400,
    LAST_DAY = 2932896 /* 9999-12-31 */
};

#define DAILY_SECRET_VARIABLE "SEEDBED_DAILY_SECRET"
#define DAILY_NAME_RULE "1 to 64 letters, digits, dashes or underscores"

/* What daily seeds are made from. */
typedef struct calendar {
    sb_text secret; /* Empty if there is none. */
    int64_t now;    /* In seconds from 1970. */
} calendar;

static inline int32_t calendar_today(calendar days) { return (int32_t)(days.now / DAY_SECONDS); }

typedef struct date_text {
    char text[sizeof "YYYY-MM-DD"];
} date_text;

date_text date_text_of(int32_t day);
/* Takes only YYYY-MM-DD, and only a day that exists. */
SB_MUST_USE bool date_parse(sb_text text, int32_t *day);

bool daily_name_is_valid(sb_text name);

typedef struct daily_seed {
    char text[32 + 1];
} daily_seed;

/* The first 32 hexadecimal digits of the HMAC-SHA256 of "NAME/DATE". */
daily_seed daily_seed_of(sb_text secret, sb_text name, int32_t day);

#endif
