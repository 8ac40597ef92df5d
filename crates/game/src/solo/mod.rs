//! One player over time: beginning, playing and saving games, and what they add up to.

mod daily;
mod follow;
mod friend;
mod homework;
mod learn;
mod players;
mod shelf;

use std::cell::{Cell, RefCell};
use std::sync::Arc;

pub use daily::{Day, Tried};
pub use homework::{HandInChanges, HandIns, HomeworkState};
pub use learn::{Mastery, Progress, Recap, WordResult, WordState};
use serde::{Serialize, Serializer};
pub use shelf::{Offer, Shelf, has_meanings, modes_for};

use super::deal::{self, Deal, ListId, Met, Mode, Settings};
use super::moves::Move;
use super::player::Player;
use super::session::{Board, Command, ExpectedState, Record, Refusal, Score, Session};
use super::store::roster::{self, Roster};
use super::store::{Save, SavedGame, Store};
pub use super::tally::Statistics;
use super::tally::Totals;
use super::{Error, Fault, Moment, Result, ensure};
use dice::Dice;
use lists::{WordList, built_in};

/// A device keeps this many games that are under way.
const UNFINISHED_KEPT: usize = 20;
/// It also keeps this many that are finished, and this many that have no move.
const OTHERS_KEPT: usize = 5;

/// A player at one moment, with all that the mid end needs from outside.
pub struct Solo<'a> {
    pub shelf: Shelf<'a>,
    pub player: Player,
    pub now: Moment,
    /// Whether the store is one that a browser may erase after a week without a visit.
    pub may_forget: bool,
    store: &'a dyn Store,
    /// Whether the roster has yet to learn of the player, or of their name.
    is_newcomer: Cell<bool>,
    dice: RefCell<Dice>,
    trouble: RefCell<Option<Error>>,
}

/// A game that has been recorded.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub record: Record,
    /// Its place in `top`, from 1.
    pub place: Option<usize>,
    pub top: Vec<Score>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Scores {
    /// Every board, with its best game first.
    #[serde(serialize_with = "by_id")]
    pub boards: Vec<(Board, Vec<Score>)>,
    pub statistics: Statistics,
}

impl Scores {
    /// Everybody's boards, beside somebody's statistics.
    pub fn new(store: &dyn Store, statistics: Statistics) -> Result<Self> {
        let board = |board| {
            let top = store.top_ten(board)?.into_iter();
            Ok((board, top.map(|(_, record)| record.into()).collect()))
        };
        let boards = Board::all().map(board).collect::<Result<_>>()?;
        Ok(Self { boards, statistics })
    }
}

impl<'a> Solo<'a> {
    /// `files` are the lists that the front end has read. The player is the one on `player`'s
    /// device whom its name chooses. `dice` must be fresh.
    pub fn new(
        store: &'a dyn Store,
        files: &'a [Arc<WordList>],
        player: Player,
        now: Moment,
        dice: Dice,
    ) -> Self {
        let shelf = Shelf::new(store, files, &player.device);
        let (player, is_newcomer, trouble) = match Roster::read(store, &player.device) {
            Ok(roster) => {
                let player = roster.choose(player.name);
                let is_newcomer = roster.lacks(&player);
                (player, is_newcomer, None)
            }
            Err(error) => (player, false, Some(error)),
        };
        Self {
            shelf,
            player,
            is_newcomer: is_newcomer.into(),
            now,
            may_forget: false,
            store,
            dice: dice.into(),
            trouble: trouble.into(),
        }
    }

    /// The store's last failure, if a game has gone on in spite of one. The next save makes up
    /// for it, since each holds the whole game.
    pub fn trouble(&self) -> Option<Error> {
        self.trouble.take()
    }

    /// Starts a game in the light of the player's past: a puzzle is one not met before, and a
    /// daily game is the first try, its continuation, or practice.
    pub fn begin(&self, settings: &Settings) -> Result<Session> {
        if settings.mode == Mode::Learn {
            return self.sit_down(settings);
        }
        let list = match deal::practice_words(settings) {
            Some(list) => list?,
            None => self.shelf.list(settings)?,
        };
        let mut session = match settings.mode {
            Mode::Daily => self.daily(settings.date.unwrap_or(self.now.today()), &list)?,
            _ => self.session(Arc::new(self.draw(settings, &list)?)),
        };
        session.origin.settings = Some(settings.clone());
        Ok(self.open(session))
    }

