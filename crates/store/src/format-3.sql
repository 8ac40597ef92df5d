-- `player` is the id of one of the device's players, whose names are items. The program fills it
-- in for older games, and adds the tallies that those games make.
ALTER TABLE games ADD COLUMN player TEXT NOT NULL DEFAULT '';
ALTER TABLE recent_games ADD COLUMN player TEXT NOT NULL DEFAULT '';

-- An old first try at a daily game is only ever looked up by its id.
ALTER TABLE recent_games ADD COLUMN is_archived INTEGER NOT NULL DEFAULT FALSE;
CREATE INDEX recent_games_at_hand ON recent_games (device, moved_at) WHERE NOT is_archived;

-- Each pupil's votes in a room's present game. `turn` counts the round's guesses before the vote.
CREATE TABLE votes (
    pupil   INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    round   INTEGER NOT NULL,
    turn    INTEGER NOT NULL,
    letter  TEXT NOT NULL,
    PRIMARY KEY (pupil, round, turn)
) STRICT;

-- The results of a room's earlier games, as JSON.
CREATE TABLE filed_results (
    room     TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    game     INTEGER NOT NULL,    -- from 1
    results  TEXT NOT NULL,
    PRIMARY KEY (room, game)
) STRICT;
