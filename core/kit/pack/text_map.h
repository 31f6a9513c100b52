/* Checking a map that is typed as text, without reading its tiles. */
#ifndef SEEDBED_KIT_PACK_TEXT_MAP_H
#define SEEDBED_KIT_PACK_TEXT_MAP_H

#include <seedbed/params.h>

/* Lines are counted from 1. Empty ones before the first and after the last are no part of it. */
typedef struct sb_text_extent {
    size_t last_line, width, height;
} sb_text_extent;

/* Refuses all that sb_pack_map_from_text does. */
SB_MUST_USE sb_status sb_text_map_measure(sb_text text, sb_problems *problems, sb_text_extent *out);

#endif
