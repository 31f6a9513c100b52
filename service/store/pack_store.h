/* The SQLite file of uploaded packs. It changes rarely, so it is open only during a call, and
 * daemons that share it take turns. Every change is on the disk when its call returns true. */
#ifndef SERVICE_PACK_STORE_H
#define SERVICE_PACK_STORE_H

#include "log.h"

typedef struct stored_pack {
    sb_text reference; /* NAME@ID */
    sb_text file;
} stored_pack;

/* Stores packs after all others, in this order. One that is there already is replaced. */
SB_MUST_USE bool pack_store_put(const char *path, const stored_pack *packs, size_t count,
                                failure *why);

SB_MUST_USE bool pack_store_delete(const char *path, sb_text reference, failure *why);

typedef struct pack_visitor pack_visitor;
struct pack_visitor {
    /* Told of each pack, from the oldest. True asks for its file. */
    bool (*wants)(pack_visitor *self, sb_text reference);
    void (*take)(pack_visitor *self, stored_pack pack);
};

SB_MUST_USE bool pack_store_visit(const char *path, pack_visitor *visitor, failure *why);

/* Private to store/: visits the rows of a table "packs" that a statement names. */
struct database;
struct sqlite3_stmt;
void pack_rows_visit(struct database *db, struct sqlite3_stmt *references, pack_visitor *visitor);

#endif
