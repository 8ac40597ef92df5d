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

-- The openings that recent games and rooms are played from, as JSON with their words.
CREATE TABLE deals (
    digest  TEXT PRIMARY KEY,     -- SHA-256 of `deal`, so that players share a row
    deal    TEXT NOT NULL
) STRICT;

-- Each device's unfinished games, and its last finished one, which is also in `games`.
CREATE TABLE recent_games (
    id        TEXT PRIMARY KEY,
    device    TEXT NOT NULL,
    name      TEXT NOT NULL,
    practice  INTEGER NOT NULL,
    deal      TEXT NOT NULL REFERENCES deals,
    moves     TEXT NOT NULL,
    moved_at  INTEGER NOT NULL    -- Unix milliseconds
) STRICT;
CREATE INDEX recent_games_by_device ON recent_games (device, moved_at);
CREATE INDEX recent_games_by_deal ON recent_games (deal);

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

-- The secret in the teacher's link.
CREATE TABLE teacher (
    only    INTEGER PRIMARY KEY CHECK (only = 1),
    secret  TEXT NOT NULL
) STRICT;

CREATE TABLE rooms (
    code       TEXT PRIMARY KEY,
    key        TEXT NOT NULL,     -- in the QR code's link
    game       TEXT NOT NULL,
    list       TEXT NOT NULL,
    evil       INTEGER NOT NULL,
    hints      INTEGER NOT NULL,
    neutral    INTEGER NOT NULL,  -- whether everybody gets the neutral picture
    closed     INTEGER NOT NULL,
    opened     TEXT NOT NULL,     -- the local date
    active_at  INTEGER NOT NULL   -- Unix milliseconds
) STRICT;

CREATE TABLE rounds (
    room    TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number  INTEGER NOT NULL,     -- from 1
    deal    TEXT NOT NULL REFERENCES deals,
    PRIMARY KEY (room, number)
) STRICT;
CREATE INDEX rounds_by_deal ON rounds (deal);

CREATE TABLE pupils (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    room    TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    device  TEXT NOT NULL UNIQUE,
    name    TEXT NOT NULL,
    round   INTEGER NOT NULL,
    UNIQUE (room, name)
) STRICT;

-- A pupil's game in one round. The last five columns follow from the moves, and spare the
-- leaderboard from replaying every game.
CREATE TABLE plays (
    pupil   INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    round   INTEGER NOT NULL,
    moves   TEXT NOT NULL,
    misses  INTEGER NOT NULL,
    hints   INTEGER NOT NULL,
    points  REAL,
    won     INTEGER,              -- null until the game is over, like `answer`
    answer  TEXT,
    PRIMARY KEY (pupil, round)
) STRICT;
