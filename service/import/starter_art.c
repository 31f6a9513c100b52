#include "starter_parts.h"

#include "hash.h"

#include <string.h>

enum { SIZE = STARTER_TILE_SIZE, OUTLINE = 0x15121F, FACE_TOP = 7 };

static uint32_t color_of(char letter) {
    static const char letters[] = "kwWsSdbBnyYorRgGcCpPm";
    static const uint32_t colors[] = {OUTLINE,  0xF4EEDC, 0xC9BFA5, 0xB4BCD0, 0x7F88A6, 0x555B7A,
                                      0xB07A45, 0x7D4F2E, 0x4F3020, 0xFFDD55, 0xD9992B, 0xFF8A30,
                                      0xE5484D, 0x99283F, 0x8FD46A, 0x4E9150, 0x8CE6F0, 0x3E9BD0,
                                      0xB07FE0, 0x69449E, 0xF2A0A8};
    return colors[strchr(letters, letter) - letters];
}

/* One tile of the sheet. */
typedef struct pad {
    sb_color *corner;
    int32_t stride;
} pad;

static pad pad_of(sb_image *sheet, int32_t tile) {
    int32_t x = tile % STARTER_COLUMNS * SIZE;
    int32_t y = tile / STARTER_COLUMNS * SIZE;
    return (pad){sheet->pixels + y * sheet->width + x, sheet->width};
}

/* `light` is added to each channel. */
static void dot(pad tile, int x, int y, uint32_t color, int light) {
    tile.corner[y * tile.stride + x] = (sb_color){(uint8_t)((int)(color >> 16) + light),
                                                  (uint8_t)((int)(color >> 8 & 255) + light),
                                                  (uint8_t)((int)(color & 255) + light), 255};
}

static int grain(int a, int b, int c, int spread) {
    return (int)(hash_mix((uint64_t)a, (uint64_t)b * 256 + (uint64_t)c) %
                 (uint64_t)(2 * spread + 1)) -
           spread;
}

/* A corner matters only between two walls, which leaves 47 of the 256 patterns. */
static unsigned without_idle_corners(unsigned neighbours) {
    unsigned before = neighbours << 1;
    unsigned after = neighbours >> 1 | neighbours << 7;
    return neighbours & (0x55 | (before & after & 0xAA));
}

int32_t starter_wall_tile(unsigned neighbours) {
    int32_t tile = 0;
    for (unsigned each = 0; each < without_idle_corners(neighbours); each++) {
        tile += without_idle_corners(each) == each;
    }
    return tile;
}

unsigned starter_wall_neighbours(int32_t tile) {
    unsigned each = 0;
    while (without_idle_corners(each) != each || tile-- > 0) {
        each++;
    }
    return each;
}

/* Whether a pixel, which may lie just outside the tile, is on the flat top of the wall. Below that
 * the wall shows its face. */
static bool is_on_top(unsigned neighbours, int x, int y) {
    static const unsigned bits[3][3] = {{128, 1, 2}, {64, 0, 4}, {32, 16, 8}};
    int column = (x >= 0) + (x >= SIZE);
    int row = (y >= 0) + (y >= FACE_TOP);
    return (neighbours & bits[row][column]) == bits[row][column];
}

static void draw_face(pad tile, int x, int y) {
    int course = (y - FACE_TOP) / 3;
    int along = (x + course % 2 * 4) % SIZE;
    bool is_joint = (y - FACE_TOP) % 3 == 2 || along % 8 == 7;
    int light = grain(course, along / 8, 1, 5) + ((y - FACE_TOP) % 3 == 0 ? 10 : 0) - 9 * course;
    dot(tile, x, y, is_joint ? 0x2C2742 : 0x6A6290, is_joint ? -4 * course : light);
}

static void draw_wall(pad tile, unsigned neighbours) {
    for (int i = 0; i < SIZE * SIZE; i++) {
        int x = i % SIZE;
        int y = i / SIZE;
        int nearest_edge = 3;
        for (int k = 0; k < 25; k++) {
            int dx = k % 5 - 2;
            int dy = k / 5 - 2;
            int distance = dx * dx > 1 || dy * dy > 1 ? 2 : 1;
            if (!is_on_top(neighbours, x + dx, y + dy) && distance < nearest_edge) {
                nearest_edge = distance;
            }
        }
        static const uint32_t tops[] = {[1] = 0xA9A2CC, [2] = 0x7D76A3, [3] = 0x282340};
        if (is_on_top(neighbours, x, y)) {
            dot(tile, x, y, tops[nearest_edge], nearest_edge == 3 ? 0 : grain(x, y, 2, 2));
        } else {
            draw_face(tile, x, y);
        }
    }
}

