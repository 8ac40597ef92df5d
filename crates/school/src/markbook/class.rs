//! A class's register, and which of its pupils is behind each name that codes come under.

use std::collections::{BTreeMap, BTreeSet};

use game::players::Name;
use game::{Result, Solo};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::SchoolFault;
use crate::homework::Try;

const MOST_CLASSES: usize = 100;
const MOST_PUPILS: usize = 1000;

/// The default one, with no id and no pupils, holds the homework that has no class.
#[derive(Default, Serialize, Deserialize, TS)]
pub struct Class {
    pub id: String,
    pub name: String,
    /// No two have one name.
    pub pupils: Vec<String>,
    /// In milliseconds since 1970. Of two forms of one register, an import keeps the later.
    #[serde(default)]
    #[ts(skip)]
    pub changed_at: i64,
}

/// Whom a code is from: one player under one name. A pupil with two devices is two senders, and two
/// pupils who both write "Sam" are two as well.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct Sender(String);

impl Sender {
    pub fn of(sent: &Try) -> Self {
        let player = sent.pupil.as_ref().map_or("", |player| &player.0);
        Self(format!("{}/{player}", folded(&sent.name)))
    }
}

impl Class {
    pub fn load(solo: &Solo, id: &str) -> Result<Self> {
        solo.tx.get_or_default(&key(solo, id))
    }

    /// The device's classes, by name.
    pub fn all(solo: &Solo) -> Result<Vec<Self>> {
        let mut all: Vec<Self> = solo.tx.values(&key(solo, ""))?;
        all.sort_by(|one, other| one.name.cmp(&other.name));
        Ok(all)
    }

    /// Keeps a class with a register that has a name on each line. Without an `id` it is a new one.
    /// Returns the id.
    pub fn save(solo: &mut Solo, id: &str, name: &str, register: &str) -> Result<String> {
        let mut class = Self::load(solo, id)?;
        if class.id.is_empty() {
            if Self::all(solo)?.len() >= MOST_CLASSES {
                return Err(SchoolFault::TooMany { most: MOST_CLASSES }.into());
            }
            class.id = solo.dice.id();
        }
        class.name = name.parse::<Name>()?.to_string();
        class.pupils = read_register(register)?;
        class.changed_at = solo.now.millis.max(class.changed_at.saturating_add(1));
        class.put(solo)?;
        Ok(class.id)
    }

    pub fn put(&self, solo: &mut Solo) -> Result<()> {
        solo.tx.put(&key(solo, &self.id), self)
    }

    /// Removes the register. Its homework and results stay, without a class.
    pub fn remove(&self, solo: &mut Solo) -> Result<()> {
        solo.tx.remove_all(&self.match_key(solo, ""))?;
        solo.tx.remove(&key(solo, &self.id))
    }

    /// The place on the register of each sender who has been matched. One that the teacher has said
    /// is nobody there has `None`.
    pub fn matches(&self, solo: &Solo) -> Result<BTreeMap<Sender, Option<usize>>> {
        let mut matches = BTreeMap::new();
        for (sender, pupil) in solo.tx.scan::<Option<String>>(&self.match_key(solo, ""))? {
            let place = self
                .pupils
                .iter()
                .position(|name| Some(name) == pupil.as_ref());
            // A match lapses when its name leaves the register, or is corrected there.
            if place.is_some() || pupil.is_none() {
                matches.insert(Sender(sender), place);
            }
        }
        Ok(matches)
    }

    pub fn set_match(
        &self,
        solo: &mut Solo,
        sender: &Sender,
        pupil: Option<&String>,
    ) -> Result<()> {
        let pupil = pupil.filter(|name| self.pupils.contains(name));
        solo.tx.put(&self.match_key(solo, &sender.0), &pupil)
    }

    fn match_key(&self, solo: &Solo, sender: &str) -> String {
        format!("device/{}/match/{}/{sender}", solo.shelf, self.id)
    }
}

/// The cells of a row that was copied from a spreadsheet make one name.
fn read_register(text: &str) -> Result<Vec<String>> {
    let mut pupils = Vec::new();
    let mut seen = BTreeSet::new();
    for (row, line) in text.lines().zip(1..) {
        let typed = row.split_whitespace().collect::<Vec<_>>().join(" ");
        if typed.is_empty() {
            continue;
        }
        let most = Name::LIMIT;
        let name: Name = typed
            .parse()
            .map_err(|_| SchoolFault::BadPupil { line, most })?;
        if !seen.insert(name_parts(name.as_str())) {
            return Err(SchoolFault::PupilTwice { name: typed }.into());
        }
        if pupils.len() == MOST_PUPILS {
            return Err(SchoolFault::TooMany { most: MOST_PUPILS }.into());
        }
        pupils.push(name.to_string());
    }
    Ok(pupils)
}

fn folded(name: &str) -> String {
    Name::unchecked(name.to_owned()).folded()
}

/// What "Berg, Anna" and "anna berg" have in common.
pub fn name_parts(name: &str) -> BTreeSet<String> {
    let name = folded(name);
    let parts = name.split([' ', ',', '.']).filter(|part| !part.is_empty());
    parts.map(str::to_owned).collect()
}

fn key(solo: &Solo, id: &str) -> String {
    format!("device/{}/class/{id}", solo.shelf)
}
