#include "requests.h"

#include "base/random.h"
#include "request_builder.h"
#include "support.h"

typedef enum style {
    NEAR_DEFAULT,
    NEAR_MIN,
    NEAR_MAX,
    SMALL_WHOLE,
    SMALL_QUARTERS,
    ANY_MAGNITUDE,
    NEAR_POWER_OF_TWO,
    LIKE_ANOTHER,
    ANYWHERE,
    STYLE_COUNT
} style;

/* How to make one value. Only the low 48 bits of `bits` vary. */
typedef struct recipe {
    style style;
    uint64_t bits;
} recipe;

enum { RECIPE_BYTES = 6, RECIPE_BITS = 8 * RECIPE_BYTES };

static int64_t choice_count(const sb_param *row) {
    int64_t count = 2;
    for (; row->kind == SB_CHOICE && row->choices[count] != NULL;) {
        count++;
    }
    return count;
}

static int64_t any_number(const sb_table *table, const sb_param *row, const void *params,
                          recipe how) {
    static const int64_t nudges[] = {0, 0, 0, 0, 1, -1, 2, -2};
    int64_t nudge = nudges[how.bits % SB_COUNT(nudges)];
    int64_t unit = row->kind == SB_DECIMAL ? SB_DECIMAL_ONE : 1;
    int64_t byte = (int64_t)(how.bits & UINT8_MAX);
    int64_t sign = row->min < 0 && (how.bits >> 8 & 1) != 0 ? -1 : 1;
    uint64_t above_min = sb_mix(how.bits) % ((uint64_t)row->max - (uint64_t)row->min + 1);
    int64_t anywhere = (int64_t)((uint64_t)row->min + above_min);
    switch (how.style) {
    case NEAR_DEFAULT:
        return row->fallback + nudge;
    case NEAR_MIN:
        return row->min + nudge;
    case NEAR_MAX:
        return row->max + nudge;
    case SMALL_WHOLE:
        return sign * (byte % 32) * unit;
    case SMALL_QUARTERS:
        return sign * byte * (unit + 3) / 4;
    case ANY_MAGNITUDE:
        return anywhere / (INT64_C(1) << byte % 40);
    case NEAR_POWER_OF_TWO:
        return sign * (unit << (how.bits >> 9) % 32) + nudge;
    case LIKE_ANOTHER: {
        int64_t other = sb_param_get(&table->rows[(how.bits >> 9) % table->count], params).number;
        return other == SB_UNSET ? 0 : other + nudge * unit;
    }
    default:
        return anywhere;
    }
}

/* Some text is a list of names, which random bytes would hardly ever be. */
static sb_value make_list_text(const sb_param *row, recipe how, sb_arena *arena) {
    static const char *const words[] = {"forest", "grassland", "water", " beach ",   "desert",
                                        "snow",   "a:2.5",     "b:0",   "c:1000000", "\1\"<:1"};
    buffer list = {0};
    sb_random random = {how.bits};
    for (uint64_t left = 1 + how.bits % 3; left > 0; left--) {
        buffer_print(&list, "%s%s", words[sb_random_below(&random, SB_COUNT(words))],
                     left > 1 ? "," : "");
    }
    size_t size = list.size < (size_t)row->max ? list.size : (size_t)row->max;
    char *text = SB_TAKE(arena, char, size);
    REQUIRE(text != NULL && !list.failed);
    memcpy(text, list.data, size);
    buffer_free(&list);
    return (sb_value){.data = text, .count = size};
}

static sb_value make_text(const sb_param *row, recipe how, sb_arena *arena) {
    if (row->min == 0 && (how.style == SMALL_WHOLE || how.style == SMALL_QUARTERS)) {
        return make_list_text(row, how, arena);
    }
    /* Zero bytes, markup and long escapes, which encoders and estimates must all allow for. */
    static const char awkward[] = "\0\1\"\\<&%+ \n\x7F";
    size_t size = how.style == NEAR_MAX ? (size_t)row->max : RECIPE_BYTES;
    char *text = SB_TAKE(arena, char, size);
    REQUIRE(text != NULL);
    for (size_t i = 0; i < size; i++) {
        uint64_t byte = how.bits >> (8 * (i % RECIPE_BYTES)) & UINT8_MAX;
        text[i] = byte < 0x80 ? (char)byte : awkward[byte % (sizeof awkward - 1)];
    }
    return (sb_value){.data = text, .count = size};
}

static sb_value make_scalar(const sb_table *table, const sb_param *row, const void *params,
                            recipe how, sb_arena *arena) {
    if (row->kind == SB_TEXT) {
        return make_text(row, how, arena);
    }
    if (row->kind == SB_BOOLEAN || row->kind == SB_CHOICE) {
        return (sb_value){.number = (int64_t)how.bits % choice_count(row)};
    }
    int64_t number = any_number(table, row, params, how);
    number = number < row->min ? row->min : number;
    return (sb_value){.number = number > row->max ? row->max : number};
}

/* A list comes as JSON, whose numbers are doubles, and so keep only 15 digits for sure. */
static int64_t within_json_digits(int64_t number) {
    const int64_t most = INT64_C(1000000000000000);
    int64_t unit = 1;
    while (number / unit >= most || number / unit <= -most) {
        unit *= 10;
    }
    return number / unit * unit;
}

