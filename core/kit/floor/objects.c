/* A floor's rooms, doors and entities as the objects of a tile map. */
#include "kit/art/properties.h"
#include "kit/art/render.h"
#include "kit/floor/outputs.h"

enum { MOST_NUMBERS = 3, MOST_PROPERTIES = MOST_NUMBERS + 1, DIGITS = sizeof "-2147483648" };

const struct sb_layer_names sb_object_layer_names[SB_OBJECT_LAYERS] = {
    {"rooms", "pack_rooms"}, {"doors", "pack_doors"}, {"entities", "pack_entities"}};

/* Each pointer is to the next free one. */
typedef struct lister {
    const sb_floor *floor;
    const sb_drawing *drawing;
    sb_game_engine engine;
    const int32_t *bases;
    sb_arena *arena;
    sb_map_object *plain;
    sb_map_property *numbers;
    sb_art_object *objects;
    sb_property *properties;
    char *digits;
    int32_t last_id;
    sb_status status;
} lister;

static void add_object(lister *list, const char *type, const char *name, sb_patch area) {
    int32_t top = list->floor->height - area.y - area.height;
    sb_decimal width = list->drawing->art.tile_width * SB_DECIMAL_ONE;
    sb_decimal height = list->drawing->art.tile_height * SB_DECIMAL_ONE;
    *list->plain++ = (sb_map_object){.name = name,
                                     .type = type,
                                     .x = area.x,
                                     .y = top,
                                     .width = area.width,
                                     .height = area.height,
                                     .properties = {list->numbers, 0}};
    *list->objects++ = (sb_art_object){.id = ++list->last_id,
                                       .name = name,
                                       .type = type,
                                       .x = area.x * width,
                                       .y = top * height,
                                       .width = area.width * width,
                                       .height = area.height * height,
                                       .properties = {list->properties, 0}};
}

/* The functions from here on add to the latest object. */
static void add_property(lister *list, sb_property property) {
    *list->properties++ = property;
    list->objects[-1].properties.count++;
}

static void add_number(lister *list, const char *name, int32_t value) {
    *list->numbers++ = (sb_map_property){name, value};
    list->plain[-1].properties.count++;
    add_property(list, (sb_property){name, SB_PROPERTY_INT, list->digits});
    list->digits = sb_number_write(list->digits, value, 0);
    *list->digits++ = '\0';
}

/* They take the place of Seedbed's that have the same names. */
static void add_designers_properties(lister *list, sb_properties own, int32_t room) {
    const sb_pack_room *source = room == SB_NO_ID ? NULL : list->floor->rooms.items[room].source;
    sb_properties *properties = &list->objects[-1].properties;
    if ((source != NULL && list->bases != NULL &&
         sb_relink_properties(source, list->bases[room], list->arena, &own) != SB_OK) ||
        sb_properties_join(own, *properties, list->arena, properties) != SB_OK) {
        list->status = SB_NO_MEMORY;
    }
}

/* Otherwise these importers would make a solid body of the rectangle. */
static void make_trigger(lister *list) {
    if (list->engine == SB_GAME_ENGINE_UNITY) {
        add_property(list, (sb_property){"unity:IsTrigger", SB_PROPERTY_BOOL, "true"});
    } else if (list->engine == SB_GAME_ENGINE_GODOT) {
        add_property(list, (sb_property){"godot_node_type", SB_PROPERTY_STRING, "area"});
    }
}

/* The tile keeps its own size, and stands on the bottom left corner of the object's square. */
static void give_look(lister *list, sb_sprite sprite, sb_cell look) {
    const sb_theme *theme = sb_theme_of(list->floor->pack.content);
    sb_art_object *object = &list->objects[-1];
    list->plain[-1].tile = (sb_tile_number)sprite;
    object->y += object->height;
    if (theme == NULL) {
        object->cell = sprite;
        return;
    }
    object->cell = look != 0 ? look : sb_theme_sprite(theme, sprite);
    const sb_art_set *set = sb_art_set_of(theme->sets, object->cell);
    sb_box size = sb_tile_source_of(set, list->floor->pack.content->pictures, object->cell).box;
    sb_halves anchor = sb_anchor_halves(set->anchor);
    object->width = size.width * SB_DECIMAL_ONE;
    object->height = size.height * SB_DECIMAL_ONE;
    object->x += object->width * anchor.across / 2;
    object->y -= object->height * (2 - anchor.down) / 2;
}

static void add_rooms(lister *list) {
    for (int32_t id = 0; id < (int32_t)list->floor->rooms.count; id++) {
        const sb_floor_room *room = &list->floor->rooms.items[id];
        add_object(list, "room", sb_room_type_name(room->type), room->area);
        add_number(list, "distance", room->distance);
        add_number(list, "room", id);
        make_trigger(list);
        if (room->source != NULL) {
            add_property(list,
                         (sb_property){"template", SB_PROPERTY_STRING, room->source->map.name});
            add_designers_properties(list, room->source->map.properties, id);
        }
    }
}

