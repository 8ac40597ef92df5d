//! A link that carries some entries of a list, and what to do with them.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use game::deal::Pool;
use game::links::{Invitation, codec};
use game::settings::{ListId, Settings};
use game::shelf::{EntryId, EntryIds};
use game::{Fault, Result, Solo, text};
use lists::{Packed, WordList};
use messages::say;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::merge::{Row, rows};
use crate::homework::Homework;
use crate::learning::{Deck, LearningPlan};

const LEARN: &str = "learn";
const FILE_KINDS: &str = "apkg csv dic docx json kvtml md ods tsv txt xls xlsx xml";

/// People keep links, so every later release must open this.
#[derive(Serialize, Deserialize)]
pub struct ListLink {
    /// The chosen entries, and any that have been corrected since an earlier link.
    pub list: Packed,
    /// The list's id on the sender's device. Links to built-in lists, and those of earlier
    /// releases, have none.
    pub id: Option<ListId>,
    #[serde(default)]
    pub entry_ids: EntryIds,
    /// The entries of earlier links that the list has lost since.
    #[serde(default)]
    pub removed: BTreeSet<EntryId>,
    #[serde(default)]
    pub edition: Edition,
    pub(super) homework: Option<Homework>,
    /// A game's [`Settings`], or else the mode `learn` and a [`LearningPlan`].
    settings: Value,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Edition {
    /// When the sender last changed the list, in milliseconds since 1970.
    pub made: i64,
}

/// What the receiver of a list is to do.
pub enum Activity {
    Learn(LearningPlan, Homework),
    Play(Settings),
}

/// The outer layer of a link's JSON, which says what kind of link it is.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Kind {
    List(ListLink),
}

impl ListLink {
    pub fn to_homework(solo: &mut Solo, mut homework: Homework) -> Result<Self> {
        let entries = homework.spellings();
        let mut link = Self::new(solo, &homework.list, |row| entries.contains_key(&row.id))?;
        homework.class.clear();
        link.homework = Some(homework);
        // What no pupil could begin is refused now, and not when they open it.
        link.invitation()?;
        Ok(link)
    }

    pub fn to_game(solo: &mut Solo, settings: &Settings) -> Result<Self> {
        let mut link = Self::to_category(solo, &settings.list, settings.category.as_deref())?;
        let chosen: Map<_, _> = serde_json::from_value(serde_json::to_value(settings)?)?;
        for (name, value) in chosen {
            if name != "list" && name != "category" && !value.is_null() {
                link.settings[name] = value;
            }
        }
        Ok(link)
    }

    /// The link to learn a list, or one category of it.
    pub fn to_learning(
        solo: &mut Solo,
        list: &ListId,
        category: Option<&str>,
        is_turned: bool,
    ) -> Result<Self> {
        let mut link = Self::to_category(solo, list, category)?;
        link.settings["mode"] = LEARN.into();
        link.settings["turned"] = is_turned.into();
        link.invitation()?;
        Ok(link)
    }

    fn to_category(solo: &mut Solo, id: &ListId, typed: Option<&str>) -> Result<Self> {
        let (list, _) = solo.list(id)?;
        // It may have been typed in another case.
        let category = Pool::new(&list, typed)?.category();
        let mut link = Self::new(solo, id, |row| category.is_none_or(|name| name == row.unit))?;
        link.settings["category"] = category.into();
        Ok(link)
    }

    /// Makes a link to the chosen rows of a list, and notes them as sent.
    fn new(solo: &mut Solo, id: &ListId, is_chosen: impl Fn(&Row) -> bool) -> Result<Self> {
        let (list, ids) = solo.list(id)?;
        let list = list.pack();
        let all = rows(&list, &ids);
        let mut lines = BTreeMap::<&EntryId, String>::new();
        for row in &all {
            lines.entry(&row.id).or_default().push_str(row.line);
        }

        // An entry that has been sent has a digest of its lines here, until they first change.
        let sent_key = solo.list_key(id, "sent");
        let mut sent: BTreeMap<EntryId, Option<String>> = solo.tx.get_or_default(&sent_key)?;
        let digest = |entry: &EntryId| lines.get(entry).map(|lines| dice::id_of(lines));
        for (entry, first) in &mut sent {
            if *first != digest(entry) {
                *first = None;
            }
        }
        let chosen: HashSet<_> = all
            .iter()
            .filter(|row| is_chosen(row))
            .map(|row| &row.id)
            .collect();
        let mut link = Self {
            list: Packed {
                name: title(&list.name).to_owned(),
                entries: String::new(),
                ..list.clone()
            },
            id: id.is_random().then(|| id.clone()),
            entry_ids: EntryIds::default(),
            removed: sent
                .keys()
                .filter(|entry| !lines.contains_key(entry))
                .cloned()
                .collect(),
            edition: Edition {
                made: solo
                    .kept_list(id)?
                    .map_or(solo.now.millis, |kept| kept.changed_at),
            },
            homework: None,
            settings: json!({}),
        };
        for row in &all {
            if chosen.contains(&row.id) || sent.get(&row.id) == Some(&None) {
                link.list.entries.push_str(row.line);
                link.entry_ids.set(row.word, row.id.clone());
                sent.entry(row.id.clone())
                    .or_insert_with(|| digest(&row.id));
            }
        }
        if link.list.entries.len() > codec::MOST_BYTES {
            return Err(Fault::LinkTooLarge.into());
        }
        solo.tx.put(&sent_key, &sent)?;
        Ok(link)
    }

