//! Converts what earlier releases stored: browser formats 1 and 2, and SQLite formats 1 to 3.
//!
//! The SQLite migration first writes its tables out as the texts that a browser had, so one
//! conversion serves both. Those texts were:
//!
//! | Key | Held |
//! |---|---|
//! | `record/ID` | A finished game or learning round |
//! | `game/ID`, `archived/ID` | A game or a round that could be gone back to |
//! | `deal/DIGEST` | Its deal |
//! | `item/DEVICE/…` | Players' names, lists, notes and running sums |
//! | `room/CODE`, `filed/CODE/…`, `preferences`, `teacher` | Only from SQLite |

mod deals;
mod device;
mod games;
mod homework;
mod ids;
mod local_storage;
mod memories;
mod records;
mod rooms;
mod shapes;
mod texts;
mod upgrade;

pub use ids::claim_served_files;
pub use local_storage::{LocalStorage, Visitor, adopt_local_storage};
pub use upgrade::upgrade;
