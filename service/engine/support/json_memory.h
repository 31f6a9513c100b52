/* jansson does not survive every failed allocation: its parser may read past a string that it could
 * not store, and a list that it builds silently loses items. So callers first ask for the room. */
#ifndef SERVICE_JSON_MEMORY_H
#define SERVICE_JSON_MEMORY_H

#include <stdbool.h>
#include <stdlib.h>

/* Whether `size` bytes could be allocated just now. */
static inline bool json_memory_available(size_t size) {
    void *volatile block = malloc(size); /* Volatile, or the compiler would drop both calls. */
    bool available = block != NULL;
    free(block);
    return available;
}

#endif
