CREATE TABLE jobs (
    number      INTEGER PRIMARY KEY AUTOINCREMENT, -- The order in which they run.
    id          TEXT NOT NULL UNIQUE,
    mode        TEXT NOT NULL,
    state       TEXT NOT NULL,
    created_at  INTEGER NOT NULL,           -- Seconds since 1970.
    finished_at INTEGER NOT NULL DEFAULT 0, -- 0 until it ends.
    position    INTEGER NOT NULL DEFAULT 0, -- Where it resumes. The counts cover all before that.
    total       INTEGER NOT NULL,
    generated   INTEGER NOT NULL DEFAULT 0,
    skipped     INTEGER NOT NULL DEFAULT 0,
    changed     INTEGER NOT NULL DEFAULT 0,
    failed      INTEGER NOT NULL DEFAULT 0,
    bytes       INTEGER NOT NULL DEFAULT 0, -- What its items take in the cache.
    warning     TEXT NOT NULL DEFAULT '',
    error       TEXT NOT NULL DEFAULT ''
) STRICT;

-- Apart from the jobs, so that saving progress does not rewrite megabytes. Dropped when a job ends.
CREATE TABLE specs (
    job  INTEGER PRIMARY KEY REFERENCES jobs ON DELETE CASCADE,
    body BLOB NOT NULL
) STRICT;

-- The items that failed or changed.
CREATE TABLE findings (
    job     INTEGER NOT NULL REFERENCES jobs ON DELETE CASCADE,
    url     TEXT NOT NULL,
    outcome TEXT NOT NULL,
    reason  TEXT NOT NULL
) STRICT;

CREATE INDEX findings_by_job ON findings (job);
