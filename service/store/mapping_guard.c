#include "mapping_guard.h"

#include <signal.h>
#include <sqlite3.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/mman.h>

/* A database has one mapping for each 64 MiB of its log. */
enum { MAX_MAPPINGS = 256 };

static struct mapping {
    char *_Atomic start;
    atomic_size_t size; /* 0 until `start` is set, and again before that is cleared. */
} mappings[MAX_MAPPINGS];

static atomic_uint losses;
static struct sigaction earlier_action;

static void *map_and_note(void *wanted, size_t size, int protection, int flags, int descriptor,
                          int64_t offset) {
    void *start = mmap(wanted, size, protection, flags, descriptor, (off_t)offset);
    for (size_t i = 0; start != MAP_FAILED && i < MAX_MAPPINGS; i++) {
        char *vacant = NULL;
        if (atomic_compare_exchange_strong(&mappings[i].start, &vacant, start)) {
            mappings[i].size = size;
            break;
        }
    }
    return start;
}

static int forget_and_unmap(void *start, size_t size) {
    for (size_t i = 0; i < MAX_MAPPINGS; i++) {
        if (mappings[i].start == start) {
            mappings[i].size = 0;
            mappings[i].start = NULL;
        }
    }
    return munmap(start, size);
}

/* Returning runs the instruction again: on blank memory, or into the earlier handler. */
static void on_bus_error(int number, siginfo_t *fault, void *context) {
    (void)context;
    for (size_t i = 0; i < MAX_MAPPINGS; i++) {
        char *start = mappings[i].start;
        size_t size = mappings[i].size;
        if (start != NULL && (uintptr_t)fault->si_addr - (uintptr_t)start < size &&
            mmap(start, size, PROT_READ | PROT_WRITE, MAP_FIXED | MAP_PRIVATE | MAP_ANONYMOUS, -1,
                 0) != MAP_FAILED) {
            losses++;
            return;
        }
    }
    sigaction(number, &earlier_action, NULL);
    if (fault->si_code <= 0) { /* It was sent, so it will not come again by itself. */
        (void)raise(number);
    }
}

void mapping_guard_install(void) {
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    if (system != NULL && system->iVersion >= 3 && system->xSetSystemCall != NULL) {
        system->xSetSystemCall(system, "mmap", (sqlite3_syscall_ptr)map_and_note);
        system->xSetSystemCall(system, "munmap", (sqlite3_syscall_ptr)forget_and_unmap);
        sigaction(SIGBUS, &(struct sigaction){.sa_sigaction = on_bus_error, .sa_flags = SA_SIGINFO},
                  &earlier_action);
    }
}

unsigned mapping_guard_losses(void) { return losses; }
