/* Maps: a designer's own map, from a pack or typed as text, in the form that generated floors have.
 * x is right and y is up. docs/rules/map.md states every rule.
 *
 *     sb_map_params params = sb_map_defaults();
 *     params.text = sb_text_of("####\n#..+\n####");
 *     sb_pack_map map;
 *     if (sb_map_generate(&params, &arena, &map) == SB_OK) {
 *         bool is_wall = map.tiles[y * map.width + x] == SB_TILE_WALL;
 *     }
 */
#ifndef SEEDBED_MAP_H
#define SEEDBED_MAP_H

#include <seedbed/game_engine.h>
#include <seedbed/generator.h>
#include <seedbed/pack.h>

SB_BEGIN_DECLS

#define SB_MAP_MAX_TEXT 1000000 /* Bytes. */

typedef struct sb_map_params {
    sb_text seed; /* May be empty. It only chooses among tiles of a pack that would do alike. */
    int32_t version;
    sb_pack_ref pack;
    sb_text name; /* Of one of the pack's maps, */
    sb_text text; /* or else the map itself, as sb_pack_map_from_text reads it. */
    sb_game_engine engine;
} sb_map_params;

sb_map_params sb_map_defaults(void);

/* The map lives as long as both `arena` and the pack. To learn why parameters are refused, pass
 * them to sb_request_check with sb_map_generator. */
SB_MUST_USE sb_status sb_map_generate(const sb_map_params *params, sb_arena *arena,
                                      sb_pack_map *out);

extern const sb_generator sb_map_generator;

SB_END_DECLS

#endif
