/* Gathers a request's values from wherever they come: a query, a body, flags or a batch spec.
 * Every bad value is reported to the context, and the verdict comes at the end. */
#ifndef SERVICE_REQUEST_BUILDER_H
#define SERVICE_REQUEST_BUILDER_H

#include "pack_set.h"

#include <seedbed/generator.h>

#include <jansson.h>

/* `format` as a row like any other, with the choices that one generator offers. Do not copy it. */
typedef struct format_param {
    sb_param row;
    const char *names[SB_FORMAT_COUNT + 1];
    sb_format formats[SB_FORMAT_COUNT];
} format_param;

void format_param_init(format_param *param, const sb_generator *generator);

/* `pack` and `preset`, which every route takes. A generator that has no use for a pack's content
 * still gets its presets. */
typedef struct pack_choice {
    sb_pack_ref pack;
    sb_text preset;
} pack_choice;

enum { PACK_ROW, PRESET_ROW, PACK_CHOICE_ROWS };
extern const sb_table pack_choice_table;

enum {
    FORMAT_INDEX = SB_MAX_PARAMS,
    CHOICE_INDEX,
    FAMILY_INDEX = CHOICE_INDEX + PACK_CHOICE_ROWS,
    INDEX_COUNT = FAMILY_INDEX + SB_MAX_PARAMS
};

typedef struct request_builder {
    sb_request request;
    sb_context *context;
    sb_status status;
    format_param format;
    pack_choice choice;
    const pack_set *packs; /* Optional: where the pack is looked for. */
    pack_hold hold;        /* What builder_finish found there, for the caller to release. */
    /* By row, then `format`, the choice, and the rows of the family's first route: whether a value
     * came, and whether a good one did. */
    bool named[INDEX_COUNT], set[INDEX_COUNT];
} request_builder;

void builder_begin(request_builder *builder, const sb_generator *generator, sb_context *context);

/* The row called `name`, or NULL after reporting it. `again` tells whether it was named before. */
const sb_param *builder_row(request_builder *builder, sb_text name, bool *again);

void builder_add_text(request_builder *builder, sb_text name, sb_text value);
void builder_add_object(request_builder *builder, json_t *object);
void builder_add_query(request_builder *builder, sb_text query);
/* A JSON object or either kind of form, told apart by the bytes, as clients mislabel them. */
void builder_add_body(request_builder *builder, sb_text body);

/* A copy with parameters of its own, which has not been finished. Text and lists stay shared. */
void builder_copy(const request_builder *builder, request_builder *out);

/* Finds the pack, fills in its preset, and reports what is missing. The request is not yet checked
 * as a whole. */
SB_MUST_USE sb_status builder_finish(request_builder *builder);

/* Sets a value that was read for one of the builder's rows in a request for the same generator. */
void builder_apply(const request_builder *builder, const sb_param *row, sb_value value,
                   sb_request *request);

/* A route of the generator's family that takes `value` as its parameter `name`, or NULL. The
 * generator itself comes first. */
const sb_generator *family_member_taking(const sb_generator *generator, sb_text name,
                                         const json_t *value);

/* Finds a generator, or reports the name under `param` with a suggestion. */
const sb_generator *generator_named(sb_text name, const char *param, sb_problems *problems);

#endif
