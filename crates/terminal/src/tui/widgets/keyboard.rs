//! The alphabet on screen. A puzzle groups it by the keys of a phone.

use game::session::{Key, KeyState, View};
use game::settings::Mode;
use ratatui::text::{Line, Span};

use crate::tui::page::Column;
use crate::tui::theme;

const LETTERS_IN_A_ROW: usize = 13;
/// So that the phone's keys stand three in a row, unless they have many letters.
const PHONE_KEY_WIDTH: usize = 20;

/// Writes the letters. `cursor` is the one that the arrow keys have reached.
pub fn write(column: &mut Column, view: &View, cursor: Option<char>) {
    let letter = |key: &Key| match key.state {
        KeyState::Hit => Span::styled(theme::HIT_MARK, theme::HIT),
        KeyState::Miss => Span::styled(theme::MISS_MARK, theme::MISS),
        KeyState::Unused if cursor == Some(key.letter) => {
            Span::styled(key.letter.to_string(), theme::SELECTED)
        }
        KeyState::Unused => Span::raw(key.letter.to_string()),
    };
    if view.mode != Mode::Puzzle {
        for row in view.keys.chunks(LETTERS_IN_A_ROW) {
            let spaced = row.iter().map(|key| letter(key) + Span::raw("  "));
            column.flow(spaced);
        }
        return;
    }
    let phone_key = |digit: char| {
        let mut line = Line::from(Span::styled(digit.to_string(), theme::ACCENT.bold()));
        // Letters with no digit are on 1.
        for key in view
            .keys
            .iter()
            .filter(|key| key.digit.unwrap_or('1') == digit)
        {
            line.extend([" ".into(), letter(key)]);
        }
        let gap = PHONE_KEY_WIDTH.saturating_sub(line.width()).max(1);
        line + Span::raw(" ".repeat(gap))
    };
    column.flow(('1'..='9').map(phone_key));
}
