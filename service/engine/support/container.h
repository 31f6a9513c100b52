/* From a member of a struct back to the struct, for interfaces that are embedded in their owners.
 */
#ifndef SERVICE_CONTAINER_H
#define SERVICE_CONTAINER_H

#include <stddef.h>

/* The conditional makes the compiler check that `pointer` has the member's type. */
#define CONTAINER_OF(pointer, type, member)                                                        \
    ((type *)(void *)((char *)(1 ? (pointer) : &((type *)NULL)->member) - offsetof(type, member)))

#endif
