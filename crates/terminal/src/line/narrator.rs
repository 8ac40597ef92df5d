//! Three ways to tell one game in lines. Scripts rely on the labels, so they never change.

use game::screen::{sentences, spoken};
use game::session::{Command, Ending, KeyState, Refusal, TileKind, Turn, View};
use game::settings::{Mode, Picture};
use game::text;
use messages::say;
use num_bigint::BigUint;
use unicode_width::UnicodeWidthStr;

use crate::figure;

pub trait Narrator {
    /// Tells where an open game stands.
    fn state(&self, view: &View) -> Vec<String>;

    /// Tells of a guess that counted, which was typed as `typed`.
    fn turn(&self, view: &View, typed: &str, remark: Option<String>) -> Vec<String>;

    /// Introduces the game, before the first prompt.
    fn opening(&self, view: &View) -> Vec<String> {
        self.state(view)
    }

    /// Tells where the game stands after a letter that was given before.
    fn repeat(&self, view: &View) -> Vec<String> {
        self.state(view)
    }

    /// Tells the result and the answer.
    fn ending(&self, view: &View, ending: &Ending) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(sentences::result(view));
        lines.push(say!("line-answer", answer = &ending.answer));
        lines.extend(clue(ending));
        lines
    }

    /// Tells what came of a command.
    fn outcome(
        &self,
        view: &View,
        command: &Command,
        refusal: Option<&Refusal>,
        remark: Option<String>,
    ) -> Vec<String> {
        use Refusal::{PlacedLetter, PlayedElsewhere, RepeatedLetter};
        let mut lines = Vec::new();
        if let Some(refusal) = refusal {
            lines.push(refusal.to_string());
            let is_repeat = matches!(
                refusal,
                RepeatedLetter { .. } | PlacedLetter { .. } | PlayedElsewhere
            );
            if is_repeat && view.ending.is_none() {
                lines.extend(self.repeat(view));
            }
        } else if let Command::Letter(typed) | Command::Word(typed) = command {
            lines.extend(self.turn(view, typed, remark));
        } else if *command == Command::Hint {
            lines.extend(view.hint.as_ref().map(sentences::hint));
        }
        if let Some(ending) = &view.ending {
            lines.extend(self.ending(view, ending));
        }
        lines
    }
}

/// The evil hangman course's dialogue.
///
/// The course's own game is fixed to the byte. It is the only evil game without a par, so whatever
/// we have added is only said where there is one.
pub struct Evil {
    /// The course allows any number, however large.
    pub lives: BigUint,
    pub hide_count: bool,
}

impl Narrator for Evil {
    fn state(&self, view: &View) -> Vec<String> {
        let lives_left = &self.lives - view.misses;
        vec![
            say!("line-progress", outline = view.outline()),
            say!("line-guesses", lives = lives_left.to_string()),
        ]
    }

    fn turn(&self, view: &View, typed: &str, remark: Option<String>) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(turn) = view.turns.last()
            && turn.is_miss()
        {
            lines.push(if turn.whole_word {
                say!("line-wrong-word", guess = &turn.guess)
            } else {
                say!("line-miss", guess = typed)
            });
        }
        lines.extend(ducked(view));
        if view.ending.is_none() {
            lines.extend(remark);
            lines.extend(self.repeat(view));
        }
        lines
    }

    fn opening(&self, view: &View) -> Vec<String> {
        let mut lines = Vec::new();
        if let Some(par) = view.par {
            lines.push(format!(
                "{}. {}",
                sentences::heading(view),
                sentences::premise(view)
            ));
            lines.extend(category(view));
            lines.push(say!("line-par", par = par.text()));
        }
        lines.extend(self.state(view));
        lines
    }

    fn repeat(&self, view: &View) -> Vec<String> {
        let mut lines = self.state(view);
        if let Some(words) = view.words_left
            && !self.hide_count
        {
            lines.insert(0, say!("line-words", words = words));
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
        if view.par.is_some() {
            lines.extend(sentences::result(view));
        }
        lines
    }
}

/// The dialogue of Hangman 2006.
pub struct Honest {
    pub picture: Picture,
}

impl Narrator for Honest {
    fn state(&self, view: &View) -> Vec<String> {
        let mut letters = Vec::new();
        let mut digits = Vec::new();
        for key in view.keys.iter().filter(|key| key.state == KeyState::Unused) {
            letters.push(key.letter.to_string());
            digits.push(key.digit.unwrap_or('_').to_string());
        }
        let has_keypad = view.mode == Mode::Puzzle;
        let puzzle = say!("line-puzzle", outline = view.outline());
        let indent = " ".repeat(puzzle.width() - view.outline().width());
        let marks = mark_real_digits(view);

        let mut lines = Vec::new();
        lines.extend(category(view));
        lines.push(puzzle);
        if has_keypad && !marks.is_empty() {
            lines.push(indent + &marks);
        }
        lines.push(say!("line-letters", letters = letters.join(" ")));
        if has_keypad {
            lines.push(say!("line-keys", keys = digits.join(" ")));
        }
        lines.push(say!("line-lives", lives = view.lives_left().to_string()));
        if let Some(points) = view.points {
            lines.push(say!("line-points", points = text::tenths(points)));
        }
        lines
    }

    fn turn(&self, view: &View, _typed: &str, remark: Option<String>) -> Vec<String> {
        let mut lines = Vec::new();
        lines.extend(view.turns.last().map(sentences::turn));
        lines.extend(remark);
        if view.turns.last().is_some_and(Turn::is_miss) {
            let rows = figure::draw(self.picture, view);
            lines.extend(rows.into_iter().skip_while(String::is_empty));
        }
        lines.push(String::new());
        if view.ending.is_none() {
            lines.extend(self.state(view));
        }
        lines
    }
}

/// For a screen reader: sentences, and no art.
pub struct Spoken;

impl Narrator for Spoken {
    fn state(&self, view: &View) -> Vec<String> {
        let mut lines = vec![spoken::state(view), spoken::details(view)];
        lines.extend(spoken::keypad(view));
        lines
    }

    fn turn(&self, view: &View, _typed: &str, remark: Option<String>) -> Vec<String> {
        let mut lines = vec![spoken::turn(view)];
        lines.extend(ducked(view));
        lines.extend(remark);
        lines
    }

    fn opening(&self, view: &View) -> Vec<String> {
        let mut lines = vec![spoken::opening(view)];
        lines.extend(spoken::keypad(view));
        lines
    }
}

/// Names the words that the latest guess ducked, except in the course's game.
fn ducked(view: &View) -> Option<String> {
    let words = &view.turns.last()?.ducked;
    if view.par.is_none() || words.is_empty() {
        return None;
    }
    Some(say!("line-ducked", words = words.join(", ")))
}

fn category(view: &View) -> Option<String> {
    Some(say!("line-category", category = view.category.as_ref()?))
}

fn clue(ending: &Ending) -> Option<String> {
    Some(say!("hint-clue", clue = ending.clue.as_ref()?))
}

/// Puts a `^` under each digit that is part of the answer and no phone key.
fn mark_real_digits(view: &View) -> String {
    let mut marks = String::new();
    for tile in &view.tiles {
        let is_real = tile.kind == TileKind::Symbol && tile.text.starts_with(char::is_numeric);
        let mark = if is_real { "^" } else { " " };
        marks += &mark.repeat(tile.text.width());
    }
    marks.trim_end().to_owned()
}
