//! What each key does on the game screen.

use std::mem;

use game::games::SoloScreen;
use game::session::{Command, LONGEST_GUESS};
use ratatui::layout::Position;

use crate::tui::action::Action;
use crate::tui::input::{Arrow, Input};
use crate::tui::widgets::Targets;

pub const HINT: char = '!';
pub const WORD: char = '/';
pub const COUNT: char = '#';
pub const HELP: char = '?';

#[derive(Default)]
pub struct Play {
    /// Absent while the game is being dealt.
    pub shown: Option<SoloScreen>,
    pub(super) focus: Focus,
    /// Whether the warning before a hint shows, so that the next `!` is meant.
    pub(super) has_warned: bool,
    /// The whole answer that was sent last, to hand back if it is refused.
    sent: Option<String>,
}

pub enum Focus {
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
    pub fn show(&mut self, shown: SoloScreen) {
        if shown.refusal.is_some()
            && shown.hand.is_none()
            && let Some(refused) = self.sent.take()
        {
            self.focus = Focus::Word(refused);
        }
        self.shown = Some(shown);
    }

    pub fn press(&mut self, input: &Input, targets: &Targets) -> Option<Action> {
        let guess = |letter: char| Some(Action::Play(Command::Letter(letter.to_string())));
        let is_hint_free = self
            .shown
            .as_ref()
            .is_some_and(|shown| shown.hint_warning.is_none());
        let must_warn = !is_hint_free && !self.has_warned;
        self.has_warned = false;
        self.sent = None;
        let hand = self.shown.as_ref().and_then(|shown| shown.hand.as_ref());
        if let Some(last_card) = hand.and_then(|hand| hand.last.clone())
            && *input == Input::Hand
        {
            return Some(Action::Play(Command::Call(last_card)));
        }
        match (&mut self.focus, input) {
            (Focus::Help, _) | (Focus::Word(_), Input::Escape) => self.focus = Focus::default(),
            (Focus::Word(word), Input::Enter) if word.is_empty() => self.focus = Focus::default(),
            // One call leads to another, so the line stays open.
            (Focus::Word(word), Input::Enter) if hand.is_some() => {
                return Some(Action::Play(Command::Call(mem::take(word))));
            }
            (Focus::Word(word), Input::Enter) => {
                let word = mem::take(word);
                self.sent = Some(word.clone());
                self.focus = Focus::default();
                return Some(Action::Play(Command::Word(word)));
            }
            (Focus::Word(word), _) => input.edit(word, LONGEST_GUESS),
            (_, Input::Escape) => return Some(Action::Menu),
            (_, Input::Char(HINT)) if must_warn => self.has_warned = true,
            (_, Input::Char(HINT)) => return Some(Action::Play(Command::Hint)),
            (_, Input::Char(COUNT)) => return Some(Action::ToggleCount),
            (_, Input::Char(WORD) | Input::Hand) => self.focus = Focus::Word(String::new()),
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

/// Finds the unused letter that lies next in a direction: in reading order sideways, and the
/// nearest otherwise.
fn reach(from: Option<char>, arrow: Arrow, targets: &Targets) -> Option<char> {
    let letters: Vec<(char, Position)> = targets.letters().collect();
    let Some(index) = letters.iter().position(|&(letter, _)| Some(letter) == from) else {
        return letters.first().map(|&(letter, _)| letter);
    };
    if arrow.is_sideways() {
        return Some(letters[arrow.step(index, letters.len())].0);
    }
    let here = letters[index].1;
    let ahead = letters.iter().filter(|(_, at)| match arrow {
        Arrow::Down => at.y > here.y,
        _ => at.y < here.y,
    });
    let nearest = ahead.min_by_key(|(_, at)| (at.y.abs_diff(here.y), at.x.abs_diff(here.x)));
    nearest.map(|&(letter, _)| letter).or(from)
}
