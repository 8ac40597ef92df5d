//! A room as its teacher sees it.

use game::links::Shareable;
use game::settings::Picture;
use game::{Moment, Result, text};
use messages::{Message, say};
use serde::Serialize;
use ts_rs::TS;

use super::results::{HardWord, Standing};
use super::room::Room;
use super::seat::{RoomLine, SeatScreen};

const PODIUM_PLACES: usize = 3;

/// This goes on the projector, so it holds no answer until the room is closed.
#[derive(Serialize, TS)]
pub struct Wall {
    room: RoomLine,
    leaderboard: Vec<Standing>,
    removed: Vec<RemovedPupil>,
    /// Once the room is closed.
    hardest: Option<Vec<HardWord>>,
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
    score: String,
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
        let results = room.results(now)?;
        let leaderboard: Vec<Standing> = results
            .pupils
            .iter()
            .map(|(line, _)| line.clone())
            .collect();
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
            hardest: None,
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
            wall.hardest = Some(room.words_to_go_over(&results)?);
            if !room.rules().hidden_board {
                wall.podium = podium(room, &wall.leaderboard);
            }
        }
        Ok(wall)
    }
}

fn podium(room: &Room, leaderboard: &[Standing]) -> Vec<PodiumStep> {
    let mut steps = Vec::new();
    for equals in leaderboard.chunk_by(|one, other| one.place == other.place) {
        let Standing {
            place, won, misses, ..
        } = equals[0];
        let points = equals[0].points.round() as i64;
        // Nobody gets onto it with nothing.
        let has_scored = if room.rules().together {
            points > 0
        } else {
            won > 0
        };
        if place > PODIUM_PLACES || !has_scored {
            break;
        }
        let score = if room.rules().together {
            say!("podium-votes", right = points)
        } else if room.is_evil() {
            say!("podium-misses", won = won, misses = misses)
        } else {
            say!("podium-points", won = won, points = points)
        };
        let names = equals.iter().map(|pupil| pupil.name.clone()).collect();
        steps.push(PodiumStep {
            place,
            names,
            score,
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
