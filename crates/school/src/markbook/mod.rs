//! The teacher's side of homework: her classes, what she has set, and the marks that came back.

pub mod api;
mod book;
mod class;
mod columns;
mod inbox;
mod results;
mod set;
mod spreadsheet;
mod unrecorded;

pub use book::check;
pub use class::Class;
pub use unrecorded::file_under_list;
