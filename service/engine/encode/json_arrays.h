/* The JSON writer's long runs of numbers, where nearly all of a large reply's time goes. */
#ifndef SERVICE_JSON_ARRAYS_H
#define SERVICE_JSON_ARRAYS_H

#include <seedbed/document.h>

void json_put_floats(sb_document *document, const float *values, size_t count, int places);
void json_put_integers(sb_document *document, const int32_t *values, size_t count);
void json_put_bytes(sb_document *document, const uint8_t *values, size_t count);

#endif
