//! A browser's whole progress at once: upgrading it, exporting it and importing it. Each needs
//! the records, which play leaves unloaded.

use std::collections::{BTreeMap, HashMap};
use std::fmt;

use serde::{Deserialize, Serialize};

use super::memory::{ARCHIVED, GAME, RECORD, RESULT, Records, Row, SAVES, TALLIED};
use super::roster::{self, Roster};
use super::{Memory, SavedGame, Store, notes};
use crate::deal::{ListId, Mode};
use crate::player::{Name, Player};
use crate::session::{Board, Record};
use crate::{Error, Fault, Result, ensure, tally};
use lists::{Packed, WordList};
use messages::say;

const FORMAT: u64 = 2;
const DEVICE: &str = Player::BROWSER;

/// What the page remembers by itself: who is playing, and how they like things.
#[derive(Default, Serialize, Deserialize)]
pub struct Visitor {
    pub name: String,
    pub preferences: BTreeMap<String, String>,
}

/// The file that progress is exported to.
#[derive(Serialize, Deserialize)]
struct Export {
    hangman_progress: u64,
    #[serde(default)]
    visitor: Visitor,
    texts: BTreeMap<String, String>,
}

/// What an import has added. It prints as a message.
pub struct Imported {
    /// The player who exported the file, by the name that they have here.
    pub visitor: Visitor,
    pub games: usize,
    pub rounds: usize,
    pub lists: usize,
    /// The new names of the lists whose names were taken.
    pub renamed: Vec<String>,
    pub has_changed: bool,
}

/// From the ids in an export to the ids here.
type Ids = HashMap<String, String>;

impl Memory {
    /// Whether a release that keeps format 1 was the last to save a game.
    pub fn needs_upgrade(&self) -> bool {
        self.text(SAVES) != self.text(TALLIED)
    }

    /// Gives the games and records of format 1 their players' ids, and works out all that follows
    /// from the records.
    pub fn upgrade(&self) -> Result<()> {
        let mut records = self.rows::<Record>(RECORD)?;
        let is_old = |row: &&mut Row<Record>| row.players.is_empty();
        let old: Vec<_> = records
            .iter_mut()
            .map(|(_, row)| row)
            .filter(is_old)
            .collect();
        let old_roster = Roster::of_old_records(DEVICE, old.iter().map(|row| &row.value));
        for row in old {
            row.players = old_roster.owners_of_old(&row.value);
        }
        let mut players = old_roster.players;
        for (id, mut row) in self.rows::<SavedGame>(GAME)? {
            if row.value.player.id.is_empty() {
                row.value.player.id = row.value.player.name.key();
                self.put(format!("{GAME}{id}"), &row)?;
                players.push(row.value.player);
            }
        }
        for player in players {
            if self.item(DEVICE, &roster::item_key(&player))?.is_none() {
                roster::enrol(self, &player)?;
            }
        }
        self.set(TALLIED.to_owned(), self.text(SAVES));
        self.put_records(records)
    }

    pub fn export(&self, visitor: Visitor) -> Result<String> {
        Ok(serde_json::to_string(&Export {
            hangman_progress: FORMAT,
            visitor,
            texts: self.under("").into_iter().collect(),
        })?)
    }

    /// Adds what an export has and this store lacks, so that importing twice, or an older file,
    /// loses nothing. A file that is unsound anywhere adds nothing. `name` is playing here.
    pub fn import(&self, file: &str, name: Name) -> Result<Imported> {
        let (theirs, mut visitor) = read(file)?;
        let ours = self.rows::<Record>(RECORD)?;
        let exporter =
            Roster::read(&theirs, DEVICE)?.choose(Name::or_none(&visitor.name).unwrap_or_default());
        let players = self.import_players(&theirs, &exporter.id, name)?;
        if let Some(here) = Roster::read(self, DEVICE)?.with_id(id_here(&players, &exporter.id)) {
            visitor.name = here.name.to_string();
        }

        let kept_lists = self.keys(DEVICE, ListId::OWN_PREFIX)?;
        let lists = self.import_lists(&theirs)?;
        let new_lists = lists.iter().filter(|(_, id)| !kept_lists.contains(id));
        let renamed = new_lists.clone().filter(|(theirs, ours)| theirs != ours);
        let mut renamed: Vec<_> = renamed
            .map(|(_, id)| id[ListId::OWN_PREFIX.len()..].to_owned())
            .collect();
        renamed.sort();

        let size = || self.under("").len();
        let size_before = size();
        self.import_items(&theirs, &players, &lists)?;
        self.import_games(&theirs, &players, &lists)?;
        let added = self.new_records(&theirs, &players)?;
        let rounds = added
            .iter()
            .filter(|(_, row)| row.value.game == Mode::Learn)
            .count();
        let games = added.len() - rounds;
        self.put_records(ours.into_iter().chain(added).collect())?;
        Ok(Imported {
            visitor,
            games,
            rounds,
            lists: new_lists.count(),
            renamed,
            has_changed: size() > size_before,
        })
    }

