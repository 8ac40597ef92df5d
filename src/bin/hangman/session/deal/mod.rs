//! A game before its first move: an opening, and the terms that it is played on.

mod evil;
mod honest;
mod pool;
mod rounds;
#[cfg(test)]
mod simulation;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result, ensure};
use evil_hangman::{Alphabet, Game, Guess, Host, Lexicon, Position, Shape};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Difficulty, EvilHost, Mode, Settings, TieRule};
use crate::lists::WordList;
pub use pool::Pool;
pub use rounds::deal_rounds;

/// The answers of one list that a player has met since it was last used up.
pub type Seen = BTreeSet<String>;

/// Enough for a school's worth of games on one deal, in a few megabytes.
const SHARED_REPLIES: usize = 5_000;

/// Any number of players can share one deal.
#[derive(Debug)]
pub struct Deal {
    pub terms: Terms,
    start: Game,
    /// The places revealed after each run of guesses, so that a class pays for a search once.
    replies: Mutex<HashMap<String, Vec<usize>>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Terms {
    pub mode: Mode,
    pub list: String,
    pub category: Option<String>,
    pub opponent: Opponent,
    pub lives: u64,
    /// The letters that show from the start.
    pub placed: Vec<char>,
    /// The list's hint for each answer that could come up.
    pub hints: BTreeMap<String, String>,
    pub difficulty: Option<Difficulty>,
    pub par: Option<Par>,
    /// The day of a daily game.
    pub date: Option<Date>,
    /// Whether a win can be compared with others.
    pub ranked: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Opponent {
    Honest { secret: String },
    Evil { host: EvilHost, ties: TieRule },
}

/// The misses that perfect play needs at most. Perfect play needs no fewer if it is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Par {
    pub misses: u64,
    pub proved: bool,
}

/// A deal with its own copy of the words, so that it outlives a change to their list.
#[derive(Serialize, Deserialize)]
struct Stored {
    terms: Terms,
    language: String,
    letters: String,
    words: Vec<String>,
}

impl Deal {
    /// Draws a game. An honest one avoids the answers in `seen` and adds its own; an evil one
    /// searches for its par.
    pub fn draw(settings: &Settings, list: &WordList, seen: &mut Seen) -> Result<Self> {
        match settings.mode {
            Mode::Daily => evil::daily(settings.date.unwrap_or_else(super::today), list),
            Mode::Evil => evil::draw(settings, list),
            Mode::Puzzle | Mode::Classic => honest::draw(settings, list, seen),
        }
    }

    /// The game of the evil hangman course: a blank opening, the greedy host, and no par.
    pub fn course(lexicon: &Lexicon, ties: TieRule, lives: u64) -> Result<Self> {
        let host = EvilHost::Greedy;
        let terms = Terms::new(Mode::Evil, "", Opponent::Evil { host, ties }, lives);
        Self::new(terms, lexicon)
    }

    fn new(terms: Terms, lexicon: &Lexicon) -> Result<Self> {
        let host = match &terms.opponent {
            Opponent::Honest { secret } => Host::Honest(secret.clone()),
            Opponent::Evil { host, ties } => host.with(*ties),
        };
        let start = Game::new(opening(lexicon, &terms.placed)?, host, terms.lives)?;
        Ok(Self {
            terms,
            start,
            replies: Mutex::default(),
        })
    }

    pub fn opening(&self) -> &Position {
        self.start.opening()
    }

    pub fn alphabet(&self) -> &Alphabet {
        self.opening().lexicon().alphabet()
    }

    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&Stored {
            terms: self.terms.clone(),
            language: self.alphabet().code().to_owned(),
            letters: self.alphabet().letters().iter().collect(),
            words: self.opening().words().map(str::to_owned).collect(),
        })?)
    }

    pub fn from_json(json: &str) -> Result<Self> {
        let stored: Stored = serde_json::from_str(json)?;
        let alphabet = match Alphabet::for_language(&stored.language) {
            Some(alphabet) => alphabet,
            None => Alphabet::derive([stored.letters.as_str()])?,
        };
        let shape = Shape::of(&alphabet, stored.words.first().context("no words")?)?;
        Self::new(
            stored.terms,
            &Lexicon::new(&alphabet, &shape, stored.words)?,
        )
    }

    pub(super) fn game(&self) -> Game {
        self.start.clone()
    }

    /// Plays a guess in a game of this deal. A reply depends on the guesses alone, so one that
    /// another player has had is only repeated.
    pub(super) fn play(&self, game: &mut Game, guess: &Guess) -> Result<(), evil_hangman::Error> {
        let earlier = game.turns().iter().map(|turn| turn.guess());
        let guesses = String::from_iter(earlier.chain([guess]).map(|guess| format!("{guess:?}")));
        let known = self.replies().get(&guesses).cloned();
        let reply = match known {
            Some(places) => game.replay(guess, &places)?,
            None => game.play(guess)?,
        };
        let mut replies = self.replies();
        if replies.len() < SHARED_REPLIES {
            replies.insert(guesses, reply.places().to_vec());
        }
        Ok(())
    }

    fn replies(&self) -> MutexGuard<'_, HashMap<String, Vec<usize>>> {
        self.replies.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Terms {
    fn new(mode: Mode, list: &str, opponent: Opponent, lives: u64) -> Self {
        Self {
            mode,
            list: list.to_owned(),
            category: None,
            opponent,
            lives,
            placed: Vec::new(),
            hints: BTreeMap::new(),
            difficulty: None,
            par: None,
            date: None,
            ranked: false,
        }
    }
}

/// The position in which the `placed` letters show. All the words must hold them alike.
fn opening(lexicon: &Lexicon, placed: &[char]) -> Result<Position> {
    let place = |position: Position, &letter: &char| {
        let families = position.families(&Guess::Letter(letter))?;
        ensure!(families.len() == 1, "the words differ in {letter}");
        Ok(families[0].position().clone())
    };
    placed.iter().try_fold(Position::new(lexicon), place)
}
