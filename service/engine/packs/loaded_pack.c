#include "loaded_pack.h"

#include "container.h"
#include "hash.h"
#include "pack_reader.h"
#include "png_file.h"
#include "sha256.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

bool pack_name_is_valid(sb_text name) {
    for (size_t i = 0; i < name.size; i++) {
        char letter = name.data[i];
        if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9') && letter != '_' &&
            letter != '-') {
            return false;
        }
    }
    return name.size > 0 && name.size <= SB_PACK_MAX_NAME;
}

/* The name is made here and not taken from the file, so no pack can name a path, or pass its own
 * picture off as another pack's. */
static sb_status name_picture(sb_art_picture *picture, const char *stem, sb_arena *arena,
                              sb_problems *problems) {
    if (!pack_name_is_valid(sb_text_of(stem)) || strlen(stem) > PACK_MAX_PICTURE_STEM) {
        return sb_report(problems, SB_INVALID, "",
                         "The pack file gives a picture the name %s. Build it again.",
                         sb_quote(sb_text_of(stem)).text);
    }
    size_t size = strlen(stem) + sizeof "-0123456789abcdef.png";
    char *name = SB_TAKE(arena, char, size);
    if (name == NULL) {
        return SB_NO_MEMORY;
    }
    const sb_image *image = &picture->image;
    sb_text pixels = {(const char *)image->pixels,
                      (size_t)image->width * (size_t)image->height * sizeof(sb_color)};
    (void)snprintf(name, size, "%s-%016llx.png", stem,
                   (unsigned long long)hash_mix(hash_bytes(pixels), (uint64_t)image->width));
    picture->file = name;
    return SB_OK;
}

static sb_status name_pack(loaded_pack *self) {
    size_t name_size = strlen(self->content.name);
    char *reference = SB_TAKE(&self->arena, char, name_size + 1 + PACK_ID_DIGITS + 1);
    if (reference == NULL) {
        return SB_NO_MEMORY;
    }
    memcpy(reference, self->content.name, name_size);
    reference[name_size] = '@';
    sha256_digest digest = sha256_of(self->file);
    sha256_write(&digest, PACK_ID_DIGITS, reference + name_size + 1);
    self->content.id = reference + name_size + 1;
    self->reference = sb_text_of(reference);
    return SB_OK;
}

static sb_status load(loaded_pack *self, sb_text file, sb_problems *problems) {
    sb_pack *pack = &self->content;
    sb_arena *arena = &self->arena;
    self->file = file;
    if (file.size > 0 && file.size <= (size_t)PACK_MAX_FILE_MB << 20) {
        char *copy = SB_TAKE(arena, char, file.size);
        if (copy == NULL) {
            return SB_NO_MEMORY;
        }
        self->file.data = memcpy(copy, file.data, file.size);
    }
    sb_status status = pack_read(self->file, arena, problems, pack);
    for (size_t i = 0; status == SB_OK && i < pack->pictures.count; i++) {
        sb_art_picture *picture = (sb_art_picture *)&pack->pictures.items[i];
        status = name_picture(picture, picture->file, arena, problems);
    }
    status = status == SB_OK ? name_pack(self) : status;
    status = status == SB_OK ? sb_pack_prepare(pack, arena, problems) : status;
    if (status == SB_OK && pack->spare_picture.image.width > 0) {
        status = name_picture(&pack->spare_picture, "tileset", arena, problems);
    }
    if (status == SB_OK) {
        self->encoded_pictures = SB_NEW(arena, _Atomic(buffer *), pack->pictures.count + 1);
        status = self->encoded_pictures == NULL ? SB_NO_MEMORY : SB_OK;
    }
    return status;
}

sb_status loaded_pack_open(sb_text file, sb_problems *problems, loaded_pack **out) {
    loaded_pack *self = calloc(1, sizeof *self);
    *out = NULL;
    if (self == NULL) {
        return SB_NO_MEMORY;
    }
    self->holders = 1;
    self->arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_status status = load(self, file, problems);
    if (status == SB_OK) {
        *out = self;
    } else {
        loaded_pack_release(self);
    }
    return status;
}

loaded_pack *loaded_pack_hold(loaded_pack *self) {
    if (self != NULL) {
        self->holders++;
    }
    return self;
}

static void free_png(buffer *png) {
    if (png != NULL) {
        buffer_free(png);
        free(png);
    }
}

void loaded_pack_release(loaded_pack *self) {
    if (self == NULL || --self->holders > 0) {
        return;
    }
    for (size_t i = 0; self->encoded_pictures != NULL && i < loaded_pack_picture_count(self); i++) {
        free_png(self->encoded_pictures[i]);
    }
    sb_arena_free(&self->arena);
    free(self);
}

loaded_pack *loaded_pack_of(const sb_request *request) {
    const sb_pack_ref *ref = sb_pack_ref_in(&request->generator->params, request->params);
    return ref == NULL || ref->content == NULL ? NULL
                                               : CONTAINER_OF(ref->content, loaded_pack, content);
}

size_t loaded_pack_picture_count(const loaded_pack *self) {
    return self->content.pictures.count + (self->content.spare_picture.image.width > 0);
}

const sb_art_picture *loaded_pack_picture(const loaded_pack *self, size_t index) {
    const sb_pack *pack = &self->content;
    return index < pack->pictures.count ? &pack->pictures.items[index] : &pack->spare_picture;
}

sb_text loaded_pack_png(loaded_pack *self, size_t index) {
    buffer *kept = self->encoded_pictures[index];
    buffer *made = kept == NULL ? calloc(1, sizeof *made) : NULL;
    if (made != NULL) {
        png_file_write_image(&loaded_pack_picture(self, index)->image, made);
        /* Of threads that race here, the first keeps its copy. */
        if (!made->failed &&
            atomic_compare_exchange_strong(&self->encoded_pictures[index], &kept, made)) {
            return buffer_text(made);
        }
        free_png(made);
    }
    return kept == NULL ? sb_text_of("") : buffer_text(kept);
}
