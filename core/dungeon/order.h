#ifndef SEEDBED_DUNGEON_ORDER_H
#define SEEDBED_DUNGEON_ORDER_H

#include <stdint.h>

static inline int32_t sb_least(int32_t a, int32_t b) { return a < b ? a : b; }
static inline int32_t sb_most(int32_t a, int32_t b) { return a > b ? a : b; }

#endif
