/* What JavaScript needs beyond <seedbed/engine.h>: memory for its arguments, and a watcher, since
 * it cannot make a function pointer. */
#include <seedbed/engine.h>

#include <stdlib.h>

#ifdef __wasm__
__attribute__((import_module("seedbed"), import_name("watch")))
#endif
int32_t
sb_host_watcher(void *user, double share_done);

SB_API void *sb_host_allocate(size_t size);
SB_API void sb_host_free(void *bytes);
SB_API void sb_host_watch(sb_engine *engine);

void *sb_host_allocate(size_t size) { return malloc(size); }

void sb_host_free(void *bytes) { free(bytes); }

void sb_host_watch(sb_engine *engine) { sb_engine_watch(engine, sb_host_watcher, NULL); }
