/* The art and the rooms of the pack that `seedbed pack new` writes. */
#ifndef SERVICE_STARTER_PARTS_H
#define SERVICE_STARTER_PARTS_H

#include <seedbed/image.h>

/* The tile set has the walls, then the floors and carpets, then the sprites. */
enum {
    STARTER_TILE_SIZE = 16,
    STARTER_COLUMNS = 12,
    STARTER_ROWS = 8,
    STARTER_WALLS = 47,
    STARTER_FIRST_FLOOR = 48,
    STARTER_FLOORS = 6,
    STARTER_CARPET = STARTER_FIRST_FLOOR + STARTER_FLOORS,
    STARTER_FIRST_SPRITE = 60
};

/* A wall's neighbours that are wall too, as bits clockwise from the top. */
enum { WALL_UP = 1, WALL_RIGHT = 4, WALL_DOWN = 16, WALL_LEFT = 64 };

/* The wall tile for some neighbours, and the neighbours that a wall tile is drawn for. */
int32_t starter_wall_tile(unsigned neighbours);
unsigned starter_wall_neighbours(int32_t tile);

typedef enum sprite_ground { OVER_NOTHING, OVER_FLOOR, OVER_WALL } sprite_ground;

typedef struct starter_sprite {
    const char *type;
    char symbol; /* In the plans of rooms, or 0. */
    bool solid;
    sprite_ground ground;
    /* Rows with "/" between, in the letters of the palette. Rows of up to 8 are mirrored. */
    const char *rows;
} starter_sprite;

/* Ended by a NULL type. */
extern const starter_sprite starter_sprites[];

/* Draws into a clear picture of the tile set's size. */
void starter_draw(sb_image *sheet);

typedef struct starter_room {
    const char *file;
    const char *types; /* NULL for a map. */
    const char *plan;  /* Lines of one length. starter_rooms.c has the legend. */
} starter_room;

/* Ended by a NULL file. */
extern const starter_room starter_rooms[];

/* pack.json after its name, and a room as text. */
extern const char starter_manifest[], starter_text_room[];

#endif
