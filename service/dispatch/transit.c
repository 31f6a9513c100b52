#include "transit.h"

#include "threading.h"

enum {
    SMALL_REPLY_BYTES = 16 << 10, /* These go straight into a socket, so they need no room. */
    MODEST_ALLOWANCE = 32 << 20 /* For modest replies alone, so that large ones cannot use it up. */
};

bool transit_has_room(const cache *tiers, double reply_bytes) {
    if (reply_bytes <= SMALL_REPLY_BYTES) {
        return true;
    }
    memory_usage usage = memory_tier_usage(tiers->memory);
    return usage.busy_bytes < tiers->transit_limit ||
           (reply_bytes <= MODEST_ITEM_BYTES && usage.modest_busy_bytes < MODEST_ALLOWANCE);
}

double transit_least_bytes(const call *request) {
    const double loosest_estimate = 12;
    const double best_compression = 1032; /* Of deflate. */
    bool is_deflated = request->gzip || strcmp(format_info_of(request->request.format)->media_type,
                                               "image/png") == 0;
    return request->cost.reply_bytes / (is_deflated ? best_compression : loosest_estimate);
}

bool transit_await_room(const cache *tiers, call *request, double reply_bytes) {
    const double patience = 3;
    const double least_patience = 0.05;
    double deadline = clock_now() + least_patience;
    deadline = deadline > request->queued_at + patience ? deadline : request->queued_at + patience;
    while (!transit_has_room(tiers, reply_bytes)) {
        if (request->lane == LANE_QUICK || clock_now() > deadline ||
            !request->progress.step(&request->progress, 0)) {
            return false;
        }
        sleep_seconds(0.005);
    }
    return true;
}
