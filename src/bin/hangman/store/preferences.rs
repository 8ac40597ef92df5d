//! What the terminal game remembers from one run to the next.

use anyhow::Result;
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};

use super::Store;
use crate::session::{Difficulty, Mode, Name, Picture};

/// A field that is absent takes its default, so new ones need no migration.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub name: Option<Name>,
    pub picture: Picture,
    pub hide_count: bool,
    pub mode: Mode,
    pub language: Option<String>,
    pub difficulty: Difficulty,
    pub category: Option<String>,
    pub length: Option<usize>,
}

impl Store {
    pub fn preferences(&self) -> Result<Preferences> {
        self.read(|store| {
            let json = store.query_row("SELECT json FROM preferences", [], |row| row.get(0));
            let json: Option<String> = json.optional()?;
            Ok(serde_json::from_str(json.as_deref().unwrap_or("{}"))?)
        })
    }

    pub fn set_preferences(&self, preferences: &Preferences) -> Result<()> {
        let json = serde_json::to_string(preferences)?;
        self.write(|store| Ok(store.execute("REPLACE INTO preferences VALUES (1, ?)", [json])?))?;
        Ok(())
    }
}
