#include "spec.h"

#include "file_template.h"
#include "json_input.h"
#include "request_builder.h"
#include "suggest.h"
#include "unicode.h"

#include <stdio.h>

/* One `vary` entry: a list of values, or a range of numbers or days. */
typedef struct axis {
    const sb_param *row;
    int64_t count;
    const sb_value *values;
    int64_t from, step;
    sb_text daily, secret; /* For days. */
} axis;

/* A task's fixed parameters with one pack and preset filled in. */
typedef struct variant {
    sb_request request;
    sb_text pack, preset; /* Their names. */
} variant;

typedef struct spec_task {
    request_builder builder; /* It holds the fixed parameters. */
    /* One for each value of the axes of `pack` and `preset`, of which the later changes fastest. */
    variant *variants;
    axis *axes;
    size_t axis_count;
    int64_t first, count; /* Its items' numbers. */
    sb_text file;
} spec_task;

typedef struct reader {
    sb_context context; /* Its problems are `found`, which `collect` moves to `problems`. */
    sb_problems found;
    sb_problems *problems;
    sb_status status;
    const seed_list *seeds;
    bool seeds_used;
    const loaded_pack *default_pack;
    /* The engine's packs at one moment, so that a name means one pack throughout. */
    pack_set known;
    pack_set *used;
    const sb_engine *engine;
    calendar days;
} reader;

typedef struct place {
    char text[sizeof(((sb_problem *)0)->param)];
} place;

static place place_in(place outer, const char *name) {
    place inner;
    const char *dot = outer.text[0] == '\0' || name[0] == '\0' ? "" : ".";
    return snprintf(inner.text, sizeof inner.text, "%s%s%s", outer.text, dot, name) < 0 ? outer
                                                                                        : inner;
}

static place place_at(place outer, const char *name, size_t index) {
    char item[sizeof(place)];
    (void)snprintf(item, sizeof item, "%s[%zu]", name, index);
    return place_in(outer, item);
}

/* Files what was just found under `at`. With `by_param`, each problem's own name is added to that.
 * Tells whether `status` is fine. */
static bool collect(reader *state, place at, bool by_param, sb_status status) {
    for (size_t i = 0; i < state->found.count; i++) {
        const sb_problem *problem = &state->found.items[i];
        place whole = by_param ? place_in(at, problem->param) : at;
        sb_report(state->problems, status, whole.text, "%s%s%s", at.text, at.text[0] ? ": " : "",
                  problem->message);
    }
    state->found.count = 0;
    /* What is malformed is told before what is impossible. Once memory has run out, neither can be
     * trusted. */
    if (state->status == SB_OK ||
        (state->status != SB_NO_MEMORY && status != SB_OK && status != SB_IMPOSSIBLE)) {
        state->status = status;
    }
    return status == SB_OK;
}

#define REFUSE(state, at, ...)                                                                     \
    collect(state, at, false, sb_report(&(state)->found, SB_INVALID, "", __VA_ARGS__))

/* Whether `json` is an object. Fields that are not among `names` are reported. */
static bool expect_object(reader *state, place at, json_t *json, const char *const *names) {
    if (!json_input_is_object(json)) {
        return REFUSE(state, at, "Expected an object; got %s.", json_input_kind(json));
    }
    const char *name;
    json_t *member;
    json_object_foreach(json, name, member) {
        suggestion closest = {.typed = sb_text_of(name)};
        const char *const *known = names;
        for (; known != NULL && *known != NULL && strcmp(*known, name) != 0; known++) {
            suggestion_offer(&closest, *known);
        }
        if (known != NULL && *known == NULL) {
            REFUSE(state, at, "There is no field %s.%s", sb_quote(closest.typed).text,
                   suggestion_phrase(&closest, "", "").text);
        }
    }
    return true;
}

static bool expect_list(reader *state, place at, const json_t *json) {
    return json_array_size(json) > 0 ||
           REFUSE(state, at, "Expected a list of at least one item; got %s.",
                  json_input_is_list(json) ? "an empty one" : json_input_kind(json));
}

