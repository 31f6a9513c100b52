/* A room's ground while entities are placed on it. */
#ifndef SEEDBED_KIT_FLOOR_SITE_H
#define SEEDBED_KIT_FLOOR_SITE_H

#include <seedbed/arena.h>

typedef enum sb_square {
    SB_SQUARE_OPEN,
    SB_SQUARE_KEPT_CLEAR, /* Floor that nothing solid may stand on, such as a doorstep. */
    SB_SQUARE_ENTITY,
    SB_SQUARE_SOLID /* Wall or obstacle. */
} sb_square;

/* The kinds of place that entities prefer. */
typedef enum sb_spot {
    SB_IN_THE_MIDDLE,
    SB_AWAY_FROM_DOORS,
    SB_AGAINST_A_WALL,
    SB_ANYWHERE,
    SB_SPOT_COUNT
} sb_spot;

/* Each array is indexed as a room's tiles are. The outermost squares are solid. */
typedef struct sb_site {
    int32_t width, height;
    int32_t center;   /* The index of a square. */
    uint8_t *squares; /* sb_square values. */
    uint8_t *steps;   /* To the nearest doorway, along x plus along y, and at most 255. */
    uint8_t *spots;   /* Bit n is set if the square is an sb_spot n. */
} sb_site;

/* Takes the arrays for up to `area` squares, and leaves them unset. */
SB_MUST_USE sb_status sb_site_create(sb_arena *arena, size_t area, sb_site *out);

/* Records what is known of one square. */
void sb_site_describe(const sb_site *site, int32_t index, int32_t steps, bool is_in_middle,
                      bool is_by_wall);

/* Describes every square, taking those that are kept clear for the doorsteps. */
void sb_site_survey(const sb_site *site);

/* Whether an entity on this open square would leave everything else within reach. */
bool sb_site_has_space(const sb_site *site, int32_t index);

/* The first open square that has space, or -1. */
int32_t sb_site_first_space(const sb_site *site);

#endif