static void add_doors(lister *list) {
    for (size_t i = 0; i < list->floor->doors.count; i++) {
        const sb_floor_door *door = &list->floor->doors.items[i];
        add_object(list, "door", sb_door_kind_name(door->kind), door->area);
        add_number(list, "a", door->a);
        add_number(list, "b", door->b);
        add_number(list, "key", door->key);
        make_trigger(list);
    }
}

static void add_entity(lister *list, const sb_entity *entity) {
    const sb_floor *floor = list->floor;
    bool is_object = entity->kind == SB_ENTITY_OBJECT;
    add_object(list, is_object ? sb_string(entity->mark->type) : sb_entity_kind_name(entity->kind),
               entity->name, (sb_patch){entity->x, entity->y, 1, 1});
    /* A map's looks need not be among the theme's sets. */
    give_look(list, sb_sprite_of_entity(entity), floor->map == NULL ? entity->look : 0);
    if (entity->kind == SB_ENTITY_KEY) {
        add_number(list, "key", entity->key);
    } else if (entity->kind == SB_ENTITY_STOCK) {
        add_number(list, "price", entity->price);
    } else if (entity->level > 0) {
        add_number(list, "level", entity->level);
    }
    if (entity->room != SB_NO_ID) {
        add_number(list, "room", entity->room);
    }
    if ((floor->has_stairs || floor->pack.content != NULL) && entity->cost + entity->value > 0) {
        add_number(list, entity->cost > 0 ? "cost" : "value", entity->cost + entity->value);
    }
    add_designers_properties(list, entity->properties, entity->room);
}

/* A marked object stays in the designer's own layer, where there is one. */
static bool is_drawn(const sb_floor *floor, const sb_entity *entity) {
    return entity->kind == SB_ENTITY_OBJECT && entity->room != SB_NO_ID &&
           sb_map_has_art(&floor->rooms.items[entity->room].source->map);
}

static void add_entities(lister *list) {
    const sb_floor *floor = list->floor;
    if (floor->start != SB_NO_ID) {
        const sb_floor_room *room = &floor->rooms.items[floor->start];
        add_object(list, "start", "start", (sb_patch){room->center_x, room->center_y, 1, 1});
        give_look(list, SB_SPRITE_START, 0);
        add_number(list, "room", floor->start);
    }
    for (size_t i = 0; i < floor->entities.count; i++) {
        if (!is_drawn(floor, &floor->entities.items[i])) {
            add_entity(list, &floor->entities.items[i]);
        }
    }
}

sb_status sb_floor_list_objects(const sb_floor *floor, sb_game_engine engine, const int32_t *bases,
                                sb_arena *arena, sb_tile_map *map, sb_art_layer *layers) {
    static void (*const fillers[SB_OBJECT_LAYERS])(lister *) = {add_rooms, add_doors, add_entities};
    size_t count = floor->rooms.count + floor->doors.count + floor->entities.count + 1;
    sb_object_layer *plain_layers = SB_TAKE(arena, sb_object_layer, SB_OBJECT_LAYERS);
    lister list = {.floor = floor,
                   .drawing = &map->drawing,
                   .engine = engine,
                   .bases = bases,
                   .arena = arena,
                   .last_id = bases == NULL ? 0 : bases[floor->rooms.count]};
    list.plain = SB_TAKE(arena, sb_map_object, count);
    list.objects = SB_TAKE(arena, sb_art_object, count);
    list.numbers = SB_TAKE(arena, sb_map_property, count * MOST_NUMBERS);
    list.properties = SB_TAKE(arena, sb_property, count * MOST_PROPERTIES);
    list.digits = SB_TAKE(arena, char, count *MOST_NUMBERS *DIGITS + SB_NUMBER_SIZE);
    if (plain_layers == NULL || list.plain == NULL || list.objects == NULL ||
        list.numbers == NULL || list.properties == NULL || list.digits == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < SB_OBJECT_LAYERS; i++) {
        const sb_map_object *first_plain = list.plain;
        const sb_art_object *first = list.objects;
        fillers[i](&list);
        size_t added = (size_t)(list.objects - first);
        /* Outlines would only clutter the editor's view, but importers may drop a hidden layer. */
        bool visible = i == SB_ENTITY_LAYER || engine != SB_GAME_ENGINE_NONE;
        plain_layers[i] =
            (sb_object_layer){sb_object_layer_names[i].usual, visible, {first_plain, added}};
        layers[i] = sb_art_layer_defaults(SB_LAYER_OBJECTS);
        layers[i].name = sb_object_layer_names[i].usual;
        layers[i].hidden = !visible;
        layers[i].objects = (sb_art_objects){first, added};
    }
    map->object_layers.items = plain_layers;
    map->object_layers.count = SB_OBJECT_LAYERS;
    return list.status;
}
