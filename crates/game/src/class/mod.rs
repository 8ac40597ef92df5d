//! A lesson: a teacher opens a room, and pupils play its games, each alone or all together. With
//! no phones, two [`Teams`] play on the projector.

mod acts;
mod results;
mod room;
mod store;
mod summary;
mod teams;
mod together;

use std::sync::Arc;

pub use acts::Act;
pub use results::{Play, Results, Sheet, Standing, leaderboard, standing_among};
pub use room::{MOST_PUPILS, Pupil, Room, Rules};
use serde::Deserialize;
pub use store::{Rooms, SavedSeat, Vote};
pub use summary::{HardWord, hardest_words};
pub use teams::{FINISH_POINTS, TeamAct, Teams};
pub use together::Together;
use ts_rs::TS;

use super::deal::{Deal, Settings, deal_rounds};
use super::moves::Move;
use super::player::Player;
use super::session::{Command, ExpectedState, Refusal, Session};
use super::{Fault, Moment, Result, ensure};
use dice::Dice;
use lists::WordList;

pub const MOST_ROOMS: usize = 100;
pub const MOST_ROUNDS: usize = 30;
/// No vowels, so that a code spells nothing, and nothing that looks like something else.
const CODE_CHARACTERS: &[u8] = b"BCDFGHJKMNPQRSTVWXZ23456789";
const CODE_LENGTH: usize = 6;

/// The rooms at one moment. A change that meets another is worked out again.
#[derive(Clone, Copy)]
pub struct Class<'a> {
    pub store: &'a dyn Rooms,
    pub now: Moment,
}

/// A pupil in a room, with their own game or the class's board.
pub struct Seat {
    pub room: Room,
    pub pupil: Pupil,
    pub session: Session,
}

/// What a teacher decides before a game.
#[derive(Clone, Debug, Default, Deserialize, TS)]
pub struct Plan {
    pub settings: Settings,
    pub rounds: usize,
    pub rules: Rules,
    /// If there are any, honest rounds take only these of the list's words.
    #[serde(default)]
    pub words: Vec<String>,
}

impl Plan {
    pub fn deal(&self, list: &WordList, dice: &mut Dice) -> Result<Vec<Deal>> {
        let Self {
            settings, words, ..
        } = self;
        deal_rounds(settings, list, words, self.rounds, MOST_ROUNDS, dice)
    }
}

