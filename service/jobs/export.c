#include "export.h"

#include "files.h"
#include "json_output.h"
#include "png_file.h"
#include "url.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

enum { LONGEST_SEED = 32, LONGEST_STEM = 80 };

/* What has been made for one generator. */
typedef struct shelf {
    bool has_folder, has_asset;
} shelf;

struct exporter {
    char *folder;
    draft manifest;
    bool listed_any;
    pthread_mutex_t mutex;
    shelf shelves[];
};

/* Letters and digits in lower case, with one dash for each run of anything else. */
static void add_slug(buffer *out, sb_text text, size_t longest) {
    size_t start = out->size;
    bool gap = false;
    for (size_t i = 0; i < text.size && out->size - start < longest; i++) {
        unsigned char byte = (unsigned char)text.data[i];
        if (isalnum(byte)) {
            buffer_add(out, "-", gap && out->size > start);
            buffer_add_char(out, (char)tolower(byte));
        }
        gap = !isalnum(byte);
    }
    if (out->size == start) {
        buffer_add_string(out, "seed");
    }
}

static void add_folder_name(buffer *out, const sb_generator *generator) {
    add_slug(out, sb_text_of(generator->name), SIZE_MAX);
}

static void add_value(buffer *out, const sb_param *row, sb_value value) {
    buffer_add_char(out, '_');
    add_slug(out, sb_text_of(row->name), SIZE_MAX);
    if (row->kind == SB_CHOICE) {
        buffer_print(out, "-%s", row->choices[value.number]);
    } else if (row->kind == SB_BOOLEAN && value.number == 0) {
        buffer_add_string(out, "-off");
    } else if (row->kind == SB_INTEGER || row->kind == SB_DECIMAL) {
        buffer_add_number(out, value.number, row->kind == SB_DECIMAL ? SB_DECIMAL_PLACES : 0);
    }
}

void export_file_name(buffer *out, const sb_request *request, store_key key) {
    const sb_table *table = &request->generator->params;
    add_folder_name(out, request->generator);
    buffer_add_char(out, '/');
    size_t start = out->size;
    /* An underscore always comes before the first dot, so this is never Windows' CON or NUL. */
    add_slug(out, sb_request_seed(request), LONGEST_SEED);
    for (const sb_param *row = table->rows + SB_VERSION_ROW; row < table->rows + table->count;
         row++) {
        size_t before = out->size;
        if (!sb_param_is_default(table, row, request->params)) {
            add_value(out, row, sb_param_get(row, request->params));
        }
        out->size = out->size - start > LONGEST_STEM ? before : out->size;
    }
    buffer_print(out, "_%016" PRIx64 ".%s", key.id, format_info_of(request->format)->extension);
}

static bool write_inside(const exporter *self, const char *name, sb_text contents, failure *why) {
    buffer path = {0};
    buffer_print(&path, "%s/%s", self->folder, name);
    bool written = file_write(buffer_string(&path), contents, why);
    buffer_free(&path);
    return written;
}

static void add_asset_name(buffer *out, const sb_generator *generator) {
    add_folder_name(out, generator);
    buffer_print(out, "/%s", generator->asset->name);
}

static bool write_asset(const exporter *self, const sb_generator *generator, failure *why) {
    buffer name = {0};
    buffer picture = {0};
    add_asset_name(&name, generator);
    bool written = png_file_write_asset(generator->asset, &picture)
                       ? write_inside(self, buffer_string(&name), buffer_text(&picture), why)
                       : fail_with(why, "out of memory");
    buffer_free(&name);
    buffer_free(&picture);
    return written;
}

/* Makes the generator's folder, and puts beside a tile map the picture that it refers to. */
static bool prepare_shelf(exporter *self, const sb_request *request, failure *why) {
    const sb_generator *generator = request->generator;
    shelf *own = self->shelves;
    for (const sb_generator *const *each = sb_generators(); *each != generator; each++) {
        own++;
    }
    bool needs_asset = generator->asset != NULL &&
                       (request->format == SB_FORMAT_TMX || request->format == SB_FORMAT_TMJ);
    pthread_mutex_lock(&self->mutex);
    if (!own->has_folder) {
        buffer path = {0};
        buffer_print(&path, "%s/", self->folder);
        add_folder_name(&path, generator);
        own->has_folder = folder_make(buffer_string(&path), why);
        buffer_free(&path);
    }
    if (own->has_folder && needs_asset && !own->has_asset) {
        own->has_asset = write_asset(self, generator, why);
    }
    bool ready = own->has_folder && (own->has_asset || !needs_asset);
    pthread_mutex_unlock(&self->mutex);
    return ready;
}

