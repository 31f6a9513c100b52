/* The window as a route: its check, its price and its document. */
#include "base/order.h"
#include "base/sort.h"
#include "views/ground/window.h"

#include <inttypes.h>
#include <stdio.h>

enum { FARTHEST_CHUNK = 1000000000, LARGEST_STEP = 1 << 24 };

const char *const sb_chunk_format_names[] = {"json",  "png", "f32",   "raw16",
                                             "png16", "glb", "splat", NULL};
static const sb_format chunk_formats[] = {
    [SB_CHUNK_JSON] = SB_FORMAT_JSON,   [SB_CHUNK_PNG] = SB_FORMAT_PNG,
    [SB_CHUNK_F32] = SB_FORMAT_F32,     [SB_CHUNK_RAW16] = SB_FORMAT_RAW16,
    [SB_CHUNK_PNG16] = SB_FORMAT_PNG16, [SB_CHUNK_GLB] = SB_FORMAT_GLB,
    [SB_CHUNK_SPLAT] = SB_FORMAT_SPLAT};

/* So that a reply's own `chunks` can be sent back as `have`. */
const char *const sb_window_ignored[] = {"url", NULL};

/* clang-format off */
static const sb_param have_rows[] = {
    {.name = "cx", .kind = SB_INTEGER, SB_FIELD(sb_chunk_place, cx), .required = true,
     .min = -FARTHEST_CHUNK, .max = FARTHEST_CHUNK, .unit = "chunks",
     .help = "The chunk's place along x"},
    {.name = "cz", .kind = SB_INTEGER, SB_FIELD(sb_chunk_place, cz), .required = true,
     .min = -FARTHEST_CHUNK, .max = FARTHEST_CHUNK, .unit = "chunks",
     .help = "The chunk's place along z"},
    {.name = "step", .kind = SB_INTEGER, SB_FIELD(sb_chunk_place, step), .late = true,
     .min = 0, .max = LARGEST_STEP, .unit = "units",
     .help = "The step that it was loaded with; 0 means that any step will do"},
};

static const sb_param lod_rows[] = {
    {.name = "radius", .kind = SB_INTEGER, SB_FIELD(sb_lod, radius), .required = true,
     .min = 0, .max = SB_WINDOW_MAX_RADIUS, .unit = "chunks",
     .help = "How far the ring reaches on each side of the player's chunk"},
    {.name = "step", .kind = SB_INTEGER, SB_FIELD(sb_lod, step), .required = true,
     .min = 1, .max = LARGEST_STEP, .unit = "units",
     .help = "The step of the ring's chunks; a divisor of size"},
};
/* clang-format on */

const sb_table sb_window_have_table = SB_TABLE(sb_chunk_place, have_rows);
const sb_table sb_window_lod_table = SB_TABLE(sb_lod, lod_rows);

static const sb_param own_rows[] = {SB_WINDOW_ROWS(sb_window_params, , sb_chunk_format_names)};
static const sb_table own_table = SB_TABLE(sb_window_params, own_rows);

static sb_chunk_cut cut_of(const sb_generator *generator, const void *chunk) {
    int32_t size = (int32_t)sb_param_get(sb_ground_row(generator, "size"), chunk).number;
    int32_t step = (int32_t)sb_param_get(sb_ground_row(generator, "step"), chunk).number;
    return (sb_chunk_cut){size, step, sb_ground_range(generator, size)};
}

static void set_step(const sb_generator *generator, void *chunk, int64_t step) {
    sb_param_set(sb_ground_row(generator, "step"), chunk, (sb_value){.number = step});
}

static bool lod_precedes(const void *first, const void *second) {
    const sb_lod *a = first;
    const sb_lod *b = second;
    return a->radius != b->radius ? a->radius < b->radius : a->step < b->step;
}

static sb_status sort_lods(sb_lod_list *lods, sb_context *context) {
    sb_lod *sorted =
        sb_sorted_copy(context->arena, lods->items, lods->count, sizeof *sorted, lod_precedes);
    if (sorted == NULL) {
        return SB_NO_MEMORY;
    }
    *lods =
        (sb_lod_list){sorted, sb_drop_repeats(sorted, lods->count, sizeof *sorted, lod_precedes)};
    for (size_t i = 1; i < lods->count; i++) {
        if (sorted[i].radius == sorted[i - 1].radius) {
            return sb_report(context->problems, SB_IMPOSSIBLE, "lods",
                             "Two rings have a radius of %" PRId32 ". A radius is counted from "
                             "the player's chunk, so give each ring a larger one than the last.",
                             sorted[i].radius);
        }
    }
    return SB_OK;
}

