/* `seedbed cache` */
#include "commands.h"

#include "cache_report.h"
#include "flags.h"
#include "request_builder.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct cache_options {
    sb_text db, generator;
} cache_options;

static const sb_param rows[] = {
    DB_ROW(cache_options),
    TEXT_ROW("generator", "NAME", cache_options, generator, "Only this generator's rows"),
};

static json_t *act(store *disk, bool purges, const sb_generator *only) {
    store_tally purged;
    if (!purges) {
        return cache_document(disk, only);
    }
    return store_purge(disk, only == NULL ? NULL : only->name, &purged) ? purge_document(&purged)
                                                                        : NULL;
}

int command_cache(int count, char **arguments) {
    static sb_problems problems;
    cache_options options = {.db = sb_text_of(DEFAULT_DB)};
    flag_set set = {.command = "cache",
                    .table = SB_TABLE(cache_options, rows),
                    .options = &options,
                    .variable_count = 1};
    if (flags_want_help(count, arguments)) {
        printf(
            "Usage: seedbed cache stats|purge [OPTION]...\n\n"
            "Prints what the cache holds as JSON, or empties it. Both are safe beside a daemon.\n\n"
            "Options:\n");
        flags_print_table(&set);
        return EXIT_SUCCESS;
    }
    const char *action = NULL;
    if (!flags_parse(&set, count, arguments, &action)) {
        return EXIT_USAGE;
    }
    if (action == NULL || (strcmp(action, "stats") != 0 && strcmp(action, "purge") != 0)) {
        log_line("cache needs stats or purge.");
        return EXIT_USAGE;
    }
    const sb_generator *only =
        options.generator.size == 0 ? NULL : generator_named(options.generator, "", &problems);
    if (problems.count > 0) {
        return flags_report(SB_INVALID, &problems);
    }
    failure why;
    store *disk = store_exists(options.db.data, &why)
                      ? store_open(options.db.data, STORE_BUDGET_AS_STORED, &why)
                      : NULL;
    json_t *document = disk == NULL ? NULL : act(disk, strcmp(action, "purge") == 0, only);
    if (disk != NULL && document == NULL) {
        fail_with(&why, "%s cannot be used just now.", options.db.data);
    }
    store_close(disk);
    if (document == NULL) {
        log_line("%s", why.text);
        return EXIT_FAILURE;
    }
    return print_document(document) ? EXIT_SUCCESS : EXIT_FAILURE;
}