    /// What follows a game: the next round of its sitting, or another game of its kind.
    pub fn next(&self, session: &Session) -> Result<Session> {
        if let (Some(_), Some(settings)) = (&session.origin.sitting, &session.origin.settings) {
            return self.go_on(session, settings);
        }
        let (terms, language) = (&session.deal().terms, session.deal().alphabet().code());
        // The list may be gone, and a game from a link has none.
        let chosen = session
            .origin
            .settings
            .clone()
            .filter(|it| self.shelf.has(it));
        let settings = chosen.unwrap_or_else(|| Settings {
            list: if built_in::LANGUAGES.contains(&language) {
                ListId::BuiltIn(language.to_owned())
            } else {
                ListId::Unchosen
            },
            difficulty: terms.difficulty.unwrap_or_default(),
            ..Settings::new(terms.mode)
        });
        self.begin(&settings.next())
    }

    /// Applies a command and saves the game. If it has moved on elsewhere, the command is not
    /// played, and the session catches up.
    pub fn play(&self, session: &mut Session, command: &Command) -> Result<(), Refusal> {
        session.apply(command)?;
        if self.save(session) == Save::Conflict {
            return Err(Refusal::PlayedElsewhere);
        }
        self.keep_sitting(session);
        Ok(())
    }

    /// As [`play`](Self::play), for a page that may be showing an earlier state.
    pub fn play_expecting(
        &self,
        session: &mut Session,
        expected: &ExpectedState,
        command: &Command,
    ) -> Result<(), Refusal> {
        if expected.is_of(session) {
            self.play(session, command)
        } else {
            expected.objection(session, command).map_or(Ok(()), Err)
        }
    }

    /// A finished evil game again as practice, from just before a turn, counted from 1.
    pub fn retry(&self, game: &Session, turn: usize, perfectly: bool) -> Result<Session> {
        ensure(
            game.is_over() && game.deal().terms.mode.is_evil(),
            Fault::NothingToReview,
        )?;
        let mut moves = game.moves().to_vec();
        moves.retain(|made| !matches!(made, Move::Hint { .. }));
        ensure(
            (1..=moves.len()).contains(&turn),
            Fault::NoSuchTurn { turns: moves.len() },
        )?;
        moves.truncate(turn - 1);
        let mut session = self.session(Arc::clone(game.deal())).replay(moves)?;
        (session.practice, session.origin) = (true, game.origin.clone());
        session.origin.is_shown = perfectly;
        session.origin.review_of = Some(game.id.clone());
        if perfectly {
            session.play_perfectly();
        }
        Ok(self.open(session))
    }

    /// Gives a game that has no name this player's.
    pub fn sign(&self, session: &mut Session) {
        if session.player.name.is_none() && !self.player.name.is_none() {
            session.player = self.player.clone();
            self.save(session);
        }
    }

    /// One of this device's games.
    pub fn game(&self, id: &str) -> Result<Session> {
        let saved = self
            .store
            .game(id)?
            .filter(|game| game.player.device == self.player.device);
        self.restore(saved.ok_or(Fault::NoSuchGame)?)
    }

    /// This device's games that pass a test, the latest first.
    pub fn games(
        &self,
        limit: usize,
        is_wanted: impl Fn(&SavedGame) -> bool,
    ) -> Result<Vec<Session>> {
        let games = self.store.games(&self.player.device)?.into_iter();
        games
            .filter(is_wanted)
            .take(limit)
            .map(|game| self.restore(game))
            .collect()
    }

    /// The game that was left last with a move made, or in the middle of a sitting.
    pub fn interrupted(&self) -> Result<Option<Session>> {
        let is_begun = |game: &SavedGame| !game.moves.is_empty() || game.origin.sitting.is_some();
        Ok(self.games(1, |game| !game.is_over && is_begun(game))?.pop())
    }

    pub fn finish(&self, session: &Session) -> Option<Finish> {
        if !session.is_over() {
            return None;
        }
        let record = self.tolerate(self.store.record(&session.id)).flatten()?;
        let top = self.tolerate(self.store.top_ten(record.board()))?;
        let place = top
            .iter()
            .position(|(id, _)| *id == session.id)
            .map(|index| index + 1);
        let top = top.into_iter().map(|(_, record)| record.into()).collect();
        Some(Finish { record, place, top })
    }

    pub fn statistics(&self) -> Statistics {
        let totals: Totals = self.tally_or_empty(Totals::KEY);
        totals.statistics(self.now.today())
    }

    /// The terminals' name for [`statistics`](Self::statistics).
    pub fn history(&self) -> Statistics {
        self.statistics()
    }

    pub fn scores(&self, statistics: &Statistics) -> Result<Scores> {
        Scores::new(self.store, statistics.clone())
    }

