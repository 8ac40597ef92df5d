//! What a learning platform keeps of a pupil's homework, as short texts. Platforms keep these, so
//! every later release must read them.

use std::collections::HashMap;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use game::{Fault, Result, Solo};
use jiff::ToSpan;
use jiff::civil::{Date, date};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::link::{Activity, ListLink};
use super::receive::receive;
use crate::SchoolFault;
use crate::homework::{Homework, Try, word_key};
use crate::learning::{self, Card, Deck, IS_IN_PLATFORM, Memories, Progress, Trace};

const FIRST_DAY: Date = date(2020, 1, 1);
/// Stability is kept as its logarithm, in this many steps for each doubling.
const STEPS: f64 = 16.0;
/// Stability starts at this many halvings below a day.
const HALVINGS: f64 = 4.0;
/// Difficulty is kept in sixths.
const DIFFICULTY_STEPS: f64 = 6.0;
const IS_KNOWN: u8 = 2;
const HAS_SLIPPED: u8 = 1;

/// One word's progress: three bytes of its hash, two each for the day and the interval, one for
/// stability, and one for difficulty above the two flags.
type Row = [u8; 9];

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Suspended {
    /// Twelve characters for each word that has been practised.
    progress: String,
    /// In a test, the homework's id and then a sign for each word: `1` if it was right, `0` if it
    /// was wrong, and `-` if it has not been asked.
    answers: String,
}

/// Where a pupil stands on the homework of one link.
#[derive(Serialize, TS)]
pub struct PlatformState {
    pub homework: Homework,
    pub suspended: Suspended,
    /// How many words count: in practice the known ones, and in a test those that were right at
    /// the first try. There is none until a practice is begun, or a test is finished.
    pub mark: Option<usize>,
    pub total: usize,
    /// The sitting in which a test got its mark.
    pub marked_sitting: Option<String>,
}

impl PlatformState {
    /// Keeps the link's homework, and takes in what the platform knows and this device does not.
    pub fn exchange(solo: &mut Solo, link: &ListLink, kept: &Suspended) -> Result<Self> {
        let Activity::Learn(plan, homework) = receive(solo, link)? else {
            return Err(Fault::DamagedLink.into());
        };
        solo.tx.put(&solo.player.id.key(IS_IN_PLATFORM), &true)?;
        let deck = link.deck(plan, homework.clone())?;
        let mut state = Self {
            suspended: Suspended {
                progress: exchange_progress(solo, &deck, &kept.progress)?,
                answers: String::new(),
            },
            mark: None,
            marked_sitting: None,
            total: deck.cards.len(),
            homework,
        };
        if state.homework.is_test {
            state.exchange_answers(solo, &deck, &kept.answers)?;
        } else if !state.suspended.progress.is_empty() {
            state.mark = Some(Progress::new(solo, &deck)?.known);
        }
        Ok(state)
    }

    /// Begins a test that has no try yet, with the answers that were given in any other browser.
    fn exchange_answers(&mut self, solo: &mut Solo, deck: &Deck, kept: &str) -> Result<()> {
        let mut answers = Vec::new();
        if Try::all(solo, &self.homework)?.is_empty() {
            let signs = kept.strip_prefix(&self.homework.id).unwrap_or_default();
            let signs: HashMap<_, _> = deck
                .cards
                .iter()
                .map(|card| &card.id)
                .zip(signs.chars())
                .collect();
            let mut sitting = match learning::test_under_way(solo)? {
                Some(begun) => begun,
                None => learning::begin(solo, &deck.plan)?,
            };
            learning::settle(solo, &mut sitting, |card| {
                let sign = signs.get(&card.id).filter(|&&sign| sign != '-');
                sign.map(|&sign| sign == '1')
            })?;
            answers = learning::answers(solo, &sitting)?;
        }
        if let Some((sitting, first)) = Try::all(solo, &self.homework)?.into_iter().next() {
            self.mark = Some(first.right());
            self.marked_sitting = Some(sitting);
            answers = first.answers;
        }
        let marks: HashMap<_, _> = answers
            .iter()
            .map(|answer| (answer.key, answer.is_right))
            .collect();
        self.suspended.answers.clone_from(&self.homework.id);
        for card in &deck.cards {
            self.suspended
                .answers
                .push(match marks.get(&word_key(card.word_as_set())) {
                    Some(true) => '1',
                    Some(false) => '0',
                    None => '-',
                });
        }
        Ok(())
    }
}

/// Takes each word that this device has not practised on a later day, and returns the new text.
fn exchange_progress(solo: &mut Solo, deck: &Deck, kept: &str) -> Result<String> {
    let bytes = BASE64.decode(kept).map_err(|_| SchoolFault::NotProgress)?;
    let (rows, []) = bytes.as_chunks::<{ size_of::<Row>() }>() else {
        return Err(SchoolFault::NotProgress.into());
    };
    let rows: HashMap<_, _> = rows.iter().map(|row| (&row[..3], row)).collect();
    let mut packed = Vec::new();
    for card in &deck.cards {
        if let Some(row) = rows.get(&hash(card)[..]) {
            Memories::adopt(solo, &card.subject, unpack(row))?;
        }
        if let Some(trace) = card.trace(solo)? {
            packed.extend(pack(card, &trace));
        }
    }
    Ok(BASE64.encode(packed))
}

fn hash(card: &Card) -> [u8; 3] {
    let digest = Sha256::digest(&card.subject.word);
    [digest[0], digest[1], digest[2]]
}

fn pack(card: &Card, trace: &Trace) -> Vec<u8> {
    let two_bytes = |number: i64| (number.clamp(0, u16::MAX.into()) as u16).to_le_bytes();
    let mut last = ((trace.difficulty * DIFFICULTY_STEPS).round() as u8) << 2;
    if trace.is_known {
        last |= IS_KNOWN;
    }
    if trace.has_slipped {
        last |= HAS_SLIPPED;
    }
    let mut row = hash(card).to_vec();
    row.extend(two_bytes((trace.day - FIRST_DAY).get_days().into()));
    row.extend(two_bytes(trace.interval));
    row.push(((trace.stability.log2() + HALVINGS) * STEPS).round() as u8);
    row.push(last);
    row
}

fn unpack(row: &Row) -> Trace {
    let days = u16::from_le_bytes([row[3], row[4]]);
    let interval = u16::from_le_bytes([row[5], row[6]]);
    let [.., stability, last] = *row;
    Trace {
        is_known: last & IS_KNOWN != 0,
        has_slipped: last & HAS_SLIPPED != 0,
        day: FIRST_DAY.saturating_add(i32::from(days).days()),
        interval: interval.into(),
        stability: (f64::from(stability) / STEPS - HALVINGS).exp2(),
        difficulty: (f64::from(last >> 2) / DIFFICULTY_STEPS).clamp(1.0, 10.0),
        rounds: 1,
        ..Trace::default()
    }
}
