//! A room as its teacher sees it.

use serde::Serialize;
use ts_rs::TS;

use super::{InClass, RoomLine, picture};
use crate::Result;
use crate::class::{self, Class, HardWord, Room, Standing};
use crate::deal::Picture;
use crate::screen::{Item, Screen, Shareable};
use crate::session::Refusal;
use crate::wording;
use messages::say;

const PODIUM_PLACES: usize = 3;

/// This goes on the projector, so it holds no answer until the room is closed.
#[derive(Serialize, TS)]
pub struct Wall {
    leaderboard: Vec<Standing>,
    hardest: Option<Vec<HardWord>>,
    /// Once the room is closed, the best first.
    podium: Vec<PodiumStep>,
    room: RoomLine,
    removed: Vec<Item>,
    /// Where the class plays together, with how many have voted and the ids of those who have not.
    board: Option<Screen>,
    voted: String,
    awaited: Vec<i64>,
    /// Where each plays alone, how many have no round left.
    finished: String,
    /// The earlier games whose results can be downloaded.
    filed_games: Vec<u32>,
}

#[derive(Serialize, TS)]
struct PodiumStep {
    place: usize,
    names: Vec<String>,
    score: String,
}

/// A line of "Your rooms", which is not for projecting.
#[derive(Serialize, TS)]
pub struct RoomEntry {
    #[serde(flatten)]
    room: RoomLine,
    /// In Unix milliseconds.
    opened_at: Option<i64>,
    pupils: usize,
}

/// How pupils get into a room.
#[derive(Serialize, TS)]
pub struct Welcome {
    pub url: String,
    /// Every address that the server has.
    pub urls: Vec<String>,
    #[serde(flatten)]
    pub code: Shareable,
    /// Whether no other device can come in, with advice if so.
    pub private: bool,
    pub advice: Option<String>,
}

impl Wall {
    pub fn new(class: Class, code: &str, look: Picture, refusal: Option<Refusal>) -> Result<Self> {
        let room = class.room(code)?;
        let closed = room.is_closed(class.now);
        let sheets = if closed {
            class.marked_sheets(&room)?
        } else {
            class.sheets(&room)?
        };
        let board = room.rules.together.then(|| {
            let board = class.board(&room)?;
            let shown = InClass::together(class, &room, board.is_over(), None)?;
            Result::<_>::Ok(Screen::new(&board, picture(&room, look), refusal).in_class(shown))
        });
        let everybody = class.store.sheets(code)?;
        let everybody = everybody.iter().map(|sheet| &sheet.pupil);
        let removed = everybody.clone().filter(|pupil| pupil.removed);
        let awaited = everybody.filter(|pupil| room.rules.together && room.together.awaits(pupil));
        let leaderboard = class::leaderboard(&sheets);
        let has_finished =
            |pupil: &&Standing| pupil.rounds.iter().flatten().count() == room.rounds as usize;
        let (pupils, votes) = (sheets.len(), room.together.votes.len());
        let finished = leaderboard.iter().filter(has_finished).count();
        let hardest = closed.then(|| class.words_to_go_over(&room, &sheets));
        Ok(Self {
            hardest: hardest.transpose()?,
            podium: if closed && !room.rules.hidden_board {
                podium(&room, &leaderboard)
            } else {
                Vec::new()
            },
            leaderboard,
            room: RoomLine::new(&room, class.now),
            removed: removed
                .map(|pupil| Item {
                    id: pupil.id.to_string(),
                    name: pupil.name.to_string(),
                })
                .collect(),
            board: board.transpose()?,
            voted: say!("voted", votes = votes, pupils = pupils),
            awaited: awaited.map(|pupil| pupil.id).collect(),
            finished: say!("finished", finished = finished, pupils = pupils),
            filed_games: class.store.filed_games(code)?,
        })
    }
}

/// Nobody gets onto it with nothing.
fn podium(room: &Room, leaderboard: &[Standing]) -> Vec<PodiumStep> {
    let score = |pupil: &Standing| {
        let (won, points) = (pupil.won, pupil.points.round() as i64);
        match (room.rules.together, room.mode.is_evil()) {
            (true, _) => (points > 0).then(|| say!("podium-votes", right = points)),
            (false, true) => {
                (won > 0).then(|| say!("podium-misses", won = won, misses = pupil.misses))
            }
            (false, false) => (won > 0).then(|| say!("podium-points", won = won, points = points)),
        }
    };
    let step = |equals: &[Standing]| {
        Some(PodiumStep {
            place: Some(equals[0].place).filter(|&place| place <= PODIUM_PLACES)?,
            names: equals.iter().map(|pupil| pupil.name.clone()).collect(),
            score: score(&equals[0])?,
        })
    };
    let places = leaderboard.chunk_by(|one, other| one.place == other.place);
    places.map_while(step).collect()
}

impl RoomEntry {
    /// The newest first.
    pub fn all(class: Class) -> Result<Vec<Self>> {
        let entry = |room: &Room| {
            let sheets = class.store.sheets(&room.code)?;
            Ok(Self {
                room: RoomLine {
                    list: wording::list(&room.list),
                    ..RoomLine::new(room, class.now)
                },
                opened_at: room.opened_at,
                pupils: sheets.iter().filter(|sheet| !sheet.pupil.removed).count(),
            })
        };
        class.store.rooms()?.iter().map(entry).collect()
    }
}
