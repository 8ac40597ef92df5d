//! What a teacher can do to a room.

use serde::Deserialize;
use ts_rs::TS;

use super::room::free_name;
use super::{Class, Pupil, Room};
use crate::session::{Command, ExpectedState, Refusal};
use crate::{Fault, Result, ensure};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub enum Act {
    /// Lets the pupils out of the lobby.
    Start,
    Close,
    Reopen,
    Lock {
        on: bool,
    },
    HideBoard {
        on: bool,
    },
    Rename {
        pupil: i64,
        name: String,
    },
    Remove {
        pupil: i64,
    },
    Readmit {
        pupil: i64,
    },
    EndVote {
        #[serde(rename = "quote")]
        expected: ExpectedState,
    },
    Guess {
        #[serde(rename = "quote")]
        expected: ExpectedState,
        command: Command,
    },
    NextRound {
        #[serde(rename = "quote")]
        expected: ExpectedState,
    },
}

impl Class<'_> {
    pub fn act(&self, code: &str, act: &Act) -> Result<Option<Refusal>> {
        loop {
            let (mut room, sheets) = (self.room(code)?, self.store.sheets(code)?);
            let pupils = sheets.iter().map(|sheet| &sheet.pupil);
            let find = |id: i64| pupils.clone().find(|pupil| pupil.id == id).cloned();
            let all_but = |id: i64| pupils.clone().filter(move |other| other.id != id);
            let mut changed = None;
            match act {
                Act::Start => room.rules.lobby = false,
                Act::Close => room.closed_by_teacher = true,
                Act::Reopen => {
                    room.closed_by_teacher = false;
                    room.note_activity(self.now);
                }
                Act::Lock { on } => room.rules.locked = *on,
                Act::HideBoard { on } => room.rules.hidden_board = *on,
                Act::Rename { pupil, name } => {
                    let name = free_name(name, &all_but(*pupil).collect::<Vec<_>>())?;
                    changed = find(*pupil).map(|pupil| Pupil { name, ..pupil });
                }
                Act::Remove { pupil } | Act::Readmit { pupil } => {
                    let removed = matches!(act, Act::Remove { .. });
                    changed = find(*pupil).map(|pupil| Pupil { removed, ..pupil });
                    if removed && room.rules.together {
                        self.vote_without(&mut room, *pupil, all_but(*pupil))?;
                    }
                }
                Act::EndVote { expected }
                | Act::Guess { expected, .. }
                | Act::NextRound { expected } => {
                    if let Err(refusal) = self.lead(&mut room, expected, act)? {
                        return Ok(Some(refusal));
                    }
                }
            }
            if self.store.put_room(&room, changed.as_ref())? {
                return Ok(None);
            }
        }
    }

    /// The pupil who leaves may be the only one whom the vote was waiting for.
    fn vote_without<'a>(
        &self,
        room: &mut Room,
        pupil: i64,
        others: impl Iterator<Item = &'a Pupil>,
    ) -> Result<()> {
        room.together.votes.remove(&pupil);
        if !room.is_closed(self.now) {
            let board = &mut self.board(room)?;
            // If the guess is refused, the vote simply stays open.
            room.together.end_vote_if_all_in(board, others).ok();
        }
        Ok(())
    }

    /// The teacher's move on the class's board.
    fn lead(
        &self,
        room: &mut Room,
        expected: &ExpectedState,
        act: &Act,
    ) -> Result<Result<(), Refusal>> {
        ensure(!room.is_closed(self.now), Fault::RoomClosed)?;
        ensure(!room.rules.lobby, Fault::NotStarted)?;
        let mut board = self.board(room)?;
        room.note_activity(self.now);
        let together = &mut room.together;
        Ok(match act {
            _ if !room.rules.together || !expected.is_of(&board) => Err(Refusal::VoteOver),
            Act::Guess { command, .. } => together.play(&mut board, command),
            Act::NextRound { .. } => together.next_round(&board, room.rounds),
            _ => together.end_vote(&mut board),
        })
    }
}
