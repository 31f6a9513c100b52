/* The descriptor of terrain/window. */
#include "terrain/chunk.h"
#include "terrain/window.h"

#include <inttypes.h>

/* Where the farthest chunks of the largest size begin. */
#define FARTHEST (SB_DECIMAL_ONE * SB_TERRAIN_MAX_CHUNK * SB_TERRAIN_MAX_SIZE)

static const char *const chunk_format_names[] = {"json",  "png", "f32", "raw16",
                                                 "png16", "glb", NULL};
static const sb_format chunk_formats[] = {
    [SB_CHUNK_JSON] = SB_FORMAT_JSON,   [SB_CHUNK_PNG] = SB_FORMAT_PNG,
    [SB_CHUNK_F32] = SB_FORMAT_F32,     [SB_CHUNK_RAW16] = SB_FORMAT_RAW16,
    [SB_CHUNK_PNG16] = SB_FORMAT_PNG16, [SB_CHUNK_GLB] = SB_FORMAT_GLB};

static const sb_param place_rows[] = {
    {.name = "cx",
     .kind = SB_INTEGER,
     SB_FIELD(sb_chunk_place, cx),
     .required = true,
     .min = -SB_TERRAIN_MAX_CHUNK,
     .max = SB_TERRAIN_MAX_CHUNK,
     .unit = "chunks",
     .help = "The chunk's place along x"},
    {.name = "cz",
     .kind = SB_INTEGER,
     SB_FIELD(sb_chunk_place, cz),
     .required = true,
     .min = -SB_TERRAIN_MAX_CHUNK,
     .max = SB_TERRAIN_MAX_CHUNK,
     .unit = "chunks",
     .help = "The chunk's place along z"},
};
static const sb_table place_table = SB_TABLE(sb_chunk_place, place_rows);

static const sb_param rows[] = {
    SB_COMMON_ROWS(sb_terrain_window_params, 1),
    {.name = "x",
     .kind = SB_DECIMAL,
     SB_FIELD(sb_terrain_window_params, x),
     .min = -FARTHEST,
     .max = FARTHEST,
     .unit = "units",
     .help = "The player's world x"},
    {.name = "z",
     .kind = SB_DECIMAL,
     SB_FIELD(sb_terrain_window_params, z),
     .min = -FARTHEST,
     .max = FARTHEST,
     .unit = "units",
     .help = "The player's world z"},
    {.name = "radius",
     .kind = SB_INTEGER,
     SB_FIELD(sb_terrain_window_params, radius),
     .drives_cost = true,
     .min = 0,
     .max = SB_WINDOW_MAX_RADIUS,
     .fallback = 1,
     .unit = "chunks",
     .help = "How far the window reaches on each side of the player's chunk"},
    {.name = "view",
     .kind = SB_DECIMAL,
     SB_FIELD(sb_terrain_window_params, view),
     .min = 0,
     .max = SB_EXACT(1000000),
     .unit = "units",
     .help = "Keep only chunks whose nearest edge is this close on both axes; 0 keeps all"},
    {.name = "have",
     .kind = SB_LIST,
     SB_FIELD(sb_terrain_window_params, have),
     .max = SB_WINDOW_MAX_HAVE,
     .element = &place_table,
     .help = "The chunks that the client has loaded"},
    {.name = "chunk_format",
     .kind = SB_CHOICE,
     SB_FIELD(sb_terrain_window_params, chunk_format),
     .choices = chunk_format_names,
     .help = "The format that each chunk's url asks for"},
    SB_TERRAIN_CHUNK_ROWS(sb_terrain_window_params),
};

static sb_status check_position(const char *name, sb_decimal position, int32_t size,
                                sb_problems *problems) {
    int64_t chunk = sb_chunk_of(position, size);
    if (chunk >= -SB_TERRAIN_MAX_CHUNK && chunk <= SB_TERRAIN_MAX_CHUNK) {
        return SB_OK;
    }
    return sb_report(problems, SB_IMPOSSIBLE, name,
                     "%s is in chunk %" PRId64 ", and the world ends %d chunks from 0. Keep %s "
                     "within %" PRId64 " of 0, or raise size.",
                     name, chunk, SB_TERRAIN_MAX_CHUNK, name, (int64_t)SB_TERRAIN_MAX_CHUNK * size);
}

