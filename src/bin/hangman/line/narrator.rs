//! Three ways to tell one game in lines. Scripts rely on the labels, so they never change.

use num_bigint::BigUint;
use unicode_width::UnicodeWidthStr;

use super::figure;
use crate::session::wording::{self, spoken};
use crate::session::{Ending, Key, KeyState, Mode, Picture, TileKind, Turn, View};

pub trait Narrator {
    /// Once, before the first prompt.
    fn opening(&self, view: &View) -> Vec<String>;
    /// Where an open game stands.
    fn state(&self, view: &View) -> Vec<String>;
    /// After a guess that counted, which was typed as `typed`.
    fn turn(&self, view: &View, typed: &str) -> Vec<String>;
    fn ending(&self, view: &View, ending: &Ending) -> Vec<String>;
}

/// The evil hangman course's dialogue.
pub struct Evil {
    /// The course allows any number, however large.
    pub lives: BigUint,
    pub hide_count: bool,
}

impl Narrator for Evil {
    fn opening(&self, view: &View) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(par) = view.par {
            lines.push(format!(
                "{}. {}",
                wording::heading(view),
                wording::premise(view.mode)
            ));
            lines.extend(category(view));
            lines.push(format!("Par: {}", wording::par(par)));
        }
        [lines, self.state(view)].concat()
    }

    fn state(&self, view: &View) -> Vec<String> {
        vec![
            format!("Progress: {}", view.outline()),
            format!("Number of Guesses: {}", &self.lives - view.misses),
        ]
    }

    fn turn(&self, view: &View, typed: &str) -> Vec<String> {
        let miss = view.turns.last().filter(|turn| turn.is_miss());
        let mut lines = Vec::from_iter(miss.map(|turn| match turn.whole_word {
            true => format!("{} is not the secret word", turn.guess),
            false => format!("{typed} not in secret word"),
        }));
        if view.ending.is_none() {
            let count = view.words_left.filter(|_| !self.hide_count);
            lines.extend(count.map(|words| format!("Words possible: {words}")));
            lines.extend(self.state(view));
        }
        lines
    }

    fn ending(&self, view: &View, ending: &Ending) -> Vec<String> {
        let (verdict, verb) = match ending.won {
            true => ("Congratulations, you win the game", "is"),
            false => ("You run out of guesses. You lost", "was"),
        };
        let answer = format!("The secret word {verb}: {}", ending.answer);
        let mut lines = vec![verdict.to_owned(), answer];
        lines.extend(clue(ending));
        lines.extend(view.par.and(wording::result(view)));
        lines
    }
}

/// The dialogue of Hangman 2006.
pub struct Honest {
    pub picture: Picture,
}

impl Narrator for Honest {
    fn opening(&self, view: &View) -> Vec<String> {
        self.state(view)
    }

    fn state(&self, view: &View) -> Vec<String> {
        let unused = |show: fn(&Key) -> char| {
            let keys = view.keys.iter().filter(|key| key.state == KeyState::Unused);
            Vec::from_iter(keys.map(|key| show(key).to_string())).join(" ")
        };
        let keypad = view.mode == Mode::Puzzle;
        let lines = [
            category(view),
            Some(format!("Puzzle: {}", view.outline())),
            real_digits(view)
                .filter(|_| keypad)
                .map(|marks| format!("        {marks}")),
            Some(format!("Letters: {}", unused(|key| key.letter))),
            keypad.then(|| format!("Keys:    {}", unused(|key| key.digit.unwrap_or('_')))),
            Some(format!("Wrong guesses left: {}", view.lives_left())),
            view.points.map(|points| format!("Points: {points:.1}")),
        ];
        lines.into_iter().flatten().collect()
    }

    fn turn(&self, view: &View, _typed: &str) -> Vec<String> {
        let mut lines = Vec::from_iter(view.turns.last().map(wording::turn));
        if view.turns.last().is_some_and(Turn::is_miss) {
            lines.extend(figure::draw(self.picture, view));
        }
        lines.push(String::new());
        if view.ending.is_none() {
            lines.extend(self.state(view));
        }
        lines
    }

    fn ending(&self, view: &View, ending: &Ending) -> Vec<String> {
        result_and_answer(view, ending)
    }
}

/// For a screen reader: sentences, and no art.
pub struct Spoken;

impl Narrator for Spoken {
    fn opening(&self, view: &View) -> Vec<String> {
        let lines = [spoken::opening(view)].into_iter();
        lines.chain(spoken::keypad(view)).collect()
    }

    fn state(&self, view: &View) -> Vec<String> {
        let lines = [spoken::state(view), spoken::details(view)].into_iter();
        lines.chain(spoken::keypad(view)).collect()
    }

    fn turn(&self, view: &View, _typed: &str) -> Vec<String> {
        vec![spoken::turn(view)]
    }

    fn ending(&self, view: &View, ending: &Ending) -> Vec<String> {
        result_and_answer(view, ending)
    }
}

fn result_and_answer(view: &View, ending: &Ending) -> Vec<String> {
    let answer = format!("The answer is: {}", ending.answer);
    let lines = [wording::result(view), Some(answer), clue(ending)];
    lines.into_iter().flatten().collect()
}

fn category(view: &View) -> Option<String> {
    view.category
        .as_ref()
        .map(|name| format!("Category: {name}"))
}

fn clue(ending: &Ending) -> Option<String> {
    ending.clue.as_ref().map(|clue| format!("Hint: {clue}"))
}

/// A `^` under each digit that is part of the answer and no phone key.
fn real_digits(view: &View) -> Option<String> {
    let mut marks = String::new();
    for tile in &view.tiles {
        let is_real = tile.kind == TileKind::Symbol && tile.text.starts_with(char::is_numeric);
        marks += &if is_real { "^" } else { " " }.repeat(tile.text.width());
    }
    marks.contains('^').then(|| marks.trim_end().to_owned())
}
