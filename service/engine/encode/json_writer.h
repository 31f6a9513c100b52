/* A document that streams compact JSON into a buffer. It exists because building a tree of values
 * first is some fifty times slower on a terrain chunk. */
#ifndef SERVICE_JSON_WRITER_H
#define SERVICE_JSON_WRITER_H

#include "buffer.h"

#include <seedbed/generator.h>

typedef struct json_writer {
    sb_document document;
    buffer *out;
    bool after_value; /* The next value needs a comma first. */
} json_writer;

json_writer json_writer_make(buffer *out);

/* Writes one parameter's value under `name`. With `brief`, a list's items leave out their defaults.
 */
void json_put_param(sb_document *document, const char *name, const sb_param *row, sb_value value,
                    bool brief);

#endif
