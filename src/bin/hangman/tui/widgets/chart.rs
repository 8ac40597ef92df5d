//! A column chart as lines of text, so that it scrolls with what is around it.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::theme;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub struct Column<const LABELS: usize> {
    /// From 0 to 1.
    pub share: f64,
    pub style: Style,
    /// Written beneath the column, one a line.
    pub labels: [String; LABELS],
}

/// `height` lines of columns that are `width` apart, and then their labels. `top` is the value of
/// a full column, and `captions` name the lines of labels. A line that does not fit is left out.
pub fn lines<const LABELS: usize>(
    columns: &[Column<LABELS>],
    top: &str,
    captions: &[String; LABELS],
    width: usize,
    height: usize,
) -> Vec<Line<'static>> {
    let inner = width - 1;
    let margin = (captions.iter().map(String::as_str).chain([top]))
        .map(|caption| caption.chars().count())
        .max()
        .unwrap_or_default();
    let line = |caption: &str, cell: &dyn Fn(&Column<LABELS>) -> String| {
        let cell = |column: &Column<LABELS>| {
            Span::styled(format!(" {:^inner$}", cell(column)), column.style)
        };
        let caption = Span::styled(format!("{caption:>margin$}"), theme::FAINT);
        Line::from_iter([caption].into_iter().chain(columns.iter().map(cell)))
    };
    let bars = (0..height).rev().map(|level| {
        line(if level + 1 == height { top } else { "" }, &|column| {
            let eighths = (column.share * (8 * height) as f64).ceil() as usize;
            EIGHTHS[eighths.saturating_sub(8 * level).min(8)].repeat(inner)
        })
    });
    let fits = |&row: &usize| {
        let mut labels = columns.iter().map(|column| &column.labels[row]);
        labels.all(|label| label.chars().count() <= inner)
    };
    let rows = (0..LABELS).filter(fits);
    let labels = rows.map(|row| line(&captions[row], &|column| column.labels[row].clone()));
    bars.chain(labels).collect()
}
