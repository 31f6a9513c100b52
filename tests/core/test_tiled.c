/* Tiled's formats, on a map that no generator makes: two layers, and names that need escaping. */
#include "support.h"

#include <seedbed/tile_map.h>

static sb_status make_map(const void *params, sb_context *context, sb_tile_map *out) {
    (void)params;
    (void)context;
    static const sb_tile_kind kinds[] = {{"grass", false}, {"rock", true}};
    static const sb_tile_set set = {"set", "set.png", 8, 2, 1, kinds};
    static const sb_tile_number low[] = {1, 2, 0, 1};
    static const sb_tile_number high[] = {9, 10, 0, UINT16_MAX};
    static const sb_tile_layer layers[] = {{"low", low}, {"high", high}};
    static const sb_map_object objects[] = {
        {"<\"a\" & b>", "area", 1, 0, 1, 2, SB_NO_TILE, {NULL, 0}},
        {"stone", "thing", 1, 0, 1, 1, 2, {NULL, 0}}};
    static const sb_object_layer groups[] = {{"things", true, {objects, 2}}};
    *out = (sb_tile_map){.width = 2,
                         .height = 2,
                         .tile_set = &set,
                         .tile_layers = {layers, 2},
                         .object_layers = {groups, 1}};
    return SB_OK;
}

static void assert_holds(sb_format format, const char *const *parts) {
    static const sb_generator generator = {.tile_map = make_map};
    encoded out = {0};
    assert_ok(encode_request(&(sb_request){&generator, NULL, format}, &(sb_context){0}, &out));
    for (; *parts != NULL; parts++) {
        if (strstr(buffer_string(&out.body), *parts) == NULL) {
            fail_msg("%s is not in %s", *parts, buffer_string(&out.body));
        }
    }
    encoded_free(&out);
}

static void tmx_escapes_names_numbers_layers_and_anchors_tiles_at_their_foot(void **state) {
    (void)state;
    static const char *const parts[] = {
        "name=\"&#60;&#34;a&#34; &#38; b&#62;\" type=\"area\" x=\"8\" y=\"0\"",
        "gid=\"2\" x=\"8\" y=\"8\"",
        "\n9,10,\n0,65535\n</data>",
        "<objectgroup id=\"3\"",
        "nextlayerid=\"4\" nextobjectid=\"3\"",
        "type=\"rock\"><properties><property name=\"solid\"",
        NULL};
    assert_holds(SB_FORMAT_TMX, parts);
}

static void tmj_escapes_names_numbers_layers_and_anchors_tiles_at_their_foot(void **state) {
    (void)state;
    static const char *const parts[] = {
        "\"name\":\"<\\\"a\\\" & b>\",\"type\":\"area\",\"x\":8,\"y\":0",
        "\"gid\":2,\"x\":8,\"y\":8",
        "\"data\":[9,10,\n0,65535\n]",
        "\"objectgroup\",\"id\":3",
        "\"nextlayerid\":4,\"nextobjectid\":3",
        "\"rock\",\"properties\":[{\"name\":\"solid\"",
        NULL};
    assert_holds(SB_FORMAT_TMJ, parts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tmx_escapes_names_numbers_layers_and_anchors_tiles_at_their_foot),
        cmocka_unit_test(tmj_escapes_names_numbers_layers_and_anchors_tiles_at_their_foot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
