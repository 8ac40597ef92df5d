//! The rules of hangman, for words and phrases in any alphabet.
//!
//! A [`Game`] starts from a [`Position`]: the words of a [`Lexicon`] that fit what the player
//! sees. Each [`Guess`] splits them into [`Family`] groups, and the [`Host`] keeps one. That
//! choice is the whole difference between an honest game and an evil one.
//!
//! ```
//! use evil_hangman::{Alphabet, Game, Guess, Host, Lexicon, Position, Shape, Status, Ties};
//!
//! let words = ["ALLY", "BETA", "COOL", "DEAL", "ELSE", "FLEW", "GOOD", "HOPE", "IBEX"];
//! let lexicon = Lexicon::new(&Alphabet::english(), &Shape::word(4), words)?;
//! let mut game = Game::new(Position::new(&lexicon), Host::Greedy(Ties::Rightmost), 6)?;
//!
//! for letter in "eogcl".chars() {
//!     game.play(&Guess::Letter(letter))?;
//! }
//! assert_eq!(game.status(), Status::Won);
//! assert_eq!((game.answer(), game.misses()), (Some("COOL"), 2));
//! # Ok::<(), evil_hangman::Error>(())
//! ```
//!
//! The library has no I/O, clock or randomness: the same calls give the same results everywhere.

#[doc(inline)]
pub use rules::{
    Alphabet, Budget, Cell, Error, Family, Game, Guess, Host, Lexicon, Par, Position, Shape,
    Solver, Status, Ties,
};
