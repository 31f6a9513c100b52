#include "dispatcher.h"

#include "container.h"
#include "threading.h"

#include <stdlib.h>

/* Nanoseconds of estimated work up to which a request runs at once, or in each of the first lanes.
 */
#define AT_ONCE_WORK 1e5
#define QUICK_WORK 2e7
#define MEDIUM_WORK 5e8

enum {
    AT_ONCE_BODY_BYTES = 8 << 10, /* A larger body is read on a worker. */
    SMALL_REPLY_BYTES = 16 << 10, /* These go straight into a socket, so they need no room. */
    MODEST_ALLOWANCE = 32 << 20,
    QUICK_QUEUE_FACTOR = 64,
    FLIGHT_SLOTS = 1024
};

struct dispatcher {
    cache *cache;
    const sb_engine *engine;
    pool *workers;
    _Atomic int64_t generations;
    pthread_mutex_t mutex; /* Guards the flights, and each one's followers. */
    call *flights[FLIGHT_SLOTS];
};

void call_free(call *self) {
    item_release(self->reply);
    free(self->problems);
    buffer_free(&self->url);
    sb_arena_free(&self->arena);
}

static void refuse(call *self, sb_status status, const sb_problems *problems) {
    self->problems = status == SB_NO_MEMORY ? NULL : malloc(sizeof *problems);
    self->outcome = CALL_BUSY;
    if (self->problems != NULL) {
        self->problems->count = problems->count;
        memcpy(self->problems->items, problems->items, problems->count * sizeof(sb_problem));
        self->outcome = status == SB_INVALID ? CALL_INVALID : CALL_IMPOSSIBLE;
    }
}

static void answer(call *self, item *reply, item_source source) {
    self->reply = reply;
    self->source = source;
    self->outcome = reply == NULL ? CALL_BUSY : CALL_ANSWERED;
}

/* Reads, checks and names the request. False if that ended the call. */
static bool understand(call *self) {
    sb_problems problems;
    problems.count = 0;
    self->arena = sb_arena_make(self->first_block, sizeof self->first_block, SB_NO_LIMIT);
    sb_context context = {.arena = &self->arena, .problems = &problems};
    sb_status status =
        engine_read(self->generator, self->query, self->body, &context, &self->request);
    if (status == SB_OK) {
        status = engine_admit(self->owner->engine, &self->request, &context, &self->cost);
    }
    if (status == SB_OK) {
        url_write(&self->url, &self->request);
        status = self->url.failed ? SB_NO_MEMORY : SB_OK;
    }
    if (status != SB_OK) {
        refuse(self, status, &problems);
        return false;
    }
    self->name = item_name_of_request(&self->request, buffer_text(&self->url));
    self->gzip = self->accepts_gzip && format_info_of(self->request.format)->compressible;
    return true;
}

static void generate(call *self) {
    max_align_t first_block[1024];
    sb_problems problems;
    problems.count = 0;
    cache *tiers = self->owner->cache;
    sb_arena arena = sb_arena_make(first_block, sizeof first_block, SB_NO_LIMIT);
    sb_context context = {
        .arena = &arena, .problems = &problems, .checkpoints = &tiers->checkpoints};
    item *fresh;
    sb_status status =
        item_generate(self->owner->engine, &self->request, &self->name, &context, &fresh);
    sb_arena_free(&arena);
    self->owner->generations++;
    if (status == SB_OK) {
        answer(self, cache_put(tiers, fresh, &self->name, self->gzip), FROM_GENERATOR);
    } else {
        refuse(self, status, &problems);
    }
}

/* Past the limit on replies in transit no new one is made, so slow readers cannot run the process
 * out of memory. Modest replies have an allowance of their own, which no large ones can use up.
 */
static bool has_room(const call *self) {
    if (self->cost.reply_bytes <= SMALL_REPLY_BYTES) {
        return true;
    }
    const cache *tiers = self->owner->cache;
    memory_usage usage = memory_tier_usage(tiers->memory);
    return usage.busy_bytes < tiers->transit_limit ||
           (self->cost.reply_bytes <= MODEST_ITEM_BYTES &&
            usage.modest_busy_bytes < MODEST_ALLOWANCE);
}

static bool await_room(const call *self) {
    const double patience = 3;
    const double least_patience = 0.05;
    double deadline = clock_now() + least_patience;
    deadline = deadline > self->queued_at + patience ? deadline : self->queued_at + patience;
    while (!has_room(self)) {
        if (self->lane == LANE_QUICK || clock_now() > deadline) {
            return false;
        }
        sleep_seconds(0.005);
    }
    return true;
}

static call **locate_flight(dispatcher *self, store_key key) {
    call **link = &self->flights[key.id % FLIGHT_SLOTS];
    while (*link != NULL &&
           ((*link)->name.key.id != key.id || (*link)->name.key.rest != key.rest)) {
        link = &(*link)->same_slot;
    }
    return link;
}

/* Ends a flight, so that no more followers join it. With `only_if_abandoned` it does so only if all
 * of its clients have left. Tells whether it did. */
static bool close_flight(call *leader, bool only_if_abandoned) {
    pthread_mutex_lock(&leader->owner->mutex);
    bool closing = true;
    for (call *each = leader; only_if_abandoned && closing && each != NULL;
         each = each->followers) {
        closing = each->abandoned(each);
    }
    if (closing) {
        *locate_flight(leader->owner, leader->name.key) = leader->same_slot;
    }
    pthread_mutex_unlock(&leader->owner->mutex);
    return closing;
}

