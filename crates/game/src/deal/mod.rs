//! A game before its first move: an opening, and the terms that it is played on.

mod draw;
pub(crate) mod evil;
mod honest;
mod opening;
mod pool;
mod shared;
mod terms;

pub use draw::{built_in_list, draw};
pub use honest::Met;
pub use opening::Deal;
pub(crate) use opening::lexicon;
pub use pool::Pool;
pub use shared::{keep, load, release};
pub use terms::{Hints, Opponent, Target, Terms};
