//! A link that carries a list, and what to do with it.

use std::collections::HashSet;
use std::sync::Arc;

use game::deal::Pool;
use game::links::{Invitation, codec};
use game::settings::{ListId, Settings};
use game::shelf::EntryIds;
use game::{Result, Solo};
use lists::{Packed, WordList};
use messages::say;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::edition::{Edition, title};
use crate::learning::{Deck, LearningPlan};

/// A list with an activity on it. People keep links, so every later release must open this.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ListLink {
    /// Only the chosen units.
    pub list: Packed,
    settings: LinkSettings,
    #[serde(default)]
    pub edition: Edition,
    /// The list's id on the sender's device. Those of built-in lists and of earlier releases have none.
    pub id: Option<ListId>,
    #[serde(default)]
    pub entry_ids: EntryIds,
}

/// What the receiver of a list is to do.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Activity {
    Learn(#[ts(type = "Partial<LearningPlan>")] LearningPlan),
    Play(#[ts(type = "Partial<Settings>")] Settings),
}

/// An [`Activity`] as a link writes it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct LinkSettings {
    /// A game's mode, or `learn`.
    mode: String,
    category: Option<String>,
    categories: Vec<String>,
    /// A game's other [`Settings`], or the rest of a [`LearningPlan`].
    #[serde(flatten)]
    rest: serde_json::Map<String, serde_json::Value>,
}

/// The outer layer of a link's JSON, which says what kind of link it is.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    List(ListLink),
}

const LEARN: &str = "learn";

impl Activity {
    pub fn list(&self) -> &ListId {
        match self {
            Self::Learn(plan) => &plan.list,
            Self::Play(settings) => &settings.list,
        }
    }
}

impl ListLink {
    /// The link to one of the device's lists.
    pub fn new(solo: &Solo, activity: &Activity) -> Result<Self> {
        // What no pupil could begin is refused now, and not when they open it.
        if let Activity::Learn(plan) = activity {
            Deck::load(solo, plan)?;
        }
        let id = activity.list();
        let (list, mut entry_ids) = solo.list(id)?;
        let made = solo
            .kept_list(id)?
            .map_or(solo.now.millis, |kept| kept.changed_at);
        let mut settings: LinkSettings = serde_json::from_value(match activity {
            Activity::Learn(plan) => serde_json::to_value(plan)?,
            Activity::Play(settings) => serde_json::to_value(settings)?,
        })?;
        if settings.mode.is_empty() {
            settings.mode = LEARN.to_owned();
        }
        settings
            .rest
            .retain(|name, value| name != "list" && !value.is_null());
        // A category may have been typed in another case.
        for name in settings.category.iter_mut().chain(&mut settings.categories) {
            *name = Pool::new(&list, Some(name))?
                .category()
                .unwrap_or_default()
                .to_owned();
        }
        let (list, edition) = Edition::cut(&list.pack(), &settings.units(), made);
        // The ids are kept by their words, so those of other units would give these away.
        let sent = WordList::unpack(&list)?;
        let sent_words: HashSet<&str> = sent.texts().collect();
        entry_ids
            .0
            .retain(|word, _| sent_words.contains(word.as_str()));
        Ok(Self {
            list,
            settings,
            edition,
            id: id.is_random().then(|| id.clone()),
            entry_ids,
        })
    }

    /// Reads what follows the route in an address. Returns the link, and its text as it was made.
    pub fn read(text: &str) -> Result<(Self, String)> {
        let (Kind::List(link), text) = codec::read(text)?;
        Ok((link, text))
    }

    /// The link's address at a site.
    pub fn at(self, site: &str) -> Result<String> {
        Ok(codec::address(site, &codec::write(&Kind::List(self))?))
    }

    /// The chosen categories. None at all stands for the whole list.
    pub fn units(&self) -> Vec<String> {
        self.settings.units()
    }

    /// What to do with the receiver's copy of the list, which has the id `list`.
    pub fn activity(&self, list: ListId) -> Result<Activity> {
        let written = serde_json::to_value(&self.settings)?;
        Ok(if self.settings.mode == LEARN {
            Activity::Learn(LearningPlan {
                list,
                categories: self.units(),
                ..serde_json::from_value(written)?
            })
        } else {
            Activity::Play(Settings {
                list,
                ..serde_json::from_value(written)?
            })
        })
    }

    /// Its title, its units, the game with its number of words, and what the game is like.
    pub fn invitation(&self) -> Result<Invitation> {
        let list = Arc::new(WordList::unpack(&self.list)?);
        let heading = title(list.name()).to_owned();
        let (words, game, pitch) = match self.activity(ListId::default())? {
            Activity::Play(Settings { mode, category, .. }) => {
                let words = Pool::new(&list, category.as_deref())?.entries().len();
                (words, mode.name(), mode.pitch())
            }
            Activity::Learn(plan) => {
                let deck = Deck::new(plan, list, &self.entry_ids)?;
                let words = deck.cards.len();
                if deck.plan.test {
                    (words, say!("link-test"), say!("link-test-pitch"))
                } else {
                    (
                        words,
                        say!("mode", mode = LEARN),
                        say!("pitch", mode = LEARN),
                    )
                }
            }
        };
        let size = say!("link-list", game = game, words = words);
        let mut lines = vec![self.units().join(", "), size, pitch];
        lines.retain(|line| !line.is_empty());
        Ok(Invitation {
            heading,
            lines,
            ..Invitation::default()
        })
    }
}

impl LinkSettings {
    fn units(&self) -> Vec<String> {
        self.category
            .iter()
            .chain(&self.categories)
            .cloned()
            .collect()
    }
}
