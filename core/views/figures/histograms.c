#include "views/figures/histograms.h"

#include "base/order.h"
#include "kit/canvas.h"

#include <inttypes.h>
#include <stdio.h>

/* In pixels. */
enum {
    COLUMNS = 3,
    MARGIN = 16,
    HEADING = 44,
    PANEL_WIDTH = 360,
    PANEL_HEIGHT = 190,
    PADDING = 14,
    PLOT_TOP = 62,
    PLOT_HEIGHT = 100,
    WIDEST_BAR = 48,
    TEXT_SCALE = 2
};

enum { BAR = 0x5B9BD5, TAIL = 0x3D5F87, MEDIAN = 0xF2B84B, FAINT = 0x9AA4BC };

typedef struct label {
    char text[96];
} label;

static sb_box sheet_of(const sb_figures *figures) {
    int32_t rows = (int32_t)(figures->list.count + COLUMNS - 1) / COLUMNS;
    return (sb_box){.width = MARGIN + COLUMNS * (PANEL_WIDTH + MARGIN),
                    .height = HEADING + rows * (PANEL_HEIGHT + MARGIN)};
}

double sb_histograms_pixels(const sb_figures *figures) {
    sb_box sheet = sheet_of(figures);
    return (double)sheet.width * sheet.height;
}

static int32_t write_text(sb_image *image, int32_t x, int32_t y, int32_t scale, const char *text,
                          uint32_t color) {
    return sb_draw_label(image, x, y, scale, sb_text_of(text), sb_rgb(color));
}

static label number_label(const char *prefix, int64_t number, const char *suffix) {
    label result;
    (void)snprintf(result.text, sizeof result.text, "%s%" PRId64 "%s", prefix, number, suffix);
    return result;
}

static int32_t width_of(const label *text) {
    return (int32_t)sb_text_of(text->text).size * SB_GLYPH_ADVANCE;
}

static uint32_t color_of(int64_t first, int64_t last, const sb_distribution *figure) {
    int32_t median = sb_distribution_percentile(figure, 50);
    if (first <= median && median <= last) {
        return MEDIAN;
    }
    bool is_tail = last < sb_distribution_percentile(figure, 5) ||
                   first > sb_distribution_percentile(figure, 95);
    return is_tail ? TAIL : BAR;
}

/* Each bar that has room gets its first value below it, and the tallest its share above. */
static void draw_bars(sb_image *image, sb_box plot, const sb_distribution *figure) {
    sb_histogram histogram = sb_distribution_histogram(figure);
    int32_t tallest = 0;
    for (int32_t bin = 0; bin < histogram.bin_count; bin++) {
        tallest = histogram.counts[bin] > histogram.counts[tallest] ? bin : tallest;
    }
    int32_t pitch = sb_min(plot.width / histogram.bin_count, WIDEST_BAR);
    int32_t bottom = plot.y + plot.height;
    label widest = number_label("", figure->max, "  ");
    int32_t labelled_every = (width_of(&widest) + pitch - 1) / pitch;
    for (int32_t bin = 0; bin < histogram.bin_count; bin++) {
        int64_t first = histogram.first + bin * histogram.width;
        int64_t count = histogram.counts[bin];
        int32_t height = (int32_t)((count * plot.height + histogram.counts[tallest] - 1) /
                                   histogram.counts[tallest]);
        int32_t x = plot.x + bin * pitch;
        sb_draw_box(image,
                    (sb_box){.x = x, .y = bottom - height, .width = pitch - 1, .height = height},
                    sb_rgb(color_of(first, first + histogram.width - 1, figure)));
        label value = number_label("", first, "");
        if (bin % labelled_every == 0) {
            write_text(image, x + (pitch - width_of(&value)) / 2, bottom + 7, 1, value.text, FAINT);
        }
    }
    label share = number_label(
        "", (100 * (int64_t)histogram.counts[tallest] + figure->count / 2) / figure->count, "%");
    write_text(image, plot.x + tallest * pitch + (pitch - width_of(&share)) / 2, plot.y - 10, 1,
               share.text, FAINT);
    sb_draw_box(image, (sb_box){.x = plot.x, .y = bottom, .width = plot.width, .height = 1},
                sb_rgb(SB_RULE));
}

static void draw_panel(sb_image *image, sb_box panel, const char *name,
                       const sb_distribution *figure) {
    sb_draw_box(image, panel, sb_rgb(SB_GROUND));
    int32_t left = panel.x + PADDING;
    int32_t y = panel.y + PADDING;
    int32_t x = write_text(image, left, y, TEXT_SCALE, name, SB_INK);
    write_text(image, x, y, TEXT_SCALE,
               number_label(" ", sb_distribution_percentile(figure, 50), "").text, MEDIAN);
    y += TEXT_SCALE * SB_GLYPH_HEIGHT + 8;
    x = write_text(image, left, y, 1, number_label("MIN ", figure->min, "").text, FAINT);
    x = write_text(image, x, y, 1,
                   number_label("   P5 ", sb_distribution_percentile(figure, 5), "").text, FAINT);
    x = write_text(image, x, y, 1,
                   number_label("   P95 ", sb_distribution_percentile(figure, 95), "").text, FAINT);
    write_text(image, x, y, 1, number_label("   MAX ", figure->max, "").text, FAINT);
    draw_bars(image,
              (sb_box){.x = left,
                       .y = panel.y + PLOT_TOP,
                       .width = PANEL_WIDTH - 2 * PADDING,
                       .height = PLOT_HEIGHT},
              figure);
}

sb_status sb_histograms_draw(const sb_generator *generator, const sb_distribution *distributions,
                             sb_arena *arena, sb_image *out) {
    const sb_figures *figures = generator->figures;
    sb_box sheet = sheet_of(figures);
    sb_status status = sb_canvas_create(arena, sheet.width, sheet.height, sb_rgb(SB_BACKDROP), out);
    if (status != SB_OK) {
        return status;
    }
    int32_t x = write_text(out, MARGIN, MARGIN, TEXT_SCALE, generator->name, SB_INK);
    x = write_text(out, x, MARGIN, TEXT_SCALE,
                   number_label(": ", distributions->count, " SEEDS").text, SB_INK);
    x = write_text(out, x, MARGIN, TEXT_SCALE, "    MEDIAN", MEDIAN);
    write_text(out, x, MARGIN, TEXT_SCALE, "   THE MIDDLE 90%", BAR);
    for (int32_t i = 0; i < (int32_t)figures->list.count; i++) {
        sb_box panel = {.x = MARGIN + i % COLUMNS * (PANEL_WIDTH + MARGIN),
                        .y = HEADING + i / COLUMNS * (PANEL_HEIGHT + MARGIN),
                        .width = PANEL_WIDTH,
                        .height = PANEL_HEIGHT};
        draw_panel(out, panel, figures->list.items[i].name, &distributions[i]);
    }
    return SB_OK;
}
