//! Starting, saving, resuming and finishing a game that is played alone.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use rusqlite::{OptionalExtension, Row, Transaction, params};

use super::{Store, deals, millis_ago};
use crate::dice;
use crate::lists::WordList;
use crate::session::{Deal, Player, Record, Seen, Session, Settings, today};

/// The interrupted games that are kept for each device. A daily game is not counted, since its
/// first try must stand.
const INTERRUPTED_GAMES_KEPT: i64 = 20;

/// A game that has been recorded.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub record: Record,
    /// Its place in the top ten, from 1.
    pub place: Option<usize>,
}

/// Starts a game in the light of the player's past: a puzzle is one not met before, and a daily
/// game is the first try, its continuation, or practice. A missing or failing store only means
/// that there is no past; [`Store::keep`] will report it.
pub fn begin(
    store: Option<&Store>,
    player: &Player,
    settings: &Settings,
    list: &WordList,
) -> Result<Session> {
    let memory = store.filter(|_| !settings.mode.is_evil() && settings.seed.is_none());
    let seen = memory.and_then(|store| store.seen(player, list).ok());
    let mut seen = seen.unwrap_or_default();
    let deal = Arc::new(Deal::draw(settings, list, &mut seen)?);
    if let Some(store) = memory {
        store.set_seen(player, list, &seen).ok();
    }

    let mut session = Session::new(dice::token()?, player.clone(), deal);
    if let (Some(store), Some(date)) = (store, session.deal().terms.date) {
        let language = list.alphabet().code();
        let first_try = format!("daily/{date}/{language}/{}/{}", player.device, player.name);
        if let Ok(Some(_)) = store.finish(&first_try) {
            session.practice = true;
        } else if let Ok(Some(resumed)) = store.load("id = ?", &first_try) {
            session = resumed;
        } else {
            session.id = first_try;
        }
    }
    Ok(session)
}

impl Store {
    /// Saves a game, and records it if it is over. A game is recorded once, even if it was resumed
    /// in two places.
    pub fn keep(&self, session: &Session) -> Result<Option<Finish>> {
        let record = session.record(today());
        self.write(|store| {
            save(store, session)?;
            let Some(record) = record else {
                return Ok(None);
            };
            let (id, device) = (&session.id, &session.player.device);
            let (board, json) = (record.board().id(), serde_json::to_string(&record)?);
            store.execute(
                "INSERT INTO games (id, device, name, board, merit, record)
                 VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
                params![id, device, record.name, board, record.merit(), json],
            )?;
            find_finish(store, id)
        })
    }

    /// The finished game with this id.
    pub fn finish(&self, id: &str) -> Result<Option<Finish>> {
        self.read(|store| find_finish(store, id))
    }

    /// The game that was played last on a device, over or not.
    pub fn latest(&self, device: &str) -> Result<Option<Session>> {
        self.load("device = ?", device)
    }

    /// The unfinished game that was played last on a device.
    pub fn interrupted(&self, device: &str) -> Result<Option<Session>> {
        self.load("device = ? AND id NOT IN (SELECT id FROM games)", device)
    }

    /// The number of other browsers that have played alone within `period`.
    pub fn other_browsers(&self, device: &str, period: Duration) -> Result<u32> {
        let query =
            "SELECT count(DISTINCT device) FROM recent_games WHERE moved_at > ? AND device != ?";
        let values = params![millis_ago(period), device];
        self.read(|store| Ok(store.query_row(query, values, |row| row.get(0))?))
    }

    /// Drops what would let a browser go on after being away for longer than `idle`. Its finished
    /// games stay recorded, and the terminal's are kept for any time.
    pub fn forget_idle_browsers(&self, idle: Duration) -> Result<()> {
        self.write(|store| {
            let stale = "DELETE FROM recent_games WHERE device != '' AND moved_at < ? RETURNING deal";
            deals::release(store, stale, [millis_ago(idle)])?;
            let gone = "DELETE FROM seen WHERE device != '' AND device NOT IN (SELECT device FROM recent_games)";
            Ok(store.execute_batch(gone)?)
        })
    }

