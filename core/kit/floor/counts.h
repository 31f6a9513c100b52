/* The limits that the counts of any floor have, however it is laid out. */
#ifndef SEEDBED_KIT_FLOOR_COUNTS_H
#define SEEDBED_KIT_FLOOR_COUNTS_H

#include <seedbed/params.h>

/* Refuses more shops or locks than `rooms` allows. */
SB_MUST_USE sb_status sb_floor_check_counts(int32_t rooms, int32_t shops, int32_t locks,
                                            sb_problems *problems);

#endif
