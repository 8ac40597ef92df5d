-- `origin` is JSON: the settings that a game was begun with, and its sitting. `recent_games` also
-- keeps every first try at a daily game.
ALTER TABLE recent_games ADD COLUMN origin TEXT NOT NULL DEFAULT '{}';
ALTER TABLE recent_games ADD COLUMN is_over INTEGER NOT NULL DEFAULT FALSE;
UPDATE recent_games SET is_over = id IN (SELECT id FROM games);

CREATE INDEX games_by_device ON games (device);
CREATE INDEX games_by_name ON games (name);

-- What a device keeps: its own lists, and the answers that its players have met.
CREATE TABLE items (
    device  TEXT NOT NULL,
    key     TEXT NOT NULL,
    text    TEXT NOT NULL,
    PRIMARY KEY (device, key)
) STRICT;
REPLACE INTO items SELECT device, 'seen/' || name || '/' || list, answers FROM seen;
DROP TABLE seen;

-- `state` is the room as JSON. `revision` counts its changes, and those of its pupils' names.
ALTER TABLE rooms ADD COLUMN state TEXT NOT NULL DEFAULT '';
ALTER TABLE rooms ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
UPDATE rooms SET state = (
    SELECT json_object(
        'code', code, 'key', key, 'list', list, 'opened', opened,
        'mode', deals.deal ->> '$.terms.mode',
        'difficulty', deals.deal ->> '$.terms.difficulty',
        'rules', json_object(
            'hints', json(iif(hints, 'true', 'false')),
            'neutral', json(iif(neutral, 'true', 'false'))),
        'rounds', (SELECT count(*) FROM rounds WHERE room = code),
        'closed_by_teacher', json(iif(closed, 'true', 'false')))
    FROM rounds JOIN deals ON digest = rounds.deal WHERE room = code AND number = 1);
ALTER TABLE rooms DROP COLUMN key;
ALTER TABLE rooms DROP COLUMN game;
ALTER TABLE rooms DROP COLUMN list;
ALTER TABLE rooms DROP COLUMN evil;
ALTER TABLE rooms DROP COLUMN hints;
ALTER TABLE rooms DROP COLUMN neutral;
ALTER TABLE rooms DROP COLUMN closed;
ALTER TABLE rooms DROP COLUMN opened;

-- `reached` counts a pupil's rounds, and `round` is the latest one's number in the room.
ALTER TABLE pupils ADD COLUMN reached INTEGER NOT NULL DEFAULT 1;
ALTER TABLE pupils ADD COLUMN browser TEXT;
ALTER TABLE pupils ADD COLUMN removed INTEGER NOT NULL DEFAULT FALSE;
UPDATE pupils SET reached = round;
