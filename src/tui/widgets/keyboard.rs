//! The alphabet on screen, as keycaps or as a phone keypad. Every unused letter can be clicked.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType};

use super::Page;
use crate::tui::input::Input;
use crate::tui::theme;
use game::deal::Mode;
use game::session::{Key, KeyState, View};

const CAP_WIDTH: u16 = 5;
const CAP_HEIGHT: u16 = 3;
/// The rows of the full-size layouts.
pub const HEIGHT: u16 = 3 * CAP_HEIGHT;

pub struct Keyboard<'a> {
    pub view: &'a View,
    /// The letter that the arrow keys have reached.
    pub cursor: Option<char>,
}

impl Keyboard<'_> {
    /// The rows of the small layouts.
    pub fn small_height(&self, width: u16) -> u16 {
        match self.keypad(width) {
            Some(_) => 3,
            None => (self.view.keys.len() as u16).div_ceil(width / 2),
        }
    }

    pub fn draw(&self, page: &mut Page, area: Rect) {
        let caps_per_row = self.view.keys.len().div_ceil(3) as u16;
        match self.keypad(area.width) {
            Some(groups) => self.draw_keypad(page, &groups, area),
            None if area.height >= HEIGHT && caps_per_row * CAP_WIDTH <= area.width => {
                self.draw_rows(page, 3, (CAP_WIDTH, CAP_HEIGHT), area);
            }
            None => self.draw_rows(page, self.small_height(area.width), (2, 1), area),
        }
    }

    /// The letters of keys 1 to 9, if this is a puzzle and they fit. Letters with no digit are on 1.
    fn keypad(&self, width: u16) -> Option<Vec<Vec<Key>>> {
        let group = |digit| {
            let keys = self.view.keys.iter().copied();
            keys.filter(|key| key.digit.unwrap_or('1') == digit)
                .collect::<Vec<_>>()
        };
        let groups: Vec<_> = ('1'..='9').map(group).collect();
        let fits = groups
            .iter()
            .all(|keys| 3 * (2 * keys.len() + 3) <= width.into());
        (self.view.mode == Mode::Puzzle && fits).then_some(groups)
    }

    fn draw_keypad(&self, page: &mut Page, groups: &[Vec<Key>], area: Rect) {
        let boxed = area.height >= HEIGHT;
        let most = groups.iter().map(Vec::len).max().unwrap_or_default() as u16;
        let (width, height) = if boxed {
            ((2 * most + 7).min(area.width / 3), CAP_HEIGHT)
        } else {
            (2 * most + 3, 1)
        };
        let pad = area.centered(Constraint::Max(3 * width), Constraint::Max(3 * height));
        for (index, keys) in (0..).zip(groups) {
            let place = Rect::new(
                pad.x + index % 3 * width,
                pad.y + index / 3 * height,
                width,
                height,
            );
            let digit = Span::styled(format!(" {} ", index + 1), theme::ACCENT.bold());
            let (left, y) = if boxed {
                page.put(cap().title(Line::from(digit).centered()), place);
                (place.x + width.div_ceil(2) - keys.len() as u16, place.y + 1)
            } else {
                page.put(digit, place);
                (place.x + 3, place.y)
            };
            for (key, x) in keys.iter().zip((left..).step_by(2)) {
                self.draw_small_key(page, key, Rect::new(x, y, 2, 1));
            }
        }
    }

    fn draw_rows(&self, page: &mut Page, rows: u16, (width, height): (u16, u16), area: Rect) {
        let per_row = self.view.keys.len().div_ceil(rows.into());
        let size = [per_row as u16 * width, rows * height].map(Constraint::Max);
        let block = area.centered(size[0], size[1]);
        for (row, keys) in (0..).zip(self.view.keys.chunks(per_row)) {
            for (column, key) in (0..).zip(keys) {
                let place = Rect::new(
                    block.x + column * width,
                    block.y + row * height,
                    width,
                    height,
                );
                match height {
                    CAP_HEIGHT => self.draw_cap(page, key, place),
                    _ => self.draw_small_key(page, key, place),
                }
            }
        }
    }

    /// A used letter loses its cap and gains a mark.
    fn draw_cap(&self, page: &mut Page, key: &Key, place: Rect) {
        let face = place.inner(Margin::new(1, 1));
        if let Some(mark) = mark(key) {
            let letter = Span::styled(format!(" {}", key.letter), mark.style);
            return page.put(Line::from(vec![letter, mark]), face);
        }
        let chosen = self.cursor == Some(key.letter);
        let (cap, style) = if chosen {
            (
                cap()
                    .border_type(BorderType::Thick)
                    .border_style(theme::ACCENT),
                theme::SELECTED,
            )
        } else {
            (cap(), theme::PLAIN)
        };
        page.put(cap, place);
        page.put(Line::styled(key.letter.to_string(), style).centered(), face);
        page.on_click(place, Input::Char(key.letter));
    }

    /// A used letter gives way to its mark.
    fn draw_small_key(&self, page: &mut Page, key: &Key, place: Rect) {
        let style = if self.cursor == Some(key.letter) {
            theme::SELECTED
        } else {
            theme::PLAIN
        };
        page.put(
            mark(key).unwrap_or(Span::styled(key.letter.to_string(), style)),
            place,
        );
        if key.state == KeyState::Unused {
            page.on_click(place, Input::Char(key.letter));
        }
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
