#include "export.h"

#include "export_assets.h"
#include "export_folder.h"
#include "export_names.h"
#include "file_template.h"
#include "files.h"
#include "json_output.h"

#include <ctype.h>
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

struct exporter {
    const spec *spec;
    export_folder folder;
    draft manifest;
    bool listed_any, has_earlier;
    json_t *earlier; /* The earlier manifest, if the export prunes. */

    pthread_mutex_t mutex;
    json_t *assets; /* Each picture's name, by its file. */
    json_t *kept;   /* The set of this export's files, if it prunes. */
};

/* With the mutex held. */
static bool keep(exporter *self, sb_text file, failure *why) {
    return self->kept == NULL || name_set_add(self->kept, file, json_true()) ||
           fail_with(why, "out of memory");
}

/* With the mutex held. */
static bool write_asset(void *user, const export_asset *asset, failure *why) {
    exporter *self = user;
    if (json_object_get(self->assets, asset->file.data) != NULL) {
        return true;
    }
    buffer picture = {0};
    bool written =
        export_asset_bytes(asset, &picture) &&
                json_object_set_new(self->assets, asset->file.data, json_string(asset->name)) == 0
            ? export_folder_put(&self->folder, asset->file.data, buffer_text(&picture), why)
            : fail_with(why, "out of memory");
    buffer_free(&picture);
    return written && keep(self, asset->file, why);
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

/* A template is filled in with the values as the spec gives them, as it was when it was checked. */
static void add_file_name(buffer *out, const exporter *self, int64_t number,
                          const sb_request *request, store_key key) {
    item_label label = spec_label(self->spec, number);
    if (label.file.size == 0) {
        export_file_name(out, request, key);
        return;
    }
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_request given;
    if (spec_item(self->spec, number, &arena, &given) == SB_OK) {
        file_template_expand(out, label, &given);
    } else {
        out->failed = true;
    }
    sb_arena_free(&arena);
}

bool exporter_write(exporter *self, int64_t number, const sb_request *request, const item *reply,
                    buffer *entry, failure *why) {
    const store_row *row = &reply->row;
    int32_t day = spec_label(self->spec, number).day;
    date_text date = date_text_of(day == NO_DAY ? 0 : day);
    buffer name = {0};
    add_file_name(&name, self, number, request, row->key);
    json_t *fields = json_pack(
        "{ss ss ss ss sI ss*}", "url", row->request.data, "file", buffer_string(&name), "etag",
        etag_text_of(row->etag).text, "content_type", format_info_of(request->format)->media_type,
        "bytes", (json_int_t)row->body.size, "date", day == NO_DAY ? NULL : date.text);
    add_facts(fields, row->facts);
    document_write(fields, entry);
    bool written = (!name.failed && !entry->failed) || fail_with(why, "out of memory");
    exported_map map = {.file = buffer_text(&name), .body = row->body};
    pthread_mutex_lock(&self->mutex);
    written = written && keep(self, buffer_text(&name), why) &&
              export_assets_visit(request, map, write_asset, self, why);
    pthread_mutex_unlock(&self->mutex);
    written = written && export_folder_put(&self->folder, buffer_string(&name), row->body, why);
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

static int compare_files(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* By file, so that the manifest does not depend on which thread came first. */
static bool list_assets(exporter *self) {
    size_t count = 0;
    const char **files = malloc((json_object_size(self->assets) + 1) * sizeof *files);
    if (files == NULL) {
        return false;
    }
    for (void *at = json_object_iter(self->assets); at != NULL;
         at = json_object_iter_next(self->assets, at)) {
        files[count++] = json_object_iter_key(at);
    }
    qsort((void *)files, count, sizeof *files, compare_files);
    bool listed = true;
    for (size_t i = 0; listed && i < count; i++) {
        const char *name = json_string_value(json_object_get(self->assets, files[i]));
        json_t *asset = json_pack("{ss+ ss}", "url", URL_ASSET_PREFIX, name, "file", files[i]);
        (void)fputs(i > 0 ? "," : "", self->manifest.stream);
        listed = json_dumpf(asset, self->manifest.stream, JSON_COMPACT) == 0;
        json_decref(asset);
    }
    free((void *)files);
    return listed;
}

static bool prune(exporter *self, const char *list, failure *why) {
    const json_t *entries = json_object_get(self->earlier, list);
    bool fine = true;
    for (size_t i = 0; fine && i < json_array_size(entries); i++) {
        const json_t *file = json_object_get(json_array_get(entries, i), "file");
        sb_text name = {json_string_value(file), json_string_length(file)};
        fine = name_set_find(self->kept, name) != NULL ||
               export_folder_remove(&self->folder, name, why);
    }
    return fine;
}

bool exporter_publish(exporter *self, failure *why) {
    FILE *stream = self->manifest.stream;
    (void)fputs("\n],\"assets\":[", stream);
    bool listed = list_assets(self);
    (void)fputs("]}\n", stream);
    if (!listed || fflush(stream) != 0 || syncfs(fileno(stream)) != 0) {
        return fail_with(why, "cannot write to %s: %s", self->folder.path.data, strerror(errno));
    }
    return export_folder_commit(&self->folder, why) && draft_publish(&self->manifest, why) &&
           prune(self, "items", why) && prune(self, "assets", why);
}

static bool prepare_pruning(exporter *self, const char *manifest, failure *why) {
    json_error_t error;
    self->earlier = json_load_file(manifest, 0, &error);
    self->kept = json_object();
    if (self->earlier == NULL) {
        return fail_with(why, "cannot prune, as %s cannot be read: %s", manifest, error.text);
    }
    return self->kept != NULL || fail_with(why, "out of memory");
}

exporter *exporter_open(const spec *what, export_options options, failure *why) {
    exporter *self = must_allocate(sizeof *self);
    self->spec = what;
    self->assets = json_object();
    pthread_mutex_init(&self->mutex, NULL);
    buffer path = {0};
    buffer_print(&path, "%s/%s", options.folder, options.manifest_name);
    self->has_earlier = access(buffer_string(&path), F_OK) == 0;
    bool opened = export_folder_open(&self->folder, options.folder, options.manifest_name, why) &&
                  (!options.prunes || !self->has_earlier ||
                   prepare_pruning(self, buffer_string(&path), why)) &&
                  draft_open(&self->manifest, buffer_string(&path), why);
    buffer_free(&path);
    if (!opened) {
        exporter_close(self);
        return NULL;
    }
    (void)fputs("{\"items\":[", self->manifest.stream);
    return self;
}

bool exporter_has_earlier(const exporter *self) { return self->has_earlier; }

void exporter_close(exporter *self) {
    if (self != NULL) {
        draft_discard(&self->manifest);
        export_folder_close(&self->folder);
        pthread_mutex_destroy(&self->mutex);
        json_decref(self->earlier);
        json_decref(self->assets);
        json_decref(self->kept);
        free(self);
    }
}
