#include "pictures.h"

#include "hash.h"
#include "loaded_pack.h"
#include "sources.h"

#include <ctype.h>
#include <png.h>

bool known_index(const json_t *known, const char *key, int32_t *out) {
    const json_t *index = json_object_get(known, key);
    *out = (int32_t)json_integer_value(index);
    return index != NULL;
}

int32_t remember_index(importer *self, json_t *known, const char *key, int32_t index) {
    if (json_object_set_new_nocheck(known, key, json_integer(index)) != 0) {
        import_out_of_memory(self);
    }
    return index;
}

typedef struct png_input {
    importer *owner;
    sb_text rest;
    sb_image image;
} png_input;

static void on_read(png_structp png, png_bytep out, size_t size) {
    png_input *input = png_get_io_ptr(png);
    if (size > input->rest.size) {
        png_error(png, "it is cut short");
    }
    memcpy(out, input->rest.data, size);
    input->rest = (sb_text){input->rest.data + size, input->rest.size - size};
}

static void on_error(png_structp png, png_const_charp message) {
    const png_input *input = png_get_error_ptr(png);
    import_fault(input->owner, "The picture cannot be read: %s. Export it again as PNG.", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) { (void)png, (void)message; }

/* Colours are taken as they are stored, with no gamma or profile, as Tiled draws them. */
static bool read_pixels(png_structp png, png_infop info, png_input *input) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    png_set_read_fn(png, input, on_read);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    sb_image *image = &input->image;
    image->width = (int32_t)png_get_image_width(png, info);
    image->height = (int32_t)png_get_image_height(png, info);
    if (image->width > SB_PACK_MAX_PICTURE_SIZE || image->height > SB_PACK_MAX_PICTURE_SIZE) {
        return import_fault(input->owner,
                            "The picture is %d by %d pixels. Keep it within %d a side.",
                            image->width, image->height, SB_PACK_MAX_PICTURE_SIZE);
    }
    image->pixels = import_take_grid(input->owner, image->width, image->height, sizeof(sb_color));
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes && image->pixels != NULL; pass++) {
        for (size_t y = 0; y < (size_t)image->height; y++) {
            png_read_row(png, (png_bytep)(image->pixels + y * (size_t)image->width), NULL);
        }
    }
    return image->pixels != NULL;
}

static bool decode(importer *self, sb_text file, sb_image *out) {
    if (file.size < 8 || png_sig_cmp((png_const_bytep)file.data, 0, 8) != 0) {
        return import_fault(self, "This is not a PNG picture, the one kind that a pack takes. "
                                  "Export it as PNG, and choose that file in the editor.");
    }
    png_input input = {.owner = self, .rest = file};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &input, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    bool fine = info == NULL ? import_out_of_memory(self) : read_pixels(png, info, &input);
    png_destroy_read_struct(&png, &info, NULL);
    *out = input.image;
    return fine;
}

/* What of a file's name is safe on every system and in every URL. */
static const char *safe_stem(importer *self, const char *path) {
    sb_text stem = path_stem(path);
    char safe[PACK_MAX_PICTURE_STEM];
    size_t size = 0;
    for (size_t i = 0; i < stem.size && size < sizeof safe; i++) {
        unsigned char byte = (unsigned char)stem.data[i];
        if (isalnum(byte)) {
            safe[size++] = (char)tolower(byte);
        } else if (size > 0 && safe[size - 1] != '_') {
            safe[size++] = '_';
        }
    }
    return size == 0 ? "picture" : import_copy(self, (sb_text){safe, size}).data;
}

/* Equal pictures under one name are one picture. */
static int32_t add(importer *self, const char *stem, sb_image image) {
    sb_text pixels = {(const char *)image.pixels,
                      (size_t)image.width * (size_t)image.height * sizeof(sb_color)};
    const char *key =
        import_print(self, "%s %d %llx", stem, image.width, (unsigned long long)hash_bytes(pixels))
            .data;
    int32_t index;
    if (known_index(self->known_pictures, key, &index)) {
        return index;
    }
    sb_art_picture picture = {.file = stem, .image = image};
    return IMPORT_PUSH(self, self->pack.pictures, picture)
               ? remember_index(self, self->known_pictures, key,
                                (int32_t)self->pack.pictures.count - 1)
               : SB_ART_NONE;
}

