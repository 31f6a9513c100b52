/* SQLite maps a database's -shm file into memory. If someone truncates that file, the next access
 * raises SIGBUS. The guard puts blank memory in its place, which SQLite takes for an index that it
 * must build again. Private to store/. */
#ifndef SERVICE_MAPPING_GUARD_H
#define SERVICE_MAPPING_GUARD_H

/* Call it once, before any database is opened. */
void mapping_guard_install(void);

/* How many mappings have been lost. Blank memory is not shared with other processes, so when this
 * rises, a database that they use too must be opened again. */
unsigned mapping_guard_losses(void);

#endif
