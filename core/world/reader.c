/* Getting landmasses, and holding on to those that a request is still using. */
#include "world/reader.h"

#include <string.h>

/* With no memo a landmass stays in the arena along with its scratch space, so fewer fit. */
enum { MOST_CELLS_IN_ARENA = 170000 };

sb_status sb_world_reader_open(sb_world_rules rules, sb_context *context, sb_world_reader *out) {
    *out = (sb_world_reader){.rules = rules, .ocean = sb_ocean_of(&rules), .context = context};
    out->batch = SB_NEW(context->arena, sb_batch, 1);
    return out->batch == NULL ? SB_NO_MEMORY : SB_OK;
}

static int32_t cells_of(const sb_landmass *land) { return land->side * land->side * 3 / 4; }

static void forget(sb_world_reader *reader, int32_t index) {
    reader->held_cells -= cells_of(reader->held[index].land);
    reader->held_count--;
    memmove(&reader->held[index], &reader->held[index + 1],
            (size_t)(reader->held_count - index) * sizeof reader->held[0]);
}

static void hold(sb_world_reader *reader, const sb_site *site, const sb_landmass *land) {
    reader->held[reader->held_count].site = site->key;
    reader->held[reader->held_count++].land = land;
    reader->held_cells += cells_of(land);
}

static const sb_landmass *find_held(sb_world_reader *reader, const sb_site *site) {
    for (int32_t i = reader->held_count - 1; i >= 0; i--) {
        const sb_landmass *land = reader->held[i].land;
        if (reader->held[i].site == site->key) {
            forget(reader, i);
            hold(reader, site, land);
            return land;
        }
    }
    return NULL;
}

/* Lets old landmasses go back to the memo. False if there is no room and no memo. */
static bool make_room(sb_world_reader *reader, const sb_landmass *land) {
    bool has_memo = reader->context->memo != NULL;
    int32_t room = (has_memo ? SB_MOST_HELD_CELLS : MOST_CELLS_IN_ARENA) - cells_of(land);
    while (reader->held_count == SB_MOST_HELD ||
           (reader->held_count > 0 && reader->held_cells > room)) {
        if (!has_memo) {
            return false;
        }
        const sb_landmass *oldest = reader->held[0].land;
        forget(reader, 0);
        sb_memo_release(reader->context, oldest);
    }
    return true;
}

sb_status sb_world_visit_site(sb_world_reader *reader, const sb_site *site,
                              sb_landmass_visitor *visit, void *argument) {
    const sb_landmass *land = find_held(reader, site);
    if (land != NULL) {
        return visit(reader, site, land, argument);
    }
    sb_arena_mark mark = sb_arena_here(reader->context->arena);
    const void *value = NULL;
    sb_status status = sb_memo_get(reader->context, &sb_landmass_recipe,
                                   &(sb_landmass_key){reader->rules, *site}, &value);
    if (status != SB_OK) {
        return status;
    }
    if (make_room(reader, value)) {
        hold(reader, site, value);
        return visit(reader, site, value, argument);
    }
    struct sb_block *block = reader->block;
    status = visit(reader, site, value, argument);
    sb_arena_rewind(reader->context->arena, mark);
    reader->block = block;
    return status;
}

sb_status sb_world_visit_area(sb_world_reader *reader, sb_ground_area area,
                              sb_landmass_visitor *visit, void *argument) {
    sb_site_search search = {.rules = &reader->rules, .area = area};
    sb_status status = SB_OK;
    for (sb_site site; status == SB_OK && sb_next_site(&search, &site);) {
        status = sb_world_visit_site(reader, &site, visit, argument);
    }
    return status;
}

sb_sample sb_ocean_sample(sb_ocean ocean, float reach) {
    return (sb_sample){.of = {[SB_PLANE_HEIGHT] = ocean.bed,
                              [SB_PLANE_MOISTURE] = ocean.moisture,
                              [SB_PLANE_TEMPERATURE] = ocean.temperature,
                              [SB_PLANE_TO_RIVER] = reach,
                              [SB_PLANE_TO_ROAD] = reach,
                              [SB_PLANE_TO_TOWN] = reach}};
}
