/* The states that clients hold. One is base64url of these little-endian fields:
 *
 *     layout (4 bytes)   tick (4)   binding (8)   checksum (8)   what the simulation saved
 *
 * The binding is a hash of the parameters, and the checksum one of all the other fields. They find
 * mistakes, and are no secret, so a simulation trusts nothing that it reads. Released states stay
 * readable: a change here needs a new layout number, with the old one kept. */
#include "kit/saved_state.h"

#include "base/bytes.h"
#include "kit/base64.h"

#include <assert.h>
#include <inttypes.h>

enum { LAYOUT = 1, HEADER_BYTES = 24, HEADER_CHARACTERS = HEADER_BYTES / 3 * 4 };

typedef struct header {
    uint32_t layout;
    int32_t tick;
    uint64_t binding, checksum;
} header;

sb_timeline sb_timeline_of(const sb_simulation *simulation, const void *params) {
    sb_timeline timeline;
    memcpy(&timeline, (const char *)params + simulation->timeline_offset, sizeof timeline);
    return timeline;
}

sb_saving sb_saving_of(const sb_simulation *simulation, const void *params) {
    sb_saving saving = {0};
    if (simulation->saving_offset != 0) {
        memcpy(&saving, (const char *)params + simulation->saving_offset, sizeof saving);
    }
    return saving;
}

void sb_saving_set(const sb_simulation *simulation, void *params, sb_saving saving) {
    if (simulation->saving_offset != 0) {
        memcpy((char *)params + simulation->saving_offset, &saving, sizeof saving);
    }
}

static uint64_t hash_name(uint64_t hash, const char *name) {
    return sb_hash_bytes(hash, name, strlen(name));
}

static uint64_t hash_scalar(const sb_param *row, sb_value value) {
    uint64_t hash = hash_name(0, row->name);
    return row->kind == SB_TEXT ? sb_hash_bytes(hash, value.data, value.count)
                                : sb_hash_word(hash, (uint64_t)value.number);
}

static uint64_t hash_list(const sb_param *row, sb_value list) {
    const sb_table *table = row->element;
    uint64_t hash = hash_name(0, row->name);
    for (size_t i = 0; i < list.count; i++) {
        const void *item = sb_param_item(row, list, i);
        uint64_t fields = 0;
        for (const sb_param *field = table->rows; field < table->rows + table->count; field++) {
            if (!sb_param_is_default(table, field, item)) {
                fields += hash_scalar(field, sb_param_get(field, item));
            }
        }
        hash = sb_hash_word(hash, fields);
    }
    return hash;
}

static bool is_bound(const sb_simulation *simulation, const sb_param *row) {
    return row->offset - simulation->timeline_offset >= sizeof(sb_timeline) &&
           row->offset - simulation->saving_offset >= sizeof(sb_saving) &&
           (simulation->inputs == NULL || strcmp(row->name, simulation->inputs) != 0);
}

/* Defaults are left out and the rest is summed, so a row that a later release adds to the table, at
 * any place, changes no binding. */
static uint64_t binding_of(const sb_generator *generator, const void *params) {
    const sb_table *table = &generator->params;
    uint64_t sum = hash_name(0, generator->name);
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        if (is_bound(generator->simulation, row) && !sb_param_is_default(table, row, params)) {
            sb_value value = sb_param_get(row, params);
            sum += row->kind == SB_LIST ? hash_list(row, value) : hash_scalar(row, value);
        }
    }
    return sum;
}

static uint64_t checksum_of(header head, const uint8_t *saved, size_t size) {
    uint64_t hash = sb_hash_word(head.binding, (uint64_t)head.layout << 32 | (uint32_t)head.tick);
    return sb_hash_bytes(hash, saved, size);
}

static bool read_header(sb_text state, header *out) {
    uint8_t bytes[HEADER_BYTES];
    if (state.size < HEADER_CHARACTERS ||
        !sb_base64_read((sb_text){state.data, HEADER_CHARACTERS}, bytes)) {
        return false;
    }
    sb_reader reader = {.bytes = bytes, .left = sizeof bytes};
    out->layout = sb_read_u32(&reader);
    out->tick = sb_read_integer(&reader, 0, SB_MAX_TICK);
    out->binding = sb_read_u64(&reader);
    out->checksum = sb_read_u64(&reader);
    return !reader.failed && out->layout == LAYOUT;
}

static sb_status refuse_damaged(sb_problems *problems) {
    return sb_report(problems, SB_INVALID, "state",
                     "state is damaged, or was not saved by this release or an earlier one. Send a "
                     "reply's state whole and unchanged.");
}

static size_t largest_state(const sb_generator *generator, const void *params) {
    return sb_base64_size(HEADER_BYTES + generator->simulation->largest_save(params));
}

