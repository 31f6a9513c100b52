/* The chunks of terrain round a player, and what to load and unload to get to them.
 *
 *     sb_terrain_window_params params = sb_terrain_window_defaults();
 *     params.seed = sb_text_of("world");
 *     params.x = SB_EXACT(-12.5);
 *     sb_terrain_window window;
 *     if (sb_terrain_window_find(&params, &arena, &window) == SB_OK) {
 *         for (size_t i = 0; i < window.load.count; i++) {
 *             sb_terrain_params chunk = sb_terrain_window_chunk(&params, window.load.items[i]);
 *             ... sb_terrain_generate(&chunk, ...) ...
 *         }
 *     }
 */
#ifndef SEEDBED_TERRAIN_WINDOW_H
#define SEEDBED_TERRAIN_WINDOW_H

#include <seedbed/terrain.h>
#include <seedbed/window.h>

SB_BEGIN_DECLS

typedef struct sb_terrain_window_params {
    sb_text seed;
    int32_t version;
    sb_decimal x, z; /* The player's position. */
    int32_t radius;  /* Chunks on each side of the player's. */
    /* Unless 0, keeps only chunks whose nearest edge is within this many units on both axes. */
    sb_decimal view;
    sb_chunk_list have;           /* The chunks already loaded, in any order. */
    sb_chunk_format chunk_format; /* What a document's links ask for. */
    /* The rest are as in sb_terrain_params, and are passed on to every chunk. */
    int32_t size, step;
    sb_terrain_noise noise;
    int32_t decimals;
    bool mesh, normals, biomes;
    sb_decimal skirt;
    sb_game_engine engine;
    sb_lod_list lods; /* As in sb_window_params. */
} sb_terrain_window_params;

/* Every default, and no seed. */
sb_terrain_window_params sb_terrain_window_defaults(void);

typedef sb_window sb_terrain_window;

/* Fails as sb_terrain_generate does, and with SB_IMPOSSIBLE for a player beyond the world's edge.
 * The lists live as long as `arena`. Without `lods`, the steps in `have` are not read. */
SB_MUST_USE sb_status sb_terrain_window_find(const sb_terrain_window_params *params,
                                             sb_arena *arena, sb_terrain_window *out);

/* The parameters of the window's chunk at `place`. */
sb_terrain_params sb_terrain_window_chunk(const sb_terrain_window_params *params,
                                          sb_chunk_place place);

extern const sb_generator sb_terrain_window_generator;

SB_END_DECLS

#endif
