/* Biomes. A sample goes down a list of rules, and has the biome of the first that it meets. Blended
 * weights come from the same rules, each with a soft edge. */
#ifndef SEEDBED_WORLD_BIOMES_H
#define SEEDBED_WORLD_BIOMES_H

#include "world/reader.h"

#include <seedbed/world.h>

enum { SB_MOST_WORLD_BIOMES = SB_WORLD_BIOME_COUNT + SB_PACK_MAX_BIOMES };

typedef struct sb_biome_table sb_biome_table;

/* `pack` may be NULL. The table borrows from it. NULL if the arena is exhausted. */
const sb_biome_table *sb_biome_table_create(const sb_pack *pack, sb_ocean ocean, sb_arena *arena);

sb_legend sb_biome_legend(const sb_biome_table *table);

/* The id of the biome called `name`, or -1. */
int32_t sb_biome_find(const sb_biome_table *table, sb_text name);

/* The splat channel that a biome has unless it is given another. */
uint8_t sb_biome_channel(int32_t biome);

uint8_t sb_biome_of(const sb_biome_table *table, const sb_sample *sample);

/* Weights that add up to 1. A biome may come more than once. */
typedef struct sb_biome_blend {
    int32_t count;
    uint8_t biomes[SB_MOST_WORLD_BIOMES + 4];
    float weights[SB_MOST_WORLD_BIOMES + 4];
} sb_biome_blend;

void sb_blend_biomes(const sb_biome_table *table, const sb_sample *sample, sb_biome_blend *out);

#endif