static bool expect_string(reader *state, place at, const json_t *json) {
    return json_is_string(json) ||
           REFUSE(state, at, "Expected a name in quotes; got %s.", json_input_kind(json));
}

static bool read_value(reader *state, place at, const sb_param *row, const json_t *json,
                       sb_value *out) {
    return collect(state, at, false, json_input_value(row, json, &state->context, out));
}

static const sb_generator *read_generator(reader *state, place at, const json_t *json) {
    if (!expect_string(state, at, json)) {
        return NULL;
    }
    const sb_generator *generator = generator_named(json_input_text(json), "", &state->found);
    collect(state, at, false, generator == NULL ? SB_INVALID : SB_OK);
    return generator;
}

static void read_values(reader *state, place at, const json_t *list, axis *out) {
    if (!expect_list(state, place_in(at, "values"), list)) {
        return;
    }
    size_t count = json_array_size(list);
    sb_value *values = SB_TAKE(state->context.arena, sb_value, count);
    bool fine = collect(state, at, false, values == NULL ? SB_NO_MEMORY : SB_OK);
    for (size_t i = 0; i < count && fine; i++) {
        sb_status status =
            json_input_value(out->row, json_array_get(list, i), &state->context, &values[i]);
        fine = status == SB_OK || collect(state, place_at(at, "values", i), false, status);
    }
    out->values = values;
    out->count = (int64_t)count;
}

static bool is_pack_choice(const sb_param *row) {
    return row == &pack_choice_table.rows[PACK_ROW] || row == &pack_choice_table.rows[PRESET_ROW];
}

static void read_range(reader *state, place at, const json_t *json, axis *out) {
    const int64_t exact_limit = (INT64_C(1) << 53) - 1;
    sb_param ends = *out->row;
    if (ends.kind == SB_TEXT && !is_pack_choice(out->row)) {
        ends = (sb_param){.name = ends.name, .min = -exact_limit, .max = exact_limit};
    } else if (ends.kind != SB_INTEGER && ends.kind != SB_DECIMAL) {
        REFUSE(state, at, "%s is not a number, so it takes \"values\" and no range.", ends.name);
        return;
    }
    sb_param stride = {.name = "step", .kind = ends.kind, .min = 1, .max = exact_limit};
    sb_value from;
    sb_value to;
    sb_value step = {.number = ends.kind == SB_DECIMAL ? SB_DECIMAL_ONE : 1};
    const json_t *given_step = json_object_get(json, "step");
    bool fine =
        read_value(state, place_in(at, "from"), &ends, json_object_get(json, "from"), &from);
    fine &= read_value(state, place_in(at, "to"), &ends, json_object_get(json, "to"), &to);
    fine &=
        given_step == NULL || read_value(state, place_in(at, "step"), &stride, given_step, &step);
    if (fine && to.number < from.number) {
        REFUSE(state, place_in(at, "to"), "The range ends before it starts. Swap from and to.");
    } else if (fine) {
        uint64_t steps = ((uint64_t)to.number - (uint64_t)from.number) / (uint64_t)step.number;
        out->count = (int64_t)(steps < SPEC_MAX_ITEMS ? steps : SPEC_MAX_ITEMS) + 1;
        out->from = from.number;
        out->step = step.number;
    }
}

static bool read_day(reader *state, place at, const json_t *json, int64_t *out) {
    int32_t day = NO_DAY;
    double offset = json_number_value(json);
    double counted = calendar_today(state->days) + offset;
    if (json_is_number(json) && counted >= 0 && counted <= LAST_DAY && offset == (int32_t)offset) {
        day = (int32_t)counted;
    } else if (!json_is_string(json) || !date_parse(json_input_text(json), &day)) {
        return REFUSE(state, at,
                      "Expected a date such as \"2030-01-31\", or a whole number of days from "
                      "today such as -29, within the years 1970 to 9999.");
    }
    *out = day;
    return true;
}

