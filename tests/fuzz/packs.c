#include "packs.h"

#include "hash.h"
#include "pipeline.h"
#include "request_builder.h"
#include "support.h"

#include <seedbed/number.h>

static const sb_generator *choose_generator(uint64_t choice) {
    const sb_generator *chosen = NULL;
    uint64_t seen = 0;
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
        if ((*each)->base == NULL && sb_table_find(&(*each)->params, sb_text_of("pack")) != NULL) {
            seen++;
            chosen = hash_mix(choice, seen) % seen == 0 ? *each : chosen;
        }
    }
    return chosen;
}

static void add_if_taken(request_builder *builder, const char *name, const char *value) {
    if (sb_table_find(&builder->request.generator->params, sb_text_of(name)) != NULL) {
        builder_add_text(builder, sb_text_of(name), sb_text_of(value));
    }
}

/* Small requests that reach the pack's rooms, maps and art. */
static void add_values(request_builder *builder, const sb_pack *pack, uint64_t choice) {
    add_if_taken(builder, "seed", choice % 2 == 0 ? "a" : "b");
    add_if_taken(builder, "rooms", "7");
    add_if_taken(builder, "interiors", "true");
    add_if_taken(builder, "style", "pack");
    add_if_taken(builder, "size", "8");
    if (pack->maps.count > 0) {
        add_if_taken(builder, "name", pack->maps.items[choice % pack->maps.count].name);
    }
    if (pack->rooms.count > 0) {
        const sb_pack_map *room = &pack->rooms.items[choice % pack->rooms.count].map;
        char digits[SB_NUMBER_SIZE];
        *sb_number_write(digits, room->width, 0) = '\0';
        add_if_taken(builder, "room_width", digits);
        *sb_number_write(digits, room->height, 0) = '\0';
        add_if_taken(builder, "room_height", digits);
    }
}

void require_usable(loaded_pack *pack, uint64_t choice) {
    const sb_generator *generator = choose_generator(choice);
    if (generator == NULL) {
        return;
    }
    pack_set packs = {.packs = &pack, .count = 1};
    const sb_engine engine = {.limits = {.seconds = SB_DECIMAL_ONE / 20, .reply_mb = 8}};
    sb_context *context = fresh_context();
    request_builder builder;
    builder_begin(&builder, generator, context);
    builder.packs = &packs;
    builder_add_text(&builder, sb_text_of("pack"), pack->reference);
    add_values(&builder, &pack->content, choice >> 8);
    sb_status status = builder_finish(&builder);
    for (uint64_t next = choice >> 32; status == SB_OK; next++) {
        builder.request.format = (sb_format)(next % SB_FORMAT_COUNT);
        if (sb_generator_offers(generator, builder.request.format)) {
            break;
        }
    }
    sb_cost cost;
    status = status == SB_OK ? engine_admit(&engine, &builder.request, context, &cost) : status;
    require_explained(status, context->problems);
    encoded reply = {0};
    REQUIRE(status != SB_OK ||
            engine_generate(&engine, &builder.request, context, &reply) == SB_OK);
    REQUIRE(status != SB_OK || (double)reply.body.size <= cost.reply_bytes);
    encoded_free(&reply);
    pack_hold_release(&builder.hold);
}
