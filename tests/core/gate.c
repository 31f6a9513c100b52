#include "gate.h"

#include "support.h"
#include "threading.h"

#define NAP_SECONDS 0.0005

sb_status gate_pass(gate *self, sb_context *context) {
    self->arrivals++;
    sb_status status = SB_OK;
    while (!self->is_open && status == SB_OK) {
        sleep_seconds(NAP_SECONDS);
        status = context == NULL ? SB_OK : sb_step(context, 0);
    }
    return status;
}

void nap_or_give_up(int *count) {
    const double patience_seconds = 60;
    assert_true(++*count * NAP_SECONDS < patience_seconds);
    sleep_seconds(NAP_SECONDS);
}