static void read_days(reader *state, place at, const json_t *json, axis *out) {
    static const sb_param name_row = {
        .name = "daily", .kind = SB_TEXT, .min = 1, .max = DAILY_LONGEST_NAME};
    sb_value name;
    int64_t to = 0;
    if (!read_value(state, place_in(at, "daily"), &name_row, json_object_get(json, "daily"),
                    &name) ||
        !read_day(state, place_in(at, "from"), json_object_get(json, "from"), &out->from) ||
        !read_day(state, place_in(at, "to"), json_object_get(json, "to"), &to)) {
        return;
    }
    out->daily = (sb_text){name.data, name.count};
    out->secret = state->days.secret;
    out->step = 1;
    if (strcmp(out->row->name, "seed") != 0 || json_object_get(json, "step") != NULL) {
        REFUSE(state, at, "\"daily\" goes with the name \"seed\", and takes no \"step\".");
    } else if (!daily_name_is_valid(out->daily)) {
        REFUSE(state, place_in(at, "daily"), "The name must be " DAILY_NAME_RULE ".");
    } else if (out->secret.size == 0) {
        REFUSE(state, place_in(at, "daily"),
               "Daily seeds need a secret. Set " DAILY_SECRET_VARIABLE
               ", or give --daily-secret-file FILE.");
    } else if (to < out->from) {
        REFUSE(state, place_in(at, "to"), "The range ends before it starts. Swap from and to.");
    } else {
        out->count = to - out->from + 1;
    }
}

static void read_axis(reader *state, place at, json_t *json, spec_task *task, axis *out) {
    static const char *const fields[] = {"name", "values", "from", "to", "step", "daily", NULL};
    const json_t *name = json_object_get(json, "name");
    if (!expect_object(state, at, json, fields) ||
        !expect_string(state, place_in(at, "name"), name)) {
        return;
    }
    bool again = false;
    out->row = builder_row(&task->builder, json_input_text(name), &again);
    if (out->row == NULL) {
        collect(state, place_in(at, "name"), false, SB_INVALID);
        return;
    }
    const json_t *values = json_object_get(json, "values");
    bool has_range = json_object_get(json, "from") || json_object_get(json, "to") ||
                     json_object_get(json, "step");
    if (again) {
        REFUSE(state, place_in(at, "name"), "%s is already set or varied in this task. Keep one.",
               out->row->name);
    } else if (values == NULL && json_object_get(json, "daily") != NULL) {
        read_days(state, at, json, out);
    } else if ((values != NULL) == (has_range || json_object_get(json, "daily") != NULL)) {
        REFUSE(state, at, "Give either \"values\", or \"from\" and \"to\".");
    } else if (values != NULL) {
        read_values(state, at, values, out);
    } else {
        read_range(state, at, json, out);
    }
}

/* Leaves the first axis for the seed list, with a count of 1 and no row if that is not used. */
static void read_axes(reader *state, place at, const json_t *vary, spec_task *task) {
    if (vary != NULL && !json_input_is_list(vary)) {
        REFUSE(state, place_in(at, "vary"), "Expected a list; got %s.", json_input_kind(vary));
    }
    size_t count = 1 + json_array_size(vary);
    task->axes = SB_NEW(state->context.arena, axis, count);
    if (!collect(state, at, false, task->axes == NULL ? SB_NO_MEMORY : SB_OK)) {
        return;
    }
    task->axis_count = count;
    task->axes[0].count = 1;
    for (size_t i = 1; i < count; i++) {
        read_axis(state, place_at(at, "vary", i - 1), json_array_get(vary, i - 1), task,
                  &task->axes[i]);
    }
    if (state->seeds != NULL && !task->builder.named[SB_SEED_ROW]) {
        task->axes[0] = (axis){.row = builder_row(&task->builder, sb_text_of("seed"), NULL),
                               .count = (int64_t)state->seeds->count,
                               .values = state->seeds->seeds};
        state->seeds_used = true;
    }
}

