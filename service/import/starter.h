/* The pack that `seedbed pack new` writes. */
#ifndef SERVICE_STARTER_H
#define SERVICE_STARTER_H

#include "log.h"

/* Makes the folder, which must be missing or empty. The pack takes its name from it. */
SB_MUST_USE bool starter_write(const char *folder, failure *why);

#endif
