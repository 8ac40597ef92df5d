//! The menu: a row of games, over the options of the chosen one. Enter starts it.

mod draw;
mod state;
mod survey;

pub use state::Menu;
pub use survey::Survey;
