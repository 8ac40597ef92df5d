//! Where everything is kept: JSON texts under keys, changed only through a [`Transaction`].
//!
//! A store decides nothing, so the rules for games, scores and lists are written once for SQLite
//! and for a browser. `docs/storage.md` lists the keys.

mod memory;
mod store;
mod transaction;

pub use memory::Memory;
pub use store::{Changes, Commit, Store, Texts};
pub use transaction::{Transaction, transact};
