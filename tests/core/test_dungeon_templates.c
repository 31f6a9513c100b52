/* A pack's rooms in a dungeon: which are chosen, what stands in them, what is refused, and that
 * every floor can be won. DUNGEON_SWEEP=N tries N floors of each pack. */
#include "dungeon_packs.h"
#include "dungeon_solver.h"
#include "loaded_pack.h"

#include <seedbed/map.h>

#include <stdio.h>
#include <stdlib.h>

static sb_arena arena;
static sb_problems problems;

static const char open_room[] = "###+###\n"
                                "#.....#\n"
                                "#.....#\n"
                                "+.....+\n"
                                "#.....#\n"
                                "#.....#\n"
                                "###+###\n";

static int set_up(void **state) {
    (void)state;
    arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    return 0;
}

static int tear_down(void **state) {
    sb_arena_free(&arena);
    return free_dungeons(state);
}

static sb_pack pack_with(const sb_pack_room *rooms, size_t count) {
    sb_pack pack = bare_pack();
    pack.rooms.items = rooms;
    pack.rooms.count = count;
    assert_ok(sb_pack_prepare(&pack, &arena, NULL));
    return pack;
}

static sb_dungeon_params request(const sb_pack *pack, int64_t seed) {
    sb_dungeon_params params = dungeon_params(seed);
    params.pack.content = pack;
    params.interiors = true;
    params.room_width = pack->rooms.items[0].map.width;
    params.room_height = pack->rooms.items[0].map.height;
    return params;
}

static void assert_first_problem(const char *words) {
    assert_int_not_equal(problems.count, 0);
    if (strstr(problems.items[0].message, words) == NULL) {
        fail_msg("\"%s\" is not in: %s", words, problems.items[0].message);
    }
}

static sb_status check(sb_dungeon_params params) {
    problems.count = 0;
    return sb_request_check(&(sb_request){&sb_dungeon_generator, &params, SB_FORMAT_JSON},
                            &(sb_context){.arena = &arena, .problems = &problems});
}

static void assert_refused(sb_dungeon_params params, const char *words) {
    assert_int_equal(check(params), SB_IMPOSSIBLE);
    assert_first_problem(words);
}

/* The room is allowed here, and has the walls and obstacles that were drawn. */
static void assert_is_its_template(const sb_dungeon_params *params, const sb_dungeon_room *room) {
    const sb_pack_room *source = room->design->source;
    assert_non_null(source);
    bool is_right = (source->types >> room->type & 1) != 0 && params->floor >= source->floors.min &&
                    params->floor <= source->floors.max &&
                    (room->design->mirror & ~source->mirrors) == 0;
    int32_t width = params->room_width;
    int32_t height = params->room_height;
    for (int32_t y = 0; y < height; y++) {
        const uint8_t *row =
            source->map.tiles +
            ((room->design->mirror & SB_MIRROR_Y) != 0 ? height - 1 - y : y) * width;
        for (int32_t x = 0; x < width; x++) {
            uint8_t drawn = row[(room->design->mirror & SB_MIRROR_X) != 0 ? width - 1 - x : x];
            bool is_solid = drawn == SB_TILE_OBSTACLE ||
                            (drawn == SB_TILE_WALL && source->door_areas.count == 0);
            is_right &= !is_solid || room->tiles[y * width + x] == drawn;
        }
    }
    assert_true(is_right);
}

static void sweep(const sb_pack *pack, int32_t width, int32_t height) {
    const char *wanted = getenv("DUNGEON_SWEEP"); /* NOLINT(concurrency-mt-unsafe): one thread. */
    long floors = wanted == NULL ? cases(500) : strtol(wanted, NULL, 10);
    for (int32_t seed = 0; seed < floors; seed++) {
        sb_dungeon_params params = request(pack, seed);
        params.room_width = width;
        params.room_height = height;
        params.rooms = 4 + seed % 23;
        params.layout = (sb_dungeon_layout)(seed % 2);
        params.floor = 1 + seed % 7;
        params.locks = seed % 5;
        params.secret_rooms = seed % 3;
        params.treasure_rooms = seed / 3 % 3;
        sb_dungeon dungeon = dungeon_of(&params, 0);
        assert_can_be_won(&dungeon);
        assert_can_be_won_on_foot(&dungeon);
        for (int32_t id = 0; id < dungeon.room_count; id++) {
            assert_is_its_template(&params, &dungeon.rooms[id]);
        }
    }
}

static void floors_of_random_rooms_can_be_won(void **state) {
    (void)state;
    static const room_recipe recipes[] = {{.width = 5, .height = 5, .count = 40, .roughness = 40},
                                          {.width = 6, .height = 7, .count = 60, .roughness = 30},
                                          {.width = 13, .height = 9, .count = 60, .roughness = 30},
                                          {.width = 18, .height = 8, .count = 60, .roughness = 15},
                                          {.width = 7, .height = 20, .count = 8, .roughness = 20}};
    for (size_t i = 0; i < SB_COUNT(recipes); i++) {
        sweep(random_pack(recipes[i], &arena), recipes[i].width, recipes[i].height);
    }
}

