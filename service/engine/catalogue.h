/* The reply of /v1/generators. */
#ifndef SERVICE_CATALOGUE_H
#define SERVICE_CATALOGUE_H

#include "admission.h"
#include "json_output.h"

/* Every generator with its parameters and formats, or NULL if memory ran out. */
json_t *catalogue_document(work_limits limits);

#endif
