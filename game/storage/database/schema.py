"""The tables. A value that no query looks into is JSON, so a new field needs no new column."""

VERSION = 3
"""It is kept as SQLite's `user_version`. Formats 1 and 2 were folders of JSON files."""

TABLES = f"""
BEGIN IMMEDIATE;

CREATE TABLE IF NOT EXISTS people (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    face TEXT NOT NULL,
    removed INTEGER NOT NULL DEFAULT 0
);
-- What else a person is known by: an id from before a merge or from another computer, or a name
-- in an earlier release's files.
CREATE TABLE IF NOT EXISTS aliases (alias TEXT PRIMARY KEY, person TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS seats (seat INTEGER PRIMARY KEY, person TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS choices (
    person TEXT, key TEXT, value TEXT NOT NULL, PRIMARY KEY (person, key)
) WITHOUT ROWID;

-- A setting that is a table, such as the keys, has a row for each entry.
CREATE TABLE IF NOT EXISTS settings (
    name TEXT, entry TEXT, value TEXT NOT NULL, PRIMARY KEY (name, entry)
) WITHOUT ROWID;
CREATE TABLE IF NOT EXISTS house_words (word TEXT PRIMARY KEY, ruling TEXT NOT NULL) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS matches (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    is_open INTEGER NOT NULL,
    summary TEXT NOT NULL,
    writer TEXT NOT NULL,  -- The running copy of the game that last wrote it.
    revision INTEGER NOT NULL
);
CREATE INDEX IF NOT EXISTS open_matches ON matches (number) WHERE is_open;
-- Line 0 of a match is its set-up, and each later line is a move.
CREATE TABLE IF NOT EXISTS lines (
    match INTEGER REFERENCES matches ON DELETE CASCADE,
    number INTEGER,
    line TEXT NOT NULL,
    PRIMARY KEY (match, number)
) WITHOUT ROWID;
-- The matches that were discarded, or removed with a person, so that no import brings them back.
CREATE TABLE IF NOT EXISTS gone (id TEXT PRIMARY KEY, reason TEXT NOT NULL) WITHOUT ROWID;
-- The deals that each person has seen. The source is a match's id, or is empty after a mere look.
CREATE TABLE IF NOT EXISTS sightings (
    person TEXT, deal TEXT, source TEXT, PRIMARY KEY (person, deal, source)
) WITHOUT ROWID;
-- Fingerprints of the files that have been imported.
CREATE TABLE IF NOT EXISTS imported (fingerprint TEXT PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE IF NOT EXISTS results (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    at REAL NOT NULL,
    game TEXT NOT NULL,
    daily TEXT,
    occasion TEXT,
    series TEXT,
    result TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS results_by_time ON results (at);
CREATE INDEX IF NOT EXISTS results_by_day ON results (daily) WHERE daily IS NOT NULL;
CREATE INDEX IF NOT EXISTS results_by_series ON results (occasion, series, at)
    WHERE occasion IS NOT NULL;

-- The tables below follow from the results. A play is one person's part in a result.
CREATE TABLE IF NOT EXISTS plays (
    number INTEGER REFERENCES results ON DELETE CASCADE,
    person TEXT,
    at REAL NOT NULL,
    game TEXT NOT NULL,
    daily TEXT,
    occasion TEXT,
    series TEXT,
    mode TEXT NOT NULL,
    deal TEXT NOT NULL,  -- Two plays with the same deal are two goes at the same thing.
    first_go INTEGER NOT NULL,
    contest INTEGER NOT NULL,  -- It was played to its end against somebody else, and may be shown.
    PRIMARY KEY (number, person)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS plays_by_game ON plays (person, game, at, mode, first_go, contest);
CREATE INDEX IF NOT EXISTS plays_by_deal ON plays (person, deal, at);
CREATE INDEX IF NOT EXISTS plays_by_series ON plays (person, occasion, series, at)
    WHERE occasion IS NOT NULL;

CREATE TABLE IF NOT EXISTS marks (
    person TEXT,
    kind TEXT,
    key TEXT,
    value INTEGER,
    number INTEGER REFERENCES results ON DELETE CASCADE,
    PRIMARY KEY (person, kind, key, value, number)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS marks_by_result ON marks (number);

-- The triggers keep the marks added up, so that no screen has to go through a long history.
CREATE TABLE IF NOT EXISTS totals (
    person TEXT,
    kind TEXT,
    key TEXT,
    count INTEGER NOT NULL,
    sum INTEGER NOT NULL,
    least INTEGER NOT NULL,
    most INTEGER NOT NULL,
    PRIMARY KEY (person, kind, key)
) WITHOUT ROWID;
CREATE TRIGGER IF NOT EXISTS mark_added AFTER INSERT ON marks BEGIN
    INSERT INTO totals VALUES (new.person, new.kind, new.key, 1, new.value, new.value, new.value)
    ON CONFLICT (person, kind, key) DO UPDATE SET
        count = count + 1,
        sum = sum + new.value,
        least = min(least, new.value),
        most = max(most, new.value);
END;
CREATE TRIGGER IF NOT EXISTS mark_removed AFTER DELETE ON marks BEGIN
    DELETE FROM totals WHERE (person, kind, key) = (old.person, old.kind, old.key) AND count = 1;
    UPDATE totals SET
        count = count - 1,
        sum = sum - old.value,
        least = (SELECT min(value) FROM marks
                 WHERE (person, kind, key) = (old.person, old.kind, old.key)),
        most = (SELECT max(value) FROM marks
                WHERE (person, kind, key) = (old.person, old.kind, old.key))
    WHERE (person, kind, key) = (old.person, old.kind, old.key);
END;

PRAGMA user_version = {VERSION};
COMMIT;
"""
