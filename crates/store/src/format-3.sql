-- From format 2 to format 3, as far as format-4.sql needs it.

-- `player` is the id of one of the device's players, whose names are items.
ALTER TABLE games ADD COLUMN player TEXT DEFAULT '';
ALTER TABLE recent_games ADD COLUMN player TEXT DEFAULT '';
-- An old first try at a daily game is only ever looked up by its id.
ALTER TABLE recent_games ADD COLUMN is_archived INTEGER;

-- Each pupil's votes in a room's present game. `turn` counts the round's guesses before the vote.
CREATE TABLE votes (pupil, round, turn, letter);
-- The results of a room's earlier games, as JSON.
CREATE TABLE filed_results (room, game, results);
