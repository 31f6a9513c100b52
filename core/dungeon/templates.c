/* Each room starts with its weight as credit, is drawn in proportion to that, and pays a fee when
 * it is used. So rooms of equal weight do not repeat until all that fit were used, and in the long
 * run each room still gets the share that its weight gives it. */
#include "dungeon/templates.h"

#include "base/order.h"
#include "dungeon/rules.h"
#include "kit/pack/index.h"

#include <assert.h>
#include <stdio.h>

/* A set of sides has bit n for side n. */
enum { SIDE_SETS = 1 << SB_SIDE_COUNT };

typedef struct sb_template {
    sb_decimal credit; /* Below 0 it is a debt. */
    const sb_room_option *option;
    uint16_t door_sets;
} sb_template;

static bool has_size(const sb_room_option *option, const sb_dungeon_params *params) {
    return option->width == params->room_width && option->height == params->room_height;
}

static bool is_on_floor(const sb_room_option *option, int32_t floor) {
    return floor >= option->min_floor && floor <= option->max_floor;
}

/* Checking. */

/* The most doors that a room of this type has on any seed, or 0 if there is no such room. */
static int32_t most_doors(const sb_dungeon_params *params, sb_room_type type) {
    int32_t any = sb_min(SB_SIDE_COUNT, sb_dungeon_room_total(params) - 1);
    switch (type) {
    case SB_ROOM_START:
        return any;
    case SB_ROOM_NORMAL:
        return params->rooms - 1 > params->shops ? any : 0;
    case SB_ROOM_SHOP:
        return params->shops > 0 ? any : 0;
    case SB_ROOM_TREASURE:
        return params->treasure_rooms > 0;
    case SB_ROOM_SECRET:
        return params->secret_rooms > 0 ? sb_min(SB_SIDE_COUNT, params->rooms) : 0;
    default:
        return 1;
    }
}

static int32_t count_sides(unsigned sides) {
    int32_t count = 0;
    for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
        count += (int32_t)(sides >> side & 1);
    }
    return count;
}

typedef struct side_list {
    char text[sizeof "up, down, left and right"];
} side_list;

static side_list list_sides(unsigned sides) {
    side_list list = {{0}};
    size_t size = 0;
    for (sb_room_side side = 0; side < SB_SIDE_COUNT; side++) {
        if ((sides >> side & 1) != 0) {
            const char *joint = sides >> (side + 1) == 0 ? " and " : ", ";
            size += (size_t)snprintf(list.text + size, sizeof list.text - size, "%s%s",
                                     size == 0 ? "" : joint, sb_room_side_name(side));
        }
    }
    return list;
}

static sb_phrase name_of(const sb_pack *pack, const sb_room_option *option) {
    return sb_quote(sb_text_of(pack->rooms.items[option->room].map.name));
}

static sb_status refuse_size(const sb_dungeon_params *params, sb_room_type type,
                             const sb_room_option *example, sb_problems *problems) {
    return sb_report(problems, SB_IMPOSSIBLE,
                     example->width != params->room_width ? "room_width" : "room_height",
                     "The pack has no %s room of %d by %d tiles. Its room %s is %d by %d. Ask for "
                     "room_width=%d and room_height=%d, or add a room of this size.",
                     sb_room_type_name(type), params->room_width, params->room_height,
                     name_of(params->pack.content, example).text, example->width, example->height,
                     example->width, example->height);
}

static sb_status refuse_floor(const sb_dungeon_params *params, sb_room_type type,
                              const sb_room_option *example, sb_problems *problems) {
    return sb_report(problems, SB_IMPOSSIBLE, "floor",
                     "The pack has no %s room of this size for floor %d. Its room %s is for floors "
                     "%d to %d. Ask for another floor, or widen a room's min_floor and max_floor.",
                     sb_room_type_name(type), params->floor,
                     name_of(params->pack.content, example).text, example->min_floor,
                     example->max_floor);
}

/* Names the room that lacks the fewest of these sides. */
static sb_status refuse_doors(const sb_dungeon_params *params, sb_room_type type, unsigned sides,
                              sb_problems *problems) {
    const sb_pack *pack = params->pack.content;
    sb_room_options options = pack->index->options[type];
    const sb_room_option *nearest = options.items;
    unsigned lacking = 0;
    for (const sb_room_option *each = options.items; each < options.items + options.count; each++) {
        unsigned missing = sides & ~(unsigned)pack->shapes[each->room].grid_doors[0];
        if (has_size(each, params) && is_on_floor(each, params->floor) &&
            (lacking == 0 || count_sides(missing) < count_sides(lacking))) {
            nearest = each;
            lacking = missing;
        }
    }
    return sb_report(
        problems, SB_IMPOSSIBLE, "pack",
        "Some seeds need a %s room with doors %s, and the pack has none for floor %d. "
        "Its room %s lacks %s. Mark a door on the middle tile of that wall, or on both "
        "middle tiles if its length is even.",
        sb_room_type_name(type), list_sides(sides).text, params->floor, name_of(pack, nearest).text,
        list_sides(lacking).text);
}

