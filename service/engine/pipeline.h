/* The one way from a request's text to the bytes of its reply. The daemon, jobs, `generate` and the
 * offline engine all take these steps, and the daemon looks in its cache before the last:
 *
 *     engine_read  ->  engine_admit  ->  url_write  ->  engine_generate
 *
 * Flags and batch specs fill a request_builder themselves, in place of the first step. */
#ifndef SERVICE_PIPELINE_H
#define SERVICE_PIPELINE_H

#include "admission.h"
#include "encode.h"
#include "memo_store.h"
#include "pack_set.h"
#include "url.h"

/* What requests are answered with. The steps never change it, so threads may share one. */
typedef struct sb_engine {
    work_limits limits;
    memo_store *memo; /* Optional. It needs locks if threads share it. */
    pack_set *packs;  /* The same. */
} sb_engine;

/* Copies and checks a pack file, and makes it the latest of its name in a set that threads do not
 * share. */
SB_MUST_USE sb_status engine_add_pack(sb_engine *engine, sb_text file, sb_problems *problems);

/* Gathers a request's values from a query and a body. Either may be empty. `hold` keeps the
 * request's pack alive: whatever the status, release it when the request is over. */
SB_MUST_USE sb_status engine_read(const sb_engine *engine, const sb_generator *generator,
                                  sb_text query, sb_text body, sb_context *context, sb_request *out,
                                  pack_hold *hold);

/* The same for a whole "/v1/NAME?QUERY". */
SB_MUST_USE sb_status engine_read_url(const sb_engine *engine, sb_text url, sb_text body,
                                      sb_context *context, sb_request *out, pack_hold *hold);

/* Checks a request, leaves it in canonical form, and holds its cost to the engine's limits. */
SB_MUST_USE sb_status engine_admit(const sb_engine *engine, const sb_request *request,
                                   sb_context *context, sb_cost *cost);

/* Generates and encodes an admitted request. The context's arena is left as it was. */
SB_MUST_USE sb_status engine_generate(const sb_engine *engine, const sb_request *request,
                                      sb_context *context, encoded *out);

#endif
