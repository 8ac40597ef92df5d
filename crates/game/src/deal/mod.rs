//! A game before its first move: an opening, and the terms that it is played on.

mod card;
mod daily;
mod evil;
mod honest;
mod list_id;
mod pool;
mod rounds;
mod settings;
#[cfg(test)]
mod simulation;

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::moves::{Hint, Move};
use super::{Fault, Result, ensure};
use dice::Dice;
use lists::{PackedAlphabet, WordList, built_in};
use rules::{Alphabet, Game, Guess, Host, Lexicon, Position, Shape};

pub use card::{Card, Deck, Rung, Subject, chosen};
pub use daily::daily;
pub(super) use evil::{on_opening, practice_words};
pub use list_id::ListId;
pub use pool::Pool;
pub use rounds::deal_rounds;
pub use rules::Ties;
pub use settings::{Difficulty, EvilHost, Mode, Picture, Scope, Settings};

/// The answers of one list that a player has met since it was last used up.
pub type Met = BTreeSet<String>;

/// Enough for a school's worth of games on one deal, in a few megabytes.
const SHARED_REPLIES: usize = 5_000;
/// The moves in a shared beginning, and how many beginnings are kept.
const BEGINNING: usize = 5;
const SHARED_BEGINNINGS: usize = 400;

/// Any number of players can share one deal.
#[derive(Debug)]
pub struct Deal {
    pub terms: Terms,
    start: Game,
    digest: OnceLock<String>,
    /// The places revealed after each run of guesses, so that a class pays for a search once.
    replies: Mutex<HashMap<String, Vec<usize>>>,
    /// The game after some short runs of moves, where the positions are slowest to split again.
    beginnings: Mutex<HashMap<Vec<Move>, Game>>,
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
    #[serde(rename = "hints")]
    pub clues: BTreeMap<String, String>,
    /// Other whole answers that count as an honest one.
    #[serde(default)]
    pub variants: Vec<String>,
    pub question: Option<Question>,
    pub difficulty: Option<Difficulty>,
    pub par: Option<Target>,
    /// The day of a daily game.
    pub date: Option<Date>,
    /// Whether a win can be compared with others.
    pub ranked: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Opponent {
    Honest { secret: String },
    Evil { host: EvilHost, ties: Ties },
}

/// The opening's par: the misses that perfect play needs at most, and no fewer if it is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Target {
    pub misses: u64,
    pub proved: bool,
}

/// What makes a round a lesson in vocabulary.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Question {
    pub meaning: Option<String>,
    /// The list's other words with that meaning.
    pub synonyms: Vec<String>,
    /// In a sitting or a test, unless one of the first releases dealt the round.
    pub lesson: Option<(Subject, Rung)>,
    /// Whether the list has another word that differs only in its capitals.
    #[serde(default)]
    pub minds_case: bool,
}

/// A deal with its own copy of the words, so that it outlives a change to their list.
#[derive(Serialize, Deserialize)]
struct Stored {
    terms: Terms,
    #[serde(flatten)]
    alphabet: PackedAlphabet,
    words: Vec<String>,
}

impl Deal {
    /// Draws any game but the [`daily`]. An honest one avoids the answers in `met` and adds its
    /// own; an evil one searches for its par.
    pub fn draw(
        settings: &Settings,
        list: &WordList,
        met: &mut Met,
        dice: &mut Dice,
    ) -> Result<Self> {
        let dice = &mut dice.or_seeded(settings.seed);
        if settings.mode.is_evil() {
            evil::draw(settings, list, dice)
        } else {
            honest::draw(settings, list, met, dice)
        }
    }

