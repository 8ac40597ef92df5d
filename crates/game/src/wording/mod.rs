//! Where data becomes sentences.

mod game;
pub mod learn;
pub mod review;
pub mod scores;
pub mod spoken;

pub use game::*;
pub use lists::language_name as language;
pub use messages::{FluentArgs, Locale, ids};
