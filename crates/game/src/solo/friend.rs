//! The result of the friend whose link led to a game.

use super::Solo;
use crate::link::{Link, Outcome};
use crate::session::Session;

impl Solo<'_> {
    /// Keeps the result that a link carries, if any, for the game's ending to compare with.
    pub fn keep_friend(&self, session: &Session, link: &Link) {
        if let Some(result) = link.result() {
            self.tolerate(self.notes().put(&key(session), result));
        }
    }

    pub fn friend_of(&self, session: &Session) -> Option<Outcome> {
        self.tolerate(self.notes().get(&key(session))).flatten()
    }
}

fn key(session: &Session) -> String {
    format!("friend/{}", session.id)
}
