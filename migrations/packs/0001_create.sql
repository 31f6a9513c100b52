-- The packs that were uploaded.
CREATE TABLE packs (
    number    INTEGER PRIMARY KEY AUTOINCREMENT, -- The highest of one name is its latest.
    reference TEXT NOT NULL UNIQUE,              -- NAME@ID, where the id is the hash of the body.
    body      BLOB NOT NULL
) STRICT;
