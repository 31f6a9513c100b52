/* The JSON Schema of pack.json. */
#ifndef SERVICE_PACK_SCHEMA_H
#define SERVICE_PACK_SCHEMA_H

#include "buffer.h"

#define PACK_SCHEMA_FILE "pack.schema.json"

void pack_schema_write(buffer *out);

#endif
