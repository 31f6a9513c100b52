/* Writes pack files. The bytes depend on the pack alone: on no machine and no library's version. */
#ifndef SERVICE_PACK_WRITER_H
#define SERVICE_PACK_WRITER_H

#include "buffer.h"

#include <seedbed/pack.h>

/* Fills an empty buffer. A picture's `file` is only the start of its name: see loaded_pack.h. */
void pack_write(const sb_pack *pack, buffer *out);

/* Appends the checksum that ends a file. */
void pack_seal(buffer *file);

#endif
