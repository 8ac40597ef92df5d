//! What a learner can do with their sittings: begin one, answer in it, and go on.

use std::cmp::Reverse;
use std::collections::HashMap;

use game::scores::{Record, history};
use game::session::{self, ExpectedState, Session};
use game::settings::ListId;
use game::{Result, Solo, text};
use messages::Message;

use super::deck::{Card, Deck, Setting};
use super::memory::Memories;
use super::plan::{LearningPlan, Scope};
use super::progress::Progress;
use super::round::{Command, Grade, Learnt, ROUND, RoundRecord};
use super::set_work::{keep_answers, keep_try, note_test, unasked};
use super::sitting::Sitting;
use crate::SchoolFault;
use crate::homework::{Homework, Try};

/// How many words of a homework one sitting asks for the first time.
const FIRST_ASKINGS: usize = 20;
/// A player keeps this many finished sittings on a list, so that Back still leads to their recaps.
const FINISHED_KEPT: usize = 3;
const UNFINISHED_KEPT: usize = 20;

/// Goes on with the sitting that was left open with this plan, or else begins one.
pub fn begin(solo: &mut Solo, plan: &LearningPlan) -> Result<Sitting> {
    let mut plan = plan.clone();
    plan.test_date = plan
        .test_date
        .or(LearningPlan::load(solo, &plan.list)?.test_date);
    let deck = Deck::load(solo, &plan)?;
    plan.save(solo)?;
    while let Some(mut sitting) = Sitting::left_open(solo, &plan)? {
        let words = sitting.all_words(solo)?;
        if deck
            .cards
            .iter()
            .any(|card| words.iter().any(|word| word.card.id == card.id))
        {
            take_corrections(solo, &mut sitting, &deck)?;
            return next_round(solo, sitting);
        }
        // The list has lost all of its words.
        sitting.remove(solo)?;
    }
    let cards = choose_cards(solo, &deck)?;
    let id = solo.dice.id();
    open(solo, id, &deck, &cards)
}

/// Loads a sitting that the learner comes back to, with any corrections to its list.
pub fn resume(solo: &mut Solo, list: &ListId, id: &str) -> Result<Sitting> {
    let mut sitting = Sitting::load(solo, list, id)?;
    if !sitting.is_finished() {
        let deck = Deck::reload(solo, &sitting.plan)?;
        take_corrections(solo, &mut sitting, &deck)?;
    }
    Ok(sitting)
}

/// Begins or goes on with homework, or returns `None` if there is nothing to do.
///
/// Homework with no try yet is asked even if none of its words is due, or there would be nothing to
/// hand in.
pub fn begin_homework(
    solo: &mut Solo,
    plan: &LearningPlan,
    homework: &Homework,
) -> Result<Option<Sitting>> {
    let mut plan = plan.clone();
    let deck = Deck::load(solo, &plan)?;
    let has_work = Sitting::left_open(solo, &plan)?.is_some()
        || !unasked(solo, &deck)?.is_empty()
        || !plan.test && Progress::new(solo, &deck)?.has_words_in(plan.scope);
    if !has_work && !Try::all(solo, homework)?.is_empty() {
        plan.save(solo)?;
        return Ok(None);
    }
    if !has_work && !plan.test {
        plan.scope = Scope::Everything;
    }
    begin(solo, &plan).map(Some)
}

/// Marks words of a test without asking them. `mark` says whether a card counts as right, or gives
/// `None` to leave it.
pub fn settle(
    solo: &mut Solo,
    sitting: &mut Sitting,
    mark: impl Fn(&Card) -> Option<bool>,
) -> Result<()> {
    let to_do = sitting.queue.len();
    for (place, mut word) in sitting.all_words(solo)?.into_iter().enumerate() {
        if let Some(is_right) = mark(&word.card)
            && sitting.queue.contains(&place)
        {
            word.climb.rounds = 1;
            word.climb.accepted = is_right.then(|| word.card.question.answer().to_owned());
            sitting.save_word(solo, place, &word)?;
            sitting.queue.retain(|&other| other != place);
            sitting.score.done += 1.0;
            sitting.score.won += usize::from(is_right);
        }
    }
    if !sitting.is_finished() && sitting.queue.len() < to_do {
        sitting.ask_next(solo)?;
    }
    keep_try(solo, sitting)?;
    sitting.save(solo)
}