static sb_status check_state(const sb_generator *generator, const void *params, sb_text state,
                             sb_problems *problems) {
    header head;
    if (!read_header(state, &head)) {
        return refuse_damaged(problems);
    }
    if (head.binding != binding_of(generator, params)) {
        const char *inputs = generator->simulation->inputs;
        return sb_report(
            problems, SB_IMPOSSIBLE, "state",
            "state belongs to other parameters or another route. Send all the values "
            "that it was saved with. Only tick, frames, every, %s%sformat and save may "
            "differ.",
            inputs == NULL ? "" : inputs, inputs == NULL ? "" : ", ");
    }
    int32_t tick = sb_timeline_of(generator->simulation, params).tick;
    if (head.tick > tick) {
        return sb_report(problems, SB_IMPOSSIBLE, "tick",
                         "state was saved at tick %" PRId32 ", and time cannot go back to %" PRId32
                         ". tick counts from 0, so raise it to %" PRId32 " or more.",
                         head.tick, tick, head.tick);
    }
    return SB_OK;
}

sb_status sb_saving_check(const sb_generator *generator, void *params, sb_format format,
                          sb_problems *problems) {
    sb_saving saving = sb_saving_of(generator->simulation, params);
    saving.save = saving.save && format == SB_FORMAT_JSON; /* A picture has no place for it. */
    sb_saving_set(generator->simulation, params, saving);
    if (saving.save && largest_state(generator, params) > SB_MAX_STATE_SIZE) {
        return sb_report(problems, SB_IMPOSSIBLE, "save",
                         "The state may grow to %zu characters, and a request can carry %d. Make "
                         "the simulation smaller, or leave out save.",
                         largest_state(generator, params), SB_MAX_STATE_SIZE);
    }
    return saving.state.size == 0 ? SB_OK : check_state(generator, params, saving.state, problems);
}

int32_t sb_saving_tick(sb_saving saving) {
    header head;
    return read_header(saving.state, &head) ? head.tick : 0;
}

sb_cost sb_saving_cost(const sb_generator *generator, const void *params) {
    enum { READING_WORK = 16, WRITING_WORK = 10 }; /* For each character. */
    sb_saving saving = sb_saving_of(generator->simulation, params);
    double written =
        saving.save ? (double)(largest_state(generator, params) + sizeof ",'state':''") : 0;
    return (sb_cost){.work = READING_WORK * (double)saving.state.size + WRITING_WORK * written,
                     .reply_bytes = written};
}

static sb_status restore(const sb_simulation *simulation, sb_text text, sb_context *context,
                         void *state, int32_t *tick) {
    size_t size = sb_base64_bytes(text.size);
    uint8_t *bytes = SB_TAKE(context->arena, uint8_t, size);
    if (bytes == NULL) {
        return SB_NO_MEMORY;
    }
    header head;
    if (!read_header(text, &head) || !sb_base64_read(text, bytes) ||
        head.checksum != checksum_of(head, bytes + HEADER_BYTES, size - HEADER_BYTES) ||
        !simulation->restore(state, head.tick, bytes + HEADER_BYTES, size - HEADER_BYTES)) {
        return refuse_damaged(context->problems);
    }
    *tick = head.tick;
    return SB_OK;
}

sb_status sb_simulation_open(const sb_generator *generator, const void *params, sb_context *context,
                             void **state, int32_t *tick) {
    const sb_simulation *simulation = generator->simulation;
    sb_status status = simulation->create_in != NULL
                           ? simulation->create_in(params, context, state)
                           : simulation->create(params, context->arena, state);
    sb_text text = sb_saving_of(simulation, params).state;
    *tick = 0;
    return status == SB_OK && text.size > 0 ? restore(simulation, text, context, *state, tick)
                                            : status;
}

sb_status sb_simulation_save(const sb_generator *generator, const void *params, const void *state,
                             int32_t tick, sb_arena *arena, sb_text *out) {
    const sb_simulation *simulation = generator->simulation;
    size_t size = simulation->save(state, NULL, 0);
    assert(size <= simulation->largest_save(params));
    size_t text_size = sb_base64_size(HEADER_BYTES + size);
    char *text = SB_TAKE(arena, char, text_size);
    sb_arena_mark mark = sb_arena_here(arena);
    uint8_t *bytes = SB_TAKE(arena, uint8_t, HEADER_BYTES + size);
    if (text == NULL || bytes == NULL) {
        return SB_NO_MEMORY;
    }
    simulation->save(state, bytes + HEADER_BYTES, size);
    header head = {.layout = LAYOUT, .tick = tick, .binding = binding_of(generator, params)};
    sb_writer writer = {.bytes = bytes, .capacity = HEADER_BYTES};
    sb_write_u32(&writer, head.layout);
    sb_write_u32(&writer, (uint32_t)head.tick);
    sb_write_u64(&writer, head.binding);
    sb_write_u64(&writer, checksum_of(head, bytes + HEADER_BYTES, size));
    sb_base64_write(bytes, HEADER_BYTES + size, text);
    sb_arena_rewind(arena, mark);
    *out = (sb_text){text, text_size};
    return SB_OK;
}