    fn load(&self, filter: &'static str, value: &str) -> Result<Option<Session>> {
        let query = format!(
            "SELECT id, device, name, practice, deal, moves FROM recent_games
             WHERE {filter} ORDER BY moved_at DESC LIMIT 1"
        );
        let saved = self.read(|store| {
            Ok(store
                .prepare_cached(&query)?
                .query_row([value], Saved::of)
                .optional()?)
        });
        saved?.map(|saved| self.restore(saved)).transpose()
    }

    pub(super) fn restore(&self, saved: Saved) -> Result<Session> {
        let mut session = Session::new(saved.id, saved.player, self.deal(&saved.deal)?);
        session.practice = saved.practice;
        session.replay(serde_json::from_str(&saved.moves)?)
    }

    fn seen(&self, player: &Player, list: &WordList) -> Result<Seen> {
        self.read(|store| {
            let query = "SELECT answers FROM seen WHERE device = ? AND name = ? AND list = ?";
            let key = [&player.device, player.name.as_str(), list.name()];
            let json: Option<String> = store.query_row(query, key, |row| row.get(0)).optional()?;
            Ok(serde_json::from_str(json.as_deref().unwrap_or("[]"))?)
        })
    }

    fn set_seen(&self, player: &Player, list: &WordList, seen: &Seen) -> Result<()> {
        let json = serde_json::to_string(seen)?;
        let row = [&player.device, player.name.as_str(), list.name(), &json];
        self.write(|store| Ok(store.execute("REPLACE INTO seen VALUES (?, ?, ?, ?)", row)?))?;
        Ok(())
    }
}

/// A game as a query returns it.
pub(super) struct Saved {
    id: String,
    player: Player,
    practice: bool,
    deal: String,
    moves: String,
}

impl Saved {
    pub fn of(row: &Row) -> rusqlite::Result<Self> {
        Ok(Self {
            id: row.get("id")?,
            player: Player {
                device: row.get("device")?,
                name: row.get::<_, String>("name")?.parse().unwrap_or_default(),
            },
            practice: row.get("practice")?,
            deal: row.get("deal")?,
            moves: row.get("moves")?,
        })
    }
}

fn save(store: &Transaction, session: &Session) -> Result<()> {
    let (id, Player { device, name }) = (&session.id, &session.player);
    let moves = serde_json::to_string(session.moves())?;
    // Later than the device's other games, even if the clock has not moved or was set back.
    let moved_at: i64 = store
        .prepare_cached(
            "SELECT max(?, ifnull(max(moved_at), 0) + 1) FROM recent_games WHERE device = ?",
        )?
        .query_row(params![millis_ago(Duration::ZERO), device], |row| {
            row.get(0)
        })?;
    let mut update =
        store.prepare_cached("UPDATE recent_games SET moves = ?, moved_at = ? WHERE id = ?")?;
    if update.execute(params![moves, moved_at, id])? > 0 {
        return Ok(());
    }

    deals::release(
        store,
        "DELETE FROM recent_games WHERE device = ?1 AND (
             id IN (SELECT id FROM games) OR id IN (
                 SELECT id FROM recent_games WHERE device = ?1 AND id NOT LIKE 'daily/%'
                 ORDER BY moved_at DESC LIMIT -1 OFFSET ?2))
         RETURNING deal",
        params![device, INTERRUPTED_GAMES_KEPT - 1],
    )?;
    let deal = deals::insert(store, session.deal())?;
    store.execute(
        "INSERT INTO recent_games VALUES (?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            device,
            name.as_str(),
            session.practice,
            deal,
            moves,
            moved_at
        ],
    )?;
    Ok(())
}

fn find_finish(store: &Transaction, id: &str) -> Result<Option<Finish>> {
    let query = "SELECT record FROM games WHERE id = ?";
    let Some(json) = store
        .query_row(query, [id], |row| row.get::<_, String>(0))
        .optional()?
    else {
        return Ok(None);
    };
    let record: Record = serde_json::from_str(&json)?;
    let top = super::scores::top_ten(store, record.board())?;
    let place = top
        .iter()
        .position(|(ranked, _)| ranked == id)
        .map(|index| index + 1);
    Ok(Some(Finish { record, place }))
}
