/* Working out, from a pack's rooms and tile sets, how the floors that Seedbed makes should look. */
#include "base/order.h"
#include "kit/floor/walls.h"
#include "kit/pack/prepare.h"

/* Room for the two that are added where rooms have none. */
enum { MOST_LAYERS = SB_PACK_MAX_LAYERS + 2 };

typedef struct designer {
    sb_inspector *inspector;
    const sb_pack *pack;
    sb_arena *arena;
    sb_names typed;
    sb_room_index *rooms;
    sb_theme *theme;
    sb_art_layer *layers;
    bool *used;     /* For each set. */
    bool has_rooms; /* With art. Then floors and walls come only from the sets that they use. */
} designer;

static size_t find_layer(const designer *work, const sb_art_layer *own, const bool *taken) {
    size_t at = 0;
    for (; at < work->theme->art.layers.count; at++) {
        const sb_art_layer *layer = &work->layers[at];
        if ((taken == NULL || !taken[at]) && layer->kind == own->kind &&
            strcmp(sb_string(layer->name), sb_string(own->name)) == 0) {
            break;
        }
    }
    return at;
}

/* A layer that is new goes right over the one that it lies over in its room. Picture layers, which
 * are hidden, are left out, and so are layers that held only marks. With `out`, this says instead
 * where each of the room's layers is. */
static void join_layers(const designer *work, const sb_art *art, uint16_t *out) {
    bool taken[MOST_LAYERS] = {false};
    size_t *count = &work->theme->art.layers.count;
    size_t next = 0;
    for (size_t i = 0; i < art->layers.count; i++) {
        const sb_art_layer *own = &art->layers.items[i];
        if (own->kind == SB_LAYER_PICTURE ||
            (own->kind == SB_LAYER_OBJECTS && own->objects.count == 0)) {
            continue;
        }
        size_t at = find_layer(work, own, taken);
        if (at == *count) {
            if (!sb_require(work->inspector, *count < SB_PACK_MAX_LAYERS,
                            "brings the rooms' layers to over %d names. Use the same names in all.",
                            SB_PACK_MAX_LAYERS)) {
                return;
            }
            at = next;
            memmove(work->layers + at + 1, work->layers + at, (*count - at) * sizeof *own);
            memmove(taken + at + 1, taken + at, (*count - at) * sizeof *taken);
            work->layers[at] = *own;
            work->layers[at].cells = NULL;
            work->layers[at].narrow_cells = NULL;
            work->layers[at].objects = (sb_art_objects){0};
            ++*count;
        }
        taken[at] = true;
        next = at + 1;
        if (out != NULL) {
            out[i] = (uint16_t)at;
        }
    }
}

static sb_status gather_rooms(designer *work) {
    const sb_pack *pack = work->pack;
    for (size_t i = 0; i < pack->rooms.count; i++) {
        const sb_pack_map *map = &pack->rooms.items[i].map;
        if (map->art.layers.count > 0 && !work->has_rooms) {
            work->has_rooms = true;
            work->theme->art = map->art;
            work->theme->art.layers.count = 0;
        }
        sb_inspect(work->inspector, "rooms", i, "room", map->name);
        join_layers(work, &map->art, NULL);
        sb_mark_sets(pack, map, work->used);
    }
    for (size_t i = 0; i < pack->rooms.count && work->inspector->status == SB_OK; i++) {
        const sb_art *art = &pack->rooms.items[i].map.art;
        uint16_t *layers = SB_NEW(work->arena, uint16_t, art->layers.count);
        if (layers == NULL) {
            return SB_NO_MEMORY;
        }
        join_layers(work, art, layers);
        work->rooms[i].layers = layers;
    }
    return work->inspector->status;
}

/* The count of each cell on each layer, in a table that keeps the commonest by the method of Misra
 * and Gries. It holds every pair that makes up over a sixty-fourth of the votes. */
enum { CANDIDATES = 64 };

typedef struct candidate {
    sb_cell cell;
    uint16_t layer;
    uint32_t votes;
} candidate;

