-- The packs that were uploaded.
CREATE TABLE packs (
    number    INTEGER PRIMARY KEY AUTOINCREMENT, -- Of those with one name, the highest is the latest.
    reference TEXT NOT NULL UNIQUE,              -- NAME@ID, where the id is the hash of the body.
    body      BLOB NOT NULL
) STRICT;
