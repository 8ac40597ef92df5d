//! Progress on a list as a short text, for a learning platform to keep: 12 characters a word.

use std::collections::HashMap;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use jiff::ToSpan;
use jiff::civil::{Date, date};
use sha2::{Digest, Sha256};

use crate::deal::{Card, Deck, Settings};
use crate::solo::Solo;
use crate::tally::Trace;
use crate::{Fault, Result, ensure};

const FIRST_DAY: Date = date(2020, 1, 1);
/// Stability is kept as its logarithm, in this many steps for each doubling.
const STEPS: f64 = 16.0;

/// Three bytes of the word's hash; the day; the interval; stability; and difficulty with two flags.
type Row = [u8; 9];

impl Solo<'_> {
    pub fn progress_code(&self, settings: &Settings) -> Result<String> {
        let list = self.shelf.as_written(settings)?;
        let deck = Deck::new(settings, &list)?;
        let traces = deck.cards.iter().zip(self.traces(&deck));
        let rows = traces.filter_map(|(card, trace)| Some(pack(card, &trace?)));
        Ok(BASE64.encode(rows.flatten().collect::<Vec<_>>()))
    }

    /// Takes from a code each word that this device has not practised on a later day.
    pub fn restore_progress(&self, settings: &Settings, code: &str) -> Result<()> {
        let bytes = BASE64.decode(code).map_err(|_| Fault::NotProgress)?;
        let (rows, rest) = bytes.as_chunks::<{ size_of::<Row>() }>();
        ensure(rest.is_empty(), Fault::NotProgress)?;
        let rows: HashMap<_, _> = rows.iter().map(|row| (&row[..3], row)).collect();
        let list = self.shelf.as_written(settings)?;
        let deck = Deck::new(settings, &list)?;
        for (card, ours) in deck.cards.iter().zip(self.traces(&deck)) {
            let Some(theirs) = rows.get(&hash(card)[..]).map(|row| unpack(row)) else {
                continue;
            };
            if ours.is_none_or(|ours| (ours.day, ours.is_known) < (theirs.day, theirs.is_known)) {
                self.keep_trace(&deck, card, theirs);
            }
        }
        Ok(())
    }
}

fn hash(card: &Card) -> [u8; 3] {
    let digest = Sha256::digest(&card.word);
    [digest[0], digest[1], digest[2]]
}

fn pack(card: &Card, trace: &Trace) -> Row {
    let two_bytes = |number: i64| (number.clamp(0, u16::MAX.into()) as u16).to_le_bytes();
    let [a, b, c] = hash(card);
    let [d, e] = two_bytes(trace.day.duration_since(FIRST_DAY).as_hours() / 24);
    let [f, g] = two_bytes(trace.interval);
    let stability = ((trace.stability.log2() + 4.0) * STEPS).round() as u8;
    let difficulty = (trace.difficulty * 6.0).round() as u8;
    let flags = u8::from(trace.is_known) << 1 | u8::from(trace.has_slipped);
    [a, b, c, d, e, f, g, stability, difficulty << 2 | flags]
}

fn unpack(&[_, _, _, d, e, f, g, stability, last]: &Row) -> Trace {
    Trace {
        is_known: last & 2 != 0,
        has_slipped: last & 1 != 0,
        day: FIRST_DAY.saturating_add(i32::from(u16::from_le_bytes([d, e])).days()),
        interval: u16::from_le_bytes([f, g]).into(),
        stability: (f64::from(stability) / STEPS - 4.0).exp2(),
        difficulty: (f64::from(last >> 2) / 6.0).clamp(1.0, 10.0),
        rounds: 1,
        ..Trace::default()
    }
}
