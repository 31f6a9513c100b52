/* A designer's own fields, from Tiled, LDtk or pack.json. */
#ifndef SERVICE_PROPERTIES_H
#define SERVICE_PROPERTIES_H

#include "importer.h"

/* Adds to a list that IMPORT_APPEND made, or replaces what it has under the same name. `given` is
 * Tiled's list of {name, type, value}, or an object whose values show their own types. */
void properties_add_all(importer *self, const json_t *given, sb_properties *out);

/* The same for one value. `type` is Tiled's word for it, or "" to go by the value. */
void properties_add(importer *self, const char *name, const char *type, const json_t *value,
                    sb_properties *out);

/* Those of `over`, then those of `under` that have another name. */
sb_properties properties_merged(importer *self, sb_properties over, sb_properties under);

/* The value of the property `name`, in any case, or NULL. */
const char *properties_find(sb_properties list, const char *name);

/* What `solid` or `collides` says, or `fallback` if there is neither. */
bool properties_say_solid(sb_properties list, bool fallback);

#endif
