//! The menu, as numbered lists.

use anyhow::Result;
use game::settings::{ListId, Settings};
use game::shelf::{has_meanings, modes_for};
use messages::say;

use crate::console::Console;
use crate::launch::Start;
use crate::menu::{self, Choice, Item};
use crate::profile::Profile;

/// Asks what to play. Returns `None` if the player quits, or only looks at the scores.
pub fn choose(profile: &mut Profile, mut settings: Settings) -> Result<Option<Start>> {
    let console = Console::new();
    let mut items = profile.transact(|solo| menu::items(solo, &settings))?;
    console.say([profile.preferences()?.picture.title()])?;
    profile.tell_of_trouble();
    loop {
        match pick(&console, &items)? {
            None => return Ok(None),
            Some(Choice::Start(start)) => return Ok(Some(start)),
            Some(Choice::Scores) => {
                console.say([profile.scores()?])?;
                return Ok(None);
            }
            Some(Choice::OwnList) => {
                let Some(list) = ask_for_list(&console, profile)? else {
                    return Ok(None);
                };
                settings.list = list;
                items = items_for_list(profile, &settings)?;
            }
        }
    }
}

/// Lists what can be done with a list of the player's own, with what suits it best first.
fn items_for_list(profile: &mut Profile, settings: &Settings) -> Result<Vec<Item>> {
    let (list, _) = profile.transact(|solo| solo.list(&settings.list))?;
    let modes = modes_for(&list).into_iter();
    let mut items: Vec<_> = modes.map(|mode| Item::game(mode, settings)).collect();
    let learn = Item::learn(&settings.list);
    if has_meanings(&list) {
        items.insert(0, learn);
    } else {
        items.push(learn);
    }
    Ok(items)
}

/// Asks for a list that was kept, or for a file to read now. Returns `None` if the player quits.
fn ask_for_list(console: &Console, profile: &mut Profile) -> Result<Option<ListId>> {
    let labels = profile.transact(|solo| solo.lists())?;
    for (number, label) in (1..).zip(&labels) {
        console.say([format!("{number}. {}", label.name)])?;
    }
    console.ask_for(&say!("line-ask-file", kept = labels.len()), |typed| {
        if typed == "/quit" {
            return Ok(None);
        }
        if let Some(label) = by_number(&labels, typed) {
            return Ok(Some(label.id.clone()));
        }
        match profile.add_list(typed) {
            Ok((id, file)) => {
                file.list.notes().into_iter().for_each(output::note);
                Ok(Some(id))
            }
            Err(error) => Err(format!("{error:#}")),
        }
    })
}

/// Asks for one of some items, by its number or its name. Returns `None` if the player quits.
fn pick(console: &Console, items: &[Item]) -> Result<Option<Choice>> {
    for (number, item) in (1..).zip(items) {
        console.say([format!("{number}. {}: {}", item.name, item.pitch)])?;
    }
    console.ask_for(&say!("line-ask-which"), |typed| {
        let is_named = |item: &&Item| item.name.to_lowercase() == typed.to_lowercase();
        let found = match typed {
            "/quit" => return Ok(None),
            "" => items.first(),
            _ => by_number(items, typed).or(items.iter().find(is_named)),
        };
        match found {
            Some(item) => Ok(Some(item.choice.clone())),
            None => Err(say!("line-type-number", most = items.len())),
        }
    })
}

/// Finds the item whose number, counted from 1, has been typed.
fn by_number<'a, T>(items: &'a [T], typed: &str) -> Option<&'a T> {
    let number: usize = typed.parse().ok()?;
    items.get(number.checked_sub(1)?)
}
