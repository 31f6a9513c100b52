/* Telling our files from others, and bringing ours up to date. Private to store/. */
#ifndef SERVICE_SCHEMA_H
#define SERVICE_SCHEMA_H

#include "database.h"

/* Larger pages take fewer reads for a large body, and cost more to rewrite for a small one. */
#define SCHEMA_PAGE_BYTES 16384

typedef struct schema {
    const char *what; /* "cache" or "job list", for messages. */
    int32_t application_id;
    /* A file's user_version counts how many of these it has had. */
    const embedded_file *migrations;
} schema;

/* Refuses a file that cannot be written, that is another program's, or that is from a later
 * release, and changes nothing. A missing or corrupt file passes. */
SB_MUST_USE bool schema_inspect(const schema *kind, const char *path, failure *why);

/* Opens the file for writing, and makes or migrates it. Errors are left in `db`. */
void schema_open(const schema *kind, const char *path, database *db);

#endif
