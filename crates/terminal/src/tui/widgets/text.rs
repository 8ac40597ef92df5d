//! Plain text as styled lines.

use ratatui::style::Style;
use ratatui::text::Line;

use crate::tui::theme;

/// Styles the text of a table: its header faintly, and each row as `style` says, counting from 0.
pub fn table(text: &str, style: impl Fn(usize) -> Style) -> Vec<Line<'static>> {
    let line = |(number, line): (usize, &str)| match number {
        0 => Line::styled(line.to_owned(), theme::FAINT),
        _ => Line::styled(line.to_owned(), style(number - 1)),
    };
    text.lines().enumerate().map(line).collect()
}

/// Breaks a sentence into lines of at most `width` columns.
pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width)).into_iter();
    lines
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}
