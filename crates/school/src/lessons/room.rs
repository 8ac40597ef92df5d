//! A room and its pupils, as a value: a request and the time go in, and the next state comes out.

use std::sync::Arc;

use dice::Dice;
use game::moves::Move;
use game::players::Name;
use game::session::{Command, ExpectedState, Refusal, Session};
use game::settings::ListId;
use game::{Moment, Result};
use jiff::civil::Date;
use messages::Message;
use output::printable;
use serde::{Deserialize, Serialize};

use super::plan::{LessonPlan, Rules};
use super::results::Play;
use super::round::LessonRound;
use super::together::{BoardStep, Together, Vote};
use crate::{Objection, SchoolFault};

const MOST_PUPILS: usize = 500;
/// For one pupil in one round.
const WRONG_ANSWERS_KEPT: usize = 20;
/// After this long without a move, a room counts as closed.
const IDLE_MILLIS: i64 = 14 * 24 * 60 * 60 * 1000;
/// The time of the latest move is only kept this precisely, so that most moves need not save it.
const ACTIVITY_MILLIS: i64 = 60_000;
/// Names that are the same in every language, and that nobody minds.
const STARS: &str = "Vega Sirius Altair Rigel Deneb Polaris Capella Antares Spica Castor Mira \
    Atlas Maia Electra Mizar Alcor Regulus Canopus Procyon Bellatrix Aldebaran Arcturus Mimosa \
    Alya Nashira Sabik Kochab Merak Alkaid Hamal Avior Naos Sadr Izar Meissa Adhara Mintaka \
    Celaeno Merope Alcyone";

/// A clone shares its rounds and pupils with the original until it changes them, so it is cheap.
#[derive(Clone, Default)]
pub struct Room {
    pub state: RoomState,
    /// Those of the present game. There is at least one.
    pub rounds: Arc<Vec<LessonRound>>,
    /// Everybody who has joined, in that order.
    pub pupils: Vec<Arc<Pupil>>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub code: String,
    /// Too long to guess, so whoever has it is exempt from the limit on wrong codes.
    pub key: String,
    /// The list's name.
    pub list: String,
    /// Rooms from release 1.1 have none.
    pub list_id: Option<ListId>,
    pub rules: Rules,
    pub opened: Date,
    /// In milliseconds since 1970, if that is known.
    pub opened_at: Option<i64>,
    pub active_at: i64,
    /// How many games it has had before the present one.
    pub earlier_games: u32,
    /// The numbers of those whose results are filed, counted from 1.
    pub filed_games: Vec<u32>,
    /// Closing a room ends its game.
    pub closed_by_teacher: bool,
    pub together: Together,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Pupil {
    /// Unique within the room.
    pub id: u32,
    /// The digest of the seat's token.
    pub seat: String,
    /// The digest of a token that all the seats in one browser share.
    pub browser: Option<String>,
    pub name: Name,
    /// Their results are hidden, and their name and browser cannot join again.
    pub removed: bool,
    /// Whether they came in after the present game had ended.
    #[serde(default)]
    pub is_waiting: bool,
    /// How many rounds they have come to.
    pub reached: u32,
    /// Those of the round that they have reached.
    pub moves: Vec<Move>,
    /// The rounds in which they have made a move, in the order of play.
    pub plays: Vec<Play>,
    pub votes: Vec<Vote>,
}

impl Room {
    pub fn rules(&self) -> Rules {
        self.state.rules
    }

    pub fn round_count(&self) -> u32 {
        self.rounds.len() as u32
    }

    /// Rounds count from 1.
    pub fn round(&self, number: u32) -> &LessonRound {
        &self.rounds[number as usize - 1]
    }

    pub fn is_closed(&self, now: Moment) -> bool {
        self.state.closed_by_teacher || self.is_idle(now)
    }

    /// It is worked out and never stored, so that a wrong clock does no lasting harm.
    fn is_idle(&self, now: Moment) -> bool {
        now.millis - self.state.active_at > IDLE_MILLIS
    }

    /// The pupils who have not been removed.
    pub fn present(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils
            .iter()
            .map(Arc::as_ref)
            .filter(|pupil| !pupil.removed)
    }

    /// The pupil whose seat has this token's digest.
    pub fn seated(&self, seat: &str) -> Result<&Pupil> {
        let pupil = self.present().find(|pupil| pupil.seat == seat);
        Ok(pupil.ok_or(SchoolFault::NoSeat)?)
    }

    pub(super) fn pupil_mut(&mut self, id: u32) -> Result<&mut Pupil> {
        let pupil = self.pupils.iter_mut().find(|pupil| pupil.id == id);
        Ok(Arc::make_mut(pupil.ok_or(SchoolFault::NoSeat)?))
    }

    /// The number of the round that a pupil is on. In a shuffled room it is not the one reached.
    pub fn round_of(&self, pupil: &Pupil) -> u32 {
        if self.rules().together {
            return self.state.together.round();
        }
        let mut order: Vec<u32> = (1..=self.round_count()).collect();
        if self.rules().shuffled {
            Dice::from_phrase(&format!("{} {}", self.state.key, pupil.seat)).shuffle(&mut order);
        }
        order[pupil.reached as usize - 1]
    }

