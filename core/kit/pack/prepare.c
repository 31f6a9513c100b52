/* From a pack as it was written to one that generators can read. */
#include "kit/pack/prepare.h"

#include "base/order.h"

#include <stdio.h>

static sb_status list_typed_tiles(const sb_pack *pack, sb_arena *arena, sb_names *out) {
    size_t most = 0;
    for (size_t i = 0; i < pack->sets.count; i++) {
        most += pack->sets.items[i].tiles.count;
    }
    sb_named *names = SB_TAKE(arena, sb_named, most);
    if (names == NULL) {
        return SB_NO_MEMORY;
    }
    size_t count = 0;
    for (size_t i = 0; i < pack->sets.count; i++) {
        const sb_art_set *set = &pack->sets.items[i];
        for (size_t j = 0; j < set->tiles.count; j++) {
            const sb_art_tile *tile = &set->tiles.items[j];
            if (*sb_string(tile->type) != '\0') {
                names[count++] = (sb_named){tile->type, set->first + (uint32_t)tile->id};
            }
        }
    }
    return sb_names_sort(names, count, arena, out);
}

/* A table, and its entries by name. */
typedef struct directory {
    const char *list;
    sb_pack_entries entries;
    sb_names names;
} directory;

static const sb_pack_entry *look_up(const directory *table, const char *name) {
    const sb_named *named = sb_names_find(table->names, name);
    return named == NULL ? NULL : &table->entries.items[named->index];
}

/* `tables` has one for each solid kind of entity. */
static const sb_pack_entry *entry_of(sb_inspector *inspector, const directory *tables,
                                     const sb_mark *mark) {
    const char *name = sb_string(mark->name);
    if (mark->kind > SB_ENTITY_STOCK || *name == '\0') {
        return NULL;
    }
    const sb_pack_entry *entry = look_up(&tables[mark->kind], name);
    if (entry == NULL && mark->kind == SB_ENTITY_CHEST) {
        entry = look_up(&tables[SB_ENTITY_DROP], name);
    }
    if (entry == NULL) {
        sb_require(inspector, false,
                   "names %s, which is not among the %s. Add it there, or clear the name to let "
                   "the table choose.",
                   sb_quote(sb_text_of(name)).text, tables[mark->kind].list);
    } else if (entry->unique) {
        sb_require(inspector, false,
                   "names the unique item %s, but a room may appear many times. Clear the name, or "
                   "do not make the item unique.",
                   sb_quote(sb_text_of(name)).text);
    }
    return entry;
}

static sb_status read_marks(sb_inspector *inspector, const directory *tables,
                            const sb_pack_map *map, sb_room_index *index) {
    const sb_pack_entry **entries =
        SB_TAKE(inspector->arena, const sb_pack_entry *, map->marks.count);
    if (entries == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < map->marks.count; i++) {
        entries[i] = entry_of(inspector, tables, &map->marks.items[i]);
        index->marked |= 1U << map->marks.items[i].kind;
    }
    index->entries = entries;
    for (size_t i = 0; i < map->art.layers.count; i++) {
        const sb_art_layer *layer = &map->art.layers.items[i];
        index->object_count += layer->kind == SB_LAYER_OBJECTS ? (int32_t)layer->objects.count : 0;
    }
    return SB_OK;
}

static sb_status shape_rooms(sb_inspector *inspector, const sb_tables *all, sb_room_shape *shapes,
                             sb_room_index *rooms) {
    const sb_pack *pack = inspector->pack;
    directory tables[] = {[SB_ENTITY_MONSTER] = {.list = "monsters", .entries = all->monsters},
                          [SB_ENTITY_BOSS] = {.list = "bosses", .entries = all->bosses},
                          [SB_ENTITY_DROP] = {.list = "drops", .entries = all->drops},
                          [SB_ENTITY_CHEST] = {.list = "items", .entries = all->items},
                          [SB_ENTITY_STOCK] = {.list = "items", .entries = all->items}};
    int32_t most_area = 0;
    for (size_t i = 0; i < pack->rooms.count; i++) {
        const sb_pack_map *map = &pack->rooms.items[i].map;
        most_area = sb_max(most_area, (map->width + 2) * (map->height + 2));
    }
    sb_room_scratch scratch = {.marks = SB_TAKE(inspector->arena, uint8_t, most_area)};
    scratch.queue = SB_TAKE(inspector->arena, int32_t, most_area);
    sb_status status = scratch.marks == NULL || scratch.queue == NULL ? SB_NO_MEMORY : SB_OK;
    for (size_t i = 0; i < SB_COUNT(tables) && status == SB_OK; i++) {
        status = sb_names_of(tables[i].entries.items, tables[i].entries.count,
                             sizeof(sb_pack_entry), inspector->arena, &tables[i].names);
    }
    for (size_t i = 0; i < pack->rooms.count && status == SB_OK; i++) {
        const sb_pack_room *room = &pack->rooms.items[i];
        sb_inspect(inspector, "rooms", i, "room", room->map.name);
        status = read_marks(inspector, tables, &room->map, &rooms[i]);
        if (status == SB_OK) {
            status = sb_shape_room(inspector, room, scratch, &shapes[i], &rooms[i]);
        }
    }
    return status == SB_OK ? inspector->status : status;
}

