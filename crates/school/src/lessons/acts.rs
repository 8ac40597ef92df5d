//! What a teacher can do to a room.

use game::session::{Command, ExpectedState};
use game::{Moment, Result};
use messages::Message;
use serde::Deserialize;
use ts_rs::TS;

use super::room::Room;
use crate::Objection;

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

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum BoardStep {
    EndVote,
    Guess(Command),
    NextRound,
}

impl Room {
    /// Carries out an act. A step on the board may not count, and it then says why.
    pub fn act(&mut self, act: &Act, now: Moment) -> Result<Option<Message>> {
        match act {
            Act::Start => self.state.rules.lobby = false,
            Act::Close => self.state.closed_by_teacher = true,
            Act::Reopen => {
                self.state.closed_by_teacher = false;
                self.state.active_at = self.state.active_at.max(now.millis);
            }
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
            Act::Lead { expected, step } => return self.lead(expected, step, now),
        }
        Ok(None)
    }

    fn lead(
        &mut self,
        expected: &ExpectedState,
        step: &BoardStep,
        now: Moment,
    ) -> Result<Option<Message>> {
        self.note_move(now)?;
        let mut board = self.board()?;
        if !self.rules().together || !expected.holds_for(&board) {
            return Ok(Some(Objection::VoteOver.into()));
        }
        let last = self.round_count();
        let round = self.round(self.state.together.round()).clone();
        let together = &mut self.state.together;
        let outcome = match step {
            BoardStep::EndVote => together.end_vote(&round, &mut board),
            BoardStep::Guess(command) => together.play(&round, &mut board, command),
            BoardStep::NextRound => together.next_round(&board, last),
        };
        Ok(outcome.err())
    }
}
