//! All that a front end may show. It holds nothing that the player cannot know.

use jiff::civil::Date;
use lists::masks;
use rules::{Cell, Family, Guess};
use serde::Serialize;
use ts_rs::TS;

use super::play::Session;
use crate::deal::Target;
use crate::moves::{Hint, Move};
use crate::settings::{Difficulty, Mode};
use crate::text::to_tenths;

const DUCKED_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub mode: Mode,
    /// The alphabet's ISO 639-1 code.
    pub language: String,
    pub right_to_left: bool,
    #[serde(skip)]
    pub difficulty: Option<Difficulty>,
    /// The day of a daily game.
    #[serde(skip)]
    pub date: Option<Date>,
    pub practice: bool,
    /// Whether the program played it to its end.
    pub shown: bool,
    pub category: Option<String>,
    pub tiles: Vec<Tile>,
    /// The whole alphabet, in its order.
    pub keys: Vec<Key>,
    pub turns: Vec<Turn>,
    pub lives: u64,
    pub misses: u64,
    /// In an honest game.
    pub points: Option<f64>,
    /// In an evil game.
    pub par: Option<Target>,
    /// In an evil game.
    pub words_left: Option<usize>,
    /// The hint that still applies: a clue stays, and a letter lasts until the next guess.
    pub hint: Option<Hint>,
    #[serde(skip)]
    pub hints_used: usize,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Tile {
    pub kind: TileKind,
    pub text: String,
    /// Revealed by the latest guess.
    pub fresh: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum TileKind {
    /// A hidden letter, as `_`.
    Blank,
    /// A hidden letter, as its phone key.
    Keypad,
    Letter,
    /// A space, a real digit or punctuation.
    Symbol,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Key {
    pub letter: char,
    pub digit: Option<char>,
    pub state: KeyState,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum KeyState {
    Unused,
    Hit,
    Miss,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Turn {
    pub guess: String,
    #[serde(skip)]
    pub whole_word: bool,
    /// The letters revealed, counted from 0. None at all is a miss.
    pub places: Vec<usize>,
    /// After a miss against an evil host, up to three words that the guess would have hit. They
    /// are in the list's order, which is commonest first in the built-in lists. None still fits.
    pub ducked: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Ending {
    pub won: bool,
    pub answer: String,
    /// The answer, a cell at a time.
    pub cells: Vec<String>,
    /// The list's clue for the answer.
    pub clue: Option<String>,
}

impl View {
    pub fn lives_left(&self) -> u64 {
        self.lives - self.misses
    }

    pub fn is_won(&self) -> bool {
        self.ending.as_ref().is_some_and(|ending| ending.won)
    }

    pub fn outline(&self) -> String {
        self.tiles.iter().map(|tile| tile.text.as_str()).collect()
    }

    /// How many of a picture's `parts` show. Only the last life completes it.
    pub fn parts_drawn(&self, parts: usize) -> usize {
        let share = (u128::from(self.misses) * parts as u128).div_ceil(self.lives.max(1).into());
        let most = if self.lives_left() > 0 {
            parts - 1
        } else {
            parts
        };
        (share as usize).min(most)
    }
}

impl Turn {
    pub(crate) fn of(reply: &Family) -> Self {
        Self {
            guess: reply.guess().to_string(),
            whole_word: matches!(reply.guess(), Guess::Word(_)),
            places: reply.places().to_vec(),
            ducked: Vec::new(),
        }
    }

    pub fn is_miss(&self) -> bool {
        self.places.is_empty()
    }
}

impl Session {
    /// The game as its player may see it.
    pub fn view(&self) -> View {
        let terms = &self.deal().terms;
        let game = self.game();
        let evil = terms.mode.is_evil();
        View {
            mode: terms.mode,
            language: self.deal().alphabet().code().to_owned(),
            right_to_left: lists::is_right_to_left(self.deal().alphabet()),
            difficulty: terms.difficulty,
            date: terms.date,
            practice: self.practice,
            shown: self.is_shown,
            category: terms.category.clone(),
            tiles: self.tiles(),
            keys: self.keys(),
            turns: self.turns(),
            lives: game.lives(),
            misses: game.misses(),
            points: (!evil).then(|| to_tenths(game.points())),
            par: terms.par,
            words_left: evil.then(|| game.position().words().len()),
            hint: self.current_hint(),
            hints_used: self.hints().count(),
            ending: self.ending(),
        }
    }

    fn turns(&self) -> Vec<Turn> {
        let mut before = self.game().opening();
        let mut turns = Vec::new();
        for reply in self.game().turns() {
            let mut turn = Turn::of(reply);
            if turn.is_miss() && self.deal().terms.mode.is_evil() {
                let ducked = before.words_ruled_out(reply.position()).take(DUCKED_SHOWN);
                turn.ducked = ducked.map(str::to_owned).collect();
            }
            turns.push(turn);
            before = reply.position();
        }
        turns
    }

    fn tiles(&self) -> Vec<Tile> {
        let keypad = match (self.deal().terms.secret(), self.deal().terms.mode) {
            (Some(secret), Mode::Puzzle) => self.deal().alphabet().keypad(secret),
            _ => String::new(),
        };
        let mut keys = keypad.chars();
        let latest_places = self.game().turns().last().map_or(&[][..], Family::places);
        let mut tiles = Vec::new();
        // A turn's places count only the letters.
        let mut place = 0;
        for cell in self.game().outline() {
            let (kind, text) = match (cell, keys.next()) {
                (Cell::Hidden, Some(digit @ '0'..='9')) => (TileKind::Keypad, digit.to_string()),
                (Cell::Hidden, _) => (TileKind::Blank, "_".to_owned()),
                (Cell::Letter(text), _) => (TileKind::Letter, text),
                (Cell::Symbol(text), _) => (TileKind::Symbol, text),
            };
            let fresh = kind == TileKind::Letter && latest_places.contains(&place);
            tiles.push(Tile { kind, text, fresh });
            if kind != TileKind::Symbol {
                place += 1;
            }
        }
        tiles
    }

    fn keys(&self) -> Vec<Key> {
        let alphabet = self.deal().alphabet();
        let position = self.game().position();
        let mut keys = Vec::new();
        for &letter in alphabet.letters() {
            let state = if !position.is_guessed(letter) {
                KeyState::Unused
            } else if position.is_revealed(letter) {
                KeyState::Hit
            } else {
                KeyState::Miss
            };
            let digit = alphabet.key(letter);
            keys.push(Key {
                letter,
                digit,
                state,
            });
        }
        keys
    }

    fn current_hint(&self) -> Option<Hint> {
        let just_asked = matches!(self.moves().last(), Some(Move::Hint { .. }));
        let latest = self.hints().next_back();
        match latest? {
            Hint::Clue(clue) => masks::clue(clue, &self.deal().terms.answers()).map(Hint::Clue),
            letter => just_asked.then(|| letter.clone()),
        }
    }

    fn ending(&self) -> Option<Ending> {
        let answer = self.game().answer()?;
        Some(Ending {
            won: self.is_won(),
            answer: answer.to_owned(),
            cells: self.spell_out(answer).unwrap_or_default(),
            clue: self.deal().terms.clues.get(answer).cloned(),
        })
    }
}
