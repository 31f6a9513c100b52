#include "pack_folder.h"

#include "file_stamp.h"
#include "json_output.h"
#include "log.h"
#include "pack_open.h"

#include <dirent.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <sys/stat.h>

#define BUILT_SUFFIX ".pack"

/* They are listed in order of name. The served folder itself is ".". */
typedef struct folder_entry {
    struct folder_entry *next;
    loaded_pack *pack; /* The last good one, or NULL. */
    pack_report report;
    json_t *stamps; /* Of each path that the last build consulted. NULL calls for another build. */
    bool is_present;
    char name[];
} folder_entry;

static void free_entry(folder_entry *entry) {
    loaded_pack_release(entry->pack);
    pack_report_free(&entry->report);
    json_decref(entry->stamps);
    free(entry);
}

void pack_folder_free(pack_folder *self) {
    while (self->entries != NULL) {
        folder_entry *first = self->entries;
        self->entries = first->next;
        free_entry(first);
    }
}

/* Does nothing for a file. Where watching fails or tells nothing, the regular refresh still finds
 * each change. */
static void watch(const pack_folder *self, const char *path) {
    inotify_add_watch(self->watch, path,
                      IN_ONLYDIR | IN_CLOSE_WRITE | IN_CREATE | IN_DELETE | IN_MOVE | IN_ATTRIB);
}

typedef struct build {
    const pack_folder *folder;
    json_t *stamps;
    bool is_whole;
} build;

static void on_consulted(void *user, const char *path) {
    build *self = user;
    if (json_object_get(self->stamps, path) != NULL) {
        return;
    }
    buffer parent = {0};
    buffer_add(&parent, path, (size_t)(strrchr(path, '/') - path));
    watch(self->folder, buffer_string(&parent));
    watch(self->folder, path);
    buffer_free(&parent);
    json_t *stamp = json_integer((json_int_t)file_stamp_to_keep(path));
    self->is_whole &= json_object_set_new_nocheck(self->stamps, path, stamp) == 0;
}

static bool is_stale(const folder_entry *entry, const char *path) {
    const char *consulted;
    const json_t *stamp;
    json_object_foreach(entry->stamps, consulted, stamp) {
        if ((json_int_t)file_stamp(consulted) != json_integer_value(stamp)) {
            return true;
        }
    }
    /* The served folder may be a link that now leads elsewhere. */
    return json_object_get(entry->stamps, path) == NULL;
}

static void log_build(const folder_entry *entry, const char *path, bool is_good) {
    pack_report_log(&entry->report, path);
    if (is_good) {
        log_line("serving the pack %s from %s.", entry->pack->reference.data, path);
    } else if (entry->pack != NULL) {
        log_line("%s has faults, so %s is still served.", path, entry->pack->reference.data);
    } else {
        log_line("%s has faults, so it is not served.", path);
    }
}

/* Tells whether the result is new. */
static bool rebuild(const pack_folder *self, folder_entry *entry, const char *root,
                    const char *path) {
    build state = {.folder = self, .stamps = json_object(), .is_whole = true};
    on_consulted(&state, path);
    pack_report report;
    loaded_pack *pack = pack_open(
        &(pack_source){.folder = path, .fence = root, .consulted = on_consulted, .user = &state},
        &report);
    json_decref(entry->stamps);
    entry->stamps = state.stamps;
    if (!state.is_whole || report.ran_out_of_memory) {
        json_object_clear(entry->stamps);
    }
    bool is_good = pack != NULL;
    bool is_new_pack =
        is_good && (entry->pack == NULL || !sb_text_equal(pack->reference, entry->pack->reference));
    bool is_news = is_new_pack || !json_equal(report.faults, entry->report.faults);
    loaded_pack_release(is_new_pack ? entry->pack : pack);
    entry->pack = is_new_pack ? pack : entry->pack;
    pack_report_free(&entry->report);
    entry->report = report;
    if (is_news) {
        log_build(entry, path, is_good);
    }
    return is_news;
}

static folder_entry **locate(pack_folder *self, const char *name) {
    folder_entry **link = &self->entries;
    while (*link != NULL && strcmp((*link)->name, name) < 0) {
        link = &(*link)->next;
    }
    return link;
}

static bool is_built_name(const char *name) {
    size_t size = strlen(name);
    return size > strlen(BUILT_SUFFIX) &&
           strcmp(name + size - strlen(BUILT_SUFFIX), BUILT_SUFFIX) == 0;
}

