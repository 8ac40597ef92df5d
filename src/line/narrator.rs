//! Three ways to tell one game in lines. Scripts rely on the labels, so they never change.

use game::deal::{Mode, Picture};
use game::screen::Screen;
use game::session::{Ending, Key, KeyState, TileKind, Turn, View};
use game::wording::{self, spoken};
use messages::say;
use num_bigint::BigUint;
use unicode_width::UnicodeWidthStr;

use super::figure;

pub trait Narrator {
    /// Once, before the first prompt.
    fn opening(&self, view: &View) -> Vec<String>;
    /// Where an open game stands.
    fn state(&self, view: &View) -> Vec<String>;
    /// The outline alone.
    fn blanks(&self, view: &View) -> String {
        say!("line-puzzle", outline = view.outline())
    }

    /// After a letter that was given before.
    fn repeat(&self, view: &View) -> Vec<String> {
        self.state(view)
    }

    /// After a guess that counted, which was typed as `typed`.
    fn turn(&self, screen: &Screen, typed: &str) -> Vec<String>;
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
                wording::premise(view)
            ));
            lines.extend(category(view));
            lines.push(say!("line-par", par = wording::par(par)));
        }
        [lines, self.state(view)].concat()
    }

    fn state(&self, view: &View) -> Vec<String> {
        vec![
            say!("line-progress", outline = view.outline()),
            say!(
                "line-guesses",
                lives = (&self.lives - view.misses).to_string()
            ),
        ]
    }

    fn repeat(&self, view: &View) -> Vec<String> {
        let count = view.words_left.filter(|_| !self.hide_count);
        count
            .map(|words| say!("line-words", words = words))
            .into_iter()
            .chain(self.state(view))
            .collect()
    }

    fn turn(&self, screen: &Screen, typed: &str) -> Vec<String> {
        let view = &screen.view;
        let miss = view.turns.last().filter(|turn| turn.is_miss());
        let mut lines = Vec::from_iter(miss.map(|turn| {
            if turn.whole_word {
                say!("line-wrong-word", guess = &turn.guess)
            } else {
                say!("line-miss", guess = typed)
            }
        }));
        lines.extend(ducked(view));
        if view.ending.is_none() {
            lines.extend(screen.text.remark.clone());
            lines.extend(self.repeat(view));
        }
        lines
    }

    fn ending(&self, view: &View, ending: &Ending) -> Vec<String> {
        let mut lines = vec![if ending.won {
            say!("line-won", answer = &ending.answer)
        } else {
            say!("line-lost", answer = &ending.answer)
        }];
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
        let lacks_meaning = view.mode == Mode::Learn && view.meaning.is_none();
        lacks_meaning
            .then(|| wording::premise(view))
            .into_iter()
            .chain(self.state(view))
            .collect()
    }

    fn state(&self, view: &View) -> Vec<String> {
        let unused = |show: fn(&Key) -> char| {
            let keys = view.keys.iter().filter(|key| key.state == KeyState::Unused);
            keys.map(|key| show(key).to_string())
                .collect::<Vec<_>>()
                .join(" ")
        };
        let keypad = view.mode == Mode::Puzzle;
        let puzzle = say!("line-puzzle", outline = view.outline());
        let indent = " ".repeat(puzzle.width() - view.outline().width());
        let lines = [
            category(view),
            view.meaning
                .as_ref()
                .map(|meaning| say!("line-meaning", meaning = meaning)),
            Some(puzzle),
            real_digits(view)
                .filter(|_| keypad)
                .map(|marks| indent + &marks),
            Some(say!("line-letters", letters = unused(|key| key.letter))),
            keypad.then(|| say!("line-keys", keys = unused(|key| key.digit.unwrap_or('_')))),
            Some(say!("line-lives", lives = view.lives_left().to_string())),
            view.points
                .map(|points| say!("line-points", points = wording::tenths(points))),
        ];
        lines.into_iter().flatten().collect()
    }

    fn turn(&self, screen: &Screen, _typed: &str) -> Vec<String> {
        let view = &screen.view;
        let mut lines = Vec::from_iter(screen.text.turn.clone());
        lines.extend(screen.text.remark.clone());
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
    fn blanks(&self, view: &View) -> String {
        spoken::outline(view)
    }

    fn opening(&self, view: &View) -> Vec<String> {
        let lines = [spoken::opening(view)].into_iter();
        lines.chain(spoken::keypad(view)).collect()
    }

    fn state(&self, view: &View) -> Vec<String> {
        let lines = [spoken::state(view), spoken::details(view)].into_iter();
        lines.chain(spoken::keypad(view)).collect()
    }

    fn turn(&self, screen: &Screen, _typed: &str) -> Vec<String> {
        let view = &screen.view;
        [spoken::turn(view)]
            .into_iter()
            .chain(ducked(view))
            .chain(screen.text.remark.clone())
            .collect()
    }

    fn ending(&self, view: &View, ending: &Ending) -> Vec<String> {
        result_and_answer(view, ending)
    }
}

fn result_and_answer(view: &View, ending: &Ending) -> Vec<String> {
    let answer = say!("line-answer", answer = &ending.answer);
    let lines = [
        wording::result(view),
        Some(answer),
        clue(ending).filter(|_| view.meaning.is_none() || ending.clue != view.meaning),
    ];
    lines.into_iter().flatten().collect()
}

/// The course dialogue, the only evil game without a par, is fixed to the byte.
fn ducked(view: &View) -> Option<String> {
    let words = &view.par.and(view.turns.last())?.ducked;
    (!words.is_empty()).then(|| say!("line-ducked", words = words.join(", ")))
}

fn category(view: &View) -> Option<String> {
    view.category
        .as_ref()
        .map(|name| say!("line-category", category = name))
}

fn clue(ending: &Ending) -> Option<String> {
    ending
        .clue
        .as_ref()
        .map(|clue| say!("hint-clue", clue = clue))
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
