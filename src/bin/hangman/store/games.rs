//! Starting, saving, resuming and finishing a game.

use std::sync::Arc;

use anyhow::Result;
use rusqlite::{OptionalExtension, Transaction, params};
use sha2::{Digest, Sha256};

use super::Store;
use crate::dice;
use crate::lists::WordList;
use crate::session::{Deal, Mode, Player, Record, Seen, Session, Settings, today};

/// The interrupted games that are kept for each device. A daily game is never dropped, since
/// its first try counts.
const OPEN_GAMES_KEPT: i64 = 20;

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
    if let (Mode::Daily, Some(date)) = (settings.mode, session.deal().terms.date) {
        let language = list.alphabet().code();
        let first_try = format!("daily/{date}/{language}/{}/{}", player.device, player.name);
        if let Some(Ok(Some(resumed))) = store.map(|store| store.resume(&first_try)) {
            return Ok(resumed);
        }
        session.practice = matches!(
            store.map(|store| store.finish(&first_try)),
            Some(Ok(Some(_)))
        );
        if !session.practice {
            session.id = first_try;
        }
    }
    Ok(session)
}

impl Store {
    /// Saves an open game, or records a finished one. A game is recorded once, even if it was
    /// resumed in two places.
    pub fn keep(&self, session: &Session) -> Result<Option<Finish>> {
        let Some(record) = session.record(today()) else {
            return self.write(|store| save(store, session)).map(|()| None);
        };
        self.write(|store| {
            let (id, device) = (&session.id, &session.player.device);
            let (board, json) = (record.board().id(), serde_json::to_string(&record)?);
            store.execute(
                "INSERT INTO games (id, device, name, board, merit, record)
                 VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
                params![id, device, record.name, board, record.merit(), json],
            )?;
            forget(store, id)?;
            find_finish(store, id)
        })
    }

    /// The finished game with this id.
    pub fn finish(&self, id: &str) -> Result<Option<Finish>> {
        self.read(|store| find_finish(store, id))
    }

    /// The unfinished game with this id.
    pub fn resume(&self, id: &str) -> Result<Option<Session>> {
        self.read(|store| load(store, "id = ?", id))
    }

    /// The unfinished game that was played last on a device.
    pub fn interrupted(&self, device: &str) -> Result<Option<Session>> {
        self.read(|store| load(store, "device = ? ORDER BY moved_at DESC", device))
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

fn save(store: &Transaction, session: &Session) -> Result<()> {
    let (id, player) = (&session.id, &session.player);
    let moves = serde_json::to_string(session.moves())?;
    let now = jiff::Timestamp::now().as_millisecond();
    let update = "UPDATE open_games SET moves = ?, moved_at = ? WHERE id = ?";
    if store.execute(update, params![moves, now, id])? > 0 || find_finish(store, id)?.is_some() {
        return Ok(());
    }

    let deal = session.deal().to_json()?;
    let digest: String = Sha256::digest(&deal)
        .iter()
        .map(|byte| format!("{byte:02x}"))
        .collect();
    store.execute(
        "INSERT OR IGNORE INTO deals VALUES (?, ?)",
        [&digest, &deal],
    )?;
    store.execute(
        "INSERT INTO open_games VALUES (?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            player.device,
            player.name.as_str(),
            session.practice,
            digest,
            moves,
            now
        ],
    )?;

    let mut surplus = store.prepare(
        "SELECT id FROM open_games WHERE device = ? AND id NOT LIKE 'daily/%'
         ORDER BY moved_at DESC LIMIT -1 OFFSET ?",
    )?;
    let surplus = surplus.query_map(params![player.device, OPEN_GAMES_KEPT], |row| row.get(0))?;
    let surplus: Vec<String> = surplus.collect::<Result<_, _>>()?;
    surplus.iter().try_for_each(|id| forget(store, id))
}

/// Drops an open game, and its deal if nobody else is playing that.
fn forget(store: &Transaction, id: &str) -> Result<()> {
    let delete = "DELETE FROM open_games WHERE id = ? RETURNING deal";
    let deal: Option<String> = store.query_row(delete, [id], |row| row.get(0)).optional()?;
    store.execute(
        "DELETE FROM deals WHERE digest = ?1
         AND NOT EXISTS (SELECT 1 FROM open_games WHERE deal = ?1)",
        [deal],
    )?;
    Ok(())
}

fn load(store: &Transaction, filter: &'static str, value: &str) -> Result<Option<Session>> {
    let mut query = store.prepare(&format!(
        "SELECT id, device, name, practice, moves, deals.deal
         FROM open_games JOIN deals ON digest = open_games.deal WHERE {filter} LIMIT 1"
    ))?;
    let mut rows = query.query([value])?;
    let Some(row) = rows.next()? else {
        return Ok(None);
    };
    let text = |column| row.get::<_, String>(column);
    let player = Player {
        device: text("device")?,
        name: text("name")?.parse().unwrap_or_default(),
    };
    let deal = Arc::new(Deal::from_json(&text("deal")?)?);
    let mut session = Session::new(text("id")?, player, deal);
    session.practice = row.get("practice")?;
    Ok(Some(
        session.replay(serde_json::from_str(&text("moves")?)?)?,
    ))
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
