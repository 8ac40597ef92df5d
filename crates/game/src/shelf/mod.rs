//! The lists within a device's reach, and the choices that each game offers on them.

mod entry_id;
mod kept;
mod offer;

pub use entry_id::{EntryId, EntryIds};
pub use kept::{KeptList, Label};
pub use offer::{Offer, Options, has_meanings, modes_for};