/* "X-Height-Min: -5" becomes "height_min": -5. */
static void add_facts(json_t *entry, sb_text facts) {
    const size_t prefix = strlen("X-");
    sb_text name;
    sb_text value;
    while (facts_next(&facts, &name, &value)) {
        buffer key = {0};
        for (size_t i = prefix; i < name.size; i++) {
            buffer_add_char(&key, (char)(name.data[i] == '-' ? '_' : tolower(name.data[i])));
        }
        json_t *number = json_loadb(value.data, value.size, JSON_DECODE_ANY, NULL);
        json_object_set_new(entry, buffer_string(&key),
                            number != NULL ? number : json_lossy(value));
        buffer_free(&key);
    }
}

bool exporter_write(exporter *self, const sb_request *request, const item *reply, buffer *entry,
                    failure *why) {
    const store_row *row = &reply->row;
    buffer name = {0};
    export_file_name(&name, request, row->key);
    json_t *fields =
        json_pack("{ss ss ss ss sI}", "url", row->request.data, "file", buffer_string(&name),
                  "etag", etag_text_of(row->etag).text, "content_type",
                  format_info_of(request->format)->media_type, "bytes", (json_int_t)row->body.size);
    add_facts(fields, row->facts);
    document_write(fields, entry);
    bool written = name.failed || entry->failed
                       ? fail_with(why, "out of memory")
                       : prepare_shelf(self, request, why) &&
                             write_inside(self, buffer_string(&name), row->body, why);
    buffer_free(&name);
    return written;
}

/* The manifest is streamed, an entry a line, as it may have more entries than memory holds. */
void exporter_list(exporter *self, sb_text entry) {
    entry = sb_text_trim(entry);
    (void)fputs(self->listed_any ? ",\n" : "\n", self->manifest.stream);
    (void)fwrite(entry.data, 1, entry.size, self->manifest.stream);
    self->listed_any = true;
}

bool exporter_publish(exporter *self, failure *why) {
    json_t *assets = json_array();
    const shelf *own = self->shelves;
    for (const sb_generator *const *each = sb_generators(); *each != NULL; each++, own++) {
        if (own->has_asset) {
            buffer name = {0};
            add_asset_name(&name, *each);
            json_array_append_new(assets,
                                  json_pack("{ss+ ss}", "url", URL_ASSET_PREFIX,
                                            (*each)->asset->name, "file", buffer_string(&name)));
            buffer_free(&name);
        }
    }
    FILE *stream = self->manifest.stream;
    (void)fputs("\n],\"assets\":", stream);
    json_dumpf(assets, stream, JSON_COMPACT);
    json_decref(assets);
    (void)fputs("}\n", stream);
    if (fflush(stream) != 0 || syncfs(fileno(stream)) != 0) {
        return fail_with(why, "cannot write to %s: %s", self->folder, strerror(errno));
    }
    return draft_publish(&self->manifest, why);
}

exporter *exporter_open(const char *folder, const char *manifest_name, failure *why) {
    exporter *self = must_allocate(sizeof *self + sb_generator_count() * sizeof(shelf));
    self->folder = must_copy(folder);
    pthread_mutex_init(&self->mutex, NULL);
    buffer path = {0};
    buffer_print(&path, "%s/%s", folder, manifest_name);
    bool opened =
        folder_make(folder, why) && draft_open(&self->manifest, buffer_string(&path), why);
    buffer_free(&path);
    if (!opened) {
        exporter_close(self);
        return NULL;
    }
    (void)fputs("{\"items\":[", self->manifest.stream);
    return self;
}

void exporter_close(exporter *self) {
    if (self != NULL) {
        draft_discard(&self->manifest);
        pthread_mutex_destroy(&self->mutex);
        free(self->folder);
        free(self);
    }
}
