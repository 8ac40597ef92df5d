//! Types scripted games into a program, and reads what it prints.

mod crash;
mod dialogue;
mod player;
mod script;
mod transcript;

pub use crash::{error_line, is_crash};
pub use dialogue::{Dialogue, VARIATIONS};
pub use player::{AfterGame, PlayedGame, Player, retry};
pub use script::{MOST_MISSES, Script, is_vowel, shuffled};
pub use transcript::{Transcript, distinct_hits, fits, normalize};
