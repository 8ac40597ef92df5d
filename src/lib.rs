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

#![warn(missing_docs)]

mod alphabet;
mod error;
mod game;
mod host;
mod letter;
mod lexicon;
#[cfg(feature = "play")]
#[doc(hidden)]
pub mod play;
mod position;
mod shape;
mod solver;
mod ties;

pub use alphabet::Alphabet;
pub use error::Error;
pub use game::{Game, Status};
pub use host::Host;
pub use lexicon::Lexicon;
pub use position::{Cell, Family, Guess, Position};
pub use shape::Shape;
pub use solver::{Budget, Par, Solver};
pub use ties::Ties;
