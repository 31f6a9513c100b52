/* What every registered generator's descriptor must hold to. A new one is checked unasked. */
#include "support.h"

#define require(name, condition)                                                                   \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg("%s: %s", name, #condition);                                                  \
        }                                                                                          \
    } while (0)

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz0123456789_"

static bool is_made_of(const char *name, const char *characters) {
    return name[0] != '\0' && name[strspn(name, characters)] == '\0';
}

static bool size_suits_kind(const sb_param *row) {
    switch (row->kind) {
    case SB_INTEGER:
        return row->size == sizeof(int64_t) ||
               (row->size == sizeof(int32_t) && row->min >= INT32_MIN && row->max <= INT32_MAX);
    case SB_DECIMAL:
        return row->size == sizeof(sb_decimal);
    case SB_BOOLEAN:
        return row->size == sizeof(bool);
    case SB_CHOICE:
        return row->size == sizeof(int32_t);
    default:
        return row->size == sizeof(sb_text);
    }
}

static void check_values(const sb_table *table, const sb_param *row) {
    bool numeric = row->kind == SB_INTEGER || row->kind == SB_DECIMAL;
    require(row->name, row->min <= row->max);
    require(row->name, row->required || row->kind != SB_TEXT || row->min == 0);
    require(row->name, !row->required || !row->late);
    require(row->name, (row->kind == SB_LIST) == (row->element != NULL));
    require(row->name, (row->kind == SB_CHOICE) == (row->choices != NULL));
    if (row->follows != NULL) {
        const sb_param *leader = sb_table_find(table, sb_text_of(row->follows));
        require(row->name, leader != NULL && leader < row && leader->kind == row->kind);
        require(row->name, row->size == sizeof(int64_t));
        require(row->name, leader != NULL && leader->min >= row->min && leader->max <= row->max);
    } else if (numeric && !row->required) {
        require(row->name, row->fallback >= row->min && row->fallback <= row->max);
    }
    for (size_t i = 0; row->choices != NULL && row->choices[i] != NULL; i++) {
        require(row->name, is_made_of(row->choices[i], LOWER_CASE));
    }
}

static void check_table(const sb_table *table) {
    assert_in_range(table->count, 1, SB_MAX_PARAMS);
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        require(row->name, is_made_of(row->name, LOWER_CASE) && strcmp(row->name, "format") != 0);
        require(row->name, sb_table_find(table, sb_text_of(row->name)) == row);
        /* Help is finished with a unit, a range or a full stop by whoever shows it. */
        require(row->name, row->help != NULL && row->help[strlen(row->help) - 1] != '.');
        require(row->name, size_suits_kind(row) && row->offset + row->size <= table->struct_size);
        for (const sb_param *other = table->rows; other < row; other++) {
            require(row->name, other->offset + other->size <= row->offset ||
                                   row->offset + row->size <= other->offset);
        }
        check_values(table, row);
    }
}

static void every_table_is_sound(void **state) {
    (void)state;
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        const sb_table *table = &(*each)->params;
        check_table(table);
        assert_string_equal(table->rows[SB_SEED_ROW].name, "seed");
        assert_string_equal(table->rows[SB_VERSION_ROW].name, "version");
        assert_int_equal(table->rows[SB_VERSION_ROW].fallback, 1);
        for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
            for (size_t i = 0; row->element != NULL && i < row->element->count; i++) {
                const sb_param *field = &row->element->rows[i];
                require(field->name, field->kind != SB_LIST && field->follows == NULL);
            }
            if (row->element != NULL) {
                check_table(row->element);
            }
        }
    }
}

static void main_parameters_are_a_routes_own(void **state) {
    (void)state;
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        const sb_generator *base = (*each)->base;
        for (const char *const *name = (*each)->main_params; name != NULL && *name != NULL;
             name++) {
            require(*name, sb_table_find(&(*each)->params, sb_text_of(*name)) != NULL);
            require(*name, base == NULL || sb_table_find(&base->params, sb_text_of(*name)) == NULL);
        }
        require((*each)->name, base == NULL || (*each)->example == NULL);
    }
}

static void generators_and_assets_are_found_by_their_exact_names(void **state) {
    (void)state;
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        const sb_generator *generator = *each;
        require(generator->name, is_made_of(generator->name, LOWER_CASE "/"));
        require(generator->name, generator->summary && generator->estimate && generator->document);
        assert_ptr_equal(sb_generator_find(sb_text_of(generator->name)), generator);
        if (generator->asset != NULL) {
            assert_ptr_equal(sb_asset_find(sb_text_of(generator->asset->name)), generator->asset);
        }
    }
    assert_null(sb_generator_find(sb_text_of("terrain/")));
    assert_null(sb_generator_find((sb_text){"dungeon\0", 8}));
    assert_null(sb_asset_find(sb_text_of("tileset")));
}

static void a_seed_alone_is_a_request_in_every_offered_format(void **state) {
    (void)state;
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        const sb_table *table = &(*each)->params;
        for (sb_format format = 0; format < SB_FORMAT_COUNT; format++) {
            sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
            sb_context context = {.arena = &arena};
            sb_request request = {*each, sb_arena_take(&arena, 1, table->struct_size), format};
            sb_table_defaults(table, request.params);
            assert_int_equal(sb_request_check(&request, &context), SB_INVALID);

            sb_param_set(table->rows, request.params, (sb_value){.data = "alpha", .count = 5});
            /* A map has nothing to make from a seed. */
            const sb_param *map = sb_table_find(table, sb_text_of("text"));
            if (map != NULL) {
                sb_param_set(map, request.params, (sb_value){.data = "...", .count = 3});
            }
            bool offered = sb_generator_offers(*each, format);
            assert_int_equal(sb_request_check(&request, &context), offered ? SB_OK : SB_INVALID);
            if (offered) {
                buffer reply = render(*each, request.params, format, NULL);
                buffer_free(&reply);
            }
            sb_arena_free(&arena);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_table_is_sound),
        cmocka_unit_test(main_parameters_are_a_routes_own),
        cmocka_unit_test(generators_and_assets_are_found_by_their_exact_names),
        cmocka_unit_test(a_seed_alone_is_a_request_in_every_offered_format),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
