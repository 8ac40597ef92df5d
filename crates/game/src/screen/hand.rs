//! The host's hand as it lies on the table during a game.

use messages::say;
use serde::Serialize;
use ts_rs::TS;

use crate::session::Session;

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
        let game = session.game();
        let before = match game.turns() {
            [.., earlier, _] => earlier.position(),
            _ => game.opening(),
        };
        let face_up = session.named_in(game.position());
        let mut swept = session.named_in(before);
        swept.retain(|word| !face_up.contains(word));
        let face_down = game.position().words().len() - face_up.len();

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
