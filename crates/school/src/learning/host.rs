//! The host in a sitting. It holds a card for each word that is not known yet.

use game::screen::Mood;
use messages::say;
use serde::Serialize;
use ts_rs::TS;

use super::round::Grade;
use super::sitting::Sitting;

/// A run of this many right answers makes the host uneasy, and twice as many corner it.
const RUN: usize = 3;

#[derive(Serialize, TS)]
pub struct HostInSitting {
    pub mood: Mood,
    pub line: Option<String>,
    /// The cards that it still holds.
    pub held: usize,
    /// The word whose card it has just given up.
    pub given_up: Option<String>,
}

impl HostInSitting {
    /// `grade` is that of the round on show, once it is over.
    pub fn new(sitting: &Sitting, grade: Option<Grade>) -> Self {
        let score = &sitting.score;
        let held = sitting.words.saturating_sub(score.won);
        let is_won = grade == Some(Grade::Right) && !sitting.round.rung.shows_blanks();
        let mood = match score.run / RUN {
            _ if held == 0 => Mood::Caught,
            0 if is_won => Mood::Flinching,
            0 => Mood::Sly,
            1 => Mood::Uneasy,
            _ => Mood::Cornered,
        };
        let line = if grade.is_none() {
            (sitting.earlier_rounds == 0).then(|| say!("learn-host-opens", cards = held))
        } else if held > 0 && score.run > 0 && score.run.is_multiple_of(RUN) {
            Some(say!("learn-host-run", run = score.run))
        } else {
            is_won.then(|| say!("learn-host-gives", cards = held))
        };
        let given_up = is_won.then(|| sitting.round.card.question.answer().to_owned());
        Self {
            mood,
            line,
            held,
            given_up,
        }
    }
}