/// Carries out a command and saves the sitting, or says why the command does not count.
pub fn play(
    solo: &mut Solo,
    sitting: &mut Sitting,
    expected: &ExpectedState,
    command: &Command,
) -> Result<Option<Message>> {
    let mut game = sitting.game()?;
    if !expected.holds_for(&game) {
        return Ok(expected
            .refusal(&game, &as_game_command(command))
            .map(Message::from));
    }
    if let Err(objection) = sitting.round.apply(&mut game, command) {
        return Ok(Some(objection));
    }
    sitting.round.moves = game.moves().to_vec();
    sitting.moved_at = solo.now.millis;
    if let Some(grade) = sitting.round.grade(&game) {
        record_round(solo, sitting, &game, grade)?;
        sitting.round.returns = sitting.climb(solo, &game, grade)?;
        keep_try(solo, sitting)?;
    }
    sitting.save(solo)?;
    Ok(None)
}

/// The next round of a sitting. After the last comes another sitting, which after a test is on its
/// mistakes. Asked twice, it gives the same.
pub fn next(solo: &mut Solo, sitting: Sitting) -> Result<Sitting> {
    if !sitting.is_finished() {
        return next_round(solo, sitting);
    }
    let practice = LearningPlan {
        test: false,
        ..sitting.plan.clone()
    };
    let mut deck = Deck::reload(solo, &practice)?;
    let mut missed = sitting.all_words(solo)?;
    missed.retain(|word| word.climb.rounds > 0 && !word.climb.was_right());
    let is_missed = |card: &&Card| missed.iter().any(|word| word.card.id == card.id);
    let mistakes: Vec<_> = deck.cards.iter().filter(is_missed).collect();
    if sitting.plan.test && !mistakes.is_empty() {
        let id = format!("{}-mistakes", sitting.id);
        return match Sitting::find(solo, &practice.list, &id)? {
            Some(begun) => Ok(begun),
            None => open(solo, id, &deck, &mistakes),
        };
    }
    if deck.plan.scope == Scope::Mistakes && Progress::new(solo, &deck)?.waiting() > 0 {
        deck.plan.scope = Scope::Due;
    }
    begin(solo, &deck.plan)
}

/// Takes a sitting off the list of those in progress. What was learnt in it stays.
pub fn dismiss(solo: &mut Solo, list: &ListId, id: &str) -> Result<()> {
    let Some(sitting) = Sitting::find(solo, list, id)? else {
        return Ok(());
    };
    keep_answers(solo, &sitting)?;
    sitting.remove(solo)
}

/// The player's unfinished sittings on all lists, the latest first.
pub fn open_sittings(solo: &Solo) -> Result<Vec<Sitting>> {
    let mut open = Vec::new();
    for list in solo.list_ids()? {
        open.extend(Sitting::all(solo, &list)?);
    }
    open.retain(|sitting| !sitting.is_finished());
    open.sort_by_key(|sitting| Reverse(sitting.moved_at));
    Ok(open)
}

/// Begins a sitting with some cards, and drops the oldest others on its list.
fn open(solo: &mut Solo, id: String, deck: &Deck, cards: &[&Card]) -> Result<Sitting> {
    let others = Sitting::all(solo, &deck.plan.list)?;
    let (finished, unfinished): (Vec<_>, Vec<_>) = others.iter().partition(|old| old.is_finished());
    let too_old = finished.iter().skip(FINISHED_KEPT);
    for old in too_old.chain(unfinished.iter().skip(UNFINISHED_KEPT)) {
        old.remove(solo)?;
    }
    // A trace that was found under an earlier spelling goes on under this one.
    for card in cards {
        if let Some(trace) = card.trace(solo)? {
            Memories::adopt(solo, &card.subject, trace)?;
        }
    }
    let sitting = Sitting::new(solo, id, deck, cards)?;
    note_test(solo, &sitting, deck)?;
    sitting.save(solo)?;
    Ok(sitting)
}

