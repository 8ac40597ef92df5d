//! The one layout. Each screen writes its lines on a page, which is then drawn.

use std::mem;

use game::settings::Picture;
use messages::say;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget, Wrap};

use super::theme;

/// In a wider window, the page is centred.
pub const WIDTH: u16 = 76;
const LEAST_HEIGHT: u16 = 20;
const MOST_HEIGHT: u16 = 30;
/// The columns for a picture beside some lines.
const ART_WIDTH: usize = 16;

/// Whether a window of this size can hold a page.
pub fn fits(width: u16, height: u16) -> bool {
    width >= WIDTH && height >= LEAST_HEIGHT
}

/// A screen's parts, from the top down.
#[derive(Default)]
pub struct Page {
    pub picture: Picture,
    pub heading: String,
    /// Its lines are centred.
    pub top: Column,
    /// It takes the rows that are left, and scrolls. Its lines start at the left.
    pub block: Column,
    /// How many of the block's lines must have come into view. Otherwise the arrow keys scroll it.
    pub focus: Option<usize>,
    keys: Vec<Line<'static>>,
}

/// Lines that are no wider than their part of the page.
pub struct Column {
    pub width: usize,
    pub lines: Vec<Line<'static>>,
}

impl Page {
    /// Tells at the foot of the page what a key does.
    pub fn key(&mut self, key: impl ToString, effect: String) {
        let key = Span::styled(key.to_string(), theme::ACCENT.bold());
        self.keys
            .push(Span::raw(" ") + key + Span::raw(format!(" {effect} ")));
    }

    /// Draws the page, and cuts `scroll` to what the block has.
    pub fn draw(self, buffer: &mut Buffer, warning: Option<String>, scroll: &mut usize) {
        if !fits(buffer.area.width, buffer.area.height) {
            let plea = say!("screen-too-small", width = WIDTH, height = LEAST_HEIGHT);
            let plea = Paragraph::new(plea).wrap(Wrap { trim: true });
            return plea.render(buffer.area, buffer);
        }
        let mut foot = Column::default();
        if let Some(warning) = warning {
            foot.say(&warning, theme::MISS);
        }
        foot.flow(self.keys);
        let rows = [Length(1), self.top.height(), Fill(1), foot.height()];
        let area = buffer.area.centered(Max(WIDTH), Max(MOST_HEIGHT));
        let [head, top, block, bottom] = area.layout(&Layout::vertical(rows));

        let title = Span::styled(
            format!(" {} ", self.picture.title().to_uppercase()),
            theme::SELECTED,
        );
        let heading = Span::styled(format!(" {}", self.heading), theme::STRONG);
        (title + heading).render(head, buffer);
        Paragraph::new(self.top.lines)
            .centered()
            .render(top, buffer);
        if let Some(focus) = self.focus {
            *scroll = focus.saturating_sub(block.height.into());
        }
        draw_block(self.block.lines, scroll, block, buffer);
        Paragraph::new(foot.lines).centered().render(bottom, buffer);
    }
}

/// Draws the lines from `scroll` on. An arrow shows that more follow.
fn draw_block(lines: Vec<Line>, scroll: &mut usize, area: Rect, buffer: &mut Buffer) {
    let hidden = lines.len().saturating_sub(area.height.into());
    *scroll = hidden.min(*scroll);
    Paragraph::new(&lines[*scroll..]).render(area, buffer);
    if *scroll < hidden {
        buffer.set_string(
            area.right() - 1,
            area.bottom() - 1,
            "↓",
            theme::ACCENT.bold(),
        );
    }
}

impl Default for Column {
    fn default() -> Self {
        Self {
            width: WIDTH.into(),
            lines: Vec::new(),
        }
    }
}

impl Column {
    /// Adds a text, wrapped between its words and at its own indent. An empty text adds an empty line.
    pub fn say(&mut self, text: &str, style: Style) {
        let indent = &text[..text.len() - text.trim_start_matches(' ').len()];
        // The last columns are kept free for the arrow.
        let options = textwrap::Options::new(self.width - 2).subsequent_indent(indent);
        for line in textwrap::wrap(text, options) {
            self.lines
                .push(Span::styled(line.into_owned(), style).into());
        }
    }

    /// Adds a text, if there is one.
    pub fn say_any(&mut self, text: &Option<String>, style: Style) {
        if let Some(text) = text {
            self.say(text, style);
        }
    }

    /// Adds pieces side by side, in as many lines as they need. Only a piece that is wider than a
    /// whole line is broken.
    pub fn flow(&mut self, pieces: impl IntoIterator<Item = Line<'static>>) {
        let mut line = Line::default();
        for piece in pieces {
            if line.width() > 0 && line.width() + piece.width() > self.width {
                self.lines.push(mem::take(&mut line));
            }
            for span in piece {
                if line.width() + span.width() > self.width {
                    self.lines.push(mem::take(&mut line));
                }
                line.push_span(span);
            }
        }
        self.lines.push(line);
    }

    /// Adds the rows of a picture, with the lines that `write` makes to their right.
    pub fn beside(&mut self, art: &[impl AsRef<str>], write: impl FnOnce(&mut Self)) {
        let mut right = Self::default();
        right.width -= ART_WIDTH;
        write(&mut right);
        right.pad(art.len());
        for (row, mut line) in right.lines.into_iter().enumerate() {
            let left = format!(
                "  {:1$}",
                art.get(row).map_or("", AsRef::as_ref),
                ART_WIDTH - 2
            );
            line.spans.insert(0, Span::styled(left, theme::NOTICE));
            self.lines.push(line.left_aligned());
        }
    }

    /// Adds empty lines up to a height, so that what follows stays in its place.
    pub fn pad(&mut self, height: usize) {
        self.lines
            .resize(height.max(self.lines.len()), Line::default());
    }

    fn height(&self) -> Constraint {
        Length(self.lines.len() as u16)
    }
}
