#include "sources.h"

#include "query.h"
#include "unicode.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_PATH_BYTES = 1024, MAX_FOLDER_DEPTH = 32, MAX_NAMES_SEEN = 200000 };

static const char *file_name_of(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash == NULL ? path : slash + 1;
}

sb_text path_stem(const char *path) {
    const char *name = file_name_of(path);
    const char *dot = strrchr(name, '.');
    return dot == NULL ? sb_text_of(name) : (sb_text){name, (size_t)(dot - name)};
}

sb_text path_extension(const char *path) {
    const char *dot = strrchr(file_name_of(path), '.');
    return sb_text_of(dot == NULL ? "" : dot + 1);
}

static void consult(const importer *self, const char *path) {
    if (self->source->consulted != NULL) {
        self->source->consulted(self->source->user, path);
    }
}

static bool lies_inside(const char *path, const char *folder) {
    size_t size = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, size) == 0 && (path[size] == '/' || path[size] == '\0');
}

bool source_leads_outside(const pack_source *source, const char *path) {
    char resolved[PATH_MAX];
    return source->fence != NULL &&
           (realpath(path, resolved) != NULL ? !lies_inside(resolved, source->fence)
                                             : errno != ENOENT && errno != ENOTDIR);
}

typedef struct quoted_path {
    char text[320];
} quoted_path;

/* A long path loses its start, as its end names the file. */
static quoted_path quote_path(sb_text path) {
    quoted_path quoted;
    size_t most = sizeof quoted.text - sizeof "\"...\"";
    size_t cut = path.size > most ? path.size - most : 0;
    (void)snprintf(quoted.text, sizeof quoted.text, "\"%s%.*s\"", cut > 0 ? "..." : "",
                   (int)(path.size - cut), path.data + cut);
    return quoted;
}

static bool refuse_outside(importer *self, sb_text written) {
    return import_fault(self,
                        "%s lies outside the folder that is served. Move it inside, or build the "
                        "pack with `seedbed pack build` and serve that file.",
                        quote_path(written).text);
}

static bool check_written(importer *self, sb_text written) {
    const char *colon = memchr(written.data, ':', written.size);
    size_t after = colon == NULL ? 0 : written.size - (size_t)(colon - written.data) - 1;
    if (written.size == 0 || written.size > MAX_PATH_BYTES ||
        memchr(written.data, '\0', written.size) != NULL) {
        return import_fault(self, "%s is not a path. Give one of 1 to %d bytes.",
                            quote_path(written).text, MAX_PATH_BYTES);
    }
    if (colon == written.data + 1 && isalpha((unsigned char)written.data[0])) {
        return import_fault(self,
                            "%s is on a Windows drive. Copy the file into the pack's folder, and "
                            "choose it there.",
                            quote_path(written).text);
    }
    if (after >= 2 && colon[1] == '/' && colon[2] == '/') {
        return import_fault(
            self, "%s is a URL, and a pack loads only files. Copy it into the pack's folder.",
            quote_path(written).text);
    }
    return true;
}

static void drop_last_name(buffer *path) {
    while (path->size > 0 && path->data[--path->size] != '/') {
    }
}

/* Joins `written` to the current file's folder. ".." is taken by the letter, as the editors do. */
static bool join(importer *self, sb_text written, buffer *out) {
    if (!check_written(self, written)) {
        return false;
    }
    char forward[MAX_PATH_BYTES];
    for (size_t i = 0; i < written.size; i++) {
        forward[i] = (char)(written.data[i] == '\\' ? '/' : written.data[i]);
    }
    if (written.size == 0 || forward[0] != '/') {
        buffer_add_string(out, self->at.file);
        drop_last_name(out);
    }
    for (sb_text rest = {forward, written.size}; rest.size > 0;) {
        sb_text name = text_split(&rest, '/');
        if (sb_text_is_word(name, "..")) {
            drop_last_name(out);
        } else if (name.size > 0 && !sb_text_is_word(name, ".")) {
            buffer_add_char(out, '/');
            buffer_add(out, name.data, name.size);
        }
    }
    (void)buffer_string(out);
    return !out->failed || import_out_of_memory(self);
}

typedef struct search {
    importer *owner;
    bool wild;
    buffer path; /* So far. */
    size_t names_seen;
    bool met_fence;
    path_list found;
} search;

static void descend(search *self, sb_text rest, int depth);

/* NOLINTNEXTLINE(misc-no-recursion): MAX_FOLDER_DEPTH bounds it. */
static void descend_into(search *self, sb_text name, sb_text rest, int depth) {
    size_t size = self->path.size;
    buffer_add_char(&self->path, '/');
    buffer_add(&self->path, name.data, name.size);
    descend(self, rest, depth);
    self->path.size = size;
}

static bool is_plain_folder(DIR *folder, const char *name) {
    struct stat status;
    return fstatat(dirfd(folder), name, &status, AT_SYMLINK_NOFOLLOW) == 0 &&
           S_ISDIR(status.st_mode);
}

/* Goes on into each entry of the current folder that the first name of `pattern` matches. Hidden
 * entries, such as editors' backups, match no wildcard, and ** follows no link. */
