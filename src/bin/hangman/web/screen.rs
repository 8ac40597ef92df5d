//! A game as the page shows it, with every sentence and stroke ready, so the page holds no rule.

use anyhow::Result;
use serde::Serialize;

use crate::session::class::{self, Standing};
use crate::session::picture::{self, Stroke};
use crate::session::wording::{self, spoken};
use crate::session::{Picture, Session, View};
use crate::store::{Room, Seat, Store};

#[derive(Serialize)]
pub struct Screen {
    /// With `moves`, what the next move must quote.
    game: String,
    moves: usize,
    name: String,
    view: View,
    lives_left: u64,
    picture: Vec<Stroke>,
    text: Text,
    class: Option<Class>,
    /// Why the latest command did not count.
    pub objection: Option<String>,
}

#[derive(Serialize)]
struct Text {
    heading: String,
    premise: &'static str,
    turn: Option<String>,
    /// The latest turn and the outline, for a screen reader.
    spoken: String,
    outline: String,
    par: Option<String>,
    hint: Option<String>,
    result: Option<String>,
    standing: Option<String>,
    share: Option<[String; 3]>,
}

#[derive(Serialize)]
struct Class {
    room: Room,
    round: u32,
    /// The pupil's own line of the leaderboard, once there is no more to play.
    standing: Option<Standing>,
}

impl Screen {
    pub fn new(
        store: &Store,
        session: &Session,
        seat: Option<Seat>,
        look: Picture,
    ) -> Result<Self> {
        let view = session.view();
        let look = match &seat {
            Some(seat) if seat.room.rules.neutral => Picture::Neutral,
            _ => look,
        };
        let finish = match (&seat, session.is_over()) {
            (None, true) => store.finish(&session.id)?,
            _ => None,
        };
        Ok(Self {
            game: session.id.clone(),
            moves: session.moves().len(),
            name: session.player.name.to_string(),
            lives_left: view.lives_left(),
            picture: picture::strokes(look, &view),
            text: Text {
                heading: wording::heading(&view),
                premise: wording::premise(view.mode),
                turn: view.turns.last().map(wording::turn),
                spoken: spoken::turn(&view),
                outline: spoken::outline(&view),
                par: view.par.map(wording::par),
                hint: view.hint.as_ref().map(wording::hint),
                result: wording::result(&view),
                standing: finish.and_then(|it| wording::standing(&it.record, it.place)),
                share: wording::share(&view, look),
            },
            class: seat
                .map(|seat| Class::new(store, seat, session))
                .transpose()?,
            view,
            objection: None,
        })
    }
}

impl Class {
    fn new(store: &Store, Seat { room, pupil, round }: Seat, session: &Session) -> Result<Self> {
        let mut standing = None;
        if room.closed || (round == room.rounds && session.is_over()) {
            let board = class::leaderboard(&store.pupils(&room.code)?);
            standing = board.into_iter().find(|standing| standing.id == pupil);
        }
        Ok(Self {
            room,
            round,
            standing,
        })
    }
}
