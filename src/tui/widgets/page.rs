//! The frame around every screen, and a record of what can be clicked in it.

use messages::say;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Widget};

use super::wrap;
use crate::tui::input::Input;
use crate::tui::theme;
use game::deal::Picture;
use game::wording;

pub const SMALLEST: Size = Size::new(40, 12);
/// From here up, a screen shows in full.
const ROOMY: Size = Size::new(76, 22);
/// In a larger window the game is centred rather than spread thin.
const LARGEST: Size = Size::new(100, 32);

/// A key's label, what it does, and the input that a click on it stands for.
pub type Legend = (&'static str, String, Option<Input>);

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
    warning: Option<&'a str>,
    targets: Targets,
    pub picture: Picture,
}

impl<'a> Page<'a> {
    /// `None` if the window is too small to play in.
    pub fn new(buffer: &'a mut Buffer, picture: Picture, warning: Option<&'a str>) -> Option<Self> {
        let limits = [LARGEST.width, LARGEST.height].map(Constraint::Max);
        let area = buffer.area.centered(limits[0], limits[1]);
        (area.width >= SMALLEST.width && area.height >= SMALLEST.height).then(|| Self {
            buffer,
            area,
            warning,
            targets: Targets::default(),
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
        let title = format!(" {} ", wording::title(self.picture).to_uppercase());
        let heading = Span::styled(format!(" {heading}"), theme::STRONG);
        self.put(
            Line::from(vec![Span::styled(title, theme::SELECTED), heading]),
            top,
        );
        if self.warning.is_some() {
            self.put(
                Line::styled(
                    format!(" {} ", say!("screen-not-saving")),
                    theme::MISS.reversed(),
                )
                .right_aligned(),
                top,
            );
        }
        let gap = if self.is_roomy() { 3 } else { 1 };
        let item = |(key, action, input): &Legend| {
            let key = Span::styled(key.to_string(), theme::ACCENT.bold());
            (
                Line::from(vec![key, Span::raw(format!(" {action}"))]),
                input.clone(),
            )
        };
        self.row(keys.iter().map(item).collect(), gap, bottom);
        body
    }

    /// Why nothing is being saved, in full.
    pub fn warning(&self) -> Option<&'a str> {
        self.warning
    }

    /// A row of tabs. If they do not all fit, the chosen one stands for them.
    pub fn tabs(&mut self, names: &[impl AsRef<str>], chosen: usize, area: Rect) {
        let tab = |(index, name): (usize, &str)| {
            let line = if index == chosen {
                Line::styled(format!("[{name}]"), theme::SELECTED)
            } else {
                Line::raw(format!(" {name} "))
            };
            (line, Some(Input::Choose(index)))
        };
        let tabs: Vec<_> = names
            .iter()
            .map(AsRef::as_ref)
            .enumerate()
            .map(tab)
            .collect();
        let spare = area
            .width
            .checked_sub(tabs.iter().map(|(line, _)| line.width() as u16).sum());
        match spare {
            Some(spare) => self.row(tabs, (spare / names.len() as u16).min(2), area),
            None => {
                let next = Some(Input::Choose((chosen + 1) % names.len()));
                let alone =
                    Line::styled(format!("‹ {} ›", names[chosen].as_ref()), theme::SELECTED);
                self.row(vec![(alone, next)], 0, area);
            }
        }
    }

    /// A sentence, centred and wrapped.
    pub fn say(&mut self, text: &str, style: Style, area: Rect) {
        self.put(
            Paragraph::new(wrap(text, area.width, style)).centered(),
            area,
        );
    }

    /// A centred block of left-aligned lines, from line `scroll` on. The scroll is cut to what
    /// there is, and a mark shows that more follows.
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
            input
                .into_iter()
                .for_each(|input| self.on_click(place, input));
            x += place.width + gap;
        }
    }
}
