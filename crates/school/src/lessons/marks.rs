//! What a room's present game adds up to. Pupils are ranked by their points alone.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use game::session::Session;
use game::{Moment, Result};

use super::results::{HardWord, Play, Results, Standing, hardest_words};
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
        Ok(Self {
            room,
            is_closed,
            voted,
        })
    }

    /// Marks and ranks the pupils who have not been removed.
    pub fn results(&self) -> Results {
        let mut marked: Vec<_> = self
            .room
            .present()
            .map(|pupil| (self.points(pupil), pupil))
            .collect();
        marked.sort_by_key(|&(points, _)| Reverse(points));
        let pupils = marked.iter().map(|&(points, pupil)| {
            let ahead = marked.partition_point(|&(other, _)| other > points);
            let plays = self.plays(pupil);
            (standing(pupil, &plays, points, ahead), plays)
        });
        Results {
            rounds: self.room.round_count(),
            has_points: true,
            pupils: pupils.collect(),
        }
    }

    /// The results without those who came in after the game, and have not played in it since.
    pub fn final_results(&self) -> Results {
        let came_late = |id| {
            self.room
                .present()
                .any(|pupil| pupil.id == id && pupil.is_waiting)
        };
        let mut results = self.results();
        results
            .pupils
            .retain(|(line, plays)| !plays.is_empty() || !came_late(line.id));
        results
    }

    /// One pupil's line of the results, without the work of the others'.
    pub fn standing(&self, pupil: &Pupil) -> Standing {
        let points = self.points(pupil);
        let ahead = self
            .room
            .present()
            .filter(|other| self.points(other) > points);
        standing(pupil, &self.plays(pupil), points, ahead.count())
    }

    /// The words that the class found hardest, and whether it made any miss at all.
    pub fn words_to_go_over(&self) -> (Vec<HardWord>, bool) {
        let plays: Vec<Play> = if self.room.rules().together {
            self.voted
                .iter()
                .map(|round| self.with_answer(round.play.clone()))
                .collect()
        } else {
            self.room
                .present()
                .flat_map(|pupil| self.plays(pupil))
                .collect()
        };
        let clue = |round, answer: &str| self.room.round(round).clue(answer);
        let has_missed = plays
            .iter()
            .any(|play| play.misses > 0 || !play.wrong.is_empty());
        (hardest_words(&plays, clue), has_missed)
    }

    /// In a vote, each letter of an answer scores once for those who voted for it.
    fn points(&self, pupil: &Pupil) -> u32 {
        let by_votes = self
            .voted
            .iter()
            .map(|round| round.letters_of(pupil).intersection(&round.right).count() as u32);
        pupil.plays.iter().map(Play::points).chain(by_votes).sum()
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
        plays
            .into_iter()
            .map(|play| self.with_answer(play))
            .collect()
    }

    /// Once the room is closed, an honest round that was cut off has its answer too.
    fn with_answer(&self, mut play: Play) -> Play {
        if self.is_closed && play.answer.is_none() {
            let secret = self.room.round(play.round).deal.terms.secret();
            play.answer = secret.map(str::to_owned);
        }
        play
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

fn standing(pupil: &Pupil, plays: &[Play], points: u32, ahead: usize) -> Standing {
    Standing {
        place: (points > 0).then_some(ahead + 1),
        id: pupil.id,
        name: pupil.name.to_string(),
        rounds: plays.iter().map(|play| play.won).collect(),
        won: plays.iter().filter(|play| play.won == Some(true)).count(),
        points: points.into(),
        misses: plays.iter().map(|play| play.misses).sum(),
        hints: plays.iter().map(|play| play.hints).sum(),
    }
}
