#include "kit/floor/walls.h"

#include "kit/art/properties.h"

enum { NEIGHBOURS = 8, EDGE_PENALTY = 3, UNUSABLE = -1 };

static uint8_t tile_or_nothing(const sb_floor *floor, int32_t x, int32_t y) {
    bool is_inside = x >= 0 && x < floor->width && y >= 0 && y < floor->height;
    return is_inside ? floor->tiles[(size_t)y * (size_t)floor->width + (size_t)x] : SB_TILE_NOTHING;
}

/* An edge set draws walls as lines. A line goes on to the next wall where floor lies beside the
 * two, so that rooms which stand back to back are not joined at every tile. */
static unsigned line_pattern(const uint8_t *ring) {
    unsigned pattern = 0;
    for (unsigned edge = 0; edge < NEIGHBOURS; edge += 2) {
        bool has_floor = false;
        for (unsigned turn = 1; turn <= 2; turn++) {
            has_floor |= sb_tile_is_walkable(ring[(edge + turn) % NEIGHBOURS]) ||
                         sb_tile_is_walkable(ring[(edge + NEIGHBOURS - turn) % NEIGHBOURS]);
        }
        pattern |= (unsigned)(ring[edge] == SB_TILE_WALL && has_floor) << edge;
    }
    return pattern;
}

/* The other sets draw walls as a mass, which goes on outside the rooms. */
static unsigned mass_pattern(const uint8_t *ring) {
    unsigned solid = 0;
    for (unsigned i = 0; i < NEIGHBOURS; i++) {
        solid |= (unsigned)(ring[i] == SB_TILE_WALL || ring[i] == SB_TILE_NOTHING) << i;
    }
    unsigned both_edges = solid << 1 & (solid >> 1 | solid << (NEIGHBOURS - 1));
    return solid & (SB_WANG_EDGES | both_edges);
}

uint8_t sb_wall_pattern(const sb_floor *floor, sb_wang_kind kind, int32_t x, int32_t y) {
    static const int8_t across[NEIGHBOURS] = {0, 1, 1, 1, 0, -1, -1, -1};
    static const int8_t up[NEIGHBOURS] = {1, 1, 0, -1, -1, -1, 0, 1};
    uint8_t ring[NEIGHBOURS];
    for (size_t i = 0; i < NEIGHBOURS; i++) {
        ring[i] = tile_or_nothing(floor, x + across[i], y + up[i]);
    }
    unsigned pattern = kind == SB_WANG_EDGE ? line_pattern(ring) : mass_pattern(ring);
    if (kind == SB_WANG_CORNER) {
        /* A corner set has no tile for a thin wall, which would otherwise look like floor. */
        return (pattern & SB_WANG_CORNERS) == 0 ? SB_WANG_CORNERS : pattern & SB_WANG_CORNERS;
    }
    return (uint8_t)pattern;
}

sb_cell sb_tile_options_pick(sb_tile_options options, uint64_t bits) {
    sb_decimal total = options.items[options.count - 1].sum;
    sb_decimal ticket = (sb_decimal)sb_multiply_high(bits, (uint64_t)total);
    size_t low = 0;
    for (size_t high = total == 0 ? 0 : options.count - 1; low < high;) {
        size_t middle = (low + high) / 2;
        if (options.items[middle].sum > ticket) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return options.items[low].cell;
}

sb_decimal sb_tile_probability(const sb_art_set *set, int32_t id) {
    const sb_art_tile *tile = sb_art_tile_of(set, id);
    return tile == NULL ? SB_DECIMAL_ONE : tile->probability;
}

/* What walls meet: the colour called "floor", or else the first that shares a tile with them. */
static uint8_t other_color(const sb_wang_set *wang, uint8_t wall) {
    for (size_t i = 0; i < wang->colors.count; i++) {
        if (sb_text_is_word(sb_text_of(sb_string(wang->colors.items[i].name)), "floor")) {
            return (uint8_t)(i + 1);
        }
    }
    for (size_t i = 0; i < wang->tiles.count; i++) {
        const uint8_t *colors = wang->tiles.items[i].colors;
        for (size_t at = 0; at < NEIGHBOURS && memchr(colors, wall, NEIGHBOURS) != NULL; at++) {
            if (colors[at] != wall && colors[at] != 0) {
                return colors[at];
            }
        }
    }
    return 0;
}

/* A tile with no wall, or with a third colour, is of no use. */
static int32_t pattern_of(const sb_wang_tile *tile, uint8_t wall, uint8_t other) {
    int32_t pattern = 0;
    for (int32_t at = 0; at < NEIGHBOURS; at++) {
        uint8_t color = tile->colors[at];
        if (color != wall && color != other && color != 0) {
            return UNUSABLE;
        }
        pattern |= (color == wall) << at;
    }
    return pattern == 0 ? UNUSABLE : pattern;
}

static int32_t mismatch(unsigned a, unsigned b) {
    int32_t penalty = 0;
    for (unsigned at = 0; at < NEIGHBOURS; at++) {
        penalty += (int32_t)((a ^ b) >> at & 1) * (at % 2 == 0 ? EDGE_PENALTY : 1);
    }
    return penalty;
}

/* A pattern that has no tile takes the nearest that has; of several, the highest. */
static void fill_gaps(sb_wall_tiles *walls, const size_t *counts) {
    for (unsigned pattern = 0; pattern < SB_WANG_PATTERNS; pattern++) {
        int32_t least = INT32_MAX;
        for (unsigned other = 0; counts[pattern] == 0 && other < SB_WANG_PATTERNS; other++) {
            if (counts[other] > 0 && mismatch(pattern, other) <= least) {
                least = mismatch(pattern, other);
                walls->best[pattern] = walls->best[other];
            }
        }
    }
}

sb_status sb_wall_tiles_create(const sb_art_set *set, const sb_wang_set *wang, uint8_t color,
                               sb_arena *arena, sb_wall_tiles *out) {
    bool *is_wall = SB_NEW(arena, bool, set->count);
    sb_tile_option *options = SB_TAKE(arena, sb_tile_option, wang->tiles.count);
    if (is_wall == NULL || options == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_wall_tiles){
        .kind = wang->kind, .first = set->first, .count = (uint32_t)set->count, .is_wall = is_wall};
    uint8_t other = other_color(wang, color);
    size_t counts[SB_WANG_PATTERNS] = {0};
    for (size_t i = 0; i < wang->tiles.count; i++) {
        int32_t pattern = pattern_of(&wang->tiles.items[i], color, other);
        if (pattern != UNUSABLE) {
            counts[pattern]++;
        }
    }
    for (size_t pattern = 0, used = 0; pattern < SB_WANG_PATTERNS; used += counts[pattern++]) {
        out->best[pattern].items = options + used;
    }
    for (size_t i = 0; i < wang->tiles.count; i++) {
        const sb_wang_tile *tile = &wang->tiles.items[i];
        int32_t pattern = pattern_of(tile, color, other);
        if (pattern != UNUSABLE) {
            sb_tile_options *list = &out->best[pattern];
            sb_tile_option *next = options + (list->items - options) + list->count;
            sb_decimal before = list->count++ == 0 ? 0 : next[-1].sum;
            *next = (sb_tile_option){set->first + (uint32_t)tile->tile,
                                     before + sb_tile_probability(set, tile->tile)};
            is_wall[tile->tile] = true;
        }
    }
    fill_gaps(out, counts);
    return SB_OK;
}
