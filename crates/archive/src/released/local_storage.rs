//! What the page used to keep for its players in `localStorage`, and in an export beside the store.

use std::collections::BTreeMap;

use game::home::Preferences;
use game::{Result, Solo};
use school::homework::{Answer, Homework, Try};
use serde::Deserialize;

use super::ids::NewIds;
use super::shapes::OldSettings;
use super::texts::{id_of_name, name};

/// Values by their keys.
pub type LocalStorage = BTreeMap<String, String>;

/// The keys that belong to the browser and not to a player.
const OF_THE_BROWSER: [&str; 2] = ["picture", "locale"];

/// Who made an export of format 2, and how they liked things.
#[derive(Default, Deserialize)]
pub struct Visitor {
    name: String,
    preferences: LocalStorage,
}

#[derive(Deserialize)]
struct OldTry {
    id: String,
    result: OldResult,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldResult {
    list: String,
    ended: u32,
    is_test: bool,
    is_turned: bool,
    known: usize,
    total: usize,
    answers: Vec<OldAnswer>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct OldAnswer {
    key: u32,
    is_right: bool,
    typed: Vec<String>,
}

impl Visitor {
    /// Takes over the visitor's name and preferences, and returns those that are the browser's.
    pub fn adopt(self, solo: &mut Solo) -> Result<LocalStorage> {
        let mut stored = self.preferences;
        if !self.name.is_empty() {
            stored.insert("name".to_owned(), self.name);
        }
        adopt_local_storage(solo, &stored)?;
        stored.retain(|key, _| OF_THE_BROWSER.contains(&key.as_str()));
        Ok(stored)
    }
}

/// Takes what belongs to players out of a page's old `localStorage`: who was playing, their choices
/// and their tries at homework. Doing it twice changes nothing.
pub fn adopt_local_storage(solo: &mut Solo, stored: &LocalStorage) -> Result<()> {
    let ids = NewIds::load(solo)?;
    if let Some(name) = stored.get("name").and_then(|stored| name(stored)) {
        // This comes from a request, so only a name that is stored already may break today's rules.
        if solo.players()?.iter().any(|player| player.is_called(&name)) {
            solo.choose_player(name)?;
        } else if let Ok(checked) = name.as_str().parse() {
            solo.choose_player(checked)?;
        }
    } else if stored.contains_key("name") {
        let mut players = solo.players()?.into_iter();
        if let Some(unnamed) = players.find(|player| player.name.is_none()) {
            solo.become_player(unnamed)?;
        }
    }
    let mut preferences = Preferences::new();
    for (key, text) in stored {
        if let Some(rest) = key.strip_prefix("tries ") {
            adopt_tries(solo, &ids, rest, text, stored.get("hand-in-name"))?;
        } else if let Some(list) = key.strip_prefix("settings own/") {
            // Release 1.0 kept a learner's category and direction here.
            if text.contains(r#""mode":"learn""#) && ids.lists.contains_key(&format!("own/{list}"))
            {
                serde_json::from_str::<OldSettings>(text)?
                    .plan(&ids)?
                    .save(solo)?;
            }
        } else if key.starts_with("settings ")
            && let Some((mode, list)) = key.split_once(" own/")
        {
            // The options of a game on a list, which are now kept by the list's id.
            let list = ids.list(&format!("own/{list}"));
            preferences.insert(format!("{mode} {list}"), text.clone());
        } else if key.starts_with("settings ") || key == "words" {
            preferences.insert(key.clone(), text.clone());
        }
    }
    if preferences.is_empty() {
        return Ok(());
    }
    preferences.extend(solo.preferences()?);
    solo.prefer(preferences)
}

/// Keeps a pupil's tries at one list. `key` is their name at the time, a space, and the
/// list's old id. `handed_in_as` is the name that a pupil without one last put on a code.
fn adopt_tries(
    solo: &mut Solo,
    ids: &NewIds,
    key: &str,
    text: &str,
    handed_in_as: Option<&String>,
) -> Result<()> {
    let Some((pupil, old_name)) = key.split_once(" own/") else {
        return Ok(());
    };
    let labels = solo.kept_lists()?;
    let by_name = labels.iter().find(|label| label.name == old_name);
    let Some(list) = ids
        .lists
        .get(&format!("own/{old_name}"))
        .or(by_name.map(|label| &label.id))
    else {
        return Ok(());
    };

    // A pupil who has been renamed since still has the id that came from that name.
    let players = solo.players()?;
    let called = name(pupil).and_then(|name| players.iter().find(|player| player.is_called(&name)));
    let first_called = ids.players.get(&id_of_name(pupil));
    let first_called = players
        .iter()
        .find(|player| Some(&player.id) == first_called);
    let player = called.or(first_called).unwrap_or(&solo.player).clone();

    let solo = &mut solo.as_player(player);
    let own_name = solo.player.name.as_ref().map(ToString::to_string);
    let name = own_name.or(handed_in_as.cloned()).unwrap_or_default();
    for OldTry { id, result } in serde_json::from_str::<Vec<_>>(text)? {
        // Nothing says which link a try came from, but the tries at one link have this much in common.
        let homework = Homework {
            id: dice::id_of(&format!(
                "{} {} {}",
                result.is_test, result.is_turned, result.total
            )),
            list: list.clone(),
            name: result.list.clone(),
            is_test: result.is_test,
            is_turned: result.is_turned,
            ..Homework::default()
        };
        let answers = result.answers.into_iter().map(|old| Answer {
            key: old.key,
            is_right: old.is_right,
            typed: old.typed,
        });
        let adopted = Try {
            homework: None,
            title: result.list,
            pupil: Some(solo.player.id.clone()),
            name: name.clone(),
            number: 1,
            ended: result.ended,
            day: Try::day_in_utc(result.ended),
            is_test: result.is_test,
            is_turned: result.is_turned,
            known: result.known,
            total: result.total,
            answers: answers.collect(),
        };
        homework.receive(solo)?;
        adopted.keep(solo, &homework, &id)?;
    }
    Ok(())
}