    /// A pupil's own game, or the class's board.
    pub fn game_of(&self, pupil: &Pupil) -> Result<Session> {
        if self.rules().together {
            return self.board();
        }
        self.game(self.round_of(pupil), pupil.reached, &pupil.moves)
    }

    /// The game that the class plays together.
    pub fn board(&self) -> Result<Session> {
        let together = &self.state.together;
        self.game(together.round(), together.round(), &together.moves)
    }

    /// The rounds that the class has come to together, with their numbers.
    pub fn boards(&self) -> Result<Vec<(u32, Session)>> {
        let together = &self.state.together;
        let mut boards = Vec::new();
        for (number, moves) in (1..).zip(together.past.iter().chain([&together.moves])) {
            boards.push((number, self.game(number, number, moves)?));
        }
        Ok(boards)
    }

    /// Puts a new game in the room. The pupils keep their seats.
    pub(super) fn begin(&mut self, plan: &LessonPlan, rounds: Arc<Vec<LessonRound>>, now: Moment) {
        let state = &mut self.state;
        // A door that was locked stays locked.
        let was_locked = state.rules.locked;
        state.rules = plan.rules;
        state.rules.locked |= was_locked;
        state.list_id = Some(plan.settings.list.clone());
        state.list = rounds[0].deal.terms.list.clone();
        state.together = Together::default();
        self.rounds = rounds;
        self.reopen(now);
        for pupil in self.pupils.iter_mut().map(Arc::make_mut) {
            pupil.is_waiting = false;
            pupil.reached = 1;
            pupil.moves.clear();
            pupil.plays.clear();
            pupil.votes.clear();
        }
    }

    pub(super) fn reopen(&mut self, now: Moment) {
        self.state.closed_by_teacher = false;
        self.state.active_at = self.state.active_at.max(now.millis);
    }

    /// Adds a pupil. One who has joined before keeps their seat, so a repeated request is harmless.
    pub fn admit(
        &mut self,
        seat: &str,
        browser: Option<String>,
        name: &str,
        now: Moment,
    ) -> Result<()> {
        if self.seated(seat).is_ok() {
            return Ok(());
        }
        let is_barred = |other: &Arc<Pupil>| {
            let has_same_browser = browser.is_some() && other.browser == browser;
            other.removed && (other.seat == seat || has_same_browser)
        };
        // Between games a pupil may come in, and wait for the next.
        if self.is_idle(now) {
            return Err(SchoolFault::RoomClosed.into());
        }
        if self.pupils.iter().any(is_barred) {
            return Err(SchoolFault::Removed.into());
        }
        if self.rules().locked {
            return Err(SchoolFault::RoomLocked.into());
        }
        if self.present().count() >= MOST_PUPILS {
            return Err(SchoolFault::RoomFull { most: MOST_PUPILS }.into());
        }
        let id = self.pupils.last().map_or(1, |last| last.id + 1);
        let name = if self.rules().generated_names {
            self.free_star(id)
        } else {
            self.free_name(name, id)?
        };
        self.pupils.push(Arc::new(Pupil {
            id,
            seat: seat.to_owned(),
            browser,
            name,
            removed: false,
            is_waiting: self.state.closed_by_teacher,
            reached: 1,
            moves: Vec::new(),
            plays: Vec::new(),
            votes: Vec::new(),
        }));
        Ok(())
    }

    /// Makes a pupil's move or vote, or says why it does not count.
    ///
    /// `worked_out` starts empty, and keeps what the move led to. If the move then conflicts with
    /// another pupil's, it is made again without its search, which would only conflict again.
    pub fn play(
        &mut self,
        seat: &str,
        expected: &ExpectedState,
        command: &Command,
        now: Moment,
        worked_out: &mut Option<(Vec<Move>, Play)>,
    ) -> Result<Option<Message>> {
        let pupil = self.seated(seat)?;
        let id = pupil.id;
        let number = self.round_of(pupil);
        let mut game = self.game_of(pupil)?;
        self.note_move(now)?;
        if self.rules().together {
            return self.vote(id, &game, expected, command);
        }
        if !expected.holds_for(&game) {
            return Ok(expected.refusal(&game, command).map(Message::from));
        }
        if *command == Command::Hint && !self.rules().hints {
            return Ok(Some(Objection::NoHints.into()));
        }
        let mut objection = None;
        if worked_out.is_none() {
            objection = self.round(number).apply(&mut game, command).err();
        }
        // An answer of the wrong length costs nothing, but the teacher wants to see it.
        let misspelt = match (&objection, command) {
            (None, _) => None,
            (Some(said), Command::Answer(typed)) if said.code == "wrong-length" => {
                Some(printable(typed))
            }
            (Some(_), _) => return Ok(objection),
        };
        let outcome = || (game.moves().to_vec(), Play::of(number, &game));
        let (moves, mut play) = match misspelt {
            Some(_) => outcome(),
            None => worked_out.get_or_insert_with(outcome).clone(),
        };
        let pupil = self.pupil_mut(id)?;
        pupil.moves = moves;
        let earlier = pupil.plays.extract_if(.., |play| play.round == number);
        for typed in earlier.flat_map(|play| play.wrong).chain(misspelt) {
            if !play.wrong.contains(&typed) && play.wrong.len() < WRONG_ANSWERS_KEPT {
                play.wrong.push(typed);
            }
        }
        pupil.plays.push(play);
        Ok(objection)
    }

