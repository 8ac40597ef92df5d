-- Everything is JSON under a key, as in a browser. docs/storage.md lists the keys.
CREATE TABLE texts (
    key   TEXT PRIMARY KEY,
    text  TEXT NOT NULL
) STRICT;

-- The old tables are written out as the texts that a browser had, which the program then converts.
UPDATE games SET device = 'terminal' WHERE device = '';
UPDATE recent_games SET device = 'terminal' WHERE device = '';
UPDATE items SET device = 'terminal' WHERE device = '';

INSERT INTO texts SELECT 'item/' || device || '/' || key, text FROM items;
INSERT INTO texts SELECT 'deal/' || digest, deal FROM deals;
INSERT INTO texts SELECT 'preferences', json FROM preferences;
INSERT INTO texts SELECT 'teacher', secret FROM teacher;

INSERT INTO texts SELECT 'record/' || id, json_object(
    'number', number, 'device', device, 'value', json(record),
    'players', iif(player = '', json_array(), json_array(player)))
FROM games;

INSERT INTO texts SELECT iif(is_archived, 'archived/', 'game/') || id, json_object(
    'number', moved_at, 'device', device, 'value', json_object(
        'id', id, 'player', json_object('id', player, 'name', name), 'deal', deal,
        'practice', json(iif(practice, 'true', 'false')),
        'origin', json(origin), 'moves', json(moves)))
FROM recent_games;

-- What a subquery returns counts as a string, unless it goes through json().
INSERT INTO texts SELECT 'room/' || code, json_object(
    'number', rowid, 'device', '', 'value', json_object(
        'state', json_set(state, '$.active_at', active_at),
        'rounds', json((SELECT json_group_array(deal ORDER BY number) FROM rounds WHERE room = code)),
        'filed', json((SELECT json_group_array(json_array(game, json(results)) ORDER BY game)
            FROM filed_results WHERE room = code)),
        'pupils', json((SELECT json_group_array(json_object(
            'id', id, 'device', device, 'browser', browser, 'name', name, 'reached', reached,
            'round', round, 'removed', json(iif(removed, 'true', 'false')),
            'votes', json((SELECT json_group_array(json_object('round', round, 'turn', turn, 'letter', letter))
                FROM votes WHERE pupil = id)),
            'plays', json((SELECT json_group_array(json_object(
                'round', round, 'moves', json(moves), 'misses', misses, 'hints', hints,
                'points', points, 'answer', answer, 'wrong', json_array(),
                'won', json(CASE won WHEN 1 THEN 'true' WHEN 0 THEN 'false' END)) ORDER BY rowid)
                FROM plays WHERE pupil = id))) ORDER BY id)
            FROM pupils WHERE room = code))))
FROM rooms;

DROP TABLE votes;
DROP TABLE plays;
DROP TABLE pupils;
DROP TABLE rounds;
DROP TABLE filed_results;
DROP TABLE rooms;
DROP TABLE recent_games;
DROP TABLE deals;
DROP TABLE games;
DROP TABLE items;
DROP TABLE preferences;
DROP TABLE teacher;
