-- From format 1 to format 2, as far as format-4.sql needs it. tests/fixtures/stores has a store of
-- each format.

-- `origin` is JSON: the settings that a game was begun with, and its sitting.
ALTER TABLE recent_games ADD COLUMN origin TEXT DEFAULT '{}';

-- What a device keeps: its own lists, and the answers that its players have met.
CREATE TABLE items (device, key, text, PRIMARY KEY (device, key));
REPLACE INTO items SELECT device, 'seen/' || name || '/' || list, answers FROM seen;
DROP TABLE seen;

-- `state` is the room as JSON.
ALTER TABLE rooms ADD COLUMN state TEXT;
UPDATE rooms SET state = json_object(
    'code', code, 'key', key, 'list', list, 'opened', opened,
    'rules', json_object(
        'hints', json(iif(hints, 'true', 'false')),
        'neutral', json(iif(neutral, 'true', 'false'))),
    'closed_by_teacher', json(iif(closed, 'true', 'false')));

-- `reached` counts a pupil's rounds, and `round` is the latest one's number in the room.
ALTER TABLE pupils ADD COLUMN reached INTEGER;
ALTER TABLE pupils ADD COLUMN browser TEXT;
ALTER TABLE pupils ADD COLUMN removed INTEGER;
UPDATE pupils SET reached = round;