static void make_clear(sb_image image, sb_color color) {
    for (size_t i = 0; color.alpha != 0 && i < (size_t)image.width * (size_t)image.height; i++) {
        if (memcmp(&image.pixels[i], &color, sizeof color) == 0) {
            image.pixels[i] = (sb_color){0};
        }
    }
}

static int32_t import_whole(importer *self, const char *path, sb_color clear) {
    const char *key =
        import_print(self, "%s %d %d %d %d", path, clear.red, clear.green, clear.blue, clear.alpha)
            .data;
    int32_t index;
    if (known_index(self->known_pictures, key, &index)) {
        self->fault_count += index == SB_ART_NONE;
        return index;
    }
    buffer file = {0};
    sb_image image = {0};
    import_place before = import_enter_file(self, path);
    index = SB_ART_NONE;
    if (source_read(self, path, &file) && decode(self, buffer_text(&file), &image)) {
        make_clear(image, clear);
        index = add(self, safe_stem(self, path), image);
    }
    self->at = before;
    buffer_free(&file);
    return remember_index(self, self->known_pictures, key, index);
}

static int32_t import_part(importer *self, sb_art_picture whole, sb_patch part) {
    if (part.x < 0 || part.y < 0 || part.height <= 0 || part.width > whole.image.width - part.x ||
        part.height > whole.image.height - part.y) {
        import_fault(self,
                     "The part of the picture that is used lies outside it. Choose it again.");
        return SB_ART_NONE;
    }
    sb_image image = {.width = part.width, .height = part.height};
    image.pixels = import_take_grid(self, part.width, part.height, sizeof(sb_color));
    for (int32_t y = 0; image.pixels != NULL && y < part.height; y++) {
        memcpy(image.pixels + (size_t)y * (size_t)part.width,
               whole.image.pixels + (size_t)(part.y + y) * (size_t)whole.image.width + part.x,
               (size_t)part.width * sizeof(sb_color));
    }
    return image.pixels == NULL ? SB_ART_NONE : add(self, whole.file, image);
}

int32_t picture_import(importer *self, picture_choice choice) {
    const char *path = source_find(self, choice.path);
    int32_t index = path == NULL ? SB_ART_NONE : import_whole(self, path, choice.clear_color);
    return index == SB_ART_NONE || choice.part.width <= 0
               ? index
               : import_part(self, self->pack.pictures.items[index], choice.part);
}

bool set_measure(importer *self, sb_art_set *set) {
    const sb_image *image = &self->pack.pictures.items[set->picture].image;
    int32_t rows = (image->height - set->margin + set->spacing) / (set->tile_height + set->spacing);
    set->columns = (image->width - set->margin + set->spacing) / (set->tile_width + set->spacing);
    set->count = rows * set->columns;
    return (rows > 0 && set->columns > 0) ||
           import_fault(self,
                        "The picture is %d by %d pixels, too small for one tile of %d by %d. "
                        "Correct the tile size.",
                        image->width, image->height, set->tile_width, set->tile_height);
}

int32_t set_add(importer *self, sb_art_set set) {
    sb_art_sets *sets = &self->pack.sets;
    const sb_art_set *last = sets->count == 0 ? NULL : &sets->items[sets->count - 1];
    set.first = last == NULL ? 1 : last->first + (uint32_t)last->count;
    if (set.count > SB_PACK_MAX_SET_TILES) {
        import_fault(self, "The tile set has over %d tiles. Split it.", SB_PACK_MAX_SET_TILES);
        return SB_ART_NONE;
    }
    if (sets->count == SB_PACK_MAX_SETS || set.first + (uint32_t)set.count > SB_CELL_NUMBER) {
        import_stop(self, "The pack has over %d tile sets, or too many tiles. Let maps share them.",
                    SB_PACK_MAX_SETS);
        return SB_ART_NONE;
    }
    return IMPORT_PUSH(self, self->set_files, self->at.file) && IMPORT_PUSH(self, *sets, set)
               ? (int32_t)sets->count - 1
               : SB_ART_NONE;
}
