//! The review on the end screen: the moves that mattered, and a table of them all.

use game::screen::{ReviewScreen, Split};
use messages::say;
use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::tui::theme;
use crate::tui::widgets::{table, wrap};

/// Kept free for the arrow that says there is more below.
const ARROW: u16 = 2;
const LONGEST_BAR: f64 = 8.0;

/// The verdict and the tip, and then the words behind them.
pub fn overview(review: &ReviewScreen, width: u16) -> Vec<Line<'static>> {
    let width = width - ARROW;
    let paragraph = |text: &str, style| wrap(&format!("\n{text}"), width, style);
    let mut lines = wrap(&review.verdict, width, theme::STRONG);
    lines.extend(
        review
            .tip
            .iter()
            .flat_map(|tip| wrap(tip, width, theme::NOTICE)),
    );
    for key_move in &review.key_moves {
        lines.extend(paragraph(&key_move.heading, theme::STRONG));
        lines.extend(groups(&key_move.yours, width));
        lines.extend(groups(&key_move.better, width));
    }
    lines.extend(
        review
            .left
            .iter()
            .flat_map(|left| paragraph(left, theme::PLAIN)),
    );
    lines.extend(paragraph(&say!("page-terms"), theme::FAINT));
    lines
}

fn groups(split: &Split, width: u16) -> Vec<Line<'static>> {
    let mut lines = wrap(&split.caption, width, theme::ACCENT);
    for group in &split.groups {
        let style = if group.is_miss {
            theme::MISS
        } else {
            theme::HIT
        };
        let bar = "■".repeat((group.share * LONGEST_BAR).ceil() as usize);
        let note: String = group.note.iter().map(|note| format!(", {note}")).collect();
        let head = format!("{} {bar} {}{note}: ", group.outline, group.label);
        let (head, words) = (Span::styled(head, style), Span::raw(group.sample()));
        if head.width() + words.width() <= width.into() {
            lines.push(Line::from(vec![head, words]));
        } else {
            lines.extend(wrap(head.content.trim_end(), width, style));
            lines.extend(wrap(&format!("  {words}"), width, theme::PLAIN));
        }
    }
    lines.extend(
        split
            .rest
            .iter()
            .flat_map(|rest| wrap(rest, width, theme::FAINT)),
    );
    lines
}

/// The moves up to the chosen one, counted from 0, and what there is to say of it. They are a table
/// where that fits, and otherwise the chosen one is told in sentences.
pub fn moves(review: &ReviewScreen, chosen: usize, size: Size) -> Vec<Line<'static>> {
    let (step, width) = (&review.steps[chosen], size.width - ARROW);
    let rows: Vec<_> = review.steps.iter().map(|step| step.cells.clone()).collect();
    let style = |row: usize| match review.steps[row].gave_away {
        _ if row == chosen => theme::SELECTED,
        true => theme::MISS,
        false => theme::PLAIN,
    };
    let mut lines = table(review.columns.clone(), &rows, style);
    let notes = step.lost_already.iter().chain(&step.why);
    let notes: Vec<_> = notes
        .flat_map(|note| wrap(note, width, theme::NOTICE))
        .collect();
    let room = usize::from(size.height)
        .saturating_sub(notes.len() + 1)
        .max(1);
    if lines.iter().all(|line| line.width() <= size.width.into()) {
        lines.drain(1..1 + (chosen + 1).saturating_sub(room));
        lines.truncate(room + 1);
    } else {
        lines = wrap(&step.sentence, width, theme::PLAIN);
    }
    [lines, notes].concat()
}
