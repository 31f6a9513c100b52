/* From a checked request to the bytes of its reply. Encoders know the neutral outputs, and no
 * generator. */
#ifndef SERVICE_ENCODE_H
#define SERVICE_ENCODE_H

#include "buffer.h"

#include <seedbed/generator.h>

/* Start from {0}, and free with encoded_free whatever the status. */
typedef struct encoded {
    buffer body;
    /* What a reader must know that the format cannot hold, as lines "X-Name: value\n". */
    buffer facts;
} encoded;

void encoded_free(encoded *out);

typedef sb_status encoder(const sb_request *request, sb_context *context, encoded *out);

typedef struct format_info {
    const char *media_type;
    const char *extension;
    bool compressible;    /* Whether gzip pays. */
    double work_per_byte; /* Nanoseconds of compression for each estimated byte of reply. */
    encoder *encode;
} format_info;

const format_info *format_info_of(sb_format format);

/* The name of every fact that an encoder can state, with commas between. */
#define ENCODE_FACT_NAMES "X-Height-Min, X-Height-Max, X-Samples"

/* Runs the generator, and encodes its output in the request's format. */
SB_MUST_USE sb_status encode_request(const sb_request *request, sb_context *context, encoded *out);

/* An upper bound on the part of a reply that repeats its request, which estimates leave out. */
size_t encode_echo_size(const sb_request *request);

/* The encoder of each format. One may leave a failed buffer for encode_request to notice. */
encoder encode_json, encode_png, encode_txt, encode_f32, encode_raw16, encode_png16, encode_glb,
    encode_tmx, encode_tmj, encode_splat, encode_csv;

#endif
