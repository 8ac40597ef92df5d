//! Word lists, and the readers of the files that hold them.
//!
//! `list` has the list itself: its entries, its [`Packed`] form and the [`built_in`] lists. `read`
//! turns a file into one, and reports how it did so. `list` knows nothing of `read`, so a program
//! that only plays needs no reader. The other modules are helpers for both.

mod limits;
mod list;
mod message;
mod read;
mod scripts;
#[cfg(test)]
mod tests;
mod text;

pub use limits::FILE_BYTES;
pub use list::entry::Entry;
pub use list::grammar::{Gender, is_article, split_article};
pub use list::masks;
pub use list::packed::{Packed, PackedAlphabet};
pub use list::term::Term;
pub use list::{WordList, built_in};
pub use message::{Problem, language_name};
pub use read::decode::Encoding;
pub use read::editor;
pub use read::grid::{Cards, Separator};
pub use read::options::{ReadOptions, language};
pub use read::report::Report;
pub use read::roles::Columns;
pub use scripts::is_right_to_left;
