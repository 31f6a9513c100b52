/* A file of seeds, one a line, as editors, spreadsheets and shells save it. */
#ifndef SERVICE_SEED_LIST_H
#define SERVICE_SEED_LIST_H

#include "log.h"

#include <seedbed/generator.h>

typedef struct seed_list {
    const sb_value *seeds;
    size_t count;
    size_t first_trimmed_line; /* The first line that lost blanks at its ends, or 0. */
    size_t last_skipped_line;  /* Of a heading or a "sep=" line on top, or 0. */
} seed_list;

/* Skips blank lines and a spreadsheet's heading, and drops the blanks round a seed. A line in
 * double quotes is read as a CSV field, which is how a seed keeps its blanks. The seeds point into
 * `text` and the arena. A reason names the line. */
SB_MUST_USE bool seed_list_parse(sb_text text, sb_arena *arena, seed_list *out, failure *why);

#endif