static sb_status check_lods(const sb_request *chunk, sb_window_params *params,
                            sb_context *context) {
    const sb_generator *generator = chunk->generator;
    int32_t size = cut_of(generator, chunk->params).size;
    sb_status status = sort_lods(&params->lods, context);
    for (size_t i = 0; status == SB_OK && i < params->lods.count; i++) {
        int32_t step = params->lods.items[i].step;
        set_step(generator, chunk->params, step);
        status = sb_chunk_check_step(size, step, "lods", context->problems);
        status = status == SB_OK ? sb_request_check(chunk, context) : status;
    }
    set_step(generator, chunk->params, sb_ground_row(generator, "step")->fallback);
    params->radius = SB_WINDOW_RADIUS;
    return status;
}

static sb_status check_position(const char *name, sb_decimal position, sb_chunk_cut cut,
                                sb_problems *problems) {
    int64_t chunk = sb_divide_down(position, cut.size * SB_DECIMAL_ONE);
    if (chunk >= cut.range.first && chunk <= cut.range.last) {
        return SB_OK;
    }
    return sb_report(problems, SB_IMPOSSIBLE, name,
                     "%s is in chunk %" PRId64 ", and at this size the world ends with chunks "
                     "%" PRId32 " and %" PRId32 ". Keep %s within %" PRId64 " of 0.",
                     name, chunk, cut.range.first, cut.range.last, name,
                     (int64_t)cut.range.last * cut.size);
}

sb_status sb_window_check(const sb_generator *generator, void *chunk, sb_window_params *params,
                          sb_format format, sb_context *context) {
    (void)format;
    sb_request request = {generator, chunk, chunk_formats[params->chunk_format]};
    sb_status status = params->lods.count > 0 ? check_lods(&request, params, context)
                                              : sb_request_check(&request, context);
    sb_status x = check_position("x", params->x, cut_of(generator, chunk), context->problems);
    sb_status z = check_position("z", params->z, cut_of(generator, chunk), context->problems);
    if (status != SB_OK) {
        return status;
    }
    return x == SB_OK && z == SB_OK ? sb_chunk_list_canonicalise(&params->have, context->arena)
                                    : SB_IMPOSSIBLE;
}

/* The most that a chunk's url can take: every row, with every byte of text escaped. */
static double link_bytes(const sb_generator *generator, const void *chunk) {
    enum { ROUTE_BYTES = 64, NAME_AND_NUMBER = 32, ESCAPED = 3, ESCAPED_TWICE = 8 };
    const sb_table *table = &generator->params;
    double bytes = ROUTE_BYTES;
    for (const sb_param *row = table->rows; row < table->rows + table->count; row++) {
        bytes += NAME_AND_NUMBER + (row->kind == SB_TEXT ? ESCAPED * (double)row->max : 0);
        for (size_t i = 0; row->kind == SB_LIST && i < row->element->count; i++) {
            const sb_param *field = &row->element->rows[i];
            double text = field->kind == SB_TEXT ? ESCAPED_TWICE * (double)field->max : 0;
            bytes += (double)sb_param_get(row, chunk).count * (2 * NAME_AND_NUMBER + text);
        }
    }
    return bytes;
}

sb_cost sb_window_estimate(const sb_generator *generator, const void *chunk,
                           const sb_window_params *params, sb_format format) {
    enum { PLACE_BYTES = 36, STEP_BYTES = 16, FRAMING_BYTES = 400 };
    enum { SETUP_WORK = 2000, HAVE_WORK = 150, LINK_WORK = 2000 };
    (void)format;
    double side = 2.0 * sb_window_radius(params) + 1;
    double links = 2 * side * side;
    double have = (double)params->have.count;
    return (sb_cost){SETUP_WORK + links * LINK_WORK + have * HAVE_WORK,
                     FRAMING_BYTES + have * PLACE_BYTES +
                         links * (PLACE_BYTES + STEP_BYTES + link_bytes(generator, chunk))};
}

/* Makes the request for each chunk in turn. */
typedef struct linker {
    sb_request request;
    const sb_param *cx, *cz, *step;
    bool states_step;
} linker;

static const sb_request *request_for(const linker *links, sb_chunk_place place) {
    sb_param_set(links->cx, links->request.params, (sb_value){.number = place.cx});
    sb_param_set(links->cz, links->request.params, (sb_value){.number = place.cz});
    sb_param_set(links->step, links->request.params, (sb_value){.number = place.step});
    return &links->request;
}

