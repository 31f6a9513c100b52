/* Descriptors: all that a program needs to offer a generator without knowing it.
 * A game that wants one generator's typed result includes that generator's header instead. */
#ifndef SEEDBED_GENERATOR_H
#define SEEDBED_GENERATOR_H

#include <seedbed/arena.h>
#include <seedbed/document.h>
#include <seedbed/image.h>
#include <seedbed/params.h>

SB_BEGIN_DECLS

struct sb_height_field; /* <seedbed/height_field.h> */
struct sb_mesh;         /* <seedbed/mesh.h> */
struct sb_tile_map;     /* <seedbed/tile_map.h> */
struct sb_simulation;   /* <seedbed/simulation.h> */
struct sb_ground;       /* <seedbed/ground.h> */
struct sb_tiles;        /* <seedbed/tiles.h> */
struct sb_figures;      /* <seedbed/figures.h> */
struct sb_checkpoints;
struct sb_memo; /* <seedbed/memo.h> */

/* A generator offers every format of each output that it has. */
typedef enum sb_format {
    SB_FORMAT_JSON,  /* document */
    SB_FORMAT_PNG,   /* image */
    SB_FORMAT_TXT,   /* text */
    SB_FORMAT_F32,   /* height field */
    SB_FORMAT_RAW16, /* height field */
    SB_FORMAT_PNG16, /* height field */
    SB_FORMAT_GLB,   /* mesh */
    SB_FORMAT_TMX,   /* tile map */
    SB_FORMAT_TMJ,   /* tile map */
    SB_FORMAT_SPLAT, /* splat map */
    SB_FORMAT_CSV,   /* sheet */
    SB_FORMAT_COUNT
} sb_format;

const char *sb_format_name(sb_format format);

/* Watches long work, and may cancel it. */
typedef struct sb_progress sb_progress;
struct sb_progress {
    /* Told between steps how much was done since the last call, in the units of sb_cost's `work`.
     * False cancels the work. */
    bool (*step)(sb_progress *self, double work);
};

/* What a generator may use while it works. None of it changes a result. */
typedef struct sb_context {
    sb_arena *arena;
    sb_problems *problems;              /* May be NULL. */
    struct sb_checkpoints *checkpoints; /* May be NULL. */
    struct sb_memo *memo;               /* May be NULL. */
    sb_progress *progress;              /* May be NULL. */
} sb_context;

/* Long work calls this every few milliseconds, and gives up on SB_CANCELLED. */
SB_MUST_USE static inline sb_status sb_step(sb_context *context, double work) {
    sb_progress *progress = context->progress;
    return progress == NULL || progress->step(progress, work) ? SB_OK : SB_CANCELLED;
}

/* What a request costs on its worst seed, from cold. */
typedef struct sb_cost {
    /* Nanoseconds of one current server core to make the output. Writing a document is included;
     * compression is not. */
    double work;
    /* No reply is larger, leaving out its echo of the request. An image counts 4 bytes a pixel. */
    double reply_bytes;
} sb_cost;

/* The limits on a request's cost that a service has unless it is given others. */
#define SB_USUAL_WORK_SECONDS 10
#define SB_USUAL_REPLY_MB 128

/* Whatever its seed, a request takes no more from the arena than this plus its `reply_bytes`. */
#define SB_WORKING_BYTES ((size_t)128 << 20)

/* A fixed picture that a generator's tile maps refer to by file name. */
typedef struct sb_asset {
    const char *name;
    sb_status (*draw)(sb_arena *arena, sb_image *out);
} sb_asset;

typedef struct sb_generator {
    const char *name; /* Lower case; "terrain/window" is a name too. */
    const char *summary;
    /* Rises when a request's bytes change within one version, which makes cached copies stale. */
    int32_t revision;
    bool uncached; /* Its requests rarely repeat and are cheap, so keeping them would not pay. */
    sb_table params;

    /* Optional. Checks values, each already within its range, against each other, and brings
     * requests that mean the same to one form. It is quick (n log n in the size of the lists), its
     * verdict never depends on the seed, and running it twice changes nothing more. Lists belong to
     * the caller: it sorts a copy made in the arena. */
    sb_status (*check)(void *params, sb_format format, sb_context *context);
    /* Takes checked parameters, and is as quick as `check`. */
    sb_cost (*estimate)(const void *params, sb_format format);

    /* The outputs take checked parameters. Only `document` is required; it writes the members of an
     * object that is already open. A refusal too dear for `check` is made here. */
    sb_status (*document)(const void *params, sb_context *context, sb_document *out);
    sb_status (*image)(const void *params, sb_context *context, sb_image *out);
    sb_status (*text)(const void *params, sb_context *context, sb_text *out);
    sb_status (*height_field)(const void *params, sb_context *context, struct sb_height_field *out);
    sb_status (*mesh)(const void *params, sb_context *context, struct sb_mesh *out);
    sb_status (*tile_map)(const void *params, sb_context *context, struct sb_tile_map *out);

    const sb_asset *asset;                  /* Optional. */
    const struct sb_simulation *simulation; /* Optional. */

    /* For a view, such as "terrain/window", the generator that it stands under. Otherwise NULL. */
    const struct sb_generator *base;
    const struct sb_ground *ground;   /* Optional: what /window, /points and /scatter read. */
    const struct sb_tiles *tiles;     /* Optional: what /crowd reads. */
    const struct sb_figures *figures; /* Optional: what /search and /stats read. */

    /* Two more optional outputs. A splat map has the weights of four textures in place of each
     * pixel's colour. A sheet is a run of flat objects with the same members, one for each row. */
    sb_status (*splat)(const void *params, sb_context *context, sb_image *out);
    sb_status (*sheet)(const void *params, sb_context *context, sb_document *out);

    /* Optional: the parameters that a form shows first, written with SB_NAMES. A view's are
     * followed by its generator's. Without a list, all of a route's own parameters count. */
    const char *const *main_params;
    /* Optional, and not for a view: a query to start from, where the defaults show little. It
     * serves the whole family, and each route takes the values that it has parameters for. */
    const char *example;
    /* Optional: a sentence for a request that is over the limits, where the best way to a cheaper
     * one is not to lower a number. */
    const char *advice;
} sb_generator;

#define SB_NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct sb_request {
    const sb_generator *generator;
    void *params;
    sb_format format;
} sb_request;

/* Every generator, ended by NULL. */
const sb_generator *const *sb_generators(void);
size_t sb_generator_count(void);

/* These give NULL for an unknown name. */
const sb_generator *sb_generator_find(sb_text name);
const sb_asset *sb_asset_find(sb_text name);

bool sb_generator_offers(const sb_generator *generator, sb_format format);

/* Checks ranges, then the values together, and leaves the parameters in canonical form.
 * The context's problems say why a request was refused. */
SB_MUST_USE sb_status sb_request_check(const sb_request *request, sb_context *context);

sb_text sb_request_seed(const sb_request *request);

/* Whether a transient parameter has a value. */
bool sb_request_is_transient(const sb_request *request);

/* `request` with its own copy of the parameter struct. Text and lists stay shared. */
SB_MUST_USE sb_status sb_request_copy(const sb_request *request, sb_arena *arena, sb_request *out);

SB_END_DECLS

#endif