static sb_status check(void *given, sb_format format, sb_context *context) {
    (void)format;
    sb_terrain_window_params *params = given;
    /* The window takes its chunks' canonical form, so that each link is a checked request. */
    sb_terrain_params chunk = sb_terrain_window_chunk(params, (sb_chunk_place){0, 0});
    sb_status chunks =
        sb_terrain_generator.check(&chunk, chunk_formats[params->chunk_format], context);
    sb_status x = check_position("x", params->x, params->size, context->problems);
    sb_status z = check_position("z", params->z, params->size, context->problems);
    if (chunks != SB_OK || x != SB_OK || z != SB_OK) {
        return SB_IMPOSSIBLE;
    }
    params->noise = chunk.noise;
    params->decimals = chunk.decimals;
    params->mesh = chunk.mesh;
    params->normals = chunk.normals;
    params->biomes = chunk.biomes;
    return sb_chunk_list_canonicalise(&params->have, context->arena);
}

static sb_cost estimate(const void *given, sb_format format) {
    /* A link is longest with every parameter set, and every byte of the longest seed escaped. */
    enum { PLACE_BYTES = 36, LINK_BYTES = 260 + 3 * SB_MAX_SEED_SIZE, FRAMING_BYTES = 100 };
    enum { SETUP_WORK = 1000, HAVE_WORK = 150, LINK_WORK = 2000 };
    (void)format;
    const sb_terrain_window_params *params = given;
    double links = 2 * (2.0 * params->radius + 1) * (2.0 * params->radius + 1);
    double have = (double)params->have.count;
    return (sb_cost){SETUP_WORK + links * LINK_WORK + have * HAVE_WORK,
                     FRAMING_BYTES + links * (PLACE_BYTES + LINK_BYTES) + have * PLACE_BYTES};
}

/* With `linked`, the place also gets a link to its chunk of that window. */
static void put_place(sb_document *out, const char *name, sb_chunk_place place,
                      const sb_terrain_window_params *linked) {
    sb_open_object(out, name);
    sb_put_integer(out, "cx", place.cx);
    sb_put_integer(out, "cz", place.cz);
    if (linked != NULL) {
        sb_terrain_params chunk = sb_terrain_window_chunk(linked, place);
        out->link(
            out, "url",
            &(sb_request){&sb_terrain_generator, &chunk, chunk_formats[linked->chunk_format]});
    }
    sb_close_object(out);
}

static void put_places(sb_document *out, const char *name, sb_chunk_list list,
                       const sb_terrain_window_params *linked) {
    sb_open_list(out, name);
    for (size_t i = 0; i < list.count; i++) {
        put_place(out, NULL, list.items[i], linked);
    }
    sb_close_list(out);
}

static sb_status document(const void *params, sb_context *context, sb_document *out) {
    sb_terrain_window window;
    sb_status status = sb_window_of(params, context->arena, &window);
    if (status == SB_OK) {
        put_place(out, "center", window.center, NULL);
        put_places(out, "chunks", window.chunks, params);
        put_places(out, "load", window.load, params);
        put_places(out, "unload", window.unload, NULL);
    }
    return status;
}

const sb_generator sb_terrain_window_generator = {
    .name = "terrain/window",
    .summary = "The terrain chunks round a player, and which to load and unload",
    .revision = 1,
    .uncached = true,
    .params = SB_TABLE(sb_terrain_window_params, rows),
    .check = check,
    .estimate = estimate,
    .document = document,
    .base = &sb_terrain_generator,
};

sb_terrain_window_params sb_terrain_window_defaults(void) {
    sb_terrain_window_params params;
    sb_table_defaults(&sb_terrain_window_generator.params, &params);
    return params;
}
