//! Reviews and scores as plain text.

use game::review::{Pile, ReviewScreen, Split};
use game::scores::{ScoresScreen, TopTen, Wins};
use messages::say;
use output::table;

const LONGEST_BAR: usize = 30;

pub(crate) fn review(review: &ReviewScreen, spoken: bool) -> Vec<String> {
    let mut lines = vec![
        String::new(),
        say!("line-review", opening = &review.opening),
    ];
    if spoken {
        lines.extend(review.steps.iter().map(|step| step.sentence.clone()));
    } else {
        lines.push(moves(review));
    }
    lines.extend(piles(review));
    lines.push(review.verdict.clone());
    lines.extend(key_move(review, spoken));
    lines
}

/// Shows the move that mattered most, if there is one, after an empty line.
pub(crate) fn key_move(review: &ReviewScreen, spoken: bool) -> Vec<String> {
    let Some(key_move) = &review.key_move else {
        return Vec::new();
    };
    let mut lines = vec![String::new(), key_move.heading.clone()];
    lines.extend(groups(&key_move.yours, spoken));
    lines.extend(groups(&key_move.better, spoken));
    lines
}

/// Lists the cards that each guess swept away, and then those that were left. The player's own have
/// a star.
pub(crate) fn piles(review: &ReviewScreen) -> Vec<String> {
    let mut lines = Vec::new();
    for step in &review.steps {
        if !step.swept.cards.is_empty() {
            lines.push(say!(
                "line-swept",
                guess = &step.guess,
                words = pile(&step.swept, "*")
            ));
        }
    }
    lines.push(say!("line-left", words = pile(&review.left, "*")));
    if review.hand.cards.iter().any(|card| card.is_named) {
        lines.push(say!("line-star"));
    }
    lines
}

/// Lists some cards, with a `mark` after each that the player named.
pub(crate) fn pile(pile: &Pile, mark: &str) -> String {
    let mut words = Vec::new();
    for card in &pile.cards {
        words.push(card.word.clone() + if card.is_named { mark } else { "" });
    }
    words.extend(pile.more.clone());
    words.join(", ")
}

/// Makes the table of a review's moves.
pub(crate) fn moves(review: &ReviewScreen) -> String {
    let rows: Vec<_> = review.steps.iter().map(|step| step.cells.clone()).collect();
    table(review.columns.clone(), &rows)
}

fn groups(split: &Split, spoken: bool) -> Vec<String> {
    let mut lines = vec![format!("  {}", split.caption)];
    for group in &split.groups {
        let outline = if spoken { "" } else { &group.outline };
        let mut label = group.label.clone();
        if let Some(note) = &group.note {
            label += &format!(" ({note})");
        }
        lines.push(format!("    {outline}  {label}: {}", group.sample()));
    }
    if let Some(rest) = &split.rest {
        lines.push(format!("    {rest}"));
    }
    lines
}

pub(crate) fn top_ten(top_ten: &TopTen) -> String {
    let table = table(top_ten.columns.clone(), &top_ten.rows);
    format!("{}\n{table}", top_ten.heading)
}

/// Writes out the top tens, the statistics, and the wins against par.
pub fn scores(scores: &ScoresScreen) -> String {
    let mut parts: Vec<_> = scores.boards.iter().map(top_ten).collect();
    if parts.is_empty() {
        parts.push(say!("no-ranked-win"));
    }
    parts.push(scores.summary.join("\n"));
    if let Some(most) = scores.histogram.iter().map(|column| column.wins).max() {
        let mut lines = vec![say!("page-histogram")];
        for Wins { label, wins } in &scores.histogram {
            let bar = "#".repeat((wins * LONGEST_BAR).div_ceil(most.max(LONGEST_BAR)));
            lines.push(format!("{label:>4} {wins:>4} {bar}").trim_end().to_owned());
        }
        parts.push(lines.join("\n"));
    }
    parts.join("\n\n")
}
