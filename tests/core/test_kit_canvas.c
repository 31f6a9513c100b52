/* Drawing. On a clear canvas, the sum of the alphas is a shape's area. */
#include "support.h"

#include "base/trig.h"
#include "kit/canvas.h"

#include <math.h>

enum { SIDE = 64 };

typedef struct sheet {
    sb_color pixels[SIDE * SIDE];
} sheet;

static const sb_color white = {255, 255, 255, 255};

static sb_image cleared(sheet *paper) {
    *paper = (sheet){0};
    return (sb_image){SIDE, SIDE, paper->pixels};
}

/* Asserts the area of what was drawn, to a hundredth, and clears it. */
static void take_area(sheet *paper, double expected) {
    double area = 0;
    for (size_t i = 0; i < SB_COUNT(paper->pixels); i++) {
        area += paper->pixels[i].alpha / 255.0;
    }
    if (fabs(area - expected) > expected / 100) {
        fail_msg("an area of %f, not %f", area, expected);
    }
    cleared(paper);
}

static void assert_color(sb_color color, sb_color expected) {
    assert_memory_equal(&color, &expected, sizeof color);
}

static void a_canvas_starts_as_its_background(void **state) {
    (void)state;
    sb_image image;
    sb_arena arena = sb_arena_make(NULL, 0, 1 << 20);
    assert_int_equal(sb_canvas_create(&arena, 1024, 1024, white, &image), SB_NO_MEMORY);
    assert_ok(sb_canvas_create(&arena, 3, 2, sb_rgb(0x102030), &image));
    for (int i = 0; i < 3 * 2; i++) {
        assert_color(image.pixels[i], (sb_color){0x10, 0x20, 0x30, 255});
    }
    sb_arena_free(&arena);
}

static void shapes_have_their_areas(void **state) {
    (void)state;
    sheet paper;
    sb_image image = cleared(&paper);
    sb_draw_box(&image, (sb_box){3, 4, 10, 5}, white);
    assert_color(paper.pixels[4 * SIDE + 3], white);
    take_area(&paper, 50);
    sb_draw_disc(&image, (sb_point){30.3, 31.7}, 20, white);
    take_area(&paper, SB_PI * 20 * 20);
    sb_draw_ring(&image, (sb_point){32, 32}, 20, 3, white);
    take_area(&paper, 2 * SB_PI * 20 * 3);
    sb_draw_line(&image, (sb_point){10, 10}, (sb_point){40, 50}, 6, white);
    take_area(&paper, 50 * 6 + SB_PI * 3 * 3);
    sb_draw_triangle(&image, (sb_point){5, 5}, (sb_point){55, 5}, (sb_point){20, 45}, white);
    take_area(&paper, 1000);
    sb_draw_triangle(&image, (sb_point){55, 5}, (sb_point){5, 5}, (sb_point){20, 45}, white);
    take_area(&paper, 1000);
}

static void shapes_are_clipped_to_the_canvas(void **state) {
    (void)state;
    sheet paper;
    sb_image image = cleared(&paper);
    sb_draw_disc(&image, (sb_point){0, 0}, 20, white);
    sb_draw_disc(&image, (sb_point){SIDE, SIDE}, 20, white);
    take_area(&paper, SB_PI * 20 * 20 / 2);
    sb_draw_line(&image, (sb_point){-1e12, 10}, (sb_point){1e12, 10}, 4, white);
    take_area(&paper, 4 * SIDE);
    sb_draw_box(&image, (sb_box){-5, SIDE - 2, INT32_MAX, INT32_MAX}, white);
    take_area(&paper, 2 * SIDE);
    sb_draw_box(&image, (sb_box){10, 10, -5, 5}, white);
    sb_draw_ring(&image, (sb_point){1e15, -1e15}, 20, 3, white);
    sb_draw_label(&image, SIDE, -3, 2, sb_text_of("far"), white);
    take_area(&paper, 0);
}

static void colours_blend_by_straight_alpha(void **state) {
    (void)state;
    sheet paper;
    sb_image image = cleared(&paper);
    sb_draw_box(&image, (sb_box){0, 0, 1, 1}, sb_rgb(0x0000FF));
    sb_draw_box(&image, (sb_box){0, 0, 2, 1}, sb_rgba(0xFF0000, 51));
    assert_color(paper.pixels[0], (sb_color){51, 0, 204, 255});
    assert_color(paper.pixels[1], (sb_color){255, 0, 0, 51});
}

static sheet labelled(const char *text, int32_t characters) {
    sheet paper;
    sb_image image = cleared(&paper);
    assert_int_equal(sb_draw_label(&image, 1, 1, 2, sb_text_of(text), white),
                     1 + characters * 2 * SB_GLYPH_ADVANCE);
    return paper;
}

static void labels_are_capitals_with_one_mark_for_an_unknown_character(void **state) {
    (void)state;
    sheet given = labelled("a\u7A2E\n", 3);
    sheet shown = labelled("A??", 3);
    assert_memory_equal(&given, &shown, sizeof given);
    sheet letter = labelled("L", 1);
    take_area(&letter, (7 + 4) * 2 * 2);
}

static void no_two_letters_or_digits_look_alike(void **state) {
    (void)state;
    for (const char *one = "?0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ "; *one != '\0'; one++) {
        sheet first = labelled((char[]){*one, '\0'}, 1);
        for (const char *other = one + 1; *other != '\0'; other++) {
            sheet second = labelled((char[]){*other, '\0'}, 1);
            assert_true(memcmp(&first, &second, sizeof first) != 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_canvas_starts_as_its_background),
        cmocka_unit_test(shapes_have_their_areas),
        cmocka_unit_test(shapes_are_clipped_to_the_canvas),
        cmocka_unit_test(colours_blend_by_straight_alpha),
        cmocka_unit_test(labels_are_capitals_with_one_mark_for_an_unknown_character),
        cmocka_unit_test(no_two_letters_or_digits_look_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
