#include "pack_open.h"

#include "files.h"
#include "json_output.h"
#include "pack_reader.h"
#include "sources.h"
#include "tree.h"

#include <stdlib.h>
#include <sys/stat.h>

static void add_fault(pack_report *report, const char *message) {
    json_array_append_new(report->faults, json_pack("{ss ss so}", "file", "", "place", "",
                                                    "message", json_lossy(sb_text_of(message))));
}

static loaded_pack *open_file(const char *path, pack_report *report) {
    sb_problems *problems = calloc(1, sizeof *problems);
    buffer file = {0};
    failure why = {"Memory ran out."};
    loaded_pack *pack = NULL;
    bool is_read = file_read(path, (size_t)PACK_MAX_FILE_MB << 20, &file, &why);
    report->ran_out_of_memory =
        problems == NULL || file.failed ||
        (is_read && loaded_pack_open(buffer_text(&file), problems, &pack) == SB_NO_MEMORY);
    if (!is_read || report->ran_out_of_memory) {
        add_fault(report, why.text);
    }
    for (size_t i = 0; problems != NULL && i < problems->count; i++) {
        add_fault(report, problems->items[i].message);
    }
    buffer_free(&file);
    free(problems);
    return pack;
}

/* How much of `path` names the folder, if it names that folder's pack.json. */
static size_t folder_size_of(const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash == NULL ? path : slash + 1;
    return strcmp(name, PACK_MANIFEST) == 0 ? (size_t)(name - path) : strlen(path);
}

loaded_pack *pack_open(const pack_source *source, pack_report *report) {
    buffer folder = {0};
    buffer_add(&folder, source->folder, folder_size_of(source->folder));
    pack_source inner = *source;
    inner.folder = folder.size == 0 ? "." : buffer_string(&folder);
    struct stat status;
    bool is_there = stat(inner.folder, &status) == 0;
    loaded_pack *pack = NULL;
    if (is_there && S_ISDIR(status.st_mode)) {
        pack = pack_build(&inner, report);
    } else {
        *report = (pack_report){.faults = json_array(), .warnings = json_array()};
        if (!is_there) {
            add_fault(report, "There is no such folder or file. Give the path of a pack.");
        } else if (source->fence != NULL &&
                   (!S_ISREG(status.st_mode) || source_leads_outside(source, source->folder))) {
            add_fault(report,
                      "This is no plain file inside the folder that is served. Copy it there.");
        } else {
            pack = open_file(source->folder, report);
        }
    }
    buffer_free(&folder);
    return pack;
}

static void log_notes(const json_t *notes, const char *path, const char *label) {
    for (size_t i = 0; i < json_array_size(notes); i++) {
        const json_t *note = json_array_get(notes, i);
        const char *file = tree_text(note, "file").data;
        const char *place = tree_text(note, "place").data;
        int size = file[0] == '/' ? 0 : (int)folder_size_of(path);
        bool needs_slash = size > 0 && path[size - 1] != '/' && file[0] != '\0';
        log_line("%.*s%s%s: %s%s%s%s", size, path, needs_slash ? "/" : "", file, place,
                 place[0] == '\0' ? "" : ": ", label, tree_text(note, "message").data);
    }
}

void pack_report_log(const pack_report *report, const char *path) {
    log_notes(report->warnings, path, "warning: ");
    log_notes(report->faults, path, "");
}
