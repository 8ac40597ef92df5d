-- Every finished game. `record` is the whole of it, as JSON; the other columns serve queries.
CREATE TABLE games (
    number  INTEGER PRIMARY KEY,  -- in the order in which games ended
    id      TEXT NOT NULL UNIQUE,
    device  TEXT NOT NULL,        -- empty at the terminal
    name    TEXT NOT NULL,
    board   TEXT NOT NULL,
    merit   REAL,                 -- higher is better; null unless the game is a ranked win
    record  TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_merit ON games (board, merit DESC, number DESC) WHERE merit IS NOT NULL;
CREATE INDEX games_by_name ON games (name);

-- The openings of unfinished games, as JSON with their words.
CREATE TABLE deals (
    digest  TEXT PRIMARY KEY,     -- SHA-256 of `deal`, so that players share a row
    deal    TEXT NOT NULL
) STRICT;

CREATE TABLE open_games (
    id        TEXT PRIMARY KEY,
    device    TEXT NOT NULL,
    name      TEXT NOT NULL,
    practice  INTEGER NOT NULL,
    deal      TEXT NOT NULL REFERENCES deals,
    moves     TEXT NOT NULL,
    moved_at  INTEGER NOT NULL    -- Unix milliseconds
) STRICT;
CREATE INDEX open_games_by_device ON open_games (device, moved_at);
CREATE INDEX open_games_by_deal ON open_games (deal);

-- The answers that a player has met since the list was last used up, as a JSON array.
CREATE TABLE seen (
    device   TEXT NOT NULL,
    name     TEXT NOT NULL,
    list     TEXT NOT NULL,
    answers  TEXT NOT NULL,
    PRIMARY KEY (device, name, list)
) STRICT;

-- What the terminal game remembers, as one JSON object.
CREATE TABLE preferences (
    only  INTEGER PRIMARY KEY CHECK (only = 1),
    json  TEXT NOT NULL
) STRICT;
