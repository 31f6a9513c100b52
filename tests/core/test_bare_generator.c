/* A generator with only the members that docs/architecture.md requires gets its views. */
#include "kit/floor/floor.h"
#include "support.h"
#include "views/crowd/binding.h"
#include "views/figures/search.h"
#include "views/figures/stats.h"

#include <string.h>

/* A hall with no walls, whose one figure is the length of its seed. */
typedef struct hall_params {
    sb_text seed;
    int32_t version;
} hall_params;

enum { SIDE = 12, CANDIDATES = 12 };

#define HALL_ROWS SB_COMMON_ROWS(hall_params, 1)
#define FIGURES(X) X(0, length, SB_DEPTH_LAYOUT, "the seed's length", "bytes")

static sb_status make_floor(const void *params, sb_context *context, sb_floor *out,
                            sb_tile_origin *origin) {
    (void)params;
    (void)origin;
    size_t count = (size_t)SIDE * SIDE;
    uint8_t *tiles = SB_TAKE(context->arena, uint8_t, count);
    if (tiles == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_floor){.width = SIDE,
                      .height = SIDE,
                      .tiles = memset(tiles, SB_TILE_FLOOR, count),
                      .start = SB_NO_ID,
                      .boss = SB_NO_ID};
    return SB_OK;
}

static double bounds(const void *params, sb_floor_bounds *out) {
    (void)params;
    *out = (sb_floor_bounds){
        .width = SIDE, .height = SIDE, .tiles = SIDE * SIDE, .room_tiles = SIDE * SIDE};
    return SIDE * SIDE;
}

static double work(const void *params, sb_depth depth) {
    (void)params;
    (void)depth;
    return 1;
}

static sb_status measure(const void *params, void *reused, sb_text seed, sb_depth depth,
                         sb_context *context, sb_measures *out) {
    (void)params;
    (void)reused;
    (void)depth;
    (void)context;
    out->values[0] = (int32_t)seed.size;
    return SB_OK;
}

static const sb_param rows[] = {HALL_ROWS};
static const sb_figure list[] = {FIGURES(SB_FIGURE_ENTRY)};
static const sb_figures figures = {
    .list = {list, SB_COUNT(list)}, .work = work, .measure = measure};
static const sb_tiles tiles = {.floor = make_floor, .bounds = bounds};
static const sb_generator hall = {
    .name = "hall", .params = SB_TABLE(hall_params, rows), .figures = &figures, .tiles = &tiles};

extern const sb_generator hall_search, hall_stats, hall_crowd;
SB_SEARCH_VIEW(hall_search, "hall", hall, hall_params, 1, CANDIDATES, FIGURES, HALL_ROWS);
SB_STATS_VIEW(hall_stats, "hall", hall, hall_params, 1, CANDIDATES, HALL_ROWS);
SB_CROWD_VIEW(hall_crowd, "hall", hall, hall_params, 1, HALL_ROWS);

static void assert_reply_has(const sb_generator *view, const void *params, sb_format format,
                             const char *text) {
    buffer reply = render(view, params, format, NULL);
    assert_non_null(strstr(buffer_string(&reply), text));
    buffer_free(&reply);
}

static void its_figures_can_be_searched(void **state) {
    (void)state;
    search_params params;
    sb_table_defaults(&hall_search.params, &params);
    params.base.seed = sb_text_of("a");
    params.own.bounds.min[0] = 4;
    assert_reply_has(&hall_search, &params, SB_FORMAT_JSON,
                     "[{\"seed\":\"a-10\",\"length\":4},{\"seed\":\"a-11\",\"length\":4}]");
}

static void its_figures_have_statistics(void **state) {
    (void)state;
    stats_params params;
    sb_table_defaults(&hall_stats.params, &params);
    params.base.seed = sb_text_of("a");
    assert_reply_has(&hall_stats, &params, SB_FORMAT_JSON, "\"name\":\"length\",\"min\":3");
    assert_reply_has(&hall_stats, &params, SB_FORMAT_CSV, "\"a-11\",4");
}

static void a_crowd_walks_on_its_tiles(void **state) {
    (void)state;
    crowd_view_params params;
    sb_table_defaults(&hall_crowd.params, &params);
    params.base.seed = sb_text_of("a");
    params.own.timeline.tick = 60;
    assert_reply_has(&hall_crowd, &params, SB_FORMAT_JSON, "\"activity\":\"walking\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_figures_can_be_searched),
        cmocka_unit_test(its_figures_have_statistics),
        cmocka_unit_test(a_crowd_walks_on_its_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
