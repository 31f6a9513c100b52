/* From the request's spawns and goals, or the floor's own, to places on one floor. */
#include "views/crowd/scene.h"

#include <inttypes.h>
#include <stdio.h>

/* One list of the request, on its way to being a list of places. */
typedef struct resolver {
    crowd_scene *scene;
    const sb_tile_crowd_params *params;
    sb_problems *problems;
    const char *list;         /* "spawns" or "goals". */
    const char *default_mark; /* What the floor's own are called. */
    const sb_tile_crowd_place *entries;
    size_t entry_count;
    int32_t capacity;
    place_list *out;
} resolver;

static bool has_spawn_in(const crowd_scene *scene, int32_t region, int32_t kind) {
    for (int32_t i = 0; i < scene->spawns.count; i++) {
        const scene_place *spawn = &scene->spawns.items[i];
        if (spawn->region == region && (kind == NONE || place_admits(spawn, kind))) {
            return true;
        }
    }
    return false;
}

/* Of the area's open cells, in `region` unless that is 0, the nearest to its middle. One that is
 * out of the way is better than any in a passage. Gives 0 if there is none. */
static int32_t hub_of(const sb_walk_grid *grid, cell_area area, int32_t region) {
    int32_t hub = 0;
    int32_t least = INT32_MAX;
    for (int32_t z = 0; z < area.depth; z++) {
        for (int32_t x = 0; x < area.width; x++) {
            int32_t cell = (area.z + z) * grid->width + area.x + x;
            int32_t across = 2 * x + 1 - area.width;
            int32_t along = 2 * z + 1 - area.depth;
            int32_t rank = across * across + along * along +
                           (grid->cells[cell] & SB_CELL_PASSAGE ? INT32_MAX / 2 : 0);
            if (region == 0 ? grid->regions[cell] != 0 : grid->regions[cell] == region) {
                hub = rank < least ? cell : hub;
                least = sb_min(least, rank);
            }
        }
    }
    return hub;
}

static bool is_for_goals(const resolver *work) { return work->out == &work->scene->goals; }

/* Gives the place its hub, and returns NULL. Or returns why it is of no use. */
static const char *locate(const resolver *work, scene_place *place) {
    const crowd_scene *scene = work->scene;
    const sb_walk_grid *grid = &scene->site.grid;
    place->area = area_within(place->area, area_of_floor(grid));
    if (place->area.width == 0 || place->area.depth == 0) {
        return "lies outside the floor. Move it onto the floor";
    }
    place->hub = hub_of(grid, place->area, 0);
    place->region = grid->regions[place->hub];
    if (place->hub == 0) {
        return "has no tile that an agent can stand on. Move it off the walls";
    }
    /* An area that a wall divides belongs to the side where agents are. */
    int32_t usual = is_for_goals(work) ? scene->spawns.items[0].region : scene->everywhere.region;
    bool is_served = is_for_goals(work) && has_spawn_in(scene, place->region, place->kind);
    int32_t better = is_served || place->region == usual ? 0 : hub_of(grid, place->area, usual);
    place->hub = better != 0 ? better : place->hub;
    place->region = grid->regions[place->hub];
    if (is_for_goals(work) && !has_spawn_in(scene, place->region, place->kind)) {
        return "cannot be reached from where its agents appear. Open a way to it, or move it";
    }
    return NULL;
}

/* Where the seed could be the cause, nothing is refused, so that all seeds are accepted alike. */
static sb_status refuse(const resolver *work, const scene_place *place, const char *why) {
    const crowd_site *site = &work->scene->site;
    if (site->seeded) {
        return SB_OK;
    }
    char subject[32];
    if (place->source == NONE) {
        (void)snprintf(subject, sizeof subject, "The map's %s", work->default_mark);
    } else {
        (void)snprintf(subject, sizeof subject, "%s[%" PRId32 "]", work->list, place->source);
    }
    char where[48] = "";
    if (place->area.width > 0) {
        (void)snprintf(where, sizeof where, " at x=%" PRId32 ", z=%" PRId32,
                       place->area.x + site->origin_x, place->area.z + site->origin_z);
    }
    return sb_report(work->problems, SB_IMPOSSIBLE, work->list, "%s%s%s%s %s.", subject,
                     place->name.size > 0 ? " " : "",
                     place->name.size > 0 ? sb_quote(place->name).text : "", where, why);
}

