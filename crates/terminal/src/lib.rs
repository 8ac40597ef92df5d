//! Hangman in a terminal: a dialogue in appended lines, and a full screen.
//!
//! Both draw the screens that `game` makes, and hold no rule. Only `learning` and `resume` know of
//! `school`.

mod console;
mod figure;
mod games;
mod launch;
pub mod learning;
mod line;
mod list_file;
mod menu;
mod preferences;
mod profile;
pub mod report;
pub mod resume;
mod run;
mod tui;

pub use console::InputEnded;
pub use launch::{InBrowser, Launch, Learning, Opening, Start, Style};
pub use line::course;
pub use list_file::ListFile;
pub use profile::Profile;
pub use run::run;
