-- The packs that unfinished jobs use, each once.
CREATE TABLE packs (
    reference TEXT NOT NULL PRIMARY KEY, -- NAME@ID, where the id is the hash of the body.
    body      BLOB NOT NULL
) STRICT;

-- In order of rowid, so that the last of a name is the one that the bare name meant. Dropped with
-- the job's spec.
CREATE TABLE job_packs (
    job  INTEGER NOT NULL REFERENCES specs ON DELETE CASCADE,
    pack TEXT NOT NULL REFERENCES packs
) STRICT;
