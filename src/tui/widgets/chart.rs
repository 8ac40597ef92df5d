//! A column chart as lines of text, so that it scrolls with what is around it.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::tui::theme;

const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const WIDTH: usize = 4;

pub struct Column {
    /// From 0 to 1.
    pub share: f64,
    pub style: Style,
    /// Written beneath the column, one a line.
    pub labels: [String; 2],
}

/// How many columns fit beside the captions.
pub fn columns_in(width: u16) -> usize {
    usize::from(width) / (WIDTH + 1) - 2
}

/// `height` lines of columns, and then their labels, which `captions` name.
pub fn lines(columns: &[Column], captions: &[String; 2], height: usize) -> Vec<Line<'static>> {
    let margin = captions[0].chars().count().max(captions[1].chars().count());
    let line = |caption: &str, text: &dyn Fn(&Column) -> String| {
        let cell =
            |column: &Column| Span::styled(format!(" {:^WIDTH$}", text(column)), column.style);
        let caption = Span::styled(format!("{caption:>margin$}"), theme::FAINT);
        [caption]
            .into_iter()
            .chain(columns.iter().map(cell))
            .collect::<Line>()
    };
    let bars = (0..height).rev().map(|level| {
        line("", &|column| {
            let eighths = (column.share * (8 * height) as f64).ceil() as usize;
            EIGHTHS[eighths.saturating_sub(8 * level).min(8)].repeat(WIDTH)
        })
    });
    let labels = [0, 1].map(|row| line(&captions[row], &|column| column.labels[row].clone()));
    bars.chain(labels).collect()
}
