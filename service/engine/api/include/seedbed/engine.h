/* Seedbed without a daemon. An engine takes the daemon's URLs, and gives the daemon's replies:
 *
 *     sb_engine *engine = sb_engine_create();
 *     const char *url = "/v1/dungeon?seed=alpha&rooms=20";
 *     sb_reply *reply = sb_engine_request(engine, url, strlen(url), NULL, 0);
 *     if (sb_reply_status(reply) == 200) {
 *         use(sb_reply_body(reply), sb_reply_size(reply));
 *     }
 *     sb_reply_free(reply);
 *     sb_engine_destroy(engine);
 *
 * The interface is made for calling from other languages. It has opaque handles, pointers with
 * sizes, and no struct. Text is UTF-8. No function keeps a pointer to the bytes that it is given.
 *
 * An engine belongs to one thread at a time. Engines share nothing, so each thread may have its
 * own. No function reads a file, a clock or the locale for its result, or needs over 128 KiB of
 * stack. */
#ifndef SEEDBED_ENGINE_H
#define SEEDBED_ENGINE_H

#include <stddef.h>
#include <stdint.h>

#if defined(SB_BUILDING_ENGINE) && defined(_WIN32)
#define SB_API __declspec(dllexport)
#elif defined(SB_BUILDING_ENGINE)
#define SB_API __attribute__((visibility("default")))
#else
#define SB_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* A function that gives a reply never gives NULL. A failure is a reply too: its status is 400 or
 * more, and its body is an RFC 9457 problem. If memory runs out the status is 503, and the engine
 * can still be used. Free every reply. It may outlive its engine. */
typedef struct sb_reply sb_reply;

/* The HTTP status. */
SB_API int32_t sb_reply_status(const sb_reply *reply);
/* A C string of lines "Name: value\n". */
SB_API const char *sb_reply_headers(const sb_reply *reply);
/* The bytes. A zero byte follows them, which the size leaves out. */
SB_API const void *sb_reply_body(const sb_reply *reply);
SB_API size_t sb_reply_size(const sb_reply *reply);
/* Like the other functions that free, it takes NULL too. */
SB_API void sb_reply_free(sb_reply *reply);

typedef struct sb_engine sb_engine;

/* The release, such as "1.1.0". */
SB_API const char *sb_engine_version(void);

/* NULL means that memory ran out. */
SB_API sb_engine *sb_engine_create(void);
SB_API void sb_engine_destroy(sb_engine *engine);

/* Answers a GET, or with a body a POST. `url` is a path with its query. The routes are those of the
 * generators, /v1/generators, /v1/packs and /v1/assets/NAME. */
SB_API sb_reply *sb_engine_request(sb_engine *engine, const char *url, size_t url_size,
                                   const void *body, size_t body_size);

/* Copies and checks a file that `seedbed pack build` wrote. From then on `pack=NAME` means this
 * one, and /v1/assets/ has its pictures. An earlier pack of that name stays, as NAME@ID, until the
 * engine is destroyed. The reply describes the pack, as an item of /v1/packs does. */
SB_API sb_reply *sb_engine_add_pack(sb_engine *engine, const void *file, size_t file_size);

enum {
    SB_LIMIT_WORK_SECONDS = 0, /* The estimated work of one request. It starts at 10. */
    SB_LIMIT_REPLY_MB = 1,     /* The estimated size of one reply, in MiB. It starts at 128. */
    SB_LIMIT_MEMO_MB = 2       /* Intermediate results kept for later requests. It starts at 128. */
};

/* Gives 1, or 0 if the limit is unknown or the value is out of its range. */
SB_API int32_t sb_engine_set_limit(sb_engine *engine, int32_t limit, double value);

/* While `cancelled` is not 0, the request at work stops at its next step, and it and all later ones
 * give 503. Any thread may call this at any time. */
SB_API void sb_engine_set_cancelled(sb_engine *engine, int32_t cancelled);

/* Called every few milliseconds of long work, with an estimate from 0 to 1 of the share that is
 * done. A result of 0 cancels that request. It must not use the engine, but to cancel. */
typedef int32_t sb_watcher(void *user, double share_done);

/* Optional. NULL removes the watcher. */
SB_API void sb_engine_watch(sb_engine *engine, sb_watcher *watcher, void *user);

/* A simulation that is held open, for a game that steps it as it plays. It gives the frames that a
 * request with the same inputs would. It belongs to its engine's thread, and the two may be
 * destroyed in either order. */
typedef struct sb_live sb_live;

/* NULL means that memory ran out. */
SB_API sb_live *sb_live_create(sb_engine *engine);
SB_API void sb_live_destroy(sb_live *live);

/* Starts it, or starts it afresh, from a request to a simulation such as
 * "/v1/snakes?seed=a&tick=0". It then stands at that request's `tick`. To restore a saved one, add
 * the `tick` and `state` that sb_live_save gave. This and the next two answer {"tick": N}. */
SB_API sb_reply *sb_live_start(sb_live *live, const char *url, size_t url_size, const void *body,
                               size_t body_size);

/* Replaces its inputs with those of a JSON body, such as {"inputs": [{"tick": 7, "heading": 90}]}
 * or {"fire": [...]}. Inputs for ticks that have passed have no effect. */
SB_API sb_reply *sb_live_steer(sb_live *live, const void *body, size_t body_size);

/* Goes on by `ticks`. A step that is cancelled stops part of the way: see sb_live_tick. */
SB_API sb_reply *sb_live_step(sb_live *live, int32_t ticks);

/* The tick at which it stands, or -1 if it has not been started. */
SB_API int32_t sb_live_tick(const sb_live *live);

/* The frame at that tick, as it would stand in a reply's "frames". */
SB_API sb_reply *sb_live_read(sb_live *live);

/* {"tick": N, "state": "..."}. A daemon takes these two parameters too. */
SB_API sb_reply *sb_live_save(sb_live *live);

#ifdef __cplusplus
}
#endif

#endif
