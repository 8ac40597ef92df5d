//! Keeping a player's games, and counting those that end.

use std::cmp::Reverse;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::daily::Day;
use crate::moves::{Call, Move};
use crate::players::PlayerId;
use crate::review::Outcome;
use crate::scores::{Ranking, Record, Totals, history};
use crate::session::{Command, ExpectedState, Refusal, Session};
use crate::settings::Settings;
use crate::storage::Transaction;
use crate::{Fault, Result, Solo, deal};

/// A player keeps this many games that are under way.
const UNFINISHED_KEPT: usize = 20;
/// They also keep this many that are finished, and this many that have no move.
const OTHERS_KEPT: usize = 5;

/// Where the games at hand are kept.
const AT_HAND: &str = "game/";
/// First tries at daily games stay for good, so that the calendar can lead back to each.
const ARCHIVED: &str = "archived/";

/// Where a game came from, and so what follows it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub settings: Option<Settings>,
    /// The game from whose review it was begun.
    pub review_of: Option<String>,
    /// The result of the friend whose link led to it.
    pub friend: Option<Outcome>,
    pub is_first_try: bool,
}

/// A game as it is stored.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: String,
    /// The deal's digest.
    pub deal: String,
    pub moves: Vec<Move>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub calls: Vec<Call>,
    pub practice: bool,
    pub is_shown: bool,
    pub origin: Origin,
    /// Once the game is over.
    pub record: Option<Record>,
    /// When it was begun or last moved in, in milliseconds since 1970.
    pub moved_at: i64,
}

/// A stored game that is ready to be played or shown.
pub struct SoloGame {
    pub session: Session,
    pub origin: Origin,
    pub record: Option<Record>,
    pub moved_at: i64,
}

impl SavedGame {
    /// Whether it was left part way.
    pub fn is_unfinished(&self) -> bool {
        self.record.is_none() && self.progress() > (0, 0)
    }

    /// How far it has come: its moves, and then its calls.
    pub fn progress(&self) -> (usize, usize) {
        (self.moves.len(), self.calls.len())
    }
}

