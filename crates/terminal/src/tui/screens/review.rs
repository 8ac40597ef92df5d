//! The review on the end screen: the move that mattered, the hand, and a table of the moves.

use game::review::{Mark, ReviewScreen, Split};
use messages::say;
use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::report;
use crate::tui::theme;
use crate::tui::widgets::{table, wrap};

/// Kept free for the arrow that says there is more below.
const ARROW: u16 = 2;
const LONGEST_BAR: f64 = 8.0;

/// Lays out the verdict, the move that mattered most, and the hand by the guesses that swept it.
pub fn overview(review: &ReviewScreen, width: u16) -> Vec<Line<'static>> {
    let width = width - ARROW;
    let paragraph = |text: &str, style| wrap(&format!("\n{text}"), width, style);
    let mut lines = wrap(&review.verdict, width, theme::STRONG);
    if let Some(key_move) = &review.key_move {
        lines.extend(paragraph(&key_move.heading, theme::STRONG));
        lines.extend(groups(&key_move.yours, width));
        lines.extend(groups(&key_move.better, width));
    }
    lines.extend(paragraph(&review.opening, theme::STRONG));
    lines.extend(wrap(&report::piles(review).join("\n"), width, theme::PLAIN));
    lines.extend(paragraph(&say!("page-terms"), theme::FAINT));
    lines
}

fn groups(split: &Split, width: u16) -> Vec<Line<'static>> {
    let mut lines = wrap(&split.caption, width, theme::ACCENT);
    for group in &split.groups {
        let style = if group.is_kept {
            theme::MISS
        } else {
            theme::PLAIN
        };
        let bar = "■".repeat((group.share * LONGEST_BAR).ceil() as usize);
        let mut label = group.label.clone();
        if let Some(note) = &group.note {
            label += &format!(", {note}");
        }
        let head = Span::styled(format!("{} {bar} {label}: ", group.outline), style);
        let words = Span::raw(group.sample());
        if head.width() + words.width() <= width.into() {
            lines.push(Line::from(vec![head, words]));
        } else {
            lines.extend(wrap(head.content.trim_end(), width, style));
            lines.extend(wrap(&format!("  {words}"), width, theme::PLAIN));
        }
    }
    if let Some(rest) = &split.rest {
        lines.extend(wrap(rest, width, theme::FAINT));
    }
    lines
}

/// Lays out the moves up to the chosen one, counted from 0, and what there is to say of it.
///
/// They are a table where that fits, and otherwise the chosen one is told in sentences.
pub fn moves(review: &ReviewScreen, chosen: usize, size: Size) -> Vec<Line<'static>> {
    let step = &review.steps[chosen];
    let width = size.width - ARROW;
    let style = |row: usize| {
        if row == chosen {
            theme::SELECTED
        } else if review.marks.get(row) == Some(&Mark::Blunder) {
            theme::MISS
        } else {
            theme::PLAIN
        }
    };
    let mut lines = table(&report::moves(review), style);
    let notes = match &step.lost_already {
        Some(note) => wrap(note, width, theme::NOTICE),
        None => Vec::new(),
    };
    if lines.iter().all(|line| line.width() <= size.width.into()) {
        // The header stays, and the rows scroll so that the chosen one shows.
        let room = usize::from(size.height)
            .saturating_sub(notes.len() + 1)
            .max(1);
        let hidden = (chosen + 1).saturating_sub(room);
        lines.drain(1..1 + hidden);
        lines.truncate(room + 1);
    } else {
        lines = wrap(&step.sentence, width, theme::PLAIN);
    }
    [lines, notes].concat()
}
