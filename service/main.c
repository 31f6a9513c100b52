#include "commands.h"
#include "flags.h"
#include "json_guard.h"
#include "log.h"
#include "suggest.h"

#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct command {
    const char *name;
    int (*run)(int count, char **arguments);
    const char *summary;
} commands[] = {
    {"serve", command_serve, "Run the HTTP daemon"},
    {"generate", command_generate, "Write one result, with no daemon and no database"},
    {"asset", command_asset, "Write a tile set that Tiled exports refer to"},
    {"pack", command_pack, "Start, check or build a pack of your own content"},
    {"batch", command_batch, "Fill, regenerate, verify or export many results"},
    {"cache", command_cache, "Show or purge what is cached"},
};

static void print_help(FILE *stream) {
    (void)fprintf(stream, "Seedbed turns a seed into game content.\n\n"
                          "Usage: seedbed COMMAND [OPTION]...\n\nCommands:\n");
    for (size_t i = 0; i < SB_COUNT(commands); i++) {
        (void)fprintf(stream, "  %-10s%s\n", commands[i].name, commands[i].summary);
    }
    (void)fprintf(stream, "\nExamples:\n"
                          "  seedbed serve\n"
                          "  seedbed generate dungeon --seed alpha --format txt\n\n"
                          "`seedbed COMMAND --help` lists a command's options, and "
                          "`seedbed --version` prints the release.\n"
                          "The exit status is 0, 1 for a failure, or 2 for wrong usage.\n");
}

/* Left alone, glibc keeps ever larger freed blocks for each thread, and the process stays at the
 * sum of its threads' peaks. Fixed thresholds give large replies back at once. */
static void bound_allocator(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 1 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
}

int main(int count, char **arguments) {
    if (count < 2) {
        print_help(stderr);
        return EXIT_USAGE;
    }
    const char *name = arguments[1];
    if (strcmp(name, "help") == 0 || flags_want_help(1, arguments + 1)) {
        print_help(stdout);
        return EXIT_SUCCESS;
    }
    if (strcmp(name, "--version") == 0) {
        printf("seedbed %s\n", SEEDBED_VERSION);
        return EXIT_SUCCESS;
    }
    bound_allocator();
    json_guard_install();
    /* A file size limit is then a failed write, like a full disk. */
    (void)signal(SIGXFSZ, SIG_IGN);

    suggestion closest = {.typed = sb_text_of(name)};
    for (size_t i = 0; i < SB_COUNT(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return commands[i].run(count - 2, arguments + 2);
        }
        suggestion_offer(&closest, commands[i].name);
    }
    log_line("there is no command %s.%s", sb_quote(closest.typed).text,
             suggestion_phrase(&closest, "", " See --help.").text);
    return EXIT_USAGE;
}