/* Flagstones. The last kinds have a crack and moss. */
static void draw_floor(pad tile, int kind) {
    for (int i = 0; i < SIZE * SIZE; i++) {
        int x = i % SIZE;
        int y = i / SIZE;
        int stone = kind % 2 == 0 ? SIZE : SIZE / 2;
        bool is_joint = x % stone == stone - 1 || y % stone == stone - 1;
        bool is_crack = kind == 4 && y > 2 && y < 13 && x == 4 + y / 2 + grain(y, 0, 3, 1);
        bool is_moss = kind == 5 && (x - 8) * (x - 8) + (y - 8) * (y - 8) < 14 + grain(x, y, 4, 16);
        int light = grain(kind, x / stone, y / stone, 3) + grain(x, y, kind, 1);
        light += x % stone == 0 || y % stone == 0 ? 6 : 0;
        dot(tile, x, y, is_moss ? 0x4A6B58 : 0x484D60, is_joint || is_crack ? -14 : light);
    }
}

static void draw_carpet(pad tile) {
    for (int i = 0; i < SIZE * SIZE; i++) {
        int x = i % SIZE;
        int y = i / SIZE;
        int from_middle = (x < 8 ? 7 - x : x - 8) + (y < 8 ? 7 - y : y - 8);
        dot(tile, x, y, from_middle == 0 ? 0xB5793A : 0x70283C,
            from_middle == 5 ? 18 : (x + y) % 2 * 4);
    }
}

static void draw_ground(pad tile, sprite_ground ground) {
    if (ground == OVER_FLOOR) {
        draw_floor(tile, 0);
    } else if (ground == OVER_WALL) {
        draw_wall(tile, WALL_LEFT | WALL_RIGHT);
    }
}

/* A sprite stands in the middle of its tile, and gets a dark outline. */
static void draw_sprite(pad tile, const starter_sprite *sprite) {
    char letters[SIZE + 2][SIZE + 2];
    memset(letters, '.', sizeof letters);
    size_t width = strcspn(sprite->rows, "/");
    size_t height = (strlen(sprite->rows) + 1) / (width + 1);
    bool is_mirrored = width <= SIZE / 2;
    size_t left = 1 + (SIZE - (is_mirrored ? 2 * width : width)) / 2;
    for (size_t i = 0; i < width * height; i++) {
        char *row = letters[1 + (SIZE + 1 - height) / 2 + i / width];
        row[left + i % width] = sprite->rows[i / width * (width + 1) + i % width];
        row[is_mirrored ? SIZE + 1 - left - i % width : left + i % width] = row[left + i % width];
    }
    draw_ground(tile, sprite->ground);
    for (int i = 0; i < SIZE * SIZE; i++) {
        int x = i % SIZE + 1;
        int y = i / SIZE + 1;
        if (letters[y][x] != '.') {
            dot(tile, x - 1, y - 1, color_of(letters[y][x]), 0);
        } else if (sprite->ground != OVER_WALL &&
                   (letters[y][x - 1] != '.' || letters[y][x + 1] != '.' ||
                    letters[y - 1][x] != '.' || letters[y + 1][x] != '.')) {
            dot(tile, x - 1, y - 1, OUTLINE, 0);
        }
    }
}

void starter_draw(sb_image *sheet) {
    for (int32_t i = 0; i < STARTER_WALLS; i++) {
        draw_wall(pad_of(sheet, i), starter_wall_neighbours(i));
    }
    for (int32_t i = 0; i < STARTER_FLOORS; i++) {
        draw_floor(pad_of(sheet, STARTER_FIRST_FLOOR + i), i);
    }
    draw_carpet(pad_of(sheet, STARTER_CARPET));
    for (int32_t i = 0; starter_sprites[i].type != NULL; i++) {
        draw_sprite(pad_of(sheet, STARTER_FIRST_SPRITE + i), &starter_sprites[i]);
    }
}
