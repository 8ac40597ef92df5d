//! Reviews and scores as plain text.

use crate::output::table;
use crate::session::wording::{self, review, scores};
use crate::session::{Board, Review, Score};
use crate::store::Scores;

const LONGEST_BAR: usize = 30;

pub fn review(review: &Review, spoken: bool) -> String {
    let steps = (1..).zip(&review.steps);
    let body = if spoken {
        Vec::from_iter(steps.map(|(number, step)| review::sentence(number, step))).join("\n")
    } else {
        let rows: Vec<_> = steps
            .map(|(number, step)| review::row(number, step))
            .collect();
        table(review::COLUMNS, &rows)
    };
    let (opening, verdict) = (review::opening(review), review::verdict(review));
    format!("\nReview. {opening}\n{body}\n{verdict}")
}

pub fn board(board: Board, top: &[Score]) -> String {
    let table = table(scores::columns(board), &scores::rows(top));
    format!("{}\n{table}", scores::heading(board))
}

pub fn scores(all: &Scores) -> String {
    let filled = all.boards.iter().filter(|(_, top)| !top.is_empty());
    let mut parts: Vec<String> = filled.map(|(kind, top)| board(*kind, top)).collect();
    if parts.is_empty() {
        parts.push(scores::NONE_YET.to_owned());
    }
    parts.push(scores::summary(&all.statistics).join("\n"));

    let histogram = all.statistics.histogram();
    if let Some(most) = histogram.iter().map(|&(_, wins)| wins).max() {
        let bar = |&(over, wins): &(i64, usize)| {
            let bar = "#".repeat((wins * LONGEST_BAR).div_ceil(most.max(LONGEST_BAR)));
            format!("\n{:>4} {wins:>4} {bar}", wording::over_par(over))
                .trim_end()
                .to_owned()
        };
        parts.push(scores::HISTOGRAM.to_owned() + &String::from_iter(histogram.iter().map(bar)));
    }
    parts.join("\n\n")
}