/* Value number `at` of an axis. */
static sb_status value_at(const axis *along, int64_t at, sb_arena *arena, sb_value *out) {
    uint64_t number = (uint64_t)along->from + (uint64_t)at * (uint64_t)along->step;
    *out = along->values ? along->values[at] : (sb_value){.number = (int64_t)number};
    if (along->values != NULL || along->row->kind != SB_TEXT) {
        return SB_OK;
    }
    _Static_assert(sizeof(daily_seed) >= SB_NUMBER_SIZE, "One room holds either text");
    daily_seed *room = SB_TAKE(arena, daily_seed, 1);
    if (room == NULL) {
        return SB_NO_MEMORY;
    }
    if (along->daily.size > 0) {
        *room = daily_seed_of(along->secret, along->daily, (int32_t)number);
    } else {
        *sb_number_write(room->text, out->number, 0) = '\0';
    }
    *out = (sb_value){.data = room->text, .count = strlen(room->text)};
    return SB_OK;
}

/* Finishes the task's request for the pack and preset that its builder has now. */
static bool add_variant(reader *state, place at, const spec_task *task, variant *out) {
    request_builder builder;
    builder_copy(&task->builder, &builder);
    builder.packs = &state->known;
    sb_status status = builder_finish(&builder);
    if (builder.hold.pack != NULL && !pack_set_keep(state->used, &builder.hold)) {
        status = SB_NO_MEMORY;
    }
    *out = (variant){.request = builder.request, .preset = builder.choice.preset};
    out->pack = sb_text_of(
        status == SB_OK && builder.hold.pack != NULL ? builder.hold.pack->content.name : "");
    pack_hold_release(&builder.hold);
    return collect(state, at, true, status);
}

static void add_variants(reader *state, place at, spec_task *task) {
    enum { MAX_VARIANTS = 1024 };
    int64_t count = 1;
    for (const axis *along = task->axes; along < task->axes + task->axis_count; along++) {
        count *= is_pack_choice(along->row) && along->values != NULL ? along->count : 1;
    }
    if (count > MAX_VARIANTS) {
        REFUSE(state, at, "A task may have %d pairs of pack and preset. Split it.", MAX_VARIANTS);
        return;
    }
    task->variants = SB_NEW(state->context.arena, variant, count);
    bool fine = collect(state, at, false, task->variants == NULL ? SB_NO_MEMORY : SB_OK);
    for (int64_t number = 0; number < count && fine; number++) {
        int64_t rest = number;
        for (size_t i = task->axis_count; i-- > 0;) {
            const axis *along = &task->axes[i];
            if (is_pack_choice(along->row) && along->values != NULL) {
                sb_param_set(along->row, &task->builder.choice, along->values[rest % along->count]);
                rest /= along->count;
            }
        }
        fine = add_variant(state, at, task, &task->variants[number]);
    }
}

static const variant *variant_of(const spec_task *task, int64_t index) {
    int64_t number = 0;
    int64_t stride = 1;
    for (size_t i = task->axis_count; i-- > 0; index /= task->axes[i].count) {
        if (is_pack_choice(task->axes[i].row)) {
            number += index % task->axes[i].count * stride;
            stride *= task->axes[i].count;
        }
    }
    return &task->variants[number];
}

static sb_status make_item(const spec_task *task, int64_t index, sb_arena *arena, sb_request *out) {
    sb_status status = sb_request_copy(&variant_of(task, index)->request, arena, out);
    for (size_t i = task->axis_count; i-- > 0 && status == SB_OK && task->axes[i].row != NULL;) {
        const axis *along = &task->axes[i];
        sb_value value;
        status = value_at(along, index % along->count, arena, &value);
        index /= along->count;
        if (status == SB_OK) {
            builder_apply(&task->builder, along->row, value, out);
        }
    }
    return status;
}

/* The day of a task's item, or NO_DAY. */
static int32_t day_of(const spec_task *task, int64_t index) {
    for (size_t i = task->axis_count; i-- > 0 && task->axes[i].count > 0;) {
        const axis *along = &task->axes[i];
        if (along->daily.size > 0) {
            return (int32_t)(along->from + index % along->count);
        }
        index /= along->count;
    }
    return NO_DAY;
}

