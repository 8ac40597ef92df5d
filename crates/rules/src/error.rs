/// Why a word, a list or a move was refused. Nothing has changed when one is returned.
///
/// ```
/// # use hangman_rules as evil_hangman;
/// use evil_hangman::{Alphabet, Error};
///
/// assert_eq!(Alphabet::english().letter("7"), Err(Error::NotOneLetter));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A guess was empty, several letters, or no letter.
    #[error("a guess is exactly one letter")]
    NotOneLetter,
    /// A letter belongs to another alphabet.
    #[error("{letter} is {kind} and not in the {alphabet} alphabet")]
    #[non_exhaustive]
    ForeignLetter {
        /// The letter as it was written.
        letter: char,
        /// Its script in words, since Greek Ε and Latin E look the same.
        kind: &'static str,
        /// The name of the alphabet in use.
        alphabet: &'static str,
    },
    /// A text has nothing to guess.
    #[error("there is no letter in it")]
    NoLetters,
    /// Texts use this many different letters, which is more than an alphabet holds.
    #[error("it uses {0} different letters, and an alphabet holds at most 64")]
    TooManyLetters(usize),
    /// No word has the shape, or fits the secret or the reply, that was asked for.
    #[error("no word fits")]
    NoWordFits,
    /// The letter or word has been tried.
    #[error("that was guessed before")]
    Repeated,
    /// The game is won or lost.
    #[error("the game is over")]
    GameOver,
}
