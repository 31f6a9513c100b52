/* The marks that pictures of floors and their plans use. Sizes are in pixels. */
#ifndef SEEDBED_KIT_FLOOR_EMBLEMS_H
#define SEEDBED_KIT_FLOOR_EMBLEMS_H

#include "kit/floor/sprites.h"

uint32_t sb_room_color(sb_room_type type);
uint32_t sb_key_color(int32_t key);

/* At least one pixel a side. */
sb_box sb_box_at(sb_point centre, double width, double height);

/* As large as fits in `space`, or not at all. */
void sb_draw_number(sb_image *image, sb_point centre, sb_point space, int32_t number, uint32_t rgb);

void sb_draw_icon(sb_image *image, sb_sprite sprite, sb_point centre, double size, uint32_t brass);

/* A padlock, and a key on a tag, each `size` high and with the key's colour and number. */
void sb_draw_lock(sb_image *image, sb_point centre, double size, int32_t key);
void sb_draw_key(sb_image *image, sb_point centre, double size, int32_t key);

/* A square of the type's colour, with an emblem of size `emblem` unless that is 0. */
void sb_draw_room(sb_image *image, sb_room_type type, sb_point centre, double size,
                  sb_point emblem_at, double emblem);

/* What a floor has. */
typedef struct sb_legend {
    bool types[SB_ROOM_TYPE_COUNT];
    bool locks;
} sb_legend;

/* Lists what a floor has, on lines of up to `width`, and returns the height that they take.
 * With no image it only measures. */
enum { SB_LEGEND_LINE = 36 };
int32_t sb_draw_legend(sb_image *image, const sb_legend *legend, int32_t left, int32_t top,
                       int32_t width);

#endif