static void vote(candidate *all, sb_cell cell, uint16_t layer) {
    candidate *vacant = NULL;
    for (candidate *one = all; one < all + CANDIDATES; one++) {
        if (one->votes > 0 && one->cell == cell && one->layer == layer) {
            one->votes++;
            return;
        }
        vacant = vacant == NULL && one->votes == 0 ? one : vacant;
    }
    if (vacant != NULL) {
        *vacant = (candidate){cell, layer, 1};
        return;
    }
    for (candidate *one = all; one < all + CANDIDATES; one++) {
        one->votes--;
    }
}

static sb_cell visible_cell(const sb_pack_map *map, size_t layer, int32_t at) {
    const sb_art_layer *own = &map->art.layers.items[layer];
    if (own->kind != SB_LAYER_TILES || own->hidden) {
        return 0;
    }
    return own->cells[(map->height - 1 - at / map->width) * map->width + at % map->width];
}

/* A floor votes for its lowest cell, and a wall or obstacle for its highest. Returns whether the
 * tile has any cell on a layer below the one that it voted for. */
static bool vote_for_tile(const designer *work, size_t room, int32_t at, candidate *all) {
    const sb_pack_map *map = &work->pack->rooms.items[room].map;
    size_t count = map->art.layers.count;
    bool has_voted = false;
    for (size_t i = 0; i < count; i++) {
        size_t layer = map->tiles[at] == SB_TILE_FLOOR ? i : count - 1 - i;
        sb_cell cell = visible_cell(map, layer, at);
        if (cell != 0 && has_voted) {
            return true;
        }
        if (cell != 0) {
            vote(all, cell, work->rooms[room].layers[layer]);
            has_voted = true;
        }
    }
    return false;
}

/* The commonest look of a kind of tile in the rooms. It has no votes if there is none. */
static candidate usual_look(const designer *work, sb_room_tile tile, bool *is_mostly_stacked) {
    candidate all[CANDIDATES] = {{0}};
    int64_t stacked = 0;
    for (size_t i = 0; i < work->pack->rooms.count; i++) {
        const sb_pack_map *map = &work->pack->rooms.items[i].map;
        for (int32_t at = 0; map->art.layers.count > 0 && at < map->width * map->height; at++) {
            if (map->tiles[at] == tile) {
                stacked += vote_for_tile(work, i, at, all) ? 1 : -1;
            }
        }
    }
    candidate best = {0};
    for (size_t i = 0; i < CANDIDATES; i++) {
        best = all[i].votes > best.votes ? all[i] : best;
    }
    *is_mostly_stacked = stacked > 0;
    return best;
}

static size_t set_index(const designer *work, sb_cell cell) {
    return (size_t)(sb_art_set_of(work->pack->sets, cell) - work->pack->sets.items);
}

static bool may_build_with(const designer *work, size_t set) {
    return !work->has_rooms || work->used[set];
}

/* The tiles of this type, or else `usual` if it is not 0. */
static sb_status list_options(const designer *work, const char *type, sb_cell usual,
                              sb_tile_options *out) {
    const sb_named *first = sb_names_find(work->typed, type);
    size_t most = 0;
    while (first != NULL && first + most < work->typed.items + work->typed.count &&
           strcmp(first[most].name, type) == 0) {
        most++;
    }
    sb_tile_option *options = SB_TAKE(work->arena, sb_tile_option, most + 1);
    if (options == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_tile_options){options, 0};
    sb_decimal sum = 0;
    for (size_t i = 0; i < most && out->count < SB_PACK_MAX_ENTRIES; i++) {
        const sb_art_set *set = sb_art_set_of(work->pack->sets, first[i].index);
        if (may_build_with(work, set_index(work, first[i].index))) {
            sum += sb_tile_probability(set, (int32_t)(first[i].index - set->first));
            options[out->count++] = (sb_tile_option){first[i].index, sum};
        }
    }
    if (out->count == 0 && usual != 0) {
        options[out->count++] = (sb_tile_option){usual, SB_DECIMAL_ONE};
    }
    return SB_OK;
}

static size_t add_layer(const designer *work, const char *name) {
    sb_art_layer *layer = &work->layers[work->theme->art.layers.count];
    *layer = sb_art_layer_defaults(SB_LAYER_TILES);
    layer->name = name;
    return work->theme->art.layers.count++;
}

