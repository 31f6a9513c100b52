/* The native side of bench_offline.py. Each argument is URLs with spaces between them, and gets a
 * line with the seconds that they take together. */
#include "measure.h"

#include <seedbed/engine.h>

#include <stdio.h>
#include <string.h>

typedef struct work {
    sb_engine *engine;
    const char *urls;
} work;

static void ask_all(void *argument) {
    const work *self = argument;
    for (const char *url = self->urls; *url != '\0'; url += strspn(url, " ")) {
        size_t size = strcspn(url, " ");
        sb_reply *reply = sb_engine_request(self->engine, url, size, NULL, 0);
        measure_require(sb_reply_status(reply) == 200 ? SB_OK : SB_INVALID);
        sb_reply_free(reply);
        url += size;
    }
}

int main(int count, char **arguments) {
    sb_engine *engine = sb_engine_create();
    measure_require(engine != NULL ? SB_OK : SB_NO_MEMORY);
    sb_engine_set_limit(engine, SB_LIMIT_MEMO_MB, 0); /* Or later rounds would skip their work. */
    for (int i = 1; i < count; i++) {
        printf("%g\n", measure_seconds(ask_all, &(work){engine, arguments[i]}));
    }
    sb_engine_destroy(engine);
    return 0;
}
