#include "kit/floor/counts.h"

sb_status sb_floor_check_counts(int32_t rooms, int32_t shops, int32_t locks,
                                sb_problems *problems) {
    sb_status status = SB_OK;
    if (shops >= rooms) {
        status = sb_report(problems, SB_IMPOSSIBLE, "shops",
                           "The start cannot be a shop, so rooms=%d allows %d shops, not %d. Lower "
                           "shops or raise rooms.",
                           rooms, rooms - 1, shops);
    }
    if (locks > rooms) {
        status = sb_report(problems, SB_IMPOSSIBLE, "locks",
                           "Each key needs a room of its own, so rooms=%d allows %d locks, not %d. "
                           "Lower locks or raise rooms.",
                           rooms, rooms, locks);
    }
    return status;
}
