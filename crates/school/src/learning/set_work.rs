//! What homework adds to a sitting: it leaves a try, and a test cannot be put aside or thrown away.

use std::collections::HashSet;

use game::settings::ListId;
use game::{Result, Solo};

use super::deck::{Card, Deck};
use super::progress::Progress;
use super::sitting::Sitting;
use crate::SchoolFault;
use crate::homework::{Answer, Try, word_key};

/// A platform marks practice by the words that are known, on whichever device they were asked.
pub const IS_IN_PLATFORM: &str = "is-in-platform";
const LATEST_TEST: &str = "latest-test";

/// The test that the player has been set and has begun. Until it ends, nothing else is shown.
pub fn test_under_way(solo: &Solo) -> Result<Option<Sitting>> {
    let latest: Option<(ListId, String)> = solo.tx.peek(&solo.player.id.key(LATEST_TEST))?;
    let Some((list, id)) = latest else {
        return Ok(None);
    };
    let sitting = Sitting::find(solo, &list, &id)?;
    Ok(sitting.filter(|sitting| !sitting.is_finished()))
}

pub fn refuse_during_test(solo: &Solo) -> Result<()> {
    match test_under_way(solo)? {
        Some(_) => Err(SchoolFault::TestUnderWay.into()),
        None => Ok(()),
    }
}

/// Notes a sitting that is begun or resumed, if it is a test that was set.
pub fn note_test(solo: &mut Solo, sitting: &Sitting, deck: &Deck) -> Result<()> {
    if deck.plan.test && deck.set_work().is_some() {
        let key = solo.player.id.key(LATEST_TEST);
        solo.tx.put(&key, &(&sitting.plan.list, &sitting.id))?;
    }
    Ok(())
}

/// The words of a practice that no try has asked yet. Even a known one has to be asked for its mark.
pub fn unasked<'d>(solo: &Solo, deck: &'d Deck) -> Result<Vec<&'d Card>> {
    let Some(practice) = deck
        .set_work()
        .filter(|set| !set.is_test && !set.is_of_units())
    else {
        return Ok(Vec::new());
    };
    if solo
        .tx
        .get_or_default(&solo.player.id.key(IS_IN_PLATFORM))?
    {
        return Ok(Vec::new());
    }
    let tries = Try::all(solo, practice)?;
    let answers = tries.iter().flat_map(|(_, earlier)| &earlier.answers);
    let asked: HashSet<_> = answers.map(|answer| answer.key).collect();
    let is_unasked = |card: &&Card| !asked.contains(&word_key(card.word_as_set()));
    Ok(deck.cards.iter().filter(is_unasked).collect())
}

/// Keeps what each player has answered in homework on a list that is about to go. It fails if one
/// of them is in the middle of a test on it.
pub fn keep_all_answers(solo: &mut Solo, list: &ListId) -> Result<()> {
    for player in solo.players()? {
        let mut solo = solo.as_player(player);
        if test_under_way(&solo)?.is_some_and(|test| test.plan.list == *list) {
            let name = solo.player.label();
            return Err(SchoolFault::TestLeftOpen { name }.into());
        }
        for sitting in Sitting::all(&solo, list)? {
            keep_answers(&mut solo, &sitting)?;
        }
    }
    Ok(())
}

/// Makes a try of a sitting of homework, once it has no word left to do.
pub fn keep_try(solo: &mut Solo, sitting: &Sitting) -> Result<()> {
    if sitting.is_finished() {
        keep_answers(solo, sitting)?;
    }
    Ok(())
}

/// Makes a try of what has been answered, so that throwing a sitting away undoes no mistake.
pub fn keep_answers(solo: &mut Solo, sitting: &Sitting) -> Result<()> {
    // A player's own sitting can go even if its list can no longer make its cards.
    if sitting.plan.homework.is_none() {
        return Ok(());
    }
    let deck = Deck::reload(solo, &sitting.plan)?;
    let Some(homework) = deck.set_work() else {
        return Ok(());
    };
    let answers = answers(solo, sitting)?;
    if answers.is_empty() {
        return Ok(());
    }
    let progress = Progress::new(solo, &deck)?;
    let new = Try {
        homework: (!homework.is_of_units()).then(|| homework.id.clone()),
        title: homework.name.clone(),
        pupil: Some(solo.player.id.clone()),
        name: solo
            .player
            .name
            .as_ref()
            .map(ToString::to_string)
            .unwrap_or_default(),
        number: u16::try_from(Try::all(solo, homework)?.len() + 1).unwrap_or(u16::MAX),
        ended: (solo.now.millis / 1000) as u32,
        day: solo.today(),
        is_test: homework.is_test,
        is_turned: homework.is_turned,
        known: progress.known,
        total: progress.words.max(answers.len()),
        answers,
    };
    new.keep(solo, homework, &sitting.id)
}

/// The answers so far. They are in alphabetical order, since two words of a long test may share a
/// key, and then only that order tells them apart.
pub fn answers(solo: &Solo, sitting: &Sitting) -> Result<Vec<Answer>> {
    let mut asked = sitting.all_words(solo)?;
    let round = &sitting.round;
    let is_begun = |card: &Card| card.id == round.card.id && !round.moves.is_empty();
    asked.retain(|word| word.climb.rounds > 0 || is_begun(&word.card));
    asked.sort_by(|one, other| one.card.word_as_set().cmp(other.card.word_as_set()));
    let answers = asked.into_iter().map(|word| Answer {
        key: word_key(word.card.word_as_set()),
        is_right: word.climb.was_right(),
        typed: word.climb.typed,
    });
    Ok(answers.collect())
}
