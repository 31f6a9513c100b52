/* `seedbed generate` and `seedbed asset`: one result, with no daemon and no database. */
#include "commands.h"

#include "export_assets.h"
#include "files.h"
#include "flags.h"
#include "out_format.h"
#include "pack_files.h"
#include "pipeline.h"
#include "png_file.h"
#include "progress.h"
#include "seed_slips.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct generate_options {
    sb_text out, pack;
    bool estimate;
    work_limits limits;
} generate_options;

static const sb_param option_rows[] = {
    TEXT_ROW("out", "FILE", generate_options, out,
             "Write here, not to standard output. Its extension stands in for --format"),
    PACK_FLAG_ROW(generate_options, "Use this pack. Its tile sets are written beside a Tiled map"),
    {.name = "estimate",
     .kind = SB_BOOLEAN,
     SB_FIELD(generate_options, estimate),
     .help = "Print the most that the request can cost, and generate nothing"},
    LIMIT_ROWS(generate_options),
};

static bool write_stream(const char *path, sb_text bytes, failure *why) {
    FILE *stream = path == NULL ? stdout : fopen(path, "we");
    bool written = stream != NULL && fwrite(bytes.data, 1, bytes.size, stream) == bytes.size;
    if (stream != NULL) {
        written &= (path == NULL ? fflush(stream) : fclose(stream)) == 0;
    }
    return written ||
           fail_with(why, "cannot write %s: %s", path ? path : "the output", strerror(errno));
}

static bool write_picture(void *user, const export_asset *asset, failure *why) {
    (void)user;
    buffer png = {0};
    bool written = export_asset_bytes(asset, &png)
                       ? file_write(asset->file.data, buffer_text(&png), why)
                       : fail_with(why, "out of memory");
    buffer_free(&png);
    return written;
}

/* If `bytes` answer a request with a pack, the pictures that they refer to go beside them. */
static bool write_file(const char *path, sb_text bytes, const sb_request *request, failure *why) {
    exported_map map = {.file = sb_text_of(path), .body = bytes};
    return file_write(path, bytes, why) &&
           (request == NULL || loaded_pack_of(request) == NULL ||
            export_assets_visit(request, map, write_picture, NULL, why));
}