    /// The game of the evil hangman course: a blank opening, the greedy host, and no par.
    pub fn course(lexicon: &Lexicon, ties: Ties, lives: u64) -> Result<Self> {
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
            digest: OnceLock::new(),
            replies: Mutex::default(),
            beginnings: Mutex::default(),
        })
    }

    pub fn opening(&self) -> &Position {
        self.start.opening()
    }

    pub fn alphabet(&self) -> &Alphabet {
        self.opening().lexicon().alphabet()
    }

    /// What a store knows it by. Ask once the terms are final.
    pub fn digest(&self) -> &str {
        self.digest.get_or_init(|| dice::digest(&self.to_json()))
    }

    pub fn to_json(&self) -> String {
        let stored = Stored {
            terms: self.terms.clone(),
            alphabet: PackedAlphabet::of(self.alphabet()),
            words: self.opening().words().map(str::to_owned).collect(),
        };
        serde_json::to_string(&stored).expect("its keys are strings")
    }

    pub fn from_json(json: &str) -> Result<Self> {
        let stored: Stored = serde_json::from_str(json)?;
        let deal = Self::new(stored.terms, &lexicon(&stored.alphabet, &stored.words)?)?;
        // An earlier release wrote fewer fields, and its digests must still find its rows.
        deal.digest.get_or_init(|| dice::digest(json));
        Ok(deal)
    }

    pub(super) fn game(&self) -> Game {
        self.start.clone()
    }

    /// The game after stored moves, without any search.
    pub(super) fn after(&self, moves: &[Move]) -> Result<Game, rules::Error> {
        let replay = |mut game: Game, made: &Move| {
            match made {
                Move::Letter { letter, places } => game.replay(&Guess::Letter(*letter), places)?,
                Move::Word { word, places } | Move::Answer { word, places, .. } => {
                    game.replay(&Guess::Word(word.clone()), places)?
                }
                Move::Hint {
                    hint: Hint::Letter(letter),
                } if self.terms.places_hints() => game.play(&Guess::Letter(*letter))?,
                Move::Hint { .. } => return Ok(game),
            };
            Ok(game)
        };
        let (first, rest) = moves.split_at(moves.len().min(BEGINNING));
        let known = lock(&self.beginnings).get(first).cloned();
        let begun = known.map_or_else(|| first.iter().try_fold(self.game(), replay), Ok)?;
        let mut beginnings = lock(&self.beginnings);
        if beginnings.len() < SHARED_BEGINNINGS && !beginnings.contains_key(first) {
            beginnings.insert(first.to_vec(), begun.clone());
        }
        drop(beginnings);
        rest.iter().try_fold(begun, replay)
    }

    /// Plays a guess in a game of this deal. A reply depends on the guesses alone, so one that
    /// another player has had is only repeated.
    pub(super) fn play(&self, game: &mut Game, guess: &Guess) -> Result<(), rules::Error> {
        let earlier = game.turns().iter().map(|turn| turn.guess());
        let guesses: String = earlier
            .chain([guess])
            .map(|guess| format!("{guess:?}"))
            .collect();
        let known = lock(&self.replies).get(&guesses).cloned();
        let reply = match known {
            Some(places) => game.replay(guess, &places)?,
            None => game.play(guess)?,
        };
        let mut replies = lock(&self.replies);
        if replies.len() < SHARED_REPLIES {
            replies.insert(guesses, reply.places().to_vec());
        }
        Ok(())
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Terms {
    /// An honest game's answer.
    pub fn secret(&self) -> Option<&str> {
        match &self.opponent {
            Opponent::Honest { secret } => Some(secret),
            Opponent::Evil { .. } => None,
        }
    }

    /// In a learning round.
    pub fn rung(&self) -> Option<Rung> {
        let lesson = &self.question.as_ref()?.lesson;
        (self.mode == Mode::Learn).then(|| lesson.as_ref().map_or(Rung::Recall, |(_, rung)| *rung))
    }

    /// Whether a hint puts its letter in place, and does not only name it.
    pub fn places_hints(&self) -> bool {
        self.question
            .as_ref()
            .is_some_and(|question| question.lesson.is_some())
    }

    fn new(mode: Mode, list: &str, opponent: Opponent, lives: u64) -> Self {
        Self {
            mode,
            list: list.to_owned(),
            category: None,
            opponent,
            lives,
            placed: Vec::new(),
            clues: BTreeMap::new(),
            variants: Vec::new(),
            question: None,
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
        ensure(families.len() == 1, Fault::DamagedDeal)?;
        Ok(families[0].position().clone())
    };
    placed.iter().try_fold(Position::new(lexicon), place)
}

/// The words that have the first one's shape.
pub(super) fn lexicon(alphabet: &PackedAlphabet, words: &[String]) -> Result<Lexicon> {
    let alphabet = alphabet.unpack()?;
    let shape = Shape::of(&alphabet, words.first().ok_or(Fault::DamagedDeal)?)?;
    Ok(Lexicon::new(&alphabet, &shape, words)?)
}

/// The built-in list that serves a game in the language that the settings name.
pub fn built_in_list(settings: &Settings) -> Result<Arc<WordList>> {
    let alphabet = settings.list.language().and_then(Alphabet::for_language);
    let alphabet = alphabet.ok_or(Fault::NoSuchList)?;
    let code = alphabet.code();
    let list = match (settings.mode, &settings.category) {
        (Mode::Daily, _) => daily::list(code),
        (Mode::Evil, None) => built_in::evil_words(code),
        (Mode::Classic, None) => built_in::words(code),
        _ => built_in::puzzles(code).or_else(|| built_in::words(code)),
    };
    let missing = || Fault::NoBuiltInList {
        language: super::wording::language(&alphabet),
        codes: built_in::LANGUAGES.join("|"),
    };
    Ok(list.ok_or_else(missing)??)
}
