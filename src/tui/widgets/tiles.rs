//! The answer as tiles: as large as will fit, and wrapped at word breaks.

use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType};
use unicode_width::UnicodeWidthStr;

use super::Page;
use crate::tui::theme;
use game::session::{Tile, TileKind, View};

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

/// The outline, or once the game is over the answer, with the letters that were not found marked.
pub fn of(view: &View) -> Vec<Face> {
    let face = |(at, tile): (usize, &Tile)| {
        let answer = view.ending.as_ref().and_then(|ending| ending.cells.get(at));
        let waiting = Some((BorderType::Rounded, theme::FAINT));
        let found = |border| Some((border, theme::HIT));
        let (text, style, border) = match (tile.kind, answer) {
            (TileKind::Symbol, _) => (&tile.text, theme::STRONG, None),
            (TileKind::Letter, None) if tile.fresh => {
                (&tile.text, theme::HIT.bold(), found(BorderType::Thick))
            }
            (TileKind::Letter, _) => (
                answer.unwrap_or(&tile.text),
                theme::STRONG,
                found(BorderType::Rounded),
            ),
            (_, Some(missed)) => {
                let border = Some((BorderType::LightDoubleDashed, theme::MISS));
                (missed, theme::MISS.bold().underlined(), border)
            }
            (TileKind::Keypad, None) => (&tile.text, theme::ACCENT.underlined(), waiting),
            (TileKind::Blank, None) => (&tile.text, theme::FAINT, waiting),
        };
        let text = text.clone();
        Face {
            text,
            style,
            border,
        }
    };
    view.tiles.iter().enumerate().map(face).collect()
}

/// A title in tiles.
pub fn spelling(word: &str) -> Vec<Face> {
    let face = |letter: char| Face {
        text: letter.to_uppercase().collect(),
        style: theme::STRONG,
        border: Some((BorderType::Rounded, theme::ACCENT)),
    };
    word.chars().map(face).collect()
}

/// The rows that the tiles take: no more than `wished`, unless even the tightest need more.
pub fn height(faces: &[Face], width: u16, wished: u16) -> u16 {
    let (scale, rows) = fit(faces, width, wished);
    rows.len() as u16 * scale.height()
}

pub fn draw(page: &mut Page, faces: &[Face], area: Rect) {
    let (scale, rows) = fit(faces, area.width, area.height);
    let block = area.centered_vertically(Constraint::Max(rows.len() as u16 * scale.height()));
    for (row, y) in rows
        .into_iter()
        .zip((block.y..block.bottom()).step_by(scale.height().into()))
    {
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
    if let (Scale::Boxed, Some((border, colour))) = (scale, face.border) {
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

/// The largest scale at which the tiles fit with no word broken, or else the tightest.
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
    let (mut start, mut end) = (0, 0);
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