/* NOLINTNEXTLINE(misc-no-recursion): MAX_FOLDER_DEPTH bounds it. */
static void descend_by_listing(search *self, sb_text pattern, int depth) {
    sb_text rest = pattern;
    sb_text name = text_split(&rest, '/');
    bool any_depth = self->wild && sb_text_is_word(name, "**") && rest.size > 0;
    if (any_depth) {
        descend(self, rest, depth + 1);
    }
    const char *path = self->path.size == 0 ? "/" : buffer_string(&self->path);
    if (source_leads_outside(self->owner->source, path)) {
        self->met_fence = true;
        return;
    }
    consult(self->owner, path);
    DIR *folder = opendir(path);
    for (struct dirent *entry;
         folder != NULL && !self->owner->stopped && (entry = readdir(folder)) != NULL;) {
        if (++self->names_seen > MAX_NAMES_SEEN) {
            import_stop(self->owner, "The path leads past over %d files. Name a smaller folder.",
                        MAX_NAMES_SEEN);
        } else if (entry->d_name[0] != '.' &&
                   (any_depth ? is_plain_folder(folder, entry->d_name)
                              : name_matches(name, entry->d_name, self->wild))) {
            descend_into(self, sb_text_of(entry->d_name), any_depth ? pattern : rest, depth + 1);
        }
    }
    if (folder != NULL) {
        closedir(folder);
    }
}

static void arrive(search *self) {
    struct stat status;
    const char *path = buffer_string(&self->path);
    if (source_leads_outside(self->owner->source, path)) {
        self->met_fence = true;
        return;
    }
    consult(self->owner, path);
    if (stat(path, &status) == 0 && !S_ISDIR(status.st_mode)) {
        const char *copy = import_copy(self->owner, buffer_text(&self->path)).data;
        IMPORT_PUSH(self->owner, self->found, copy);
    }
}

/* Takes the names of `rest` as they are written for as long as they exist. */
/* NOLINTNEXTLINE(misc-no-recursion): MAX_FOLDER_DEPTH bounds it. */
static void descend(search *self, sb_text rest, int depth) {
    size_t start = self->path.size;
    while (rest.size > 0) {
        sb_text after = rest;
        sb_text name = text_split(&after, '/');
        size_t size = self->path.size;
        buffer_print(&self->path, "/%.*s", (int)name.size, name.data);
        if ((self->wild && memchr(name.data, '*', name.size) != NULL) ||
            access(buffer_string(&self->path), F_OK) != 0) {
            self->path.size = size;
            break;
        }
        rest = after;
    }
    if (rest.size == 0) {
        arrive(self);
    } else if (depth < MAX_FOLDER_DEPTH) {
        descend_by_listing(self, rest, depth);
    }
    self->path.size = start;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static path_list find(importer *self, sb_text written, bool wild) {
    buffer joined = {0};
    search state = {.owner = self, .wild = wild};
    if (!self->stopped && join(self, written, &joined)) {
        /* The pack's own folder is taken as it is, as its name may hold a star. */
        const char *whole = buffer_string(&joined);
        const char *rest = import_short_path(self, whole);
        buffer_add_string(&state.path, rest == whole ? "" : self->folder);
        descend(&state, sb_text_of(rest + (rest[0] == '/')), 0);
        if (state.met_fence) {
            refuse_outside(self, written);
            state.found.count = 0;
        } else if (state.found.count == 0) {
            import_fault(self, "There is no file %s. Put it there, or correct the path.",
                         quote_path(written).text);
        } else {
            qsort((void *)state.found.items, state.found.count, sizeof(char *), compare_paths);
        }
    }
    buffer_free(&joined);
    buffer_free(&state.path);
    return state.found;
}

const char *source_find(importer *self, sb_text written) {
    path_list found = find(self, written, false);
    return found.count == 0 ? NULL : found.items[0];
}

path_list source_find_all(importer *self, sb_text pattern) { return find(self, pattern, true); }

static bool read_open_file(importer *self, int file, buffer *out) {
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        return import_fault(self, "This is a device or a pipe. Name a plain file.");
    }
    if (status.st_size > (off_t)IMPORT_MAX_FILE_MB << 20) {
        return import_fault(self, "The file is over the limit of %d MiB. Split it.",
                            IMPORT_MAX_FILE_MB);
    }
    size_t size = (size_t)status.st_size;
    self->read_bytes += size;
    if (++self->file_count > IMPORT_MAX_FILES || self->read_bytes > (size_t)IMPORT_MAX_READ_MB
                                                                        << 20) {
        return import_stop(self, "A pack may read %d files and %d MiB in all. Split it.",
                           IMPORT_MAX_FILES, IMPORT_MAX_READ_MB);
    }
    if (buffer_reserve(out, size + 1) == NULL) {
        return import_out_of_memory(self);
    }
    for (ssize_t got = 1; got > 0 && out->size < size; out->size += (size_t)got) {
        got = read(file, out->data + out->size, size - out->size);
        if (got < 0) {
            return import_fault(self, "The file cannot be read: %s.", strerror(errno));
        }
    }
    return true;
}

bool source_read(importer *self, const char *path, buffer *out) {
    if (self->stopped) {
        return false;
    }
    import_place before = import_enter_file(self, path);
    /* Opening a pipe would otherwise wait for its writer. */
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK | O_NOCTTY);
    bool fine = file >= 0 ? read_open_file(self, file, out)
                          : import_fault(self, "The file cannot be opened: %s.", strerror(errno));
    if (file >= 0) {
        close(file);
    }
    self->at = before;
    return fine;
}

bool source_read_text(importer *self, const char *path, buffer *out) {
    if (!source_read(self, path, out)) {
        return false;
    }
    sb_arena scratch = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_text text = buffer_text(out);
    sb_status status = unicode_to_utf8(&text, &scratch);
    if (status == SB_OK && text.data != out->data) {
        buffer converted = {0};
        buffer_add(&converted, text.data, text.size);
        buffer_free(out);
        *out = converted;
    }
    sb_arena_free(&scratch);
    if (status == SB_INVALID) {
        import_place before = import_enter_file(self, path);
        import_fault(self, "The file's encoding is broken. Save it as UTF-8.");
        self->at = before;
        return false;
    }
    return (status == SB_OK && !out->failed) || import_out_of_memory(self);
}
