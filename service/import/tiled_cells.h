/* The cells of a Tiled layer or chunk, in every encoding that Tiled writes. */
#ifndef SERVICE_TILED_CELLS_H
#define SERVICE_TILED_CELLS_H

#include "importer.h"

/* Reads exactly `count` cells from the "data" of `holder`, which is `layer` or one of its chunks.
 * Nothing is unpacked beyond that count. */
SB_MUST_USE bool tiled_cells_read(importer *self, const json_t *layer, const json_t *holder,
                                  uint32_t *cells, size_t count);

#endif
