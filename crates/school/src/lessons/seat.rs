//! A room's game as a pupil's phone shows it. The projector shows a class's board the same way.

use game::settings::Picture;
use game::{Moment, Result};
use messages::{Message, say};
use serde::Serialize;
use ts_rs::TS;

use super::marks::Marker;
use super::plan::Rules;
use super::results::{Play, Standing, WORD_POINTS};
use super::room::{Pupil, Room};
use super::round::BoardScreen;

/// What everybody in a room is told about it. The list's name is left out, since it may hold answers.
#[derive(Serialize, TS)]
pub struct RoomLine {
    #[serde(flatten)]
    rules: Rules,
    rounds: u32,
    closed: bool,
    earlier_games: u32,
    /// The rule for the podium.
    scoring: String,
}

#[derive(Serialize, TS)]
pub struct SeatScreen {
    #[serde(flatten)]
    board: BoardScreen,
    room: RoomLine,
    /// The pupil's. It is empty on the projector.
    name: String,
    round: u32,
    heading: String,
    /// The pupil's own line of the leaderboard, once there is no more to play.
    pub standing: Option<Standing>,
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
    pub fn new(room: &Room, now: Moment) -> Self {
        Self {
            rules: room.rules(),
            rounds: room.round_count(),
            closed: room.is_closed(now),
            earlier_games: room.state.earlier_games,
            scoring: if room.rules().together {
                say!("scoring-votes")
            } else {
                say!("scoring-words", points = WORD_POINTS)
            },
        }
    }
}

impl SeatScreen {
    /// The game at a seat, or without one the class's board. `picture` is the viewer's choice.
    pub fn new(
        room: &Room,
        seat: Option<&str>,
        picture: Picture,
        objection: Option<Message>,
        now: Moment,
    ) -> Result<Self> {
        let together = &room.state.together;
        let pupil = seat.map(|seat| room.seated(seat)).transpose()?;
        let (game, number, reached) = match pupil {
            Some(pupil) if !room.rules().together => {
                (room.game_of(pupil)?, room.round_of(pupil), pupil.reached)
            }
            _ => (room.board()?, together.round(), together.round()),
        };
        let picture = if room.rules().neutral {
            Picture::Neutral
        } else {
            picture
        };
        let mut screen = Self {
            board: room.round(number).screen(&game, picture, objection),
            room: RoomLine::new(room, now),
            name: pupil
                .map(|pupil| pupil.name.to_string())
                .unwrap_or_default(),
            round: reached,
            heading: say!("round", round = reached, rounds = room.round_count()),
            standing: None,
            summary: None,
            recap: Vec::new(),
            vote: pupil.and_then(|pupil| together.votes.get(&pupil.id).copied()),
            spread: together.spread.clone(),
        };
        if screen.room.closed || game.is_over() && reached == room.round_count() {
            screen.sum_up(room, pupil, now)?;
        }
        Ok(screen)
    }

    /// Adds the finished words, and how the pupil and the class did.
    fn sum_up(&mut self, room: &Room, pupil: Option<&Pupil>, now: Moment) -> Result<()> {
        let rules = room.rules();
        let plays = match pupil {
            Some(pupil) if !rules.together => pupil.plays.clone(),
            _ => room
                .boards()?
                .iter()
                .map(|(number, board)| Play::of(*number, board))
                .collect(),
        };
        for play in plays {
            if let (Some(won), Some(answer)) = (play.won, play.answer) {
                let clue = room.round(play.round).clue(&answer);
                self.recap.push(Recalled { answer, clue, won });
            }
        }
        let won = self.recap.iter().filter(|word| word.won).count();
        let mut sentences = Vec::new();
        if rules.together {
            sentences.push(say!("class-won", won = won, rounds = self.recap.len()));
        }
        // Somebody who has come in since the game ended has no result.
        if let Some(pupil) =
            pupil.filter(|pupil| !pupil.plays.is_empty() || !pupil.votes.is_empty())
        {
            let (standing, _) = Marker::new(room, now)?.mark(pupil);
            if !rules.together {
                sentences.push(say!("pupil-won", won = won, rounds = room.round_count()));
            }
            sentences.push(say!("pupil-points", points = standing.points as u32));
            if let Some(place) = standing.place.filter(|_| !rules.hidden_board) {
                sentences.push(if self.room.closed {
                    say!("pupil-finished", place = place)
                } else {
                    say!("pupil-place", place = place)
                });
                self.standing = Some(standing);
            }
        }
        self.summary = (!sentences.is_empty()).then(|| sentences.join(" "));
        Ok(())
    }
}
