/* What timeline.c needs of saved_state.c beside <seedbed/simulation.h>. */
#ifndef SEEDBED_KIT_SAVED_STATE_H
#define SEEDBED_KIT_SAVED_STATE_H

#include <seedbed/simulation.h>

sb_timeline sb_timeline_of(const sb_simulation *simulation, const void *params);

/* All zeros for a simulation that cannot be saved. */
sb_saving sb_saving_of(const sb_simulation *simulation, const void *params);
void sb_saving_set(const sb_simulation *simulation, void *params, sb_saving saving);

#endif
