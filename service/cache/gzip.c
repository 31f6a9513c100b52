#include "gzip.h"

#include <libdeflate.h>
#include <pthread.h>

/* On long runs of digits the higher levels take several times as long for a few percent. */
enum { LEVEL = 1 };

/* Making a compressor costs more than compressing a dungeon, so each thread keeps one. */
static pthread_key_t compressor_key;

static void free_compressor(void *compressor) { libdeflate_free_compressor(compressor); }

static void make_key(void) { pthread_key_create(&compressor_key, free_compressor); }

static struct libdeflate_compressor *thread_compressor(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, make_key);
    struct libdeflate_compressor *compressor = pthread_getspecific(compressor_key);
    if (compressor == NULL) {
        compressor = libdeflate_alloc_compressor(LEVEL);
        pthread_setspecific(compressor_key, compressor);
    }
    return compressor;
}

bool gzip_compress(sb_text plain, buffer *out) {
    struct libdeflate_compressor *compressor = thread_compressor();
    if (compressor == NULL) {
        return false;
    }
    size_t bound = libdeflate_gzip_compress_bound(compressor, plain.size);
    char *at = buffer_reserve(out, bound);
    out->size =
        at == NULL ? 0 : libdeflate_gzip_compress(compressor, plain.data, plain.size, at, bound);
    return out->size > 0;
}

size_t gzip_expanded_size(sb_text gzip) {
    size_t size = 0;
    for (size_t i = 1; i <= 4 && i <= gzip.size; i++) {
        size = size << 8 | (unsigned char)gzip.data[gzip.size - i];
    }
    return size;
}

bool gzip_expand(sb_text gzip, buffer *out) {
    size_t size = gzip_expanded_size(gzip);
    char *at = buffer_reserve(out, size);
    struct libdeflate_decompressor *expander = libdeflate_alloc_decompressor();
    bool expanded = at != NULL && expander != NULL &&
                    libdeflate_gzip_decompress(expander, gzip.data, gzip.size, at, size, NULL) ==
                        LIBDEFLATE_SUCCESS;
    libdeflate_free_decompressor(expander);
    out->size = expanded ? size : 0;
    return expanded;
}

bool gzip_starts_as(sb_text data, wrapping kind) {
    unsigned start =
        data.size < 2 ? 0 : (unsigned char)data.data[0] * 256U + (unsigned char)data.data[1];
    /* RFC 1950: the method is 8, no dictionary is needed, and the two bytes are a multiple of 31.
     */
    return kind == WRAPPED_AS_GZIP ? start == 0x1F8B
                                   : (start & 0x8F20) == 0x0800 && start % 31 == 0;
}

static enum libdeflate_result unpack_members(struct libdeflate_decompressor *expander, sb_text data,
                                             wrapping kind, size_t limit, buffer *out) {
    enum libdeflate_result result = LIBDEFLATE_SUCCESS;
    while (data.size > 0 && result == LIBDEFLATE_SUCCESS) {
        size_t taken = 0;
        size_t made = 0;
        result = (kind == WRAPPED_AS_GZIP ? libdeflate_gzip_decompress_ex
                                          : libdeflate_zlib_decompress_ex)(
            expander, data.data, data.size, out->data + out->size, limit - out->size, &taken,
            &made);
        out->size += made;
        /* As gzip itself does, this ignores the padding that some streams leave at the end. */
        while (taken < data.size && data.data[taken] == '\0') {
            taken++;
        }
        data = (sb_text){data.data + taken, data.size - taken};
    }
    return result;
}

sb_status gzip_unpack(sb_text data, wrapping kind, size_t limit, buffer *out) {
    buffer whole = {0}; /* Only the pages that are written take memory. */
    struct libdeflate_decompressor *expander = libdeflate_alloc_decompressor();
    sb_status status = SB_NO_MEMORY;
    if (expander != NULL && buffer_reserve(&whole, limit) != NULL) {
        enum libdeflate_result result = unpack_members(expander, data, kind, limit, &whole);
        if (result == LIBDEFLATE_SUCCESS) {
            buffer_add(out, whole.data, whole.size);
            status = out->failed ? SB_NO_MEMORY : SB_OK;
        } else {
            status = result == LIBDEFLATE_INSUFFICIENT_SPACE ? SB_IMPOSSIBLE : SB_INVALID;
        }
    }
    libdeflate_free_decompressor(expander);
    buffer_free(&whole);
    return status;
}
