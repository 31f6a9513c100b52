/* The state as bytes: the seed's key, the tick, each agent in turn, and the hash of all that. */
#include "base/bytes.h"
#include "crowd/state.h"

#include <float.h>

/* No agent strays this far from the origin, in metres. */
#define WORLD_EDGE 20000.0F

static void write_agent(const sb_crowd *crowd, int32_t id, sb_writer *writer) {
    const squad *agents = &crowd->squads[id / LANES];
    int32_t lane = id % LANES;
    sb_write_float(writer, agents->x[lane]);
    sb_write_float(writer, agents->z[lane]);
    sb_write_float(writer, agents->target_x[lane]);
    sb_write_float(writer, agents->target_z[lane]);
    sb_write_float(writer, agents->speed[lane]);
    sb_write_float(writer, agents->direction[lane]);
    sb_write_u32(writer, agents->heading[lane]);
    sb_write_u32(writer, (uint32_t)agents->jumps[lane]);
    sb_write_u32(writer, (uint32_t)agents->dives[lane]);
    sb_write_u32(writer, (uint32_t)agents->reached[lane]);
    sb_write_u32(writer, (uint32_t)agents->kind[lane]);
    if (crowd->hindered) {
        sb_write_u32(writer, (uint32_t)agents->abandoned[lane]);
        sb_write_float(writer, agents->dodge_x[lane]);
        sb_write_float(writer, agents->dodge_z[lane]);
        sb_write_float(writer, agents->milestone[lane]);
        sb_write_u32(writer, (uint32_t)agents->waited[lane]);
    }
}

static void read_agent(sb_crowd *crowd, int32_t id, sb_reader *reader) {
    squad *agents = &crowd->squads[id / LANES];
    int32_t lane = id % LANES;
    float dodge_limit = 2 * crowd->move_speed;
    agents->x[lane] = sb_read_float(reader, -WORLD_EDGE, WORLD_EDGE);
    agents->z[lane] = sb_read_float(reader, -WORLD_EDGE, WORLD_EDGE);
    agents->target_x[lane] = sb_read_float(reader, -WORLD_EDGE, WORLD_EDGE);
    agents->target_z[lane] = sb_read_float(reader, -WORLD_EDGE, WORLD_EDGE);
    agents->speed[lane] = sb_read_float(reader, 0, 1);
    agents->direction[lane] = sb_read_float(reader, -1, 1);
    agents->heading[lane] = sb_read_u32(reader);
    agents->jumps[lane] = sb_read_integer(reader, 0, crowd->tick);
    agents->dives[lane] = sb_read_integer(reader, 0, crowd->tick);
    agents->reached[lane] = sb_read_integer(reader, 0, crowd->tick);
    agents->kind[lane] = sb_read_integer(reader, SB_CROWD_DUDE, SB_CROWD_TEDDY);
    if (crowd->hindered) {
        agents->abandoned[lane] = sb_read_integer(reader, 0, crowd->tick - agents->reached[lane]);
        agents->dodge_x[lane] = sb_read_float(reader, -dodge_limit, dodge_limit);
        agents->dodge_z[lane] = sb_read_float(reader, -dodge_limit, dodge_limit);
        agents->milestone[lane] = sb_read_float(reader, 0, FLT_MAX);
        agents->waited[lane] = sb_read_integer(reader, 0, crowd->patience - 1);
    }
}

static void write_state(const sb_crowd *crowd, sb_writer *writer) {
    sb_write_u64(writer, crowd->seed.key);
    sb_write_u32(writer, (uint32_t)crowd->tick);
    for (int32_t id = 0; id < crowd->count; id++) {
        write_agent(crowd, id, writer);
    }
}

uint64_t sb_crowd_hash(const sb_crowd *crowd) {
    sb_writer writer = {.hashing = true};
    write_state(crowd, &writer);
    return writer.hash;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the writer stores through `bytes`. */
size_t sb_crowd_save(const void *state, uint8_t *bytes, size_t capacity) {
    sb_writer writer = {.bytes = bytes, .capacity = capacity, .hashing = capacity > 0};
    write_state(state, &writer);
    sb_write_u64(&writer, writer.hash);
    return writer.size;
}

size_t sb_crowd_largest_save(const void *checked) {
    enum { OWN_WORDS = 5, AGENT_WORDS = 11, HINDERED_AGENT_WORDS = 16 };
    const sb_crowd_params *params = checked;
    size_t each = is_hindered(params) ? HINDERED_AGENT_WORDS : AGENT_WORDS;
    return sizeof(uint32_t) * (OWN_WORDS + each * (size_t)params->agents);
}

bool sb_crowd_restore(void *state, int32_t tick, const uint8_t *bytes, size_t size) {
    sb_crowd *crowd = state;
    sb_reader reader = {bytes, size, false};
    if (sb_read_u64(&reader) != crowd->seed.key || sb_read_u32(&reader) != (uint32_t)tick) {
        return false;
    }
    crowd->tick = tick;
    crowd->count = sb_crowd_count_at(&crowd->params, tick);
    for (int32_t id = 0; id < crowd->count; id++) {
        read_agent(crowd, id, &reader);
    }
    uint64_t checksum = sb_read_u64(&reader);
    return !reader.failed && reader.left == 0 && checksum == sb_crowd_hash(crowd);
}
