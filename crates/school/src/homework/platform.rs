//! Progress on a link's words as a short text, for a learning platform to keep: 12 characters a
//! word. Platforms keep these texts, so every later release must read them.

use std::collections::HashMap;
use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use game::{Fault, Result, Solo};
use jiff::ToSpan;
use jiff::civil::{Date, date};
use lists::WordList;
use serde::Serialize;
use sha2::{Digest, Sha256};
use ts_rs::TS;

use super::link::{Activity, ListLink};
use super::receive::receive;
use crate::SchoolFault;
use crate::learning::{Card, Deck, LearningPlan, Memories, Progress, Trace, Try};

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

/// Where a pupil stands on the homework of one link.
#[derive(Serialize, TS)]
pub struct HomeworkState {
    pub plan: LearningPlan,
    /// The text for the platform to keep.
    pub progress: String,
    /// How many words count: in practice the known ones, and in a test those that were right at
    /// the first try. A test has none until it is finished.
    pub mark: Option<usize>,
    /// The link's words, whatever has become of the pupil's copy.
    pub total: usize,
    /// The sitting in which a test got its mark.
    pub marked_sitting: Option<String>,
}

impl HomeworkState {
    /// Keeps the link's list, and takes from `progress` each word that this device has not
    /// practised on a later day.
    pub fn exchange(solo: &mut Solo, link: &ListLink, progress: &str) -> Result<Self> {
        let Activity::Learn(plan) = receive(solo, link)? else {
            return Err(Fault::DamagedLink.into());
        };
        let bytes = BASE64
            .decode(progress)
            .map_err(|_| SchoolFault::NotProgress)?;
        let (rows, []) = bytes.as_chunks::<{ size_of::<Row>() }>() else {
            return Err(SchoolFault::NotProgress.into());
        };
        let rows: HashMap<_, _> = rows.iter().map(|row| (&row[..3], row)).collect();

        let words = Arc::new(WordList::unpack(&link.list)?);
        let deck = Deck::new(plan.clone(), words, &link.entry_ids)?;
        let mut packed = Vec::new();
        for card in &deck.cards {
            if let Some(row) = rows.get(&hash(card)[..]) {
                Memories::adopt(solo, &card.subject, unpack(row))?;
            }
            if let Some(trace) = card.trace(solo)? {
                packed.extend(pack(card, &trace));
            }
        }
        let first_try = Try::first_at(solo, &deck)?.filter(|_| plan.test);
        let mark = match &first_try {
            Some(first) => Some(
                first
                    .answers
                    .iter()
                    .filter(|answer| answer.is_right)
                    .count(),
            ),
            None if plan.test => None,
            None => Some(Progress::new(solo, &deck)?.known),
        };
        Ok(Self {
            progress: BASE64.encode(packed),
            mark,
            marked_sitting: first_try.map(|first| first.id),
            total: deck.cards.len(),
            plan,
        })
    }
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
