//! The games and sittings that could be gone back to. Each round of a sitting used to be a game.

use std::collections::BTreeMap;

use game::games::{Origin, SavedGame};
use game::shelf::{EntryId, EntryIds};
use game::storage::Texts;
use game::{Fault, Result, Solo, deal};
use school::learning::{Deck, Round, Rung, Sitting, Subject};

use super::deals::OldDeal;
use super::device::Device;
use super::ids::{HAS_SERVED_FILES, NewIds};
use super::shapes::{OldGame, OldRecord, OldSitting};
use super::texts::Row;

/// Converts one player's games and sittings.
pub fn convert(solo: &mut Solo, old: &Texts, device: &Device, old_id: &str) -> Result<()> {
    let records: BTreeMap<_, _> = device.records.iter().copied().collect();
    let mut latest_rounds = BTreeMap::<&str, (&OldSitting, &Row<OldGame>)>::new();
    for row in &device.games {
        if let Some(sitting) = &row.value.origin.sitting {
            let latest = latest_rounds.entry(&sitting.id).or_insert((sitting, row));
            if latest.0.round < sitting.round {
                *latest = (sitting, row);
            }
        } else if row.value.player.old_id() == old_id {
            let record = records.get(row.value.id.as_str()).map(|row| &row.value);
            convert_game(solo, old, device, row, record)?;
        }
    }
    // A sitting could change hands on the way, and belongs to whoever had its latest round.
    for (sitting, row) in latest_rounds.into_values() {
        if row.value.player.old_id() == old_id {
            convert_sitting(solo, old, &device.ids, sitting, row)?;
        }
    }
    Ok(())
}

fn convert_game(
    solo: &mut Solo,
    old: &Texts,
    device: &Device,
    row: &Row<OldGame>,
    record: Option<&OldRecord>,
) -> Result<()> {
    let game = &row.value;
    let deal = OldDeal::load(old, &game.deal)?.deal;
    let record = record
        .map(OldRecord::parse)
        .transpose()?
        .map(|old| old.game);
    let friend = device
        .items
        .get(format!("note/*\t{}\tfriend/{}", game.player.old_id(), game.id).as_str());
    let settings = game.origin.settings.clone();
    let saved = SavedGame {
        id: game.id.clone(),
        deal: deal.digest().to_owned(),
        moves: game.moves.clone(),
        calls: Vec::new(),
        practice: game.practice || record.as_ref().is_some_and(|record| record.is_practice()),
        is_shown: game.origin.is_shown,
        origin: Origin {
            settings: settings.map(|old| old.settings(&device.ids)).transpose()?,
            review_of: game.origin.review_of.clone(),
            friend: friend.map(|text| serde_json::from_str(text)).transpose()?,
            is_first_try: game.id.starts_with("daily/")
                || deal.terms.date.is_some() && !game.practice,
        },
        record,
        moved_at: row.number,
    };
    deal::keep(solo.tx, &deal)?;
    solo.put_game(&saved)?;
    if old.contains_key(&format!("archived/{}", game.id)) {
        solo.put_away(&saved)?;
    }
    if saved.origin.is_first_try
        && let Some(date) = deal.terms.date
    {
        let language = deal.alphabet().code();
        let mut day = solo.day(language, date)?;
        day.first_try = Some(saved.id);
        day.save(solo.tx, &solo.player.id, language, date)?;
    }
    Ok(())
}

fn convert_sitting(
    solo: &mut Solo,
    old: &Texts,
    ids: &NewIds,
    sitting: &OldSitting,
    row: &Row<OldGame>,
) -> Result<()> {
    let settings = row.value.origin.settings.clone();
    let plan = settings.ok_or(Fault::NoSuchList)?.plan(ids)?;
    if plan.list.0.parse::<usize>().is_ok() {
        solo.tx.put(HAS_SERVED_FILES, &true)?;
    }
    // A server's file is not at hand, and its words then stand for themselves.
    let cards = Deck::reload(solo, &plan)
        .map(|deck| deck.cards)
        .unwrap_or_default();
    // Before release 1.1, a word that was turned round was known by its answer.
    let card = |word: &String| {
        let by_word = cards.iter().find(|card| card.word == *word);
        by_word.or(cards.iter().find(|card| card.answer == *word))
    };
    let id = |word: &String| -> EntryId {
        card(word).map_or(EntryIds::default().of(word), |card| card.id.clone())
    };

    let word = sitting.queue.first().ok_or(Fault::DamagedDeal)?;
    let OldDeal {
        deal,
        question,
        asked,
    } = OldDeal::load(old, &row.value.deal)?;
    let question = question.ok_or(Fault::DamagedDeal)?;
    let (subject, rung) = asked.unwrap_or_else(|| {
        let subject = Subject {
            word: card(word).map_or(word, |card| &card.word).clone(),
            language: deal.alphabet().code().to_owned(),
            meaning: question.meaning.clone(),
            is_turned: plan.turned,
        };
        (subject, Rung::Recall)
    });
    let secret = deal.terms.secret().unwrap_or_default();
    let round = Round {
        entry: id(word),
        subject,
        written: card(word).map_or(secret, |card| &card.written).to_owned(),
        rung,
        question,
        moves: row.value.moves.clone(),
        deal,
    };
    let climb = |word| {
        (
            id(word),
            sitting.climbs.get(word).cloned().unwrap_or_default(),
        )
    };
    let mut sitting = Sitting {
        id: sitting.id.clone(),
        plan,
        words: sitting.words.iter().map(id).collect(),
        queue: sitting.queue.iter().map(id).collect(),
        climbs: sitting.hard.iter().map(climb).collect(),
        round,
        earlier_rounds: sitting.round,
        moved_at: row.number,
    };
    let game = sitting.game()?;
    if let Some(grade) = sitting.round.grade(&game) {
        sitting.climb(&game, grade);
    }
    sitting.save(solo)
}
