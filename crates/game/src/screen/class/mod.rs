//! A lesson: here what a pupil's phone shows, and in the modules what the projector does.

mod teams;
mod wall;

use serde::Serialize;
use ts_rs::TS;

use super::Screen;
use crate::class::{self, Class, Room, Rules, Seat, Standing};
use crate::deal::Picture;
use crate::session::{Board, Refusal};
use crate::wording;
use crate::{Moment, Result};
use messages::say;
pub use teams::{TeamsRequest, TeamsScreen};
pub use wall::{RoomEntry, Wall, Welcome};

#[derive(Serialize, TS)]
pub struct RoomLine {
    code: String,
    game: String,
    list: String,
    evil: bool,
    #[serde(flatten)]
    rules: Rules,
    rounds: u32,
    closed: bool,
    opened: String,
    earlier_games: u32,
}

/// What a class adds to a game's screen.
#[derive(Serialize, TS)]
pub struct InClass {
    room: RoomLine,
    round: u32,
    heading: String,
    /// The pupil's own line of the leaderboard, once there is no more to play.
    standing: Option<Standing>,
    /// With the recap, once there is no more to play.
    summary: Option<String>,
    /// Only finished rounds, since a closed room can be reopened.
    recap: Vec<Recalled>,
    vote: Option<char>,
    spread: Vec<(char, usize)>,
}

#[derive(Serialize, TS)]
struct Recalled {
    answer: String,
    clue: Option<String>,
    won: bool,
}

impl RoomLine {
    fn new(room: &Room, now: Moment) -> Self {
        Self {
            code: room.code.clone(),
            game: wording::board(Board::of(room.mode, room.difficulty)),
            // Earlier releases named a pasted list after its first words: "el perro, el gato…".
            list: if room.list.contains('…') {
                say!("unnamed-list")
            } else {
                wording::list(&room.list)
            },
            evil: room.mode.is_evil(),
            rules: room.rules,
            rounds: room.rounds,
            closed: room.is_closed(now),
            opened: room.opened.to_string(),
            earlier_games: room.earlier_games,
        }
    }
}

impl InClass {
    fn new(room: &Room, round: u32, now: Moment) -> Self {
        Self {
            room: RoomLine::new(room, now),
            round,
            heading: say!("round", round = round, rounds = room.rounds),
            standing: None,
            summary: None,
            recap: Vec::new(),
            vote: None,
            spread: room.together.spread.clone(),
        }
    }

    /// The class's board, with its words once the last is played, and how a `voter` did.
    fn together(class: Class, room: &Room, is_over: bool, voter: Option<i64>) -> Result<Self> {
        let round = room.together.round();
        let mut shown = Self::new(room, round, class.now);
        shown.vote = voter.and_then(|pupil| room.together.votes.get(&pupil).copied());
        if !(shown.room.closed || is_over && round == room.rounds) {
            return Ok(shown);
        }
        let boards = class.finished_boards(room)?;
        let endings = boards.iter().filter_map(|(_, board)| board.view().ending);
        shown.recap.extend(endings.map(|ending| Recalled {
            answer: ending.answer,
            clue: ending.clue,
            won: ending.won,
        }));
        let won = shown.recap.iter().filter(|word| word.won).count();
        let mut sentences = vec![say!("class-won", won = won, rounds = room.rounds)];
        if let Some(pupil) = voter {
            let plays = class.mark_votes(pupil, &boards)?;
            let right = plays.iter().filter_map(|play| play.points).sum::<f64>() as u32;
            let votes = right + plays.iter().map(|play| play.misses).sum::<u32>();
            sentences.extend((votes > 0).then(|| say!("own-votes", right = right, votes = votes)));
        }
        shown.summary = Some(sentences.join(" "));
        Ok(shown)
    }

    fn self_paced(class: Class, seat: &Seat) -> Result<Self> {
        let (room, pupil) = (&seat.room, &seat.pupil);
        let mut shown = Self::new(room, pupil.reached, class.now);
        let closed = shown.room.closed;
        if !(closed || pupil.reached == room.rounds && seat.session.is_over()) {
            return Ok(shown);
        }
        let sheets = class.store.sheets(&room.code)?;
        let Some(own) = sheets.iter().find(|sheet| sheet.pupil.id == pupil.id) else {
            return Ok(shown);
        };
        for play in &own.plays {
            if let (Some(won), Some(answer)) = (play.won, play.answer.clone()) {
                let deal = class.store.round(&room.code, play.round)?;
                let clue = deal.terms.clues.get(&answer).cloned();
                shown.recap.push(Recalled { answer, clue, won });
            }
        }
        let standing = class::standing_among(own, &sheets);
        let (won, rounds, place) = (standing.won, room.rounds, standing.place);
        shown.summary = Some(match (room.rules.hidden_board, closed) {
            (true, _) => say!("pupil-won", won = won, rounds = rounds),
            (false, true) => say!("pupil-closed", won = won, rounds = rounds, place = place),
            (false, false) => say!("pupil-done", won = won, rounds = rounds, place = place),
        });
        shown.standing = Some(standing).filter(|_| !room.rules.hidden_board);
        Ok(shown)
    }
}

impl Screen {
    pub fn seated(
        class: Class,
        seat: &Seat,
        look: Picture,
        refusal: Option<Refusal>,
    ) -> Result<Self> {
        let (room, session) = (&seat.room, &seat.session);
        let shown = if room.rules.together {
            InClass::together(class, room, session.is_over(), Some(seat.pupil.id))?
        } else {
            InClass::self_paced(class, seat)?
        };
        Ok(Self::new(session, picture(room, look), refusal).in_class(shown))
    }

    /// Whether it shows a place, which the others' moves can change.
    pub fn has_standing(&self) -> bool {
        self.class
            .as_ref()
            .is_some_and(|class| class.standing.is_some())
    }

    fn in_class(mut self, shown: InClass) -> Self {
        self.class = Some(shown);
        self
    }
}

fn picture(room: &Room, chosen: Picture) -> Picture {
    if room.rules.neutral {
        Picture::Neutral
    } else {
        chosen
    }
}
