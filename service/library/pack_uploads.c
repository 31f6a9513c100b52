#include "pack_uploads.h"

#include "file_stamp.h"
#include "stored_packs.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>

static bool read_file(pack_uploads *self, failure *why) {
    pack_gatherer found = pack_gatherer_make(&self->packs, self->path);
    bool fine = pack_store_visit(self->path, &found.visitor, why) &&
                (!found.ran_out_of_memory ||
                 fail_with(why, "memory ran out for the packs in %s", self->path));
    if (fine) {
        pack_set_exchange(&self->packs, &found.packs);
    }
    pack_set_clear(&found.packs);
    return fine;
}

static bool write_all(const pack_uploads *self, failure *why) {
    stored_pack *all = stored_packs_of(&self->packs);
    bool written = all == NULL ? fail_with(why, "memory ran out")
                               : pack_store_put(self->path, all, self->packs.count, why);
    free(all);
    if (written) {
        log_line("%s was deleted or emptied, and has been written again.", self->path);
    }
    return written;
}

bool pack_uploads_refresh(pack_uploads *self, failure *why) {
    struct stat status;
    if (stat(self->path, &status) == 0 ? status.st_size == 0
                                       : errno == ENOENT || errno == ENOTDIR) {
        return self->packs.count == 0 || write_all(self, why);
    }
    if (file_stamp(self->path) == self->stamp && self->stamp != 0) {
        return true;
    }
    uint64_t stamp = file_stamp_to_keep(self->path);
    bool fine = read_file(self, why);
    self->stamp = fine ? stamp : 0;
    return fine;
}

bool pack_uploads_put(pack_uploads *self, loaded_pack *pack, failure *why) {
    return pack_store_put(self->path, &(stored_pack){pack->reference, pack->file}, 1, why) &&
           (pack_set_add(&self->packs, pack) || fail_with(why, "memory ran out"));
}

bool pack_uploads_delete(pack_uploads *self, sb_text reference, failure *why) {
    bool deleted = pack_store_delete(self->path, reference, why);
    if (deleted) {
        pack_set_remove(&self->packs, reference);
    }
    return deleted;
}
