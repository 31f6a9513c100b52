/* Parameter tables. One table describes a parameter struct, and drives its defaults, parsing,
 * validation, help, cache key and published schema. */
#ifndef SEEDBED_PARAMS_H
#define SEEDBED_PARAMS_H

#include <seedbed/types.h>

SB_BEGIN_DECLS

typedef enum sb_kind {
    SB_INTEGER, /* int32_t or int64_t */
    SB_DECIMAL, /* sb_decimal; `min`, `max` and `fallback` are written with SB_EXACT */
    SB_BOOLEAN, /* bool */
    SB_CHOICE,  /* an enum that indexes `choices` */
    SB_TEXT,    /* sb_text of `min` to `max` bytes; required unless `min` is 0 */
    SB_LIST     /* SB_LIST_OF(struct) with up to `max` items; empty by default */
} sb_kind;

/* The value of a parameter that `follows` another, until it is set or checked. */
#define SB_UNSET INT64_MIN

typedef struct sb_param {
    const char *name;
    sb_kind kind;
    uint16_t offset, size; /* Where the value lies in the struct: use SB_FIELD. */
    int64_t min, max, fallback;
    const char *follows;            /* Defaults to this earlier parameter's value. 64 bits only. */
    const char *const *choices;     /* Lower-case names, ended by NULL. */
    const struct sb_table *element; /* The table of a list's items, which hold no list. */
    const char *unit;
    const char *help;
    bool required;
    bool drives_cost; /* Lowering it makes a request cheaper, so a refusal says what would fit. */
    bool late;        /* Added after a release: at its default it stays out of replies. */
    /* Of a list: fields that its items may have but that mean nothing, such as those of a reply
     * that clients send back. Ended by NULL. Items with x and z may always have a y. */
    const char *const *ignored;
    /* Large, and used once: no reply echoes it, and a request that has it is not cached. */
    bool transient;
    /* The first version that has it, if not all do. An earlier one refuses all but its default. */
    int32_t since;
    /* Of text that has commas between its entries: JSON may give those as a list. */
    bool has_entries;
} sb_param;

#define SB_MAX_PARAMS 64

typedef struct sb_table {
    const sb_param *rows;
    size_t count; /* At most SB_MAX_PARAMS. */
    size_t struct_size;
} sb_table;

#define SB_FIELD(type, member) .offset = offsetof(type, member), .size = sizeof(((type *)0)->member)
#define SB_TABLE(type, rows)                                                                       \
    { rows, SB_COUNT(rows), sizeof(type) }

#define SB_MAX_SEED_SIZE 256

/* Every generator's struct has `sb_text seed` and `int32_t version`, and its table starts with
 * these two rows. */
enum { SB_SEED_ROW, SB_VERSION_ROW, SB_FIRST_OWN_ROW };
/* clang-format off */
#define SB_VERSION_PARAM(type, latest_version)                                                     \
    {.name = "version", .kind = SB_INTEGER, SB_FIELD(type, version),                               \
     .min = 1, .max = (latest_version), .fallback = 1, .help = "Which edition of the rules to use"}
#define SB_COMMON_ROWS(type, latest_version)                                                       \
    {.name = "seed", .kind = SB_TEXT, SB_FIELD(type, seed), .required = true,                      \
     .min = 1, .max = SB_MAX_SEED_SIZE, .help = "Any text. One seed always gives one result"},     \
    SB_VERSION_PARAM(type, latest_version)
/* clang-format on */

/* What was wrong with a request. Set `count` to 0 before use; the rest needs no clearing. */
#define SB_MAX_PROBLEMS 160

typedef struct sb_problem {
    char param[64];    /* The top-level parameter at fault, or "" for the request as a whole. */
    char message[320]; /* A sentence that names the cause and how to mend it. */
} sb_problem;

typedef struct sb_problems {
    size_t count;
    sb_problem items[SB_MAX_PROBLEMS];
} sb_problems;

/* Adds a problem unless `problems` is NULL or full, and returns `status`. Format only strings and
 * integers, which no locale changes; sb_decimal_text prints decimals. */
SB_PRINTF(4, 5)
sb_status sb_report(sb_problems *problems, sb_status status, const char *param, const char *format,
                    ...);

/* The row called `name`, or NULL. */
const sb_param *sb_table_find(const sb_table *table, sb_text name);

/* Gives every field of `params` its default. */
void sb_table_defaults(const sb_table *table, void *params);

/* Fills in what follows another parameter, then reports every value outside its range. */
SB_MUST_USE sb_status sb_table_check(const sb_table *table, void *params, sb_problems *problems);

/* One field of a struct, whatever its kind. Integers, decimals, booleans and choices are `number`;
 * text and lists are `data` and `count`. */
typedef struct sb_value {
    int64_t number;
    const void *data;
    size_t count;
} sb_value;

sb_value sb_param_get(const sb_param *row, const void *params);
void sb_param_set(const sb_param *row, void *params, sb_value value);
const void *sb_param_item(const sb_param *row, sb_value list, size_t index);
bool sb_param_equal(const sb_param *row, sb_value a, sb_value b);
bool sb_param_is_default(const sb_table *table, const sb_param *row, const void *params);

/* Where a value stands, for messages: in item `index` of `list`, or at the top if that is NULL. */
typedef struct sb_place {
    const sb_param *list;
    size_t index;
} sb_place;

/* Reads any kind but a list from text, and checks its range. A text value borrows `text`. */
SB_MUST_USE sb_status sb_param_parse(const sb_param *row, sb_place place, sb_text text,
                                     sb_value *out, sb_problems *problems);

/* Reports that the value at `place` is not what `row` takes. `got` describes what came instead. */
sb_status sb_param_refuse(const sb_param *row, sb_place place, const char *got,
                          sb_problems *problems);

/* What a row takes, as a phrase: "a whole number from 1 to 10000". */
typedef struct sb_phrase {
    char text[160];
} sb_phrase;

sb_phrase sb_param_range(const sb_param *row);

/* Someone's text made safe for a one-line message: quoted, cut short, odd bytes as \xNN. */
sb_phrase sb_quote(sb_text text);

SB_END_DECLS

#endif
