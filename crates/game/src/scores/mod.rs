//! What finished games add up to: the history, the top tens and the statistics.
//!
//! A game is added to the top ten and to its player's totals as it ends, so that no request has to
//! read a history.

pub mod history;
mod record;
mod screen;
mod statistics;
mod top_ten;

pub use record::{Board, Record, Unranked};
pub use screen::{ScoresScreen, TopTen, Wins};
pub use statistics::{Statistics, Totals};
pub use top_ten::{Ranking, Score};