    /// Takes a pupil who has finished a round to the next, if there is one.
    pub fn next_round(&mut self, seat: &str, expected: &ExpectedState, now: Moment) -> Result<()> {
        let pupil = self.seated(seat)?;
        let game = self.game_of(pupil)?;
        let has_next = pupil.reached < self.round_count() && !self.rules().together;
        if has_next && !self.is_closed(now) && expected.holds_for(&game) && game.is_over() {
            let pupil = self.pupil_mut(pupil.id)?;
            pupil.reached += 1;
            pupil.moves.clear();
        }
        Ok(())
    }

    /// Fails unless the game is under way, and keeps the room from counting as idle.
    pub(super) fn note_move(&mut self, now: Moment) -> Result<()> {
        if self.is_closed(now) {
            return Err(SchoolFault::RoomClosed.into());
        }
        if self.rules().lobby {
            return Err(SchoolFault::NotStarted.into());
        }
        if now.millis > self.state.active_at + ACTIVITY_MILLIS {
            self.state.active_at = now.millis;
        }
        Ok(())
    }

    /// The pupils who have yet to vote on the class's next guess.
    pub fn awaited(&self) -> impl Iterator<Item = &Pupil> {
        let votes = &self.state.together.votes;
        self.present()
            .filter(|pupil| !votes.contains_key(&pupil.id))
    }

    pub(super) fn end_vote_if_all_in(&mut self) -> Result<Option<Message>> {
        if self.state.together.votes.is_empty() || self.awaited().next().is_some() {
            return Ok(None);
        }
        self.step_board(&BoardStep::EndVote)
    }

    /// Takes a step on the class's board, or says why it does not count.
    pub(super) fn step_board(&mut self, step: &BoardStep) -> Result<Option<Message>> {
        let board = &mut self.board()?;
        let together = &mut self.state.together;
        let round = &self.rounds[together.past.len()];
        let outcome = match step {
            BoardStep::EndVote => together.end_vote(round, board),
            BoardStep::Guess(command) => together.play(round, board, command),
            BoardStep::NextRound => together.next_round(board, self.rounds.len() as u32),
        };
        Ok(outcome.err())
    }

    /// What was typed as the name of the pupil with this id, unless another has it.
    pub(super) fn free_name(&self, typed: &str, id: u32) -> Result<Name> {
        let name: Name = typed.parse()?;
        let folded = name.folded();
        if self
            .pupils
            .iter()
            .any(|other| other.id != id && other.name.folded() == folded)
        {
            return Err(SchoolFault::NameTaken.into());
        }
        Ok(name)
    }

    fn vote(
        &mut self,
        pupil: u32,
        board: &Session,
        expected: &ExpectedState,
        command: &Command,
    ) -> Result<Option<Message>> {
        if !expected.holds_for(board) {
            return Ok(Some(Objection::VoteOver.into()));
        }
        let Command::Letter(typed) = command else {
            return Ok(Some(Refusal::NotOneLetter.into()));
        };
        let letter = match board.unused_letter(typed) {
            Ok(letter) => letter,
            Err(refusal) => return Ok(Some(refusal.into())),
        };
        self.state.together.votes.insert(pupil, letter);
        let round = self.state.together.round();
        let turn = board.moves().iter().filter(|made| !made.is_hint()).count();
        // A pupil may change their mind until the vote ends.
        let votes = &mut self.pupil_mut(pupil)?.votes;
        votes.retain(|earlier| (earlier.round, earlier.turn) != (round, turn));
        votes.push(Vote {
            round,
            turn,
            letter,
        });
        self.end_vote_if_all_in()
    }

    fn free_star(&self, id: u32) -> Name {
        let mut stars: Vec<&str> = STARS.split(' ').collect();
        Dice::from_phrase(&self.state.key).shuffle(&mut stars);
        let name = |number: usize| match (stars[number % stars.len()], number / stars.len()) {
            (star, 0) => star.to_owned(),
            (star, lap) => format!("{star} {}", lap + 1),
        };
        (self.pupils.len()..)
            .find_map(|number| self.free_name(&name(number), id).ok())
            .expect("the names have no end")
    }

    /// The game of the round with this number, for somebody who has come to `reached` rounds.
    fn game(&self, number: u32, reached: u32, moves: &[Move]) -> Result<Session> {
        // No two games of a room share an id, so a command for an earlier one is never played.
        let id = format!("{}-{}/{reached}", self.state.code, self.state.earlier_games);
        self.round(number).game(id, moves)
    }
}