/* `request` is what `bytes` answer, or NULL. */
static int write_output(sb_text out, sb_text bytes, const sb_request *request) {
    const char *path = out.size == 0 || strcmp(out.data, "-") == 0 ? NULL : out.data;
    /* A device, pipe or link is written through, as replacing it is not what was meant. */
    struct stat status;
    bool streamed = path == NULL || (lstat(path, &status) == 0 && !S_ISREG(status.st_mode));
    failure why;
    if (!(streamed ? write_stream(path, bytes, &why) : write_file(path, bytes, request, &why))) {
        log_line("%s", why.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}

static bool would_garble_terminal(sb_text out, sb_format format) {
    const char *type = format_info_of(format)->media_type;
    bool binary = strstr(type, "text/") == NULL && strstr(type, "/json") == NULL &&
                  strstr(type, "/xml") == NULL;
    if (binary && out.size == 0 && isatty(STDOUT_FILENO)) {
        log_line("%s is binary. Add --out FILE, or pipe it.", sb_format_name(format));
        return true;
    }
    return false;
}

static void print_help(const flag_set *set, const sb_generator *generator) {
    printf("Usage: seedbed generate %s --seed SEED [--PARAMETER VALUE]... [--out FILE]\n\n",
           generator == NULL ? "NAME" : generator->name);
    if (generator == NULL) {
        printf("Writes the bytes that the daemon would serve. NAME is one of:\n");
        for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
            printf("  %-16s%s\n", (*each)->name, (*each)->summary);
        }
        printf("\n`seedbed generate NAME --help` lists a generator's parameters.\n");
    } else {
        printf("%s\n\nParameters:\n", generator->summary);
        for (size_t i = 0; i < generator->params.count; i++) {
            if (strcmp(generator->params.rows[i].name, "pack") != 0) {
                flags_print_row(&generator->params.rows[i], NULL);
            }
        }
        format_param format;
        format_param_init(&format, generator);
        flags_print_row(&format.row, NULL);
        flags_print_row(&pack_choice_table.rows[PRESET_ROW], NULL);
    }
    printf("\nOptions:\n");
    flags_print_table(set);
}

static bool is_switch(void *builder, sb_text name) {
    const sb_generator *generator = ((request_builder *)builder)->request.generator;
    const sb_param *row = sb_table_find(&generator->params, name);
    return row != NULL && row->kind == SB_BOOLEAN;
}

static bool add_parameter(void *builder, sb_text name, const char *value) {
    if (value != NULL) {
        builder_add_text(builder, name, sb_text_of(value));
    } else if (builder_row(builder, name, NULL) != NULL) {
        log_line("--%s needs a value. Write one that starts with -- as --%s=VALUE.", name.data,
                 name.data);
        return false;
    }
    return true;
}

static int generate(request_builder *builder, const generate_options *options) {
    sb_context *context = builder->context;
    memo_store memo = {.budget = (size_t)DEFAULT_MEMO_MB << 20};
    sb_engine engine = {.limits = options->limits, .memo = &memo};
    sb_cost cost;
    sb_status named = out_format_infer(builder, options->out);
    sb_status status = builder_finish(builder);
    status = status == SB_OK ? named : status;
    if (status == SB_OK) {
        status = engine_admit(&engine, &builder->request, context, &cost);
    }
    if (status != SB_OK) {
        return flags_report(status, context->problems);
    }
    if (options->estimate) {
        printf("{\"work_seconds\":%.6f,\"reply_bytes\":%.0f}\n", cost.work / 1e9, cost.reply_bytes);
        return EXIT_SUCCESS;
    }
    if (would_garble_terminal(options->out, builder->request.format)) {
        return EXIT_USAGE;
    }
    encoded reply = {0};
    request_progress shown = request_progress_start(cost.work);
    context->progress = &shown.progress;
    status = engine_generate(&engine, &builder->request, context, &reply);
    context->progress = NULL;
    progress_clear(&shown.meter);
    memo_store_clear(&memo);
    int result = status == SB_OK
                     ? write_output(options->out, buffer_text(&reply.body), &builder->request)
                     : flags_report(status, context->problems);
    if (result == EXIT_SUCCESS) {
        /* What the daemon would send as headers, such as the scale of 16-bit heights. */
        seed_warning_write(&reply.facts, &builder->request);
        (void)fputs(buffer_string(&reply.facts), stderr);
    }
    encoded_free(&reply);
    return result;
}

static int generate_with_pack(request_builder *builder, const generate_options *options) {
    pack_set packs = {0};
    int result = EXIT_FAILURE;
    if (pack_flag_load(options->pack, &packs)) {
        builder->packs = &packs;
        if (packs.count > 0) {
            builder_add_text(builder, sb_text_of("pack"), packs.packs[0]->reference);
        }
        result = generate(builder, options);
    }
    pack_hold_release(&builder->hold);
    pack_set_clear(&packs);
    return result;
}

int command_generate(int count, char **arguments) {
    static sb_problems problems;
    generate_options options;
    request_builder builder;
    flag_set set = {.command = "generate",
                    .table = SB_TABLE(generate_options, option_rows),
                    .options = &options,
                    .other = add_parameter,
                    .other_is_switch = is_switch,
                    .user = &builder};
    sb_table_defaults(&set.table, &options);

    bool named = count > 0 && arguments[0][0] != '-';
    const sb_generator *generator =
        named ? generator_named(sb_text_of(arguments[0]), "", &problems) : NULL;
    if (named && generator == NULL) {
        return flags_report(SB_INVALID, &problems);
    }
    if (flags_want_help(count, arguments)) {
        print_help(&set, generator);
        return EXIT_SUCCESS;
    }
    if (!named) {
        log_line("generate needs a generator's name first. `seedbed generate --help` lists them.");
        return EXIT_USAGE;
    }
    sb_arena arena = sb_arena_make(NULL, 0, SB_NO_LIMIT);
    sb_context context = {.arena = &arena, .problems = &problems};
    builder_begin(&builder, generator, &context);
    int result = flags_parse(&set, count - 1, arguments + 1, NULL)
                     ? generate_with_pack(&builder, &options)
                     : EXIT_USAGE;
    sb_arena_free(&arena);
    return result;
}

static int write_pack_picture(const generate_options *options, const char *name) {
    pack_set packs = {0};
    pack_hold hold = {0};
    size_t index;
    int result = EXIT_FAILURE;
    if (!pack_flag_load(options->pack, &packs)) {
        return result;
    }
    if (pack_set_find_picture(&packs, sb_text_of(name), &hold, &index)) {
        sb_text png = loaded_pack_png(hold.pack, index);
        result =
            png.size > 0 ? write_output(options->out, png, NULL) : flags_report(SB_NO_MEMORY, NULL);
    } else {
        log_line("the pack has no picture %s. `seedbed pack check` lists those that it has.",
                 sb_quote(sb_text_of(name)).text);
        result = EXIT_USAGE;
    }
    pack_hold_release(&hold);
    pack_set_clear(&packs);
    return result;
}

int command_asset(int count, char **arguments) {
    generate_options options = {0};
    flag_set set = {
        .command = "asset", .table = {option_rows, 2, sizeof options}, .options = &options};
    if (flags_want_help(count, arguments)) {
        printf("Usage: seedbed asset NAME [--pack FOLDER_OR_FILE] [--out FILE]\n\n"
               "Writes a picture that tile maps refer to. NAME is one of the pack's, or of:\n");
        for (const sb_generator *const *each = sb_generators(); *each != NULL; each++) {
            if ((*each)->asset != NULL) {
                printf("  %-17s for %s\n", (*each)->asset->name, (*each)->name);
            }
        }
        printf("\nOptions:\n");
        flags_print_table(&set);
        return EXIT_SUCCESS;
    }
    const char *name = NULL;
    if (!flags_parse(&set, count, arguments, &name)) {
        return EXIT_USAGE;
    }
    const sb_asset *asset = name == NULL ? NULL : sb_asset_find(sb_text_of(name));
    if (asset == NULL && (name == NULL || options.pack.size == 0)) {
        log_line("asset needs the name of an asset. `seedbed asset --help` lists them.");
        return EXIT_USAGE;
    }
    if (would_garble_terminal(options.out, SB_FORMAT_PNG)) {
        return EXIT_USAGE;
    }
    if (asset == NULL) {
        return write_pack_picture(&options, name);
    }
    buffer file = {0};
    int result = png_file_write_asset(asset, &file)
                     ? write_output(options.out, buffer_text(&file), NULL)
                     : flags_report(SB_NO_MEMORY, NULL);
    buffer_free(&file);
    return result;
}
