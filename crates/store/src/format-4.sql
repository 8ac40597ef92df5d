-- From format 3 to format 4. The old tables are written out as the texts that a browser had, which
-- the crate `archive` then converts.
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

-- A room's state, pupils and results come out in today's form. What a subquery returns counts as a
-- string, unless it goes through json().
INSERT INTO texts SELECT 'room/' || code, json_object(
    'number', rowid, 'device', '', 'value', json_object(
        'state', json_insert(json_set(state, '$.active_at', active_at),
            '$.earlier_games', 0,
            '$.together', json('{"past": [], "moves": [], "votes": {}, "spread": []}'),
            '$.filed_games', json((SELECT json_group_array(game ORDER BY game)
                FROM filed_results WHERE room = code))),
        'rounds', json((SELECT json_group_array(deal ORDER BY number) FROM rounds WHERE room = code)),
        'pupils', json((SELECT json_group_array(json_object(
            'id', id, 'seat', device, 'browser', browser, 'name', name, 'reached', reached,
            'removed', json(iif(removed, 'true', 'false')),
            'moves', json(ifnull((SELECT moves FROM plays WHERE pupil = id AND round = pupils.round), '[]')),
            'votes', json((SELECT json_group_array(json_object('round', round, 'turn', turn, 'letter', letter))
                FROM votes WHERE pupil = id)),
            'plays', json((SELECT json_group_array(json_object(
                'round', round, 'misses', misses, 'hints', hints,
                'won', json(CASE won WHEN 1 THEN 'true' WHEN 0 THEN 'false' END),
                -- An open round used to hold a word that still fitted.
                'answer', iif(won IS NULL, NULL, answer),
                'wrong', json((SELECT json_group_array(value ->> 'word') FROM json_each(moves)
                    WHERE value ->> 'word' NOT NULL AND value ->> 'typed' IS NULL AND value -> 'places' = '[]'))
            ) ORDER BY rowid) FROM plays WHERE pupil = id))) ORDER BY id)
            FROM pupils WHERE room = code))))
FROM rooms;
INSERT INTO texts SELECT 'filed/' || room || '/results/' || game, results FROM filed_results;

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
