//! The host's hand as it lies on the table during a game.

use messages::say;
use serde::Serialize;
use ts_rs::TS;

use crate::session::{Card, Session};

#[derive(Serialize, TS)]
pub struct HandScreen {
    /// The named cards that the host holds, the latest first.
    pub face_up: Vec<String>,
    /// The named cards that the latest guess swept away.
    pub swept: Vec<String>,
    pub face_down: usize,
    /// The host's only card, if that lies face up. Calling it again wins.
    pub last: Option<String>,
    /// Tells of the card that has just been turned up.
    pub news: Option<String>,
    /// Tells what the latest guess did to the named cards, if there were any.
    pub spoken: Option<String>,
}

impl HandScreen {
    pub fn new(session: &Session) -> Self {
        let cards = session.named_cards();
        let words = |swept_by: Option<usize>| -> Vec<String> {
            let chosen = cards.iter().rev().filter(|card| card.swept_by == swept_by);
            chosen.map(|Card { word, .. }| word.clone()).collect()
        };
        let face_up = words(None);
        let swept = words(Some(session.game().turns().len()));
        let face_down = session.game().position().words().len() - face_up.len();

        let mut sentences = Vec::new();
        if !swept.is_empty() {
            sentences.push(say!("hand-swept", words = swept.join(", ")));
        }
        if !face_up.is_empty() {
            sentences.push(say!("hand-face-up", words = face_up.join(", ")));
        }
        Self {
            last: match face_up.as_slice() {
                [only] if face_down == 0 => Some(only.clone()),
                _ => None,
            },
            news: session
                .latest_call()
                .map(|call| say!("hand-holds", word = &call.word)),
            spoken: (!sentences.is_empty()).then(|| sentences.join(". ")),
            face_up,
            swept,
            face_down,
        }
    }
}
