//! The first page, and who is looking at it.

use std::collections::BTreeMap;

use serde::Serialize;
use ts_rs::TS;

use crate::daily::Today;
use crate::players::{Name, PlayerId};
use crate::screen::sentences;
use crate::shelf::Label;
use crate::text::Item;
use crate::{Error, Result, Solo};

const PREFERENCES: &str = "preferences";
/// Bounds what a page can make a server keep in a player's preferences.
const MOST_PREFERENCE_BYTES: usize = 1 << 16;

#[derive(Serialize, TS)]
pub struct Home {
    pub today: Today,
    /// The games that were left part way, the latest first, without today's.
    pub unfinished: Vec<Unfinished>,
    pub lists: Vec<Label>,
}

#[derive(Serialize, TS)]
pub struct Unfinished {
    pub game: String,
    pub heading: String,
    pub outline: String,
}

/// Who is playing on a device, and who else can be chosen.
#[derive(Serialize, TS)]
pub struct Players {
    /// What later requests carry. A device's first player has none until something is saved.
    pub id: Option<PlayerId>,
    #[ts(type = "string | null")]
    pub name: Option<Name>,
    /// The name, or what stands in for one beside the others.
    pub label: String,
    pub others: Vec<Item>,
    pub preferences: Preferences,
}

/// What the page remembers for a player, such as the options of each game. Only it reads them.
pub type Preferences = BTreeMap<String, String>;

impl Home {
    /// Shows the first page, with the daily game of a language.
    pub fn new(solo: &Solo, language: &str) -> Result<Self> {
        let todays = solo.day(language, solo.today())?.first_try;
        let mut unfinished = Vec::new();
        for saved in solo.unfinished_games()? {
            if todays.as_ref() != Some(&saved.id) {
                let session = solo.restore(saved)?.session;
                let view = session.view();
                unfinished.push(Unfinished {
                    game: session.id,
                    heading: sentences::heading(&view),
                    outline: view.outline(),
                });
            }
        }
        Ok(Self {
            today: Today::new(solo, language)?,
            unfinished,
            lists: solo.lists()?,
        })
    }
}

impl Players {
    pub fn new(solo: &Solo) -> Result<Self> {
        let mut players = Self {
            // A first player joins the roster only as the request that saves something ends.
            id: solo.tx.has_writes().then(|| solo.player.id.clone()),
            name: solo.player.name.clone(),
            label: solo.player.label(),
            others: Vec::new(),
            preferences: solo.preferences()?,
        };
        for player in solo.players()? {
            if player.id == solo.player.id {
                players.id = Some(player.id);
            } else {
                players.others.push(Item {
                    name: player.label(),
                    id: player.id.0,
                });
            }
        }
        Ok(players)
    }
}

impl Solo<'_> {
    pub fn preferences(&self) -> Result<Preferences> {
        self.tx.get_or_default(&self.player.id.key(PREFERENCES))
    }

    /// Sets some preferences, and leaves the others as they are.
    pub fn prefer(&mut self, changes: Preferences) -> Result<()> {
        let mut all = self.preferences()?;
        all.extend(changes);
        let bytes: usize = all.iter().map(|(key, text)| key.len() + text.len()).sum();
        if bytes > MOST_PREFERENCE_BYTES {
            return Err(Error::invalid("the preferences are too large"));
        }
        self.tx.put(&self.player.id.key(PREFERENCES), &all)
    }
}
