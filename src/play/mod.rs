//! The mid end: all that lies between the rules of one game and a front end.
//!
//! It has no file, clock, randomness, thread or SQL, so it runs in a browser as it does in a
//! terminal. It serves this package's own programs, and is no part of the library's promise.

#![allow(missing_docs)]

pub mod assets;
pub mod lists;
pub mod words;

pub use crate::solver::proof::Proof;