static sb_status choose_tiles(const designer *work) {
    sb_theme *theme = work->theme;
    bool unused = false;
    candidate floor = usual_look(work, SB_TILE_FLOOR, &unused);
    candidate wall = usual_look(work, SB_TILE_WALL, &theme->has_floor_under_walls);
    candidate obstacle = usual_look(work, SB_TILE_OBSTACLE, &unused);
    theme->floor_layer = floor.votes > 0 ? floor.layer : add_layer(work, "floor");
    theme->wall_layer = wall.votes > 0 ? wall.layer : add_layer(work, "walls");
    /* A floor that lay over the walls would hide them. */
    theme->wall_layer =
        theme->wall_layer < theme->floor_layer ? theme->floor_layer : theme->wall_layer;
    if (list_options(work, "floor", floor.cell, &theme->floor) != SB_OK ||
        list_options(work, "wall", wall.cell, &theme->wall) != SB_OK ||
        list_options(work, "obstacle", obstacle.cell, &theme->obstacle) != SB_OK) {
        return SB_NO_MEMORY;
    }
    theme->obstacle = theme->obstacle.count > 0 ? theme->obstacle : theme->wall;
    for (sb_sprite sprite = SB_SPRITE_FLOOR; sprite <= SB_SPRITE_LAST; sprite++) {
        const sb_named *tile = sb_names_find(work->typed, sb_full_tile_set.tiles[sprite - 1].type);
        theme->sprites[sprite] = tile == NULL ? 0 : tile->index;
    }
    return SB_OK;
}

/* The first colour that is called `name`; or with NULL, that wholly covers a solid tile. 0 if none.
 */
static uint8_t find_color(const sb_art_set *set, const sb_wang_set *wang, const char *name) {
    for (size_t i = 0; name != NULL && i < wang->colors.count; i++) {
        const char *own = sb_string(wang->colors.items[i].name);
        if (strcmp(own, name) == 0 || sb_text_is_word(sb_text_of(own), name)) {
            return (uint8_t)(i + 1);
        }
    }
    for (size_t i = 0; name == NULL && i < wang->tiles.count; i++) {
        const uint8_t *colors = wang->tiles.items[i].colors;
        const sb_art_tile *tile = sb_art_tile_of(set, wang->tiles.items[i].tile);
        size_t first = wang->kind == SB_WANG_CORNER;
        bool is_whole = tile != NULL && tile->solid && colors[first] != 0;
        for (size_t at = first; at < 8; at += wang->kind == SB_WANG_MIXED ? 1 : 2) {
            is_whole &= colors[at] == colors[first];
        }
        if (is_whole) {
            return colors[first];
        }
    }
    return 0;
}

static sb_status find_wang_set(const designer *work, const char *name, bool in_any_set) {
    for (size_t i = 0; i < work->pack->sets.count; i++) {
        const sb_art_set *set = &work->pack->sets.items[i];
        for (size_t j = 0; (in_any_set || may_build_with(work, i)) && j < set->wang_sets.count;
             j++) {
            uint8_t color = find_color(set, &set->wang_sets.items[j], name);
            if (color == 0) {
                continue;
            }
            sb_wall_tiles *walls = SB_TAKE(work->arena, sb_wall_tiles, 1);
            if (walls == NULL || sb_wall_tiles_create(set, &set->wang_sets.items[j], color,
                                                      work->arena, walls) != SB_OK) {
                return SB_NO_MEMORY;
            }
            /* With any tile at all, every pattern has one. */
            work->theme->wang = walls->best[0].count > 0 ? walls : NULL;
            return SB_OK;
        }
    }
    return SB_OK;
}

static sb_status choose_wang_set(const designer *work) {
    const char *name = sb_string(work->pack->wall_color);
    sb_status status = find_wang_set(work, *name == '\0' ? "wall" : name, *name != '\0');
    if (status != SB_OK || work->theme->wang != NULL) {
        return status;
    }
    sb_inspect(work->inspector, NULL, 0, "pack", work->pack->name);
    return sb_require(work->inspector, *name == '\0',
                      "has the wall_color %s, which no tile of a Wang set has.",
                      sb_quote(sb_text_of(name)).text)
               ? find_wang_set(work, NULL, false)
               : SB_INVALID;
}

