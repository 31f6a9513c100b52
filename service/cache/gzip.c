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
