//! All that a front end may show. It holds nothing that the player cannot know.

use jiff::civil::Date;
use serde::Serialize;
use ts_rs::TS;

use super::{Remark, Session};
use crate::deal::{Difficulty, Mode, Target};
use crate::moves::{Hint, Move};
use rules::{Cell, Family, Guess, Lexicon, Position, Status};

pub(super) const DUCKED_SHOWN: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct View {
    pub mode: Mode,
    /// The alphabet's ISO 639-1 code.
    pub language: String,
    pub right_to_left: bool,
    pub difficulty: Option<Difficulty>,
    /// The day of a daily game.
    #[ts(type = "string | null")]
    pub date: Option<Date>,
    pub practice: bool,
    /// Whether the program played it to its end.
    pub shown: bool,
    pub category: Option<String>,
    /// Where it is the question.
    pub meaning: Option<String>,
    /// On the form of the latest whole answer.
    #[serde(skip)]
    pub remark: Option<Remark>,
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
    /// The list's hint for the answer.
    pub clue: Option<String>,
}

/// Adding zero turns -0.0 into 0.0.
pub fn to_tenths(number: f64) -> f64 {
    (number * 10.0).round() / 10.0 + 0.0
}

impl View {
    pub fn lives_left(&self) -> u64 {
        self.lives - self.misses
    }

    pub fn outline(&self) -> String {
        self.tiles.iter().map(|tile| tile.text.as_str()).collect()
    }

    /// How many of a picture's `parts` show. Only the last life completes it.
    pub fn parts_drawn(&self, parts: usize) -> usize {
        let share = (u128::from(self.misses) * parts as u128).div_ceil(self.lives.max(1).into());
        (share as usize).min(parts - usize::from(self.lives_left() > 0))
    }
}

impl Turn {
    pub(super) fn of(reply: &Family) -> Self {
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
    pub fn view(&self) -> View {
        let (terms, game) = (&self.deal.terms, &self.game);
        let evil = terms.mode.is_evil();
        View {
            mode: terms.mode,
            language: self.deal.alphabet().code().to_owned(),
            right_to_left: lists::is_right_to_left(self.deal.alphabet()),
            meaning: terms.question.as_ref().and_then(|it| it.meaning.clone()),
            remark: self.remark(),
            difficulty: terms.difficulty,
            date: terms.date,
            practice: self.practice,
            shown: self.origin.is_shown,
            category: terms.category.clone(),
            tiles: self.tiles(),
            keys: self.keys(),
            turns: self.turns(),
            lives: game.lives(),
            misses: game.misses(),
            points: (!evil && terms.mode != Mode::Learn).then(|| to_tenths(game.points())),
            par: terms.par,
            words_left: evil.then(|| game.position().words().len()),
            hint: self.current_hint().cloned(),
            hints_used: self.hints().count(),
            ending: self.ending(),
        }
    }

    pub(super) fn turns(&self) -> Vec<Turn> {
        let mut before = self.game.opening();
        let mut turns = Vec::new();
        for reply in self.game.turns() {
            let mut turn = Turn::of(reply);
            if turn.is_miss() && self.deal.terms.mode.is_evil() {
                let ducked = before.words_ruled_out(reply.position()).take(DUCKED_SHOWN);
                turn.ducked = ducked.map(str::to_owned).collect();
            }
            turns.push(turn);
            before = reply.position();
        }
        turns
    }

    fn tiles(&self) -> Vec<Tile> {
        let keypad = match (self.deal.terms.secret(), self.deal.terms.mode) {
            (Some(secret), Mode::Puzzle) => self.deal.alphabet().keypad(secret),
            _ => String::new(),
        };
        let mut keys = keypad.chars();
        let fresh = self.game.turns().last().map_or(&[][..], Family::places);
        let mut place = 0;
        let tile = |cell| {
            let (kind, text) = match (cell, keys.next()) {
                (Cell::Hidden, Some(digit @ '0'..='9')) => (TileKind::Keypad, digit.to_string()),
                (Cell::Hidden, _) => (TileKind::Blank, "_".to_owned()),
                (Cell::Letter(text), _) => (TileKind::Letter, text),
                (Cell::Symbol(text), _) => (TileKind::Symbol, text),
            };
            let fresh = kind == TileKind::Letter && fresh.contains(&place);
            place += usize::from(kind != TileKind::Symbol);
            Tile { kind, text, fresh }
        };
        self.game.outline().into_iter().map(tile).collect()
    }

    fn keys(&self) -> Vec<Key> {
        let (alphabet, position) = (self.deal.alphabet(), self.game.position());
        let key = |&letter: &char| Key {
            letter,
            digit: alphabet.key(letter),
            state: match position.is_guessed(letter) {
                false => KeyState::Unused,
                true if position.is_revealed(letter) => KeyState::Hit,
                true => KeyState::Miss,
            },
        };
        alphabet.letters().iter().map(key).collect()
    }

    fn current_hint(&self) -> Option<&Hint> {
        let just_asked = matches!(self.moves.last(), Some(Move::Hint { .. }));
        let latest = self.hints().next_back();
        latest.filter(|hint| just_asked || matches!(hint, Hint::Clue(_)))
    }

    fn ending(&self) -> Option<Ending> {
        let answer = self.game.answer()?;
        Some(Ending {
            won: self.game.status() == Status::Won && !self.is_given_up(),
            answer: answer.to_owned(),
            cells: self.spell_out(answer).unwrap_or_default(),
            clue: self.deal.terms.clues.get(answer).cloned(),
        })
    }

    pub fn spell_out(&self, answer: &str) -> Option<Vec<String>> {
        let shape = self.game.opening().lexicon().shape();
        let alone = Position::new(&Lexicon::new(self.deal.alphabet(), shape, [answer]).ok()?);
        let solved = alone
            .families(&Guess::Word(answer.to_owned()))
            .ok()?
            .pop()?;
        Some(
            solved
                .position()
                .outline()
                .iter()
                .map(Cell::to_string)
                .collect(),
        )
    }
}
