//! The answer as tiles: as large as will fit, and wrapped at word breaks.

use game::session::{Tile, TileKind, View};
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};
use unicode_width::UnicodeWidthStr;

use super::page::Page;
use crate::tui::theme;

/// One tile's text and how it is set.
pub struct Face {
    text: String,
    style: Style,
    /// Spaces, punctuation and real digits stand bare, which tells them from keypad digits.
    border: Option<(BorderType, Style)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Scale {
    Boxed,
    Spaced,
    Tight,
}

impl Face {
    fn boxed(text: &str, style: Style, border: BorderType, border_style: Style) -> Self {
        Self {
            text: text.to_owned(),
            style,
            border: Some((border, border_style)),
        }
    }

    /// Sets a tile. `answer` is what it holds, once the game is over.
    fn of(tile: &Tile, answer: Option<&String>) -> Self {
        use BorderType::{LightDoubleDashed, Rounded, Thick};
        let text = answer.unwrap_or(&tile.text);
        let is_over = answer.is_some();
        match tile.kind {
            TileKind::Symbol => Self {
                text: tile.text.clone(),
                style: theme::STRONG,
                border: None,
            },
            TileKind::Letter if tile.fresh && !is_over => {
                Self::boxed(text, theme::HIT.bold(), Thick, theme::HIT)
            }
            TileKind::Letter => Self::boxed(text, theme::STRONG, Rounded, theme::HIT),
            TileKind::Keypad | TileKind::Blank if is_over => Self::boxed(
                text,
                theme::MISS.bold().underlined(),
                LightDoubleDashed,
                theme::MISS,
            ),
            TileKind::Keypad => {
                Self::boxed(text, theme::ACCENT.underlined(), Rounded, theme::FAINT)
            }
            TileKind::Blank => Self::boxed(text, theme::FAINT, Rounded, theme::FAINT),
        }
    }
}

/// Sets the outline, or once the game is over the answer, with the letters that were not found marked.
pub fn of(view: &View) -> Vec<Face> {
    let mut faces = Vec::new();
    for (at, tile) in view.tiles.iter().enumerate() {
        let answer = view.ending.as_ref().and_then(|ending| ending.cells.get(at));
        faces.push(Face::of(tile, answer));
    }
    faces
}

/// Sets a title in tiles.
pub fn spelling(word: &str) -> Vec<Face> {
    let face = |letter: char| {
        Face::boxed(
            &letter.to_string(),
            theme::STRONG,
            BorderType::Rounded,
            theme::ACCENT,
        )
    };
    word.to_uppercase().chars().map(face).collect()
}

/// Counts the rows that the tiles take: at most `wished`, unless even the tightest need more.
pub fn height(faces: &[Face], width: u16, wished: u16) -> u16 {
    let (scale, rows) = fit(faces, width, wished);
    rows.len() as u16 * scale.height()
}

pub fn draw(page: &mut Page, faces: &[Face], area: Rect) {
    let (scale, rows) = fit(faces, area.width, area.height);
    let block = area.centered_vertically(Constraint::Max(rows.len() as u16 * scale.height()));
    let tops = (block.y..block.bottom()).step_by(scale.height().into());
    for (row, y) in rows.into_iter().zip(tops) {
        let mut x = area.x + area.width.saturating_sub(scale.width_of(row)) / 2;
        for face in row {
            let place = Rect::new(x, y, scale.width(face), scale.height());
            draw_face(page, face, scale, place);
            x += place.width;
        }
    }
}

fn draw_face(page: &mut Page, face: &Face, scale: Scale, place: Rect) {
    let mut style = face.style;
    if scale == Scale::Boxed
        && let Some((border, colour)) = face.border
    {
        page.put(
            Block::bordered().border_type(border).border_style(colour),
            place,
        );
        style = style.not_underlined();
    }
    let middle = place.centered(
        Constraint::Max(face.text.width() as u16),
        Constraint::Max(1),
    );
    page.put(Line::styled(face.text.as_str(), style), middle);
}

/// Finds the largest scale at which the tiles fit with no word broken, or else the tightest.
fn fit(faces: &[Face], width: u16, height: u16) -> (Scale, Vec<&[Face]>) {
    for scale in [Scale::Boxed, Scale::Spaced, Scale::Tight] {
        let rows = break_at_spaces(faces, scale, width);
        let narrow_enough = rows.iter().all(|row| scale.width_of(row) <= width);
        if narrow_enough && rows.len() as u16 * scale.height() <= height {
            return (scale, rows);
        }
    }
    let widest = faces.iter().map(|face| Scale::Tight.width(face)).max();
    let per_row = width / widest.unwrap_or(1);
    (Scale::Tight, faces.chunks(per_row.max(1).into()).collect())
}

fn break_at_spaces(faces: &[Face], scale: Scale, width: u16) -> Vec<&[Face]> {
    let spaces = (0..faces.len()).filter(|&at| faces[at].text == " ");
    let mut rows = Vec::new();
    let mut start = 0;
    let mut end = 0;
    for word_end in spaces.chain([faces.len()]) {
        if end > start && scale.width_of(&faces[start..word_end]) > width {
            rows.push(&faces[start..end]);
            start = end + 1;
        }
        end = word_end;
    }
    rows.push(&faces[start..]);
    rows
}

impl Scale {
    fn height(self) -> u16 {
        if self == Self::Boxed { 3 } else { 1 }
    }

    fn width(self, face: &Face) -> u16 {
        let padding = match self {
            Self::Boxed if face.border.is_some() => 4,
            Self::Boxed => 2,
            Self::Spaced => 1,
            Self::Tight => 0,
        };
        face.text.width().max(1) as u16 + padding
    }

    fn width_of(self, row: &[Face]) -> u16 {
        row.iter().map(|face| self.width(face)).sum()
    }
}
