//! Mid-tones on the terminal's own background, which read on light and dark alike. No colour is
//! the only sign of anything.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().fg(Color::Indexed(244));
pub const ACCENT: Style = Style::new().fg(Color::Indexed(32));
pub const HIT: Style = Style::new().fg(Color::Indexed(35));
pub const MISS: Style = Style::new().fg(Color::Indexed(167));
pub const NOTICE: Style = Style::new().fg(Color::Indexed(172));
pub const SELECTED: Style = ACCENT.bold().reversed();

pub const HIT_MARK: &str = "✓";
pub const MISS_MARK: &str = "×";

pub fn remove_colour(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.fg = Color::Reset;
    }
}
