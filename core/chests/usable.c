#include "chests/usable.h"

#include "base/sort.h"
#include "chests/outline.h"

/* A pass over the rows in order, which knows the outlines that meet the current one. */
typedef struct sweep {
    const sb_chests_params *params;
    sb_usable *out;
    int64_t found, found_end; /* The usable cells so far, and the cell after the last of them. */
    sb_outline *outlines;     /* By their first row. */
    size_t outline_count;
    size_t *active;
    size_t active_count;
    sb_mark *marks, *spare_marks;
} sweep;

static void add_cells(sweep *self, int64_t begin, int64_t end) {
    if (begin == end) {
        return;
    }
    if (begin != self->found_end) {
        self->out->runs[self->out->run_count++] = (sb_run){begin, self->found};
    }
    self->found += end - begin;
    self->found_end = end;
}

static bool mark_precedes(const void *a, const void *b) {
    return *(const sb_mark *)a < *(const sb_mark *)b;
}

/* Gathers the row's marks in order, and lets go of the outlines that end with it. */
static size_t mark_row(sweep *self, sb_spot row) {
    sb_mark *end = self->marks;
    size_t kept = 0;
    for (size_t i = 0; i < self->active_count; i++) {
        const sb_outline *outline = &self->outlines[self->active[i]];
        end = sb_outline_mark(outline, self->params, &self->out->grid, row, end);
        self->active[kept] = self->active[i];
        kept += row.z + 1 < outline->rows.end;
    }
    self->active_count = kept;
    size_t count = (size_t)(end - self->marks);
    sb_merge_sort(self->marks, count, sizeof(sb_mark), self->spare_marks, mark_precedes);
    return count;
}

static void add_row(sweep *self, sb_spot row) {
    const sb_grid *grid = &self->out->grid;
    size_t count = mark_row(self, row);
    int32_t passed[SB_MARK_KINDS] = {[SB_MARK_ENTER] = self->params->shape == SB_CHESTS_BOX};
    int64_t start = sb_grid_cell(grid, row);
    int64_t column = 0;
    for (size_t i = 0; i <= count; i++) {
        int64_t next = i < count ? self->marks[i] >> SB_MARK_KIND_BITS : grid->x.cells;
        bool in_shape = passed[SB_MARK_ENTER] > passed[SB_MARK_LEAVE] || passed[SB_MARK_CROSS] & 1;
        if (in_shape && passed[SB_MARK_EXCLUDE] == passed[SB_MARK_ADMIT]) {
            add_cells(self, start + column, start + next);
        }
        if (i < count) {
            passed[self->marks[i] & ((1 << SB_MARK_KIND_BITS) - 1)]++;
        }
        column = next;
    }
}

static void add_layer(sweep *self, int64_t layer) {
    const sb_grid *grid = &self->out->grid;
    size_t waiting = 0;
    for (sb_spot row = {.y = layer}; row.z < grid->z.cells;) {
        while (waiting < self->outline_count && self->outlines[waiting].rows.begin == row.z) {
            self->active[self->active_count++] = waiting++;
        }
        if (self->active_count > 0) {
            add_row(self, row);
            row.z++;
            continue;
        }
        /* Rows that meet no outline cost nothing: they are all usable, or all outside. */
        int64_t begin = sb_grid_cell(grid, row);
        row.z = waiting < self->outline_count ? self->outlines[waiting].rows.begin : grid->z.cells;
        if (self->params->shape == SB_CHESTS_BOX) {
            add_cells(self, begin, sb_grid_cell(grid, row));
        }
    }
}

static bool outline_precedes(const void *a, const void *b) {
    return ((const sb_outline *)a)->rows.begin < ((const sb_outline *)b)->rows.begin;
}

static sb_status prepare_sweep(sweep *self, sb_arena *arena) {
    size_t count = sb_outline_count(self->params);
    self->outlines = SB_TAKE(arena, sb_outline, 2 * count);
    self->active = SB_TAKE(arena, size_t, count);
    self->marks = SB_TAKE(arena, sb_mark, 2 * count * SB_MARKS_PER_OUTLINE);
    if (self->outlines == NULL || self->active == NULL || self->marks == NULL) {
        return SB_NO_MEMORY;
    }
    self->spare_marks = self->marks + count * SB_MARKS_PER_OUTLINE;
    for (size_t i = 0; i < count; i++) {
        sb_outline outline = sb_outline_at(self->params, &self->out->grid, i);
        if (outline.rows.begin < outline.rows.end) {
            self->outlines[self->outline_count++] = outline;
        }
    }
    sb_merge_sort(self->outlines, self->outline_count, sizeof(sb_outline), self->outlines + count,
                  outline_precedes);
    return SB_OK;
}

