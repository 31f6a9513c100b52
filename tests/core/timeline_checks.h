/* Properties that every simulation must have. Each takes a descriptor and parameters, which need
 * not be checked yet, and fails the running test. They replay the game many times over, so give
 * them a small one whose tick is several checkpoint intervals in. */
#ifndef TESTS_TIMELINE_CHECKS_H
#define TESTS_TIMELINE_CHECKS_H

#include "support.h"

/* The ticks between this request's checkpoints. */
int32_t checkpoint_interval_of(const sb_generator *generator, const void *params);

/* Each frame of the timeline has the same bytes inside the range, alone from cold, and alone from
 * each checkpoint on the way to it. At least one run must resume. */
void assert_frames_agree(const sb_generator *generator, const void *params);

/* A client polls each tick of the timeline in turn. It gets the cold reply each time, and after its
 * first poll never replays more than four polls' ticks and two intervals. */
void assert_poller_resumes(const sb_generator *generator, const void *params);

/* `extended` is `original` with more inputs, of which none acts on `shared_tick` or before, and its
 * timeline starts after that tick. The two agree at `shared_tick`; and once `original` has run to
 * there, `extended` resumes from a recent checkpoint and gives its cold reply, which differs from
 * what the original inputs lead to. Keep the two ticks within a quarter of each other. */
void assert_appended_inputs_resume(const sb_generator *generator, const void *original,
                                   const void *extended, int32_t shared_tick);

/* Checkpoints that are cut short or too long are ignored. Ones with a damaged word are ignored or
 * harmless: the reply is well-formed and within its estimate. `reseal`, unless NULL, mends a
 * checksum after the damage, so that the checks behind it are reached. Returns how many damaged
 * checkpoints changed the reply. */
int assert_damage_is_harmless(const sb_generator *generator, const void *params,
                              void (*reseal)(uint8_t *bytes, size_t size));

/* That for a state which ends with the hash of its words. */
void reseal_words(uint8_t *bytes, size_t size);

#endif
