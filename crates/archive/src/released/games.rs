//! The games and sittings that could be gone back to. Each round of a sitting used to be a game.

use std::collections::BTreeMap;

use game::games::{Origin, SavedGame};
use game::shelf::EntryIds;
use game::storage::Texts;
use game::{Fault, Result, Solo, deal};
use lists::PackedAlphabet;
use school::answers::Question;
use school::learning::{Card, Deck, Round, Rung, Score, Setting, Sitting, SittingWord, Subject};

use super::deals::OldDeal;
use super::device::Device;
use super::homework::keep_as_homework;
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
    let mut plan = settings.ok_or(Fault::NoSuchList)?.plan(ids)?;
    keep_as_homework(solo, &mut plan)?;
    if plan.list.0.parse::<usize>().is_ok() {
        solo.tx.put(HAS_SERVED_FILES, &true)?;
    }
    let deck = Deck::reload(solo, &plan).ok();
    let cards = deck.as_ref().map_or(&[][..], |deck| &deck.cards);
    let OldDeal {
        deal,
        question,
        asked,
    } = OldDeal::load(old, &row.value.deal)?;
    let question = question.ok_or(Fault::DamagedDeal)?;
    // Before release 1.1, a word that was turned round was known by its answer.
    let card_of = |word: &String| {
        let by_word = cards.iter().find(|card| card.subject.word == *word);
        let found = by_word.or(cards.iter().find(|card| card.question.answer() == word));
        // A server's file is not at hand. Its cards are filled in when the sitting is resumed.
        found.cloned().unwrap_or_else(|| Card {
            id: EntryIds::default().of(word),
            subject: Subject {
                word: word.clone(),
                language: deal.alphabet().code().to_owned(),
                meaning: question.meaning.clone(),
                is_turned: plan.turned,
            },
            category: None,
            written: word.clone(),
            question: Question::default(),
            former_word: None,
        })
    };

    let mut card = card_of(sitting.queue.first().ok_or(Fault::DamagedDeal)?);
    let (subject, rung) = asked.unwrap_or((card.subject, Rung::Recall));
    card.subject = subject;
    card.question = question.clone();
    let setting = deck.as_ref().map_or_else(
        || Setting {
            list: deal.terms.list.clone(),
            alphabet: PackedAlphabet::of(deal.alphabet()),
            question_language: String::new(),
            keys: Vec::new(),
        },
        Setting::of,
    );
    let place = |word| sitting.words.iter().position(|other| other == word);
    let mut new = Sitting {
        id: sitting.id.clone(),
        plan: plan.clone(),
        setting,
        words: sitting.words.len(),
        queue: sitting.queue.iter().filter_map(place).collect(),
        round: Round {
            card,
            rung,
            returns: false,
            moves: row.value.moves.clone(),
            deal: deal.clone(),
        },
        earlier_rounds: sitting.round,
        score: Score::default(),
        moved_at: row.number,
    };
    for (place, word) in sitting.words.iter().enumerate() {
        let card = card_of(word);
        let mut climb = sitting.climbs.get(word).cloned().unwrap_or_default();
        let is_hard = sitting.hard.contains(word);
        climb.rounds = climb.rounds.max(usize::from(is_hard));
        if plan.test {
            climb.rung = Rung::Test;
        }
        if !sitting.queue.contains(word) {
            climb.share = 1.0;
            new.score.done += 1.0;
            if !(plan.test && is_hard) {
                climb.rounds += 1;
                climb.accepted = Some(card.question.answer().to_owned());
                new.score.won += 1;
            }
        }
        if climb.rounds > 0 {
            new.score.asked = place + 1;
        }
        new.save_word(solo, place, &SittingWord { card, climb })?;
    }
    let game = new.game()?;
    if let Some(grade) = new.round.grade(&game) {
        new.round.returns = new.climb(solo, &game, grade)?;
    }
    new.save(solo)
}
