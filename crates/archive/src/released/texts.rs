//! Reading the old texts.

use game::Result;
use game::players::Name;
use game::storage::Texts;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// What stood for a missing name.
const NO_NAME: &str = "Player";
/// The id of the player who began without a name.
pub const UNNAMED: &str = "player";

/// A game or a record, with its place in time.
#[derive(Deserialize)]
pub struct Row<T> {
    pub number: i64,
    pub device: String,
    /// The ids of the players whom a record counts for. Rows from before players had ids have none.
    #[serde(default)]
    pub players: Vec<String>,
    pub value: T,
}

/// The texts whose keys start with `prefix`, each with the rest of its key.
pub fn under<'a>(old: &'a Texts, prefix: &str) -> Vec<(&'a str, &'a str)> {
    let from_there = old.range(prefix.to_owned()..);
    from_there
        .map_while(|(key, text)| Some((key.strip_prefix(prefix)?, text.as_str())))
        .collect()
}

/// The rows whose keys start with `prefix`, oldest first, each with its id.
pub fn rows<T: DeserializeOwned>(old: &Texts, prefix: &str) -> Result<Vec<(String, Row<T>)>> {
    let mut rows: Vec<(String, Row<T>)> = Vec::new();
    for (id, text) in under(old, prefix) {
        rows.push((id.to_owned(), serde_json::from_str(text)?));
    }
    rows.sort_by_key(|(_, row)| row.number);
    Ok(rows)
}

/// The name that a stored text stands for, if it stands for one.
pub fn name(stored: &str) -> Option<Name> {
    (id_of_name(stored) != UNNAMED).then(|| Name::unchecked(stored.to_owned()))
}

/// A player's old id was their first name, folded.
pub fn id_of_name(name: &str) -> String {
    let name = if name.is_empty() { NO_NAME } else { name };
    Name::unchecked(name.to_owned()).folded()
}