/* A folder that was a pack stays one without its pack.json, which some editors take away for a
 * moment as they save. */
static bool is_pack(const pack_folder *self, buffer *path, bool was_pack) {
    struct stat status;
    if (stat(buffer_string(path), &status) != 0 || !S_ISDIR(status.st_mode)) {
        return is_built_name(buffer_string(path)) && file_stamp(buffer_string(path)) != 0;
    }
    watch(self, buffer_string(path));
    size_t size = path->size;
    buffer_add_string(path, "/" PACK_MANIFEST);
    bool has_manifest = file_stamp(buffer_string(path)) != 0;
    path->size = size;
    return has_manifest || was_pack;
}

static bool refresh_entry(pack_folder *self, const char *root, const char *name) {
    folder_entry **link = locate(self, name);
    folder_entry *entry = *link != NULL && strcmp((*link)->name, name) == 0 ? *link : NULL;
    buffer path = {0};
    buffer_add_string(&path, root);
    if (strcmp(name, ".") != 0) {
        buffer_print(&path, "/%s", name);
    }
    bool is_present = is_pack(self, &path, entry != NULL) || path.failed;
    if (is_present && entry == NULL &&
        (entry = calloc(1, sizeof *entry + strlen(name) + 1)) != NULL) {
        memcpy(entry->name, name, strlen(name));
        entry->next = *link;
        *link = entry;
    }
    bool is_news = false;
    if (is_present && entry != NULL) {
        entry->is_present = true;
        is_news = !path.failed && is_stale(entry, buffer_string(&path)) &&
                  rebuild(self, entry, root, buffer_string(&path));
    }
    buffer_free(&path);
    return is_news;
}

static bool drop_absent(pack_folder *self) {
    bool dropped = false;
    for (folder_entry **link = &self->entries; *link != NULL;) {
        folder_entry *entry = *link;
        if (entry->is_present) {
            entry->is_present = false;
            link = &entry->next;
        } else {
            log_line("%s/%s is gone, and no longer served.", self->path, entry->name);
            *link = entry->next;
            free_entry(entry);
            dropped = true;
        }
    }
    return dropped;
}

bool pack_folder_refresh(pack_folder *self) {
    char *root = realpath(self->path, NULL);
    watch(self, self->path);
    DIR *folder = root == NULL ? NULL : opendir(root);
    bool is_news = false;
    /* While the folder cannot be listed, what it had is still served. */
    if (folder != NULL) {
        for (struct dirent *each; (each = readdir(folder)) != NULL;) {
            is_news |= each->d_name[0] != '.' && refresh_entry(self, root, each->d_name);
        }
        closedir(folder);
        is_news |= refresh_entry(self, root, ".");
        is_news |= drop_absent(self);
    }
    free(root);
    return is_news;
}

/* Of several packs called NAME, the latest is the folder NAME, or else the file NAME.pack, or else
 * the last by name. So replicas with the same files agree, whenever they got them. */
enum { RANK_OTHER, RANK_FILE, RANK_FOLDER, RANK_COUNT };

static int rank_of(const folder_entry *entry) {
    size_t size = strlen(entry->pack->content.name);
    bool starts_alike = strncmp(entry->name, entry->pack->content.name, size) == 0;
    if (strcmp(entry->name, ".") == 0 || (starts_alike && entry->name[size] == '\0')) {
        return RANK_FOLDER;
    }
    return starts_alike && strcmp(entry->name + size, BUILT_SUFFIX) == 0 ? RANK_FILE : RANK_OTHER;
}

bool pack_folder_list(const pack_folder *self, pack_set *out) {
    bool added = true;
    for (int rank = 0; rank < RANK_COUNT; rank++) {
        for (const folder_entry *entry = self->entries; entry != NULL; entry = entry->next) {
            added &=
                entry->pack == NULL || rank_of(entry) != rank || pack_set_add(out, entry->pack);
        }
    }
    return added;
}

json_t *pack_folder_faults(const pack_folder *self) {
    json_t *list = json_array();
    for (const folder_entry *entry = self->entries; entry != NULL; entry = entry->next) {
        for (size_t i = 0; i < json_array_size(entry->report.faults); i++) {
            json_t *fault = json_pack("{so}", "source", json_lossy(sb_text_of(entry->name)));
            json_object_update_new(fault, json_deep_copy(json_array_get(entry->report.faults, i)));
            json_array_append_new(list, fault);
        }
    }
    return list;
}
