/* Files built into the program. See embed() in service/CMakeLists.txt. */
#ifndef SERVICE_EMBEDDED_H
#define SERVICE_EMBEDDED_H

#include <seedbed/types.h>

/* Arrays of these are in order of name, and end with a NULL name. A zero byte follows the contents.
 */
typedef struct embedded_file {
    const char *name;
    sb_text contents;
} embedded_file;

#endif
