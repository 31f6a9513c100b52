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

/* Items are numbered in groups of this many, such as the markers of one snake. A cell knows whether
 * it holds more than one group, so that a scan can pass over its own snake without reading it. */
enum { GROUP_SIZE = 256, NO_GROUP = -1 };

/* A scan reads a square of at most this many cells a side. The grid is padded to allow that. */
enum { SCAN_SPAN = 8, SCAN_QUEUE = SCAN_SPAN * SCAN_SPAN };
enum { LONGEST_REACH = ((SCAN_SPAN - 2) << CELL_SHIFT) / 2 };

typedef struct grid_item {
    point at;
    int32_t next, previous;
} grid_item;

/* Twice the number of its first item, plus MIXED if two groups have met in it since it was last
 * empty. An empty cell's first item is NO_ITEM. */
typedef int32_t grid_cell;
enum { MIXED = 1 };

typedef struct grid {
    point half; /* Of the arena. */
    int32_t columns, rows;
    grid_cell *cells;
    grid_item *items;
} grid;

static inline int32_t group_of(int32_t item) { return (int32_t)((uint32_t)item / GROUP_SIZE); }

static inline int32_t first_in(grid_cell cell) { return cell >> 1; }

static inline bool holds_only(grid_cell cell, int32_t group) {
    return (cell & ~(2 * (GROUP_SIZE - 1))) == 2 * GROUP_SIZE * group;
}

static inline int32_t grid_line(int32_t coordinate, int32_t half) {
    return sb_clamp(coordinate + half, 0, 2 * half) >> CELL_SHIFT;
}

/* Call grid_clear before use. */
static inline bool grid_create(grid *self, point half, int32_t capacity, sb_arena *arena) {
    *self = (grid){.half = half,
                   .columns = grid_line(half.x, half.x) + SCAN_SPAN,
                   .rows = grid_line(half.y, half.y) + SCAN_SPAN};
    self->cells = SB_TAKE(arena, grid_cell, self->columns * self->rows);
    /* One more, so that NO_ITEM has an address to prefetch. */
    grid_item *items = SB_TAKE(arena, grid_item, capacity + 1);
    self->items = items == NULL ? NULL : items - NO_ITEM;
    return self->cells != NULL && self->items != NULL;
}

static inline void grid_clear(grid *self) {
    memset(self->cells, NO_ITEM, (size_t)(self->columns * self->rows) * sizeof *self->cells);
}

static inline grid_cell *cell_at(const grid *self, point at) {
    return &self->cells[grid_line(at.y, self->half.y) * self->columns +
                        grid_line(at.x, self->half.x)];
}

static inline void grid_add(grid *self, int32_t item, point at) {
    grid_cell *cell = cell_at(self, at);
    int32_t second = first_in(*cell);
    self->items[item] = (grid_item){at, second, NO_ITEM};
    if (second != NO_ITEM) {
        self->items[second].previous = item;
    }
    *cell = 2 * item + (second == NO_ITEM || holds_only(*cell, group_of(item)) ? 0 : MIXED);
}

static inline void grid_remove(grid *self, int32_t item) {
    grid_item gone = self->items[item];
    if (gone.next != NO_ITEM) {
        self->items[gone.next].previous = gone.previous;
    }
    if (gone.previous != NO_ITEM) {
        self->items[gone.previous].next = gone.next;
    } else {
        grid_cell *cell = cell_at(self, gone.at);
        *cell = 2 * gone.next + (*cell & MIXED);
    }
}

/* A walk over every item in a square, and over some near it:
 *
 *     grid_scan scan;
 *     for (grid_start(&scan, &food, head, reach, NO_GROUP); grid_next(&scan);) {
 *         ... scan.item, scan.at ...
 *     }
 *
 * It takes one item from each cell's list in turn. So the next is fetched from memory while others
 * are dealt with, and no branch depends on where a list ends. */
typedef struct grid_scan {
    int32_t item;
    point at;

    const grid_item *items;
    uint32_t taken, queued;
    int32_t queue[SCAN_QUEUE]; /* A ring, with the next item of each unfinished list. */
} grid_scan;

SB_INLINE void grid_enqueue(grid_scan *scan, int32_t item, bool wanted) {
    SB_PREFETCH(&scan->items[item]);
    scan->queue[scan->queued % SCAN_QUEUE] = item;
    scan->queued += wanted;
}

/* `reach` is at most LONGEST_REACH. Items of the group `ignored` may be left out. */
SB_INLINE void grid_start(grid_scan *scan, const grid *self, point centre, int32_t reach,
                          int32_t ignored) {
    scan->items = self->items;
    scan->taken = scan->queued = 0;
    /* The square covers either `inner` lines of cells each way, or one more. */
    int32_t inner = (2 * reach >> CELL_SHIFT) + 1;
    int32_t left = grid_line(centre.x - reach, self->half.x);
    int32_t bottom = grid_line(centre.y - reach, self->half.y);
    bool wide = grid_line(centre.x + reach, self->half.x) == left + inner;
    bool tall = grid_line(centre.y + reach, self->half.y) == bottom + inner;
    for (int32_t y = 0; y <= inner; y++) {
        const grid_cell *row = &self->cells[(bottom + y) * self->columns + left];
        for (int32_t x = 0; x <= inner; x++) {
            bool covered = (x < inner || wide) & (y < inner || tall);
            bool skipped = holds_only(row[x], ignored);
            int32_t first = first_in(row[x]);
            grid_enqueue(scan, first, covered & !skipped & (first != NO_ITEM));
        }
    }
}

SB_INLINE bool grid_next(grid_scan *scan) {
    if (scan->taken == scan->queued) {
        return false;
    }
    scan->item = scan->queue[scan->taken++ % SCAN_QUEUE];
    grid_item item = scan->items[scan->item];
    scan->at = item.at;
    grid_enqueue(scan, item.next, item.next != NO_ITEM);
    return true;
}

#endif
