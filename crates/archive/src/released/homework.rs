//! Homework from before it had a record: a list came by a link, and its codes were kept with the list.

use std::collections::BTreeMap;

use game::settings::ListId;
use game::{Result, Solo};
use school::learning::LearningPlan;
use school::links::Origin;
use school::markbook;
use serde::Deserialize;

/// When a list and each of its units were last changed, in milliseconds since 1970.
#[derive(Deserialize)]
struct Ages {
    whole: i64,
    units: BTreeMap<String, i64>,
}

/// The notes that a device kept on one list, by their names.
pub struct Notes<'a>(pub BTreeMap<&'a str, &'a str>);

impl Notes<'_> {
    pub fn changed_at(&self) -> Result<i64> {
        let Some(text) = self.0.get("ages") else {
            return Ok(0);
        };
        let ages: Ages = serde_json::from_str(text)?;
        Ok(ages.units.into_values().fold(ages.whole, i64::max))
    }

    pub fn convert(&self, solo: &mut Solo, list: ListId) -> Result<()> {
        if self.0.contains_key("is-homework") {
            let made = self.changed_at()?;
            Origin {
                made,
                ..Origin::default()
            }
            .save(solo, &list)?;
        }
        let mut codes = Vec::new();
        for (name, text) in &self.0 {
            if name.starts_with("hand-in/") {
                codes.push(serde_json::from_str(text)?);
            }
        }
        let words: Vec<String> =
            serde_json::from_str(self.0.get("handed-in-words").unwrap_or(&"[]"))?;
        markbook::file_under_list(solo, list, &codes, &words)
    }
}

/// Makes a plan that of a homework if its list came by a link, so that its sittings are still handed in.
pub fn keep_as_homework(solo: &mut Solo, plan: &mut LearningPlan) -> Result<()> {
    if Origin::load(solo, &plan.list)?.is_some() {
        let (list, _) = solo.list(&plan.list)?;
        plan.make_homework(list.name()).receive(solo)?;
    }
    Ok(())
}
