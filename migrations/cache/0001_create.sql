-- One row for each cached reply or checkpoint. It is kept small, as marking it used rewrites it.
-- The key is not the rowid: keys are random, and a batch would then rewrite a page for each row.
CREATE TABLE entries (
    id        INTEGER NOT NULL, -- The low half of the XXH3-128 of the canonical request.
    key_rest  INTEGER NOT NULL, -- The high half.
    revision  INTEGER NOT NULL, -- The generator's when the row was made. Any other is stale.
    used      INTEGER NOT NULL, -- When it was last wanted, on a clock that counts bytes written.
    size      INTEGER NOT NULL, -- Of its bodies together.
    etag      INTEGER NOT NULL, -- The XXH3-64 of the plain body.
    plain     INTEGER,          -- Its body as it is, if that is kept.
    gzip      INTEGER,          -- Its body as gzip, if that is kept.
    generator TEXT NOT NULL,
    facts     TEXT NOT NULL,    -- Headers that go with the body, as lines "X-Name: value".
    request   TEXT              -- The canonical URL. NULL for a checkpoint.
) STRICT;

CREATE UNIQUE INDEX entries_by_key ON entries (id);
CREATE INDEX entries_by_use ON entries (used);

CREATE TABLE bodies (
    id       INTEGER PRIMARY KEY,
    checksum INTEGER NOT NULL, -- Covers the bytes, and the entry's key, revision, etag and facts.
    bytes    BLOB NOT NULL
) STRICT;

-- What the processes that share this file must agree on. It has one row.
CREATE TABLE settings (
    budget INTEGER NOT NULL, -- Bytes, as the daemon last set it. A batch beside it keeps to that.
    epoch  INTEGER NOT NULL  -- Rises when rows are purged or corrected, so that copies get dropped.
) STRICT;

INSERT INTO settings VALUES (1073741824, 0);
