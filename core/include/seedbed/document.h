/* The document output: a tree of named values, streamed to whoever encodes it.
 *
 * Names are plain ASCII identifiers, and NULL for the items of a list. So that Unity's JsonUtility
 * can read every document, none has a list directly inside a list, an object used as a map, or a
 * name that is a C# keyword. */
#ifndef SEEDBED_DOCUMENT_H
#define SEEDBED_DOCUMENT_H

#include <seedbed/number.h>

SB_BEGIN_DECLS

struct sb_request;
typedef struct sb_document sb_document;

/* An encoder puts this first in a struct of its own. Its functions cannot fail: one that runs out
 * of room remembers that, and says so when the document is complete. */
struct sb_document {
    void (*open)(sb_document *document, const char *name, bool is_list);
    void (*close)(sb_document *document, bool is_list);
    void (*number)(sb_document *document, const char *name, int64_t number, int places);
    void (*boolean)(sb_document *document, const char *name, bool value);
    void (*text)(sb_document *document, const char *name, sb_text text);
    /* A reference to what another checked request gives; over HTTP, its URL. */
    void (*link)(sb_document *document, const char *name, const struct sb_request *request);
    /* These three add items to the open list, and may be called many times for one list.
     * Floats are rounded as sb_number_round does, to at most 9 places. */
    void (*floats)(sb_document *document, const float *values, size_t count, int places);
    void (*integers)(sb_document *document, const int32_t *values, size_t count);
    void (*bytes)(sb_document *document, const uint8_t *values, size_t count);
};

static inline void sb_open_object(sb_document *document, const char *name) {
    document->open(document, name, false);
}

static inline void sb_close_object(sb_document *document) { document->close(document, false); }

static inline void sb_open_list(sb_document *document, const char *name) {
    document->open(document, name, true);
}

static inline void sb_close_list(sb_document *document) { document->close(document, true); }

static inline void sb_put_integer(sb_document *document, const char *name, int64_t value) {
    document->number(document, name, value, 0);
}

static inline void sb_put_decimal(sb_document *document, const char *name, sb_decimal value) {
    document->number(document, name, value, SB_DECIMAL_PLACES);
}

/* A finite value, rounded to `places`. It is never written as negative zero. */
static inline void sb_put_real(sb_document *document, const char *name, double value, int places) {
    document->number(document, name, sb_number_round(value, places), places);
}

static inline void sb_put_boolean(sb_document *document, const char *name, bool value) {
    document->boolean(document, name, value);
}

static inline void sb_put_text(sb_document *document, const char *name, sb_text value) {
    document->text(document, name, value);
}

static inline void sb_put_string(sb_document *document, const char *name, const char *value) {
    document->text(document, name, sb_text_of(value));
}

SB_END_DECLS

#endif
