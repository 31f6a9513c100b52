/* Packs for the level's tests. */
#ifndef TESTS_LEVEL_PACKS_H
#define TESTS_LEVEL_PACKS_H

#include "base/random.h"

#include <seedbed/pack.h>

typedef enum level_pack_kind { LEVEL_TIDY_PACK, LEVEL_AWKWARD_PACK } level_pack_kind;

const sb_pack *level_pack(level_pack_kind kind, sb_arena *arena);

/* A few rooms that no designer would draw, but that a pack accepts: ragged outlines, walls of
 * uneven thickness, and doors wherever they fall. */
const sb_pack *level_random_pack(sb_random *random, sb_arena *arena);

#endif