impl Class<'_> {
    /// Returns the room's code.
    pub fn open(&self, plan: &Plan, list: &WordList, dice: &mut Dice) -> Result<String> {
        ensure(
            self.store.rooms()?.len() < MOST_ROOMS,
            Fault::TooManyRooms { most: MOST_ROOMS },
        )?;
        let rounds = plan.deal(list, dice)?;
        loop {
            let character = |_| char::from(CODE_CHARACTERS[dice.below(CODE_CHARACTERS.len())]);
            let code = (0..CODE_LENGTH).map(character).collect();
            let room = Room::new(code, dice.token(), plan.rules, list, &rounds, self.now);
            if self.store.add_room(&room, &rounds)? {
                return Ok(room.code);
            }
        }
    }

    /// Replaces a room's game. The pupils keep their seats, and the old game's results are filed.
    pub fn next_game(
        &self,
        code: &str,
        plan: &Plan,
        list: &WordList,
        dice: &mut Dice,
    ) -> Result<()> {
        let rounds = plan.deal(list, dice)?;
        loop {
            let old = self.room(code)?;
            let results = Some(self.results(&old)?).filter(Results::has_plays);
            let room = old.followed_by(plan.rules, list, &rounds, self.now);
            let sheets = self.store.sheets(code)?;
            let pupils: Vec<_> = sheets
                .iter()
                .map(|sheet| Pupil {
                    reached: 1,
                    round: room.round_for(&sheet.pupil.device, 1),
                    ..sheet.pupil.clone()
                })
                .collect();
            let filed = results.as_ref();
            if self.store.replace_game(&room, &rounds, &pupils, filed)? {
                return Ok(());
            }
        }
    }

    pub fn room(&self, code: &str) -> Result<Room> {
        Ok(self.store.room(code)?.ok_or(Fault::NoSuchRoom)?)
    }

    /// A device that has joined before keeps its seat, so a repeated request is harmless.
    pub fn join(&self, code: &str, device: &str, browser: Option<&str>, name: &str) -> Result<()> {
        loop {
            let (room, sheets) = (self.room(code)?, self.store.sheets(code)?);
            let others: Vec<_> = sheets.iter().map(|sheet| &sheet.pupil).collect();
            if others
                .iter()
                .any(|other| other.device == device && !other.removed)
            {
                return Ok(());
            }
            let pupil = room.admit(&others, device, browser, name, self.now)?;
            ensure(self.store.seat(device)?.is_none(), Fault::SeatTaken)?;
            if self.store.put_room(&room, Some(&pupil))? {
                return Ok(());
            }
        }
    }

    /// `None` for a device that is in no room.
    pub fn seat(&self, device: &str) -> Result<Option<Seat>> {
        let Some(SavedSeat {
            room,
            pupil,
            deal,
            moves,
        }) = self.store.seat(device)?
        else {
            return Ok(None);
        };
        ensure(!pupil.removed, Fault::NoSeat)?;
        let mut session = if room.rules.together {
            self.board(&room)?
        } else {
            session(&room, pupil.reached, deal, moves)?
        };
        session.player.name = pupil.name.clone();
        Ok(Some(Seat {
            room,
            pupil,
            session,
        }))
    }

    /// The game that the class plays together.
    pub fn board(&self, room: &Room) -> Result<Session> {
        self.board_in(room, room.together.round(), &room.together.moves)
    }

    pub fn board_in(&self, room: &Room, round: u32, moves: &[Move]) -> Result<Session> {
        session(
            room,
            round,
            self.store.round(&room.code, round)?,
            moves.to_vec(),
        )
    }

    /// Makes and saves a pupil's move or vote, or says why it does not count.
    pub fn play(
        &self,
        seat: &mut Seat,
        expected: &ExpectedState,
        command: &Command,
    ) -> Result<Option<Refusal>> {
        loop {
            let Seat {
                room,
                pupil,
                session,
            } = seat;
            ensure(!room.is_closed(self.now), Fault::RoomClosed)?;
            ensure(!room.rules.lobby, Fault::NotStarted)?;
            if !expected.is_of(session) {
                return Ok(if room.rules.together {
                    Some(Refusal::VoteOver)
                } else {
                    expected.objection(session, command)
                });
            }
            room.note_activity(self.now);
            let is_settled = if room.rules.together {
                match self.vote(room, pupil, session, command)? {
                    Ok(vote) => self.store.put_vote(room, pupil.id, vote)?,
                    Err(refusal) => return Ok(Some(refusal)),
                }
            } else {
                let outcome = match command {
                    Command::Hint if !room.rules.hints => Err(Refusal::NoHints),
                    _ => session.apply(command),
                };
                if let Err(refusal) = outcome {
                    return Ok(Some(refusal));
                }
                let play = Play::of(pupil.round, session);
                self.store
                    .put_play(room, pupil.id, &play, session.moves())?
            };
            if is_settled {
                return Ok(None);
            }
            *seat = self.seat(&seat.pupil.device)?.ok_or(Fault::NoSeat)?;
        }
    }

    /// Takes a pupil who has finished a round to the next, if there is one.
    pub fn next_round(
        &self,
        Seat {
            room,
            mut pupil,
            session,
        }: Seat,
        expected: &ExpectedState,
    ) -> Result<()> {
        let may_go_on =
            pupil.reached < room.rounds && !room.is_closed(self.now) && !room.rules.together;
        if may_go_on && expected.is_of(&session) && session.is_over() {
            pupil.reached += 1;
            pupil.round = room.round_for(&pupil.device, pupil.reached);
            self.store.advance(&pupil)?;
        }
        Ok(())
    }

    fn vote(
        &self,
        room: &mut Room,
        pupil: &Pupil,
        board: &mut Session,
        command: &Command,
    ) -> Result<Result<Vote, Refusal>> {
        let Command::Letter(typed) = command else {
            return Ok(Err(Refusal::NotOneLetter));
        };
        let (together, sheets) = (&mut room.together, self.store.sheets(&room.code)?);
        Ok(board.unused_letter(typed).and_then(|letter| {
            let vote = together.vote(pupil.id, letter);
            together.end_vote_if_all_in(board, sheets.iter().map(|sheet| &sheet.pupil))?;
            Ok(vote)
        }))
    }
}

fn session(room: &Room, reached: u32, deal: Arc<Deal>, moves: Vec<Move>) -> Result<Session> {
    let id = match room.earlier_games {
        0 => format!("{}/{reached}", room.code),
        earlier => format!("{}-{earlier}/{reached}", room.code),
    };
    Session::new(id, Player::default(), deal).replay(moves)
}
