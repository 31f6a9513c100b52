#include "dispatcher.h"

#include "container.h"
#include "flights.h"
#include "threading.h"
#include "transit.h"

#include <stdatomic.h>
#include <stdlib.h>

/* Nanoseconds of estimated work up to which a request runs at once, or in each of the first lanes.
 */
#define AT_ONCE_WORK 1e5
#define QUICK_WORK 2e7
#define MEDIUM_WORK 5e8

/* A client that has closed only its sending side looks like one that has left. So its work is done
 * if a worker is free for it this soon. */
#define ABANDONED_WAIT_SECONDS 0.25

enum {
    AT_ONCE_TEXT_BYTES = 2 << 10, /* A longer query and body are read on a worker. */
    QUICK_QUEUE_FACTOR = 64
};

struct dispatcher {
    cache *cache;
    const sb_engine *engine;
    pool *workers;
    _Atomic int64_t generations;
    atomic_bool cancelled;
    atomic_bool has_departures; /* Since the last shedding. */
    flight_table flights;
};

void call_free(call *self) {
    item_release(self->reply);
    free(self->problems);
    buffer_free(&self->url);
    pack_hold_release(&self->hold);
    sb_arena_free(&self->arena);
}

static void refuse(call *self, sb_status status, const sb_problems *problems) {
    bool is_final = status != SB_NO_MEMORY && status != SB_CANCELLED;
    self->problems = is_final ? malloc(sizeof *problems) : NULL;
    self->outcome = CALL_BUSY;
    if (self->problems != NULL) {
        self->problems->count = problems->count;
        memcpy(self->problems->items, problems->items, problems->count * sizeof(sb_problem));
        self->outcome = status == SB_INVALID ? CALL_INVALID : CALL_IMPOSSIBLE;
        self->outcome = status == SB_NOT_FOUND ? CALL_NOT_FOUND : self->outcome;
    }
}

static void answer(call *self, item *reply, item_source source) {
    self->reply = reply;
    self->source = source;
    self->outcome = reply == NULL ? CALL_BUSY : CALL_ANSWERED;
}

typedef enum reading { READ_ADMITTED, READ_REFUSED, READ_NEEDS_WORKER } reading;

/* Reads, checks and names the request. Advice on one that cannot be met takes many trials, so only
 * a worker gives it. */
static reading understand(call *self, bool on_worker) {
    sb_problems problems;
    problems.count = 0;
    self->arena = sb_arena_make(self->first_block, sizeof self->first_block, SB_NO_LIMIT);
    sb_context context = {.arena = &self->arena, .problems = &problems};
    sb_status status = engine_read(self->owner->engine, self->generator, self->query, self->body,
                                   &context, &self->request, &self->hold);
    if (status == SB_OK) {
        context.problems = on_worker ? &problems : NULL;
        status = engine_admit(self->owner->engine, &self->request, &context, &self->cost);
        if (status != SB_OK && !on_worker) {
            pack_hold_release(&self->hold);
            sb_arena_free(&self->arena);
            return READ_NEEDS_WORKER;
        }
    }
    if (status == SB_OK) {
        url_write(&self->url, &self->request);
        status = self->url.failed ? SB_NO_MEMORY : SB_OK;
    }
    if (status != SB_OK) {
        refuse(self, status, &problems);
        return READ_REFUSED;
    }
    self->name = item_name_of_request(&self->request, buffer_text(&self->url));
    self->gzip = self->accepts_gzip && format_info_of(self->request.format)->compressible;
    return READ_ADMITTED;
}

/* Work whose clients have all left goes on, to be cached, until another call waits for its lane. */
static bool is_wanted(sb_progress *progress, double work) {
    (void)work;
    call *self = CONTAINER_OF(progress, call, progress);
    dispatcher *owner = self->owner;
    if (self->client_left && self->lane != LANE_QUICK &&
        pool_usage_of(owner->workers).queued[self->lane] > 0) {
        flights_drop_if_abandoned(&owner->flights, self);
    }
    return !self->dropped && !owner->cancelled;
}

