//! A store of JSON texts under keys. A browser copies the changes to its own storage; a terminal
//! falls back on it while its file is unusable.
//!
//! Play never reads the texts under `record/`, so a browser loads them only to export, import or
//! [upgrade](Memory::upgrade).

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Save, SavedGame, Store, TOP_TEN};
use crate::deal::{Deal, Mode};
use crate::player::Player;
use crate::session::{Board, Record};
use crate::{Fault, Result, tally};

pub(super) const GAME: &str = "game/";
pub(super) const ARCHIVED: &str = "archived/";
/// Every finished game.
pub(super) const RECORD: &str = "record/";
/// A copy of the record of each game that is still stored.
pub(super) const RESULT: &str = "result/";
pub(super) const TOP: &str = "top/";
/// The number of saves so far.
pub(super) const SAVES: &str = "saves";
/// The number of saves that the tallies know of. Format 1 has none.
pub(super) const TALLIED: &str = "tallied";

#[derive(Default)]
pub struct Memory(Mutex<Contents>);

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    changes: BTreeMap<String, Option<String>>,
    /// The deal in play, with the replies that it has found.
    deal: Option<Arc<Deal>>,
}

/// A game or a record, with its place in time.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Row<T> {
    pub number: u64,
    pub device: String,
    /// The ids that a record counts for. It bears the name of the first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<String>,
    pub value: T,
}

/// Records with their ids.
pub(super) type Records = Vec<(String, Row<Record>)>;

impl Memory {
    pub fn new(texts: BTreeMap<String, String>) -> Self {
        Self(Mutex::new(Contents {
            texts,
            ..Contents::default()
        }))
    }

    /// Each key that was set or removed since the last call.
    pub fn take_changes(&self) -> BTreeMap<String, Option<String>> {
        std::mem::take(&mut self.contents().changes)
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn text(&self, key: &str) -> Option<String> {
        self.contents().texts.get(key).cloned()
    }

    pub(super) fn set(&self, key: String, text: Option<String>) {
        let mut contents = self.contents();
        let before = match text.clone() {
            Some(text) => contents.texts.insert(key.clone(), text),
            None => contents.texts.remove(&key),
        };
        if before != text {
            contents.changes.insert(key, text);
        }
    }

    /// The texts whose keys have this prefix, by the rest of their keys.
    pub(super) fn under(&self, prefix: &str) -> Vec<(String, String)> {
        let contents = self.contents();
        let from_there = contents.texts.range(prefix.to_owned()..);
        from_there
            .map_while(|(key, text)| Some((key.strip_prefix(prefix)?.to_owned(), text.clone())))
            .collect()
    }

    pub(super) fn get<T: DeserializeOwned>(&self, key: &str) -> Result<Option<T>> {
        let text = self.text(key);
        Ok(text.as_deref().map(serde_json::from_str).transpose()?)
    }

    pub(super) fn put(&self, key: String, value: &impl Serialize) -> Result<()> {
        self.set(key, Some(serde_json::to_string(value)?));
        Ok(())
    }

    /// By the rest of their keys, oldest first.
    pub(super) fn rows<T: DeserializeOwned>(&self, prefix: &str) -> Result<Vec<(String, Row<T>)>> {
        let parse = |(id, text): (String, String)| Ok((id, serde_json::from_str(&text)?));
        let rows = self.under(prefix).into_iter().map(parse);
        let mut rows: Vec<(String, Row<T>)> = rows.collect::<Result<_>>()?;
        rows.sort_by_key(|(_, row)| row.number);
        Ok(rows)
    }

    pub(super) fn has_game(&self, id: &str) -> bool {
        [GAME, ARCHIVED]
            .iter()
            .any(|place| self.text(&format!("{place}{id}")).is_some())
    }

    fn count_save(&self) -> Result<u64> {
        let number = self.get::<u64>(SAVES)?.unwrap_or_default() + 1;
        self.put(SAVES.to_owned(), &number)?;
        self.put(TALLIED.to_owned(), &number)?;
        Ok(number)
    }

    fn put_record(&self, game: &SavedGame, record: &Record, number: u64) -> Result<()> {
        let SavedGame { id, player, .. } = game;
        let before = self.get::<Row<Record>>(&format!("{RESULT}{id}"))?;
        let (number, mut players) =
            before.map_or((number, Vec::new()), |row| (row.number, row.players));
        if !players.contains(&player.id) {
            players.insert(0, player.id.clone());
            let read = |key: &str| self.item(&player.device, key);
            for (key, text) in tally::add(&player.id, record, &read)? {
                self.put_item(&player.device, &key, Some(&text))?;
            }
        }
        let row = Row {
            number,
            device: player.device.clone(),
            players,
            value: record.clone(),
        };
        self.put(format!("{RECORD}{id}"), &row)?;
        self.put(format!("{RESULT}{id}"), &row)?;
        if record.merit().is_none() {
            return Ok(());
        }
        let mut top = self.top(record.board())?;
        top.retain(|(other, _)| other != id);
        top.push((id.clone(), row));
        self.put_top(record.board(), top)
    }

    fn top(&self, board: Board) -> Result<Records> {
        Ok(self
            .get(&format!("{TOP}{}", board.id()))?
            .unwrap_or_default())
    }

    /// Keeps the best of some ranked wins as a board's top ten.
    pub(super) fn put_top(&self, board: Board, mut wins: Records) -> Result<()> {
        // Adding zero turns -0.0 into 0.0.
        let merit = |row: &Row<Record>| row.value.merit().unwrap_or_default() + 0.0;
        wins.sort_by(|(_, one), (_, other)| {
            let by_age = (other.value.date, other.number).cmp(&(one.value.date, one.number));
            merit(other).total_cmp(&merit(one)).then(by_age)
        });
        wins.truncate(TOP_TEN);
        self.put(format!("{TOP}{}", board.id()), &wins)
    }
}

impl Store for Memory {
    fn game(&self, id: &str) -> Result<Option<SavedGame>> {
        let row: Option<Row<_>> = match self.get(&format!("{GAME}{id}"))? {
            None => self.get(&format!("{ARCHIVED}{id}"))?,
            recent => recent,
        };
        Ok(row.map(|row| row.value))
    }

