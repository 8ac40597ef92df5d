//! A deal, and the games that are played from it.

use std::collections::HashMap;
use std::sync::OnceLock;

use lists::PackedAlphabet;
use parking_lot::Mutex;
use rules::{Alphabet, Game, Guess, Host, Lexicon, Position, Shape, Ties};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::terms::{Hints, Opponent, Terms};
use crate::moves::{Hint, Move};
use crate::settings::{EvilHost, Mode};
use crate::{Fault, Result};

/// Enough for some hundreds of players' games on one deal, in a few megabytes.
const SHARED_REPLIES: usize = 5_000;
/// The moves in a shared beginning.
const BEGINNING: usize = 5;
const SHARED_BEGINNINGS: usize = 400;

/// An opening with its terms. Any number of players can share one.
#[derive(Debug)]
pub struct Deal {
    pub terms: Terms,
    start: Game,
    pub(super) digest: OnceLock<String>,
    /// The places revealed after each run of guesses, so that a crowd pays for a search once.
    replies: Mutex<HashMap<String, Vec<usize>>>,
    /// The game after some short runs of moves, where the positions are slowest to split again.
    beginnings: Mutex<HashMap<Vec<Move>, Game>>,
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
    /// Makes a deal on some words, which must all hold the terms' placed letters alike.
    pub fn new(terms: Terms, lexicon: &Lexicon) -> Result<Self> {
        let host = match &terms.opponent {
            Opponent::Honest { secret } => Host::Honest(secret.clone()),
            Opponent::Evil { host, ties } => host.with(*ties),
        };
        Ok(Self {
            start: Game::new(opening(lexicon, &terms.placed)?, host, terms.lives)?,
            terms,
            digest: OnceLock::new(),
            replies: Mutex::default(),
            beginnings: Mutex::default(),
        })
    }

    /// An honest game whose secret is the only word, so that a hint is always one of its letters.
    pub fn of_secret(terms: Terms, alphabet: &Alphabet) -> Result<Self> {
        let secret = terms.secret().ok_or(Fault::DamagedDeal)?;
        let lexicon = Lexicon::new(alphabet, &Shape::of(alphabet, secret)?, [secret])?;
        Self::new(terms, &lexicon)
    }

    /// The game of the evil hangman course: a blank opening, the greedy host, and no par.
    pub fn course(lexicon: &Lexicon, ties: Ties, lives: u64) -> Result<Self> {
        let host = EvilHost::Greedy;
        let terms = Terms::new(Mode::Evil, "", Opponent::Evil { host, ties }, Some(lives));
        Self::new(terms, lexicon)
    }

    pub fn opening(&self) -> &Position {
        self.start.opening()
    }

    pub fn alphabet(&self) -> &Alphabet {
        self.opening().lexicon().alphabet()
    }

    /// What a store knows the deal by. Ask only once the terms are final.
    pub fn digest(&self) -> &str {
        self.digest.get_or_init(|| {
            dice::digest(&serde_json::to_string(self).expect("its keys are strings"))
        })
    }

    /// The game after some stored moves. It takes no search, since each move has its reply.
    pub(crate) fn after(&self, moves: &[Move]) -> Result<Game, rules::Error> {
        let (first, rest) = moves.split_at(moves.len().min(BEGINNING));
        let known = self.beginnings.lock().get(first).cloned();
        let game = match known {
            Some(game) => game,
            None => {
                let game = self.replay(self.start.clone(), first)?;
                let mut beginnings = self.beginnings.lock();
                if beginnings.len() < SHARED_BEGINNINGS {
                    beginnings.insert(first.to_vec(), game.clone());
                }
                game
            }
        };
        self.replay(game, rest)
    }

    fn replay(&self, mut game: Game, moves: &[Move]) -> Result<Game, rules::Error> {
        for made in moves {
            match made {
                Move::Letter { letter, places } => game.replay(&Guess::Letter(*letter), places)?,
                Move::Word { word, places } | Move::Reveal { word, places, .. } => {
                    game.replay(&Guess::Word(word.clone()), places)?
                }
                Move::Hint {
                    hint: Hint::Letter(letter),
                } if self.terms.hints == Hints::PlacedLetter => {
                    game.play(&Guess::Letter(*letter))?
                }
                Move::Hint { .. } => continue,
            };
        }
        Ok(game)
    }

    /// Plays a guess in a game of this deal, and returns the places that it revealed.
    ///
    /// A reply depends on the guesses alone, so one that another player has had is only repeated.
    pub(crate) fn play(&self, game: &mut Game, guess: &Guess) -> Result<Vec<usize>, rules::Error> {
        let earlier = game.turns().iter().map(|turn| turn.guess());
        let guesses: String = earlier
            .chain([guess])
            .map(|guess| format!("{guess:?}"))
            .collect();
        let known = self.replies.lock().get(&guesses).cloned();
        if let Some(places) = known {
            game.replay(guess, &places)?;
            return Ok(places);
        }
        let places = game.play(guess)?.places().to_vec();
        let mut replies = self.replies.lock();
        if replies.len() < SHARED_REPLIES {
            replies.insert(guesses, places.clone());
        }
        Ok(places)
    }
}

impl Serialize for Deal {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let stored = Stored {
            terms: self.terms.clone(),
            alphabet: PackedAlphabet::of(self.alphabet()),
            words: self.opening().words().map(str::to_owned).collect(),
        };
        stored.serialize(out)
    }
}

impl<'de> Deserialize<'de> for Deal {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let stored = Stored::deserialize(input)?;
        let lexicon = lexicon(&stored.alphabet, &stored.words).map_err(de::Error::custom)?;
        Self::new(stored.terms, &lexicon).map_err(de::Error::custom)
    }
}

/// The position in which the `placed` letters show. All the words must hold them alike.
pub(super) fn opening(lexicon: &Lexicon, placed: &[char]) -> Result<Position> {
    let mut position = Position::new(lexicon);
    for &letter in placed {
        let [only] = &position.families(&Guess::Letter(letter))?[..] else {
            return Err(Fault::DamagedDeal.into());
        };
        position = only.position().clone();
    }
    Ok(position)
}

/// The words that have the first one's shape.
pub(crate) fn lexicon(alphabet: &PackedAlphabet, words: &[String]) -> Result<Lexicon> {
    let alphabet = alphabet.unpack()?;
    let shape = Shape::of(&alphabet, words.first().ok_or(Fault::DamagedDeal)?)?;
    Ok(Lexicon::new(&alphabet, &shape, words)?)
}
