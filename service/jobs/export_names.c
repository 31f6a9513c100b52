#include "export_names.h"

#include "export_assets.h"
#include "file_template.h"

#include <ctype.h>

/* What the set holds in place of an item's number. */
enum { FOLDER = -1, PICTURE = -2 };

static buffer lower_case(sb_text name) {
    buffer lower = {0};
    for (size_t i = 0; i < name.size; i++) {
        buffer_add_char(&lower, (char)tolower((unsigned char)name.data[i]));
    }
    return lower;
}

const json_t *name_set_find(const json_t *set, sb_text name) {
    buffer key = lower_case(name);
    const json_t *found = json_object_get(set, buffer_string(&key));
    buffer_free(&key);
    return found;
}

bool name_set_add(json_t *set, sb_text name, json_t *value) {
    buffer key = lower_case(name);
    bool added = json_object_set_new_nocheck(set, buffer_string(&key), value) == 0 && !key.failed;
    buffer_free(&key);
    return added;
}

/* Folders and pictures may be claimed again as what they are. */
static bool claim(json_t *taken, sb_text name, int64_t user, failure *why) {
    const json_t *earlier = name_set_find(taken, name);
    if (earlier == NULL) {
        return name_set_add(taken, name, json_integer(user)) || fail_with(why, "out of memory");
    }
    int64_t other = json_integer_value(earlier);
    if (other >= 0 && user >= 0) {
        return fail_with(why,
                         "items %lld and %lld would both be written to %s, capitals aside. Put all "
                         "that varies in \"file\".",
                         (long long)other, (long long)user, sb_quote(name).text);
    }
    return other == user ||
           fail_with(why, "%s would be both an item's file and a %s. Change \"file\".",
                     sb_quote(name).text,
                     other == FOLDER || user == FOLDER ? "folder" : "tile set");
}

static bool claim_picture(void *taken, const export_asset *asset, failure *why) {
    return claim(taken, asset->file, PICTURE, why);
}

static bool claim_item(json_t *taken, sb_text name, const sb_request *request, int64_t number,
                       failure *why) {
    const char *fault = file_name_fault(name);
    if (fault != NULL) {
        return fail_with(why, "item %lld would be written to %s, which %s. Change \"file\".",
                         (long long)number, sb_quote(name).text, fault);
    }
    bool fine = claim(taken, name, number, why);
    for (size_t i = 0; fine && i < name.size; i++) {
        fine = name.data[i] != '/' || claim(taken, (sb_text){name.data, i}, FOLDER, why);
    }
    return fine &&
           export_assets_visit(request, (exported_map){.file = name}, claim_picture, taken, why);
}

bool export_names_check(const spec *what, failure *why) {
    json_t *taken = json_object();
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    buffer name = {0};
    bool fine = true;
    int64_t named = 0;
    for (int64_t number = 0; fine && what->names_files && number < what->total; number++) {
        item_label label = spec_label(what, number);
        if (label.file.size == 0) {
            continue;
        }
        sb_request request;
        name.size = 0;
        fine =
            (++named <= MOST_TEMPLATE_ITEMS ||
             fail_with(why, "templates can name up to %d files. Split the spec.",
                       MOST_TEMPLATE_ITEMS)) &&
            (spec_item(what, number, &arena, &request) == SB_OK || fail_with(why, "out of memory"));
        if (fine) {
            file_template_expand(&name, label, &request);
            fine = name.failed ? fail_with(why, "out of memory")
                               : claim_item(taken, buffer_text(&name), &request, number, why);
        }
        sb_arena_free(&arena);
    }
    buffer_free(&name);
    json_decref(taken);
    return fine;
}
