//! What a room's present game adds up to.

use game::session::Session;
use game::{Moment, Result};

use super::results::{HardWord, Play, Results, Standing, hardest_words, rank};
use super::room::{Pupil, Room};

impl Room {
    /// Marks and ranks the pupils who have not been removed.
    pub fn results(&self, now: Moment) -> Result<Results> {
        let boards = self.finished_boards()?;
        let mut marked = Vec::new();
        for pupil in self.present() {
            let plays = if self.rules().together {
                mark_votes(pupil, &boards)?
            } else {
                self.plays_with_answers(pupil, now)
            };
            marked.push((rank(&plays), pupil, plays));
        }
        marked.sort_by(|one, other| one.0.cmp(&other.0));
        let mut pupils = Vec::new();
        for (own_rank, pupil, plays) in &marked {
            let ahead = marked.partition_point(|(rank, ..)| rank < own_rank);
            pupils.push((standing(pupil, plays, ahead), plays.clone()));
        }
        Ok(Results {
            rounds: self.round_count(),
            has_points: self.rules().together || !self.is_evil(),
            pupils,
        })
    }

    /// One pupil's line of the results where each plays alone, without the work of the others'.
    pub fn standing_of(&self, pupil: &Pupil) -> Standing {
        let own_rank = rank(&pupil.plays);
        let ahead = self.present().filter(|other| rank(&other.plays) < own_rank);
        standing(pupil, &pupil.plays, ahead.count())
    }

    /// The words that the class found hardest.
    pub fn words_to_go_over(&self, results: &Results) -> Result<Vec<HardWord>> {
        let clue = |round, answer: &str| self.round(round).clue(answer);
        if !self.rules().together {
            let plays = results.pupils.iter().flat_map(|(_, plays)| plays);
            return Ok(hardest_words(plays, clue));
        }
        let boards = self.finished_boards()?;
        let plays: Vec<Play> = boards
            .iter()
            .map(|(round, board)| Play::of(*round, board))
            .collect();
        Ok(hardest_words(&plays, clue))
    }

    /// A pupil's plays. Once the room is closed, an honest one that was cut off has its answer too.
    fn plays_with_answers(&self, pupil: &Pupil, now: Moment) -> Vec<Play> {
        let mut plays = pupil.plays.clone();
        if self.is_closed(now) {
            for play in plays.iter_mut().filter(|play| play.won.is_none()) {
                play.answer = self
                    .round(play.round)
                    .deal
                    .terms
                    .secret()
                    .map(str::to_owned);
            }
        }
        plays
    }
}

/// Marks a pupil's votes. One for a letter of the answer earns a point, and any other is a miss.
pub fn mark_votes(pupil: &Pupil, boards: &[(u32, Session)]) -> Result<Vec<Play>> {
    let mut plays = Vec::new();
    for (round, board) in boards {
        let alphabet = board.deal().alphabet();
        let letters = alphabet.letters_of(board.word())?;
        let is_right = |letter: char| letters.iter().any(|&own| alphabet.plain(own) == letter);
        let votes = pupil.votes.iter().filter(|vote| vote.round == *round);
        let right = votes.clone().filter(|vote| is_right(vote.letter)).count() as u32;
        plays.push(Play {
            round: *round,
            misses: votes.count() as u32 - right,
            hints: 0,
            points: Some(right.into()),
            won: Some(board.game().status() == rules::Status::Won),
            answer: board.game().answer().map(str::to_owned),
            wrong: Vec::new(),
        });
    }
    Ok(plays)
}

fn standing(pupil: &Pupil, plays: &[Play], ahead: usize) -> Standing {
    Standing {
        place: ahead + 1,
        id: pupil.id,
        name: pupil.name.to_string(),
        rounds: plays.iter().map(|play| play.won).collect(),
        ..Standing::totals(plays)
    }
}