static loaded_pack *open_golden(const char *path) {
    enum { MOST = 1 << 22 };
    char *bytes = SB_TAKE(&arena, char, MOST);
    FILE *file = fopen(path, "rb");
    assert_true(bytes != NULL && file != NULL);
    size_t size = fread(bytes, 1, MOST, file);
    assert_int_equal(fclose(file), 0);
    loaded_pack *pack = NULL;
    assert_ok(loaded_pack_open((sb_text){bytes, size}, NULL, &pack));
    return pack;
}

static void floors_of_the_starter_pack_can_be_won(void **state) {
    (void)state;
    loaded_pack *crypt = open_golden(GOLDEN_PACKS "/crypt.pack");
    sweep(&crypt->content, 18, 8);
    loaded_pack_release(crypt);
}

static void equal_rooms_do_not_repeat_until_all_were_used(void **state) {
    (void)state;
    static const char *const names[] = {"a", "b", "c", "d", "e"};
    sb_pack_room rooms[SB_COUNT(names)];
    for (size_t i = 0; i < SB_COUNT(rooms); i++) {
        rooms[i] = room_of(names[i], open_room, &arena);
        rooms[i].types = 1U << SB_ROOM_NORMAL;
    }
    sb_pack pack = pack_with(rooms, SB_COUNT(rooms));
    for (int seed = 0; seed < cases(100); seed++) {
        sb_dungeon_params params = request(&pack, seed);
        sb_dungeon dungeon = dungeon_of(&params, 0);
        int32_t uses[SB_COUNT(rooms)] = {0};
        for (int32_t id = 0, count = 0; id < dungeon.room_count; id++) {
            const sb_dungeon_room *room = &dungeon.rooms[id];
            assert_true((room->design->source != NULL) == (room->type == SB_ROOM_NORMAL));
            if (room->design->source != NULL) {
                assert_int_equal(uses[room->design->source - rooms]++,
                                 count++ / (int32_t)SB_COUNT(rooms));
            }
        }
        assert_can_be_won_on_foot(&dungeon);
    }
}

static void rooms_get_the_share_of_their_weights(void **state) {
    (void)state;
    enum { FLOORS = 1000 };
    sb_pack_room rooms[] = {room_of("rare", open_room, &arena),
                            room_of("common", open_room, &arena),
                            room_of("never", open_room, &arena)};
    rooms[1].weight = SB_EXACT(4);
    rooms[2].weight = 0;
    sb_pack pack = pack_with(rooms, SB_COUNT(rooms));
    int32_t rare[SB_ROOM_TYPE_COUNT] = {0};
    for (int seed = 0; seed < FLOORS; seed++) {
        sb_dungeon_params params = request(&pack, seed);
        sb_dungeon dungeon = dungeon_of(&params, 0);
        for (int32_t id = 0; id < dungeon.room_count; id++) {
            assert_ptr_not_equal(dungeon.rooms[id].design->source, &rooms[2]);
            rare[dungeon.rooms[id].type] += dungeon.rooms[id].design->source == rooms;
        }
    }
    assert_in_range(rare[SB_ROOM_BOSS], FLOORS * 16 / 100, FLOORS * 24 / 100);
    assert_in_range(rare[SB_ROOM_NORMAL], FLOORS * 10 * 18 / 100, FLOORS * 10 * 22 / 100);
}

static void marks_take_the_place_of_the_usual_entities(void **state) {
    (void)state;
    static const sb_property note = {"note", SB_PROPERTY_INT, "7"};
    sb_pack_room room = room_of(
        "marked", "###+###\n#M...C#\n#.....#\n+..!..+\n#.....#\n#m...k#\n###+###\n", &arena);
    ((sb_mark *)room.map.marks.items)[0].properties = (sb_properties){&note, 1};
    room.types = 1U << SB_ROOM_NORMAL;
    room.mirrors = SB_MIRROR_X;
    room.bare = true;
    sb_pack pack = pack_with(&room, 1);
    sb_dungeon_params params = request(&pack, 1);
    params.shops = 0;
    params.locks = params.rooms;
    sb_dungeon dungeon = dungeon_of(&params, 0);
    uint32_t mirrors_seen = 0;
    for (const sb_dungeon_room *each = dungeon.rooms + 1; each < dungeon.rooms + params.rooms;
         each++) {
        mirrors_seen |= 1U << each->design->mirror;
        assert_int_equal(each->entity_count, 4 + (each->key >= 0));
        assert_string_equal(each->entities[0].name, "slime");
        assert_string_equal(each->entities[0].properties.items[0].value, "7");
        for (const sb_entity *entity = each->entities; entity < each->entities + each->entity_count;
             entity++) {
            sb_patch area = entity->mark->area;
            assert_int_equal(entity->kind, entity->mark->kind);
            assert_int_equal(entity->x, each->design->mirror != 0 ? 6 - area.x : area.x);
            assert_int_equal(entity->y, area.y);
        }
    }
    assert_int_equal(mirrors_seen, 3);
}