/* Gives each follower the leader's result, and ends them all. */
static void share(call *leader) {
    item *forms[2] = {NULL, NULL};
    for (call *follower = leader->followers, *next; follower != NULL; follower = next) {
        next = follower->followers;
        if (leader->problems != NULL) {
            refuse(follower, leader->outcome == CALL_INVALID ? SB_INVALID : SB_IMPOSSIBLE,
                   leader->problems);
        } else {
            item **form = &forms[follower->gzip];
            if (*form == NULL && leader->reply != NULL) {
                *form = follower->gzip == leader->gzip
                            ? item_hold(leader->reply)
                            : cache_put(leader->owner->cache,
                                        item_convert(leader->reply, &leader->name), &leader->name,
                                        follower->gzip);
            }
            answer(follower, *form == NULL ? NULL : item_hold(*form), FROM_FLIGHT);
        }
        follower->finished(follower);
    }
    item_release(forms[0]);
    item_release(forms[1]);
    leader->finished(leader);
}

static void run_flight(task *work, bool cancelled) {
    call *self = CONTAINER_OF(work, call, task);
    self->outcome = CALL_ABANDONED;
    if (self->lane == LANE_QUICK || !close_flight(self, true)) {
        self->outcome = CALL_BUSY;
        if (!cancelled && await_room(self)) {
            /* An earlier flight may have landed since the first look. */
            cache_answer cached =
                cache_get(self->owner->cache, &self->name, self->gzip, LOOK_FULLY);
            if (cached.found != NULL) {
                answer(self, cached.found, cached.source);
            } else {
                generate(self);
            }
        }
        close_flight(self, false);
    }
    share(self);
}

/* Joins the request's flight or starts one. False if there is no room in the queue. */
static bool queue(call *self, double work) {
    dispatcher *owner = self->owner;
    self->lane = (lane)((work > QUICK_WORK) + (work > MEDIUM_WORK));
    self->task.run = run_flight;
    self->queued_at = clock_now();
    pthread_mutex_lock(&owner->mutex);
    call **link = locate_flight(owner, self->name.key);
    bool queued = true;
    if (*link != NULL) {
        self->followers = (*link)->followers;
        (*link)->followers = self;
    } else {
        queued = pool_submit(owner->workers, &self->task, self->lane);
        *link = queued ? self : NULL;
    }
    pthread_mutex_unlock(&owner->mutex);
    return queued;
}

/* The work that a miss will really take, which picks its lane. Admission goes by the cold cost. */
static double work_left(call *self) {
    const double work_per_reply_byte = 10;
    double work = self->cost.work;
    if (self->generator->simulation == NULL || work <= QUICK_WORK) {
        return work;
    }
    sb_context context = {.arena = &self->arena, .checkpoints = &self->owner->cache->checkpoints};
    return work * sb_simulation_share_left(self->generator, self->request.params, &context) +
           self->cost.reply_bytes * work_per_reply_byte;
}

static bool proceed(call *self) {
    if (!understand(self)) {
        return true;
    }
    cache *tiers = self->owner->cache;
    cache_answer cached = cache_get(tiers, &self->name, self->gzip, LOOK_IN_MEMORY);
    bool roomy = cached.found == NULL && has_room(self);
    if (roomy) {
        cached = cache_get(tiers, &self->name, self->gzip, LOOK_QUICKLY);
    }
    if (cached.found != NULL) {
        answer(self, cached.found, cached.source);
        return true;
    }
    if (roomy && cached.deferred_size == 0 && self->cost.work <= AT_ONCE_WORK) {
        generate(self);
        return true;
    }
    const double work_per_fetched_byte = 4;
    if (queue(self, cached.deferred_size > 0 ? (double)cached.deferred_size * work_per_fetched_byte
                                             : work_left(self))) {
        return false;
    }
    self->outcome = CALL_BUSY;
    return true;
}

static void proceed_on_worker(task *work, bool cancelled) {
    call *self = CONTAINER_OF(work, call, task);
    self->outcome = CALL_BUSY;
    if (cancelled || proceed(self)) {
        self->finished(self);
    }
}

bool dispatcher_begin(dispatcher *self, call *request) {
    const double work_per_body_byte = 50;
    request->owner = self;
    if (request->body.size <= AT_ONCE_BODY_BYTES) {
        return proceed(request);
    }
    request->outcome = CALL_BUSY;
    request->task.run = proceed_on_worker;
    bool is_quick = (double)request->body.size * work_per_body_byte <= QUICK_WORK;
    return !pool_submit(self->workers, &request->task, is_quick ? LANE_QUICK : LANE_MEDIUM);
}

dispatcher *dispatcher_create(cache *tiers, const dispatcher_config *config) {
    dispatcher *self = must_allocate(sizeof *self);
    self->cache = tiers;
    self->engine = config->engine;
    pthread_mutex_init(&self->mutex, NULL);
    int limit = config->queue_limit;
    self->workers = pool_create(&(pool_config){
        .name = "seedbed-work",
        .threads = {[LANE_QUICK] = 1, [LANE_MEDIUM] = 1, [LANE_SLOW] = config->threads},
        .queue_limit =
            {[LANE_QUICK] = limit * QUICK_QUEUE_FACTOR, [LANE_MEDIUM] = limit, [LANE_SLOW] = limit},
    });
    return self;
}

void dispatcher_destroy(dispatcher *self) {
    pool_destroy(self->workers);
    pthread_mutex_destroy(&self->mutex);
    free(self);
}

pool *dispatcher_pool(dispatcher *self) { return self->workers; }

int64_t dispatcher_generations(dispatcher *self) { return self->generations; }