/// Asks the next word, unless the round on show is still open.
fn next_round(solo: &mut Solo, mut sitting: Sitting) -> Result<Sitting> {
    if !sitting.is_finished() && sitting.game()?.is_over() {
        sitting.ask_next(solo)?;
        sitting.save(solo)?;
    }
    Ok(sitting)
}

/// Brings a sitting's cards up to date with its list, and drops those that the list has lost. A
/// round that is open stays as it was asked.
fn take_corrections(solo: &mut Solo, sitting: &mut Sitting, deck: &Deck) -> Result<()> {
    let cards: HashMap<_, _> = deck.cards.iter().map(|card| (&card.id, card)).collect();
    let is_open = !sitting.game()?.is_over();
    for (place, mut word) in sitting.all_words(solo)?.into_iter().enumerate() {
        if let Some(&card) = cards.get(&word.card.id) {
            word.card = card.clone();
            sitting.save_word(solo, place, &word)?;
        } else if !is_open || sitting.queue.first() != Some(&place) {
            sitting.queue.retain(|&other| other != place);
        }
    }
    sitting.setting = Setting::of(deck);
    note_test(solo, sitting, deck)?;
    keep_try(solo, sitting)?;
    sitting.save(solo)
}

/// Adds a finished round to the history, and to what is known of its word.
fn record_round(solo: &mut Solo, sitting: &Sitting, game: &Session, grade: Grade) -> Result<()> {
    let round = &sitting.round;
    let today = solo.today();
    if let Some(rating) = grade.rating() {
        let is_known = grade == Grade::Right && !round.rung.shows_blanks();
        Memories::update(solo, &round.card.subject, |trace| {
            trace.add(today, rating, is_known);
        })?;
    }
    let record = RoundRecord {
        game: Record {
            won: round.is_found(game),
            points: None,
            ..Record::of(game, today).expect("a round with a grade is over")
        },
        learnt: Some(Learnt {
            subject: round.card.subject.clone(),
            rung: round.rung,
            grade,
        }),
    };
    history::add(solo.tx, ROUND, &solo.player.id, &game.id, &record)
}

/// Chooses the words of a new sitting or test, in the order in which they are asked.
fn choose_cards<'d>(solo: &mut Solo, deck: &'d Deck) -> Result<Vec<&'d Card>> {
    if deck.plan.test {
        return deck.test_order(&mut solo.dice);
    }

    let mut first_askings = unasked(solo, deck)?;
    if !first_askings.is_empty() && deck.plan.scope != Scope::Mistakes {
        first_askings.truncate(FIRST_ASKINGS);
        solo.dice.shuffle(&mut first_askings);
        return Ok(first_askings);
    }

    let progress = Progress::new(solo, deck)?;
    let chosen = progress
        .workload
        .choose(&progress.entries, deck.plan.scope, &mut solo.dice);
    if chosen.is_empty() {
        let date = text::date(progress.next);
        return Err(match deck.plan.scope {
            Scope::Mistakes => SchoolFault::NoMistakes.into(),
            _ => SchoolFault::NothingDue { date }.into(),
        });
    }
    Ok(chosen.into_iter().map(|at| &deck.cards[at]).collect())
}

/// The game's command that would have made the same move.
fn as_game_command(command: &Command) -> session::Command {
    match command {
        Command::Answer(typed) => session::Command::Answer(typed.clone()),
        Command::Show => session::Command::Answer(String::new()),
        Command::Hint => session::Command::Hint,
    }
}
