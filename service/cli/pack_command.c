/* `seedbed pack` */
#include "commands.h"

#include "files.h"
#include "flags.h"
#include "pack_files.h"
#include "pack_list.h"
#include "pack_schema.h"
#include "starter.h"

#include <stdlib.h>

typedef struct pack_options {
    sb_text out;
} pack_options;

static const sb_param rows[] = {
    TEXT_ROW("out", "FILE", pack_options, out, "For build: where to write, if not to NAME.pack")};

static void print_help(const flag_set *set) {
    printf(
        "Usage: seedbed pack new FOLDER\n"
        "       seedbed pack check FOLDER_OR_FILE\n"
        "       seedbed pack build FOLDER [--out FILE]\n"
        "       seedbed pack schema\n\n"
        "A pack is a folder of your own monsters, loot, rooms, maps and tiles.\n\n"
        "  new     Writes a small working pack, to change in Tiled\n"
        "  check   Names each fault by its file and place. With none, describes the pack as JSON\n"
        "  build   Does the same, and writes the pack as one file\n"
        "  schema  Prints the JSON Schema of pack.json\n\n"
        "The exit status is 1 if the pack has a fault.\n\nOptions:\n");
    flags_print_table(set);
}

static bool write_pack(const loaded_pack *pack, sb_text out) {
    char usual[SB_PACK_MAX_NAME + sizeof ".pack"];
    (void)snprintf(usual, sizeof usual, "%s.pack", pack->content.name);
    failure why;
    if (!file_write(out.size > 0 ? out.data : usual, pack->file, &why)) {
        log_line("%s", why.text);
        return false;
    }
    return true;
}

static int check(const char *path, const pack_options *to_write) {
    pack_set packs = {0};
    bool fine = pack_flag_load(sb_text_of(path), &packs) &&
                (to_write == NULL || write_pack(packs.packs[0], to_write->out)) &&
                print_document(pack_document(packs.packs[0]));
    pack_set_clear(&packs);
    return fine ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int start(const char *folder) {
    failure why;
    if (!starter_write(folder, &why)) {
        log_line("%s", why.text);
        return EXIT_FAILURE;
    }
    const char *quote = folder[strcspn(folder, " &()")] == '\0' ? "" : "'";
    printf("Wrote a pack to %s. Open its rooms in Tiled, or try:\n\n"
           "  seedbed generate dungeon --pack %s%s%s --preset easy --seed alpha --out floor.png\n",
           folder, quote, folder, quote);
    return EXIT_SUCCESS;
}

static int print_schema(void) {
    buffer schema = {0};
    pack_schema_write(&schema);
    bool written =
        !schema.failed && fputs(buffer_string(&schema), stdout) >= 0 && fflush(stdout) == 0;
    buffer_free(&schema);
    if (!written) {
        log_line("cannot write the schema");
    }
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

int command_pack(int count, char **arguments) {
    pack_options options = {0};
    flag_set set = {.command = "pack", .table = SB_TABLE(pack_options, rows), .options = &options};
    if (flags_want_help(count, arguments)) {
        print_help(&set);
        return EXIT_SUCCESS;
    }
    const char *verb = count > 0 ? arguments[0] : "";
    bool is_build = strcmp(verb, "build") == 0;
    bool is_new = strcmp(verb, "new") == 0;
    if (strcmp(verb, "schema") == 0 && count == 1) {
        return print_schema();
    }
    if (!is_build && !is_new && strcmp(verb, "check") != 0) {
        log_line("pack needs new, check or build with a folder, or schema alone. See --help.");
        return EXIT_USAGE;
    }
    const char *path = NULL;
    set.table.count = is_build ? set.table.count : 0;
    if (!flags_parse(&set, count - 1, arguments + 1, &path)) {
        return EXIT_USAGE;
    }
    if (path == NULL || path[0] == '\0') {
        log_line("pack %s needs a folder. See --help.", verb);
        return EXIT_USAGE;
    }
    return is_new ? start(path) : check(path, is_build ? &options : NULL);
}
