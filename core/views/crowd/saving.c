/* The lasting state as words: the seed's key, the tick, the layout's number, each agent in turn,
 * the bookings, the traffic, and the hash of all that. Clients keep these, so a change needs a new
 * number, and the old layout must stay readable. */
#include "base/bytes.h"
#include "views/crowd/binding.h"
#include "views/crowd/state.h"

enum { LAYOUT = 1, OWN_WORDS = 8, AGENT_WORDS = 11, GROUP = 32 };

/* No departure costs more. */
enum { LEAST_CREDIT = -20000 };

/* The bits of an agent's first word, from the lowest. */
enum { PHASE_BITS = 3, GOAL_BITS = 9, PRESSING_BITS = 5, SQUEEZE_BITS = 5, COUNT_BITS = 2 };

static uint32_t pair_of(int32_t low, int32_t high) {
    return (uint32_t)(uint16_t)low | (uint32_t)(uint16_t)high << 16;
}

static int16_t signed_half(uint32_t word) {
    return (int16_t)((int32_t)((word & UINT16_MAX) ^ 0x8000) - 0x8000);
}

static void write_agent(sb_writer *writer, const agent *self) {
    uint32_t status = self->postponements;
    status = status << COUNT_BITS | self->ghost;
    status = status << SQUEEZE_BITS | self->squeeze;
    status = status << PRESSING_BITS | self->pressing;
    status = status << GOAL_BITS | (uint32_t)(self->goal + 1);
    sb_write_u32(writer, status << PHASE_BITS | self->phase);
    sb_write_u32(writer, (uint32_t)self->reached);
    sb_write_u32(writer, pair_of(self->timer, self->progress));
    if (is_present(self)) {
        sb_write_float(writer, self->position.x);
        sb_write_float(writer, self->position.z);
        sb_write_float(writer, self->velocity.x);
        sb_write_float(writer, self->velocity.z);
        sb_write_u32(writer, pair_of(self->facing.x, self->facing.z));
        sb_write_u32(writer, pair_of(self->target.x, self->target.z));
        sb_write_u32(writer, pair_of(self->aim.x, self->aim.z));
        sb_write_u32(writer, (uint32_t)self->mouth);
    }
}

static uint32_t take_bits(uint32_t *word, uint32_t count) {
    uint32_t bits = *word & ((1U << count) - 1);
    *word >>= count;
    return bits;
}

static bool read_status(sb_reader *reader, const sb_tile_crowd *crowd, agent *self) {
    uint32_t status = sb_read_u32(reader);
    self->phase = (uint8_t)take_bits(&status, PHASE_BITS);
    self->goal = (int16_t)((int32_t)take_bits(&status, GOAL_BITS) - 1);
    self->pressing = (uint8_t)take_bits(&status, PRESSING_BITS);
    self->squeeze = (uint8_t)take_bits(&status, SQUEEZE_BITS);
    self->ghost = (uint8_t)take_bits(&status, COUNT_BITS);
    self->postponements = (uint8_t)take_bits(&status, COUNT_BITS);
    return status == 0 && self->goal < crowd->scene.goals.count &&
           (self->goal != NONE || self->phase < WAITING) && self->pressing <= MAX_PRESSING &&
           self->squeeze <= MAX_SQUEEZE && self->ghost <= GHOST_GAINS;
}

static spot read_spot(sb_reader *reader, const sb_walk_grid *grid) {
    uint32_t word = sb_read_u32(reader);
    spot at = {(uint16_t)word, (uint16_t)(word >> 16)};
    reader->failed |= at.x / SPOTS_PER_CELL >= grid->width || at.z / SPOTS_PER_CELL >= grid->height;
    return at;
}

/* A field has slopes only in its goal's region. */
static bool is_well_placed(const sb_tile_crowd *crowd, const agent *self) {
    const sb_walk_grid *grid = grid_of(crowd);
    int32_t cell = sb_cell_at(grid, self->position);
    sb_vector clear = sb_clear_of_walls(self->position, crowd->kinds[self->kind].radius,
                                        sb_centre_of_cell_at(self->position), grid->walls[cell]);
    return grid->regions[cell] != 0 && sb_distance_squared(clear, self->position) < 1e-4F &&
           (self->goal == NONE ||
            crowd->scene.goals.items[self->goal].region == grid->regions[cell]);
}

static void read_agent(sb_reader *reader, const sb_tile_crowd *crowd, agent *self) {
    const sb_walk_grid *grid = grid_of(crowd);
    float fastest = TOP_SPEED * crowd->kinds[self->kind].speed;
    *self = (agent){.kind = self->kind};
    reader->failed |= !read_status(reader, crowd, self);
    self->reached = sb_read_integer(reader, 0, turn_of(crowd));
    uint32_t word = sb_read_u32(reader);
    self->timer = (uint16_t)word;
    self->progress = signed_half(word >> 16);
    if (reader->failed || !is_present(self)) {
        return;
    }
    self->position.x = sb_read_float(reader, 1, (float)grid->width - 1);
    self->position.z = sb_read_float(reader, 1, (float)grid->height - 1);
    self->velocity.x = sb_read_float(reader, -fastest, fastest);
    self->velocity.z = sb_read_float(reader, -fastest, fastest);
    word = sb_read_u32(reader);
    self->facing = (facing){signed_half(word), signed_half(word >> 16)};
    self->target = read_spot(reader, grid);
    self->aim = read_spot(reader, grid);
    self->mouth = sb_read_integer(reader, 0, SB_WAY_COUNT * sb_walk_grid_size(grid) - 1);
    reader->failed |= !is_well_placed(crowd, self);
}