static void read_file(reader *state, place at, const json_t *json, spec_task *task) {
    static const sb_param row = {
        .name = "file", .kind = SB_TEXT, .min = 1, .max = LONGEST_FILE_TEMPLATE};
    sb_value text;
    if (json != NULL && read_value(state, at, &row, json, &text)) {
        task->file = (sb_text){text.data, text.count};
        collect(state, at, false,
                file_template_check(task->file, task->builder.request.generator,
                                    day_of(task, 0) != NO_DAY, &state->found));
    }
}

/* Counts the items. If only the seed varies, one verdict holds for them all, so it is given now.
 * Otherwise an item whose values cannot be met together fails by itself, and the rest go on. */
static void judge_task(reader *state, place at, spec_task *task) {
    const sb_param *seed = &task->builder.request.generator->params.rows[SB_SEED_ROW];
    bool one_verdict = true;
    task->count = 1;
    for (const axis *along = task->axes; along < task->axes + task->axis_count; along++) {
        task->count *= along->count;
        task->count = task->count > SPEC_MAX_ITEMS ? SPEC_MAX_ITEMS + 1 : task->count;
        one_verdict &= along->row == NULL || along->row == seed;
    }
    if (one_verdict) {
        sb_arena_mark mark = sb_arena_here(state->context.arena);
        sb_request request;
        sb_cost cost;
        sb_status status = make_item(task, 0, state->context.arena, &request);
        status = status == SB_OK ? engine_admit(state->engine, &request, &state->context, &cost)
                                 : status;
        collect(state, place_in(at, "parameters"), true, status);
        sb_arena_rewind(state->context.arena, mark);
    }
}

static void read_task(reader *state, place at, json_t *json, spec_task *task) {
    static const char *const fields[] = {"generator", "parameters", "vary", "file", NULL};
    const sb_generator *generator =
        expect_object(state, at, json, fields)
            ? read_generator(state, place_in(at, "generator"), json_object_get(json, "generator"))
            : NULL;
    if (generator == NULL) {
        return;
    }
    place fixed = place_in(at, "parameters");
    json_t *parameters = json_object_get(json, "parameters");
    builder_begin(&task->builder, generator, &state->context);
    if (parameters != NULL && expect_object(state, fixed, parameters, NULL)) {
        builder_add_object(&task->builder, parameters);
    }
    collect(state, fixed, true, task->builder.status);
    read_axes(state, at, json_object_get(json, "vary"), task);
    if (state->default_pack != NULL) {
        task->builder.choice.pack.name = state->default_pack->reference;
    }
    add_variants(state, fixed, task);
    if (state->status == SB_OK || state->status == SB_IMPOSSIBLE) {
        judge_task(state, at, task);
        read_file(state, place_in(at, "file"), json_object_get(json, "file"), task);
    }
    task->builder.context = NULL;
}

static bool names_pack(const json_t *task) {
    const json_t *vary = json_object_get(task, "vary");
    bool named =
        json_string_length(json_object_get(json_object_get(task, "parameters"), "pack")) > 0;
    for (size_t i = 0; i < json_array_size(vary); i++) {
        const json_t *name = json_object_get(json_array_get(vary, i), "name");
        named |= json_is_string(name) && sb_text_equal(json_input_text(name), sb_text_of("pack"));
    }
    return named;
}

static void read_tasks(reader *state, const json_t *tasks, spec *out) {
    const place top = {""};
    const place at = {"tasks"};
    if (!expect_list(state, at, tasks)) {
        return;
    }
    out->tasks = SB_NEW(&out->arena, spec_task, json_array_size(tasks));
    if (!collect(state, at, false, out->tasks == NULL ? SB_NO_MEMORY : SB_OK)) {
        return;
    }
    out->task_count = json_array_size(tasks);
    for (size_t i = 0; i < out->task_count; i++) {
        state->default_pack = names_pack(json_array_get(tasks, i)) ? NULL : state->default_pack;
    }
    for (size_t i = 0; i < out->task_count; i++) {
        read_task(state, place_at(top, "tasks", i), json_array_get(tasks, i), &out->tasks[i]);
        out->tasks[i].first = out->total;
        out->total += out->tasks[i].count;
        out->names_files |= out->tasks[i].file.size > 0;
        int32_t last_day = day_of(&out->tasks[i], out->tasks[i].count - 1);
        out->last_day = last_day > out->last_day ? last_day : out->last_day;
    }
    if (out->total > SPEC_MAX_ITEMS) {
        collect(state, at, false,
                sb_report(&state->found, SB_IMPOSSIBLE, "",
                          "A job may have up to %lld items, and this has more. Split it.",
                          (long long)SPEC_MAX_ITEMS));
    }
}