    /// Reads what follows the route in an address.
    pub fn read(text: &str) -> Result<Self> {
        let (Kind::List(mut link), _) = codec::read(text)?;
        // Ids become parts of keys, and anybody can make a link.
        let list = link.id.iter().map(|id| &id.0);
        let homework = link.homework.iter().map(|homework| &homework.id);
        if !list.chain(homework).all(|id| dice::is_id(id)) || !link.settings.is_object() {
            return Err(Fault::DamagedLink.into());
        }
        link.list = WordList::unpack(&link.list)?.pack();
        link.list.name = title(&link.list.name).to_owned();
        Ok(link)
    }

    /// The link's address at a site.
    pub fn at(self, site: &str) -> Result<String> {
        Ok(codec::address(site, &codec::write(&Kind::List(self))?))
    }

    /// What to do with the receiver's copy of the list, which has the id `list`.
    pub fn activity(&self, list: ListId) -> Result<Activity> {
        if let Some(homework) = self.homework.clone() {
            let homework = Homework { list, ..homework };
            return Ok(Activity::Learn(LearningPlan::of(&homework), homework));
        }
        let mut settings = self.settings.clone();
        settings["list"] = list.0.into();
        if settings["mode"] != LEARN {
            return Ok(Activity::Play(serde_json::from_value(settings)?));
        }
        let category = settings["category"].as_str().map(str::to_owned);
        let mut plan: LearningPlan = serde_json::from_value(settings)?;
        plan.categories.extend(category);
        let homework = plan.make_homework(&self.list.name);
        Ok(Activity::Learn(plan, homework))
    }

    /// The cards of a homework, from the link's own words.
    pub fn deck(&self, plan: LearningPlan, homework: Homework) -> Result<Deck> {
        let list = Arc::new(WordList::unpack(&self.list)?);
        Deck::new(plan, Some(homework), list, &self.entry_ids)
    }

    /// Its title, the game with its number of words, and what the game is like.
    pub fn invitation(&self) -> Result<Invitation> {
        let mut invitation = Invitation::default();
        match self.activity(ListId::default())? {
            Activity::Play(Settings { mode, category, .. }) => {
                let list = WordList::unpack(&self.list)?;
                let words = Pool::new(&list, category.as_deref())?.entries().len();
                invitation.heading.clone_from(&self.list.name);
                invitation.lines.extend(category);
                let size = say!("link-list", game = mode.name(), words = words);
                invitation.lines.extend([size, mode.pitch()]);
            }
            Activity::Learn(plan, homework) => {
                let (game, pitch) = if plan.test {
                    (say!("link-test"), say!("link-test-pitch"))
                } else if !homework.is_of_units() {
                    (say!("link-practice"), say!("link-practice-pitch"))
                } else {
                    (say!("mode", mode = LEARN), say!("pitch", mode = LEARN))
                };
                let words = self.deck(plan, homework.clone())?.cards.len();
                invitation.heading = homework.name;
                invitation.is_homework = true;
                invitation.lines = vec![say!("link-list", game = game, words = words), pitch];
                if let Some(day) = homework.due {
                    invitation
                        .lines
                        .push(say!("link-due", date = text::date(day)));
                }
            }
        }
        Ok(invitation)
    }
}

/// A list's name without a file's extension. "Unit 3.2" has none.
pub fn title(name: &str) -> &str {
    let is_extension = |end: &str| {
        FILE_KINDS
            .split(' ')
            .any(|kind| kind.eq_ignore_ascii_case(end))
    };
    match name.rsplit_once('.') {
        Some((stem, end)) if !stem.is_empty() && is_extension(end) => stem,
        _ => name,
    }
}
