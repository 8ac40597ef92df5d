//! Games, settings and records in the shapes that they were stored in.

use std::collections::BTreeMap;

use game::Result;
use game::moves::Move;
use game::settings::Settings;
use school::learning::{Climb, LearningPlan, RoundRecord};
use serde::Deserialize;
use serde_json::{Map, Value};

use super::ids::NewIds;
use super::texts::id_of_name;

#[derive(Deserialize)]
pub struct OldGame {
    pub id: String,
    pub player: OldPlayer,
    pub practice: bool,
    pub origin: OldOrigin,
    pub deal: String,
    pub moves: Vec<Move>,
}

#[derive(Deserialize)]
pub struct OldPlayer {
    #[serde(default)]
    pub id: String,
    pub name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldOrigin {
    pub settings: Option<OldSettings>,
    /// As it stood when the round began.
    pub sitting: Option<OldSitting>,
    pub is_shown: bool,
    pub review_of: Option<String>,
}

/// One set of fields served the games and learning.
#[derive(Clone, Deserialize)]
pub struct OldSettings {
    #[serde(default)]
    list: String,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

/// A sitting as it stood when a round began. It knew its words by their spellings.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct OldSitting {
    pub id: String,
    pub round: usize,
    pub words: Vec<String>,
    pub queue: Vec<String>,
    pub hard: Vec<String>,
    pub climbs: BTreeMap<String, Climb>,
}

impl OldPlayer {
    pub fn old_id(&self) -> String {
        if self.id.is_empty() {
            id_of_name(&self.name)
        } else {
            self.id.clone()
        }
    }
}

impl OldSettings {
    pub fn plan(self, ids: &NewIds) -> Result<LearningPlan> {
        let category = self
            .rest
            .get("category")
            .and_then(Value::as_str)
            .map(str::to_owned);
        let mut plan: LearningPlan = serde_json::from_value(self.rest.into())?;
        plan.list = ids.list(&self.list);
        plan.categories.splice(..0, category);
        Ok(plan)
    }

    pub fn settings(self, ids: &NewIds) -> Result<Settings> {
        Ok(Settings {
            list: ids.list(&self.list),
            ..serde_json::from_value(self.rest.into())?
        })
    }
}

#[derive(Deserialize)]
pub struct OldRecord {
    pub name: String,
    game: String,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

impl OldRecord {
    pub fn is_round(&self) -> bool {
        self.game == "learn"
    }

    /// Reads it in today's form. A game has no `learnt`, nor has a round from before release 1.1.
    pub fn parse(&self) -> Result<RoundRecord> {
        let mut fields = self.rest.clone();
        let mode = if self.is_round() {
            "classic"
        } else {
            &self.game
        };
        fields.insert("game".to_owned(), mode.into());
        Ok(serde_json::from_value(fields.into())?)
    }
}
