/* Batch specs. Each item must be the request that its values would make in a body. */
#include "request_builder.h"
#include "spec.h"
#include "support.h"

#include <math.h>

static const sb_engine engine = {.limits = {SB_EXACT(DEFAULT_WORK_SECONDS), DEFAULT_REPLY_MB}};

/* The oracle counts in doubles, so it follows only ranges of whole numbers. */
static bool read_whole(const json_t *axis, const char *name, double *out) {
    const json_t *json = json_object_get(axis, name);
    *out = json == NULL ? 1 : json_number_value(json);
    return (json == NULL || json_is_number(json)) && *out == floor(*out) && fabs(*out) < 1e15;
}

/* How many values a `vary` entry has, or 0 if the oracle cannot tell. It also sets the one that
 * `index` chooses in `body`. */
static int64_t choose(const json_t *axis, int64_t index, json_t *body) {
    const char *name = json_string_value(json_object_get(axis, "name"));
    const json_t *values = json_object_get(axis, "values");
    int64_t count = (int64_t)json_array_size(values);
    double from;
    double to;
    double step;
    if (count > 0) {
        json_object_set(body, name, json_array_get(values, (size_t)(index % count)));
    } else if (read_whole(axis, "from", &from) && read_whole(axis, "to", &to) &&
               read_whole(axis, "step", &step)) {
        count = (int64_t)(to - from) / (int64_t)step + 1;
        json_object_set_new(body, name, json_real(from + (double)(index % count) * step));
    }
    return count;
}

/* Fills `body` with the values of a task's item, and gives the task's count of items, or 0. */
static int64_t describe_item(const json_t *task, const seed_list *seeds, int64_t index,
                             json_t *body) {
    const json_t *vary = json_object_get(task, "vary");
    json_object_update(body, json_object_get(task, "parameters"));
    int64_t count = 1;
    for (size_t i = json_array_size(vary); i-- > 0 && count > 0;) {
        count *= choose(json_array_get(vary, i), index / count, body);
    }
    if (count > 0 && json_object_get(body, "seed") == NULL) {
        REQUIRE(seeds != NULL);
        sb_value seed = seeds->seeds[(size_t)(index / count) % seeds->count];
        json_object_set_new(body, "seed", json_stringn(seed.data, seed.count));
        count *= (int64_t)seeds->count;
    }
    return count;
}

static void require_item(const spec *parsed, int64_t index, const json_t *task, json_t *body,
                         sb_context *context) {
    const char *name = json_string_value(json_object_get(task, "generator"));
    request_builder builder;
    builder_begin(&builder, sb_generator_find(sb_text_of(name)), context);
    builder_add_object(&builder, body);
    sb_request item;
    REQUIRE(builder_finish(&builder) == SB_OK);
    REQUIRE(spec_item(parsed, index, context->arena, &item) == SB_OK);
    REQUIRE(requests_equal(&item, &builder.request));
}

/* Tries the first, a middle and the last item of each task, as far as the oracle can follow. */
static void require_items(const spec *parsed, const json_t *tasks, const seed_list *seeds,
                          sb_context *context) {
    REQUIRE(json_array_size(tasks) == parsed->task_count);
    int64_t first = 0;
    int64_t count = 1;
    for (size_t i = 0; i < parsed->task_count && count > 0; i++, first += count) {
        for (int64_t halves = 0; halves <= 2 && count > 0; halves++) {
            int64_t index = (count - 1) * halves / 2;
            json_t *body = json_object();
            count = describe_item(json_array_get(tasks, i), seeds, index, body);
            if (count > 0) {
                require_item(parsed, first + index, json_array_get(tasks, i), body, context);
            }
            json_decref(body);
        }
    }
    REQUIRE(count == 0 || first == parsed->total);
}

/* Whatever the ranges, each value of an item is one that its parameter takes. */
static void require_in_range(const spec *parsed, sb_arena *arena) {
    enum { PROBES = 8 };
    for (int64_t probe = 0; probe <= PROBES && parsed->total > 0; probe++) {
        sb_request item;
        REQUIRE(spec_item(parsed, (parsed->total - 1) * probe / PROBES, arena, &item) == SB_OK);
        REQUIRE(sb_table_check(&item.generator->params, item.params, NULL) == SB_OK);
        REQUIRE(sb_generator_offers(item.generator, item.format));
    }
}

static void try_spec(sb_text text, const seed_list *seeds) {
    sb_context *context = fresh_context();
    spec parsed;
    sb_status status =
        spec_parse(text, &(spec_defaults){.seeds = seeds}, &engine,
                   (calendar){.secret = sb_text_of("a secret for fuzzing"), .now = 1800000000},
                   context->problems, &parsed);
    require_explained(status, context->problems);
    if (status == SB_OK) {
        REQUIRE(parsed.total >= (int64_t)parsed.task_count && parsed.total <= SPEC_MAX_ITEMS);
        require_in_range(&parsed, context->arena);
        /* This is NULL after a byte-order mark. */
        json_t *json =
            json_loadb(text.data, text.size, JSON_ALLOW_NUL | JSON_DECODE_INT_AS_REAL, NULL);
        if (json != NULL) {
            require_items(&parsed, json_object_get(json, "tasks"), seeds, context);
        }
        json_decref(json);
    }
    spec_free(&parsed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const sb_value seeds[] = {{.data = "a", .count = 1}, {.data = "\"b\"", .count = 3}};
    sb_text text = {(const char *)data, size};
    try_spec(text, NULL);
    try_spec(text, &(seed_list){.seeds = seeds, .count = SB_COUNT(seeds)});
    return 0;
}
