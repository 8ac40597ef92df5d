//! The alphabet on screen, as keycaps or as a phone keypad. Every unused letter can be clicked.

use game::session::{Key, KeyState, View};
use game::settings::Mode;
use ratatui::layout::{Constraint, Margin, Rect, Size};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::page::Page;
use crate::tui::input::Input;
use crate::tui::theme;

const CAP: Size = Size::new(5, 3);
const SMALL_KEY: Size = Size::new(2, 1);
/// The rows of the full-size layouts.
pub const HEIGHT: u16 = 3 * CAP.height;

pub struct Keyboard<'a> {
    pub view: &'a View,
    /// The letter that the arrow keys have reached.
    pub cursor: Option<char>,
}

impl Keyboard<'_> {
    /// Counts the rows of the small layouts.
    pub fn small_height(&self, width: u16) -> u16 {
        match self.keypad(width) {
            Some(_) => 3,
            None => (self.view.keys.len() as u16).div_ceil(width / 2),
        }
    }

    pub fn draw(&self, page: &mut Page, area: Rect) {
        let caps_per_row = self.view.keys.len().div_ceil(3) as u16;
        if let Some(groups) = self.keypad(area.width) {
            self.draw_keypad(page, &groups, area);
        } else if area.height >= HEIGHT && caps_per_row * CAP.width <= area.width {
            self.draw_rows(page, 3, CAP, area);
        } else {
            self.draw_rows(page, self.small_height(area.width), SMALL_KEY, area);
        }
    }

    /// Groups the letters by keys 1 to 9, if this is a puzzle and they fit. Letters with no digit
    /// are on 1.
    fn keypad(&self, width: u16) -> Option<Vec<Vec<Key>>> {
        if self.view.mode != Mode::Puzzle {
            return None;
        }
        let mut groups = Vec::new();
        for digit in '1'..='9' {
            let mut keys = self.view.keys.clone();
            keys.retain(|key| key.digit.unwrap_or('1') == digit);
            if 3 * (2 * keys.len() + 3) > width.into() {
                return None;
            }
            groups.push(keys);
        }
        Some(groups)
    }

    fn draw_keypad(&self, page: &mut Page, groups: &[Vec<Key>], area: Rect) {
        let boxed = area.height >= HEIGHT;
        let most = groups.iter().map(Vec::len).max().unwrap_or_default() as u16;
        let width = if boxed {
            (2 * most + 7).min(area.width / 3)
        } else {
            2 * most + 3
        };
        let height = if boxed { CAP.height } else { 1 };
        let pad = area.centered(Constraint::Max(3 * width), Constraint::Max(3 * height));
        for (index, keys) in (0..).zip(groups) {
            let place = Rect::new(
                pad.x + index % 3 * width,
                pad.y + index / 3 * height,
                width,
                height,
            );
            let digit = Span::styled(format!(" {} ", index + 1), theme::ACCENT.bold());
            let mut left = place.x + 3;
            if boxed {
                page.put(cap().title(Line::from(digit).centered()), place);
                left = place.x + width.div_ceil(2) - keys.len() as u16;
            } else {
                page.put(digit, place);
            }
            let y = place.y + height / 2;
            for (key, x) in keys.iter().zip((left..).step_by(2)) {
                self.draw_small_key(page, key, Rect::new(x, y, 2, 1));
            }
        }
    }

    fn draw_rows(&self, page: &mut Page, rows: u16, size: Size, area: Rect) {
        let Size { width, height } = size;
        let per_row = self.view.keys.len().div_ceil(rows.into());
        let block = area.centered(
            Constraint::Max(per_row as u16 * width),
            Constraint::Max(rows * height),
        );
        for (row, keys) in (0..).zip(self.view.keys.chunks(per_row)) {
            for (column, key) in (0..).zip(keys) {
                let place = Rect::new(
                    block.x + column * width,
                    block.y + row * height,
                    width,
                    height,
                );
                if size == CAP {
                    self.draw_cap(page, key, place);
                } else {
                    self.draw_small_key(page, key, place);
                }
            }
        }
    }

    /// Draws a keycap. A used letter loses its cap and gains a mark.
    fn draw_cap(&self, page: &mut Page, key: &Key, place: Rect) {
        let face = place.inner(Margin::new(1, 1));
        if let Some(mark) = mark(key) {
            let letter = Span::styled(format!(" {}", key.letter), mark.style);
            return page.put(Line::from(vec![letter, mark]), face);
        }
        let mut cap = cap();
        if self.cursor == Some(key.letter) {
            cap = cap
                .border_type(BorderType::Thick)
                .border_style(theme::ACCENT);
        }
        page.put(cap, place);
        page.put(Line::from(self.letter(key)).centered(), face);
        page.on_click(place, Input::Char(key.letter));
    }

    /// Draws a bare letter. A used one gives way to its mark.
    fn draw_small_key(&self, page: &mut Page, key: &Key, place: Rect) {
        if let Some(mark) = mark(key) {
            page.put(mark, place);
        } else {
            page.put(self.letter(key), place);
            page.on_click(place, Input::Char(key.letter));
        }
    }

    fn letter(&self, key: &Key) -> Span<'static> {
        let style = if self.cursor == Some(key.letter) {
            theme::SELECTED
        } else {
            theme::PLAIN
        };
        Span::styled(key.letter.to_string(), style)
    }
}

fn cap() -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(theme::FAINT)
}

fn mark(key: &Key) -> Option<Span<'static>> {
    match key.state {
        KeyState::Unused => None,
        KeyState::Hit => Some(Span::styled(theme::HIT_MARK, theme::HIT)),
        KeyState::Miss => Some(Span::styled(theme::MISS_MARK, theme::MISS)),
    }
}
