/* "Did you mean": offer each known name, then read the closest. */
#ifndef SERVICE_SUGGEST_H
#define SERVICE_SUGGEST_H

#include <seedbed/params.h>

/* Start from {.typed = text}. */
typedef struct suggestion {
    sb_text typed;
    const char *best; /* NULL while nothing is close. */
    size_t distance;
} suggestion;

void suggestion_offer(suggestion *search, const char *name);
void suggestion_offer_rows(suggestion *search, const sb_table *table);

/* " Did you mean NAME?", or else `otherwise`. */
sb_phrase suggestion_phrase(const suggestion *search, const char *prefix, const char *otherwise);

#endif
