//! What a link to a list does on the device that opens it.

use std::collections::HashSet;

use game::games::SoloGame;
use game::settings::ListId;
use game::shelf::KeptList;
use game::{Fault, Result, Solo};
use lists::{Packed, WordList};

use super::edition::{Ages, title};
use super::link::{Activity, ListLink};
use crate::learning::{self, Sitting, is_homework_key};

const AGES: &str = "ages";
/// The sender's id for a list that first came by a link which had none.
const SENDERS_ID: &str = "senders-id";

/// Where a link has led.
pub enum Opened {
    Game(Box<SoloGame>),
    Sitting(Box<Sitting>),
    /// Nothing is due, and the list's own page says when to come back.
    List(ListId),
}

/// Keeps a link's list, and begins what the link asks for. `text` is the link as it was made.
pub fn follow(solo: &mut Solo, link: &ListLink, text: &str) -> Result<Opened> {
    let plan = match receive(solo, link)? {
        Activity::Play(settings) => return Ok(Opened::Game(Box::new(solo.begin(&settings)?))),
        Activity::Learn(plan) => plan,
    };
    let begun = solo.own_list_key(&plan.list, &format!("begun/{}", dice::digest(text)));
    let is_new = !solo.tx.get_or_default::<bool>(&begun)?;
    solo.tx.put(&begun, &true)?;
    Ok(match learning::begin_homework(solo, &plan, is_new)? {
        Some(sitting) => Opened::Sitting(Box::new(sitting)),
        None => Opened::List(plan.list),
    })
}

/// Keeps a link's list, or brings the device's copy of it up to date.
pub fn receive(solo: &mut Solo, link: &ListLink) -> Result<Activity> {
    let mut sent = WordList::unpack(&link.list)?.pack();
    sent.name = title(&sent.name).to_owned();
    let id = match find_copy(solo, link, &sent)? {
        Some(copy) => copy,
        None => {
            solo.check_space_for_list()?;
            link.id.clone().unwrap_or_else(|| ListId(solo.dice.id()))
        }
    };
    // The id becomes part of some keys, and anybody can make a link.
    if !id.is_random() {
        return Err(Fault::DamagedLink.into());
    }

    let mut ages: Ages = solo.tx.get_or_default(&solo.list_key(&id, AGES))?;
    let mut list = KeptList::new(sent.clone(), 0);
    if let Some(copy) = solo.kept_list(&id)? {
        if copy.changed_at > ages.latest() {
            ages = Ages::edited(copy.changed_at);
        }
        list.words = link.edition.merge(&sent, &link.units(), &copy.words, &ages);
        let before = WordList::unpack(&copy.words)?;
        let after = WordList::unpack(&list.words)?;
        list.entry_ids = copy.entry_ids.after_edit(&before, &after);
        list.entry_ids
            .adopt(&link.entry_ids, &after, &before.texts().collect());
    } else {
        list.entry_ids
            .adopt(&link.entry_ids, &WordList::unpack(&sent)?, &HashSet::new());
    }
    ages.add(&link.edition, &sent, solo.now.millis);
    list.changed_at = ages.latest();

    solo.put_list(&id, list, None)?;
    solo.tx.put(&solo.list_key(&id, AGES), &ages)?;
    solo.tx.put(&is_homework_key(solo, &id), &true)?;
    if let Some(senders) = &link.id {
        solo.tx.put(&solo.list_key(&id, SENDERS_ID), senders)?;
    }
    link.activity(id)
}

/// The kept list that a link continues.
///
/// Where the link or the kept list dates from before links had ids, only their titles and words
/// can tell.
fn find_copy(solo: &Solo, link: &ListLink, sent: &Packed) -> Result<Option<ListId>> {
    let mut unidentified = Vec::new();
    for label in solo.kept_lists()? {
        let senders: Option<ListId> = solo.tx.get(&solo.list_key(&label.id, SENDERS_ID))?;
        if link.id.is_some() && (link.id == senders || link.id.as_ref() == Some(&label.id)) {
            return Ok(Some(label.id));
        }
        let is_homework: bool = solo.tx.get_or_default(&is_homework_key(solo, &label.id))?;
        if link.id.is_none() || is_homework && senders.is_none() {
            unidentified.push(label);
        }
    }
    for label in unidentified {
        let titles = [label.name.as_str(), unnumbered(&label.name)].map(title);
        if titles.contains(&sent.name.as_str())
            && let Some(copy) = solo.kept_list(&label.id)?
            && link.edition.continues(sent, &copy.words)
        {
            return Ok(Some(label.id));
        }
    }
    Ok(None)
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