    /// Two players are one if they have a game or a name in common. Games that were exported
    /// without a name go to whoever is playing here, and those that were played here without one
    /// go to the exporter.
    fn import_players(&self, theirs: &Self, exporter: &str, playing: Name) -> Result<Ids> {
        let mut ids = Ids::new();
        for (id, row) in theirs.rows::<Record>(RECORD)? {
            let ours = self.get::<Row<Record>>(&format!("{RECORD}{id}"))?;
            let same = ours.filter(|ours| ours.value.moves == row.value.moves);
            if let Some(owner) = same.and_then(|ours| ours.players.into_iter().next()) {
                ids.entry(row.players[0].clone()).or_insert(owner);
            }
        }
        let mut players = Roster::read(theirs, DEVICE)?.players;
        players.sort_by_key(|player| player.name.is_none());
        for Player { id, name, .. } in players {
            let roster = Roster::read(self, DEVICE)?;
            let mut player = if name.is_none() {
                roster.choose(playing.clone())
            } else if id == exporter || roster.called(&name).is_some() {
                roster.choose(name)
            } else {
                roster.newcomer(name)
            };
            player.id = ids.entry(id).or_insert(player.id).clone();
            if roster.lacks(&player) && roster.called(&player.name).is_none() {
                roster::enrol(self, &player)?;
                self.relabel(&player)?;
            }
        }
        Ok(ids)
    }

    /// A list whose name belongs to a different one here gets a number.
    fn import_lists(&self, theirs: &Self) -> Result<Ids> {
        let mut ids = Ids::new();
        for (their_id, mut list) in theirs.lists()? {
            let name = list.name.clone();
            for copy in 2.. {
                let id = ListId::Own(list.name.clone()).to_string();
                let key = format!("item/{DEVICE}/{id}");
                let is_spoken_for = id != their_id && theirs.text(&key).is_some();
                if self
                    .get::<Packed>(&key)?
                    .map_or(!is_spoken_for, |kept| kept == list)
                {
                    self.put(key, &list)?;
                    ids.insert(their_id, id);
                    break;
                }
                list.name = format!("{name} ({copy})");
            }
        }
        Ok(ids)
    }

    fn import_items(&self, theirs: &Self, players: &Ids, lists: &Ids) -> Result<()> {
        let here = |key: &str| {
            if let Some(rest) = key.strip_prefix(notes::PREFIX) {
                let (list, rest) = rest.split_once('\t')?;
                let (player, key) = rest.split_once('\t')?;
                Some(notes::item_key(
                    id_here(lists, list),
                    id_here(players, player),
                    key,
                ))
            } else if let Some(rest) = key.strip_prefix(tally::PREFIX) {
                let (player, key) = rest.split_once('\t')?;
                Some(tally::item_key(id_here(players, player), key))
            } else {
                let is_done = key.starts_with(roster::PREFIX) || lists.contains_key(key);
                (!is_done).then(|| key.to_owned())
            }
        };
        for (key, text) in theirs.under(&format!("item/{DEVICE}/")) {
            if let Some(key) = here(&key)
                && self.item(DEVICE, &key)?.is_none()
            {
                self.put_item(DEVICE, &key, Some(&text))?;
            }
        }
        Ok(())
    }

    /// A game that both have is taken if it has gone further there.
    fn import_games(&self, theirs: &Self, players: &Ids, lists: &Ids) -> Result<()> {
        let roster = Roster::read(self, DEVICE)?;
        for place in [ARCHIVED, GAME] {
            for (
                _,
                Row {
                    value: mut game, ..
                },
            ) in theirs.rows::<SavedGame>(place)?
            {
                let player = roster.with_id(id_here(players, &game.player.id));
                game.player = player.cloned().unwrap_or(game.player);
                game.id = self.free_id(game.id, &game.player.id)?;
                if let Some(settings) = &mut game.origin.settings {
                    settings.list = id_here(lists, &settings.list.to_string()).into();
                }
                let is_news = match self.game(&game.id)? {
                    Some(stored) => stored.moves.len() < game.moves.len(),
                    None => self.text(&format!("{RECORD}{}", game.id)).is_none(),
                };
                if is_news {
                    self.put_game(&game, &theirs.deal(&game.deal)?, None)?;
                }
                if is_news && place == ARCHIVED {
                    self.archive_game(&game.id)?;
                }
            }
        }
        Ok(())
    }

