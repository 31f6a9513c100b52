#include "job_packs.h"

#include "stored_packs.h"

#include <stdlib.h>

/* A spec with no task covers whatever is cached, so it takes the packs that there are as it runs.
 */
bool job_add_with_packs(job_store *file, job *added, sb_text text, const spec *what, failure *why) {
    stored_pack *rows = stored_packs_of(&what->packs);
    size_t count = what->task_count == 0 ? 0 : what->packs.count;
    bool stored = rows == NULL ? fail_with(why, "memory ran out")
                               : job_store_add(file, added, text, rows, count, why);
    free(rows);
    return stored;
}

sb_status job_spec_parse(job_store *file, const job *owner, sb_text text, const sb_engine *engine,
                         calendar days, sb_problems *problems, spec *out) {
    *out = (spec){0};
    pack_gatherer kept = pack_gatherer_make(engine->packs, "the job list");
    failure why;
    sb_status status = SB_NO_MEMORY;
    if (job_store_visit_packs(file, owner, &kept.visitor, &why) && !kept.ran_out_of_memory) {
        sb_engine own = *engine;
        own.packs = kept.packs.count > 0 ? &kept.packs : engine->packs;
        status = kept.found_damage
                     ? sb_report(problems, SB_INVALID, "",
                                 "The job's copy of its pack is damaged. Submit it again.")
                     : spec_parse(text, NULL, &own, days, problems, out);
    }
    pack_set_clear(&kept.packs);
    return status;
}
