//! Carrying out a player's commands.

use std::sync::Arc;

use lists::masks;
use messages::messages;
use output::printable;
use rules::{Budget, Cell, Error, Game, Guess, Lexicon, Par, Position, Solver, Status};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;
use crate::deal::{Deal, Hints};
use crate::moves::{Call, Hint, Move};

/// No entry is longer, so no longer guess could be right.
pub const LONGEST_GUESS: usize = 200;

/// What a player asks for, as it was typed.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Letter(String),
    Word(String),
    /// A whole answer from a text box, where one of the wrong length is a slip of the thumb.
    Answer(String),
    /// Asks whether the host holds a word. Only somebody who plays alone can.
    Call(String),
    Hint,
}

messages! {
    /// Why a command did not count. It cost nothing.
    pub enum Refusal: "refusal" {
        RepeatedLetter { letter: String },
        /// The opening shows it, so the player has not guessed it before.
        PlacedLetter { letter: String },
        NotOneLetter,
        ForeignLetter { letter: char, script: &'static str, language: String },
        RepeatedWord,
        NoWord,
        WrongLength { typed: usize, letters: usize },
        GameOver,
        /// The game has moves that the player had not seen.
        PlayedElsewhere,

        /// A call in a game where the host's hand is not on the table.
        NoHand,
        FaceUp { word: String },
        ThrownAway { word: String, number: usize, guess: String },
        /// The word fits the tiles.
        NotHeld { word: String },
        OtherLetterShown { word: String, place: usize, shown: String },
        LetterAllShown { word: String, letter: char },
        LetterMissed { word: String, letter: char },
    }
}

/// A deal with the moves that have been made on it.
pub struct Session {
    pub id: String,
    /// Whether the game stays out of the top tens, the statistics and the streak.
    pub practice: bool,
    /// Whether the program played it to its end, so that the result is not the player's.
    pub is_shown: bool,
    pub calls: Vec<Call>,
    deal: Arc<Deal>,
    game: Game,
    moves: Vec<Move>,
    /// Made for the first hint or the review, and never shared with the host.
    solver: Option<Solver>,
}

impl Session {
    /// The game after `moves`, of which a new one has none.
    pub fn new(id: String, deal: Arc<Deal>, moves: Vec<Move>) -> Result<Self> {
        Ok(Self {
            id,
            practice: false,
            is_shown: false,
            calls: Vec::new(),
            game: deal.after(&moves)?,
            deal,
            moves,
            solver: None,
        })
    }

    pub fn deal(&self) -> &Arc<Deal> {
        &self.deal
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn is_over(&self) -> bool {
        self.game.status() != Status::Open
    }

    pub fn is_won(&self) -> bool {
        self.game.status() == Status::Won
    }

    /// The answer, or in an open evil game one that still fits.
    pub fn word(&self) -> &str {
        let fitting = || self.game.position().words().next().unwrap_or_default();
        self.deal.terms.secret().unwrap_or_else(fitting)
    }

    pub fn hints(&self) -> impl DoubleEndedIterator<Item = &Hint> {
        self.moves.iter().filter_map(|made| match made {
            Move::Hint { hint } => Some(hint),
            _ => None,
        })
    }

    /// Carries out a command, which may take a search. A refusal changes nothing.
    pub fn apply(&mut self, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::Letter(typed) => self.guess_letter(typed.trim()),
            Command::Word(typed) | Command::Answer(typed) => {
                let checks_length = matches!(command, Command::Answer(_));
                let word = self.whole_answer(printable(typed).trim(), checks_length)?;
                self.guess_word(word)
            }
            Command::Call(_) => Err(Refusal::NoHand),
            Command::Hint => self.give_hint(),
        }
    }

    pub fn guess_letter(&mut self, typed: &str) -> Result<(), Refusal> {
        let letter = self.unused_letter(typed)?;
        let places = self.guess(&Guess::Letter(letter))?;
        self.moves.push(Move::Letter { letter, places });
        Ok(())
    }

    /// Guesses a word that [`whole_answer`](Self::whole_answer) has given.
    pub fn guess_word(&mut self, word: String) -> Result<(), Refusal> {
        let places = self.guess(&Guess::Word(word.clone()))?;
        self.moves.push(Move::Word { word, places });
        Ok(())
    }

    /// Ends an honest game by showing its word, and notes what the player had typed for it.
    pub fn reveal(&mut self, typed: &str) -> Result<(), Refusal> {
        let word = self.word().to_owned();
        let places = self.guess(&Guess::Word(word.clone()))?;
        self.moves.push(Move::Reveal {
            typed: typed.to_owned(),
            word,
            places,
        });
        Ok(())
    }

    /// Plays the rest of the game as a perfect player would.
    pub fn play_perfectly(&mut self) {
        while let Some(letter) = self.best_letter() {
            self.guess_letter(&letter.to_string())
                .expect("a best letter is unused");
        }
    }

    /// The letter that `typed` stands for, if it can still be guessed.
    pub fn unused_letter(&self, typed: &str) -> Result<char, Refusal> {
        let found = self.deal.alphabet().letter(typed);
        let found = found.map_err(|error| self.refusal(error))?;
        let letter = typed.to_owned();
        if self.is_over() {
            Err(Refusal::GameOver)
        } else if self.game.opening().is_guessed(found) {
            Err(Refusal::PlacedLetter { letter })
        } else if self.game.position().is_guessed(found) {
            Err(Refusal::RepeatedLetter { letter })
        } else {
            Ok(found)
        }
    }

    /// The word to guess for what was typed, or why that is no guess.
    pub fn whole_answer(&self, typed: &str, checks_length: bool) -> Result<String, Refusal> {
        if typed.chars().count() > LONGEST_GUESS {
            return Err(Refusal::NoWord);
        }
        let given = self.deal.alphabet().letters_of(typed);
        let given = given.map_err(|error| self.refusal(error))?.len();
        let mut variants = self.deal.terms.variants.iter();
        if !self.has_same_letters(typed, self.word())
            && variants.any(|variant| self.has_same_letters(typed, variant))
        {
            return Ok(self.word().to_owned());
        }
        let letters = self.game.opening().lexicon().shape().letters();
        if checks_length && given != letters {
            return Err(Refusal::WrongLength {
                typed: given,
                letters,
            });
        }
        if given == 1 && letters > 1 {
            return Err(Refusal::NoWord);
        }
        Ok(typed.to_owned())
    }

    /// Whether two texts are one guess. Capitals, punctuation and folded accents do not count.
    pub fn has_same_letters(&self, one: &str, other: &str) -> bool {
        let alphabet = self.deal.alphabet();
        let letters = alphabet.letters_of(one);
        letters.is_ok() && letters == alphabet.letters_of(other)
    }

    /// A word of the game's shape, a cell at a time.
    pub fn spell_out(&self, word: &str) -> Option<Vec<String>> {
        let shape = self.game.opening().lexicon().shape();
        let alone = Position::new(&Lexicon::new(self.deal.alphabet(), shape, [word]).ok()?);
        let solved = alone.families(&Guess::Word(word.to_owned())).ok()?.pop()?;
        let cells = solved.position().outline();
        Some(cells.iter().map(Cell::to_string).collect())
    }

    /// The par of a position of this game.
    ///
    /// The solver first repeats the search that set the lives. So its letters keep that promise
    /// even where par is not proved.
    pub(crate) fn par(&mut self, position: &Position) -> Par {
        let opening = self.game.opening();
        let solver = self.solver.get_or_insert_with(|| {
            let mut solver = Solver::new(opening);
            solver.par(opening, Budget::REPLY);
            solver
        });
        solver.par(position, Budget::REPLY)
    }

    fn give_hint(&mut self) -> Result<(), Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        let terms = &self.deal.terms;
        let clue = terms
            .clue()
            .filter(|clue| masks::clue(clue, &terms.answers()).is_some());
        let hint = match (terms.hints, clue) {
            (Hints::Clue, Some(clue)) => Hint::Clue(clue.clone()),
            (Hints::PlacedLetter, _) => Hint::Letter(self.place_first_hidden_letter()?),
            _ => Hint::Letter(self.best_letter().ok_or(Refusal::GameOver)?),
        };
        // Asking again for the same hint is not another move.
        let made = Move::Hint { hint };
        if self.moves.last() != Some(&made) {
            self.moves.push(made);
        }
        Ok(())
    }

    fn place_first_hidden_letter(&mut self) -> Result<char, Refusal> {
        let spelling = self.spell_out(self.word()).unwrap_or_default();
        let cells: Vec<_> = self.game.outline().into_iter().zip(spelling).collect();
        // A letter of the article would tell nothing of the word, so the article comes last.
        let article =
            lists::split_article(self.word()).map_or(0, |(article, _)| article.chars().count());
        let (article, rest) = cells.split_at(article.min(cells.len()));
        let hidden = rest
            .iter()
            .chain(article)
            .find(|(cell, _)| *cell == Cell::Hidden);
        let letter = self.unused_letter(&hidden.ok_or(Refusal::GameOver)?.1)?;
        self.guess(&Guess::Letter(letter))?;
        Ok(letter)
    }

    fn best_letter(&mut self) -> Option<char> {
        if self.is_over() {
            return None;
        }
        let position = self.game.position().clone();
        self.par(&position).best()
    }

    fn guess(&mut self, guess: &Guess) -> Result<Vec<usize>, Refusal> {
        let played = self.deal.play(&mut self.game, guess);
        played.map_err(|error| self.refusal(error))
    }

    fn refusal(&self, error: Error) -> Refusal {
        match error {
            Error::ForeignLetter { letter, kind, .. } => Refusal::ForeignLetter {
                letter,
                script: ["Greek", "Latin", "Cyrillic"]
                    .into_iter()
                    .find(|script| kind.contains(script))
                    .unwrap_or("other"),
                language: lists::language_name(self.deal.alphabet()),
            },
            Error::NotOneLetter => Refusal::NotOneLetter,
            Error::Repeated => Refusal::RepeatedWord,
            Error::GameOver => Refusal::GameOver,
            _ => Refusal::NoWord,
        }
    }
}

