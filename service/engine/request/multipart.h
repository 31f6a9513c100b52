/* multipart/form-data bodies, as `curl -F`, PowerShell and Unity's forms send them. The boundary is
 * read from the body's first line, so no header is needed. */
#ifndef SERVICE_MULTIPART_H
#define SERVICE_MULTIPART_H

#include "query.h"

typedef struct multipart {
    sb_text boundary; /* With its two dashes. */
    sb_text rest;     /* What follows the last boundary that was read. */
} multipart;

/* False unless `body`, with no blanks before it, starts with a boundary. */
bool multipart_open(sb_text body, multipart *out);

typedef enum multipart_result { MULTIPART_FIELD, MULTIPART_END, MULTIPART_BROKEN } multipart_result;

/* Takes the next field. Its name and value point into the body, and are not escaped. */
multipart_result multipart_next(multipart *form, query_pair *out);

#endif
