/* Command lines. A command's options are a parameter table, as a generator's are. */
#ifndef SERVICE_FLAGS_H
#define SERVICE_FLAGS_H

#include "pipeline.h"

#include <jansson.h>

enum { EXIT_USAGE = 2 };

typedef struct flag_set {
    const char *command; /* As typed after "seedbed". */
    sb_table table;
    /* The values, which start at their defaults. Text ends in a zero byte. */
    void *options;
    /* How many of the first rows fall back on a variable, as --cache-mb on SEEDBED_CACHE_MB. */
    size_t variable_count;
    /* Optional: takes the flags that the table lacks. One without a value gets NULL. */
    bool (*other)(void *user, sb_text name, const char *value);
    /* With `other`: whether such a flag can stand bare. */
    bool (*other_is_switch)(void *user, sb_text name);
    void *user;
} flag_set;

/* Whether --help or -h is among the arguments. */
bool flags_want_help(int count, char **arguments);

/* Reads the arguments after the command's name. The one that is no flag goes to `operand`, unless
 * that is NULL and none is allowed. Reports mistakes, and gives false after any. */
SB_MUST_USE bool flags_parse(const flag_set *set, int count, char **arguments,
                             const char **operand);

/* Prints a row as help. `values` is a struct of defaults, or NULL for the row's own. A number's
 * default is not shown if it is below the range, which is how a row says that it has none. */
void flags_print_row(const sb_param *row, const void *values);
void flags_print_table(const flag_set *set);

/* Logs each problem, and gives the exit status for `status`. */
int flags_report(sb_status status, const sb_problems *problems);

/* Prints a document as a line of standard output, and drops the reference to it. Logs a failure. */
bool print_document(json_t *document);

#define DEFAULT_DB "seedbed.db"
#define MAX_CACHE_MB (1 << 24)

/* clang-format off */
/* `placeholder` is what the help shows for the value, such as "FILE". */
#define TEXT_ROW(flag, placeholder, type, member, about)                                           \
    {.name = (flag), .kind = SB_TEXT, SB_FIELD(type, member), .min = 1, .max = 4000,               \
     .unit = (placeholder), .help = (about)}

/* Empty text means no pack, as in a request. */
#define PACK_FLAG_ROW(type, about)                                                                 \
    {.name = "pack", .kind = SB_TEXT, SB_FIELD(type, pack), .max = 4000, .unit = "FOLDER_OR_FILE", \
     .help = (about)}

#define DB_ROW(type) TEXT_ROW("db", "FILE", type, db, "The cache's SQLite file")

#define MEMO_ROW(type)                                                                             \
    {.name = "memo_mb", .kind = SB_INTEGER, SB_FIELD(type, memo_mb),                               \
     .min = 0, .max = 1 << 20, .fallback = DEFAULT_MEMO_MB,                                        \
     .help = "MiB for intermediate results that are slow to make, such as a landmass"}

#define THREADS_ROW(type)                                                                          \
    {.name = "threads", .kind = SB_INTEGER, SB_FIELD(type, threads), .min = 1, .max = 256,         \
     .help = "Threads for slow work, if not one for each core"}

/* The rows for a struct's `work_limits limits`. */
#define LIMIT_ROWS(type)                                                                           \
    {.name = "max_work_seconds", .kind = SB_DECIMAL, SB_FIELD(type, limits.seconds),               \
     .min = SB_EXACT(0.001), .max = SB_EXACT(86400), .fallback = SB_EXACT(DEFAULT_WORK_SECONDS),   \
     .help = "Refuse a request that may take longer on one core"},                                 \
    {.name = "max_reply_mb", .kind = SB_INTEGER, SB_FIELD(type, limits.reply_mb),                  \
     .min = 1, .max = 2047, .fallback = DEFAULT_REPLY_MB,                                          \
     .help = "Refuse a request whose reply may be larger, in MiB"}
/* clang-format on */

#endif
