/* A job keeps the packs that it was accepted with, whatever happens to the daemon's own. */
#ifndef SERVICE_JOB_PACKS_H
#define SERVICE_JOB_PACKS_H

#include "spec.h"

/* Stores a job with its spec, which was read from `text`, and the packs that its tasks use. */
SB_MUST_USE bool job_add_with_packs(job_store *file, job *added, sb_text text, const spec *what,
                                    failure *why);

/* As spec_parse, with the packs that were stored. SB_NO_MEMORY means that it may work later. */
SB_MUST_USE sb_status job_spec_parse(job_store *file, const job *owner, sb_text text,
                                     const sb_engine *engine, calendar days, sb_problems *problems,
                                     spec *out);

#endif
