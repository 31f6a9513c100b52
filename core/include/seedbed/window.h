/* The window: the chunks of any ground round a player, how fine each should be, and what to load
 * and unload to get to them. <seedbed/terrain_window.h> has a shorter way for terrain.
 *
 *     static const sb_lod rings[] = {{.radius = 1, .step = 1}, {.radius = 4, .step = 4}};
 *     sb_window_params params = sb_window_defaults();
 *     params.x = SB_EXACT(-12.5);
 *     params.lods = (sb_lod_list){rings, SB_COUNT(rings)};
 *     sb_window window;
 *     if (sb_window_find(&sb_terrain_generator, &chunk, &params, &context, &window) == SB_OK)
 *         ... make each of window.load with its cx, cz and step ...
 */
#ifndef SEEDBED_WINDOW_H
#define SEEDBED_WINDOW_H

#include <seedbed/generator.h>

SB_BEGIN_DECLS

#define SB_WINDOW_MAX_RADIUS 64
#define SB_WINDOW_MAX_HAVE 20000
#define SB_WINDOW_MAX_LODS 16

typedef struct sb_chunk_place {
    int32_t cx, cz;
    int32_t step; /* In `have`, 0 stands for whichever step is wanted. */
} sb_chunk_place;

typedef SB_LIST_OF(sb_chunk_place) sb_chunk_list;

/* A ring of detail: chunks up to `radius` from the player's, but for smaller rings, have `step`. */
typedef struct sb_lod {
    int32_t radius, step;
} sb_lod;

typedef SB_LIST_OF(sb_lod) sb_lod_list;

typedef enum sb_chunk_format {
    SB_CHUNK_JSON,
    SB_CHUNK_PNG,
    SB_CHUNK_F32,
    SB_CHUNK_RAW16,
    SB_CHUNK_PNG16,
    SB_CHUNK_GLB,
    SB_CHUNK_SPLAT /* Only of a generator that has splat maps. */
} sb_chunk_format;

typedef struct sb_window_params {
    sb_decimal x, z; /* The player's position. */
    int32_t radius;  /* Chunks on each side of the player's. */
    /* Unless 0, keeps only chunks whose nearest edge is within this many units on both axes. */
    sb_decimal view;
    sb_chunk_list have;           /* The chunks already loaded, in any order. */
    sb_chunk_format chunk_format; /* What a document's links ask for. */
    sb_lod_list lods; /* In any order. If there are any, they replace `radius` and `step`. */
} sb_window_params;

sb_window_params sb_window_defaults(void);

typedef struct sb_terrain_window {
    sb_chunk_place center; /* The chunk that the player is in. */
    /* By the distance from the player to their nearest point, with `center` first. Chunks beyond
     * the world's edge are left out. */
    sb_chunk_list chunks;
    /* Those of `chunks` that are not in `have`, or are there with another step, in order. */
    sb_chunk_list load;
    sb_chunk_list unload; /* Those of `have` that are not in `chunks`, by cz and then cx. */
} sb_window;

/* `generator` has ground, and `chunk` is its parameter struct. Gives SB_IMPOSSIBLE for a player
 * beyond the world's edge. The lists live as long as the context's arena. */
SB_MUST_USE sb_status sb_window_find(const sb_generator *generator, const void *chunk,
                                     const sb_window_params *params, sb_context *context,
                                     sb_window *out);

SB_END_DECLS

#endif