static void a_request_that_some_seed_could_not_meet_is_refused(void **state) {
    (void)state;
    sb_pack_room room = room_of("cell", "###+###\n#.....#\n+.....#\n#.....#\n#######\n", &arena);
    room.floors = (sb_floor_range){1, 4};
    room.types = 1U << SB_ROOM_TREASURE;
    sb_pack pack = pack_with(&room, 1);
    sb_dungeon_params params = request(&pack, 0);
    assert_refused(params, "treasure room with doors down, and the pack has none for floor 1. Its "
                           "room \"cell\" lacks down.");
    params.treasure_rooms = 0;
    assert_ok(check(params));

    room.mirrors = SB_MIRROR_X | SB_MIRROR_Y;
    pack = pack_with(&room, 1);
    params.treasure_rooms = 5;
    sb_dungeon dungeon = dungeon_of(&params, 0);
    assert_can_be_won_on_foot(&dungeon);
    params.floor = 5;
    assert_refused(params, "Its room \"cell\" is for floors 1 to 4.");
    params.room_height = 8;
    assert_refused(params, "Ask for room_width=7 and room_height=5");

    room.types = 1U << SB_ROOM_NORMAL;
    pack = pack_with(&room, 1);
    assert_refused(request(&pack, 0), "\"cell\" lacks down and right.");
}

static void a_room_that_cannot_be_played_is_refused_with_its_pack(void **state) {
    (void)state;
    static const char *const rooms[][2] = {
        {"#####\n#...#\n#...#\n#####", "has no door"},
        {"#######\n#..#..#\n+..#..+\n#######", "door at column 6, row 2 that cannot be reached"},
        {"#######\n+..m..+\n#######", "door at column 6, row 1 that cannot be reached"},
        {"#######\n#..#.k#\n+..#..#\n#######", "a key at column 5, row 1 that cannot be reached"},
        {"#####\n#...#\n+C..#\n#####", "chest at column 1, row 2 that stands right behind a door"},
        {"#####\n+...+\n#####", "no tile where its boss would not block the way"}};
    for (size_t i = 0; i < SB_COUNT(rooms); i++) {
        sb_pack_room room = room_of("hall", rooms[i][0], &arena);
        sb_pack pack = bare_pack();
        pack.rooms.items = &room;
        pack.rooms.count = 1;
        problems.count = 0;
        assert_int_equal(sb_pack_prepare(&pack, &arena, &problems), SB_INVALID);
        assert_first_problem("The room \"hall\"");
        assert_first_problem(rooms[i][1]);
    }
}

static void assert_renders_in_every_format(const sb_generator *generator, const void *params) {
    static const sb_format formats[] = {SB_FORMAT_JSON, SB_FORMAT_TXT, SB_FORMAT_TMX, SB_FORMAT_TMJ,
                                        SB_FORMAT_PNG};
    for (size_t i = 0; i < SB_COUNT(formats); i++) {
        assert_survives_exhaustion(generator, params, formats[i]);
    }
}

static void every_output_keeps_to_its_estimate_and_survives_exhaustion(void **state) {
    (void)state;
    loaded_pack *crypt = open_golden(GOLDEN_PACKS "/crypt.pack");
    loaded_pack *sampler = open_golden(GOLDEN_PACKS "/sampler.pack");
    const sb_pack *packs[] = {NULL, &crypt->content,
                              random_pack((room_recipe){18, 8, 10, 20}, &arena)};
    sb_map_params map = sb_map_defaults();
    map.engine = SB_GAME_ENGINE_GODOT;
    for (size_t i = 0; i < SB_COUNT(packs); i++) {
        sb_dungeon_params params = dungeon_params(0);
        params.pack.content = map.pack.content = packs[i];
        params.rooms = 2;
        params.locks = 1;
        params.interiors = true;
        params.engine = SB_GAME_ENGINE_GODOT;
        assert_renders_in_every_format(&sb_dungeon_generator, &params);
        map.text = sb_text_of(open_room);
        assert_renders_in_every_format(&sb_map_generator, &map);
    }
    map.text = sb_text_of("");
    map.pack.content = &sampler->content;
    for (size_t i = 0; i < sampler->content.maps.count; i++) {
        map.name = sb_text_of(sampler->content.maps.items[i].name);
        assert_renders_in_every_format(&sb_map_generator, &map);
    }
    loaded_pack_release(crypt);
    loaded_pack_release(sampler);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(floors_of_random_rooms_can_be_won),
        cmocka_unit_test(floors_of_the_starter_pack_can_be_won),
        cmocka_unit_test(equal_rooms_do_not_repeat_until_all_were_used),
        cmocka_unit_test(rooms_get_the_share_of_their_weights),
        cmocka_unit_test(marks_take_the_place_of_the_usual_entities),
        cmocka_unit_test(a_request_that_some_seed_could_not_meet_is_refused),
        cmocka_unit_test(a_room_that_cannot_be_played_is_refused_with_its_pack),
        cmocka_unit_test(every_output_keeps_to_its_estimate_and_survives_exhaustion),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
