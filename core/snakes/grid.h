/* Numbered points, filed by the cell of the arena that holds them.
 *
 * The order within a cell follows the history of additions, which a restored game does not share.
 * So whatever reads a scan must give the same answer for any order. */
#ifndef SEEDBED_SNAKES_GRID_H
#define SEEDBED_SNAKES_GRID_H

#include "base/vector.h"
#include "snakes/geometry.h"

#include <seedbed/arena.h>

#include <string.h>

/* Cells are about one unit a side, so that a test of contact reads at most four. */
enum { CELL_SHIFT = 20, NO_ITEM = -1 };

typedef struct grid_item {
    point at;
    int32_t next, previous;
} grid_item;

typedef struct grid {
    point half; /* Of the arena. */
    int32_t columns, rows;
    int32_t *cells; /* The first item of each. */
    grid_item *items;
} grid;

static inline int32_t grid_line(int32_t coordinate, int32_t half) {
    return sb_clamp(coordinate + half, 0, 2 * half) >> CELL_SHIFT;
}

/* Call grid_clear before use. */
static inline bool grid_create(grid *self, point half, int32_t capacity, sb_arena *arena) {
    *self = (grid){.half = half,
                   .columns = grid_line(half.x, half.x) + 1,
                   .rows = grid_line(half.y, half.y) + 1};
    self->cells = SB_TAKE(arena, int32_t, self->columns * self->rows);
    self->items = SB_TAKE(arena, grid_item, capacity);
    return self->cells != NULL && self->items != NULL;
}

static inline void grid_clear(grid *self) {
    memset(self->cells, NO_ITEM, (size_t)(self->columns * self->rows) * sizeof *self->cells);
}

static inline int32_t *grid_cell(const grid *self, point at) {
    return &self->cells[grid_line(at.y, self->half.y) * self->columns +
                        grid_line(at.x, self->half.x)];
}

static inline void grid_add(grid *self, int32_t item, point at) {
    int32_t *first = grid_cell(self, at);
    self->items[item] = (grid_item){at, *first, NO_ITEM};
    if (*first != NO_ITEM) {
        self->items[*first].previous = item;
    }
    *first = item;
}

static inline void grid_remove(grid *self, int32_t item) {
    grid_item gone = self->items[item];
    if (gone.next != NO_ITEM) {
        self->items[gone.next].previous = gone.previous;
    }
    if (gone.previous != NO_ITEM) {
        self->items[gone.previous].next = gone.next;
    } else {
        *grid_cell(self, gone.at) = gone.next;
    }
}

/* A walk over every item in a box, and over some near it:
 *
 *     for (grid_scan scan = grid_near(&food, head, reach); grid_next(&scan);) {
 *         ... scan.item, scan.at ...
 *     }
 */
typedef struct grid_scan {
    int32_t item;
    point at;

    const grid_item *items;
    const int32_t *cell, *row_last, *last;
    int32_t columns, width;
    int32_t next;
} grid_scan;

SB_INLINE grid_scan grid_within(const grid *self, point low, point high) {
    const int32_t *first = grid_cell(self, low);
    int32_t width = grid_line(high.x, self->half.x) - grid_line(low.x, self->half.x);
    return (grid_scan){.items = self->items,
                       .cell = first,
                       .row_last = first + width,
                       .last = grid_cell(self, high),
                       .columns = self->columns,
                       .width = width,
                       .next = *first};
}

SB_INLINE grid_scan grid_near(const grid *self, point centre, int32_t reach) {
    return grid_within(self, (point){centre.x - reach, centre.y - reach},
                       (point){centre.x + reach, centre.y + reach});
}

SB_INLINE bool grid_next(grid_scan *scan) {
    while (scan->next == NO_ITEM) {
        if (scan->cell != scan->row_last) {
            scan->cell++;
        } else if (scan->cell != scan->last) {
            scan->row_last += scan->columns;
            scan->cell = scan->row_last - scan->width;
        } else {
            return false;
        }
        scan->next = *scan->cell;
    }
    scan->item = scan->next;
    scan->at = scan->items[scan->item].at;
    scan->next = scan->items[scan->item].next;
    return true;
}

#endif