/* For each group of words, one whose bits say which are not zero, and then those. */
static void write_sparse(sb_writer *writer, const uint32_t *words, int32_t count) {
    for (; count > 0; count -= GROUP, words += GROUP) {
        uint32_t mask = 0;
        for (int32_t i = 0; i < sb_min(count, GROUP); i++) {
            mask |= (uint32_t)(words[i] != 0) << i;
        }
        sb_write_u32(writer, mask);
        for (const uint32_t *word = words; mask != 0; mask >>= 1, word++) {
            if (mask & 1) {
                sb_write_u32(writer, *word);
            }
        }
    }
}

static void read_sparse(sb_reader *reader, uint32_t *words, int32_t count) {
    for (; count > 0; count -= GROUP, words += GROUP) {
        uint32_t mask = sb_read_u32(reader);
        for (int32_t i = 0; i < sb_min(count, GROUP); i++, mask >>= 1) {
            words[i] = mask & 1 ? sb_read_u32(reader) : 0;
            reader->failed |= (mask & 1) && words[i] == 0;
        }
        reader->failed |= mask != 0;
    }
}

static size_t largest_sparse(size_t count) { return count + (count + GROUP - 1) / GROUP; }

size_t sb_tile_crowd_largest_save_on(int32_t agents, double mouths, double blocks) {
    size_t columns = (size_t)sb_tile_crowd_booking_columns(mouths, agents);
    return sizeof(uint32_t) *
           (OWN_WORDS + AGENT_WORDS * (size_t)agents + largest_sparse(columns * COLUMN_WORDS) +
            largest_sparse(columns) + largest_sparse((size_t)blocks));
}

static void write_state(sb_writer *writer, const sb_tile_crowd *crowd) {
    const booking_table *bookings = &crowd->bookings;
    sb_write_u64(writer, crowd->scene.seed.key);
    sb_write_u32(writer, (uint32_t)crowd->tick);
    sb_write_u32(writer, LAYOUT);
    for (int32_t id = 0; id < crowd->params.agents; id++) {
        write_agent(writer, &crowd->agents[id]);
    }
    sb_write_u32(writer, (uint32_t)bookings->credit);
    sb_write_u32(writer, (uint32_t)bookings->next_id);
    write_sparse(writer, bookings->loads, bookings->columns * COLUMN_WORDS);
    write_sparse(writer, bookings->busy_until, bookings->columns);
    write_sparse(writer, crowd->traffic.blocks, crowd->traffic.count);
}

uint64_t sb_tile_crowd_hash(const sb_tile_crowd *crowd) {
    sb_writer writer = {.hashing = true};
    write_state(&writer, crowd);
    return writer.hash;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the writer stores through `bytes`. */
size_t sb_crowd_view_save(const void *state, uint8_t *bytes, size_t capacity) {
    sb_writer writer = {.bytes = bytes, .capacity = capacity, .hashing = capacity > 0};
    write_state(&writer, state);
    sb_write_u64(&writer, writer.hash);
    return writer.size;
}

static void read_state(sb_reader *reader, sb_tile_crowd *crowd) {
    booking_table *bookings = &crowd->bookings;
    int32_t agents = crowd->params.agents;
    int32_t due = sb_tile_crowd_due(&crowd->params, turn_of(crowd));
    for (int32_t id = 0; id < agents; id++) {
        read_agent(reader, crowd, &crowd->agents[id]);
        reader->failed |= id >= due && crowd->agents[id].phase != ABSENT;
    }
    bookings->credit = sb_read_integer(reader, LEAST_CREDIT, sb_tile_crowd_most_credit(agents));
    bookings->next_id = sb_read_integer(reader, 0, agents - 1);
    read_sparse(reader, bookings->loads, bookings->columns * COLUMN_WORDS);
    read_sparse(reader, bookings->busy_until, bookings->columns);
    read_sparse(reader, crowd->traffic.blocks, crowd->traffic.count);
}

bool sb_crowd_view_restore(void *state, int32_t tick, const uint8_t *bytes, size_t size) {
    sb_tile_crowd *crowd = state;
    sb_reader reader = {.bytes = bytes, .left = size};
    if (sb_read_u64(&reader) != crowd->scene.seed.key || sb_read_u32(&reader) != (uint32_t)tick ||
        sb_read_u32(&reader) != LAYOUT) {
        return false;
    }
    crowd->tick = tick;
    read_state(&reader, crowd);
    uint64_t checksum = sb_read_u64(&reader);
    if (reader.failed || reader.left != 0 || checksum != sb_tile_crowd_hash(crowd)) {
        return false;
    }
    crowd->tick -= tick % TICKS_PER_TURN;
    sb_tile_crowd_forget_fields(crowd);
    sb_tile_crowd_embody(crowd);
    sb_tile_crowd_steer(crowd);
    sb_tile_crowd_advance(crowd, tick);
    return true;
}
