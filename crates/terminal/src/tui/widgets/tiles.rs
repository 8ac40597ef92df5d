//! The answer as tiles: in boxes if it fits on one row, and otherwise bare and wrapped.

use game::session::{Tile, TileKind, View};
use ratatui::text::{Line, Span};

use crate::tui::page::Column;
use crate::tui::theme;

/// Writes the outline, or once the game is over the answer. A phone key is underlined, which tells
/// it from a real digit, and so is a letter that was not found.
pub fn write(column: &mut Column, view: &View) {
    let mut boxed = [Line::default(), Line::default(), Line::default()];
    let mut words = vec![Line::default()];
    for (at, tile) in view.tiles.iter().enumerate() {
        let answer = view.ending.as_ref().and_then(|ending| ending.cells.get(at));
        let face = face(tile, answer);
        add_box(&mut boxed, face.clone(), tile.kind);
        let last = words.len() - 1;
        words[last].extend([face, " ".into()]);
        if tile.text == " " {
            words.push(Line::default());
        }
    }
    if boxed[0].width() <= column.width {
        column.lines.extend(boxed);
    } else {
        column.flow(words);
    }
}

/// Sets a tile's text. `answer` is what it holds, once the game is over.
fn face(tile: &Tile, answer: Option<&String>) -> Span<'static> {
    let style = match tile.kind {
        TileKind::Keypad | TileKind::Blank if answer.is_some() => theme::MISS.bold().underlined(),
        TileKind::Keypad => theme::ACCENT.underlined(),
        TileKind::Blank => theme::FAINT,
        _ if tile.fresh => theme::HIT.bold(),
        _ => theme::STRONG,
    };
    Span::styled(answer.unwrap_or(&tile.text).clone(), style)
}

/// Adds a tile to three rows. Spaces, punctuation and real digits get no box.
fn add_box([top, middle, bottom]: &mut [Line<'static>; 3], face: Span<'static>, kind: TileKind) {
    if kind == TileKind::Symbol {
        let gap = " ".repeat(face.width() + 2);
        top.push_span(gap.clone());
        middle.extend([" ".into(), face, " ".into()]);
        bottom.push_span(gap);
        return;
    }
    let style = if kind == TileKind::Letter {
        theme::HIT
    } else {
        theme::FAINT
    };
    let bar = "─".repeat(face.width() + 2);
    top.push_span(Span::styled(format!("╭{bar}╮"), style));
    middle.extend([Span::styled("│ ", style), face, Span::styled(" │", style)]);
    bottom.push_span(Span::styled(format!("╰{bar}╯"), style));
}
