//! What a native program gives the game from outside: a store in one SQLite file, the time, and chance.
//!
//! The store holds texts under keys, and knows no rule.

mod cause;
mod database;
mod file;
mod folder;
mod migrate;
pub mod system;

pub use database::{Database, patiently};
pub use file::PATIENCE;
