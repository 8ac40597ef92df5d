//! What a player knew of each word.

use std::collections::{BTreeMap, BTreeSet};

use game::{Result, Solo};
use rs_fsrs::Rating;
use school::learning::{Deck, LearningPlan, Memories, Subject, Trace};

use super::device::Device;

/// Converts one player's traces.
pub fn convert(solo: &mut Solo, device: &Device, old_id: &str) -> Result<()> {
    for asked in ["word", "meaning"] {
        for (_, text) in device.items_under(&format!("tally/{old_id}\t{asked}/")) {
            for (subject, trace) in serde_json::from_str::<Memories>(text)?.0 {
                Memories::update(solo, &subject, |empty| *empty = trace)?;
            }
        }
    }

    let by_answer = traces_by_answer(device, old_id)?;
    if by_answer.is_empty() {
        return Ok(());
    }
    let mut placed = BTreeSet::new();
    for deck in decks(solo)? {
        // Only the first of `sie` and `Sie` was ever asked.
        let mut asked = BTreeSet::new();
        for card in &deck.cards {
            let answer = card.question.answer().to_lowercase();
            let was_asked = asked.insert(answer.clone()) || deck.plan.turned;
            if was_asked && let Some((_, trace)) = by_answer.get(&answer) {
                add_if_unknown(solo, &card.subject, trace)?;
                placed.insert(answer);
            }
        }
    }
    // The others are from lists that are not at hand, so their language is not known.
    for (answer, (word, trace)) in by_answer {
        if !placed.contains(&answer) {
            let subject = Subject {
                word,
                language: "und".to_owned(),
                meaning: None,
                is_turned: false,
            };
            add_if_unknown(solo, &subject, &trace)?;
        }
    }
    Ok(())
}

/// Before release 1.1, a word was known by its answer in small letters, whatever its language and
/// direction. Returns the spelling and the trace for each such answer.
fn traces_by_answer(device: &Device, old_id: &str) -> Result<BTreeMap<String, (String, Trace)>> {
    let mut traces = BTreeMap::<String, (String, Trace)>::new();
    for (_, row) in device
        .records
        .iter()
        .filter(|(_, row)| row.value.is_round())
    {
        let round = row.value.parse()?;
        if round.learnt.is_some() {
            continue;
        }
        let game = round.game;
        let entry = traces.entry(game.answer.to_lowercase());
        let (_, trace) = entry.or_insert((game.answer, Trace::default()));
        if row.players.iter().any(|player| player == old_id) {
            // A word was known after a win with one miss or hint at most.
            let rating = match game.misses + game.hints as u64 {
                0 if game.won => Rating::Good,
                1 if game.won => Rating::Hard,
                _ => Rating::Again,
            };
            trace.add(game.date, rating, rating != Rating::Again);
        }
    }
    // Where release 1.1 has worked these out, it knew better whom each round counted for.
    for (answer, text) in device.items_under(&format!("tally/{old_id}\tanswer/")) {
        if let Some((_, trace)) = traces.get_mut(answer) {
            *trace = serde_json::from_str(text)?;
        }
    }
    traces.retain(|_, (_, trace)| trace.rounds > 0);
    Ok(traces)
}

/// Every kept list, in each direction in which it can be learnt.
fn decks(solo: &Solo) -> Result<Vec<Deck>> {
    let mut decks = Vec::new();
    for label in solo.kept_lists()? {
        for turned in [false, true] {
            let plan = LearningPlan {
                list: label.id.clone(),
                turned,
                ..LearningPlan::default()
            };
            decks.extend(Deck::load(solo, &plan).ok());
        }
    }
    Ok(decks)
}

fn add_if_unknown(solo: &mut Solo, subject: &Subject, trace: &Trace) -> Result<()> {
    if Memories::trace(solo, subject)?.is_some() {
        return Ok(());
    }
    Memories::update(solo, subject, |empty| empty.clone_from(trace))
}
