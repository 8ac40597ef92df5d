//! Moving everything at once: export, import, and the conversion of what earlier releases stored.
//!
//! This is the only crate that knows an old format. Everything else reads today's alone.

mod export;
mod import;
mod released;
mod shelves;

pub use export::{PageSettings, export};
pub use import::{Imported, import};
pub use released::{LocalStorage, adopt_local_storage, claim_served_files, upgrade};
pub use shelves::adopt_own_shelf;
