#include "views/figures/distribution.h"

#include "base/random.h"
#include "base/sort.h"

#include <assert.h>

static sb_value_count *locate(const sb_distribution *self, int32_t value) {
    size_t mask = self->slot_count - 1;
    size_t slot = (size_t)((uint64_t)value * SB_GOLDEN_GAMMA >> 32) & mask;
    while (self->slots[slot].count > 0 && self->slots[slot].value != value) {
        slot = (slot + 1) & mask;
    }
    return &self->slots[slot];
}

static sb_status grow(sb_distribution *self, sb_arena *arena) {
    enum { FIRST_SLOTS = 64 };
    sb_distribution old = *self;
    self->slot_count = old.slot_count == 0 ? FIRST_SLOTS : 2 * old.slot_count;
    self->slots = SB_NEW(arena, sb_value_count, self->slot_count);
    if (self->slots == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t slot = 0; slot < old.slot_count; slot++) {
        if (old.slots[slot].count > 0) {
            *locate(self, old.slots[slot].value) = old.slots[slot];
        }
    }
    return SB_OK;
}

sb_status sb_distribution_add(sb_distribution *self, int32_t value, int64_t candidate,
                              sb_arena *arena) {
    if (2 * self->used >= self->slot_count && grow(self, arena) != SB_OK) {
        return SB_NO_MEMORY;
    }
    sb_value_count *slot = locate(self, value);
    self->used += slot->count == 0;
    *slot = (sb_value_count){.value = value, .count = slot->count + 1};
    if (self->count == 0 || value < self->min) {
        self->min = value;
        self->min_at = candidate;
    }
    if (self->count == 0 || value > self->max) {
        self->max = value;
        self->max_at = candidate;
    }
    self->count++;
    self->sum += value;
    return SB_OK;
}

static bool is_lower(const void *a, const void *b) {
    return ((const sb_value_count *)a)->value < ((const sb_value_count *)b)->value;
}

void sb_distribution_sort(sb_distribution *self) {
    assert(self->count > 0 && 2 * self->used <= self->slot_count);
    size_t kept = 0;
    for (size_t slot = 0; slot < self->slot_count; slot++) {
        if (self->slots[slot].count > 0) {
            self->slots[kept++] = self->slots[slot];
        }
    }
    sb_merge_sort(self->slots, kept, sizeof *self->slots, self->slots + kept, is_lower);
}

int32_t sb_distribution_percentile(const sb_distribution *self, int percent) {
    const sb_value_count *each = self->slots;
    for (int64_t seen = each->count; 100 * seen < (int64_t)percent * self->count;
         seen += each->count) {
        each++;
    }
    return each->value;
}

/* The first of 1, 2, 5, 10, 20 ... with which the bins reach from `min` to `max`. */
static int64_t bin_width(int64_t min, int64_t max) {
    static const int64_t multiples[] = {1, 2, 5};
    for (int64_t power = 1;; power *= 10) {
        for (size_t i = 0; i < SB_COUNT(multiples); i++) {
            int64_t width = multiples[i] * power;
            if (max / width - min / width < SB_MAX_BINS) {
                return width;
            }
        }
    }
}

sb_histogram sb_distribution_histogram(const sb_distribution *self) {
    assert(self->min >= 0);
    int64_t width = bin_width(self->min, self->max);
    sb_histogram histogram = {.first = self->min / width * width,
                              .width = width,
                              .bin_count = (int32_t)(self->max / width - self->min / width + 1)};
    for (const sb_value_count *each = self->slots; each < self->slots + self->used; each++) {
        histogram.counts[(each->value - histogram.first) / width] += each->count;
    }
    return histogram;
}
