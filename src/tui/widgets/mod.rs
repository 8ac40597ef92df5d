//! The pieces that screens are made of.

pub mod chart;
pub mod figure;
pub mod keyboard;
mod page;
pub mod tiles;

pub use page::{Legend, Page, SMALLEST, Targets};

use ratatui::style::Style;
use ratatui::text::Line;

use super::theme;

/// The lines of an aligned table: a faint header, then each row in the style that it is given.
pub fn table<const N: usize>(
    header: [String; N],
    rows: &[[String; N]],
    style: impl Fn(usize) -> Style,
) -> Vec<Line<'static>> {
    let text = output::table(header, rows);
    let styles = [theme::FAINT].into_iter().chain((0..).map(style));
    let lines = text.lines().map(str::to_owned).zip(styles);
    lines
        .map(|(line, style)| Line::styled(line, style))
        .collect()
}

/// Breaks a sentence into lines of at most `width` columns.
pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width)).into_iter();
    lines
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}
