/* Prints the rooms of the dungeon that /v1/dungeon?seed=SEED&rooms=20&locks=2 gives. */
#include <seedbed/dungeon.h>

#include <stdio.h>

int main(int count, char **arguments) {
    sb_dungeon_params params = sb_dungeon_defaults();
    params.seed = sb_text_of(count > 1 ? arguments[1] : "alpha");
    params.rooms = 20;
    params.locks = 2;

    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_dungeon dungeon;
    sb_status status = sb_dungeon_generate(&params, &arena, &dungeon);
    for (int32_t id = 0; status == SB_OK && id < dungeon.room_count; id++) {
        const sb_dungeon_room *room = &dungeon.rooms[id];
        printf("%s at %d,%d\n", sb_room_type_name(room->type), room->x, room->y);
    }
    sb_arena_free(&arena);
    return status == SB_OK ? 0 : 1;
}
