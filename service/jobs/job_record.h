/* A job as its users see it. */
#ifndef SERVICE_JOB_RECORD_H
#define SERVICE_JOB_RECORD_H

#include "job_store.h"

#include <jansson.h>

/* A job lists its first findings, and counts them all. */
enum { JOB_MAX_FINDINGS = 1000 };

/* A queued job with a new id. */
job job_make(job_mode mode, job_progress progress);

/* These give NULL if memory runs out. */
json_t *job_document(const job *state);
json_t *finding_document(const job_finding *finding);

#endif
