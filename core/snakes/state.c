/* A game as bytes: its state, and then the hash of that state as a checksum. What follows from the
 * rest, such as the grids and the places of pellets, is left out and rebuilt. */
#include "base/bytes.h"
#include "snakes/game.h"
#include "snakes/outputs.h"

static void write_integers(sb_writer *writer, const int32_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sb_write_u32(writer, (uint32_t)values[i]);
    }
}

static void write_point(sb_writer *writer, point at) {
    write_integers(writer, (const int32_t[]){at.x, at.y}, 2);
}

/* Anywhere at least `margin` from the walls. */
static point read_point(sb_reader *reader, const sb_snakes *game, int32_t margin) {
    int32_t x = sb_read_integer(reader, margin - game->half.x, game->half.x - margin);
    int32_t y = sb_read_integer(reader, margin - game->half.y, game->half.y - margin);
    return (point){x, y};
}

static void write_snake(sb_writer *writer, const snake *self) {
    const int32_t values[] = {self->length,     self->path,           self->steps,
                              self->heading,    self->stick.heading,  self->stick.boost,
                              self->stick.held, self->boosting,       self->target,
                              self->carried,    self->strain,         self->died_at,
                              self->remains,    self->oldest_remains, self->kills,
                              self->deaths,     self->hunger};
    write_integers(writer, values, SB_COUNT(values));
    sb_write_u64(writer, (uint64_t)self->eaten);
}

static void read_snake(sb_reader *reader, const sb_snakes *game, snake *self) {
    self->length = sb_read_integer(reader, 0, SB_SNAKES_MAX_LENGTH);
    self->path = sb_read_integer(reader, self->length, SB_SNAKES_MAX_LENGTH);
    self->steps =
        sb_read_integer(reader, sb_max(self->path - 1, 0) * STEPS_PER_NODE, STEP_LIMIT - 1);
    self->heading = sb_read_integer(reader, 1 - HALF_TURN, HALF_TURN);
    self->stick.heading = sb_read_integer(reader, 1 - HALF_TURN, HALF_TURN);
    self->stick.boost = sb_read_integer(reader, false, true);
    self->stick.held = sb_read_integer(reader, false, true);
    self->boosting = sb_read_integer(reader, false, true);
    self->target = sb_read_integer(reader, NO_ITEM, food_slots(game) - 1);
    self->carried = sb_read_integer(reader, 0, SB_SNAKES_MAX_LENGTH * WEIGHT_PER_NODE);
    self->strain = sb_read_integer(reader, 0, BOOST_TICKS_PER_NODE - 1);
    self->died_at = sb_read_integer(reader, 0, game->tick);
    self->remains = sb_read_integer(reader, 0, MAX_REMAINS);
    self->oldest_remains = sb_read_integer(reader, 0, MAX_REMAINS - 1);
    self->kills = sb_read_integer(reader, 0, INT32_MAX);
    self->deaths = sb_read_integer(reader, 0, game->tick);
    self->hunger = sb_read_integer(reader, 0, game->tick);
    uint64_t eaten = sb_read_u64(reader);
    reader->failed |= eaten > INT64_MAX / 2;
    self->eaten = reader->failed ? 0 : (int64_t)eaten;
}

static void write_trail(sb_writer *writer, const sb_snakes *game, int32_t id) {
    const snake *self = &game->snakes[id];
    for (int32_t number = oldest_waypoint(self); self->length > 0 && number <= self->steps;
         number++) {
        write_point(writer, *waypoint(game, id, number));
    }
}

static void read_trail(sb_reader *reader, sb_snakes *game, int32_t id) {
    const snake *self = &game->snakes[id];
    if (self->length > 0) {
        for (int32_t number = oldest_waypoint(self); number <= self->steps; number++) {
            *waypoint(game, id, number) = read_point(reader, game, NODE_RADIUS);
        }
        sb_snakes_file(game, id);
    }
}

/* No remains date from tick 0, so an age of 0 stands for a piece that was eaten. */
static void write_remains(sb_writer *writer, const sb_snakes *game, int32_t id) {
    for (int32_t index = 0; index < game->snakes[id].remains; index++) {
        int32_t slot = remains_slot(game, id, index);
        sb_write_u32(writer, game->slots[slot].age);
        if (game->slots[slot].age > 0) {
            write_point(writer, game->food.items[slot].at);
        }
    }
}

static void read_remains(sb_reader *reader, sb_snakes *game, int32_t id) {
    for (int32_t index = 0; index < game->snakes[id].remains; index++) {
        int32_t left_at = sb_read_integer(reader, 0, game->tick);
        if (left_at > 0) {
            sb_snakes_put_remains(game, id, index, read_point(reader, game, 0), left_at);
        }
    }
}

static void write_game(sb_writer *writer, const sb_snakes *game) {
    sb_write_u64(writer, game->fingerprint);
    sb_write_u32(writer, (uint32_t)game->tick);
    for (int32_t id = 0; id < game->count; id++) {
        write_snake(writer, &game->snakes[id]);
        write_trail(writer, game, id);
        write_remains(writer, game, id);
    }
    for (int32_t slot = 0; slot < game->pellets; slot++) {
        sb_write_u32(writer, game->slots[slot].age);
    }
}

static void read_game(sb_reader *reader, sb_snakes *game) {
    uint64_t fingerprint = sb_read_u64(reader);
    reader->failed |= fingerprint != game->fingerprint;
    game->tick = sb_read_integer(reader, 0, SB_MAX_TICK);
    for (int32_t id = 0; id < game->count && !reader->failed; id++) {
        read_snake(reader, game, &game->snakes[id]);
        read_trail(reader, game, id);
        read_remains(reader, game, id);
    }
    for (int32_t slot = 0; slot < game->pellets && !reader->failed; slot++) {
        sb_snakes_put_pellet(game, slot, sb_read_u32(reader));
    }
}

uint64_t sb_snakes_hash(const sb_snakes *game) {
    sb_writer writer = {.hashing = true};
    write_game(&writer, game);
    return writer.hash;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the writer writes to `bytes`. */
size_t sb_snakes_save(const sb_snakes *game, uint8_t *bytes, size_t capacity) {
    sb_writer writer = {.bytes = bytes, .capacity = capacity, .hashing = capacity > 0};
    write_game(&writer, game);
    sb_write_u64(&writer, writer.hash);
    return writer.size;
}

size_t sb_snakes_largest_save(const void *untyped) {
    enum { OWN_WORDS = 5, SNAKE_WORDS = 19, POINT_WORDS = 2, REMAINS_WORDS = 1 + POINT_WORDS };
    enum {
        EACH = SNAKE_WORDS + SB_SNAKES_MAX_LENGTH * STEPS_PER_NODE * POINT_WORDS +
               MAX_REMAINS * REMAINS_WORDS
    };
    const sb_snakes_params *params = untyped;
    return sizeof(uint32_t) * (OWN_WORDS + EACH * (size_t)params->snakes + (size_t)params->food);
}

sb_status sb_snakes_restore(sb_snakes *game, const uint8_t *bytes, size_t size) {
    sb_reader reader = {.bytes = bytes, .left = size};
    sb_snakes_clear(game);
    read_game(&reader, game);
    uint64_t checksum = sb_read_u64(&reader);
    if (reader.failed || reader.left > 0 || checksum != sb_snakes_hash(game)) {
        sb_snakes_restart(game);
        return SB_INVALID;
    }
    sb_snakes_set_inputs(game, game->inputs, game->input_count);
    return SB_OK;
}
