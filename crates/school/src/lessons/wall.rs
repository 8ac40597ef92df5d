//! A room as its teacher sees it.

use game::links::Shareable;
use game::scores::Board;
use game::settings::{ListId, Picture};
use game::{Moment, Result, text};
use messages::{Message, say};
use serde::Serialize;
use ts_rs::TS;

use super::go_over::GoOver;
use super::marks::Marker;
use super::results::Standing;
use super::room::Room;
use super::seat::{RoomLine, SeatScreen};

/// This goes on the projector, so it holds no answer until the room is closed.
#[derive(Serialize, TS)]
pub struct Wall {
    room: RoomLine,
    list: Option<ListId>,
    leaderboard: Vec<Standing>,
    removed: Vec<Standing>,
    /// Once the room is closed.
    go_over: Option<GoOver>,
    /// Where the class plays together.
    board: Option<SeatScreen>,
    /// How many have voted.
    voted: String,
    /// The ids of those who have not.
    awaited: Vec<u32>,
    /// Where each plays alone, how many have no round left.
    finished: String,
    /// Whether that is everybody.
    have_all_finished: bool,
    /// The earlier games whose results can be downloaded.
    filed_games: Vec<u32>,
}

/// A line of "Your rooms", which is not for projecting.
#[derive(Serialize, TS)]
pub struct RoomEntry {
    #[serde(flatten)]
    room: RoomLine,
    code: String,
    game: String,
    list: String,
    opened: String,
    /// In milliseconds since 1970, if that is known.
    opened_at: Option<i64>,
    pupils: usize,
}

/// How pupils get into a room, by one of the server's addresses.
#[derive(Serialize, TS)]
pub struct Welcome {
    pub url: String,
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
        let leaderboard: Vec<_> = marker
            .leaderboard()
            .into_iter()
            .map(|(line, _)| line)
            .collect();
        let pupils = leaderboard.len();
        let has_finished =
            |line: &&Standing| line.rounds.iter().flatten().count() == room.rounds.len();
        let finished = leaderboard.iter().filter(has_finished).count();
        let removed = room.pupils.iter().filter(|pupil| pupil.removed);
        let votes = room.state.together.votes.len();
        let mut wall = Self {
            room: RoomLine::new(room, now),
            list: room.state.list_id.clone(),
            leaderboard,
            removed: removed.map(|pupil| marker.mark(pupil).0).collect(),
            go_over: room.is_closed(now).then(|| marker.words_to_go_over()),
            board: None,
            voted: say!("voted", votes = votes, pupils = pupils),
            awaited: Vec::new(),
            finished: say!("finished", finished = finished, pupils = pupils),
            have_all_finished: pupils > 0 && finished == pupils,
            filed_games: room.state.filed_games.clone(),
        };
        if room.rules().together {
            wall.board = Some(SeatScreen::new(room, None, picture, objection, now)?);
            wall.awaited = room.awaited().map(|pupil| pupil.id).collect();
        }
        Ok(wall)
    }
}

impl RoomEntry {
    pub fn new(room: &Room, now: Moment) -> Self {
        let state = &room.state;
        let terms = &room.round(1).deal.terms;
        Self {
            room: RoomLine::new(room, now),
            code: state.code.clone(),
            game: Board::of(terms.mode, terms.difficulty).name(),
            list: text::list_name(&state.list),
            opened: state.opened.to_string(),
            opened_at: state.opened_at,
            pupils: room.present().count(),
        }
    }
}
