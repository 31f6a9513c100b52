/* The names of exported files: a task's template, such as "{date}/floor-{floor}.tmj", or else one
 * that is made from the request. */
#ifndef SERVICE_FILE_TEMPLATE_H
#define SERVICE_FILE_TEMPLATE_H

#include "buffer.h"
#include "spec.h"
#include "store.h"

enum { LONGEST_FILE_TEMPLATE = 512 };

/* Refuses a template with a placeholder that the task lacks, or whose own text is not safe. */
SB_MUST_USE sb_status file_template_check(sb_text template, const sb_generator *generator,
                                          bool has_date, sb_problems *problems);

/* Appends the name that a checked template gives. A value can hold no slash and no leading dot, but
 * may still make the name unsafe, by being empty or long. */
void file_template_expand(buffer *out, item_label label, const sb_request *request);

/* Why a relative name is not the same plain file inside a folder on every system, or NULL. */
const char *file_name_fault(sb_text name);

/* Appends "GENERATOR/SEED_VALUES_HASH.EXTENSION". It has only lower-case ASCII letters, digits and
 * "-_.", so it means the same on every file system; the hash keeps it unique. */
void export_file_name(buffer *out, const sb_request *request, store_key key);

#endif