static void read_spec(reader *state, json_t *json, spec *out) {
    static const char *const fields[] = {"mode", "tasks", "generator", NULL};
    static const sb_param mode_row = {.name = "mode", .kind = SB_CHOICE, .choices = job_mode_names};
    if (!expect_object(state, (place){""}, json, fields)) {
        return;
    }
    const json_t *mode = json_object_get(json, "mode");
    const json_t *tasks = json_object_get(json, "tasks");
    const json_t *generator = json_object_get(json, "generator");
    sb_value choice;
    if (mode != NULL && collect(state, (place){""}, true,
                                json_input_value(&mode_row, mode, &state->context, &choice))) {
        out->mode = (job_mode)choice.number;
    }
    if (tasks != NULL && generator != NULL) {
        REFUSE(state, (place){"generator"}, "Beside \"tasks\", it belongs in each task.");
    } else if (tasks != NULL) {
        read_tasks(state, tasks, out);
    } else if (generator != NULL) {
        out->generator = read_generator(state, (place){"generator"}, generator);
    }
    if (state->status == SB_OK && state->seeds != NULL && !state->seeds_used) {
        REFUSE(state, (place){"tasks"},
               "A seed list goes to the tasks that name no seed, and there is no such task.");
    }
}

sb_status spec_parse(sb_text text, const spec_defaults *defaults, const sb_engine *engine,
                     calendar days, sb_problems *problems, spec *out) {
    *out = (spec){.last_day = NO_DAY, .arena = sb_arena_make(NULL, 0, SB_NO_LIMIT)};
    reader state = {.problems = problems, .used = &out->packs, .engine = engine, .days = days};
    if (defaults != NULL) {
        state.seeds = defaults->seeds;
        state.default_pack = defaults->pack;
    }
    state.context = (sb_context){.arena = &out->arena, .problems = &state.found};
    sb_status status = unicode_to_utf8(&text, &out->arena);
    if (status != SB_OK) {
        return sb_report(problems, status, "", "The spec's encoding is broken. Save it as UTF-8.");
    }
    json_t *json;
    state.status = json_input_load(json_input_drop_zeros(text), "", "The spec", problems, &json);
    if (state.status == SB_OK && !pack_set_copy(engine->packs, &state.known)) {
        state.status = SB_NO_MEMORY;
    }
    if (state.status == SB_OK) {
        read_spec(&state, json, out);
    }
    if (out->task_count == 0) {
        pack_set_exchange(&out->packs, &state.known);
    }
    pack_set_clear(&state.known);
    json_decref(json);
    return state.status;
}

void spec_free(spec *self) {
    pack_set_clear(&self->packs);
    sb_arena_free(&self->arena);
}

static const spec_task *task_of(const spec *self, int64_t index) {
    size_t low = 0;
    for (size_t high = self->task_count; high - low > 1;) {
        size_t middle = low + (high - low) / 2;
        if (self->tasks[middle].first <= index) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return &self->tasks[low];
}

sb_status spec_item(const spec *self, int64_t index, sb_arena *arena, sb_request *out) {
    const spec_task *task = task_of(self, index);
    return make_item(task, index - task->first, arena, out);
}

item_label spec_label(const spec *self, int64_t index) {
    if (self->task_count == 0) {
        return (item_label){.day = NO_DAY};
    }
    const spec_task *task = task_of(self, index);
    const variant *chosen = variant_of(task, index - task->first);
    return (item_label){.file = task->file,
                        .day = day_of(task, index - task->first),
                        .pack = chosen->pack,
                        .preset = chosen->preset};
}
