#include "pack_library.h"

#include "container.h"
#include "pack_folder.h"
#include "pack_uploads.h"
#include "threading.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/inotify.h>
#include <unistd.h>

/* For what inotify cannot tell: a network drive, a container's mount, another daemon's upload. */
#define LOOK_AGAIN_SECONDS 1.0

struct pack_library {
    pack_set packs;
    _Atomic uint64_t edition;
    pack_locks locks;
    /* Guards `packs` and the next four, and is only ever held for a moment. */
    pthread_mutex_t mutex;
    _Atomic uint64_t noticed, settled; /* Counts of changes. */
    task *waiting;
    json_t *faults;
    bool stopping;
    pthread_cond_t wake;
    pthread_t thread;

    /* Guards the rest, and is held while the disk is waited for. */
    pthread_mutex_t change_mutex;
    pack_uploads uploads;
    pack_set from_folder;
    size_t upload_budget;
    failure last_failure;

    pack_folder folder; /* The thread's own. */
    bool is_unlisted;   /* The folder has news that `from_folder` lacks. */
};

static void lock(pack_locks *locks) {
    pthread_mutex_lock(&CONTAINER_OF(locks, pack_library, locks)->mutex);
}

static void unlock(pack_locks *locks) {
    pthread_mutex_unlock(&CONTAINER_OF(locks, pack_library, locks)->mutex);
}

/* Takes `change_mutex` as held. What fails for lack of memory is made up by the next refresh. */
static void publish(pack_library *self) {
    pack_set next = {0};
    bool is_whole = pack_set_copy(&self->uploads.packs, &next);
    for (size_t i = 0; is_whole && i < self->from_folder.count; i++) {
        is_whole = pack_set_add(&next, self->from_folder.packs[i]);
    }
    if (is_whole) {
        pack_set_exchange(&self->packs, &next);
        self->edition++;
    }
    pack_set_clear(&next);
}

static void refresh_folder(pack_library *self) {
    self->is_unlisted |= self->folder.path != NULL && pack_folder_refresh(&self->folder);
    pack_set listed = {0};
    if (self->is_unlisted && pack_folder_list(&self->folder, &listed)) {
        self->is_unlisted = false;
        json_t *faults = pack_folder_faults(&self->folder);
        pthread_mutex_lock(&self->change_mutex);
        pack_set_exchange(&self->from_folder, &listed);
        pthread_mutex_unlock(&self->change_mutex);
        pthread_mutex_lock(&self->mutex);
        json_decref(self->faults);
        self->faults = faults;
        pthread_mutex_unlock(&self->mutex);
    }
    pack_set_clear(&listed);
}

static void refresh(pack_library *self) {
    refresh_folder(self);
    pthread_mutex_lock(&self->change_mutex);
    failure why = {""};
    if (!pack_uploads_refresh(&self->uploads, &why) &&
        strcmp(why.text, self->last_failure.text) != 0) {
        log_line("%s. The packs in memory are still served.", why.text);
    }
    self->last_failure = why;
    publish(self);
    pthread_mutex_unlock(&self->change_mutex);
}

static void run_all(task *list) {
    while (list != NULL) {
        task *next = list->next;
        list->run(list, false);
        list = next;
    }
}

static task *take_waiting(pack_library *self) {
    task *list = self->waiting;
    self->waiting = NULL;
    return list;
}

/* A task waits for a refresh that began after its change was noticed, and for no later one. */
static void *keep_up(void *user) {
    pack_library *self = user;
    pthread_mutex_lock(&self->mutex);
    while (!self->stopping) {
        if (self->noticed == self->settled) {
            condition_wait_until(&self->wake, &self->mutex, clock_now() + LOOK_AGAIN_SECONDS);
        }
        uint64_t seen = self->noticed;
        task *earlier = take_waiting(self);
        bool is_wanted = !self->stopping;
        pthread_mutex_unlock(&self->mutex);
        if (is_wanted) {
            refresh(self);
        }
        pthread_mutex_lock(&self->mutex);
        self->settled = seen;
        task *later = self->noticed == seen ? take_waiting(self) : NULL;
        pthread_mutex_unlock(&self->mutex);
        run_all(earlier);
        run_all(later);
        pthread_mutex_lock(&self->mutex);
    }
    pthread_mutex_unlock(&self->mutex);
    return NULL;
}

static void destroy(pack_library *self) {
    pack_set_clear(&self->packs);
    pack_set_clear(&self->uploads.packs);
    pack_set_clear(&self->from_folder);
    pack_folder_free(&self->folder);
    json_decref(self->faults);
    if (self->folder.watch >= 0) {
        close(self->folder.watch);
    }
    pthread_cond_destroy(&self->wake);
    pthread_mutex_destroy(&self->mutex);
    pthread_mutex_destroy(&self->change_mutex);
    free((void *)self->uploads.path);
    free(self);
}