static sb_status check_type(const sb_dungeon_params *params, sb_room_type type,
                            sb_problems *problems) {
    sb_room_options options = params->pack.content->index->options[type];
    int32_t doors = most_doors(params, type);
    if (options.count == 0 || doors == 0) {
        return SB_OK;
    }
    const sb_room_option *of_size = NULL;
    unsigned door_sets = 0;
    for (const sb_room_option *each = options.items; each < options.items + options.count; each++) {
        if (has_size(each, params)) {
            of_size = of_size == NULL ? each : of_size;
            door_sets |= is_on_floor(each, params->floor) ? each->door_sets : 0U;
        }
    }
    if (of_size == NULL) {
        return refuse_size(params, type, options.items, problems);
    }
    if (door_sets == 0) { /* Any room at all has the empty set of sides. */
        return refuse_floor(params, type, of_size, problems);
    }
    for (unsigned sides = 1; sides < SIDE_SETS; sides++) {
        if (count_sides(sides) == doors && (door_sets >> sides & 1) == 0) {
            return refuse_doors(params, type, sides, problems);
        }
    }
    return SB_OK;
}

sb_status sb_templates_check(const sb_dungeon_params *params, sb_problems *problems) {
    sb_status status = SB_OK;
    for (sb_room_type type = 0; type < SB_ROOM_TYPE_COUNT && status == SB_OK; type++) {
        status = params->pack.content == NULL ? SB_OK : check_type(params, type, problems);
    }
    return status;
}

/* Choosing. */

static sb_status fill_bag(const sb_dungeon_params *params, sb_room_options options, sb_arena *arena,
                          sb_template_bag *out) {
    sb_template *items = SB_TAKE(arena, sb_template, options.count);
    if (items == NULL) {
        return SB_NO_MEMORY;
    }
    size_t count = 0;
    sb_decimal total = 0;
    for (const sb_room_option *each = options.items; each < options.items + options.count; each++) {
        if (has_size(each, params) && is_on_floor(each, params->floor)) {
            items[count++] = (sb_template){each->weight, each, each->door_sets};
            total += each->weight;
        }
    }
    *out = (sb_template_bag){items, count, count == 0 ? 0 : total / (sb_decimal)count};
    return SB_OK;
}

sb_status sb_templates_create(const sb_dungeon_params *params, sb_arena *arena, sb_templates *out) {
    *out = (sb_templates){.pack = params->pack.content};
    sb_status status = SB_OK;
    for (size_t type = 0; out->pack != NULL && type < SB_ROOM_TYPE_COUNT && status == SB_OK;
         type++) {
        status = fill_bag(params, out->pack->index->options[type], arena, &out->bags[type]);
    }
    return status;
}

static bool fits(const sb_template *room, unsigned sides) {
    return (room->door_sets >> sides & 1) != 0;
}

static sb_decimal tickets_of(const sb_template *room, unsigned sides) {
    return sb_max64(room->credit, 0) * fits(room, sides);
}

static sb_decimal count_tickets(const sb_template_bag *bag, unsigned sides) {
    sb_decimal total = 0;
    for (size_t i = 0; i < bag->count; i++) {
        total += tickets_of(&bag->items[i], sides);
    }
    return total;
}

/* Gives each room that fits its weight again, as often as it takes for one to have credit. */
static void refill(sb_template_bag *bag, unsigned sides) {
    int64_t times = INT64_MAX;
    for (const sb_template *room = bag->items; room < bag->items + bag->count; room++) {
        times =
            fits(room, sides) ? sb_min64(times, -room->credit / room->option->weight + 1) : times;
    }
    assert(times != INT64_MAX); /* sb_templates_check has seen to that. */
    for (sb_template *room = bag->items; room < bag->items + bag->count; room++) {
        room->credit += fits(room, sides) ? times * room->option->weight : 0;
    }
}

static int32_t draw_room(sb_template_bag *bag, unsigned sides, sb_random *random) {
    sb_decimal total = count_tickets(bag, sides);
    if (total == 0) {
        refill(bag, sides);
        total = count_tickets(bag, sides);
    }
    sb_decimal ticket = (sb_decimal)sb_random_below(random, (uint64_t)total);
    sb_template *room = bag->items;
    for (; ticket >= tickets_of(room, sides); room++) {
        ticket -= tickets_of(room, sides);
    }
    room->credit -= bag->fee;
    return room->option->room;
}

static uint32_t draw_mirror(const sb_pack *pack, int32_t room, unsigned sides, sb_random *random) {
    uint32_t mirrors[SB_MIRROR_COUNT] = {0};
    size_t count = 0;
    for (uint32_t mirror = 0; mirror < SB_MIRROR_COUNT; mirror++) {
        if (sb_mirror_fits(&pack->rooms.items[room], &pack->shapes[room], mirror, sides)) {
            mirrors[count++] = mirror;
        }
    }
    assert(count > 0);
    return mirrors[sb_random_below(random, count)];
}

bool sb_templates_choose(sb_templates *templates, sb_seed room_seed, sb_dungeon_room *room) {
    sb_template_bag *bag = &templates->bags[room->type];
    if (bag->count == 0) {
        return false;
    }
    unsigned sides = 0;
    for (unsigned side = 0; side < SB_SIDE_COUNT; side++) {
        sides |= (unsigned)(room->doors[side] != SB_DUNGEON_NONE) << side;
    }
    sb_random random = sb_stream(room_seed, "dungeon/template", 0);
    int32_t index = draw_room(bag, sides, &random);
    room->design->source = &templates->pack->rooms.items[index];
    room->design->mirror = draw_mirror(templates->pack, index, sides, &random);
    return true;
}

double sb_templates_work(const sb_dungeon_params *params) {
    const sb_pack *pack = params->pack.content;
    return pack == NULL ? 0 : (double)pack->rooms.count * (20 + 3 * sb_dungeon_room_total(params));
}
