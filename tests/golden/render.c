/* Asks the shared library, as a game would, in the locale of its environment.
 *
 *     render REQUESTS REPLIES [PACK]...
 *
 * Each line of REQUESTS is a URL, and perhaps a tab and a body. For each, REPLIES gets the line
 * "STATUS HEADER_BYTES BODY_BYTES", the headers and the body. The drivers in tests/api/clients do
 * the same in other languages. */
#include <seedbed/engine.h>

#include <locale.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char input[8 << 20];

static bool write_reply(sb_reply *reply, FILE *out) {
    const char *headers = sb_reply_headers(reply);
    size_t size = sb_reply_size(reply);
    bool written = fprintf(out, "%d %u %u\n%s", (int)sb_reply_status(reply),
                           (unsigned)strlen(headers), (unsigned)size, headers) > 0 &&
                   fwrite(sb_reply_body(reply), 1, size, out) == size;
    sb_reply_free(reply);
    return written;
}

static bool add_pack(sb_engine *engine, const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        return false;
    }
    sb_reply *reply = sb_engine_add_pack(engine, input, fread(input, 1, sizeof input, file));
    bool added = sb_reply_status(reply) == 200;
    sb_reply_free(reply);
    return fclose(file) == 0 && added;
}

static bool answer_all(sb_engine *engine, FILE *requests, FILE *replies) {
    bool done = true;
    while (done && fgets(input, sizeof input, requests) != NULL) {
        size_t url_size = strcspn(input, "\t\n");
        const char *body = input + url_size + (input[url_size] == '\t');
        sb_reply *reply = sb_engine_request(engine, input, url_size, body, strcspn(body, "\n"));
        done = write_reply(reply, replies);
    }
    return done;
}

int main(int count, char **arguments) {
    if (count < 3 || setlocale(LC_ALL, "") == NULL) {
        return EXIT_FAILURE;
    }
    printf("%.1f\n", 0.5); /* So that a test can see that its locale is in force. */
    FILE *requests = fopen(arguments[1], "rb");
    FILE *replies = fopen(arguments[2], "wb");
    sb_engine *engine = sb_engine_create();
    bool done = requests != NULL && replies != NULL && engine != NULL;
    for (int i = 3; done && i < count; i++) {
        done = add_pack(engine, arguments[i]);
    }
    done = done && answer_all(engine, requests, replies);
    sb_engine_destroy(engine);
    done &= requests != NULL && fclose(requests) == 0;
    done &= replies != NULL && fclose(replies) == 0;
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