    fn games(&self, device: &str) -> Result<Vec<SavedGame>> {
        let rows = self.rows(GAME)?.into_iter().rev().map(|(_, row)| row);
        let on_device = rows.filter(|row| row.device == device);
        Ok(on_device.map(|row| row.value).collect())
    }

    fn games_under(&self, prefix: &str) -> Result<Vec<SavedGame>> {
        let mut rows = self.rows(&format!("{ARCHIVED}{prefix}"))?;
        rows.extend(self.rows(&format!("{GAME}{prefix}"))?);
        Ok(rows.into_iter().map(|(_, row)| row.value).collect())
    }

    fn put_game(
        &self,
        game: &SavedGame,
        deal: &Arc<Deal>,
        record: Option<&Record>,
    ) -> Result<Save> {
        let is_extended =
            |stored: SavedGame| stored.deal == game.deal && game.moves.starts_with(&stored.moves);
        if !self.game(&game.id)?.is_none_or(is_extended) {
            return Ok(Save::Conflict);
        }
        let deal_key = format!("deal/{}", game.deal);
        if !self.contents().texts.contains_key(&deal_key) {
            self.set(deal_key, Some(deal.to_json()));
        }
        self.contents().deal = Some(Arc::clone(deal));
        let row = Row {
            number: self.count_save()?,
            device: game.player.device.clone(),
            players: Vec::new(),
            value: game,
        };
        self.set(format!("{ARCHIVED}{}", game.id), None);
        self.put(format!("{GAME}{}", game.id), &row)?;
        if let Some(record) = record {
            self.put_record(game, record, row.number)?;
        }
        Ok(Save::Saved)
    }

    fn drop_game(&self, id: &str) -> Result<()> {
        let Some(game) = self.game(id)? else {
            return Ok(());
        };
        for place in [GAME, ARCHIVED, RESULT] {
            self.set(format!("{place}{id}"), None);
        }
        // A day's deal stays for the first try at it, which may be archived.
        let is_daily = (game.origin.settings).is_some_and(|settings| settings.mode == Mode::Daily);
        let others = self.rows::<SavedGame>(GAME)?;
        if !is_daily
            && others
                .iter()
                .all(|(_, other)| other.value.deal != game.deal)
        {
            self.set(format!("deal/{}", game.deal), None);
        }
        Ok(())
    }

    fn archive_game(&self, id: &str) -> Result<()> {
        if let Some(text) = self.text(&format!("{GAME}{id}")) {
            self.set(format!("{ARCHIVED}{id}"), Some(text));
            self.set(format!("{GAME}{id}"), None);
        }
        Ok(())
    }

    fn deal(&self, digest: &str) -> Result<Arc<Deal>> {
        let in_play = self.contents().deal.clone();
        if let Some(deal) = in_play.filter(|deal| deal.digest() == digest) {
            return Ok(deal);
        }
        let json = self.text(&format!("deal/{digest}"));
        Ok(Arc::new(Deal::from_json(&json.ok_or(Fault::DamagedDeal)?)?))
    }

    fn record(&self, id: &str) -> Result<Option<Record>> {
        let row = self.get::<Row<Record>>(&format!("{RESULT}{id}"))?;
        Ok(row.map(|row| row.value))
    }

    fn top_ten(&self, board: Board) -> Result<Vec<(String, Record)>> {
        let top = self.top(board)?.into_iter();
        Ok(top.map(|(id, row)| (id, row.value)).collect())
    }

    /// The texts under `record/` get their names from the roster when they are next read.
    fn relabel(&self, player: &Player) -> Result<()> {
        for place in [GAME, ARCHIVED] {
            for (id, mut row) in self.rows::<SavedGame>(place)? {
                if row.device == player.device && row.value.player.id == player.id {
                    row.value.player = player.clone();
                    self.put(format!("{place}{id}"), &row)?;
                }
            }
        }
        let relabel = |row: &mut Row<Record>| {
            if row.device == player.device && row.players.first() == Some(&player.id) {
                row.value.name = player.name.to_string();
            }
        };
        for (id, mut row) in self.rows(RESULT)? {
            relabel(&mut row);
            self.put(format!("{RESULT}{id}"), &row)?;
        }
        Board::all().try_for_each(|board| {
            let mut top = self.top(board)?;
            top.iter_mut().for_each(|(_, row)| relabel(row));
            self.put_top(board, top)
        })
    }

    fn item(&self, device: &str, key: &str) -> Result<Option<String>> {
        Ok(self.text(&format!("item/{device}/{key}")))
    }

    fn put_item(&self, device: &str, key: &str, text: Option<&str>) -> Result<()> {
        self.set(format!("item/{device}/{key}"), text.map(str::to_owned));
        Ok(())
    }

    fn keys(&self, device: &str, prefix: &str) -> Result<Vec<String>> {
        let (contents, start) = (self.contents(), format!("item/{device}/"));
        let keys = contents.texts.range(format!("{start}{prefix}")..);
        let keys = keys.map_while(|(key, _)| key.strip_prefix(&start));
        let wanted = keys.take_while(|key| key.starts_with(prefix));
        Ok(wanted.map(str::to_owned).collect())
    }
}
