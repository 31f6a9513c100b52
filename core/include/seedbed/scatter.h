/* Scatter: trees, rocks, chests and camps on any ground. docs/rules/ground.md states every rule.
 *
 *     sb_scatter_layer trees = sb_scatter_layer_defaults();
 *     trees.name = sb_text_of("trees");
 *     trees.spacing = SB_EXACT(3);
 *     sb_scatter_params params = sb_scatter_defaults();
 *     params.layers = (sb_scatter_layers){&trees, 1};
 *     sb_props props;
 *     if (sb_scatter_find(&sb_terrain_generator, &land, &params, &context, &props) == SB_OK)
 *         ... props.items[i] ...
 *
 * A prop depends on the land, the layers and its place alone. So every way of cutting a world into
 * chunks gives the same props. */
#ifndef SEEDBED_SCATTER_H
#define SEEDBED_SCATTER_H

#include <seedbed/game_engine.h>
#include <seedbed/ground.h>
#include <seedbed/pack.h>

SB_BEGIN_DECLS

#define SB_SCATTER_MAX_SIZE 8192
#define SB_SCATTER_MAX_LAYERS 32
#define SB_SCATTER_MAX_NAME 64 /* Bytes of a layer's name, and of each of its `names`. */
/* Of all layers together: the area of the chunk and its margin, over the spacing squared. */
#define SB_SCATTER_MAX_SQUARES 1200000

/* Whether props may stand on water, rivers, roads or towns. */
typedef enum sb_presence { SB_PRESENCE_AVOID, SB_PRESENCE_ALLOW, SB_PRESENCE_ONLY } sb_presence;

/* SB_LAYER_POOL_NONE, or 1 + an sb_pool. */
typedef enum sb_layer_pool {
    SB_LAYER_POOL_NONE,
    SB_LAYER_POOL_CHEST,
    SB_LAYER_POOL_TREASURE,
    SB_LAYER_POOL_SHOP,
    SB_LAYER_POOL_SECRET
} sb_layer_pool;

typedef struct sb_scatter_layer {
    sb_text name;       /* It seeds the layer's pattern and its ids. */
    sb_decimal spacing; /* The least distance between its props. */
    sb_decimal radius;  /* Props of two layers keep the sum of their radii apart. */
    sb_decimal density; /* The share of the pattern that appears. */
    sb_decimal clumping, clump_size;
    sb_text biomes; /* Names with commas between. If it is empty, any biome will do. */
    sb_decimal min_height, max_height;
    sb_decimal min_slope, max_slope; /* In degrees. */
    sb_decimal min_water_distance, max_water_distance;
    sb_presence water, rivers, roads, towns;
    sb_decimal min_scale, max_scale;
    sb_text names;      /* Such as "oak:3,pine". If it is empty, props take the layer's name. */
    sb_layer_pool pool; /* In place of `names`, the pack's items of this pool. */
} sb_scatter_layer;

typedef SB_LIST_OF(sb_scatter_layer) sb_scatter_layers;

typedef struct sb_scatter_params {
    int32_t view_version;
    sb_text variant; /* Gives other props on the same land. */
    int32_t cx, cz, size;
    sb_scatter_layers layers; /* An earlier layer has the right of way. */
    int32_t decimals;         /* Of the heights in a document. */
    sb_game_engine engine;    /* For glb. */
    sb_pack_ref pack;         /* Read only if the generator has no pack of its own. */
    /* The check sets these for the estimate: the most bytes that a prop's name takes in a
     * document, and how many names all layers have together. */
    size_t name_bytes, name_count;
} sb_scatter_params;

/* Every default, with no name; and with no layers, for a chunk of 100 units. */
sb_scatter_layer sb_scatter_layer_defaults(void);
sb_scatter_params sb_scatter_defaults(void);

typedef struct sb_prop {
    uint64_t id;
    sb_decimal x, z; /* In the world. */
    double y;
    sb_text name;
    int32_t scale;  /* In millionths. */
    uint16_t yaw;   /* In hundredths of a degree, which turn +z toward +x. */
    uint16_t layer; /* Its index in `layers`. */
} sb_prop;

/* By layer, then by z, then by x. */
typedef SB_LIST_OF(sb_prop) sb_props;

/* `generator` has ground, and `land` is its parameter struct, whose own chunk is not read. The
 * props live as long as the context's arena, and borrow their names from `params` or the pack. */
SB_MUST_USE sb_status sb_scatter_find(const sb_generator *generator, const void *land,
                                      const sb_scatter_params *params, sb_context *context,
                                      sb_props *out);

SB_END_DECLS

#endif
