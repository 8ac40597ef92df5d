//! The review on the end screen: a chart of the words left, and a table of the moves.

use ratatui::layout::Size;
use ratatui::style::Style;
use ratatui::text::Line;

use crate::session::wording::review as words;
use crate::session::{Review, Step};
use crate::tui::theme;
use crate::tui::widgets::chart::{self, Column};
use crate::tui::widgets::{table, wrap};

const CAPTIONS: [&str; 4] = ["Words", "Guess", "", ""];
const MARGIN: usize = 5;
/// Kept free for the arrow that says there is more below.
const ARROW: u16 = 2;
const TALLEST: usize = 9;

/// The verdict, then how the words fell.
pub fn overview(review: &Review, size: Size) -> Vec<Line<'static>> {
    let text_width = size.width - ARROW;
    let mut lines = wrap(&words::verdict(review), text_width, theme::STRONG);
    let top = review.words.to_string();
    let room = usize::from(text_width) - MARGIN.max(top.len());
    let width = (room / (review.steps.len() + 1)).clamp(2, 5);

    let column = |words: usize, style, [guess, mark, given]: [String; 3]| Column {
        share: review.share_left(words),
        style,
        labels: [words.to_string(), guess, mark, given],
    };
    let mut columns = vec![column(review.words, theme::FAINT, Default::default())];
    for (number, step) in (1..).zip(&review.steps) {
        let mark = match step.turn.is_miss() {
            _ if review.verdict.lost_at() == Some(number) => "▲",
            true => theme::MISS_MARK,
            false => theme::HIT_MARK,
        };
        let guess = if step.turn.whole_word {
            "…"
        } else {
            &step.turn.guess
        };
        let given = if step.gave_away > 0 { "+" } else { "" };
        let labels = [guess, mark, given].map(str::to_owned);
        columns.push(column(step.words, style(step), labels));
    }

    let lost = review.verdict.lost_at().map(|_| "; ▲ lost here");
    let legend = "Bars: words left; + gave a miss away".to_owned() + lost.unwrap_or_default();
    let legend = wrap(&legend, text_width, theme::FAINT);
    let taken = lines.len() + CAPTIONS.len() + legend.len();
    let height = usize::from(size.height)
        .saturating_sub(taken)
        .clamp(2, TALLEST);
    for stretch in columns.chunks(room / width) {
        lines.extend(chart::lines(stretch, &top, CAPTIONS, width, height));
    }
    lines.extend(legend);
    lines
}

/// A table where it fits, and sentences where it does not.
pub fn moves(review: &Review, width: u16) -> Vec<Line<'static>> {
    let numbered = (1..).zip(&review.steps);
    let rows: Vec<_> = numbered
        .clone()
        .map(|(number, step)| words::row(number, step))
        .collect();
    let lines = table(words::COLUMNS, &rows, |row| {
        match review.steps[row].gave_away {
            0 => theme::PLAIN,
            _ => theme::MISS,
        }
    });
    if lines.iter().all(|line| line.width() <= width.into()) {
        return lines;
    }
    let sentence =
        |(number, step)| wrap(&words::sentence(number, step), width - ARROW, style(step));
    numbered.flat_map(sentence).collect()
}

fn style(step: &Step) -> Style {
    match (step.gave_away, step.turn.is_miss()) {
        (1.., _) => theme::MISS,
        (0, true) => theme::ACCENT,
        (0, false) => theme::HIT,
    }
}