impl Solo<'_> {
    /// One of this player's games. Another player's cannot be found.
    pub fn game(&self, id: &str) -> Result<SoloGame> {
        self.restore(self.saved_game(id)?.ok_or(Fault::NoSuchGame)?)
    }

    pub fn saved_game(&self, id: &str) -> Result<Option<SavedGame>> {
        match self.tx.get(&self.game_key(AT_HAND, id))? {
            None => self.tx.get(&self.game_key(ARCHIVED, id)),
            at_hand => Ok(at_hand),
        }
    }

    /// This player's games at hand, the latest first.
    pub fn saved_games(&self) -> Result<Vec<SavedGame>> {
        let mut games: Vec<SavedGame> = self.tx.values(&self.game_key(AT_HAND, ""))?;
        games.sort_by_key(|game| Reverse(game.moved_at));
        Ok(games)
    }

    /// This player's games that were left part way, the latest first. The first page asks for
    /// these each time, so a finished game is passed over without being read.
    pub fn unfinished_games(&self) -> Result<Vec<SavedGame>> {
        #[derive(Deserialize)]
        struct Brief {
            record: Option<IgnoredAny>,
        }
        let mut games = Vec::new();
        for (id, brief) in self.tx.scan::<Brief>(&self.game_key(AT_HAND, ""))? {
            if brief.record.is_none() {
                games.extend(self.saved_game(&id)?.filter(SavedGame::is_unfinished));
            }
        }
        games.sort_by_key(|game| Reverse(game.moved_at));
        Ok(games)
    }

    pub fn archived_games(&self) -> Result<Vec<SavedGame>> {
        self.tx.values(&self.game_key(ARCHIVED, ""))
    }

    /// Replays a stored game on its deal.
    pub fn restore(&self, saved: SavedGame) -> Result<SoloGame> {
        let deal = deal::load(self.tx, &saved.deal)?;
        // A daily game may run past midnight, but it cannot be put aside for a day. A friend who
        // lives further east can send it a day early.
        let days_late = deal.terms.date.map(|date| (self.today() - date).get_days());
        let is_late = saved.record.is_none() && !matches!(days_late, None | Some(-1..=1));
        let mut session = Session::new(saved.id, deal, saved.moves)?;
        session.practice = saved.practice || is_late;
        session.is_shown = saved.is_shown;
        session.calls = saved.calls;
        Ok(SoloGame {
            session,
            origin: saved.origin,
            record: saved.record,
            moved_at: saved.moved_at,
        })
    }

    /// Plays a command and saves the game, or says why the command does not count.
    pub fn play(
        &mut self,
        expected: &ExpectedState,
        command: &Command,
    ) -> Result<(SoloGame, Option<Refusal>)> {
        let mut game = self.game(&expected.game)?;
        if !expected.holds_for(&game.session) {
            let refusal = expected.refusal(&game.session, command);
            return Ok((game, refusal));
        }
        let session = &mut game.session;
        let refusal = match command {
            Command::Call(word) if session.deal().terms.mode.is_evil() => session.call(word).err(),
            _ => session.apply(command).err(),
        };
        if refusal.is_none() {
            self.save(&mut game)?;
        }
        Ok((game, refusal))
    }

    /// Saves a new game as the player's latest, and puts away the oldest.
    pub fn open(&mut self, session: Session, origin: Origin) -> Result<SoloGame> {
        let latest = self.saved_games()?.first().map_or(0, |game| game.moved_at);
        let mut game = SoloGame {
            session,
            origin,
            record: None,
            moved_at: latest,
        };
        deal::keep(self.tx, game.session.deal())?;
        self.save(&mut game)?;
        self.put_away_old_games()?;
        Ok(game)
    }

    /// Saves a stored game, and counts it if it has just ended.
    pub fn save(&mut self, game: &mut SoloGame) -> Result<()> {
        let session = &game.session;
        if game.record.is_none()
            && let Some(record) = Record::of(session, self.today())
        {
            count(self.tx, &self.player.id, &session.id, &record)?;
            game.record = Some(record);
        }
        // The order of the games must survive a clock that is set back.
        game.moved_at = self.now.millis.max(game.moved_at.saturating_add(1));
        self.put_game(&SavedGame {
            id: session.id.clone(),
            deal: session.deal().digest().to_owned(),
            moves: session.moves().to_vec(),
            calls: session.calls.clone(),
            practice: session.practice,
            is_shown: session.is_shown,
            origin: game.origin.clone(),
            record: game.record.clone(),
            moved_at: game.moved_at,
        })
    }

    /// Stores a game among those at hand. Its deal must have been [kept](deal::keep) for it.
    pub fn put_game(&mut self, game: &SavedGame) -> Result<()> {
        if game.origin.is_first_try {
            self.tx.remove(&self.game_key(ARCHIVED, &game.id))?;
        }
        self.tx.put(&self.game_key(AT_HAND, &game.id), game)
    }

    /// Takes a game off the list of those in progress.
    pub fn dismiss(&mut self, id: &str) -> Result<()> {
        match self.saved_game(id)? {
            Some(game) if game.record.is_none() => self.put_away(&game),
            _ => Ok(()),
        }
    }

    /// Takes a game out of those at hand. Its record stays in the history.
    pub fn put_away(&mut self, game: &SavedGame) -> Result<()> {
        let key = self.game_key(AT_HAND, &game.id);
        // Another request may have put it away since it was listed, and released its deal.
        if self.tx.text(&key)?.is_none() {
            return Ok(());
        }
        self.tx.remove(&key)?;
        if game.origin.is_first_try {
            self.tx.put(&self.game_key(ARCHIVED, &game.id), game)
        } else {
            deal::release(self.tx, &game.deal)
        }
    }

    /// Removes a player of this device with everything of theirs. If it is this player, the
    /// request goes on as the first of the others.
    pub fn remove_player(&mut self, id: &PlayerId) -> Result<()> {
        let mut roster = self.roster()?;
        if !roster.ids.contains(id) {
            return Err(Fault::NoSuchPlayer.into());
        }
        roster.ids.retain(|other| other != id);
        let first = roster.ids.first().ok_or(Fault::OnlyPlayer)?;
        roster.save(self.tx, self.device)?;
        if roster.current.as_ref() == Some(id) || self.player.id == *id {
            self.switch_player(first)?;
        }
        for place in [AT_HAND, ARCHIVED] {
            for game in self.tx.values::<SavedGame>(&format!("{place}{id}/"))? {
                deal::release(self.tx, &game.deal)?;
            }
        }
        for prefix in id.prefixes() {
            self.tx.remove_all(&prefix)?;
        }
        // The others' wins move up into the places that are now free.
        Ranking::clear(self.tx)?;
        for row in history::all::<Record>(self.tx, history::GAME)? {
            Ranking::enter(self.tx, &row.player, &row.id, &row.record)?;
        }
        Ok(())
    }

    fn put_away_old_games(&mut self) -> Result<()> {
        let mut finished = 0;
        let mut unfinished = 0;
        let mut untouched = 0;
        // A game whose review led to a kept one stays too. It is older, so it comes later.
        let mut reviewed = Vec::new();
        for game in self.saved_games()? {
            let (kept, most) = if game.record.is_some() {
                (&mut finished, OTHERS_KEPT)
            } else if game.is_unfinished() {
                (&mut unfinished, UNFINISHED_KEPT)
            } else {
                (&mut untouched, OTHERS_KEPT)
            };
            if *kept < most || reviewed.contains(&game.id) {
                reviewed.extend(game.origin.review_of);
                *kept += 1;
            } else {
                self.put_away(&game)?;
            }
        }
        Ok(())
    }

    fn game_key(&self, place: &str, id: &str) -> String {
        format!("{place}{}/{id}", self.player.id)
    }
}

/// Adds a finished game to the history, its top ten, and its player's totals and days.
pub fn count(tx: &mut Transaction, player: &PlayerId, game: &str, record: &Record) -> Result<()> {
    history::add(tx, history::GAME, player, game, record)?;
    Ranking::enter(tx, player, game, record)?;
    Totals::count(tx, player, record)?;
    Day::count(tx, player, record)
}

/// Drops all but the latest `most` games of the whole store, which bounds what visitors can make a
/// server keep. Their records stay.
pub fn drop_oldest(tx: &mut Transaction, most: usize) -> Result<()> {
    #[derive(Deserialize)]
    struct Brief {
        deal: String,
        moved_at: i64,
    }
    let mut games = Vec::new();
    for place in [AT_HAND, ARCHIVED] {
        for (rest, game) in tx.scan::<Brief>(place)? {
            games.push((format!("{place}{rest}"), game));
        }
    }
    games.sort_by_key(|(_, game)| Reverse(game.moved_at));
    for (key, game) in games.iter().skip(most) {
        // As in `put_away`, it may be gone already.
        if tx.text(key)?.is_some() {
            tx.remove(key)?;
            deal::release(tx, &game.deal)?;
        }
    }
    Ok(())
}