/* The first of them sets the size of the tiles, if no room has. */
static void use_cell(const designer *work, sb_cell cell) {
    if (cell == 0) {
        return;
    }
    size_t set = set_index(work, cell);
    sb_art *art = &work->theme->art;
    work->used[set] = true;
    if (art->tile_width == 0) {
        art->tile_width =
            sb_clamp(work->pack->sets.items[set].tile_width, 1, SB_PACK_MAX_TILE_SIZE);
        art->tile_height =
            sb_clamp(work->pack->sets.items[set].tile_height, 1, SB_PACK_MAX_TILE_SIZE);
    }
}

static void use_chosen_cells(const designer *work, const sb_tables *tables) {
    const sb_theme *theme = work->theme;
    const sb_tile_options lists[] = {theme->floor, theme->wall, theme->obstacle};
    const sb_pack_entries entries[] = {tables->monsters, tables->bosses, tables->items,
                                       tables->drops};
    use_cell(work, theme->wang == NULL ? 0 : theme->wang->first);
    for (size_t i = 0; i < SB_COUNT(lists); i++) {
        for (size_t j = 0; j < lists[i].count; j++) {
            use_cell(work, lists[i].items[j].cell);
        }
    }
    for (size_t i = 0; i < SB_COUNT(theme->sprites); i++) {
        use_cell(work, theme->sprites[i]);
    }
    for (size_t i = 0; i < SB_COUNT(entries); i++) {
        for (size_t j = 0; j < entries[i].count; j++) {
            use_cell(work, entries[i].items[j].look);
        }
    }
    for (size_t i = 0; i < work->pack->rooms.count; i++) {
        const sb_pack_map *map = &work->pack->rooms.items[i].map;
        for (size_t j = 0; j < map->marks.count; j++) {
            use_cell(work, map->marks.items[j].look);
        }
    }
}

static sb_status list_sets(const designer *work, sb_art_sets all) {
    const sb_pack *pack = work->pack;
    sb_theme *theme = work->theme;
    sb_art_set *sets = NULL;
    size_t count = 0;
    if (sb_copy_sets(all, work->used, work->arena, &sets, &count) != SB_OK ||
        sb_sprite_art_set(&sb_full_tile_set, work->arena, &sets[count]) != SB_OK) {
        return SB_NO_MEMORY;
    }
    const sb_art_set *last = pack->sets.count == 0 ? NULL : &pack->sets.items[pack->sets.count - 1];
    theme->first_spare = last == NULL ? 1 : last->first + (uint32_t)last->count;
    sets[count].first = theme->first_spare;
    sets[count].picture = (int32_t)pack->pictures.count;
    sets[count].tile_width = theme->art.tile_width;
    sets[count].tile_height = theme->art.tile_height;
    theme->sets = (sb_art_sets){sets, count + 1};
    theme->art.layers.items = work->layers;
    return SB_OK;
}

sb_status sb_index_art(sb_inspector *inspector, sb_names typed, sb_room_index *rooms,
                       sb_pack_index *index) {
    sb_arena *arena = inspector->arena;
    designer work = {.inspector = inspector,
                     .pack = inspector->pack,
                     .arena = arena,
                     .typed = typed,
                     .rooms = rooms};
    work.theme = SB_NEW(arena, sb_theme, 1);
    work.layers = SB_TAKE(arena, sb_art_layer, MOST_LAYERS);
    work.used = SB_NEW(arena, bool, work.pack->sets.count);
    if (work.theme == NULL || work.layers == NULL || work.used == NULL) {
        return SB_NO_MEMORY;
    }
    sb_status status = gather_rooms(&work);
    status = status == SB_OK ? choose_tiles(&work) : status;
    status = status == SB_OK ? choose_wang_set(&work) : status;
    status =
        status == SB_OK ? sb_find_solid_tiles(work.pack, work.theme, arena, &index->sets) : status;
    if (status != SB_OK) {
        return status;
    }
    use_chosen_cells(&work, &index->tables);
    if (work.theme->art.tile_width == 0) {
        return SB_OK;
    }
    index->theme = work.theme;
    return list_sets(&work, index->sets);
}
