//! One device's players, lists and notes.

use std::collections::{BTreeMap, BTreeSet};

use dice::Dice;
use game::players::{Player, PlayerId, Roster};
use game::settings::ListId;
use game::shelf::KeptList;
use game::storage::{Texts, Transaction};
use game::{Client, Result, Solo};
use lists::{Packed, built_in};
use serde_json::{Map, Value};

use super::homework::{Notes, keep_as_homework};
use super::ids::{HAS_SERVED_FILES, NewIds};
use super::shapes::{OldGame, OldRecord, OldSettings};
use super::texts::{Row, id_of_name, name};

#[derive(Default)]
pub struct Device<'a> {
    /// By the rest of their keys.
    pub items: BTreeMap<&'a str, &'a str>,
    /// With their ids, oldest first.
    pub records: Vec<(&'a str, &'a Row<OldRecord>)>,
    /// The archived ones, and then the others, oldest first.
    pub games: Vec<&'a Row<OldGame>>,
    pub ids: NewIds,
}

impl<'a> Device<'a> {
    /// The items whose keys start with `prefix`, each with the rest of its key.
    pub fn items_under(&self, prefix: &str) -> Vec<(&'a str, &'a str)> {
        let items = self.items.iter();
        items
            .filter_map(|(key, text)| Some((key.strip_prefix(prefix)?, *text)))
            .collect()
    }

    /// Adds everybody who is named anywhere. Each gets their stored name, or else the first
    /// spelling that they played under.
    pub fn add_players(
        &mut self,
        tx: &mut Transaction,
        device: &str,
        dice: &mut Dice,
    ) -> Result<()> {
        let mut named = Vec::new();
        for (id, name) in self.items_under("player/") {
            named.push((id.to_owned(), name));
        }
        for (_, row) in &self.records {
            named.push((row.players[0].clone(), &row.value.name));
        }
        for row in &self.games {
            named.push((row.value.player.old_id(), &row.value.player.name));
        }
        // A plan could be kept for somebody who had not played yet.
        for (key, _) in self.items_under("note/") {
            let owner = key.split('\t').nth(1).filter(|owner| !owner.is_empty());
            named.extend(owner.map(|id| (id.to_owned(), id)));
        }
        let mut roster = Roster::default();
        for (old_id, stored_name) in named {
            if self.ids.players.contains_key(&old_id) {
                continue;
            }
            let id = PlayerId::random(dice);
            roster.choose(&id);
            self.ids.players.insert(old_id, id.clone());
            let name = name(stored_name);
            Player { id, name }.save(tx)?;
        }
        roster.save(tx, device)
    }

    /// Keeps each list under an id.
    pub fn convert_lists(&mut self, solo: &mut Solo) -> Result<()> {
        for (name, text) in self.items_under("own/") {
            let words: Packed = serde_json::from_str(text)?;
            // The same list gets the same id from an old export as from the browser that made it.
            let id = ListId(dice::id_of(&format!(
                "{}\n{name}\n{}",
                solo.device, words.entries
            )));
            let changed_at = self.notes_on(&format!("own/{name}")).changed_at()?;
            solo.put_list(&id, KeptList::new(words, changed_at), None)?;
            self.ids.lists.insert(format!("own/{name}"), id);
        }
        Ok(())
    }

    fn notes_on(&self, list: &str) -> Notes<'a> {
        Notes(
            self.items_under(&format!("note/{list}\t\t"))
                .into_iter()
                .collect(),
        )
    }

    /// Converts the notes on lists, and the players' plans for them.
    pub fn convert_notes(&self, solo: &mut Solo) -> Result<()> {
        let mut converted = BTreeSet::new();
        for (key, text) in self.items_under("note/") {
            let [list, owner, note] = key.splitn(3, '\t').collect::<Vec<_>>()[..] else {
                continue;
            };
            if list.parse::<usize>().is_ok() {
                solo.tx.put(HAS_SERVED_FILES, &true)?;
            }
            let id = self.ids.list(list);
            if converted.insert(list) {
                self.notes_on(list).convert(solo, id.clone())?;
            }
            if note == "plan" && !owner.is_empty() {
                let player = Player::load(solo.tx, &self.ids.players[owner])?;
                let mut plan = serde_json::from_str::<OldSettings>(text)?.plan(&self.ids)?;
                // The plan of a list that was renamed still held the former name.
                plan.list = id;
                let solo = &mut solo.as_player(player);
                keep_as_homework(solo, &mut plan)?;
                plan.save(solo)?;
            }
        }
        Ok(())
    }

    /// Converts the answers that a player has met in each list.
    pub fn convert_met(&self, solo: &mut Solo, old_id: &str) -> Result<()> {
        // Format 1 kept these by the names of the player and the list, and format 2 by ids.
        let mut met = Vec::new();
        for (key, text) in self.items_under("seen/") {
            // Either name may hold a slash.
            for (slash, _) in key.match_indices('/') {
                if id_of_name(&key[..slash]) == old_id
                    && let Some(list) = self.content_id(solo, &key[slash + 1..])?
                {
                    met.push((list, text));
                }
            }
        }
        for (list, text) in self.items_under(&format!("met/{old_id}/")) {
            met.push((list.to_owned(), text));
        }
        for (list, text) in met {
            let key = solo.player.id.key(&format!("met/{list}"));
            solo.tx.set_text(&key, Some(text.to_owned()))?;
        }
        Ok(())
    }

    /// Goes on as the player whom the terminal remembered, or else as whoever played last.
    pub fn choose_current(&self, solo: &mut Solo, old: &Texts) -> Result<()> {
        if let Some(row) = self.games.last() {
            solo.switch_player(&self.ids.players[&row.value.player.old_id()])?;
        }
        let (Client::TERMINAL, Some(text)) = (solo.device, old.get("preferences")) else {
            return Ok(());
        };
        let mut preferences: Map<String, Value> = serde_json::from_str(text)?;
        if let Some(Value::String(remembered)) = preferences.remove("name")
            && let Some(name) = name(&remembered)
        {
            solo.choose_player(name)?;
        }
        if let Some(Value::String(list)) = preferences.remove("language") {
            preferences.insert("list".to_owned(), self.ids.list(&list).0.into());
        }
        preferences.retain(|name, value| name != "mode" || value != "learn");
        solo.tx.put("device/terminal/preferences", &preferences)
    }

    /// What the answers that have been met are now kept under, for a list that is at hand.
    fn content_id(&self, solo: &Solo, name: &str) -> Result<Option<String>> {
        if let Some(alphabet) = built_in::language_of(name) {
            let kind = name.rsplit(' ').next().unwrap_or_default();
            return Ok(Some(format!("{}/{kind}", alphabet.code())));
        }
        match self.ids.lists.get(&format!("own/{name}")) {
            Some(id) => Ok(Some(solo.list(id)?.0.id().to_owned())),
            None => Ok(None),
        }
    }
}