static uint16_t door_sets_of(const sb_pack_room *room, const sb_room_shape *shape) {
    uint16_t sets = 0;
    for (unsigned sides = 0; sides < 1U << SB_SIDE_COUNT; sides++) {
        for (uint32_t mirror = 0; mirror < SB_MIRROR_COUNT; mirror++) {
            sets |= (uint16_t)(sb_mirror_fits(room, shape, mirror, sides) << sides);
        }
    }
    return sets;
}

static sb_status list_options(const sb_pack *pack, const sb_room_shape *shapes, sb_room_type type,
                              sb_arena *arena, sb_room_options *out) {
    size_t most = 0;
    for (size_t i = 0; i < pack->rooms.count; i++) {
        most += pack->rooms.items[i].types >> type & 1;
    }
    sb_room_option *options = SB_TAKE(arena, sb_room_option, most);
    if (options == NULL) {
        return SB_NO_MEMORY;
    }
    *out = (sb_room_options){options, 0};
    for (size_t i = 0; i < pack->rooms.count; i++) {
        const sb_pack_room *room = &pack->rooms.items[i];
        if ((room->types >> type & 1) != 0 && room->weight > 0) {
            options[out->count++] = (sb_room_option){.weight = room->weight,
                                                     .room = (int32_t)i,
                                                     .width = (int16_t)room->map.width,
                                                     .height = (int16_t)room->map.height,
                                                     .min_floor = (int16_t)room->floors.min,
                                                     .max_floor = (int16_t)room->floors.max,
                                                     .door_sets = door_sets_of(room, &shapes[i])};
        }
    }
    return SB_OK;
}

/* Sprites are square, so they are drawn at the longer side and then squeezed in place. */
static sb_status draw_spare_picture(const sb_theme *theme, sb_arena *arena, sb_art_picture *out) {
    enum { NAME_SIZE = sizeof "seedbed-512x512.png" };
    const sb_tile_set *set = &sb_full_tile_set;
    int32_t width = theme == NULL ? set->tile_size : theme->art.tile_width;
    int32_t height = theme == NULL ? set->tile_size : theme->art.tile_height;
    int32_t size = sb_max(width, height);
    char *file = SB_TAKE(arena, char, NAME_SIZE);
    sb_image sheet;
    if (file == NULL || sb_draw_sprite_sheet(arena, set, size, &sheet) != SB_OK ||
        snprintf(file, NAME_SIZE, "seedbed-%dx%d.png", width, height) >= NAME_SIZE) {
        return SB_NO_MEMORY;
    }
    *out = (sb_art_picture){file, {set->columns * width, set->rows * height, sheet.pixels}};
    for (int32_t y = 0; y < out->image.height; y++) {
        const sb_color *row = sheet.pixels + (2 * y + 1) * size / (2 * height) * sheet.width;
        for (int32_t x = 0; x < out->image.width; x++) {
            out->image.pixels[y * out->image.width + x] = row[(2 * x + 1) * size / (2 * width)];
        }
    }
    return SB_OK;
}

static sb_status derive(sb_inspector *inspector, sb_pack *pack) {
    sb_arena *arena = inspector->arena;
    sb_pack_index *index = SB_NEW(arena, sb_pack_index, 1);
    sb_room_shape *shapes = SB_NEW(arena, sb_room_shape, pack->rooms.count);
    sb_room_index *rooms = SB_NEW(arena, sb_room_index, pack->rooms.count);
    sb_names typed;
    if (index == NULL || shapes == NULL || rooms == NULL ||
        list_typed_tiles(pack, arena, &typed) != SB_OK ||
        sb_index_tables(pack, typed, arena, index) != SB_OK) {
        return SB_NO_MEMORY;
    }
    index->rooms = rooms;
    sb_status status = shape_rooms(inspector, &index->tables, shapes, rooms);
    for (sb_room_type type = 0; type < SB_ROOM_TYPE_COUNT && status == SB_OK; type++) {
        status = list_options(pack, shapes, type, arena, &index->options[type]);
    }
    status = status == SB_OK ? sb_index_art(inspector, typed, rooms, index) : status;
    status = status == SB_OK ? sb_measure_pack(pack, arena, index) : status;
    status =
        status == SB_OK ? draw_spare_picture(index->theme, arena, &pack->spare_picture) : status;
    if (status == SB_OK) {
        pack->shapes = shapes;
        pack->index = index;
    }
    return status;
}

sb_status sb_pack_prepare(sb_pack *pack, sb_arena *arena, sb_problems *problems) {
    sb_inspector inspector = {.pack = pack, .arena = arena, .problems = problems};
    pack->shapes = NULL;
    pack->index = NULL;
    sb_check_pack(&inspector);
    return inspector.status == SB_OK ? derive(&inspector, pack) : inspector.status;
}