/* Unless there is room for its estimate, the reply must find room for its real size. */
static void generate(call *self, bool has_room) {
    max_align_t first_block[1024];
    sb_problems problems;
    problems.count = 0;
    cache *tiers = self->owner->cache;
    sb_arena arena = sb_arena_make(first_block, sizeof first_block, SB_NO_LIMIT);
    sb_context context = {.arena = &arena,
                          .problems = &problems,
                          .checkpoints = &tiers->checkpoints,
                          .progress = &self->progress};
    item *fresh;
    sb_status status =
        item_generate(self->owner->engine, &self->request, &self->name, &context, &fresh);
    sb_arena_free(&arena);
    self->owner->generations++;
    if (status != SB_OK) {
        refuse(self, status, &problems);
        return;
    }
    fresh = item_in_form(fresh, &self->name, self->gzip);
    if (fresh != NULL && !has_room &&
        !transit_await_room(tiers, self, (double)fresh->row.body.size)) {
        item_free(fresh);
        fresh = NULL;
    }
    answer(self, cache_put(tiers, fresh, &self->name, self->gzip), FROM_GENERATOR);
}

static void fetch_or_generate(call *self) {
    cache *tiers = self->owner->cache;
    if (!transit_await_room(tiers, self, transit_least_bytes(self))) {
        return;
    }
    bool has_room = transit_has_room(tiers, self->cost.reply_bytes);
    /* An earlier flight may have ended since the first look. */
    cache_answer cached = cache_get(tiers, &self->name, self->gzip, LOOK_FULLY);
    double size = cached.found == NULL ? 0 : (double)cached.found->row.body.size;
    if (!has_room && !transit_has_room(tiers, size)) {
        item_release(cached.found); /* Or other readers would find it, and hold it too. */
        if (!transit_await_room(tiers, self, size)) {
            return;
        }
        cached = cache_get(tiers, &self->name, self->gzip, LOOK_FULLY);
    }
    if (cached.found != NULL) {
        answer(self, cached.found, cached.source);
    } else {
        generate(self, has_room);
    }
}

/* The leader's reply in the form that a follower accepts. `forms` keeps both, plain and gzip. */
static item *reply_for(const call *follower, const call *leader, item *forms[2]) {
    item **form = &forms[follower->gzip];
    if (*form == NULL) {
        *form = follower->gzip == leader->gzip
                    ? item_hold(leader->reply)
                    : cache_put(leader->owner->cache, item_convert(leader->reply, &leader->name),
                                &leader->name, follower->gzip);
    }
    return *form == NULL ? NULL : item_hold(*form);
}

/* Gives each follower the leader's result, and ends them all. */
static void share(call *leader) {
    item *forms[2] = {NULL, NULL};
    for (call *follower = leader->next_follower, *next; follower != NULL; follower = next) {
        next = follower->next_follower;
        if (leader->reply != NULL) {
            answer(follower, reply_for(follower, leader, forms), FROM_FLIGHT);
        } else if (leader->problems != NULL) {
            refuse(follower, leader->outcome == CALL_INVALID ? SB_INVALID : SB_IMPOSSIBLE,
                   leader->problems);
        } else {
            follower->outcome = leader->outcome;
        }
        follower->finished(follower);
    }
    item_release(forms[0]);
    item_release(forms[1]);
    leader->finished(leader);
}

static void run_flight(task *work, bool cancelled) {
    call *self = CONTAINER_OF(work, call, task);
    flight_table *flights = &self->owner->flights;
    if (self->lane != LANE_QUICK && clock_now() > self->queued_at + ABANDONED_WAIT_SECONDS) {
        flights_drop_if_abandoned(flights, self);
    }
    self->outcome = CALL_BUSY;
    if (!cancelled && is_wanted(&self->progress, 0)) {
        fetch_or_generate(self);
    }
    flights_close(flights, self);
    if (self->dropped && self->outcome == CALL_BUSY) {
        self->outcome = CALL_ABANDONED;
    }
    share(self);
}

static lane lane_for(double work) {
    if (work <= QUICK_WORK) {
        return LANE_QUICK;
    }
    return work <= MEDIUM_WORK ? LANE_MEDIUM : LANE_SLOW;
}