pack_library *pack_library_open(const pack_library_config *config, failure *why) {
    DIR *folder = config->folder == NULL ? NULL : opendir(config->folder);
    if (folder != NULL) {
        closedir(folder);
    } else if (config->folder != NULL) {
        fail_with(why, "cannot read the folder of packs %s: %s", config->folder, strerror(errno));
        return NULL;
    }
    pack_library *self = must_allocate(sizeof *self);
    self->locks = (pack_locks){.lock = lock, .unlock = unlock};
    self->packs.locks = &self->locks;
    self->uploads.path = must_copy(config->store_path);
    self->upload_budget = config->upload_budget;
    self->folder.path = config->folder;
    self->folder.watch = config->folder == NULL ? -1 : inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    pthread_mutex_init(&self->mutex, NULL);
    pthread_mutex_init(&self->change_mutex, NULL);
    condition_init(&self->wake);
    failure cause;
    if (!pack_uploads_refresh(&self->uploads, &cause)) {
        fail_with(why, "%s. Restore it, or move it away to start anew.", cause.text);
        destroy(self);
        return NULL;
    }
    refresh(self);
    must_start_thread(&self->thread, "seedbed-packs", keep_up, self);
    return self;
}

void pack_library_close(pack_library *self) {
    if (self != NULL) {
        pthread_mutex_lock(&self->mutex);
        self->stopping = true;
        pthread_cond_signal(&self->wake);
        pthread_mutex_unlock(&self->mutex);
        pthread_join(self->thread, NULL);
        destroy(self);
    }
}

pack_set *pack_library_packs(pack_library *self) { return &self->packs; }

uint64_t pack_library_edition(const pack_library *self) { return self->edition; }

int pack_library_descriptor(const pack_library *self) { return self->folder.watch; }

void pack_library_notice(pack_library *self) {
    char events[16 << 10]; /* Which files they were does not matter, as all are looked at. */
    if (read(self->folder.watch, events, sizeof events) > 0) {
        pthread_mutex_lock(&self->mutex);
        self->noticed++;
        pthread_cond_signal(&self->wake);
        pthread_mutex_unlock(&self->mutex);
    }
}

bool pack_library_is_behind(const pack_library *self) { return self->noticed != self->settled; }

bool pack_library_defer(pack_library *self, task *work) {
    pthread_mutex_lock(&self->mutex);
    bool is_behind = pack_library_is_behind(self);
    if (is_behind) {
        work->next = self->waiting;
        self->waiting = work;
    }
    pthread_mutex_unlock(&self->mutex);
    return is_behind;
}

json_t *pack_library_faults(pack_library *self) {
    pthread_mutex_lock(&self->mutex);
    json_t *faults = self->faults == NULL ? json_array() : json_deep_copy(self->faults);
    pthread_mutex_unlock(&self->mutex);
    return faults;
}

static pack_change put(pack_library *self, loaded_pack *pack, failure *why) {
    const pack_set *packs = &self->uploads.packs;
    bool was_there = pack_set_get(packs, pack->reference) != NULL;
    size_t bytes = pack->arena.peak;
    for (size_t i = 0; i < packs->count; i++) {
        bytes += packs->packs[i]->arena.peak;
    }
    if (!was_there && bytes > self->upload_budget) {
        fail_with(why,
                  "With this pack the uploads would take %zu MiB of memory, over the limit of %zu. "
                  "Delete old ids, or raise --packs-mb.",
                  (bytes >> 20) + 1, self->upload_budget >> 20);
        return PACK_OVER_BUDGET;
    }
    if (!pack_uploads_put(&self->uploads, pack, why)) {
        return PACK_STORE_FAILED;
    }
    return was_there ? PACK_WAS_THERE : PACK_CHANGED;
}

pack_change pack_library_put(pack_library *self, loaded_pack *pack, failure *why) {
    pthread_mutex_lock(&self->change_mutex);
    pack_change result =
        pack_uploads_refresh(&self->uploads, why) ? put(self, pack, why) : PACK_STORE_FAILED;
    publish(self);
    pthread_mutex_unlock(&self->change_mutex);
    return result;
}

pack_change pack_library_delete(pack_library *self, sb_text reference, failure *why) {
    pthread_mutex_lock(&self->change_mutex);
    pack_change result =
        pack_uploads_refresh(&self->uploads, why) ? PACK_NOT_UPLOADED : PACK_STORE_FAILED;
    if (result == PACK_NOT_UPLOADED && pack_set_get(&self->uploads.packs, reference) != NULL) {
        result =
            pack_uploads_delete(&self->uploads, reference, why) ? PACK_CHANGED : PACK_STORE_FAILED;
    }
    publish(self);
    pthread_mutex_unlock(&self->change_mutex);
    return result;
}
