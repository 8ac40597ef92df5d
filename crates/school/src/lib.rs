//! What schools do with the game: learning a list, homework, and lessons with a class.
//!
//! Like `game`, on which it is built, this crate has no file, clock, randomness or thread.

pub mod answers;
pub mod api;
mod error;
pub mod homework;
pub mod learning;
pub mod lessons;
pub mod links;
pub mod markbook;
#[cfg(test)]
mod page_types;

pub use error::{Objection, SchoolFault};
