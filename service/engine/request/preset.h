/* A pack's named sets of parameters. */
#ifndef SERVICE_PRESET_H
#define SERVICE_PRESET_H

#include "loaded_pack.h"

#include <seedbed/generator.h>

#include <jansson.h>

/* The first route of the generator's family. */
static inline const sb_generator *family_of(const sb_generator *generator) {
    return generator->base != NULL ? generator->base : generator;
}

/* The values of the preset `name` of the generator's family, for the caller to drop. `pack` may be
 * NULL, which is a problem. */
SB_MUST_USE sb_status preset_load(const loaded_pack *pack, const sb_generator *generator,
                                  sb_text name, sb_problems *problems, json_t **out);

#endif
