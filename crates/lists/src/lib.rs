//! Word lists, read as their owners saved them.
//!
//! A file goes one way. `formats` turns its bytes into a `grid` of cells, `guess` scores the
//! `layout`s that could fit, `rows` reads the grid by the best into a `draft`, and that
//! becomes a [`WordList`] once its `language` is known. `read` leads the way.
//!
//! A [built-in](built_in) or [`Packed`] list starts at the draft, so a program that only plays
//! needs none of the rest.

mod bare;
pub mod built_in;
mod cells;
mod decode;
mod delimited;
mod draft;
mod formats;
mod grid;
mod guess;
mod habits;
mod language;
mod layout;
mod limits;
mod lines;
mod list;
mod log;
mod marks;
mod masks;
mod message;
mod names;
mod options;
mod packed;
mod part;
mod read;
mod report;
mod rows;
mod scripts;
#[cfg(test)]
mod tests;
mod text;
pub mod upload;

pub use decode::Encoding;
pub use layout::{Cards, Columns, Separator};
pub use limits::FILE_BYTES;
pub use list::{Entry, WordList};
pub use message::Problem;
pub use names::is_article;
pub use options::{ReadOptions, language};
pub use packed::{Packed, PackedAlphabet};
pub use report::Report;
pub use scripts::is_right_to_left;

/// What the interface calls an alphabet's language.
pub fn language_name(alphabet: &rules::Alphabet) -> String {
    messages::say!(
        "language",
        code = alphabet.code(),
        english = alphabet.name()
    )
}
