//! Reviews and scores as plain text.

use game::screen::{ReviewScreen, ScoresScreen, Split, TopTen, Wins};
use messages::say;

use output::table;

const LONGEST_BAR: usize = 30;

pub fn review(review: &ReviewScreen, spoken: bool) -> Vec<String> {
    let mut lines = vec![
        String::new(),
        say!("line-review", opening = &review.opening),
    ];
    let steps = review.steps.iter();
    if spoken {
        lines.extend(steps.map(|step| step.sentence.clone()));
    } else {
        let rows: Vec<_> = steps.map(|step| step.cells.clone()).collect();
        lines.push(table(review.columns.clone(), &rows));
    }
    for (number, step) in (1_usize..).zip(&review.steps) {
        lines.extend((step.why.iter()).map(|why| say!("line-why", number = number, why = why)));
    }
    lines.extend(review.left.clone());
    lines.push(review.verdict.clone());
    for key_move in &review.key_moves {
        lines.extend([String::new(), key_move.heading.clone()]);
        lines.extend([&key_move.yours, &key_move.better].map(|split| groups(split, spoken)));
    }
    lines.extend(
        review
            .tip
            .iter()
            .flat_map(|tip| [String::new(), tip.clone()]),
    );
    lines
}

fn groups(split: &Split, spoken: bool) -> String {
    let mut lines = vec![format!("  {}", split.caption)];
    for group in &split.groups {
        let outline = if spoken { "" } else { &group.outline };
        let note: String = group.note.iter().map(|note| format!(" ({note})")).collect();
        lines.push(format!(
            "    {outline}  {}{note}: {}",
            group.label,
            group.sample()
        ));
    }
    lines.extend(split.rest.iter().map(|rest| format!("    {rest}")));
    lines.join("\n")
}

pub fn top_ten(top_ten: &TopTen) -> String {
    let table = table(top_ten.columns.clone(), &top_ten.rows);
    format!("{}\n{table}", top_ten.heading)
}

pub fn scores(scores: &ScoresScreen) -> String {
    let mut parts: Vec<_> = scores.boards.iter().map(top_ten).collect();
    if parts.is_empty() {
        parts.push(say!("no-ranked-win"));
    }
    parts.push(scores.summary.join("\n"));
    if let Some(most) = scores.histogram.iter().map(|column| column.wins).max() {
        let bar = |Wins { label, wins, .. }: &Wins| {
            let bar = "#".repeat((wins * LONGEST_BAR).div_ceil(most.max(LONGEST_BAR)));
            format!("\n{label:>4} {wins:>4} {bar}")
                .trim_end()
                .to_owned()
        };
        parts.push(say!("page-histogram") + &scores.histogram.iter().map(bar).collect::<String>());
    }
    parts.join("\n\n")
}
