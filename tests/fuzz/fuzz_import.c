/* A designer's files. The input takes the place of one file in a copy of the pack `sampler`. */
#include "files.h"
#include "hash.h"
#include "pack_build.h"
#include "packs.h"
#include "support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

/* The input is the first file whose mark it holds, and the pack then reads `source` alone. */
static const struct part {
    const char *mark, *file, *source;
} parts[] = {{"PNG", "tiles.png", "yard.tmx"},
             {"<map", "yard.tmx", "yard.tmx"},
             {"<template", "chest.tx", "yard.tmx"},
             {"<", "tiles.tsx", "yard.tmx"},
             {"\"defs\"", "keep.ldtk", "keep.ldtk"},
             {"\"pxWid\"", "keep/Tower.ldtkl", "keep.ldtk"},
             {"\"orientation\"", "dunes.tmj", "dunes.tmj"},
             {"\"tileset\"", "props.tsj", "yard.tmx"},
             {"{", PACK_MANIFEST, "cell.txt"},
             {"", "cell.txt", "cell.txt"},
             {"", "tree.png", NULL}};

static char *folder;
static buffer originals[SB_COUNT(parts)];

static void put(const char *name, sb_text contents) {
    buffer path = {0};
    buffer_print(&path, "%s/%s", folder, name);
    (void)remove(buffer_string(&path)); /* Writing over a file makes ext4 wait for the disk. */
    FILE *file = fopen(buffer_string(&path), "wb");
    REQUIRE(file != NULL && fwrite(contents.data, 1, contents.size, file) == contents.size);
    REQUIRE(fclose(file) == 0);
    buffer_free(&path);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static void remove_folder(void) { (void)nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS); }

static void make_folder(void) {
    char pattern[] = "/tmp/seedbed-fuzz-XXXXXX";
    REQUIRE(mkdtemp(pattern) != NULL && (folder = realpath(pattern, NULL)) != NULL);
    REQUIRE(atexit(remove_folder) == 0);
    buffer path = {0};
    failure why;
    buffer_print(&path, "%s/keep", folder);
    REQUIRE(folder_make(buffer_string(&path), &why));
    for (size_t i = 0; i < SB_COUNT(parts); i++) {
        path.size = 0;
        buffer_print(&path, SAMPLER_FOLDER "/%s", parts[i].file);
        REQUIRE(file_read(buffer_string(&path), 1 << 20, &originals[i], &why));
        put(parts[i].file, buffer_text(&originals[i]));
    }
    buffer_free(&path);
}

static void put_manifest(const char *list, const char *source) {
    buffer text = {0};
    buffer_print(&text,
                 "{\"name\": \"a\", \"monsters\": [{\"name\": \"newt\"}], \"items\": [{\"name\": "
                 "\"lamp\"}], \"solid_values\": [\"wall\"], \"%s\": [{\"file\": \"%s\"%s}]}",
                 list, source, list[0] == 'r' ? ", \"levels\": [\"Gate\"]" : "");
    put(PACK_MANIFEST, buffer_text(&text));
    buffer_free(&text);
}

/* A pack is built or has faults, and each fault names its file. */
static void require_report(const loaded_pack *pack, const pack_report *report) {
    REQUIRE((pack == NULL) == (json_array_size(report->faults) > 0));
    for (size_t i = 0; i < json_array_size(report->faults); i++) {
        const json_t *fault = json_array_get(report->faults, i);
        const char *message = json_string_value(json_object_get(fault, "message"));
        REQUIRE(json_string_length(json_object_get(fault, "file")) > 0);
        REQUIRE(message != NULL && message[0] != '\0');
        /* The reader's refusal would blame the designer for what the importer wrote. */
        REQUIRE(strncmp(message, "The pack file ", strlen("The pack file ")) != 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (folder == NULL) {
        make_folder();
    }
    sb_text input = {size == 0 ? "" : (const char *)data, size};
    size_t chosen = 0;
    while (memmem(input.data, size, parts[chosen].mark, strlen(parts[chosen].mark)) == NULL) {
        chosen++;
    }
    put_manifest(size % 2 == 0 ? "rooms" : "maps", parts[chosen].source);
    put(parts[chosen].file, input);
    pack_report report;
    loaded_pack *pack = pack_build(&(pack_source){.folder = folder, .fence = folder}, &report);
    require_report(pack, &report);
    if (pack != NULL) {
        require_usable(pack, hash_bytes(input));
    }
    loaded_pack_release(pack);
    pack_report_free(&report);
    put(parts[chosen].file, buffer_text(&originals[chosen]));
    return 0;
}
