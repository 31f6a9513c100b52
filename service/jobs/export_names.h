/* Sets of file names, which tell no capital from a small letter, as some file systems do not. */
#ifndef SERVICE_EXPORT_NAMES_H
#define SERVICE_EXPORT_NAMES_H

#include "log.h"
#include "spec.h"

#include <jansson.h>

enum { MOST_TEMPLATE_ITEMS = 1000000 };

/* The set is a JSON object. Adding takes over `value`, and gives false if memory ran out. */
const json_t *name_set_find(const json_t *set, sb_text name);
SB_MUST_USE bool name_set_add(json_t *set, sb_text name, json_t *value);

/* Goes through every item that a template names, in all shards, and refuses a name that is not safe
 * or that two things would share. */
SB_MUST_USE bool export_names_check(const spec *what, failure *why);

#endif
