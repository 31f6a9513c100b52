/* Treats the shared library as harshly as a host may. REQUESTS is as for tests/golden/render.c.
 *
 *     stress threads REQUESTS [PACK]...   threads with small stacks, each with an engine
 *     stress starve REQUESTS [PACK]...    each request under ever looser caps on memory
 *     stress repeat REQUESTS [PACK]...    a million calls
 *
 * It counts and caps memory by standing in for glibc's malloc. */
#include <seedbed/engine.h>

#include <malloc.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): glibc's own names. */
void *__libc_malloc(size_t size);
void __libc_free(void *block);
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static atomic_size_t held;
static size_t cap = SIZE_MAX / 2;

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
void *malloc(size_t size) {
    void *block = size > cap || held + size > cap ? NULL : __libc_malloc(size);
    held += malloc_usable_size(block);
    return block;
}

void free(void *block) {
    held -= malloc_usable_size(block);
    __libc_free(block);
}

void *calloc(size_t count, size_t size) {
    void *volatile block = malloc(count * size); /* Or the compiler would make this call itself. */
    return block == NULL ? NULL : memset(block, 0, count * size);
}

void *realloc(void *old, size_t size) {
    size_t old_size = malloc_usable_size(old);
    void *block = malloc(size);
    if (block != NULL && old != NULL) {
        memcpy(block, old, old_size < size ? old_size : size);
        free(old);
    }
    return block;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

enum { MOST_LINES = 8192, MOST_PACKS = 32, THREADS = 3, STACK_SIZE = 128 << 10 };

static char text[8 << 20];
static const char *lines[MOST_LINES];
static size_t line_count;
static uint64_t expected[MOST_LINES];
static char packs[MOST_PACKS][1 << 20];
static size_t pack_sizes[MOST_PACKS], pack_count;

static void require(bool holds, const char *what, size_t line) {
    if (!holds) {
        cap = SIZE_MAX / 2;
        (void)fprintf(stderr, "%s: %.200s\n", what, lines[line]);
        exit(EXIT_FAILURE);
    }
}

/* Frees a reply, and gives a hash of it, or 0 for a 503. */
static uint64_t digest(sb_reply *reply) {
    const unsigned char *body = sb_reply_body(reply);
    uint64_t hash = (uint64_t)sb_reply_status(reply) + strlen(sb_reply_headers(reply));
    for (size_t i = 0, size = sb_reply_size(reply); i < size; i++) {
        hash = hash * 1099511628211U + body[i];
    }
    hash = sb_reply_status(reply) == 503 ? 0 : hash;
    sb_reply_free(reply);
    return hash;
}

static sb_engine *make_engine(void) {
    sb_engine *engine = sb_engine_create();
    require(engine != NULL, "no engine", 0);
    for (size_t i = 0; i < pack_count; i++) {
        require(digest(sb_engine_add_pack(engine, packs[i], pack_sizes[i])) != 0, "no pack", 0);
    }
    return engine;
}

/* A line that starts with "live " is started, steered by any body, stepped, read and saved. */
static uint64_t play(sb_engine *engine, const char *url, size_t url_size, const char *body) {
    sb_live *live = sb_live_create(engine);
    uint64_t hash = live == NULL ? 0 : digest(sb_live_start(live, url, url_size, NULL, 0));
    hash = hash == 0 || *body == '\0' ? hash : digest(sb_live_steer(live, body, strlen(body)));
    hash = hash == 0 ? 0 : digest(sb_live_step(live, 30));
    hash = hash == 0 ? 0 : digest(sb_live_read(live));
    hash = hash == 0 ? 0 : digest(sb_live_save(live));
    sb_live_destroy(live);
    return hash;
}

/* The line "packs" adds them all to an engine that lives no longer. */
static uint64_t load_packs(void) {
    sb_engine *engine = sb_engine_create();
    uint64_t hash = engine != NULL;
    for (size_t i = 0; hash != 0 && i < pack_count; i++) {
        hash = digest(sb_engine_add_pack(engine, packs[i], pack_sizes[i]));
    }
    sb_engine_destroy(engine);
    return hash;
}

static uint64_t ask(sb_engine *engine, size_t line) {
    if (strcmp(lines[line], "packs") == 0) {
        return load_packs();
    }
    bool is_live = strncmp(lines[line], "live ", 5) == 0;
    const char *url = lines[line] + (is_live ? 5 : 0);
    size_t url_size = strcspn(url, "\t");
    const char *body = url + url_size + (url[url_size] == '\t');
    return is_live ? play(engine, url, url_size, body)
                   : digest(sb_engine_request(engine, url, url_size, body, strlen(body)));
}

/* Each starts at another line, so that all kinds of work meet. */
static void *ask_all(void *hashes) {
    static atomic_size_t started;
    size_t first = started++ * line_count / THREADS;
    sb_engine *engine = make_engine();
    for (size_t i = 0; i < line_count; i++) {
        size_t line = (first + i) % line_count;
        ((uint64_t *)hashes)[line] = ask(engine, line);
    }
    sb_engine_destroy(engine);
    return NULL;
}

static void threads(void) {
    static uint64_t hashes[THREADS][MOST_LINES];
    pthread_t all[THREADS];
    pthread_attr_t small;
    pthread_attr_init(&small);
    require(pthread_attr_setstacksize(&small, STACK_SIZE) == 0, "no small stack", 0);
    pthread_attr_setguardsize(&small, 1 << 20);
    for (int i = 0; i < THREADS; i++) {
        require(pthread_create(&all[i], &small, ask_all, hashes[i]) == 0, "no thread", 0);
    }
    for (int i = 0; i < THREADS; i++) {
        pthread_join(all[i], NULL);
        for (size_t line = 0; line < line_count; line++) {
            require(hashes[i][line] != 0 && hashes[i][line] == hashes[0][line], "differs", line);
        }
    }
}

static void starve(sb_engine *engine) {
    for (size_t line = 0; line < line_count; line++) {
        size_t before = held;
        uint64_t hash = 0;
        for (size_t room = 0; hash == 0; room += room / 5 + 64) {
            cap = before + room;
            hash = ask(engine, line);
            cap = SIZE_MAX / 2;
            require(room > 0 || hash == 0, "the cap does not bite", line);
            require(hash == 0 || hash == expected[line], "wrong when short of memory", line);
            require(held == before, "leaks when short of memory", line);
        }
    }
}

static void repeat(sb_engine *engine) {
    require(line_count > 0, "no requests", 0);
    size_t before = held;
    for (size_t call = 0; call < 1000000; call++) {
        require(ask(engine, call % line_count) == expected[call % line_count], "differs", 0);
    }
    require(held == before, "leaks", 0);
}

/* Gives the size, or 0 if the file cannot be read whole. */
static size_t read_file(const char *path, char *out, size_t room) {
    FILE *file = fopen(path, "rb");
    size_t size = file == NULL ? 0 : fread(out, 1, room, file);
    return file != NULL && fclose(file) == 0 && size < room ? size : 0;
}

int main(int count, char **arguments) {
    if (count < 3 || count > 3 + MOST_PACKS || read_file(arguments[2], text, sizeof text) == 0) {
        return EXIT_FAILURE;
    }
    for (int i = 3; i < count; i++, pack_count++) {
        pack_sizes[pack_count] = read_file(arguments[i], packs[pack_count], sizeof packs[0]);
    }
    for (char *line = strtok(text, "\n"); line != NULL && line_count < MOST_LINES;
         line = strtok(NULL, "\n")) {
        lines[line_count++] = line;
    }
    if (strcmp(arguments[1], "threads") == 0) {
        threads();
        return EXIT_SUCCESS;
    }
    size_t before = held;
    sb_engine *engine = make_engine();
    sb_engine_set_limit(engine, SB_LIMIT_MEMO_MB, 0); /* So that nothing stays between calls. */
    for (size_t line = 0; line < line_count; line++) {
        expected[line] = ask(engine, line);
        require(expected[line] != 0, "503 with no cap", line);
    }
    (strcmp(arguments[1], "starve") == 0 ? starve : repeat)(engine);
    sb_engine_destroy(engine);
    require(held == before, "the engine leaves memory behind", 0);
    return EXIT_SUCCESS;
}