    /// Takes one of this device's games off the list of those in progress.
    pub fn dismiss(&self, id: &str) -> Result<()> {
        let saved = self.store.game(id)?;
        let open = saved.filter(|game| game.player.device == self.player.device && !game.is_over);
        open.map_or(Ok(()), |game| self.put_away(&game))
    }

    /// Takes a game out of the device's recent ones. Its record stays.
    pub fn put_away(&self, game: &SavedGame) -> Result<()> {
        if daily::is_first_try(game) {
            self.store.archive_game(&game.id)
        } else {
            self.store.drop_game(&game.id)
        }
    }

    /// Saves a game that is about to be shown, and makes room for it.
    pub(super) fn open(&self, mut session: Session) -> Session {
        self.save(&mut session);
        self.tolerate(self.drop_old_games());
        session
    }

    pub(super) fn session(&self, deal: Arc<Deal>) -> Session {
        Session::new(self.dice.borrow_mut().token(), self.player.clone(), deal)
    }

    fn draw(&self, settings: &Settings, list: &WordList) -> Result<Deal> {
        let dice = &mut self.dice.borrow_mut();
        if settings.mode.is_evil() || settings.seed.is_some() {
            return Deal::draw(settings, list, &mut Met::new(), dice);
        }
        let Player { id, name, device } = &self.player;
        // Format 1 knew a list by its name alone.
        let keys = [
            format!("met/{id}/{}", list.id()),
            format!("seen/{name}/{}", list.name()),
        ];
        let stored = keys
            .iter()
            .find_map(|key| self.tolerate(self.store.item(device, key))?);
        let mut met = serde_json::from_str(stored.as_deref().unwrap_or("[]"))?;
        let deal = Deal::draw(settings, list, &mut met, dice)?;
        self.tolerate(
            self.store
                .put_item(device, &keys[0], Some(&serde_json::to_string(&met)?)),
        );
        Ok(deal)
    }

    /// After a conflict, the session becomes the stored game.
    fn save(&self, session: &mut Session) -> Save {
        if self.is_newcomer.take() {
            self.tolerate(roster::enrol(self.store, &self.player));
        }
        let saved = SavedGame {
            id: session.id.clone(),
            player: session.player.clone(),
            practice: session.practice,
            origin: session.origin.clone(),
            deal: session.deal().digest().to_owned(),
            moves: session.moves().to_vec(),
            is_over: session.is_over(),
        };
        // A game is recorded once, however often it is saved. Only its name can still change.
        let record = session.record(self.now.today()).map(|new| Record {
            name: new.name.clone(),
            ..self
                .tolerate(self.store.record(&saved.id))
                .flatten()
                .unwrap_or(new)
        });
        if self.tolerate(self.store.put_game(&saved, session.deal(), record.as_ref()))
            != Some(Save::Conflict)
        {
            return Save::Saved;
        }
        if let Some(stored) = self.tolerate(self.game(&saved.id)) {
            *session = stored;
        }
        Save::Conflict
    }

    fn restore(&self, saved: SavedGame) -> Result<Session> {
        let mut session = Session::new(saved.id, saved.player, self.store.deal(&saved.deal)?);
        (session.practice, session.origin) = (saved.practice, saved.origin);
        let mut session = session.replay(saved.moves)?;
        if session.is_late(self.now.today()) {
            // Once it is over, its record knows whether it ended in time.
            let record = self.store.record(&session.id)?;
            session.practice |= record.is_none_or(|record| record.is_practice());
        }
        Ok(session)
    }

    fn drop_old_games(&self) -> Result<()> {
        let (mut finished, mut untouched, mut unfinished) =
            (OTHERS_KEPT, OTHERS_KEPT, UNFINISHED_KEPT);
        let games = self.store.games(&self.player.device)?;
        // The games that a kept one leads back to. The latest come first, so these come later.
        let mut reviewed = Vec::new();
        for game in &games {
            let room = match game.moves.is_empty() && game.origin.sitting.is_none() {
                _ if game.is_over => &mut finished,
                true => &mut untouched,
                false => &mut unfinished,
            };
            match room.checked_sub(1) {
                Some(left) => *room = left,
                None if reviewed.contains(&&game.id) => {}
                None => {
                    self.put_away(game)?;
                    continue;
                }
            }
            reviewed.extend(&game.origin.review_of);
        }
        Ok(())
    }

    fn tolerate<T>(&self, result: Result<T>) -> Option<T> {
        result
            .map_err(|error| self.trouble.replace(Some(error)))
            .ok()
    }
}

fn by_id<S: Serializer>(boards: &[(Board, Vec<Score>)], out: S) -> Result<S::Ok, S::Error> {
    out.collect_map(boards.iter().map(|(board, top)| (board.id(), top)))
}