/* Joins the request's flight or starts one. False if there is no room in the queue. */
static bool queue(call *self, double work) {
    dispatcher *owner = self->owner;
    self->lane = lane_for(work);
    self->task.run = run_flight;
    self->queued_at = clock_now();
    if (self->client_left) {
        owner->has_departures = true;
    }
    if (flights_join(&owner->flights, self, owner->workers)) {
        return true;
    }
    dispatcher_shed(owner);
    return flights_join(&owner->flights, self, owner->workers);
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

/* Takes an admitted call as far as it can go at once. True if it is over. */
static bool proceed(call *self) {
    cache *tiers = self->owner->cache;
    cache_answer cached = cache_get(tiers, &self->name, self->gzip, LOOK_IN_MEMORY);
    bool has_room = cached.found == NULL && transit_has_room(tiers, self->cost.reply_bytes);
    if (has_room) {
        cached = cache_get(tiers, &self->name, self->gzip, LOOK_QUICKLY);
    }
    if (cached.found != NULL) {
        answer(self, cached.found, cached.source);
        return true;
    }
    if (has_room && cached.deferred_size == 0 && self->cost.work <= AT_ONCE_WORK) {
        generate(self, true);
        return true;
    }
    const double work_per_fetched_byte = 4;
    self->outcome = CALL_BUSY;
    return !queue(self, cached.deferred_size > 0
                            ? (double)cached.deferred_size * work_per_fetched_byte
                            : work_left(self));
}

static void read_on_worker(task *work, bool cancelled) {
    call *self = CONTAINER_OF(work, call, task);
    self->outcome = self->client_left ? CALL_ABANDONED : CALL_BUSY;
    if (cancelled || understand(self, true) == READ_REFUSED || proceed(self)) {
        self->finished(self);
    }
}

static bool queue_for_reading(call *self) {
    const double work_per_byte = 50;
    dispatcher *owner = self->owner;
    lane where = lane_for((double)self->body.size * work_per_byte);
    self->task.run = read_on_worker;
    self->outcome = CALL_BUSY;
    if (pool_submit(owner->workers, &self->task, where)) {
        return true;
    }
    dispatcher_shed(owner);
    return pool_submit(owner->workers, &self->task, where);
}

bool dispatcher_begin(dispatcher *self, call *request) {
    request->owner = self;
    request->progress.step = is_wanted;
    reading result = request->query.size + request->body.size <= AT_ONCE_TEXT_BYTES
                         ? understand(request, false)
                         : READ_NEEDS_WORKER;
    if (result == READ_NEEDS_WORKER) {
        return !queue_for_reading(request);
    }
    return result == READ_REFUSED || proceed(request);
}

void dispatcher_client_left(dispatcher *self, call *request) {
    request->client_left = true;
    self->has_departures = true;
}

static bool is_abandoned(task *waiting) {
    if (waiting->run == run_flight) {
        return CONTAINER_OF(waiting, call, task)->dropped;
    }
    return waiting->run == read_on_worker && CONTAINER_OF(waiting, call, task)->client_left;
}

void dispatcher_shed(dispatcher *self) {
    if (!atomic_exchange(&self->has_departures, false)) {
        return;
    }
    for (call *follower = flights_shed(&self->flights), *next; follower != NULL; follower = next) {
        next = follower->next_follower;
        follower->outcome = CALL_ABANDONED;
        follower->finished(follower);
    }
    pool_withdraw(self->workers, is_abandoned);
}

void dispatcher_cancel(dispatcher *self) {
    self->cancelled = true;
    pool_cancel(self->workers);
}

dispatcher *dispatcher_create(cache *tiers, const dispatcher_config *config) {
    dispatcher *self = must_allocate(sizeof *self);
    self->cache = tiers;
    self->engine = config->engine;
    pthread_mutex_init(&self->flights.mutex, NULL);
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
    pthread_mutex_destroy(&self->flights.mutex);
    free(self);
}

pool *dispatcher_pool(dispatcher *self) { return self->workers; }

int64_t dispatcher_generations(dispatcher *self) { return self->generations; }
