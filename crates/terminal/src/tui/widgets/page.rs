//! The frame around every screen, and a record of what can be clicked in it.

use game::settings::Picture;
use messages::say;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::text::wrap;
use crate::tui::input::Input;
use crate::tui::theme;

pub const SMALLEST: Size = Size::new(40, 12);
/// From here up, a screen shows in full.
const ROOMY: Size = Size::new(76, 22);
/// In a larger window the game is centred rather than spread thin.
const LARGEST: Size = Size::new(100, 32);

/// A key and what it does, for the foot of a screen.
pub struct Legend {
    key: String,
    effect: String,
    /// What a click on it stands for.
    input: Option<Input>,
}

impl Legend {
    pub fn key(input: Input, effect: String) -> Self {
        let key = match input {
            Input::Char(key) => key.to_string(),
            Input::Escape => "Esc".to_owned(),
            Input::Delete => "Del".to_owned(),
            _ => "Enter".to_owned(),
        };
        Self {
            key,
            effect,
            input: Some(input),
        }
    }

    pub fn arrows(arrows: &str, effect: String) -> Self {
        Self {
            key: arrows.to_owned(),
            effect,
            input: None,
        }
    }
}

/// The places that answer to a click, each with the input that it stands for.
#[derive(Default)]
pub struct Targets(Vec<(Rect, Input)>);

impl Targets {
    pub fn at(&self, position: Position) -> Option<Input> {
        let topmost = self.0.iter().rfind(|(area, _)| area.contains(position));
        topmost.map(|(_, input)| input.clone())
    }

    /// The on-screen letters, with their centres.
    pub fn letters(&self) -> impl Iterator<Item = (char, Position)> {
        self.0.iter().filter_map(|(area, input)| match *input {
            Input::Char(letter) if letter.is_alphabetic() => {
                Some((letter, Position::new(area.x + area.width / 2, area.y)))
            }
            _ => None,
        })
    }
}

pub struct Page<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    targets: Targets,
    /// Why nothing is being saved.
    pub warning: Option<&'a str>,
    pub picture: Picture,
}

impl<'a> Page<'a> {
    /// Takes a buffer to draw in. Returns `None` if the window is too small to play in.
    pub fn new(buffer: &'a mut Buffer, picture: Picture, warning: Option<&'a str>) -> Option<Self> {
        let area = buffer.area.centered(
            Constraint::Max(LARGEST.width),
            Constraint::Max(LARGEST.height),
        );
        if area.width < SMALLEST.width || area.height < SMALLEST.height {
            return None;
        }
        Some(Self {
            buffer,
            area,
            targets: Targets::default(),
            warning,
            picture,
        })
    }

    pub fn is_roomy(&self) -> bool {
        self.area.width >= ROOMY.width && self.area.height >= ROOMY.height
    }

    /// Draws the heading and the keys, and returns the area between them. Keys that do not fit are
    /// left out from the end.
    pub fn frame(&mut self, heading: &str, keys: &[Legend]) -> Rect {
        let rows = [
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ];
        let [top, body, bottom] = self.area.layout(&Layout::vertical(rows));
        let title = format!(" {} ", self.picture.title().to_uppercase());
        let title = Span::styled(title, theme::SELECTED);
        let heading = Span::styled(format!(" {heading}"), theme::STRONG);
        self.put(Line::from(vec![title, heading]), top);
        if self.warning.is_some() {
            let badge = format!(" {} ", say!("screen-not-saving"));
            self.put(
                Line::styled(badge, theme::MISS.reversed()).right_aligned(),
                top,
            );
        }
        let mut items = Vec::new();
        for legend in keys {
            let key = Span::styled(&legend.key, theme::ACCENT.bold());
            let effect = Span::raw(format!(" {}", legend.effect));
            items.push((Line::from(vec![key, effect]), legend.input.clone()));
        }
        let gap = if self.is_roomy() { 3 } else { 1 };
        self.row(items, gap, bottom);
        body
    }

    /// Draws a row of tabs. If they do not all fit, the chosen one stands for them.
    pub fn tabs<T: Copy + PartialEq>(
        &mut self,
        tabs: &[T],
        chosen: T,
        name: fn(T) -> String,
        area: Rect,
    ) {
        let mut items = Vec::new();
        let mut width = 0;
        let mut next = 0;
        for (index, &tab) in tabs.iter().enumerate() {
            let line = if tab == chosen {
                next = (index + 1) % tabs.len();
                Line::styled(format!("[{}]", name(tab)), theme::SELECTED)
            } else {
                Line::raw(format!(" {} ", name(tab)))
            };
            width += line.width() as u16;
            items.push((line, Some(Input::Tab(index))));
        }
        if let Some(spare) = area.width.checked_sub(width) {
            self.row(items, (spare / tabs.len() as u16).min(2), area);
        } else {
            let alone = Line::styled(format!("‹ {} ›", name(chosen)), theme::SELECTED);
            self.row(vec![(alone, Some(Input::Tab(next)))], 0, area);
        }
    }

    /// Draws a sentence, centred and wrapped.
    pub fn say(&mut self, text: &str, style: Style, area: Rect) {
        self.put(
            Paragraph::new(wrap(text, area.width, style)).centered(),
            area,
        );
    }

    /// Draws a centred block of left-aligned lines, from line `scroll` on. The scroll is cut to
    /// what there is, and a mark shows that more follows.
    pub fn scrolled(&mut self, lines: Vec<Line>, scroll: &mut u16, area: Rect) {
        let hidden = (lines.len() as u16).saturating_sub(area.height);
        *scroll = hidden.min(*scroll);
        let width = lines.iter().map(Line::width).max().unwrap_or_default();
        let block = area.centered_horizontally(Constraint::Max(width as u16));
        self.put(Paragraph::new(lines).scroll((*scroll, 0)), block);
        if *scroll < hidden {
            let corner = Rect::new(area.right() - 2, area.bottom().saturating_sub(1), 2, 1);
            self.put(Span::styled(" ↓", theme::ACCENT.bold()), corner);
        }
    }

    pub fn put(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area), self.buffer);
    }

    pub fn on_click(&mut self, area: Rect, input: Input) {
        self.targets.0.push((area, input));
    }

    pub fn into_targets(self) -> Targets {
        self.targets
    }

    /// Draws items side by side, centred. Those that do not fit are left out from the end.
    fn row(&mut self, mut items: Vec<(Line, Option<Input>)>, gap: u16, area: Rect) {
        let width = |items: &[(Line, Option<Input>)]| {
            let spaced = items.iter().map(|(line, _)| line.width() as u16 + gap);
            spaced.sum::<u16>().saturating_sub(gap)
        };
        while width(&items) > area.width {
            items.pop();
        }
        let mut x = area.x + (area.width - width(&items)) / 2;
        for (line, input) in items {
            let place = Rect::new(x, area.y, line.width() as u16, 1);
            self.put(line, place);
            if let Some(input) = input {
                self.on_click(place, input);
            }
            x += place.width + gap;
        }
    }
}
