//! What a link to a list does on the device that opens it.

use std::collections::{BTreeSet, HashMap};

use game::settings::ListId;
use game::shelf::{EntryId, EntryIds, KeptList};
use game::{Result, Solo};
use lists::{Packed, WordList};
use serde::{Deserialize, Serialize};

use super::link::{Activity, ListLink, title};
use super::merge::{identify, join, rows};
use crate::homework::Homework;

/// What is kept beside a list that came by a link.
#[derive(Default, Serialize, Deserialize)]
pub struct Origin {
    /// The list's id on the sender's device, once a link has given it.
    pub id: Option<ListId>,
    /// When the newest link's list was changed, in milliseconds since 1970.
    pub made: i64,
    /// The entries that it had lost by then, which no older link brings back.
    pub removed: BTreeSet<EntryId>,
}

impl Origin {
    pub fn load(solo: &Solo, list: &ListId) -> Result<Option<Self>> {
        solo.tx.get(&solo.list_key(list, "origin"))
    }

    pub fn save(&self, solo: &mut Solo, list: &ListId) -> Result<()> {
        solo.tx.put(&solo.list_key(list, "origin"), self)
    }
}

/// Keeps a link's list and its homework, or brings the device's copies up to date.
pub fn receive(solo: &mut Solo, link: &ListLink) -> Result<Activity> {
    let id = match find_copy(solo, link)? {
        Some(copy) => copy,
        None => {
            solo.check_space_for_list()?;
            let id = link.id.clone().unwrap_or_else(|| ListId(solo.dice.id()));
            Origin::default().save(solo, &id)?;
            id
        }
    };
    update_copy(solo, &id, link)?;
    let activity = link.activity(id)?;
    if let Activity::Learn(_, homework) = &activity {
        homework.receive(solo)?;
    }
    Ok(activity)
}

/// Whether a list is a teacher's, and somebody on this device has homework on it. Their marks go by
/// its words, so only her links may change them.
pub fn is_set_by_teacher(solo: &mut Solo, list: &ListId) -> Result<bool> {
    let mut received = Vec::new();
    for player in solo.players()? {
        received.extend(Homework::all_received(&solo.as_player(player), list)?);
    }
    let has_homework = received.iter().any(|set| !set.is_of_units());
    Ok(has_homework && Origin::load(solo, list)?.is_some())
}

/// The kept list that a link continues.
///
/// Where the link or the copy has no id of the sender's, their names and languages must agree.
fn find_copy(solo: &Solo, link: &ListLink) -> Result<Option<ListId>> {
    let mut namesake = None;
    for label in solo.kept_lists()? {
        let origin = Origin::load(solo, &label.id)?;
        let senders = origin.as_ref().and_then(|origin| origin.id.as_ref());
        if link
            .id
            .as_ref()
            .is_some_and(|id| *id == label.id || Some(id) == senders)
        {
            return Ok(Some(label.id));
        }
        let lacks_id = origin.is_some() && (link.id.is_none() || senders.is_none());
        if lacks_id
            && [label.name.as_str(), unnumbered(&label.name)]
                .map(title)
                .contains(&&*link.list.name)
            && solo.list(&label.id)?.0.alphabet().code() == link.list.alphabet.language
        {
            namesake.get_or_insert(label.id);
        }
    }
    Ok(namesake)
}

/// Takes a newer link's entries in place of the copy's. An older link undoes no correction, and only
/// adds what the copy lacks.
fn update_copy(solo: &mut Solo, id: &ListId, link: &ListLink) -> Result<()> {
    let kept = solo.kept_list(id)?;
    let origin = Origin::load(solo, id)?;
    let made = link.edition.made;
    let changed_at = kept.as_ref().map_or(0, |kept| kept.changed_at);
    if origin.is_none() && made <= changed_at {
        // It is the sender's own list, and she is trying one of her links.
        return Ok(());
    }
    let origin = origin.unwrap_or_default();
    let is_edited_here = changed_at > origin.made;
    // Homework is marked by the teacher's words. Any other link, opened again, leaves edits alone.
    let is_newer =
        made >= changed_at || made > origin.made || is_edited_here && link.homework.is_some();

    let empty = Packed {
        entries: String::new(),
        ..link.list.clone()
    };
    let copy = kept.unwrap_or(KeptList::new(empty, 0));
    let ours = rows(&copy.words, &copy.entry_ids);
    let mut theirs = rows(&link.list, &link.entry_ids);
    if link.id.is_none() {
        identify(&mut theirs, &ours);
    }
    let (newer, older, newest, removed) = if is_newer {
        (&theirs, &ours, &link.list, &link.removed)
    } else {
        (&ours, &theirs, &copy.words, &origin.removed)
    };
    let mut joined = join(newer, older, removed);
    let places: HashMap<_, _> = ours
        .iter()
        .zip(0..)
        .map(|(row, at)| (&row.id, at))
        .collect();
    joined.sort_by_key(|row| places.get(&row.id).copied().unwrap_or(usize::MAX));

    let mut entry_ids = EntryIds::default();
    for row in &joined {
        entry_ids.set(row.word, row.id.clone());
    }
    let words = Packed {
        entries: joined.iter().map(|row| row.line).collect(),
        ..newest.clone()
    };
    // A clock that runs ahead must not keep out later corrections.
    let made = made.min(solo.now.millis);
    let list = KeptList {
        words: WordList::unpack(&words)?.pack(),
        entry_ids,
        changed_at: changed_at.max(made),
    };
    solo.put_list(id, list, None)?;
    let origin = Origin {
        id: link.id.clone().or(origin.id),
        removed: removed.clone(),
        made: origin.made.max(made),
    };
    origin.save(solo, id)
}

/// Drops the number that tells two lists of one name apart: "Unit 3 (2)" is "Unit 3".
fn unnumbered(name: &str) -> &str {
    let parts = name
        .strip_suffix(')')
        .and_then(|rest| rest.rsplit_once(" ("));
    match parts {
        Some((stem, number)) if number.parse::<u32>().is_ok() => stem,
        _ => name,
    }
}
