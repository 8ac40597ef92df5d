//! Everything that has ever been finished, in order.
//!
//! Play never reads it, so a browser does not load it unless a request asks for it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Result;
use crate::players::PlayerId;
use crate::storage::Transaction;

/// What the keys of all records start with.
pub const PREFIX: &str = "record/";
/// The kind of a game's [`Record`](super::Record). Other crates keep records of other kinds.
pub const GAME: &str = "game";
const COUNT: &str = "records";

/// A record with its place in the history.
#[derive(Serialize, Deserialize)]
pub struct Row<T> {
    /// Counts up through the records of all players and kinds, so a wrong clock cannot reorder them.
    pub number: u64,
    pub player: PlayerId,
    /// The id of what was played.
    pub id: String,
    pub record: T,
}

/// Adds a record at the end of the history.
pub fn add(
    tx: &mut Transaction,
    kind: &str,
    player: &PlayerId,
    id: &str,
    record: &impl Serialize,
) -> Result<()> {
    let number = tx.get_or_default::<u64>(COUNT)? + 1;
    tx.put(COUNT, &number)?;
    let row = Row {
        number,
        player: player.clone(),
        id: id.to_owned(),
        record,
    };
    tx.put(&format!("{PREFIX}{player}/{kind}/{number}"), &row)
}

/// Everybody's records of one kind, oldest first.
pub fn all<T: DeserializeOwned>(tx: &Transaction, kind: &str) -> Result<Vec<Row<T>>> {
    let mut rows: Vec<Row<T>> = Vec::new();
    for (key, text) in tx.texts(PREFIX)? {
        if key.split('/').nth(2) == Some(kind) {
            rows.push(serde_json::from_str(&text)?);
        }
    }
    rows.sort_by_key(|row| row.number);
    Ok(rows)
}