sb_status sb_usable_find(const sb_chests_params *params, sb_grid grid, sb_arena *arena,
                         sb_usable *out) {
    *out = (sb_usable){.grid = grid, .cells = sb_grid_cells(&grid)};
    if (out->cells == 0) {
        return SB_OK;
    }
    /* Every run but the first begins where an outline crosses a row, and one closes the list. */
    out->runs = SB_TAKE(arena, sb_run, sb_outline_crossings(params, &grid) + 2);
    sb_arena_mark scratch = sb_arena_here(arena);
    sweep pass = {.params = params, .out = out, .found_end = -1};
    if (out->runs == NULL || prepare_sweep(&pass, arena) != SB_OK) {
        return SB_NO_MEMORY;
    }
    int64_t layers = sb_outline_layers(params, &grid);
    for (int64_t layer = 0; layer < layers; layer++) {
        add_layer(&pass, layer);
    }
    out->runs[out->run_count] = (sb_run){sb_grid_cell(&grid, (sb_spot){.y = layers}), pass.found};
    out->capacity = pass.found * (grid.y.cells / layers);
    sb_arena_rewind(arena, scratch);
    return SB_OK;
}

sb_status sb_usable_narrow(sb_usable *usable, const uint64_t *cells, size_t count,
                           sb_arena *arena) {
    usable->runs = SB_TAKE(arena, sb_run, count + 1);
    if (usable->runs == NULL) {
        return SB_NO_MEMORY;
    }
    usable->run_count = 0;
    usable->capacity = (int64_t)count;
    sweep pass = {.out = usable, .found_end = -1};
    for (size_t i = 0; i < count; i++) {
        add_cells(&pass, (int64_t)cells[i], (int64_t)cells[i] + 1);
    }
    usable->runs[usable->run_count] = (sb_run){usable->cells, pass.found};
    return SB_OK;
}

/* Searches take the same steps for every rank, so a batch goes side by side, and its cache misses
 * overlap. */
enum { BATCH = 16 };

static void select_batch(const sb_usable *usable, uint64_t *ranks, size_t count) {
    sb_run period = usable->runs[usable->run_count];
    int64_t repeats[BATCH];
    int64_t within[BATCH];
    size_t found[BATCH] = {0};
    for (size_t i = 0; i < count; i++) {
        repeats[i] = period.cell == usable->cells ? 0 : (int64_t)ranks[i] / period.rank;
        within[i] = (int64_t)ranks[i] - repeats[i] * period.rank;
    }
    for (size_t left = usable->run_count; left > 1; left -= left / 2) {
        for (size_t i = 0; i < count; i++) {
            found[i] += (usable->runs[found[i] + left / 2].rank <= within[i]) * (left / 2);
        }
    }
    for (size_t i = 0; i < count; i++) {
        sb_run run = usable->runs[found[i]];
        ranks[i] = (uint64_t)(repeats[i] * period.cell + run.cell + within[i] - run.rank);
    }
}

void sb_usable_select(const sb_usable *usable, uint64_t *ranks, size_t count) {
    for (size_t at = 0; usable->capacity < usable->cells && at < count; at += BATCH) {
        select_batch(usable, ranks + at, count - at < BATCH ? count - at : BATCH);
    }
}

int64_t sb_usable_next(const sb_usable *usable, int64_t cell) {
    if (cell >= usable->cells || usable->capacity == 0) {
        return usable->cells;
    }
    if (usable->capacity == usable->cells) {
        return cell;
    }
    const sb_run *closing = &usable->runs[usable->run_count];
    int64_t within = cell % closing->cell;
    const sb_run *run = usable->runs;
    for (size_t left = usable->run_count; left > 1; left -= left / 2) {
        run += (run[left / 2].cell <= within) * (left / 2);
    }
    if (within - run->cell < run[1].rank - run->rank) {
        return cell + sb_max64(run->cell - within, 0);
    }
    int64_t next = run + 1 == closing ? closing->cell + usable->runs[0].cell : run[1].cell;
    return sb_min64(cell - within + next, usable->cells);
}
