//! The rules of one game of hangman, and the solver that finds par.
//!
//! This crate has no I/O, clock or randomness, and knows no other crate of the workspace. Programs
//! use it through `evil_hangman`, whose first page has an example.

#![warn(missing_docs)]

mod alphabet;
mod error;
mod game;
mod host;
mod letter;
mod lexicon;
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

// For the other crates of the workspace. These are no part of the promise to programs.
#[doc(hidden)]
pub use {alphabet::Glyph, alphabet::unicode, solver::proof::Proof};
