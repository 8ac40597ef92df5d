//! What a teacher can do to a room.

use game::session::ExpectedState;
use game::{Moment, Result};
use messages::Message;
use serde::Deserialize;
use ts_rs::TS;

use super::room::Room;
use super::together::BoardStep;
use crate::Objection;

#[derive(Clone, Deserialize, TS)]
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
        pupil: u32,
        name: String,
    },
    Remove {
        pupil: u32,
    },
    Readmit {
        pupil: u32,
    },
    /// A step on the board that the class plays together.
    Lead {
        expected: ExpectedState,
        step: BoardStep,
    },
}

impl Room {
    /// Carries out an act. A step on the board may not count, and it then says why.
    pub fn act(&mut self, act: &Act, now: Moment) -> Result<Option<Message>> {
        match act {
            Act::Start => self.state.rules.lobby = false,
            Act::Close => self.state.closed_by_teacher = true,
            Act::Reopen => self.reopen(now),
            Act::Lock { on } => self.state.rules.locked = *on,
            Act::HideBoard { on } => self.state.rules.hidden_board = *on,
            Act::Rename { pupil, name } => {
                self.pupil_mut(*pupil)?.name = self.free_name(name, *pupil)?;
            }
            Act::Remove { pupil } => {
                self.pupil_mut(*pupil)?.removed = true;
                self.state.together.votes.remove(pupil);
                // They may have been the only one whom the vote was waiting for.
                if !self.is_closed(now) {
                    self.end_vote_if_all_in()?;
                }
            }
            Act::Readmit { pupil } => self.pupil_mut(*pupil)?.removed = false,
            Act::Lead { expected, step } => {
                self.note_move(now)?;
                if !self.rules().together || !expected.holds_for(&self.board()?) {
                    return Ok(Some(Objection::VoteOver.into()));
                }
                return self.step_board(step);
            }
        }
        Ok(None)
    }
}
