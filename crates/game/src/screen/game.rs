//! The board, the host and the sentences of one game.

use serde::Serialize;
use ts_rs::TS;

use super::host::HostScreen;
use super::picture::{self, Stroke};
use super::{sentences, spoken};
use crate::deal::Target;
use crate::session::{ExpectedState, Session, View};
use crate::settings::Picture;
use crate::text;

#[derive(Serialize, TS)]
pub struct Screen {
    /// What the next command must quote.
    pub state: ExpectedState,
    pub view: View,
    pub lives_left: u64,
    pub picture: Vec<Stroke>,
    /// What the remaining misses would draw.
    pub picture_to_come: Vec<Stroke>,
    pub host: HostScreen,
    pub text: Text,
    /// Why the latest command did not count.
    pub objection: Option<String>,
}

#[derive(Serialize, TS)]
pub struct Text {
    pub heading: String,
    /// What a newcomer needs to know before the first guess.
    pub premise: String,
    pub turn: Option<String>,
    /// What is worth noticing about the latest turn.
    pub remark: Option<String>,
    /// The latest turn and the outline, for a screen reader.
    pub spoken: String,
    pub outline: String,
    pub points: Option<String>,
    pub par: Option<String>,
    pub hint: Option<String>,
    pub result: Option<String>,
}

impl Screen {
    pub fn new(session: &Session, picture: Picture) -> Self {
        Self::with_view(session, session.view(), picture)
    }

    /// Shows a game from a view of which the caller has left something out.
    pub fn with_view(session: &Session, view: View, picture: Picture) -> Self {
        Self {
            state: ExpectedState::of(session),
            lives_left: view.lives_left(),
            picture: picture::strokes(picture, &view),
            picture_to_come: picture::to_come(picture, &view),
            host: HostScreen::new(session, &view),
            text: Text {
                heading: sentences::heading(&view),
                premise: sentences::premise(&view),
                turn: view.turns.last().map(sentences::turn),
                remark: session.coach().map(|advice| advice.to_string()),
                spoken: spoken::turn(&view),
                outline: spoken::outline(&view),
                points: view.points.map(text::tenths),
                par: view.par.map(Target::text),
                hint: view.hint.as_ref().map(sentences::hint),
                result: sentences::result(&view),
            },
            view,
            objection: None,
        }
    }
}
