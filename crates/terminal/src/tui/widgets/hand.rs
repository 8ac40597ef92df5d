//! The host, a small fox, beside its cards.

use game::screen::{HandScreen, Mood};
use ratatui::layout::Constraint::{Fill, Length, Max};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::page::Page;
use crate::tui::theme;

/// The rows that the whole fox needs. In one row, only its eyes show.
pub const HEIGHT: u16 = 3;
const FOX_WIDTH: u16 = 8;
const WIDEST: u16 = 66;
/// More cards than this are a pile with a count.
const MOST_BACKS: usize = 24;
/// Kept free in each row for the number of face-up cards that do not fit, such as `+12`.
const ROOM_FOR_REST: usize = 3;
const BACK: &str = "▮";

pub fn draw(page: &mut Page, hand: &HandScreen, mood: Mood, hide_count: bool, area: Rect) {
    let area = area.centered_horizontally(Max(WIDEST));
    let [fox, table] = area.layout(&Layout::horizontal([Length(FOX_WIDTH), Fill(1)]));
    let eyes = match mood {
        Mood::Smug | Mood::Gloating => "^ ^",
        Mood::Uneasy => "o o",
        Mood::Cornered => "O O",
        Mood::Flinching | Mood::Caught => "> <",
        Mood::Sly | Mood::Friendly => "- o",
    };
    let is_whole = area.height >= HEIGHT;
    let face = if is_whole {
        format!("|\\___/|\n< {eyes} >\n  \\▾/")
    } else {
        format!("< {eyes} >")
    };
    page.put(Paragraph::new(face).style(theme::NOTICE), fox);

    let backs = match hand.face_down {
        0 => String::new(),
        _ if hide_count => format!("{BACK}… "),
        count @ ..=MOST_BACKS if is_whole => BACK.repeat(count) + " ",
        count => format!("{BACK}×{count} "),
    };
    let mut lines = vec![Line::styled(backs, theme::FAINT)];
    let face_up = hand
        .face_up
        .iter()
        .map(|word| Span::styled(format!("[{word}] "), theme::NOTICE.bold()));
    let swept = hand
        .swept
        .iter()
        .map(|word| Span::styled(format!("{}{word} ", theme::MISS_MARK), theme::MISS));
    for (at, card) in face_up.chain(swept).enumerate() {
        let last = lines.len() - 1;
        if lines[last].width() + card.width() + ROOM_FOR_REST <= table.width.into() {
            lines[last].push_span(card);
        } else if lines.len() < table.height.into() {
            lines.push(card.into());
        } else {
            if at < hand.face_up.len() {
                lines[last].push_span(format!("+{}", hand.face_up.len() - at));
            }
            break;
        }
    }
    page.put(Paragraph::new(lines), table);
}
