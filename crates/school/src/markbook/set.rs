//! The homework that a device has set, and the codes that have come back for it. Both are kept with
//! their list.

use game::settings::ListId;
use game::shelf::EntryIds;
use game::{Result, Solo};
use output::printable;

use crate::SchoolFault;
use crate::homework::Homework;
use crate::learning::{Deck, MOST_TESTED};

const LONGEST_NAME: usize = 60;
/// For one list.
const MOST_HOMEWORK: usize = 500;

/// Sets new homework on the words of `draft`. If that has an id, it only changes the name, the class
/// and the due date of that homework, since pupils may have done it. Returns the id.
pub fn set(solo: &mut Solo, draft: Homework) -> Result<String> {
    let name = printable(&draft.name).trim().to_owned();
    if name.is_empty() || name.chars().count() > LONGEST_NAME {
        return Err(SchoolFault::NeedsName { most: LONGEST_NAME }.into());
    }
    let mut homework = if draft.id.is_empty() {
        new(solo, draft.clone())?
    } else {
        find(solo, &draft.id)?
    };
    homework.name = name;
    homework.class = draft.class;
    homework.due = draft.due;
    save(solo, &homework)?;
    Ok(homework.id)
}

fn new(solo: &mut Solo, mut homework: Homework) -> Result<Homework> {
    if homework.words.is_empty() {
        return Err(SchoolFault::NoWordsChosen.into());
    }
    if homework.words.len() > MOST_TESTED {
        return Err(SchoolFault::TooManyWords { most: MOST_TESTED }.into());
    }
    let (_, ids) = solo.list(&homework.list)?;
    homework.entry_ids = EntryIds::default();
    for word in &homework.words {
        homework.entry_ids.set(word, ids.of(word));
    }
    // What a pupil could not be asked is refused now, and not when they open it.
    let deck = Deck::of_homework(solo, homework.clone());
    let cards = deck.map(|deck| deck.cards).unwrap_or_default();
    let asked: Vec<_> = cards.into_iter().map(|card| card.subject.word).collect();
    if let Some(word) = homework.words.iter().find(|word| !asked.contains(word)) {
        return Err(SchoolFault::NeedsMeaning { word: word.clone() }.into());
    }
    Ok(Homework {
        id: solo.dice.id(),
        words: asked,
        set_at: solo.now.millis,
        ..homework
    })
}

pub fn save(solo: &mut Solo, homework: &Homework) -> Result<()> {
    let key = key(solo, &homework.list, &homework.id);
    if solo.tx.text(&key)?.is_none() && on_list(solo, &homework.list)?.len() >= MOST_HOMEWORK {
        return Err(SchoolFault::TooMany {
            most: MOST_HOMEWORK,
        }
        .into());
    }
    solo.tx.put(&key, homework)
}

pub fn find(solo: &Solo, id: &str) -> Result<Homework> {
    let found = all(solo)?.into_iter().find(|homework| homework.id == id);
    Ok(found.ok_or(SchoolFault::NoSuchHomework)?)
}

/// In the order in which it was set.
pub fn all(solo: &Solo) -> Result<Vec<Homework>> {
    let mut all = Vec::new();
    for list in solo.list_ids()? {
        all.extend(on_list(solo, &list)?);
    }
    all.sort_by_key(|homework| homework.set_at);
    Ok(all)
}

pub fn on_list(solo: &Solo, list: &ListId) -> Result<Vec<Homework>> {
    solo.tx.values(&key(solo, list, ""))
}

pub fn remove(solo: &mut Solo, homework: &Homework) -> Result<()> {
    solo.tx.remove_all(&codes_prefix(solo, homework))?;
    solo.tx.remove(&key(solo, &homework.list, &homework.id))
}

/// What the keys of a homework's codes start with.
pub fn codes_prefix(solo: &Solo, homework: &Homework) -> String {
    solo.list_key(&homework.list, &format!("code/{}/", homework.id))
}

/// Each code has a key of its own, so that importing progress joins two sets of results.
pub fn code_key(prefix: &str, code: &str) -> String {
    format!("{prefix}{}", dice::id_of(code))
}

pub fn key(solo: &Solo, list: &ListId, id: &str) -> String {
    solo.list_key(list, &format!("homework/{id}"))
}
