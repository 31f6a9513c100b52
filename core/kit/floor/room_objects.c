/* The objects that a designer drew in rooms, copied to where those rooms lie. */
#include "base/trig.h"
#include "kit/art/properties.h"
#include "kit/art/render.h"
#include "kit/floor/outputs.h"

/* Copies are numbered from 1 in the order of the room's layers. 0 if no object has this id. */
static int32_t number_of(const sb_pack_room *room, int64_t id) {
    int32_t number = 0;
    for (size_t i = 0; i < room->map.art.layers.count; i++) {
        const sb_art_layer *layer = &room->map.art.layers.items[i];
        for (size_t j = 0; layer->kind == SB_LAYER_OBJECTS && j < layer->objects.count; j++) {
            number++;
            if (layer->objects.items[j].id == id) {
                return number;
            }
        }
    }
    return 0;
}

sb_status sb_relink_properties(const sb_pack_room *room, int32_t base, sb_arena *arena,
                               sb_properties *properties) {
    sb_property *copy = NULL;
    for (size_t i = 0; i < properties->count; i++) {
        int64_t id = 0;
        if (properties->items[i].type != SB_PROPERTY_OBJECT ||
            sb_number_parse(sb_text_of(properties->items[i].value), 0, &id) != SB_NUMBER_EXACT) {
            continue;
        }
        if (copy == NULL) {
            copy = SB_TAKE(arena, sb_property, properties->count);
            if (copy == NULL) {
                return SB_NO_MEMORY;
            }
            properties->items = memcpy(copy, properties->items, properties->count * sizeof *copy);
        }
        int32_t number = number_of(room, id);
        copy[i].value = sb_integer_string(arena, number == 0 ? 0 : base + number);
        if (copy[i].value == NULL) {
            return SB_NO_MEMORY;
        }
    }
    return SB_OK;
}

static sb_status mirror_points(sb_art_object *object, uint32_t mirror, sb_arena *arena) {
    sb_art_point *points = SB_TAKE(arena, sb_art_point, object->points.count);
    if (points == NULL) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < object->points.count; i++) {
        sb_art_point point = object->points.items[i];
        points[i] = (sb_art_point){(mirror & SB_MIRROR_X) != 0 ? -point.x : point.x,
                                   (mirror & SB_MIRROR_Y) != 0 ? -point.y : point.y};
    }
    object->points.items = points;
    return SB_OK;
}

/* A mirrored rectangle lies on the other side of its anchor, so the anchor moves across it. */
static void move_anchor(sb_art_object *object, uint32_t mirror, sb_art_sets sets) {
    const sb_art_set *set = sb_art_set_of(sets, object->cell);
    sb_halves anchor = set == NULL ? (sb_halves){0, 0} : sb_anchor_halves(set->anchor);
    double across = (mirror & SB_MIRROR_X) != 0 ? (double)(object->width * (anchor.across - 1)) : 0;
    double down = (mirror & SB_MIRROR_Y) != 0 ? (double)(object->height * (anchor.down - 1)) : 0;
    sb_rotation turn = sb_sincos(sb_decimal_value(object->rotation));
    object->x += sb_number_round(across * turn.cosine - down * turn.sine, 0);
    object->y += sb_number_round(across * turn.sine + down * turn.cosine, 0);
    if (set != NULL) {
        object->cell ^= ((mirror & SB_MIRROR_X) != 0 ? SB_CELL_FLIP_X : 0) |
                        ((mirror & SB_MIRROR_Y) != 0 ? SB_CELL_FLIP_Y : 0);
    }
}

static sb_status move_object(const sb_floor *floor, const sb_floor_room *room, sb_arena *arena,
                             sb_art_object *object) {
    const sb_art *art = &room->source->map.art;
    sb_decimal tile_width = art->tile_width * SB_DECIMAL_ONE;
    sb_decimal tile_height = art->tile_height * SB_DECIMAL_ONE;
    if ((room->mirror & SB_MIRROR_X) != 0) {
        object->x = room->area.width * tile_width - object->x;
        object->rotation = -object->rotation;
    }
    if ((room->mirror & SB_MIRROR_Y) != 0) {
        object->y = room->area.height * tile_height - object->y;
        object->rotation = -object->rotation;
    }
    object->x += room->area.x * tile_width;
    object->y += (floor->height - room->area.y - room->area.height) * tile_height;
    if (room->mirror != 0 && object->points.count > 0) {
        return mirror_points(object, room->mirror, arena);
    }
    if (room->mirror != 0) {
        move_anchor(object, room->mirror, floor->pack.content->sets);
    }
    return SB_OK;
}

/* With `next` NULL, this only counts each layer's objects. */
static sb_status copy_room(const sb_floor *floor, const sb_floor_room *room, int32_t base,
                           sb_arena *arena, sb_art_layer *layers, sb_art_object **next) {
    const sb_art *art = &room->source->map.art;
    const uint16_t *targets = sb_room_index_of(floor->pack.content, room->source)->layers;
    int32_t id = base;
    for (size_t i = 0; i < art->layers.count; i++) {
        const sb_art_layer *own = &art->layers.items[i];
        size_t count = own->kind == SB_LAYER_OBJECTS ? own->objects.count : 0;
        if (next == NULL && count > 0) {
            layers[targets[i]].objects.count += count;
        }
        for (size_t j = 0; next != NULL && j < count; j++) {
            sb_art_object *object = next[targets[i]]++;
            *object = own->objects.items[j];
            object->id = ++id;
            if (move_object(floor, room, arena, object) != SB_OK ||
                sb_relink_properties(room->source, base, arena, &object->properties) != SB_OK) {
                return SB_NO_MEMORY;
            }
        }
    }
    return SB_OK;
}

static sb_status copy_rooms(const sb_floor *floor, sb_arena *arena, sb_art_layer *layers,
                            sb_art_object **next, int32_t *bases) {
    sb_status status = SB_OK;
    bases[0] = 0;
    for (size_t id = 0; id < floor->rooms.count && status == SB_OK; id++) {
        const sb_floor_room *room = &floor->rooms.items[id];
        bases[id + 1] = bases[id];
        if (room->source != NULL) {
            bases[id + 1] += sb_room_index_of(floor->pack.content, room->source)->object_count;
            status = copy_room(floor, room, bases[id], arena, layers, next);
        }
    }
    return status;
}

sb_status sb_floor_copy_objects(const sb_floor *floor, sb_arena *arena, sb_art_layer *layers,
                                int32_t *bases) {
    size_t count = sb_theme_of(floor->pack.content)->art.layers.count;
    sb_art_object **next = SB_TAKE(arena, sb_art_object *, count);
    if (next == NULL || copy_rooms(floor, arena, layers, NULL, bases) != SB_OK) {
        return SB_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        layers[i].objects.items = next[i] = SB_TAKE(arena, sb_art_object, layers[i].objects.count);
        if (next[i] == NULL) {
            return SB_NO_MEMORY;
        }
    }
    return copy_rooms(floor, arena, layers, next, bases);
}
