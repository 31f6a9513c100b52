#include "pack_files.h"

#include "pack_open.h"

bool pack_flag_load(sb_text path, pack_set *out) {
    if (path.size == 0) {
        return true;
    }
    pack_report report;
    loaded_pack *pack = pack_open(&(pack_source){.folder = path.data}, &report);
    pack_report_log(&report, path.data);
    pack_report_free(&report);
    bool added = pack != NULL && pack_set_add(out, pack);
    if (pack != NULL && !added) {
        log_line("out of memory");
    }
    loaded_pack_release(pack);
    return added;
}
