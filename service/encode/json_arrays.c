#include "json_arrays.h"

void json_put_floats(sb_document *document, const float *values, size_t count, int places) {
    for (size_t i = 0; i < count; i++) {
        sb_put_real(document, NULL, (double)values[i], places);
    }
}

void json_put_integers(sb_document *document, const int32_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sb_put_integer(document, NULL, values[i]);
    }
}

void json_put_bytes(sb_document *document, const uint8_t *values, size_t count) {
    for (size_t i = 0; i < count; i++) {
        sb_put_integer(document, NULL, values[i]);
    }
}