static sb_status add_place(const resolver *work, scene_place place) {
    scene_place located = place;
    const char *fault = locate(work, &located);
    if (fault != NULL) {
        return refuse(work, &place, fault);
    }
    work->out->items[work->out->count++] = located;
    return SB_OK;
}

static int lower_case(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

/* Case is ignored, as LDtk gives every name a capital. */
static bool is_same_word(sb_text a, sb_text b) {
    size_t same = 0;
    while (a.size == b.size && same < a.size &&
           lower_case(a.data[same]) == lower_case(b.data[same])) {
        same++;
    }
    return a.size == b.size && same == a.size;
}

static bool is_called(const site_mark *mark, sb_text name) {
    return is_same_word(mark->kind, name) || is_same_word(mark->name, name) ||
           is_same_word(mark->type, name);
}

static int32_t count_marks(const crowd_site *site, sb_text name) {
    int32_t count = 0;
    for (size_t i = 0; i < site->marks.count; i++) {
        count += is_called(&site->marks.items[i], name);
    }
    return count;
}

/* A solid thing, such as a stall, is visited from the tiles round it. */
static cell_area area_of_mark(const sb_walk_grid *grid, const site_mark *mark) {
    bool is_solid = hub_of(grid, area_within(mark->area, area_of_floor(grid)), 0) == 0;
    return area_grown(mark->area, is_solid ? 1 : 0);
}

/* Of more matches than `quota`, it takes that many, evenly. They share the place's weight. */
static sb_status add_marked(const resolver *work, sb_text name, scene_place place, int32_t quota) {
    const crowd_site *site = &work->scene->site;
    int32_t matches = count_marks(site, name);
    if (matches == 0) {
        place.name = name;
        return refuse(work, &place, "marks nothing. Give the class or the name of a map's object");
    }
    int32_t first = work->out->count;
    int32_t credit = matches - 1;
    sb_status status = SB_OK;
    for (size_t i = 0; i < site->marks.count && status == SB_OK; i++) {
        const site_mark *mark = &site->marks.items[i];
        credit += is_called(mark, name) ? sb_min(quota, matches) : 0;
        if (credit >= matches) {
            credit -= matches;
            scene_place marked = place;
            marked.area = area_of_mark(&site->grid, mark);
            marked.name = place.name.size > 0 ? place.name : mark->name;
            status = add_place(work, marked);
        }
    }
    for (int32_t i = first; i < work->out->count; i++) {
        work->out->items[i].weight /= work->out->count - first;
    }
    return status;
}

static int32_t tile_of(sb_decimal metres) { return (int32_t)floor(sb_decimal_value(metres)); }

static sb_status add_entry(const resolver *work, const sb_tile_crowd_place *entry, int32_t source,
                           int32_t quota) {
    const crowd_site *site = &work->scene->site;
    scene_place place = {.weight = entry->weight,
                         .kind = kind_called(work->params, entry->kind),
                         .source = source,
                         .name = entry->name,
                         .dwell = entry->dwell < 0 ? work->params->dwell : entry->dwell,
                         .leave = entry->leave};
    if (entry->mark.size > 0) {
        return add_marked(work, entry->mark, place, quota);
    }
    place.area = (cell_area){tile_of(entry->x) - site->origin_x, tile_of(entry->z) - site->origin_z,
                             entry->width, entry->depth};
    return add_place(work, place);
}

static sb_status resolve(const resolver *work) {
    if (work->entry_count == 0) {
        sb_tile_crowd_place own = sb_tile_crowd_default_place();
        own.mark = sb_text_of(work->default_mark);
        bool has_own = count_marks(&work->scene->site, own.mark) > 0;
        return has_own ? add_entry(work, &own, NONE, work->capacity) : SB_OK;
    }
    int32_t marked = 0;
    for (size_t i = 0; i < work->entry_count; i++) {
        marked += work->entries[i].mark.size > 0;
    }
    int32_t quota = 1 + (work->capacity - (int32_t)work->entry_count) / sb_max(marked, 1);
    sb_status status = SB_OK;
    for (size_t i = 0; i < work->entry_count; i++) {
        sb_status added = add_entry(work, &work->entries[i], (int32_t)i, quota);
        status = status == SB_OK ? added : status;
    }
    return status;
}

/* Agents of a kind that has no spawn appear anywhere on the reachable floor. */
static void add_missing_spawns(crowd_scene *scene, const sb_tile_crowd_params *params) {
    int32_t given = scene->spawns.count;
    for (int32_t kind = 0; kind < kind_count_of(params); kind++) {
        bool has_spawn = kind_at(params, kind).share == 0 && given > 0;
        for (int32_t i = 0; i < given; i++) {
            has_spawn |= place_admits(&scene->spawns.items[i], kind);
        }
        if (!has_spawn) {
            scene_place *spawn = &scene->spawns.items[scene->spawns.count++];
            *spawn = scene->everywhere;
            spawn->kind = kind;
        }
    }
}

static void set_approach(const sb_walk_grid *grid, scene_place *goal) {
    enum { LEAST_SIGHT = 8 };
    goal->area = area_within(goal->area, area_round(grid, goal->hub, MAX_SPREAD));
    goal->opaque = SB_CELL_SOLID | (~grid->cells[goal->hub] & SB_CELL_NARROW);
    goal->sight = (float)(LEAST_SIGHT + sb_max(goal->area.width, goal->area.depth));
}

static sb_status find_reachable_floor(crowd_scene *scene, sb_problems *problems) {
    const sb_walk_grid *grid = &scene->site.grid;
    int32_t region = grid->regions[scene->site.start];
    region = region != 0 ? region : grid->largest_region;
    if (region == 0) {
        return sb_report(problems, SB_IMPOSSIBLE, "",
                         "The floor has no tile that an agent can stand on. Give it some floor.");
    }
    scene->everywhere = (scene_place){.area = area_of_floor(grid),
                                      .hub = hub_of(grid, area_of_floor(grid), region),
                                      .region = region,
                                      .weight = 1,
                                      .source = NONE};
    return SB_OK;
}

sb_status sb_tile_crowd_set_scene(const crowd_site *site, sb_text seed,
                                  const sb_tile_crowd_params *params, sb_context *context,
                                  crowd_scene *out) {
    uint64_t variant = sb_seed_of(params->variant).key;
    *out =
        (crowd_scene){.site = *site, .seed = sb_subseed(sb_seed_of(seed), "tiles/crowd", variant)};
    out->spawns.items =
        SB_TAKE(context->arena, scene_place, SB_TILE_CROWD_MAX_PLACES + SB_TILE_CROWD_MAX_KINDS);
    out->goals.items = SB_TAKE(context->arena, scene_place, SB_TILE_CROWD_MAX_PLACES);
    if (out->spawns.items == NULL || out->goals.items == NULL) {
        return SB_NO_MEMORY;
    }
    resolver spawns = {.scene = out,
                       .params = params,
                       .problems = context->problems,
                       .list = "spawns",
                       .default_mark = "spawn",
                       .entries = params->spawns.items,
                       .entry_count = params->spawns.count,
                       .capacity = SB_TILE_CROWD_MAX_PLACES,
                       .out = &out->spawns};
    resolver goals = {.scene = out,
                      .params = params,
                      .problems = context->problems,
                      .list = "goals",
                      .default_mark = "goal",
                      .entries = params->goals.items,
                      .entry_count = params->goals.count,
                      .capacity = most_goals_on(sb_walk_grid_size(&site->grid)),
                      .out = &out->goals};
    sb_status status = find_reachable_floor(out, context->problems);
    status = status == SB_OK ? resolve(&spawns) : status;
    if (status != SB_OK) {
        return status;
    }
    add_missing_spawns(out, params);
    status = resolve(&goals);
    out->wanders = out->goals.count == 0;
    if (status == SB_OK && out->wanders) {
        status = sb_tile_crowd_add_wandering(out, params->dwell, context->arena);
    }
    for (int32_t i = 0; i < out->goals.count; i++) {
        set_approach(&site->grid, &out->goals.items[i]);
    }
    return status;
}
