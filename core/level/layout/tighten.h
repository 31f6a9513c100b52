/* Making a fallback's layout compact. Every change keeps it valid, so it may stop at any point. */
#ifndef SEEDBED_LEVEL_LAYOUT_TIGHTEN_H
#define SEEDBED_LEVEL_LAYOUT_TIGHTEN_H

#include "level/layout/layout.h"

/* Tiles by which it may make a layout wider or higher, in the worst case. */
enum { SB_TIGHTEN_MARGIN = 24 };

/* Takes boxed rooms on no board, and leaves each room its own footprint. It stops after about
 * `steps`. */
SB_MUST_USE sb_status sb_layout_tighten(sb_layout *layout, int64_t steps);

#endif
