//! The two values that belong to the computer: the terminal's preferences and the teacher's secret.

use game::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Database, Queries, text};

impl Database {
    pub fn preferences<T: DeserializeOwned>(&self) -> Result<T> {
        let json = self.read(|store| store.first("SELECT json FROM preferences", [], text))?;
        self.parse(json.as_deref().unwrap_or("{}"))
    }

    pub fn set_preferences(&self, preferences: &impl Serialize) -> Result<()> {
        let json = serde_json::to_string(preferences)?;
        self.write(|store| {
            store
                .run("REPLACE INTO preferences VALUES (1, ?)", [json])
                .map(drop)
        })
    }

    /// The stored secret. `fresh` becomes it if there is none, or if it is to be renewed.
    pub fn teacher_secret(&self, fresh: &str, renew: bool) -> Result<String> {
        self.write(|store| {
            store.run("DELETE FROM teacher WHERE ?", [renew])?;
            store.run("INSERT OR IGNORE INTO teacher VALUES (1, ?)", [fresh])?;
            Ok(store.query_row("SELECT secret FROM teacher", [], text)?)
        })
    }
}
