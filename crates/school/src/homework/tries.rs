//! A pupil's finished sittings of a homework. A try is written once, and never changed or dropped.

use game::players::PlayerId;
use game::{Result, Solo};
use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::record::Homework;

pub(super) const FIRST_DAY: Date = date(1970, 1, 1);

/// All that a hand-in code says.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Try {
    /// None if the teacher has no record of it.
    pub homework: Option<String>,
    /// The homework's name.
    pub title: String,
    /// The codes of release 1.1 have none.
    pub pupil: Option<PlayerId>,
    /// The pupil's at the time, so that whoever renames the player does not get their work.
    pub name: String,
    /// Which of this pupil's tries at the homework it is, from 1.
    pub number: u16,
    /// In seconds since 1970.
    pub ended: u32,
    /// By the pupil's own calendar, which decides whether it is late.
    pub day: Date,
    pub is_test: bool,
    pub is_turned: bool,
    /// How many of the homework's words the pupil knew by then.
    pub known: usize,
    pub total: usize,
    pub answers: Vec<Answer>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Answer {
    /// The word's [key](word_key).
    pub key: u32,
    /// At the first asking, with no help.
    pub is_right: bool,
    /// The wrong answers.
    pub typed: Vec<String>,
}

impl Try {
    /// The player's tries at a homework, the first one first, each with its sitting's id.
    pub fn all(solo: &Solo, homework: &Homework) -> Result<Vec<(String, Self)>> {
        let mut tries: Vec<(String, Self)> = solo.tx.scan(&key(solo, homework, ""))?;
        tries.sort_by_key(|(_, kept)| (kept.number, kept.ended));
        Ok(tries)
    }

    /// Keeps the try that a sitting made, unless that has been done.
    pub fn keep(&self, solo: &mut Solo, homework: &Homework, sitting: &str) -> Result<()> {
        let key = key(solo, homework, sitting);
        if solo.tx.text(&key)?.is_none() {
            solo.tx.put(&key, self)?;
        }
        Ok(())
    }

    /// The day of a try from release 1.1, which kept only the time.
    pub fn day_in_utc(ended: u32) -> Date {
        FIRST_DAY.saturating_add(i64::from(ended).seconds())
    }

    pub fn right(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_right).count()
    }
}

/// What a code knows a word by: the top 23 bits of its hash.
pub fn word_key(word: &str) -> u32 {
    hash(word.as_bytes()) >> 9
}

/// FNV-1a, in 32 bits.
pub(super) fn hash(bytes: &[u8]) -> u32 {
    let mut hash: u32 = 0x811c_9dc5;
    for &byte in bytes {
        hash = (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    }
    hash
}

/// It is not among the list's keys, so that deleting the list drops no try.
fn key(solo: &Solo, homework: &Homework, sitting: &str) -> String {
    let Homework { list, id, .. } = homework;
    solo.player.id.key(&format!("try/{list}/{id}/{sitting}"))
}