/* With `links`, the place also gets a link to its chunk. */
static void put_place(sb_document *out, const char *name, sb_chunk_place place,
                      const linker *links) {
    sb_open_object(out, name);
    sb_put_integer(out, "cx", place.cx);
    sb_put_integer(out, "cz", place.cz);
    if (links != NULL && links->states_step) {
        sb_put_integer(out, "step", place.step);
    }
    if (links != NULL) {
        out->link(out, "url", request_for(links, place));
    }
    sb_close_object(out);
}

static void put_places(sb_document *out, const char *name, sb_chunk_list list,
                       const linker *links) {
    sb_open_list(out, name);
    for (size_t i = 0; i < list.count; i++) {
        put_place(out, NULL, list.items[i], links);
    }
    sb_close_list(out);
}

/* A reply cannot depend on one daemon's limits, so it goes by the usual ones. It leaves room for
 * what a service adds to a price: the echo of the request, and compression. */
static bool may_be_refused(const sb_request *chunk) {
    enum { ECHO_BYTES = 4096 };
    const double work_share = 0.75;
    sb_cost cost = chunk->generator->estimate(chunk->params, chunk->format);
    return cost.reply_bytes + ECHO_BYTES > SB_USUAL_REPLY_MB * 0x1p20 ||
           cost.work > SB_USUAL_WORK_SECONDS * 1e9 * work_share;
}

/* Prices the nearest chunk of each ring. */
static void put_warning(sb_document *out, sb_chunk_list chunks, const linker *links) {
    int32_t priced[SB_WINDOW_MAX_LODS];
    size_t count = 0;
    for (size_t i = 0; i < chunks.count; i++) {
        size_t seen = 0;
        while (seen < count && priced[seen] != chunks.items[i].step) {
            seen++;
        }
        if (seen < count) {
            continue;
        }
        priced[count++] = chunks.items[i].step;
        if (may_be_refused(request_for(links, chunks.items[i]))) {
            char text[256];
            (void)snprintf(text, sizeof text,
                           "A chunk with step=%" PRId32 " may pass the default limits of %d MiB "
                           "and %d s, and then its url gets a 422. Lower size, raise step, or "
                           "choose another chunk_format.",
                           chunks.items[i].step, SB_USUAL_REPLY_MB, SB_USUAL_WORK_SECONDS);
            sb_put_string(out, "warning", text);
            return;
        }
    }
}

static sb_status put_window(const sb_generator *generator, const void *chunk,
                            const sb_window_params *params, bool states_step, sb_arena *arena,
                            sb_document *out) {
    size_t size = generator->params.struct_size;
    void *copy = sb_arena_take(arena, 1, size);
    sb_window window;
    if (copy == NULL || sb_window_of(params, cut_of(generator, chunk), arena, &window) != SB_OK) {
        return SB_NO_MEMORY;
    }
    linker links = {
        .request = {generator, memcpy(copy, chunk, size), chunk_formats[params->chunk_format]},
        .cx = sb_ground_row(generator, "cx"),
        .cz = sb_ground_row(generator, "cz"),
        .step = sb_ground_row(generator, "step"),
        .states_step = states_step};
    put_place(out, "center", window.center, NULL);
    put_places(out, "chunks", window.chunks, &links);
    put_places(out, "load", window.load, &links);
    put_places(out, "unload", window.unload, NULL);
    put_warning(out, window.chunks, &links);
    return SB_OK;
}

sb_status sb_window_document(const sb_generator *generator, const void *chunk,
                             const sb_window_params *params, sb_context *context,
                             sb_document *out) {
    return put_window(generator, chunk, params, true, context->arena, out);
}

sb_status sb_window_brief_document(const sb_generator *generator, const void *chunk,
                                   const sb_window_params *params, sb_context *context,
                                   sb_document *out) {
    return put_window(generator, chunk, params, params->lods.count > 0, context->arena, out);
}

sb_window_params sb_window_defaults(void) {
    sb_window_params params;
    sb_table_defaults(&own_table, &params);
    return params;
}

sb_status sb_window_find(const sb_generator *generator, const void *chunk,
                         const sb_window_params *params, sb_context *context, sb_window *out) {
    sb_window_params checked = *params;
    void *copy = NULL;
    sb_status status = sb_ground_copy(generator, chunk, context, &copy);
    if (status == SB_OK) {
        status = sb_table_check(&own_table, &checked, context->problems);
    }
    if (status == SB_OK) {
        status = sb_window_check(generator, copy, &checked, SB_FORMAT_JSON, context);
    }
    return status == SB_OK ? sb_window_of(&checked, cut_of(generator, copy), context->arena, out)
                           : status;
}
