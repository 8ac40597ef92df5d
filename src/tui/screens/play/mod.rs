//! The game screen, and what each key does there.

mod draw;

use ratatui::layout::Position;

use super::Action;
use crate::tui::input::{Arrow, Input};
use crate::tui::widgets::Targets;
use game::screen::Screen;
use game::session::{Command, LONGEST_GUESS};

const HINT: char = '!';
const WORD: char = '/';
const COUNT: char = '#';
const HELP: char = '?';

#[derive(Default)]
pub struct Play {
    /// Absent while the game is being drawn.
    pub screen: Option<Screen>,
    focus: Focus,
    /// The whole answer that was sent last, to hand back if it is refused.
    sent: Option<String>,
    /// Whether the warning before a hint shows, so that the next `!` is meant.
    has_warned: bool,
}

enum Focus {
    /// The cursor appears with the first arrow, so that a stray Enter guesses nothing.
    Letters(Option<char>),
    Word(String),
    Help,
}

impl Default for Focus {
    fn default() -> Self {
        Self::Letters(None)
    }
}

impl Play {
    pub fn show(&mut self, screen: Screen) {
        if let Some(refused) = self.sent.take_if(|_| screen.objection.is_some()) {
            self.focus = Focus::Word(refused);
        }
        self.screen = Some(screen);
    }

    pub fn press(&mut self, input: &Input, targets: &Targets) -> Option<Action> {
        let guess = |letter: char| Some(Action::Play(Command::Letter(letter.to_string())));
        self.sent = None;
        let was_warned = std::mem::take(&mut self.has_warned);
        let is_hint_free =
            (self.screen.as_ref()).is_some_and(|screen| screen.hint_warning.is_none());
        match (&mut self.focus, input) {
            (Focus::Help, _) | (Focus::Word(_), Input::Escape) => self.focus = Focus::default(),
            (Focus::Word(word), Input::Enter) => {
                self.sent = Some(word.clone());
                let command = Command::Word(std::mem::take(word));
                self.focus = Focus::default();
                return Some(Action::Play(command));
            }
            (Focus::Word(word), _) => input.edit(word, LONGEST_GUESS),
            (_, Input::Escape) => return Some(Action::Menu),
            (_, Input::Char(HINT)) if !is_hint_free && !was_warned => self.has_warned = true,
            (_, Input::Char(HINT)) => return Some(Action::Play(Command::Hint)),
            (_, Input::Char(COUNT)) => return Some(Action::ToggleCount),
            (_, Input::Char(WORD)) => self.focus = Focus::Word(String::new()),
            (_, Input::Char(HELP)) => self.focus = Focus::Help,
            (_, Input::Char(typed)) if typed.is_alphabetic() => return guess(*typed),
            (Focus::Letters(cursor), Input::Arrow(arrow)) => {
                *cursor = reach(*cursor, *arrow, targets);
            }
            (Focus::Letters(Some(letter)), Input::Enter) => {
                let chosen = *letter;
                self.focus = Focus::Letters(reach(Some(chosen), Arrow::Right, targets));
                return guess(chosen);
            }
            _ => {}
        }
        None
    }
}

/// The unused letter that lies next in a direction: in reading order sideways, and nearest
/// otherwise.
fn reach(from: Option<char>, arrow: Arrow, targets: &Targets) -> Option<char> {
    let letters: Vec<(char, Position)> = targets.letters().collect();
    let Some(index) = letters.iter().position(|&(letter, _)| Some(letter) == from) else {
        return letters.first().map(|&(letter, _)| letter);
    };
    if arrow.is_sideways() {
        return Some(letters[arrow.step(index, letters.len())].0);
    }
    let here = letters[index].1;
    let ahead = letters
        .iter()
        .filter(|(_, at)| at.y != here.y && (at.y > here.y) == (arrow == Arrow::Down));
    let nearest = ahead.min_by_key(|(_, at)| (at.y.abs_diff(here.y), at.x.abs_diff(here.x)));
    nearest.map(|&(letter, _)| letter).or(from)
}
