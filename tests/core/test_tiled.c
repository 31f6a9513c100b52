/* Tiled's formats, on a map that no generator makes: two layers, and names that need escaping. */
#include "support.h"

#include <seedbed/tile_map.h>

static sb_status make_map(const void *params, sb_context *context, sb_tile_map *out) {
    (void)params;
    (void)context;
    static const sb_property solid = {"solid", SB_PROPERTY_BOOL, "true"};
    static const sb_property note = {"note", SB_PROPERTY_STRING, "two\nlines"};
    static const sb_art_tile rock = {.id = 1,
                                     .type = "rock",
                                     .probability = SB_DECIMAL_ONE,
                                     .picture = SB_ART_NONE,
                                     .properties = {&solid, 1}};
    static const sb_art_set set = {.name = "set",
                                   .first = 1,
                                   .count = 2,
                                   .tile_width = 8,
                                   .tile_height = 8,
                                   .columns = 2,
                                   .tiles = {&rock, 1}};
    static const uint16_t low[] = {1, 2, 0, 1};
    static const sb_cell high[] = {9, 10, 0, SB_CELL_FLIP_X | 1};
    static const sb_art_object objects[] = {
        {.id = 7, .name = "<\"a\" & b>", .type = "area", .x = SB_EXACT(8)},
        {.id = 2,
         .name = "stone",
         .cell = 2,
         .x = SB_EXACT(8),
         .y = SB_EXACT(8.5),
         .properties = {&note, 1}}};
    static sb_art_layer layers[3];
    layers[0] = layers[1] = sb_art_layer_defaults(SB_LAYER_TILES);
    layers[0].narrow_cells = low;
    layers[1].cells = high;
    layers[2] = sb_art_layer_defaults(SB_LAYER_OBJECTS);
    layers[2].objects = (sb_art_objects){objects, SB_COUNT(objects)};
    out->drawing = (sb_drawing){.width = 2,
                                .height = 2,
                                .art = {.tile_width = 8, .tile_height = 8, .layers = {layers, 3}},
                                .sets = {&set, 1},
                                .built_in = {.file = "set.png"}};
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

static void tmx_escapes_names_and_numbers_layers(void **state) {
    (void)state;
    static const char *const parts[] = {
        "name=\"&#60;&#34;a&#34; &#38; b&#62;\" type=\"area\" x=\"8\" y=\"0\"",
        "gid=\"2\" x=\"8\" y=\"8.5\"",
        "value=\"two&#10;lines\"",
        "\n9,10,\n0,2147483649\n</data>",
        "<objectgroup id=\"3\"",
        "nextlayerid=\"4\" nextobjectid=\"8\"",
        "type=\"rock\"><properties><property name=\"solid\"",
        NULL};
    assert_holds(SB_FORMAT_TMX, parts);
}

static void tmj_escapes_names_and_numbers_layers(void **state) {
    (void)state;
    static const char *const parts[] = {
        "\"name\":\"<\\\"a\\\" & b>\",\"type\":\"area\",\"x\":8,\"y\":0",
        "\"gid\":2,\"x\":8,\"y\":8.5",
        "\"value\":\"two\\u000alines\"",
        "\"data\":[9,10,\n0,2147483649\n]",
        "\"objectgroup\",\"id\":3",
        "\"nextlayerid\":4,\"nextobjectid\":8",
        "\"rock\",\"properties\":[{\"name\":\"solid\"",
        NULL};
    assert_holds(SB_FORMAT_TMJ, parts);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tmx_escapes_names_and_numbers_layers),
        cmocka_unit_test(tmj_escapes_names_and_numbers_layers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
