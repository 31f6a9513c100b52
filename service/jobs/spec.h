/* A batch spec, checked, from which any item can be made by its number. Items are never listed, so
 * memory does not grow with their count. */
#ifndef SERVICE_SPEC_H
#define SERVICE_SPEC_H

#include "daily.h"
#include "job_store.h"
#include "pipeline.h"
#include "seed_list.h"

#define SPEC_MAX_ITEMS INT64_C(100000000)

enum { NO_DAY = -1 };

typedef struct spec {
    job_mode mode;
    /* With no task the spec covers what is cached: of `generator`, or of all if that is NULL. */
    size_t task_count;
    const sb_generator *generator;
    int64_t total;    /* Of the tasks' items. */
    int32_t last_day; /* The latest that a task takes a daily seed of, or NO_DAY. */
    bool names_files; /* Whether a task has a `file`. */

    /* Those that the tasks use, or with no task all that the engine had. Read again with only
     * these, the spec means what it does now. */
    pack_set packs;

    struct spec_task *tasks;
    sb_arena arena;
} spec;

/* What a command line adds to a spec. Both are optional, and must outlive it. */
typedef struct spec_defaults {
    const seed_list *seeds;  /* For each task that names no seed. */
    const loaded_pack *pack; /* For every task, if none names a pack. */
} spec_defaults;

/* `defaults` may be NULL. Problems are named by their place, as in "tasks[0].vary[1].to". Offsets
 * count from the calendar's today, and its secret must outlive the spec. Free the spec whatever the
 * status. */
SB_MUST_USE sb_status spec_parse(sb_text text, const spec_defaults *defaults,
                                 const sb_engine *engine, calendar days, sb_problems *problems,
                                 spec *out);
void spec_free(spec *self);

/* Item `index`, from 0, unchecked. A task's last `vary` entry changes fastest. */
SB_MUST_USE sb_status spec_item(const spec *self, int64_t index, sb_arena *arena, sb_request *out);

/* What an export needs to know of an item beside its request. */
typedef struct item_label {
    sb_text file;         /* Its task's template, or nothing. */
    int32_t day;          /* That of its daily seed, or NO_DAY. */
    sb_text pack, preset; /* Their names, or empty. */
} item_label;

item_label spec_label(const spec *self, int64_t index);

#endif
