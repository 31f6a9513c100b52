/* A pack file that has been read and checked. It never changes, and lasts until the last of its
 * holders releases it, so any thread may use one that it holds. */
#ifndef SERVICE_LOADED_PACK_H
#define SERVICE_LOADED_PACK_H

#include "buffer.h"

#include <seedbed/generator.h>
#include <seedbed/pack.h>

enum {
    PACK_ID_DIGITS = 32,       /* The first half of the file's SHA-256, in hexadecimal. */
    PACK_MAX_PICTURE_STEM = 48 /* What a pack file keeps of a picture's name. */
};

typedef struct loaded_pack {
    sb_pack content;
    sb_text file;
    sb_text reference; /* "NAME@ID", with a zero byte after it. */

    _Atomic size_t holders;
    sb_arena arena;
    _Atomic(buffer *) *encoded_pictures;
} loaded_pack;

/* Copies, reads and checks a file. The caller is the first holder. */
SB_MUST_USE sb_status loaded_pack_open(sb_text file, sb_problems *problems, loaded_pack **out);
/* Gives `self`. These two accept NULL. */
loaded_pack *loaded_pack_hold(loaded_pack *self);
void loaded_pack_release(loaded_pack *self);

/* The pack of a request that the engine read, or NULL. */
loaded_pack *loaded_pack_of(const sb_request *request);

/* The pictures that its tile maps refer to: the designer's, then the built-in tiles at their size.
 * A picture's file name holds a hash of its pixels, so one name always means one picture. */
size_t loaded_pack_picture_count(const loaded_pack *self);
const sb_art_picture *loaded_pack_picture(const loaded_pack *self, size_t index);
/* A picture as a PNG file, which is made once and lasts as long as the pack. It is empty if memory
 * ran out. */
sb_text loaded_pack_png(loaded_pack *self, size_t index);

/* Whether `name` may name a pack. */
bool pack_name_is_valid(sb_text name);

#endif
