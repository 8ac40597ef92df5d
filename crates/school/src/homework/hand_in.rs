//! What a pupil has to send to the teacher.

use std::cmp::Reverse;

use game::settings::ListId;
use game::{Result, Solo};
use serde::Serialize;
use ts_rs::TS;

use super::code;
use super::record::Homework;
use super::tries::Try;

#[derive(Serialize, TS)]
pub struct HandIn {
    pub homework: Homework,
    /// The pupil's, as the latest code has it.
    pub name: String,
    /// One for every try, so that a later try cannot stand in for the first.
    pub codes: Vec<String>,
}

impl HandIn {
    pub fn new(solo: &Solo, homework: Homework) -> Result<Self> {
        let mut codes = Vec::new();
        let mut name = String::new();
        for (_, mut kept) in Try::all(solo, &homework)? {
            // Release 1.1 let a pupil begin without a name.
            if kept.name.is_empty() {
                kept.name = solo.player.label();
            }
            codes.push(code::write(&kept));
            name = kept.name;
        }
        Ok(Self {
            homework,
            name,
            codes,
        })
    }

    /// One for each homework that the player has on a list, the newest first.
    pub fn all(solo: &Solo, list: &ListId) -> Result<Vec<Self>> {
        let mut all = Homework::all_received(solo, list)?;
        all.sort_by_key(|homework| Reverse(homework.set_at));
        all.into_iter()
            .map(|homework| Self::new(solo, homework))
            .collect()
    }
}