/* Optional fields mostly keep their defaults, as one bad item has the whole list refused. */
static void make_item(const sb_table *table, void *item, style usual, sb_random *random,
                      sb_arena *arena) {
    enum { ONE_IN = 8, FEW_FIELDS = 4 };
    uint64_t odds = table->count > 2 * (size_t)FEW_FIELDS ? table->count / FEW_FIELDS : 2;
    sb_table_defaults(table, item);
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        bool unusual = sb_random_below(random, ONE_IN) == 0;
        recipe how = {unusual ? (style)sb_random_below(random, STYLE_COUNT) : usual,
                      sb_random_bits(random) >> (64 - RECIPE_BITS)};
        if (row->required || sb_random_below(random, odds) == 0) {
            sb_value value = make_scalar(table, row, item, how, arena);
            value.number =
                row->kind == SB_DECIMAL ? within_json_digits(value.number) : value.number;
            sb_param_set(row, item, value);
        }
    }
}

/* Adds a few items to the list, or now and then a great many. */
static sb_value extend_list(const sb_param *row, sb_value list, recipe how, sb_arena *arena) {
    enum { FEW = 4, MANY = 256 };
    size_t added = (how.bits & UINT8_MAX) == UINT8_MAX ? MANY : 1 + how.bits % FEW;
    size_t count = list.count + added < (size_t)row->max ? list.count + added : (size_t)row->max;
    size_t item_size = row->element->struct_size;
    char *items = sb_arena_take(arena, count, item_size);
    REQUIRE(items != NULL);
    if (list.count > 0) {
        memcpy(items, list.data, list.count * item_size);
    }
    sb_random random = {how.bits};
    for (size_t i = list.count; i < count; i++) {
        make_item(row->element, items + i * item_size, how.style, &random, arena);
    }
    return (sb_value){.data = items, .count = count};
}

static const sb_generator *draw_generator(sb_text *input) {
    size_t count = 1;
    while (sb_generators()[count] != NULL) {
        count++;
    }
    return sb_generators()[take_bytes(input, 1) % count];
}

static sb_format draw_format(const sb_generator *generator, sb_text *input) {
    format_param offered;
    format_param_init(&offered, generator);
    size_t count = 1;
    while (offered.names[count] != NULL) {
        count++;
    }
    return offered.formats[take_bytes(input, 1) % count];
}

sb_request draw_request(sb_text input, sb_arena *arena) {
    const sb_generator *generator = draw_generator(&input);
    const sb_table *table = &generator->params;
    void *params = sb_arena_take(arena, 1, table->struct_size);
    REQUIRE(params != NULL);
    sb_request request = {generator, params, draw_format(generator, &input)};
    sb_table_defaults(table, params);
    sb_param_set(&table->rows[SB_SEED_ROW], params, (sb_value){.data = "a", .count = 1});
    while (input.size > 0) {
        const sb_param *row = &table->rows[take_bytes(&input, 1) % table->count];
        recipe how = {.style = (style)(take_bytes(&input, 1) % STYLE_COUNT)};
        how.bits = take_bytes(&input, RECIPE_BYTES);
        sb_param_set(row, params,
                     row->kind == SB_LIST ? extend_list(row, sb_param_get(row, params), how, arena)
                                          : make_scalar(table, row, params, how, arena));
    }
    return request;
}

/* The work of `request` with `row` a quarter as far above its least value, or -1 if refused. */
static double work_if_lowered(const sb_request *request, const sb_param *row, sb_arena *arena,
                              sb_value *lowered) {
    lowered->number = row->min + (sb_param_get(row, request->params).number - row->min) / 4;
    sb_arena_mark mark = sb_arena_here(arena);
    sb_request trial;
    REQUIRE(sb_request_copy(request, arena, &trial) == SB_OK);
    sb_param_set(row, trial.params, *lowered);
    bool accepted = sb_request_check(&trial, &(sb_context){.arena = arena}) == SB_OK;
    double work = accepted ? admission_cost(&trial).work : -1;
    sb_arena_rewind(arena, mark);
    return work;
}

/* Lowers the one parameter that saves most, and says whether any saved at all. */
static bool lower(const sb_request *request, double work, sb_arena *arena) {
    const sb_table *table = &request->generator->params;
    const sb_param *best = NULL;
    sb_value best_value = {0};
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        sb_value value = {0};
        bool lowerable = row->drives_cost && row->kind <= SB_DECIMAL;
        double left = lowerable ? work_if_lowered(request, row, arena, &value) : -1;
        if (left >= 0 && left < work) {
            work = left;
            best = row;
            best_value = value;
        }
    }
    if (best != NULL) {
        sb_param_set(best, request->params, best_value);
    }
    return best != NULL;
}

sb_status admit_lowered(const sb_request *request, work_limits limits, sb_context *context,
                        sb_cost *cost) {
    sb_context quiet = {.arena = context->arena};
    for (bool lowered = true; lowered;) {
        *cost = (sb_cost){0};
        bool too_dear = admit(request, limits, &quiet, cost) != SB_OK && cost->work > 0;
        lowered = too_dear && lower(request, cost->work, context->arena);
    }
    return admit(request, limits, context, cost);
}
