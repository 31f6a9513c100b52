/* The one list of generators. */
#include <seedbed/chests.h>
#include <seedbed/crowd.h>
#include <seedbed/dungeon.h>
#include <seedbed/level.h>
#include <seedbed/map.h>
#include <seedbed/snakes.h>
#include <seedbed/terrain.h>
#include <seedbed/terrain_window.h>
#include <seedbed/tile_crowd.h>
#include <seedbed/world.h>

/* Each generator is followed by its views. */
/* clang-format off */
static const sb_generator *const all[] = {
    &sb_dungeon_generator,
    &sb_dungeon_search_generator,
    &sb_dungeon_stats_generator,
    &sb_dungeon_crowd_generator,
    &sb_level_generator,
    &sb_level_crowd_generator,
    &sb_level_search_generator,
    &sb_level_stats_generator,
    &sb_map_generator,
    &sb_map_crowd_generator,
    &sb_chests_generator,
    &sb_terrain_generator,
    &sb_terrain_window_generator,
    &sb_terrain_points_generator,
    &sb_terrain_scatter_generator,
    &sb_world_generator,
    &sb_world_features_generator,
    &sb_world_window_generator,
    &sb_world_points_generator,
    &sb_world_scatter_generator,
    &sb_crowd_generator,
    &sb_snakes_generator,
    &sb_snakes_score_generator,
    NULL,
};
/* clang-format on */

const sb_generator *const *sb_generators(void) { return all; }

size_t sb_generator_count(void) { return SB_COUNT(all) - 1; }

const sb_generator *sb_generator_find(sb_text name) {
    const sb_generator *const *generator = sb_generators();
    while (*generator != NULL && !sb_text_equal(sb_text_of((*generator)->name), name)) {
        generator++;
    }
    return *generator;
}

const sb_asset *sb_asset_find(sb_text name) {
    for (const sb_generator *const *generator = sb_generators(); *generator != NULL; generator++) {
        const sb_asset *asset = (*generator)->asset;
        if (asset != NULL && sb_text_equal(sb_text_of(asset->name), name)) {
            return asset;
        }
    }
    return NULL;
}