    fn new_records(&self, theirs: &Self, players: &Ids) -> Result<Records> {
        let mut added = Records::new();
        for (id, mut row) in theirs.rows::<Record>(RECORD)? {
            for player in std::mem::take(&mut row.players) {
                let player = id_here(players, &player).to_owned();
                if !row.players.contains(&player) {
                    row.players.push(player);
                }
            }
            let id = self.free_id(id, &row.players[0])?;
            if self.text(&format!("{RECORD}{id}")).is_none() {
                added.push((id, row));
            }
        }
        Ok(added)
    }

    /// Two people in two browsers can have one id for their tries at a daily game.
    fn free_id(&self, id: String, player: &str) -> Result<String> {
        let record = self.get::<Row<Record>>(&format!("{RECORD}{id}"))?;
        let owners = match record {
            Some(record) => record.players,
            None => Vec::from_iter(self.game(&id)?.map(|game| game.player.id)),
        };
        Ok(
            if owners.is_empty() || owners.iter().any(|owner| owner == player) {
                id
            } else {
                format!("{id}+{player}")
            },
        )
    }

    /// Stores all the records, and works out the tallies and the top tens afresh.
    fn put_records(&self, mut records: Records) -> Result<()> {
        let roster = Roster::read(self, DEVICE)?;
        records.sort_by_key(|(_, row)| (row.value.date, row.number));
        for (id, row) in &mut records {
            let player = roster.with_id(&row.players[0]);
            if let Some(renamed) = player.filter(|player| !player.name.is(&row.value.name)) {
                row.value.name = renamed.name.to_string();
            }
            self.put(format!("{RECORD}{id}"), row)?;
            if self.has_game(id) {
                self.put(format!("{RESULT}{id}"), row)?;
            }
        }
        let games = records
            .iter()
            .map(|(_, row)| (&row.players[..], &row.value));
        for (key, text) in tally::of_all(games)? {
            self.put_item(DEVICE, &key, Some(&text))?;
        }
        records.retain(|(_, row)| row.value.merit().is_some());
        Board::all().try_for_each(|board| {
            let wins = records.iter().filter(|(_, row)| row.value.board() == board);
            self.put_top(board, wins.cloned().collect())
        })
    }

    fn lists(&self) -> Result<Vec<(String, Packed)>> {
        let lists = self.under(&format!("item/{DEVICE}/{}", ListId::OWN_PREFIX));
        let parse = |(name, json): (String, String)| {
            Ok((ListId::Own(name).into(), serde_json::from_str(&json)?))
        };
        lists.into_iter().map(parse).collect()
    }
}

fn id_here<'a>(ids: &'a Ids, theirs: &'a str) -> &'a str {
    ids.get(theirs).map_or(theirs, String::as_str)
}

/// An export of any format as a sound store of today's.
fn read(file: &str) -> Result<(Memory, Visitor)> {
    #[derive(Deserialize)]
    struct Header {
        hangman_progress: u64,
    }
    let file = file.trim_start_matches('\u{feff}');
    let header: Header = serde_json::from_str(file).map_err(|_| Fault::NotProgress)?;
    ensure(header.hangman_progress <= FORMAT, Fault::NewerProgress)?;
    let read_and_check = || {
        let Export {
            mut visitor, texts, ..
        } = serde_json::from_str(file)?;
        let store = Memory::new(texts);
        store.upgrade()?;
        // Format 1 does not say who exported it. The last name that was played under stands in.
        if header.hangman_progress == 1 {
            let mut names = store
                .games(DEVICE)?
                .into_iter()
                .map(|game| game.player.name);
            visitor.name = names
                .find(|name| !name.is_none())
                .unwrap_or_default()
                .to_string();
        }
        for game in store.games_under("")? {
            store.deal(&game.deal)?.after(&game.moves)?;
        }
        for (_, list) in store.lists()? {
            WordList::unpack(&list)?;
        }
        Ok((store, visitor))
    };
    read_and_check().map_err(|_: Error| Fault::NotProgress.into())
}

impl fmt::Display for Imported {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self {
            games,
            rounds,
            lists,
            ..
        } = *self;
        let counts = [
            (games > 0).then(|| say!("imported-games", count = games)),
            (rounds > 0).then(|| say!("imported-rounds", count = rounds)),
            (lists > 0).then(|| say!("imported-lists", count = lists)),
        ];
        let counts = counts.into_iter().flatten().collect::<Vec<_>>().join(", ");
        let mut sentences = vec![match (counts.is_empty(), self.has_changed) {
            (false, _) => say!("imported", counts = counts),
            (true, true) => say!("imported-unfinished"),
            (true, false) => say!("imported-nothing"),
        }];
        let renamed = self.renamed.iter();
        sentences.extend(renamed.map(|list| say!("imported-as", list = list)));
        if Name::or_none(&self.visitor.name).is_ok_and(|name| !name.is_none()) {
            sentences.push(say!("playing-as", name = &self.visitor.name));
        }
        out.write_str(&sentences.join(" "))
    }
}
