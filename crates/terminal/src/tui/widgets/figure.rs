//! The picture that the misses build, in Braille dots at any size.

use game::screen::picture::{Ink, SIDE, Stroke};
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{Canvas, Context, Line};

use super::page::Page;
use crate::tui::theme;

pub fn draw(page: &mut Page, strokes: &[Stroke], area: Rect) {
    // A cell is twice as high as it is wide.
    let height = area.height.min(area.width / 2);
    let square = area.centered(Constraint::Max(2 * height), Constraint::Max(height));
    let paint = |context: &mut Context| {
        for stroke in strokes {
            let colour = style(stroke.ink).fg.unwrap_or_default();
            for &[(x1, y1), (x2, y2)] in stroke.points.array_windows() {
                context.draw(&Line::new(x1, SIDE - y1, x2, SIDE - y2, colour));
            }
        }
    };
    let canvas = Canvas::default()
        .marker(Marker::Braille)
        .x_bounds([0.0, SIDE])
        .y_bounds([0.0, SIDE]);
    page.put(canvas.paint(paint), square);
}

fn style(ink: Ink) -> Style {
    match ink {
        Ink::Scenery => theme::FAINT,
        Ink::Frame => theme::NOTICE,
        Ink::Body => theme::PLAIN,
        Ink::Loss => theme::MISS,
        Ink::Win => theme::HIT,
    }
}
