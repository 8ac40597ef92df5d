//! The host, a small fox, beside its cards.

use game::screen::{HandScreen, Mood};
use ratatui::text::{Line, Span};

use crate::tui::page::Column;
use crate::tui::theme;

/// The oldest face-up cards give way beyond this.
const MOST_ROWS: usize = 5;
const MOST_BACKS: usize = 24;
const BACK: &str = "▮";

pub fn write(column: &mut Column, hand: &HandScreen, mood: Mood, hide_count: bool) {
    let eyes = match mood {
        Mood::Smug | Mood::Gloating => "< ^ ^ >",
        Mood::Uneasy => "< o o >",
        Mood::Cornered => "< O O >",
        Mood::Flinching | Mood::Caught => "< > < >",
        Mood::Sly | Mood::Friendly => "< - o >",
    };
    let fox = [r"|\___/|", eyes, r"  \▾/"];

    let backs = match hand.face_down {
        0 => String::new(),
        _ if hide_count => format!("{BACK}… "),
        count => format!("{} {count}  ", BACK.repeat(count.min(MOST_BACKS))),
    };
    let mut cards = vec![Span::raw(backs)];
    for word in &hand.face_up {
        cards.push(Span::styled(format!("[{word}] "), theme::NOTICE.bold()));
    }
    for word in &hand.swept {
        cards.push(Span::styled(
            format!("{}{word} ", theme::MISS_MARK),
            theme::MISS,
        ));
    }
    column.beside(&fox, |table| {
        table.flow(cards.into_iter().map(Line::from));
        if table.lines.len() > MOST_ROWS {
            table.lines.truncate(MOST_ROWS - 1);
            table.say("…", theme::NOTICE);
        }
    });
}
