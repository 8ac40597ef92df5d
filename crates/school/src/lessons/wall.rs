//! A room as its teacher sees it.

use game::links::Shareable;
use game::settings::{ListId, Picture};
use game::{Moment, Result, text};
use messages::{Message, say};
use serde::Serialize;
use ts_rs::TS;

use super::marks::Marker;
use super::results::{HardWord, Standing};
use super::room::Room;
use super::seat::{RoomLine, SeatScreen};

const PODIUM_PLACES: usize = 3;

/// This goes on the projector, so it holds no answer until the room is closed.
#[derive(Serialize, TS)]
pub struct Wall {
    room: RoomLine,
    list: Option<ListId>,
    leaderboard: Vec<Standing>,
    removed: Vec<RemovedPupil>,
    /// Once the room is closed.
    hardest: Option<Vec<HardWord>>,
    /// Whether anybody has missed, even if no word was settled to go over.
    has_missed: bool,
    /// Once the room is closed, the best first.
    podium: Vec<PodiumStep>,
    /// Where the class plays together.
    board: Option<SeatScreen>,
    /// How many have voted.
    voted: String,
    /// The ids of those who have not.
    awaited: Vec<u32>,
    /// Where each plays alone, how many have no round left.
    finished: String,
    /// The earlier games whose results can be downloaded.
    filed_games: Vec<u32>,
}

#[derive(Serialize, TS)]
struct RemovedPupil {
    id: u32,
    name: String,
}

#[derive(Serialize, TS)]
struct PodiumStep {
    place: usize,
    names: Vec<String>,
    points: u32,
}

/// A line of "Your rooms", which is not for projecting.
#[derive(Serialize, TS)]
pub struct RoomEntry {
    #[serde(flatten)]
    room: RoomLine,
    /// In milliseconds since 1970.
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
    /// What to do if no other device can come in.
    pub advice: Option<String>,
}

impl Wall {
    pub fn new(
        room: &Room,
        picture: Picture,
        objection: Option<Message>,
        now: Moment,
    ) -> Result<Self> {
        let marker = Marker::new(room, now)?;
        let lines = marker.results().pupils.into_iter();
        let leaderboard: Vec<Standing> = lines.map(|(line, _)| line).collect();
        let pupils = leaderboard.len();
        let has_finished =
            |line: &&Standing| line.rounds.iter().flatten().count() == room.rounds.len();
        let finished = leaderboard.iter().filter(has_finished).count();
        let removed = room.pupils.iter().filter(|pupil| pupil.removed);
        let removed = removed.map(|pupil| RemovedPupil {
            id: pupil.id,
            name: pupil.name.to_string(),
        });
        let mut wall = Self {
            room: RoomLine::new(room, now),
            leaderboard,
            removed: removed.collect(),
            list: room.state.list_id.clone(),
            hardest: None,
            has_missed: false,
            podium: Vec::new(),
            board: None,
            voted: say!(
                "voted",
                votes = room.state.together.votes.len(),
                pupils = pupils
            ),
            awaited: Vec::new(),
            finished: say!("finished", finished = finished, pupils = pupils),
            filed_games: room.state.filed_games.clone(),
        };
        if room.rules().together {
            wall.board = Some(SeatScreen::new(room, None, picture, objection, now)?);
            wall.awaited = room.awaited().map(|pupil| pupil.id).collect();
        }
        if room.is_closed(now) {
            let (hardest, has_missed) = marker.words_to_go_over();
            wall.hardest = Some(hardest);
            wall.has_missed = has_missed;
            if !room.rules().hidden_board {
                wall.podium = podium(&wall.leaderboard);
            }
        }
        Ok(wall)
    }
}

fn podium(leaderboard: &[Standing]) -> Vec<PodiumStep> {
    let mut steps = Vec::new();
    for equals in leaderboard.chunk_by(|one, other| one.place == other.place) {
        let Some(place) = equals[0].place.filter(|&place| place <= PODIUM_PLACES) else {
            break;
        };
        let names = equals.iter().map(|pupil| pupil.name.clone()).collect();
        steps.push(PodiumStep {
            place,
            names,
            points: equals[0].points as u32,
        });
    }
    steps
}

impl RoomEntry {
    pub fn new(room: &Room, now: Moment) -> Self {
        let mut line = RoomLine::new(room, now);
        line.list = text::list_name(&room.state.list);
        Self {
            room: line,
            opened_at: room.state.opened_at,
            pupils: room.present().count(),
        }
    }
}
