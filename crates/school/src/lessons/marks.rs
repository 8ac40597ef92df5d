//! What a room's present game adds up to. Pupils are ranked by their points alone.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use game::session::Session;
use game::{Moment, Result};

use super::go_over::GoOver;
use super::results::{Play, Results, Standing};
use super::room::{Pupil, Room};

/// A round that the class has played together, as its votes are marked.
struct VotedRound {
    play: Play,
    /// The letters of the answer. If an evil host had not settled on one, those that any of its
    /// words has.
    right: BTreeSet<char>,
}

/// A room's pupils, ready to be marked.
pub struct Marker<'a> {
    room: &'a Room,
    is_closed: bool,
    voted: Vec<VotedRound>,
    /// Those of the pupils who have not been removed, the highest first.
    all_points: Vec<u32>,
}

impl<'a> Marker<'a> {
    /// A round that is still open counts once the room is closed.
    pub fn new(room: &'a Room, now: Moment) -> Result<Self> {
        let is_closed = room.is_closed(now);
        let mut voted = Vec::new();
        if room.rules().together {
            for (number, board) in room.boards()? {
                if is_closed || board.is_over() {
                    voted.push(VotedRound::new(number, &board)?);
                }
            }
        }
        let mut all_points: Vec<u32> = room.present().map(|pupil| points(pupil, &voted)).collect();
        all_points.sort_by_key(|&points| Reverse(points));
        Ok(Self {
            room,
            is_closed,
            voted,
            all_points,
        })
    }

    /// The pupils who have not been removed, the best first, each with their rounds.
    pub fn leaderboard(&self) -> Vec<(Standing, Vec<Play>)> {
        let mut lines: Vec<_> = self.room.present().map(|pupil| self.mark(pupil)).collect();
        lines.sort_by_key(|(standing, _)| standing.place.unwrap_or(usize::MAX));
        lines
    }

    /// The leaderboard without those who came in after the game, and have not played in it since.
    pub fn results(&self) -> Results {
        let came_late = |id| {
            self.room
                .present()
                .any(|pupil| pupil.id == id && pupil.is_waiting)
        };
        let mut pupils = self.leaderboard();
        pupils.retain(|(standing, plays)| !plays.is_empty() || !came_late(standing.id));
        Results {
            rounds: self.room.round_count(),
            has_points: true,
            pupils,
        }
    }

    /// One pupil's line of the leaderboard.
    pub fn mark(&self, pupil: &Pupil) -> (Standing, Vec<Play>) {
        let points = points(pupil, &self.voted);
        let ahead = self.all_points.partition_point(|&other| other > points);
        let plays = self.plays(pupil);
        let standing = Standing {
            place: (points > 0).then_some(ahead + 1),
            id: pupil.id,
            name: pupil.name.to_string(),
            rounds: plays.iter().map(|play| play.won).collect(),
            won: plays.iter().filter(|play| play.won == Some(true)).count(),
            points: points.into(),
            misses: plays.iter().map(|play| play.misses).sum(),
            hints: plays.iter().map(|play| play.hints).sum(),
        };
        (standing, plays)
    }

    pub fn words_to_go_over(&self) -> GoOver {
        let mut plays: Vec<Play> = self.voted.iter().map(|round| round.play.clone()).collect();
        plays.extend(self.room.present().flat_map(|pupil| pupil.plays.clone()));
        GoOver::new(&self.with_answers(plays), |round, answer| {
            self.room.round(round).clue(answer)
        })
    }

    /// The rounds that a pupil took part in. In a vote, their misses are their wrong letters.
    fn plays(&self, pupil: &Pupil) -> Vec<Play> {
        let mut plays = pupil.plays.clone();
        for round in &self.voted {
            let letters = round.letters_of(pupil);
            if !letters.is_empty() {
                plays.push(Play {
                    misses: letters.difference(&round.right).count() as u32,
                    hints: 0,
                    wrong: Vec::new(),
                    ..round.play.clone()
                });
            }
        }
        self.with_answers(plays)
    }

    /// Once the room is closed, an honest round that was cut off has its answer too.
    fn with_answers(&self, mut plays: Vec<Play>) -> Vec<Play> {
        for play in &mut plays {
            if self.is_closed && play.answer.is_none() {
                play.answer = self.room.round(play.round).secret();
            }
        }
        plays
    }
}

impl VotedRound {
    fn new(number: u32, board: &Session) -> Result<Self> {
        let alphabet = board.deal().alphabet();
        let settled = board.game().answer().or(board.deal().terms.secret());
        let words: Vec<&str> = match settled {
            Some(answer) => vec![answer],
            None => board.game().position().words().collect(),
        };
        let mut right = BTreeSet::new();
        for word in words {
            right.extend(
                alphabet
                    .letters_of(word)?
                    .into_iter()
                    .map(|letter| alphabet.plain(letter)),
            );
        }
        Ok(Self {
            play: Play::of(number, board),
            right,
        })
    }

    fn letters_of(&self, pupil: &Pupil) -> BTreeSet<char> {
        let votes = pupil
            .votes
            .iter()
            .filter(|vote| vote.round == self.play.round);
        votes.map(|vote| vote.letter).collect()
    }
}

/// In a vote, each letter of an answer scores once for those who voted for it.
fn points(pupil: &Pupil, voted: &[VotedRound]) -> u32 {
    let by_votes = voted
        .iter()
        .map(|round| round.letters_of(pupil).intersection(&round.right).count() as u32);
    pupil.plays.iter().map(Play::points).chain(by_votes).sum()
}