/// The state of a game that the player saw when they gave a command.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ExpectedState {
    pub game: String,
    pub moves: usize,
}

impl ExpectedState {
    pub fn of(session: &Session) -> Self {
        Self {
            game: session.id.clone(),
            moves: session.moves.len(),
        }
    }

    pub fn holds_for(&self, session: &Session) -> bool {
        session.id == self.game && session.moves.len() == self.moves
    }

    /// Why a command for an earlier state is not played. There is nothing to say if it made the
    /// last move, since its request has then only been sent twice.
    pub fn refusal(&self, session: &Session, command: &Command) -> Option<Refusal> {
        let is_repeat = match (session.moves.get(self.moves..), command) {
            (
                Some([Move::Letter { letter, .. }]),
                Command::Letter(typed) | Command::Answer(typed),
            ) => session.deal.alphabet().letter(typed.trim()) == Ok(*letter),
            (Some([made]), Command::Word(typed) | Command::Answer(typed)) => {
                made.typed() == Some(typed.trim())
            }
            (Some([Move::Word { word, .. }]), Command::Call(typed)) => {
                session.has_same_letters(word, typed)
            }
            (Some([made]), Command::Hint) => made.is_hint(),
            _ => false,
        };
        if is_repeat && session.id == self.game {
            None
        } else {
            Some(Refusal::PlayedElsewhere)
        }
    }
}
